"""The terms that an amendment's words set: a new price or end, a step in either, or another party."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from contract_assets.amendments import phrases
from contract_assets.amendments.instructions import Amendment
from contract_assets.amendments.models import Action, Step, StepUnit
from contract_assets.language.dates import find_dates
from contract_assets.language.durations import Unit, find_durations
from contract_assets.language.money import CENT, Amount, find_amounts
from contract_assets.language.names import has_legal_form
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.fields import end_date
from contract_assets.prescreen.fields.total_amount.price import read_price

Details = dict[str, Any]  # Some attributes of a `Change`.

_OF_THE_CONTRACT = r"(?:настоящ\w+ |гэтага )?(?:договор|контракт|дагавор|дамов|кантракт)"
_THE_TERM = Wording(
    ru=r"срок\w* (?:действия(?! (?!настоящ|договор|контракт|до\b|по\b|на\b|продл|указанн)\w)|аренды|найма"
    rf"|{_OF_THE_CONTRACT})"
    rf"|(?:продл\w+|пролонгир\w+) (?:действие )?{_OF_THE_CONTRACT}|действие {_OF_THE_CONTRACT}"
    r"|^(?:настоящий )?(?:договор|контракт)\b.{0,60}(?:продл|пролонг|действует)",
    be=r"тэрмин\w* (?:дзеяння|арэнды)|(?:падоужыць|прадоужыць) (?:дзеянне )?дагавор",
    en=r"\bthe (?:initial |current |lease |original )?term\b(?! \")"
    r"|\b(?:expiration|expiry|termination|end) date"
    r"|\b(?:extend|renew)s? the (?:\w+ ){0,3}(?:agreement|contract|lease)"
    r"|\b(?:agreement|contract|lease) (?:is|shall be|will be) (?:hereby )?(?:extended|renewed)",
)
_MOVES = Wording(
    r"продл|пролонг|установ|увелич|сократ|измен|действует|истекает|падоуж|прадоуж"
    r"|extend|renew|expire|\bend\b|amended|changed|continue|shall be\b"
)
_UNTIL = Wording(
    r"(?:\bдо|\bпо|\bда|\bпа|истекает|until|through|\bto|\btill|(?:expir|end|terminat)\w* on|\bbe|\bmean)"
    r"(?: and including| the)? $"
)
_FOR = Wording(r"(?:\bна|\bfor|\bby)(?: (?:срок|ещё|an?|additional|further|another|period|term|of))* $")
_THE_PRICE = Wording(
    ru=rf"(?:цен[аыуе]|стоимост[ьи]|сумм[аыу]) (?:по )?{_OF_THE_CONTRACT}"
    r"|общ(?:ая|ую|ей) (?:стоимост|цен|сумм)"
    r"|стоимост[ьи] (?:работ|услуг|товара) (?:по (?:договору|контракту)|составл|до\b|на \d|увелич|уменьш)"
    r"|сумм[ау] займа",
    be=r"(?:цан[ау]|кошт|сум[ау]) (?:па )?дагавор|агульн\w+ (?:кошт|сум|цан)",
    en=r"\b(?:contract|purchase|total|aggregate|maximum) (?:contract )?"
    r"(?:price|sum|amount|value|fees?|compensation)\b",
)
_A_RATE = Wording(
    r"\b(?:за (?:единицу|штуку|месяц|тонну)|в (?:месяц|год|квартал)|ежемесячн|этап|per \w+|monthly|annual)"
)
_RISES = Wording(r"увелич|повыс|повыш|павялич|increas|rais")
_FALLS = Wording(r"уменьш|сниз|сниж|сократ|паменш|зменш|decreas|reduc|shorten")
_BY = Wording(r"(?:\bна|\bby)(?: (?:сумму|the|an?|amount|sum|of|additional))* $")
_TO = Wording(
    r"(?:\bдо|\bда|состав\w+|складае|размере|сумме|памеры|равн\w+|\bto|\bbe|\bis"
    r"|(?:total|sum|price|amount) of)[ :-]*$"
)
_PERCENT = lazy(
    r"(?:\bна|\bby) (?:[a-z -]{1,30}\()?(\d{1,3}(?:[.,]\d{1,2})?) ?(?:\([^()]{1,40}\) )?"
    r"(?:%|процент|percent|per cent)"
)
_SUCCEEDS = Wording(
    ru=r"замен\w+ (?:\w+ )?(?:сторон|поставщик|покупател|заказчик|исполнител|подрядчик|аренд[ао][тд])"
    r"|переход\w+ (?:от|к)"
    r"|переда[её]т\b.{0,120}права и обязанности|наименовани|переименова|правопреемник|реорганизац",
    be=r"замяниць бок|найменн|пераход\w+ да",
    en=r"changed its name|\bassigns?\b.{0,120}\bto\b|substituted for|replaced (?:as|by)|references? to\b"
    r"|successor|novat",
)
_RUSSIAN_NAME = (
    r"(?:ООО|ОАО|ЗАО|ПАО|АО|ТАА|ААТ|ЗАТ|ОДО|[Оо]бществ\w+ с ограниченной ответственностью"
    r"|[Аа]кционерн\w+ обществ\w+) [«\"][^«»\"]{1,80}[»\"]"
)
_ENGLISH_NAME = (
    r"(?:[A-Z][\w&'-]*,? ){1,6}(?:Inc\.?|LLC|Ltd\.?|Limited|Corp\.|Corporation|L\.P\.|LLP|GmbH|plc)"
)
_NAME = lazy(rf"{_RUSSIAN_NAME}|\b{_ENGLISH_NAME}|ИП [А-Я][а-я]+ [А-Я]\. ?[А-Я]\.")
_COMES_FIRST = Wording(
    r"substituted for|(?:replaces|succeeds)|successor (?:\w+ ){0,3}to|вместо|правопреемником"
)
# A clause is read as the only one of a contract, so that the prescreen judges it as it would the base's.
_FRAMES = {
    "ru": "ДОГОВОР ПОСТАВКИ\nСтороны заключили настоящий договор о нижеследующем:\n",
    "be": "ДАГАВОР ПАСТАЎКІ\nБакі заключылі гэты дагавор аб наступным:\n",
    "en": "SUPPLY AGREEMENT\nThis Agreement is made between the parties, who hereby agree as follows:\n",
}
_LONGEST_CLAUSE = 3000


def set_by_wording(scan: Scan, wording: Place) -> Details:
    """The total or the end that a clause's new wording states."""
    words = scan.text[wording.start : min(wording.end, wording.start + _LONGEST_CLAUSE)]
    if not any(map(str.isdigit, words)):
        return {}
    clause = ContractScan(DocumentText.of_lines(_FRAMES[scan.language or "en"] + words))
    price = read_price(clause)
    if price and clause.search(_THE_PRICE, 0, price.value.start):
        return _total(price.value)
    end = end_date.FIELD.read(clause)
    return {"field": "end_date", "value": str(end.value)} if end else {}


