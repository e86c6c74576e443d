"""Drafting errors: figures that differ from their words, unfilled blanks, and references to no clause."""

import re
from collections.abc import Iterator
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, Value
from contract_assets.language.clause_numbers import CITING
from contract_assets.language.currencies import CURRENCY
from contract_assets.language.money import Amount
from contract_assets.language.numerals import leading_number
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording, place_of
from contract_assets.prescreen.cautions import blanks
from contract_assets.prescreen.models import Doubt

_MOST_BLANKS = 10
_MOST_REFERENCES = 50
_MOST_TEXT_PER_CLAUSE = 2500
# «30 (двадцати) дней» and "thirty (20) days": only where a bracket closes before a unit of time.
_SPELLED_STEMS = Stems(
    ru=") дн,) кал,) раб,) бан,) мес", be=") дз,) пра", en=") day,) business,) month,) year"
)
_SPELLED_RATE = Wording(r"(?<![\d.,])(\d{1,3}) ?%? \(([^\d()]{3,30})\) ?(?:%|процент|працэнт)")
_RATE_STEMS = Stems(") %,)%", ru=") процент", be=") працэнт")
_WORDS_IN_BRACKETS = Wording(r"\(([^\W\d][^()]{1,250})\)")
_FIGURE_AND_WORDS = Wording(r"\d[\d ,.]{0,20}\([^()]{2,250}\)")
_AFTER_THE_WORDS = Wording(rf"^[ ,]*(?:$|\d|и |and |{CURRENCY})")
# Brackets also hold redactions, "[***]", and asides, "[Signature page follows]": those are not blanks.
_TO_FILL_IN = Wording(
    r"[^\[]|\[[^\]]*[_●•]",
    ru=r"\[[^\]]*(?:указ|встав|номер|дат[ау]|наименовани|сумм|фио|ф\.и|адрес|должност|город)",
    en=r"\[(?:insert|tbd|tbc|enter|(?:\w+ ){0,2}(?:date|name|amount|address|number)\b)",
)
# «№ ____», «в лице , действующего», «составляет ( ) рублей», «в течение …… дней».
_GAP_STEMS = Stems(
    '№ _,№_,№ …,( ),……,"_,20хх,20__,__ ', ru='лице ,течение д,течение р,течение к,"название,"наименование'
)
_DAYS = r"(?:рабочих |календарных |банковских )?дней"
_GAP = Wording(
    r'№ ?(?:_{2,}|…)|"_{1,6}" ?_|20(?:хх|__)|\( \) руб|(?<=\w )……|в лице ,'
    rf'|(?:в течение|__) {_DAYS}|"(?:название|наименование) (?:организаци|компани)'
)
# A form's blanks that lost their lines, and the words that stand in for a value.
_STAND_IN_STEMS = Stems(
    '" ",00.,ххх,xxx', ru="основании ,лице должност,и ф.и.о,адрес сайта,составляет руб,размере руб"
)
_STAND_IN = Wording(
    r'" " (?:\w+ )?(?:20\d{0,2} ?)?г\b|(?<![\d.:])00\.\d\d\.20|[хx]{3,} ?(?:руб|\(|%)|основании ,'
    r"|лице должность|и ф\.и\.о\.,|(?<=: )адрес сайта(?! ?[:-])|(?:составляет|размере) руб"
)
_SIGNED = Wording(r"[\W_]{1,30}\w+ \w\. ?\w\.(?!,)")  # A line for a signature: «____ Орлов П. П.».
_REFERENCE_STEMS = Stems(ru="п.,пп.,пункт,подпункт", en="section,clause,paragraph")
_NUMBER = r"\d{1,2}(?:\.\d{1,2}){1,3}(?!\d|\.\d)"
_REFERENCE = Wording(
    rf"{CITING} ?{_NUMBER}"
    rf"(?:(?:\.|\(\w{{1,4}}\))?(?:,| и| или|,? and|,? or| ?-| through) ?"
    rf"(?:{CITING} ?)?{_NUMBER}){{0,12}}"
)
_NUMBERS = lazy(_NUMBER)
# «п. 3.1 ст. 5 Закона», "Section 4.2 of the Lease", but not «п. 3.1 настоящего Договора».
_OF_ANOTHER_TEXT = Wording(
    ru=r"ст\.|стать|ч\.|част|закон|кодекс|гк\b|нк\b|правил|положени|инструкци|постановлени|приказ|указ\b"
    r"|указа\b|гост|сп\b|(?:\w+ )?порядк|снип|санпин|пуэ|пдд"
    r"|устав|регламент|техническ|тз\b|приложени|специфик|общих|услови|(?:кредитного|основного|рамочного) "
    r"|договора (?:\w+ )?(?:№|от\b)",
    be=r"арт|закон|правіл|палажэнн|дадатк",
    en=r"(?:of|in|under|to) (?!this\b|the agreement)|thereof|et seq",
    frame=r"(?:-?\(\w{1,4}\)){0,3}\.?,? (?:\([^()]{3,60}\) )?...",
)
# The end of a list: "Section 6.4 (Records) and Section 6.5 (Privilege) of the Separation Agreement".
_OF_ANOTHER_AGREEMENT = Wording(en=r"[\d)] of the (?:\w+ ){1,4}agreement")
_CITES_A_LAW = Wording(r"(?:regulations?|code|c\.f\.r\.|u\.s\.c\.|act|rule|reg\.|this|настоящ\w+),? $")
_CAPITAL = lazy(r"\.? ?[\"“(]?[A-ZА-Я]")
_CITED = lazy(r"(?i)(?:п\.|пункт\w*|(?<=[\w,] )sections?|clauses?|,| и| and) ?$|\d\.?$")


