"""Reasons not to approve a contract automatically.

The checks are deliberately broad, since a false alarm only sends the contract to a reviewer.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.figures import FIGURE, figure_value
from contract_assets.language.money import Amount
from contract_assets.language.numerals import LETTER_SCALES, SCALE, scale_of
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.fields import end_date, has_arbitration, has_penalty_clause, start_date
from contract_assets.prescreen.fields.total_amount.price import read_price
from contract_assets.prescreen.models import Caution, Doubt
from contract_assets.prescreen.parties.named import unclear_roles
from contract_assets.prescreen.tax_ids import TaxId

_MOST_SPANS = 3
# A blank for a name, a sum or a date. A line for a signature has none of these words beside it.
_UNDERSCORES = lazy("___*")
_PLACEHOLDER_STEMS = Stems("[,{")
# Word's prompts for an empty field, which a file keeps as plain text once it is saved as DOC, RTF or PDF.
_PROMPTS = Stems(
    "место для ввода,выберите элемент,click or tap here,click or tap to enter,click here to enter"
)
_BLANK = Wording(
    r"_+\"? ?(?:\(_+\) ?)?,? ?(?:руб|бел|%|дн[ея]|именуем|в лице|действующ|dollars|days|\(\"|an? )"
    r"|\[(?:[^\W\d]{3}|[_*●• ])[^\]]{0,60}\]|\{\{"
)
# Brackets also hold redactions and asides: "[***]", "[Signature page follows]", «[подпись]».
_NO_BLANK = Wording(
    r"\[[ *]*\*[ *]*\]",
    ru=r"\[(?:подпись|печать|м\. ?п\.)\]|\[[^\]]*(?:следующей странице|намеренно|удалён|скрыт"
    r"|исключён)",
    en=r"\[[^\]]*(?:signature|follows?\b|intentionally|remainder|reserved|omitted|redacted|deleted"
    r"|confidential"
    r"|\b(?:seal|logo|sic|graphic|illegible|end of|continued)\b)",
)
_BLANK_LEAD = Wording(r"(?:составляет|в размере|в сумме|в лице|ооо|\bдо|\bпо|\$|\bof|складае) \"?$")
_PENALTY_LIKE = Wording(
    ru=r"неуст|штраф|\bпен[яиюе]й?\b|санкци[ийя]"
    r"|за кажд\w+ (?:\w+ ){0,2}?(?:день|дня|сутки|час|недел|месяц|случай|факт|нарушен)"
    r"|(?:просроч|нарушени|задерж|опоздани)[^.;]{0,150}?(?:%|процент|руб|базов)"
    r"|(?:%|процент)[^.;]{0,100}?(?:просроч|задерж|нарушени)"
    r"|удерж\w+ [^.;]{0,60}?(?:%|руб)|двойн\w+ размер|кратн\w+ размер|отступн|задат[ок]",
    be=r"няўст|пратэрмін[^.;]{0,150}?(?:%|руб)|за кожны дзень",
    en=r"penal|liquidated|\bfine[sd]?\b|forfeit|\blate\b|overdue|past due|service credit"
    r"|(?:termination|cancellation) (?:fee|charge)|per day|each day",
)
_ARBITRATION_LIKE = Wording(
    ru=r"арбитр|третей|мкас|тпп\b|торгово-промышленн|(?:экономическ|хозяйственн)\w+ суд"
    r"|\bас (?:г\.|города|\w+ой обл)",
    be=r"трацей|(?:эканамічн|гаспадарч)\w+ суд",
    en=r"arbitra|tribunal|\b(?:icc|lcia|jams|aaa|uncitral|icac|siac|hkiac)\b",
)
_OPEN_PRICE = Wording(
    ru=r"ориентировочн|приблизительн|предварительн|примерн|\bот \d|месяц|ежемес|ежегод|ежекварт|сверх"
    r"|кроме того|плюс|без учёта ндс|кажд",
    be="арыенціров|штомесяц",
    en=r"estimat|approximat|\bplus\b|month|annual|\bper\b|exclu",
)
# A figure with no currency: in groups or with kopecks but no telephone number, or alone in a table's cell.
_LIKE_MONEY = lazy(
    r"(?<!\+)(?<!\+7 )(?<!\) )(?:\d{1,3}(?:[ ,.]\d{3})+|\d+(?=[.,]\d\d))(?![\d-]| \d)"
    r"|(?<=\| )\d{3,8}(?![\d./-])|\d{1,3}(?:,\d\d)+,\d{3}"
)
_SCALE = lazy(rf"[ -]?({SCALE})")
# An undecodable or foreign character in a word, a word broken at a line's end, or one s p a c e d out.
_GARBLED = lazy(r"\ufffd|[а-я][a-z0-9@#$][а-я]|[а-я]{2}- (?!и\b|или\b)[а-я]|(?<=.{300})(?: [а-я]){5} ")
_CONDITION = Wording(
    r"\d ?%|руб|если|кроме|за исключением|в случае|при |после|перв|\bunless|\bif\b|except|\$"
)


def of_extraction(facts: ExtractionFacts | None) -> Iterator[Caution]:
    """The doubts that come from how the file was read: OCR, unread pages or warnings."""
    if facts is None:
        return
    if facts.ocr_pages or not facts.is_structured:
        yield Caution(doubt=Doubt.OCR)
    if facts.unread_pages:
        yield Caution(doubt=Doubt.UNREAD_PAGES)
    elif (facts.warnings or facts.unread_places) and facts.is_structured:
        yield Caution(doubt=Doubt.READ_WITH_WARNINGS)


def of_text(scan: ContractScan, tax_ids: Sequence[TaxId]) -> Iterator[Caution]:
    """The doubts that the text raises, each with the first few places that raise it."""
    for doubt, places in _suspects(scan, tax_ids):
        # Corrected OCR errors leave no place to point at.
        if places or (doubt is Doubt.GARBLED_TEXT and scan.is_noisy):
            yield Caution(doubt=doubt, spans=tuple(map(scan.span, places[:_MOST_SPANS])))


def blanks(scan: Scan) -> list[Place]:
    """Where a template's gap for a name, a sum or a date was left unfilled."""
    found = []
    for line in _UNDERSCORES.finditer(scan.folded):
        if blank := scan.match(_BLANK, line.end() - 1):
            found.append(Place(line.start(), blank.end()))
        elif lead := scan.search(_BLANK_LEAD, line.start() - 14, line.start()):
            found.append(Place(lead.start(), line.end()))
    offsets = (offset for offset in scan.offsets(_PLACEHOLDER_STEMS) if not scan.match(_NO_BLANK, offset))
    placeholders = (scan.match(_BLANK, offset) for offset in offsets)
    found += scan.sentences_with(_PROMPTS)
    return sorted([*found, *map(place_of, filter(None, placeholders))])


