"""Sums of money: found in prose, or parsed from what a person typed.

A sum is a figure or a number in words, with perhaps a scale, a currency and cents. Contracts often give
both figure and words: «1 500 (одна тысяча пятьсот) рублей», "Ten Dollars ($10)".
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from contract_assets.language import currencies, numerals
from contract_assets.language.currencies import CURRENCY, code_of
from contract_assets.language.figures import FIGURE, figure_value, readings
from contract_assets.language.numerals import SCALE_WITH_STOP, leading_number, scale_of, trailing_number
from contract_assets.language.patterns import after_any, any_of, lazy
from contract_assets.language.scan import Place, Scan, Wording, scan_of

CENT = Decimal("0.01")
LARGEST = 10**15
_LARGEST_SHORT_FIGURE = 10_000  # A larger figure is not multiplied by an uncertain scale such as "m".
_LONGEST_FIGURE = 26  # In characters.
_LONGEST_SIGN = 8
_LONGEST_LEAD = 40  # From a number's last word to the currency's stem: «тысяч белорусских руб».
_DIGITS_WHEN_ROUNDED = 6  # A spreadsheet saves 123456789012 as 1.23457E+11.

# What may follow a figure.
_NO_CENTS = r"(?:[.,/]--?|=)(?![\d$€£])"  # 1 250 000,-
_DASH_FOR_CENTS = lazy(_NO_CENTS)
_SCALE = lazy(rf"[ -]?({SCALE_WITH_STOP}|т\.(?= ?р))")
_LABEL_GOES_ON = lazy(r"\d|[/&-]\w|(?<= b)\)")  # The letter before it is no scale: "m2", "K-1", "b)".
_LESSER_PART = lazy(rf" (\d{{1,3}})(?: ?({SCALE_WITH_STOP})|(?= руб| дол| евро))")  # «1 млн 200 тыс.»
_BRACKET = lazy(r" ?\(([^()]{2,250})\)")
_UNREAD_WORDS = lazy(
    r" ?\([^()\d]{2,250}\)(?= ?(?:руб|бел|рос|дол|евр))"
)  # The sum in words, misspelt or blank.
_CENTS_COUNT = r"(\d\d?) ?(?:\([^()]{2,30}\) )?|([^\W\d]+(?:[ -][^\W\d]+)?) "
_CENTS = lazy(rf"[.,]? ?(?:(?:и|and) )?(?:{_CENTS_COUNT}){currencies.CENTS}")
_HUNDREDTHS = lazy(r"(\d\d)/100|, ?(\d\d)$|(?<=\D )(\d\d)$")
_FIGURE_IN_BRACKETS = lazy(r" ?\(?[$€£]? ?$")
_RANGE_LINK = lazy(r" ?(to|and|through|до|-) ?")

# Most figures are clause numbers and days. A digit is worth a closer look only beside what may be a currency.
_AFTER_A_SIGN = "|".join(after_any(currencies.SIGN_ENDINGS, frame) for frame in (r"...\d", r"... \d"))
_MAY_FOLLOW_A_SIGN = r"(?<![0-9а-я][., ].)(?<![0-9а-я][.,] .)"  # A quick first test.
_OPENING = any_of(currencies.OPENINGS | numerals.SCALE_OPENINGS | {"т."})
_COUNT_OF_TIME = r" ?\([^()]{2,40}\) (?:раб|кал|банк|дн|мес|час|проц|%)"  # «5 (пяти) дней»
_BEFORE_A_NAME = rf"(?!{_COUNT_OF_TIME})(?=(?:{_NO_CENTS})?[ -]?(?:[()]|(?=[^\d .]){_OPENING}))"
_BESIDE_MONEY = lazy(
    rf"[0-9](?<![0-9].)(?:{_MAY_FOLLOW_A_SIGN}(?:{_AFTER_A_SIGN})|[0-9]*+(?!\.[0-9 ]){_BEFORE_A_NAME})"
)

# "$25m", "1 500 000,00 руб.", "EUR 2.5 million", "2.5E+07"
_TYPED = lazy(
    rf"(?P<before>{CURRENCY})? ?\$?\+?(?P<figure>\d(?:[\d.,' ]*\d)?)(?:e\+?(?P<power>\d\d?))?"
    rf"(?:{_NO_CENTS}|[.,])? ?(?P<scale>{SCALE_WITH_STOP})? ?(?P<after>{CURRENCY})?",
    re.IGNORECASE,
)
_NEGATIVE = lazy(r"\D{0,4}[-−(]\D{0,4}\d")
_LONGEST_TYPED = 80


class Amount(NamedTuple):
    """A sum in a text. `value` is that of the figure, or of the words when there is no figure."""

    value: Decimal
    currency: str | None  # ISO 4217. None if the text names none, or does not define its «у.е.».
    start: int
    end: int
    in_words: Decimal | None = None  # Set when there are both figure and words.
    figure: str = ""  # The digits as they are written.
    scale: str = ""  # The word that multiplies them.

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)

    @property
    def agrees(self) -> bool | None:
        """Whether figure and words say the same. Words may leave out the kopecks."""
        if self.in_words is None:
            return None
        return self.in_words in (self.value, int(self.value))


class _Grammar(NamedTuple):
    """What counts as a currency before and after a figure, and whether a sum must have one."""

    before: Wording
    after: Wording
    needs_currency: bool


_IN_PROSE = _Grammar(Wording(rf"({currencies.SIGN}) ?$"), currencies.NAME, needs_currency=True)
_WHERE_EXPECTED = _Grammar(Wording(rf"(?=[^а-я])({CURRENCY}) ?$"), Wording(CURRENCY), needs_currency=False)


def find_amounts(text: Scan | str) -> list[Amount]:
    """The sums that name a currency, in the order of the text."""
    scan = scan_of(text)
    in_figures = list(_in_figures(scan, _BESIDE_MONEY, _IN_PROSE))
    return _with_iso_codes(scan, _merged(scan, in_figures, list(_words_before_names(scan, in_figures))))


def find_numbers(text: Scan | str) -> list[Amount]:
    """Everything that may be a sum, with or without a currency, for text in which sums are expected.

    The two ends of a range ("$25-50 million") share its scale and currency.
    """
    scan = scan_of(text)
    in_figures = list(_in_figures(scan, FIGURE, _WHERE_EXPECTED))
    numbers = _merged(scan, in_figures, list(_large_words(scan, in_figures)))
    for index in range(1, len(numbers)):
        numbers[index - 1 : index + 1] = _as_range(scan, numbers[index - 1], numbers[index])
    return _with_iso_codes(scan, numbers)


def is_range(scan: Scan, low: Amount, high: Amount) -> bool:
    """Whether only a word such as "to" or a dash stands between two sums."""
    return bool(_RANGE_LINK.fullmatch(scan.folded, low.end, high.start))


def _as_range(scan: Scan, low: Amount, high: Amount) -> tuple[Amount, Amount]:
    if not (link := _RANGE_LINK.fullmatch(scan.folded, low.end, high.start)):
        return low, high
    is_joined = link[1] != "and" or scan.folded.endswith("between ", 0, low.start)
    if not (low.currency or low.scale or (is_joined and scan.folded[high.start].isdigit())):
        return low, high  # "Section 5 and $50 million"
    scaled = low.value * scale_of(high.scale)
    if not low.scale and low.value < _LARGEST_SHORT_FIGURE and scaled <= high.value:
        low = low._replace(value=scaled, scale=high.scale)
    if low.value > high.value:
        return low, high
    low = low._replace(currency=low.currency or high.currency)
    return low, high._replace(currency=high.currency or low.currency)


def _with_iso_codes(scan: Scan, amounts: list[Amount]) -> list[Amount]:
    """Decide from the whole text what its bare roubles and its «у.е.» are."""
    named = {amount.currency for amount in amounts}
    meant: dict[str | None, str | None] = {}
    if currencies.ROUBLE in named:
        meant[currencies.ROUBLE] = currencies.home_rouble(scan)
    if currencies.UNIT in named:
        meant[currencies.UNIT] = currencies.unit_currency(scan)
    return [
        a._replace(value=a.value.quantize(CENT), currency=meant.get(a.currency, a.currency))
        for a in amounts
        if a.value < LARGEST
    ]


def _in_figures(scan: Scan, digits: re.Pattern[str], grammar: _Grammar) -> Iterator[Amount]:
    """The sums written in figures. Only figures that contain a match of `digits` are examined."""
    folded, reached = scan.folded, 0
    for digit in digits.finditer(folded):
        offset = digit.start()
        if offset < reached:
            continue
        figures = FIGURE.finditer(
            folded, max(offset - _LONGEST_FIGURE, reached), offset + 2 * _LONGEST_FIGURE
        )
        figure = next((figure for figure in figures if figure.end() > offset), None)
        if figure and figure.start() <= offset:
            sign = scan.search(grammar.before, max(figure.start() - _LONGEST_SIGN, reached), figure.start())
            amount = _read_on(scan, figure, sign, grammar)
            reached = amount.end if amount else figure.end()
            if amount:
                yield amount


def _read_on(
    scan: Scan, figure: re.Match[str], sign: re.Match[str] | None, grammar: _Grammar
) -> Amount | None:
    """Read what may follow a figure: a scale, its words, the currency, cents, and its words again."""
    folded = scan.folded
    scale, lesser, end = _scale_after(scan, figure)
    spelled = _spelled(scan, end)
    if not spelled and (unread := _UNREAD_WORDS.match(folded, end)):
        end = unread.end()
    words, currency, end = spelled or (None, None, end)
    late = _SCALE.match(folded, end) if not (scale or currency) else None
    if words and late and late[1] not in numerals.LETTER_SCALES:
        # «5 (пять) тысяч», and also «5 000 (пять) тысяч», where the figure is already in full.
        scale = late[1] if figure_value(figure[0]) != words * scale_of(late[1]) else ""
        words, end = words * scale_of(late[1]), late.end()
    currency = code_of(sign[1]) if sign else currency
    after = end + (folded[end : end + 1] == ")" and folded[figure.start() - 1] == "(")
    if name := _name_after(scan, after, grammar, has_sign=bool(sign)):
        currency, end = code_of(name[0]), name.end()
    if currency is None and grammar.needs_currency:
        return None
    value = figure_value(figure[0], scale) * scale_of(scale) + lesser
    if currency and (cents := _cents(scan, end)):
        value, end = value + (cents[0] if value % 1 == 0 else 0), cents[1]
        words = words + cents[0] if words is not None and words % 1 == 0 else words
    if words is None and (spelled := _spelled(scan, end)):
        words, named, end = spelled
        currency = named if named and currency == currencies.ROUBLE else currency
    return Amount(value, currency, (sign or figure).start(), end, words, figure[0], scale)


def _scale_after(scan: Scan, figure: re.Match[str]) -> tuple[str, int, int]:
    """A figure's scale, the sum of any lesser parts («1 млн 200 тыс. 500 рублей»), and where they end."""
    folded, end = scan.folded, figure.end()
    found = _SCALE.match(folded, end)
    if not found or (found[1] in numerals.LETTER_SCALES and _is_label(scan, figure, found)):
        dash = _DASH_FOR_CENTS.match(folded, end)
        return "", 0, dash.end() if dash else end
    scale = "тыс" if found[1] == "т." else found[1]
    lesser, end, last = 0, found.end(), scale_of(scale)
    while (part := _LESSER_PART.match(folded, end)) and scale_of(part[2]) < last:
        last = scale_of(part[2])
        lesser, end = lesser + int(part[1]) * last, part.end()
    return scale, lesser, end


