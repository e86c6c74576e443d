"""The terms that an amendment's words set: a new price, rate or end, or a step in one."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.models import Action, Step, StepUnit
from contract_assets.language.dates import find_dates
from contract_assets.language.durations import Unit, find_durations
from contract_assets.language.money import CENT, Amount, find_amounts
from contract_assets.language.numerals import VALUES
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.fields import end_date
from contract_assets.prescreen.fields.total_amount.price import read_price

Details = dict[str, Any]  # Some attributes of a `Change`.

_UNTIL = Wording(
    r"(?:\bдо|\bпо|\bда|\bпа|истекает|until|through|\bto|\btill|(?:expir|end|terminat)\w*(?: on)?|\bbe|\bmean"
    r"|считать| -)"
    r"(?:,? and including,?| the| midnight on)? $"
)
_CITED = Wording(r"\bdated(?: as of)? $")
_FOR = Wording(r"(?:\bна|\bfor|\bby)(?: (?:срок|ещё|an?|additional|further|another|period|term|of))* $")
_MORE = Wording(
    r"\b(?:for|by) (?:(?P<word>[a-z]+) )?(?:\(?(?P<figure>\d{1,2})\)? )?(?:additional|further|more) "
    r"(?P<unit>year|month)"
)
_BY = Wording(r"(?:\bна|\bby)(?: (?:сумму|the|an?|amount|sum|of|additional))* $")
_TO = Wording(
    r"(?:\bдо|\bда|состав\w+|складае|размере|сумме|памеры|равн\w+|\bto|\bbe|\bis|\bat|replaced by| -"
    r"|(?:total|sum|price|amount|rent|fee|rate|salary) of)[ :-]*$"
)
PER = Wording(r"\.? (?:в|за|per|a|each) (?:\d+ |одн?\w+ |calendar |square )?\w+")
_TAX = Wording(r"(?:том числе|т\. ?ч\.|включая|including) (?:ндс|vat)")
_PERCENT = lazy(
    r"(?:\bна|\bby) (?:[a-z -]{1,30}\()?(\d{1,3}(?:[.,]\d{1,2})?) ?(?:\([^()]{1,40}\) )?"
    r"(?:%|процент|percent|per cent)"
)
# A clause is read as the only one of a contract, so that the prescreen judges it as it would the base's.
_FRAMES = {
    "ru": "ДОГОВОР ПОСТАВКИ от 02.01.1970\nСтороны заключили настоящий договор о нижеследующем:\n",
    "be": "ДАГАВОР ПАСТАЎКІ ад 02.01.1970\nБакі заключылі гэты дагавор аб наступным:\n",
    "en": "SUPPLY AGREEMENT\nThis Agreement is dated January 2, 1970. The parties hereby agree:\n",
}
_LONGEST_CLAUSE = 3000


def set_by_wording(scan: Scan, wording: Place) -> Details:
    """The total or the end that a clause's new wording states."""
    words = scan.text[wording.start : min(wording.end, wording.start + _LONGEST_CLAUSE)]
    if not any(map(str.isdigit, words)):
        return {}
    clause = ContractScan(DocumentText.of_lines(_FRAMES[scan.language or "en"] + words))
    price = read_price(clause)
    if price and clause.search(phrases.THE_PRICE, 0, price.value.start):
        return _total(price.value)
    end = end_date.FIELD.read(clause)
    if not end or end.derived or any(clause.before(_CITED, place.start) for place in end.places):
        return {}
    return {"field": "end_date", "value": str(end.value)}


def set_by_sentence(amendment: Amendment, head: Place) -> Iterator[Details]:
    """What a sentence sets in plain words: «Продлить срок действия договора до…»."""
    if (
        amendment.says(phrases.THE_TERM, head)
        and amendment.says(phrases.MOVES, head)
        and not amendment.says(phrases.ANOTHER_TERM, head)
        and (end := _end(amendment, head))
    ):
        yield {"action": Action.EXTEND, "field": "end_date", **end}
    if (
        amendment.says(phrases.THE_PRICE, head)
        and not amendment.says(phrases.A_RATE, head)
        and (price := _price(amendment, head, phrases.THE_PRICE)[0])
    ):
        yield {"action": Action.PRICE, "field": "total_amount", **price}