def _suspects(scan: ContractScan, tax_ids: Sequence[TaxId]) -> Iterator[tuple[Doubt, Sequence[Place]]]:
    yield Doubt.BLANKS, [*blanks(scan), *(option.place for option in scan.unticked if option.is_left_open)]
    yield Doubt.UNCLEAR_ROLES, unclear_roles(scan)
    yield Doubt.INVALID_TAX_ID, [number.place for number in tax_ids if not number.valid]
    start, end = start_date.FIELD.found_in(scan), end_date.FIELD.found_in(scan)
    if start and end and end.value < start.value:
        yield Doubt.ENDS_BEFORE_START, start.places + end.places
    if not scan.is_contract:
        return
    yield Doubt.WORDS_DISAGREE, [amount.place for amount in scan.amounts if amount.agrees is False]
    risks = (has_penalty_clause.FIELD.found_in(scan), has_arbitration.FIELD.found_in(scan))
    if (price := scan.once(read_price)) and not any(risk and risk.value for risk in risks):
        yield from _second_reading(scan, price.value)


def _second_reading(scan: ContractScan, total: Amount) -> Iterator[tuple[Doubt, Sequence[Place]]]:
    """Check a contract that looks harmless with broader patterns, in case the usual ones missed a risk."""
    whole = (0, len(scan.folded))
    larger = [place_of(f) for f in FIGURE.finditer(scan.folded) if _worth(scan, f) > total.value]
    larger += [amount.place for amount in scan.amounts if amount.value > total.value]
    yield Doubt.LARGER_AMOUNT, sorted({place.start: place for place in larger}.values())
    yield (
        Doubt.OTHER_CURRENCY,
        [a.place for a in scan.amounts if a.currency != (total.currency or a.currency)],
    )
    sentence = scan.sentence(total.start)
    yield Doubt.OPEN_PRICE, [sentence] if scan.search(_OPEN_PRICE, *sentence) else []
    penalties = (word for word in scan.every(_PENALTY_LIKE, *whole) if not _is_flatly_denied(scan, word))
    forums = scan.every(_ARBITRATION_LIKE, *whole)
    for doubt, words in ((Doubt.PENALTY_WORDING, penalties), (Doubt.ARBITRATION_WORDING, forums)):
        yield doubt, list(dict.fromkeys(scan.sentence(word.start()) for word in words))
    yield Doubt.GARBLED_TEXT, [place_of(word) for word in _GARBLED.finditer(scan.folded)]


def _worth(scan: Scan, figure: re.Match[str]) -> Decimal:
    """What a figure would be worth as a sum, or zero if it does not look like one."""
    scale = _SCALE.match(scan.folded, figure.end())
    if scale and scale[1] not in LETTER_SCALES:
        return figure_value(figure[0], scale[1]) * scale_of(scale[1])
    return figure_value(figure[0]) if _LIKE_MONEY.match(scan.folded, figure.start()) else Decimal(0)


def _is_flatly_denied(scan: Scan, word: re.Match[str]) -> bool:
    """Whether a penalty is ruled out («неустойка не начисляется») with no sum or condition beside it."""
    sentence = scan.sentence(word.start())
    return has_penalty_clause.is_denied(scan, place_of(word), sentence) and not scan.search(
        _CONDITION, *sentence
    )