def _is_label(scan: Scan, figure: re.Match[str], letter: re.Match[str]) -> bool:
    """Whether the letter after a figure is a label, such as a list item's, and not a scale as in "5m"."""
    gap = scan.text[figure.end() : letter.start(1)]
    if gap in ("\n", "-") or _LABEL_GOES_ON.match(scan.folded, letter.end()):
        return True
    return bool(gap) and figure_value(figure[0]) >= _LARGEST_SHORT_FIGURE


def _name_after(scan: Scan, offset: int, grammar: _Grammar, *, has_sign: bool) -> re.Match[str] | None:
    """The currency after a sum, unless it is the sign of the next one, as in "2026 $500" or "$5 $ 10"."""
    name = scan.match(grammar.after, offset + scan.folded.startswith(" ", offset))
    if name and (name[0].isascii() or len(name[0]) == 1) and name.start() > offset:
        following = scan.folded[name.end() : name.end() + 2]
        stands_apart = has_sign or scan.text[offset] == "\n"
        if (following.lstrip() if stands_apart and not name[0][-1].isalpha() else following)[:1].isdigit():
            return None
    return name


def _spelled(scan: Scan, offset: int) -> tuple[Decimal, str | None, int] | None:
    """Parses a sum spelled out in brackets, such as «(сто тысяч рублей 50 копеек)».

    Returns its value, its currency if it names one, and its end offset.
    """
    bracket = _BRACKET.match(scan.folded, offset)
    number = leading_number(bracket[1]) if bracket else None
    if not bracket or not number:
        return None
    value, rest, end = number[0], bracket.start(1) + number[1], bracket.end(1)
    name = scan.search(currencies.NAME, rest, end)
    if cents := _cents(scan, name.end() if name else rest):
        value += cents[0]
    elif fraction := _HUNDREDTHS.search(scan.folded, rest, end):
        value += int(fraction[fraction.lastindex or 0]) * CENT
    return value, code_of(name[0]) if name else None, bracket.end()