def set_by_sentence(amendment: Amendment, head: Place) -> Iterator[Details]:
    """What a sentence sets in plain words: «Продлить срок действия договора до…»."""
    if amendment.says(phrases.ON_CONDITION, head):
        return
    if amendment.says(_THE_TERM, head) and amendment.says(_MOVES, head) and (end := _end(amendment, head)):
        yield {"action": Action.EXTEND, "field": "end_date", **end}
    if (
        amendment.says(_THE_PRICE, head)
        and not amendment.says(_A_RATE, head)
        and (price := _price(amendment, head))
    ):
        yield {"action": Action.PRICE, "field": "total_amount", **price}


def new_party(amendment: Amendment, head: Place) -> Details:
    """The party that goes and the one that comes, if the sentence names just these two."""
    scan = amendment.scan
    names = [name for name in _NAME.finditer(scan.text, *head) if has_legal_form(name[0])]
    names = list({name[0]: name for name in reversed(names)}.values())
    names.sort(key=lambda name: name.start())
    if len(names) != 2 or (not amendment.says(_SUCCEEDS, head) and not scan.search(_COMES_FIRST, *head)):
        return {}
    old, new = names[::-1] if scan.search(_COMES_FIRST, names[0].end(), names[1].start()) else names
    spans = {"old": scan.span(Place(*old.span())), "new": scan.span(Place(*new.span()))}
    return {"action": Action.PARTY, "value": scan.written(*new.span()), **spans}


def _total(amount: Amount) -> Details:
    return {"field": "total_amount", "value": str(amount.value.quantize(CENT)), "currency": amount.currency}


def _end(amendment: Amendment, head: Place) -> Details:
    scan = amendment.scan
    days = [day.value for day in find_dates(scan, *head) if scan.before(_UNTIL, day.start)]
    if days:
        return {"value": str(days[-1])}
    for length in find_durations(scan, *head):
        if scan.before(_FOR, length.start) and length.unit is not Unit.WORKING_DAY:
            size, unit = (length.months, StepUnit.MONTH) if length.months else (length.days, StepUnit.DAY)
            return {"step": Step(size=Decimal(-size if amendment.says(_FALLS, head) else size), unit=unit)}
    return {}


def _price(amendment: Amendment, head: Place) -> Details:
    scan = amendment.scan
    subject = scan.search(_THE_PRICE, *head)
    offset = subject.start() if subject else head.start
    amounts = [
        amount._replace(start=amount.start + offset) for amount in find_amounts(scan.text[offset : head.end])
    ]
    before_tax = scan.search(_TAX, offset, head.end)
    for amount in amounts:
        is_tax = before_tax and 0 < amount.start - before_tax.end() < 30
        if scan.before(_TO, amount.start) and not is_tax:
            return _total(amount)
    sign = 1 if amendment.says(_RISES, head) else -1 if amendment.says(_FALLS, head) else 0
    if sign and (by := next((amount for amount in amounts if scan.before(_BY, amount.start)), None)):
        return {"step": Step(size=sign * by.value, unit=StepUnit.MONEY), "currency": by.currency}
    if sign and (percent := _PERCENT.search(scan.folded, *head)):
        return {"step": Step(size=sign * Decimal(percent[1].replace(",", ".")), unit=StepUnit.PERCENT)}
    return {}


_TAX = Wording(r"(?:том числе|т\. ?ч\.|включая|including) (?:ндс|vat)")
