"""Every sum of money in a text, with its words where it is also spelled out."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from contract_assets.language import currencies
from contract_assets.language.numerals import SCALES, figure_value, leading_number, trailing_number
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording, scan_of

_CENT = Decimal("0.01")
# 1 500 000,50 or 1.500.000 or 1500000-50, but no part of a date, a clause number or an account number.
FIGURE = lazy(
    r"[0-9](?<![0-9]{2})(?<![0-9][.,/][0-9])"
    r"(?:[0-9]{0,2}(?:(?: [0-9]{3}){1,4}|(?:,[0-9]{3}){1,4}|(?:[.'][0-9]{3}){1,4})(?![0-9])|[0-9]{0,12})"
    r"(?:[.,][0-9]{1,3}|[=-][0-9]{2}(?= ?[^\W\d]| \())?(?![0-9]|[.,/][0-9])"
)
_SCALE_WORD = r" ?(тыс|т(?=\. ?р)|млн|млрд|ми(?:лли|ль)\w+|тысяч\w{0,3}|thousand|million|billion)\b\.?"
_SCALE = Wording(_SCALE_WORD)
_LESSER_PART = Wording(rf" (\d{{1,3}})(?:{_SCALE_WORD}|(?= руб| дол| евро))")  # «1 млн 200 тыс. 500 рублей»
_SCALE_LETTER = Wording(r"(k|mm?|bn?| mm| bn)\b(?![/-]\w)")  # $25M, but only after a currency's sign.
_LETTER_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9}
_BRACKET = lazy(r" ?\(([^()]{2,250})\)")
_UNREAD_WORDS = lazy(r" ?\([^()\d]{2,250}\)(?= ?(?:руб|бел|рос|дол|евр))")  # Misspelt, or left blank.
_CENTS = Wording(
    r",? ?(?:(?:и|and) )?(?:(\d\d?) ?(?:\([^()]{2,30}\) )?|([^\W\d]+(?:[ -][^\W\d]+)?) )"
    r"(?:коп(?:е\w+|\b\.?)|кап(?:е\w+|\b\.?)|(?:евро)?ц[еэ]нт\w*|тиын\w*|cents?\b|kope\w+)"
)
_FRACTION = lazy(r"(\d\d)/100|, ?(\d\d)$|(?<=\D )(\d\d)$")
_SIGN_BEFORE = Wording(rf"(?:{currencies.SIGN}) ?$")
_LONGEST_FIGURE = 26
_COUNT_OF_TIME = r" ?\([^()]{2,40}\) (?:раб|кал|банк|дн|мес|час|проц|%)"  # «5 (пяти) дней»
# Most figures are clause numbers and days. A digit is worth a closer look only beside what may be a currency.
_BESIDE_MONEY = lazy(
    rf"[0-9](?:(?<=[a-z$€£₽].)|(?<=[a-z$€£₽] .)|(?![0-9.])(?!{_COUNT_OF_TIME})"
    rf"(?= ?(?:[()a-z$€£₽₸]|{currencies.CYRILLIC_OPENINGS}|тыс|т\.|мл|ми)))"
)
_FIGURE_IN_BRACKETS = lazy(r" ?\(?[$€£]? ?$")


class Amount(NamedTuple):
    """`value` is the figure, or the words when there is no figure. `in_words` is set when there are both."""

    value: Decimal
    currency: str | None  # ISO 4217; None for «у.е.» that the text does not define.
    start: int
    end: int
    in_words: Decimal | None = None

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)

    @property
    def agrees(self) -> bool | None:
        """Whether figure and words say the same. Words may leave out the kopecks."""
        if self.in_words is None:
            return None
        return self.in_words in (self.value, int(self.value))


def find_amounts(text: Scan | str) -> list[Amount]:
    """The sums that name a currency, in the order of the text."""
    scan = scan_of(text)
    in_figures = list(_in_figures(scan))
    amounts = _merged(scan, in_figures, list(_in_words(scan, in_figures)))
    named = {amount.currency for amount in amounts}
    meant: dict[str | None, str | None] = {}
    if currencies.ROUBLE in named:
        meant[currencies.ROUBLE] = currencies.home_rouble(scan)
    if currencies.UNIT in named:
        meant[currencies.UNIT] = currencies.unit_currency(scan)
    return [
        Amount(a.value.quantize(_CENT), meant.get(a.currency, a.currency), a.start, a.end, a.in_words)
        for a in amounts
    ]


def _in_figures(scan: Scan) -> Iterator[Amount]:
    folded, reached = scan.folded, 0
    for digit in _BESIDE_MONEY.finditer(folded):
        offset = digit.start()
        if offset < reached:
            continue
        figures = FIGURE.finditer(folded, max(offset - _LONGEST_FIGURE, reached), offset + _LONGEST_FIGURE)
        figure = next((figure for figure in figures if figure.end() > offset), None)
        if figure and figure.start() <= offset:
            sign = scan.search(_SIGN_BEFORE, max(figure.start() - 6, reached), figure.start())
            amount = _read_on(scan, figure, sign)
            reached = amount.end if amount else figure.end()
            if amount:
                yield amount


def _read_on(scan: Scan, figure: re.Match[str], sign: re.Match[str] | None) -> Amount | None:
    """Read what may follow a figure: a scale, its words, the currency, kopecks, and its words again."""
    value, end = figure_value(figure[0]), figure.end()
    if scale := scan.match(_SCALE, end):
        if "," in figure[0] and scale[1].isascii():
            value = Decimal(figure[0].replace(",", "").replace(" ", "")) if value % 1 == 0 else value
        elif figure[0].count(",") + figure[0].count(".") == 1:
            value = Decimal(re.sub("[ '=-]", "", figure[0]).replace(",", "."))
        value, end = value * _scale_of(scale[1]), scale.end()
        while (part := scan.match(_LESSER_PART, end)) and _scale_of(part[2]) < _scale_of(scale[1]):
            value, end = value + int(part[1]) * _scale_of(part[2]), part.end()
    elif sign and (letter := scan.match(_SCALE_LETTER, end)):
        value, end = value * _LETTER_SCALES[letter[1].strip()[0]], letter.end()
    spelled = _spelled(scan, end)
    if not spelled and (garbled := _UNREAD_WORDS.match(scan.folded, end)):
        end = garbled.end()
    words, currency, end = spelled or (None, None, end)
    if sign:
        currency = currencies.code_of(sign[0].strip())
    after = end + (scan.folded[end : end + 1] == ")" and scan.folded[figure.start() - 1] == "(")
    if name := scan.match(currencies.NAME, after + (scan.folded[after : after + 1] == " ")):
        currency, end = currencies.code_of(name[0]), name.end()
    if currency is None:
        return None
    if (cents := _cents(scan, end)) is not None:
        value, end = value + (cents[0] if value % 1 == 0 else 0), cents[1]
        words = words + cents[0] if words is not None and words % 1 == 0 else words
    if words is None and (spelled := _spelled(scan, end)):
        words, named, end = spelled
        currency = named if named and currency == currencies.ROUBLE else currency
    return Amount(value, currency, sign.start() if sign else figure.start(), end, words)


def _scale_of(word: str | None) -> int:
    return SCALES.get("тыс" if word == "т" else word or "", 1)


def _spelled(scan: Scan, offset: int) -> tuple[Decimal, str | None, int] | None:
    """The number in brackets at an offset: «(сто тысяч)» or «(сто тысяч рублей 50 копеек)»."""
    bracket = _BRACKET.match(scan.folded, offset)
    number = leading_number(bracket[1]) if bracket else None
    if not bracket or not number:
        return None
    value, rest, end = number[0], bracket.start(1) + number[1], bracket.end(1)
    name = scan.search(currencies.NAME, rest, end)
    if cents := _cents(scan, name.end() if name else rest):
        value += cents[0]
    elif fraction := _FRACTION.search(scan.folded, rest, end):
        value += int(fraction[fraction.lastindex or 0]) * _CENT
    return value, currencies.code_of(name[0]) if name else None, bracket.end()


def _cents(scan: Scan, offset: int) -> tuple[Decimal, int] | None:
    if not (cents := scan.match(_CENTS, offset)):
        return None
    number = (Decimal(cents[1]), 0) if cents[1] else leading_number(cents[2])
    return (number[0] * _CENT, cents.end()) if number else None


def _in_words(scan: Scan, in_figures: list[Amount]) -> Iterator[Amount]:
    """Sums with no figure before them: «сто тысяч рублей», "Ten Thousand Dollars"."""
    taken = iter(in_figures)
    figure, reached = next(taken, None), 0
    for offset in scan.offsets(currencies.STEMS):
        while figure and figure.end <= offset:
            figure = next(taken, None)
        if (figure and figure.start <= offset) or offset < reached:
            continue
        name = currencies.name_at(scan, offset)
        if name and (number := trailing_number(scan.folded, name.start())):
            cents, reached = _cents(scan, name.end()) or (Decimal(0), name.end())
            yield Amount(number[0] + cents, currencies.code_of(name[0]), number[1], reached)


def _merged(scan: Scan, in_figures: list[Amount], in_words: list[Amount]) -> list[Amount]:
    """Join words to the figure in brackets after them: "Ten Dollars ($10)", «сто (100) рублей»."""
    folded, spelled = scan.folded, set(in_words)
    merged: list[Amount] = []
    for amount in sorted([*in_figures, *in_words], key=lambda a: a.start):
        if (
            amount.in_words is None
            and amount not in spelled
            and "(" in folded[amount.start - 3 : amount.start]
        ):
            end = amount.end + (folded[amount.end : amount.end + 1] == ")")
            if (
                merged
                and merged[-1] in spelled
                and _FIGURE_IN_BRACKETS.match(folded, merged[-1].end, amount.start)
            ):
                words = merged.pop()
                amount = amount._replace(start=words.start, end=end, in_words=words.value)
            elif number := trailing_number(folded, amount.start - 1):
                amount = amount._replace(start=number[1], end=end, in_words=number[0])
        merged.append(amount)
    return merged