@check("figure", "words")
def words_disagree(contract: Contract) -> Iterator[Hit]:
    scan, terms = contract.scan, contract.terms
    # The prescreen has compared a contract's sums with their words, but not an addendum's or an annex's.
    all_agree = terms.contract_type and all(c.doubt is not Doubt.WORDS_DISAGREE for c in terms.cautions)
    amounts = () if all_agree else contract.amounts
    slips = [(a.place, a.value, a.in_words) for a in amounts if _is_a_slip(contract, a)]
    for offset in scan.offsets(_SPELLED_STEMS):
        for length in contract.durations(Place(offset, offset + 25)):
            if length.in_words not in (None, length.number):
                slips.append((length.place, Decimal(length.number), Decimal(length.in_words or 0)))
    for offset in scan.offsets(_RATE_STEMS):
        rate = scan.search(_SPELLED_RATE, offset - 40, offset + 10)
        words = leading_number(rate[2]) if rate else None
        if rate and words and words[1] == len(rate[2]) and words[0] != int(rate[1]):
            slips.append((Place(*rate.span()), Decimal(rate[1]), words[0]))
    for place, figure, in_words in slips:
        both = scan.search(_FIGURE_AND_WORDS, *place)
        values: dict[str, Value] = {"figure": figure, "words": in_words or 0}
        yield Hit((contract.quote_at(place),), values=values, figure=Place(*both.span()) if both else None)


def _is_a_slip(contract: Contract, amount: Amount) -> bool:
    """Whether figure and words differ. Words that could be read only in part prove nothing."""
    if amount.agrees is not False:
        return False
    bracket = contract.scan.search(_WORDS_IN_BRACKETS, *amount.place)
    number = leading_number(bracket[1]) if bracket else None
    return not (bracket and number) or bool(contract.scan.says(_AFTER_THE_WORDS, bracket[1][number[1] :]))


@check("count")
def unfilled_blanks(contract: Contract) -> Iterator[Hit]:
    scan = contract.scan
    unfilled = [place for place in blanks(scan) if scan.match(_TO_FILL_IN, *place)]
    gaps = (gap for at in scan.offsets(_GAP_STEMS) if (gap := scan.search(_GAP, max(at - 12, 0), at + 30)))
    stand_ins = filter(None, (scan.match(_STAND_IN, at) for at in scan.offsets(_STAND_IN_STEMS)))
    unfilled += map(place_of, (*gaps, *stand_ins))
    unfilled = sorted({place.end: place for place in reversed(unfilled)}.values())
    if found := [place for place in unfilled if not scan.match(_SIGNED, place.end)]:
        places = dict.fromkeys(contract.quote_at(place) for place in found[: _MOST_BLANKS * 5])
        yield Hit(tuple(places)[:_MOST_BLANKS], values={"count": len(found)})


@check("number", rests_on_absence=True)
def broken_reference(contract: Contract) -> Iterator[Hit]:
    scan = contract.scan
    numbers = {_levels(c.number) for c in contract.clauses if c.number and _NUMBERS.fullmatch(c.number)}
    if len(numbers) < max(3, len(scan.text) // _MOST_TEXT_PER_CLAUSE):  # The numbering was lost.
        return
    numbers |= {number[:depth] for number in numbers for depth in (2, 3)}
    references = [found for at in scan.offsets(_REFERENCE_STEMS) if (found := scan.match(_REFERENCE, at))]
    last = {number[:-1]: number[-1] for number in sorted(numbers)}
    unknown: dict[str, Place] = {}
    for reference in references:
        for number in _NUMBERS.findall(reference[0]):
            *section, own = levels = _levels(number)
            # A gap before the section's last clause is more likely a number that was not read,
            # unless the numbers around it are there.
            is_skipped = len(section) > 1 and {(*section, own + 1), (*section, 1)} <= numbers
            is_past_the_end = levels not in numbers and (own > last.get(tuple(section), -1) or is_skipped)
            if is_past_the_end and not _cites_another_text(contract, reference):
                unknown.setdefault(number, Place(*reference.span()))
    for number, place in list(unknown.items())[:_MOST_REFERENCES]:
        if not _opens_a_clause(scan.text, number) and contract.sentence_at(place.start):
            start = scan.folded.find(number, *place)
            figure = Place(start, start + len(number))
            yield Hit((contract.quote_at(place),), values={"number": number}, figure=figure)


def _cites_another_text(contract: Contract, reference: re.Match[str]) -> bool:
    scan, (start, end) = contract.scan, reference.span()
    return bool(
        scan.match(_OF_ANOTHER_TEXT, end)
        or scan.search(_CITES_A_LAW, start - 14, start)
        or scan.search(_OF_ANOTHER_AGREEMENT, end, min(end + 500, scan.line(end).end))
    )


def _opens_a_clause(text: str, number: str) -> bool:
    """Whether the number opens a clause that the outline missed: before a capital, and not cited."""
    offset = text.find(number)
    while offset >= 0:
        if _CAPITAL.match(text, offset + len(number)) and not _CITED.search(
            text, max(offset - 12, 0), offset
        ):
            return True
        offset = text.find(number, offset + 1)
    return False


def _levels(number: str) -> tuple[int, ...]:
    return tuple(map(int, number.split(".")))