def _total(amount: Amount) -> Details:
    return {"field": "total_amount", "value": str(amount.value.quantize(CENT)), "currency": amount.currency}


def _end(amendment: Amendment, head: Place) -> Details:
    scan = amendment.scan
    days = [day.value for day in find_dates(scan, *head) if scan.before(_UNTIL, day.start)]
    if days:
        return {"value": str(days[-1])}
    if more := scan.search(_MORE, *head):
        count = Decimal(more["figure"] or VALUES.get(more["word"], 0)) * (12 if more["unit"] == "year" else 1)
        return {"step": Step(size=count, unit=StepUnit.MONTH)} if count else {}
    for length in find_durations(scan, *head):
        if scan.before(_FOR, length.start) and length.unit is not Unit.WORKING_DAY:
            size, unit = (length.months, StepUnit.MONTH) if length.months else (length.days, StepUnit.DAY)
            return {
                "step": Step(size=Decimal(-size if amendment.says(phrases.FALLS, head) else size), unit=unit)
            }
    return {}


def new_rate(amendment: Amendment, head: Place) -> Details:
    """A new rent, fee or unit price. Several of them in one sentence are left to a person."""
    scan, name = amendment.scan, phrases.A_RENT if amendment.says(phrases.A_RENT, head) else phrases.A_CHARGE
    if not (subject := scan.search(name, *head)) or amendment.says(phrases.OWED, head):
        return {}
    if (
        name is phrases.A_CHARGE
        and amendment.says(phrases.PAYS, head)
        and not amendment.says(phrases.A_RATE, head)
    ):
        return {}
    price, amount = _price(amendment, head, name)
    if not price or (amount and _has_another(scan, Place(amount.end, head.end))):
        return {}
    named = Place(subject.start(), subject.start() + len(subject[0].rstrip(' ,"')))
    end = per.end() if amount and (per := scan.match(PER, amount.end)) else amount.end if amount else 0
    words = {"old": scan.span(named), "new": amount and scan.span(Place(amount.start, end))}
    return {**price, "action": Action.RATE, "field": None, **words}


def _has_another(scan: Scan, rest: Place) -> bool:
    tax = scan.search(_TAX, *rest)
    return bool(find_amounts(scan.text[rest.start : tax.start() if tax else rest.end]))


def _price(amendment: Amendment, head: Place, name: Wording) -> tuple[Details, Amount | None]:
    """The new value of what `name` stands for, with its amount; or else its step."""
    scan = amendment.scan
    subject = scan.search(name, *head)
    offset = subject.start() if subject else head.start
    amounts = [
        amount._replace(start=amount.start + offset, end=amount.end + offset)
        for amount in find_amounts(scan.text[offset : head.end])
    ]
    before_tax = scan.search(_TAX, offset, head.end)
    for amount in amounts:
        is_tax = before_tax and 0 < amount.start - before_tax.end() < 30
        if scan.before(_TO, amount.start) and not is_tax:
            return _total(amount), amount
    sign = 1 if amendment.says(phrases.RISES, head) else -1 if amendment.says(phrases.FALLS, head) else 0
    if sign and (by := next((amount for amount in amounts if scan.before(_BY, amount.start)), None)):
        return {
            "step": Step(size=sign * by.value.quantize(CENT), unit=StepUnit.MONEY),
            "currency": by.currency,
        }, None
    if sign and (percent := _PERCENT.search(scan.folded, *head)):
        return {"step": Step(size=sign * Decimal(percent[1].replace(",", ".")), unit=StepUnit.PERCENT)}, None
    return {}, None
