"""Finds the sums and shares in a wording that would reveal an investor's commitment."""

import re
from collections.abc import Iterator, Set
from decimal import Decimal
from typing import NamedTuple

from contract_assets.language.currencies import CURRENCY
from contract_assets.language.figures import readings
from contract_assets.language.money import Amount, find_numbers
from contract_assets.language.numerals import find_large_numbers, scale_of
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan, Wording

_ON_COMMITMENT = re.compile(r"commit|subscri|обязательств|вклад")
_FINAL_CURRENCY = Wording(rf" ?{CURRENCY}$")
_REACH = 60  # How many characters from a sum the words about it may stand.
_SMALLEST_COMMITMENT = 1000
_SMALLEST_BARE_SUM = 10_000  # A smaller number with no currency or scale may be a year.

_COMPARED = (
    r"at least|at most|than|exceed\w{0,3}|excess of|above|below|over|under|up to|minimum of|maximum of|cap of"
    r"|capped at|reaches|between|между|менее|более|ниже|выше|свыше|меньше|больше|превыша\w{1,5}|превысит|до"
)
_IN_WORDS = r"(?:[a-zа-я -]{3,50} \()?"  # "at least fifty million dollars ($50,000,000)"
_BOUND_BEFORE = lazy(
    rf"\b(?:{_COMPARED})(?: or equal to| \S{{1,15}}(?: million)? and)? {_IN_WORDS}\S{{0,4}} ?$"
)
_BOUND_AFTER = lazy(
    r"[\w $€£]{0,12}\)? (?:or|and|и|или) (?:more|less|above|below|greater|over|более|менее|выше)\b"
)

_PER_CENT = r"\d{1,3}(?:[.,]\d{1,4})? ?(?:%|per ?cent\b|процент\w{0,2})"
_FRACTION = r"(?:one|two|a)[ -](?:\w{3,8}ths?|thirds?|quarter|half)"
_SPELT_OUT = rf"(?!at |not? |more |less |up |over )[a-z -]{{3,40}} per ?cent \({_PER_CENT}\)"
_PART = rf"(?P<share>{_PER_CENT}|{_SPELT_OUT}|{_FRACTION})"
_OF_ALL = r"of (?:the )?(?:aggregate|total|all) (?:capital )?commitments"
_ABOUT = r"(?:(?:approximately|about|some|around|roughly|примерно|около) )?"
_HOLDING = (
    r"\b(?:hold(?:s|ing)?|own(?:s|ing)?|represent(?:s|ing)?|constitut(?:es|ing)|accounts for|holder of"
    r"|(?:share|interest|stake|percentage|commitments?),? (?:of|is|equals|amounts to|being|which is|equal to)"
    r"|владе\w{2,6}|принадлежит|дол[яеию]\w?(?: \w{2,12}){0,3}"
    r"|обязательств\w{0,2}(?: \w{2,12})? составля\w{2,5})"
)
_SHARES = (
    lazy(rf"{_HOLDING} {_ABOUT}(?:an? )?{_PART}"),
    lazy(rf"\b(?:its|your|investor['’]s) {_PART} (?:share|interest|stake|commitment|holding)"),
    lazy(rf"\({_ABOUT}(?:being |or |i\.e\.,? )?{_PART} {_OF_ALL}\)"),
)
_NOT_A_HOLDING = lazy(
    r"(?:(?:carried|default|late|accrue|bear) interest,? \w[\w ]{1,12}|\b(?:to|not|investors) (?:hold|own) )$"
)


class Sum(NamedTuple):
    start: int
    end: int
    values: Set[Decimal]  # All that it can mean: "1,250 million" is either 1.25 or 1250 million.
    is_threshold: bool  # "At least $75,000,000". Whoever elects the term needs to know it.
    is_on_commitment: bool


def sums_in(text: str) -> Iterator[Sum]:
    """The sums in figures, without a currency that follows, and the large numbers in words."""
    scan = Scan(text.replace("/", "|"))  # Figures that a slash joins would be passed over as a date.
    folded = scan.folded

    def described(start: int, end: int, values: Set[Decimal], *, is_sum: bool = True) -> Sum:
        left = max(start - _REACH, 0)
        is_threshold = _BOUND_BEFORE.search(folded, left, start) or _BOUND_AFTER.match(folded, end)
        is_near = is_sum and _ON_COMMITMENT.search(folded, left, end + _REACH)
        return Sum(start, end, values, bool(is_threshold), bool(is_near))

    for value, start, end in find_large_numbers(folded):
        yield described(start, end, {value})
    for number in find_numbers(scan):
        least = _SMALLEST_COMMITMENT if number.currency or number.scale else _SMALLEST_BARE_SUM
        name = scan.search(_FINAL_CURRENCY, *number.place)
        end = name.start() if name else number.end
        yield described(number.start, end, _possible_values(number), is_sum=number.value >= least)


def shares_in(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each share of the fund that somebody is said to hold. A threshold is none."""
    folded = Scan(text).folded
    for pattern in _SHARES:
        for found in pattern.finditer(folded):
            start, end = found.span("share")
            left = max(start - _REACH, 0)
            is_bound = _BOUND_BEFORE.search(folded, left, start) or _BOUND_AFTER.match(folded, end)
            if not is_bound and not _NOT_A_HOLDING.search(folded, left, start):
                yield start, end


def _possible_values(number: Amount) -> set[Decimal]:
    values = readings(number.figure).values()
    return {number.value, *(value * scale_of(number.scale) for value in values)}
