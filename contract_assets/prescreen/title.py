"""Finds the title of a document, and decides whether it is a contract, an addendum, an invoice or other."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.form_names import FORMULAS, TITLES
from contract_assets.prescreen.ranking import Candidate, Features, Ranker
from contract_assets.prescreen.values import DocumentForm

_HEAD = 3000  # Characters within which a title and a preamble are expected, letterhead and stamps included.
_ENGLISH_HEAD = 20_000  # A cover page and a table of contents come first.

_ANNEX_STAMP = Wording(r"(?:приложение|дадатак)\b.{0,20}?\b(?:к|да) (?:\w+ )?(?:договору|контракту|дагавор)")
_RUNS_ON = Wording(
    r"(?:\b(?:к|по|в|на|о|и|настоящий|настоящее|далее|the|this|a|an|any|of|to|and|or|by)|,|далее -) \"?$"
)
_IN_CAPITALS = "ДОГОВОР|КОНТРАКТ|АКТ|ДОВЕРЕННОСТЬ|СЧ[ЕЁ]Т|НАКЛАДНАЯ|ПРИКАЗ|УСТАВ"
_TITLE_IN_CAPITALS = lazy(rf"(?<=[а-я0-9.»] )(?:[А-Я]{{4,}}[ЙЯ] )?(?:{_IN_CAPITALS})\b")
_IN_A_NUMBER = Wording(r"(?:№ ?\S*|от \d\d\.\d\d\.)$")
_TITLE_END = Wording(
    r"[|;_]|\d{4}",
    ru=r"\bг\. ?\w|\bгород\b|именуем|\bв лице|\""
    r"|\b(?:ооо|оао|зао|ао|ип|общество|индивидуальный|гражданин|мы)\b",
)
_MAKING = Wording(
    ru=r"заключил[иа]?\b.{0,30}?(?:договор|контракт|соглашение)|о нижеследующем|о следующем:|договорились"
    r"|(?:подписали|составили) (?:настоящ\w+|это\w?) (?:договор|контракт|соглашение)"
    r"|достигнуто соглашение|пришли к согласию о том"
    r"|пришли к соглашению|(?:договор|контракт|соглашение)\b.{0,60}? заключёно? .{0,60}?между",
    be=r"заключылі|(?:аб|пра) (?:наступн|ніжэй)|пагадзіліся|дамовіліся",
)
_MAKES_THIS = Wording(
    r"настоящ|нижеследующ|о следующем|гэты|наступн|ніжэй|пагадзіліся|дамовіліся"
    r"|договорились|пришли|достигнуто"
)
_MADE_DOCUMENT = Wording(
    r"(?:заключили|составили|подписали) (?:настоящ\w+ )?(?:(дополнительное|доп\.)|(акт)"
    r"|(\w+ )?(?:договор|контракт))"
)
_CONTRACT_SIGNS = Stems(
    ru="именуем,с одной стороны,настоящего договора,настоящему договору,настоящего соглашения,"
    "настоящего контракта,"
    "акцепт,от имени,паспорт,нижеподписавш,принимаете,далее,сторона 1,стороны обяз,уплачивает,подписан,ооо,"
    "настоящий договор,обязуется,реквизиты,подписи сторон,предмет договора,вступает в силу,в лице",
    be="з аднаго боку,абавязуецца,рэквізіты,прадмет дагавора,у асобе,гэтага дагавора",
)
_ARTICLE_SIGNS = Wording(
    ru=r"\b(?:рассмотрим|разберём\w*|разбираем|расскажем|рассказываем|советуем|рекомендуем"
    r"|в (?:этой|данной) статье"
    r"|например|на практике|автор:|читайте|подписывайтесь|допустим|представьте|как правило|ошибк[аи]|юрист\w*"
    r"|ваш\w*|вам|вы|пример\w?|суды|часто|обычно|лучше|проверьте|укажите|пропишите|пишите)\b|\?"
)
_TEACHING = (
    r"\bкак (?:правильно|составить|заключить|оформить|выглядит)|преамбула (?:выглядит|может|обычно)"
    r"|памятка|\b(?:рассмотрим|разберём|расскажем)\b|в (?:этой|данной) статье"
)
_TEACHES, _ADVICE = Wording(_TEACHING), Wording(rf"{_TEACHING}|уважаем")
# An article speaks of contracts in general; a contract has a number, named parties or speaks of itself.
_OF_ITS_OWN = Wording(
    r"(?:договор|контракт|соглашение|дагавор)[\w -]{0,60}№|именуем|в лице|у асобе|от имени котор"
    r"|нижеподписавш|паспорт|\(далее|\(далей|акцепт|\(\"?(?:заказчик|исполнитель|покупатель|арендатор|заёмщик|клиент)\"?\)"
    r"|настоящ\w+ (?:договор|контракт|соглашени)|(?:ооо|ао|ип|предприятие|ответственностью) \"\w"
)
_ENGLISH_NOUN = Wording(
    r"\b(?:agreement|contract|lease|licen[cs]e|memorandum of understanding|side letter|joint filing)\b"
)
_ENGLISH_SIGNS = Stems(
    en="this agreement,this contract,this lease,hereby,whereas,the parties,in witness,shall,agree,between,"
    "hereto,party a,undersigned"
)
_ENGLISH_ARTICLE = Wording(
    r"\b(?:in this (?:article|post|guide),? we|you should|tips?|for example|our blog|lawyers?)\b"
)
_ENGLISH_NAME = lazy(r"(?:(?!this |the |exhibit |copy |version )[a-z&-]+,?[ /]){0,7}$")
_ENGLISH_SUBJECT = Wording(r" (?:for|of|on)(?: (?!no\b|dated)[a-z-]+){1,6}")  # "Contract of Sale"
# Terms that are offered to a reader address him, as an article does.
_OFFERS = Wording(
    r"(?<!\bне )явля[ею]тся (?:\w+ ){0,3}\(?офертой|предлага(?:ет|ем) (?:\S+ ){0,4}заключить|вы принимаете"
)
_OF_GOODS = Wording(r"накладная (?:\w+ ){0,4}№.{0,1500}?(?:отпустил|отправитель|получатель)")
_COVER = Wording(
    r"сопроводительн|направляе[мт]|высылае[мт]|титульный лист|лист согласования|карточка договора"
)
_WAYBILL = Wording(r"\bнакладн\w+|счёт-фактур\w+|\bторг- ?1[23]\b|провозн\w+ платеж\w+")
_PRINTED_FORM = Wording(r"окуд|(?:унифицированная|межотраслевая) форма|[│┌]")
_AMENDS = Wording(
    r"\bthis (?:\w+ )?(?:amendment|addendum)\b|(?:agree|wish|desire)\w* to (?:amend|modify)\b(?! and restate)"
)
_EDITS_ANOTHER = Wording(
    r"(?:agree|decided)\w* to (?:amend|replace) [^.]{0,120}?"
    r" of (?:all )?the (?:\w+ ){1,4}(?:agreement|contract)"
)
_OWN_NAME = Wording(r"\bthis (?:(?!amendment|addendum)[\w-]+ ){0,4}(?:agreement|contract|lease)\b")


class Title(NamedTuple):
    """What kind of document it is, and where its title stands."""

    form: DocumentForm
    place: Place  # The title's words; empty at offset 0 when there is none.


def _propose(scan: ContractScan) -> Iterator[Candidate[Title]]:
    making = scan.search(_MAKING, 0, _HEAD)
    yield from _titles(scan, making.start() if making else None)
    if scan.language == "en":
        yield from _english_names(scan)
        return
    if made := scan.search(_MADE_DOCUMENT, 0, making.end() + 30 if making else _HEAD):
        form = DocumentForm.ADDENDUM if made[1] else DocumentForm.ACT if made[2] else None
        if form and (not making or made.start() <= making.start()):
            yield _candidate(form, place_of(made), {"named by the preamble": 1})
    if making and scan.search(_MAKES_THIS, making.start(), making.end() + 80):
        features = {"preamble alone": 1, **scan.once(_contract_signs, making.start())}
        yield _candidate(DocumentForm.CONTRACT, Place(0, 0), features)
    for form, wording in FORMULAS.items():
        if formula := scan.search(wording, 0, making.start() if making else _HEAD):
            yield _candidate(form, place_of(formula), {"its formula": 1})
    if word := scan.search(_WAYBILL, 0, _HEAD):
        is_printed = scan.search(_PRINTED_FORM, 0, _HEAD // 3) or scan.match(_OF_GOODS, word.start())
        features = {"mentioned": 1, "printed form": bool(is_printed)}
        yield _candidate(DocumentForm.INVOICE, place_of(word), features)


RANKER: Ranker[Title] = Ranker("document_form", _propose, least_confidence=0.4, identity=attrgetter("form"))


def read_title(scan: ContractScan) -> Title:
    """The likeliest title. A document that has none is of the form `OTHER`."""
    best = RANKER.choose(scan)
    return best.value if best else Title(DocumentForm.OTHER, Place(0, 0))


def _candidate(form: DocumentForm, place: Place, features: Features) -> Candidate[Title]:
    return Candidate(Title(form, place), (place,), features)


def _titles(scan: ContractScan, making: int | None) -> Iterator[Candidate[Title]]:
    """Each line or table cell above the preamble that opens with the name of a kind of document."""
    above, stamp = 0, None
    for start in _openings(scan, _HEAD // 2 if making is None else making):
        if not stamp and (stamp := scan.match(_ANNEX_STAMP, start)):
            yield _candidate(DocumentForm.ANNEX, place_of(stamp), {"annex stamp": 1, "titles above": above})
        named = ((form, name) for form, wording in TITLES.items() if (name := scan.match(wording, start)))
        form, name = next(named, (None, None))
        if not form or not name or _runs_on(scan, start):
            continue
        is_contract = form is DocumentForm.CONTRACT
        is_covered = making is not None and is_contract and scan.search(_COVER, 0, start) is not None
        features = {
            "title": 1,
            "titles above": 0 if is_covered else above,
            "after a covering letter": is_covered,
            "in a request or an order": making is None
            and bool(scan.search(FORMULAS[DocumentForm.OTHER], 0, start))
            and form is not DocumentForm.OTHER,
            "far below a stamp": bool(stamp and start > stamp.end() + 300),
            "deep in English text": scan.language == "en" and start > 300,
            **(scan.once(_contract_signs, making, start if is_covered else 0) if is_contract else {}),
        }
        yield _candidate(form, _title_at(scan, name), features)
        above += 1


def _title_at(scan: Scan, name: re.Match[str]) -> Place:
    """A title runs from the document's name up to the town, the date or the first party."""
    start, limit = name.start(), name.end() + 160
    stop = scan.search(_TITLE_END, name.end(), limit)
    while stop and stop[0].isdigit() and scan.search(_IN_A_NUMBER, stop.start() - 14, stop.start()):
        stop = scan.search(_TITLE_END, stop.end(), limit)
    end = stop.start() if stop else name.end() + 100
    return Place(start, start + len(scan.folded[start:end].rstrip()))