def _cents(scan: Scan, offset: int) -> tuple[Decimal, int] | None:
    """Parses the cents at an offset, «50 копеек» or "and fifty cents". Returns their value and end offset."""
    if not (cents := _CENTS.match(scan.folded, offset)):
        return None
    number = (Decimal(cents[1]), 0) if cents[1] else leading_number(cents[2])
    return (number[0] * CENT, cents.end()) if number else None


def _words_before_names(scan: Scan, in_figures: list[Amount]) -> Iterator[Amount]:
    """Sums with no figure before them: «сто тысяч рублей», "Ten Thousand Dollars"."""
    reached = 0
    for offset in currencies.stem_offsets(scan):
        if offset < reached or _is_within(in_figures, offset):
            continue
        lead = scan.folded[max(offset - _LONGEST_LEAD, 0) : offset].replace("-", " ").replace("(", " ")
        if not any(map(numerals.is_number_word, lead.split())):
            continue
        name = currencies.name_at(scan, offset)
        if name and (number := trailing_number(scan.folded, name.start())):
            cents, reached = _cents(scan, name.end()) or (Decimal(0), name.end())
            yield Amount(number[0] + cents, code_of(name[0]), number[1], reached)


def _large_words(scan: Scan, in_figures: list[Amount]) -> Iterator[Amount]:
    """Numbers such as "fifty million", with any currency beside them."""
    for value, start, end in numerals.find_large_numbers(scan.folded):
        if not _is_within(in_figures, start):
            if name := _name_after(scan, end, _WHERE_EXPECTED, has_sign=False):
                yield Amount(value, code_of(name[0]), start, name.end())
            elif sign := scan.search(_WHERE_EXPECTED.before, start - _LONGEST_SIGN, start):
                yield Amount(value, code_of(sign[1]), sign.start(), end)
            else:
                yield Amount(value, None, start, end)