def _runs_on(scan: Scan, start: int) -> bool:
    """Whether a line only continues a wrapped sentence, and so is no title."""
    before, opening = scan.text[max(start - 200, 0) : start], scan.text[start : start + 3]
    if before != before.lower() and before != before.upper() and (opening.isupper() or opening.islower()):
        return opening.islower()
    return bool(scan.search(_RUNS_ON, start - 14, start))


def _openings(scan: Scan, limit: int) -> list[int]:
    lines = [start for start in scan.line_starts[:80] if start <= limit and not scan.is_note(start)]
    cells = [bar.end() for bar in re.finditer(r"\| |(?<=[a-z0-9]) ?/ ?(?=[а-я])", scan.folded[:limit])]
    # A stamp or a letterhead may share a paragraph with the title, which then stands out by its capitals.
    capitals = [word.start() for word in _TITLE_IN_CAPITALS.finditer(scan.text, 0, limit)]
    return sorted({*lines, *cells, *capitals})


def _contract_signs(scan: Scan, making: int | None, start: int = 0) -> Features:
    """What tells a contract from an article that has such a title and quotes a preamble."""
    if making is None and scan.search(_OFFERS, start, start + 600) and scan.search(_OF_ITS_OWN, 0, _HEAD):
        return {"advice": bool(scan.search(_TEACHES, start, start + 600))}
    is_advice = bool(scan.search(_ADVICE, start, 600 if making is None else making))
    if making is not None and scan.search(_MAKES_THIS, making, making + 120):
        chatter = sum(1 for _ in scan.every(_ARTICLE_SIGNS, start, making))
        return {"advice": is_advice, "chatter above the preamble": chatter >= 3}
    chatter = sum(1 for _ in scan.every(_ARTICLE_SIGNS, start, 4000))
    signs = {scan.folded[offset : offset + 3] for offset in scan.offsets(_CONTRACT_SIGNS, 0, 6000)}
    return {
        "advice": is_advice,
        "speaks in general": not (signs and scan.search(_OF_ITS_OWN, 0, _HEAD)),
        "chatter outweighs terms": chatter >= 2 + len(signs) // 2,
    }