def _is_within(amounts: list[Amount], offset: int) -> bool:
    index = bisect_right(amounts, offset, key=lambda amount: amount.start)
    return index > 0 and offset < amounts[index - 1].end


def _merged(scan: Scan, in_figures: list[Amount], in_words: list[Amount]) -> list[Amount]:
    """Join words to the figure in brackets after them: "Ten Dollars ($10)", «сто (100) рублей»."""
    folded = scan.folded
    merged: list[Amount] = []
    for amount in sorted([*in_figures, *in_words], key=lambda a: a.start):
        if amount.figure and amount.in_words is None and "(" in folded[amount.start - 3 : amount.start]:
            end = amount.end + folded.startswith(")", amount.end)
            words = merged[-1] if merged and not merged[-1].figure else None
            if words and _FIGURE_IN_BRACKETS.match(folded, words.end, amount.start):
                merged.pop()
                currency = amount.currency or words.currency
                amount = amount._replace(currency=currency, start=words.start, end=end, in_words=words.value)
            elif number := trailing_number(folded, amount.start - 1):
                amount = amount._replace(start=number[1], end=end, in_words=number[0])
        merged.append(amount)
    return merged


class AmountFault(StrEnum):
    NOT_AN_AMOUNT = "not_an_amount"
    NEGATIVE = "negative"
    AMBIGUOUS = "ambiguous"  # "1,500" may be 1500 or 1.5.
    ROUNDED = "rounded"  # "1.23457E+11" has lost digits.
    TOO_LARGE = "too_large"


class AmountError(ValueError):
    """Typed text is not one definite sum. `values` are those that an ambiguous one may have, lowest first."""

    def __init__(self, reason: AmountFault, values: tuple[Decimal, ...] = ()) -> None:
        super().__init__(reason, values)
        self.reason, self.values = reason, values


class TypedAmount(NamedTuple):
    value: Decimal  # Multiplied by the scale, and not rounded.
    currency: str | None  # As written: "$" may be any dollar.
    scale: int = 1
    decimal_mark: str | None = None  # Set if the figure itself shows which mark its writer uses.


def parse_amount(typed: str, decimal_mark: str | None = None) -> TypedAmount:
    """Read text that is one sum of zero or more and nothing else. Raises AmountError.

    "1,500" is refused unless the caller knows the `decimal_mark`, or a Russian scale shows it: «1,500 млн».
    """
    text = " ".join(unicodedata.normalize("NFKC", typed).replace("’", "'").split())
    found = _TYPED.fullmatch(text) if len(text) <= _LONGEST_TYPED else None
    if not found or not (values := readings(found["figure"])):
        raise AmountError(AmountFault.NEGATIVE if _NEGATIVE.match(text) else AmountFault.NOT_AN_AMOUNT)
    if not (found["scale"] or "").isascii() and "," in found["figure"]:
        decimal_mark = decimal_mark or ","
    if len(set(values.values())) > 1 and decimal_mark is None:
        raise AmountError(AmountFault.AMBIGUOUS, tuple(sorted(values.values())))
    number = values.get(decimal_mark or "", next(iter(values.values())))
    if (
        found["power"]
        and len(number.as_tuple().digits) == _DIGITS_WHEN_ROUNDED
        and number != round(number, 4)
    ):
        raise AmountError(AmountFault.ROUNDED)
    scale = scale_of(found["scale"])
    if (value := number * scale * 10 ** int(found["power"] or 0)) >= LARGEST:
        raise AmountError(AmountFault.TOO_LARGE)
    shown_mark = next(iter(values)) if len(values) == 1 else None
    return TypedAmount(value, found["after"] or found["before"], scale, shown_mark)