def _english_names(scan: Scan) -> Iterator[Candidate[Title]]:
    """The first words that name an agreement, and those by which the text calls itself an amendment."""
    noun = scan.search(_ENGLISH_NOUN, 0, _ENGLISH_HEAD)
    if amends := scan.search(_AMENDS, 0, _HEAD):
        features = {
            "speaks of amending": 1,
            "called an agreement first": bool(scan.search(_OWN_NAME, 0, amends.start())),
            "under an agreement's title": bool(
                noun and noun.start() < 300 and noun.end() < amends.start() - 200
            ),
        }
        yield _candidate(DocumentForm.ADDENDUM, place_of(amends), features)
    is_untitled = noun and noun.start() > 300 and len(scan.text) < _ENGLISH_HEAD
    if is_untitled and (edits := scan.search(_EDITS_ANOTHER, 0, _ENGLISH_HEAD)):
        yield _candidate(DocumentForm.ADDENDUM, place_of(edits), {"speaks of amending": 1})
    if noun:
        signs = {scan.folded[at : at + 5] for at in scan.offsets(_ENGLISH_SIGNS, 0, _ENGLISH_HEAD)}
        chatter = sum(1 for _ in scan.every(_ENGLISH_ARTICLE, 0, 2500))
        features = {"English name": 1, "English terms": min(len(signs) - (chatter > 1) * 3, 3)}
        yield _candidate(DocumentForm.CONTRACT, _english_title(scan, noun), features)


def _english_title(scan: Scan, noun: re.Match[str]) -> Place:
    name = _ENGLISH_NAME.search(scan.folded, max(noun.start() - 90, 0), noun.start())
    start = name.start() if name else noun.start()
    while start < noun.start() and start and scan.folded[start - 1] != " ":
        start += 1
    line = scan.line(noun.start())
    subject = scan.match(_ENGLISH_SUBJECT, noun.end(), line.end) if line.end - line.start < 80 else None
    return Place(start, (subject or noun).end())
