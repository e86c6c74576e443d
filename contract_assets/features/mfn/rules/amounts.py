"""Finds the sums in a clause's wording that would reveal an investor's commitment."""

import re
from collections.abc import Iterator, Set
from decimal import Decimal

from contract_assets.features.mfn.rules.models import Book
from contract_assets.language.currencies import CURRENCY
from contract_assets.language.figures import readings
from contract_assets.language.money import Amount, find_numbers
from contract_assets.language.numerals import find_large_numbers, scale_of
from contract_assets.language.scan import Scan, Wording

_ON_COMMITMENT = re.compile(r"commit|subscri|обязательств|вклад")
_FINAL_CURRENCY = Wording(rf" ?{CURRENCY}$")
_REACH = 60  # How many characters from a sum the word "commitment" may stand.
_SMALLEST_COMMITMENT = 1000
_SMALLEST_BARE_SUM = 10_000  # A smaller number with no currency or scale may be a year.


def commitment_figures(book: Book) -> set[Decimal]:
    """Every amount that a commitment has ever had: alone, with affiliates, and in the base currency."""
    figures = {
        fact.amount for facts in (book.transfers, book.changes, book.investors.values()) for fact in facts
    }
    for sizes in map(book.on, book.days):
        for size in (*sizes.alone.values(), *sizes.grouped.values()):
            figures |= {*(size or {}).values(), sizes.in_currency(size, sizes.base)}
    return {figure for figure in figures if figure}


def places_of_amounts(text: str, figures: Set[Decimal], *, is_personal: bool) -> Iterator[tuple[int, int]]:
    """The start and end of each sum to redact. They may overlap.

    These are all large numbers in words, and the sums that equal one of `figures`. In an investor's own
    letter (`is_personal`), any sum near the word "commitment" is redacted too, as the register may differ.
    """
    scan = Scan(text.replace("/", "|"))  # Figures that a slash joins would be passed over as a date.
    yield from ((start, end) for _, start, end in find_large_numbers(scan.folded))
    for number in find_numbers(scan):
        is_sum = number.value >= (
            _SMALLEST_COMMITMENT if number.currency or number.scale else _SMALLEST_BARE_SUM
        )
        is_near = _ON_COMMITMENT.search(scan.folded, max(number.start - _REACH, 0), number.end + _REACH)
        if not figures.isdisjoint(_possible_values(number)) or (is_personal and is_sum and is_near):
            name = scan.search(_FINAL_CURRENCY, *number.place)  # The currency is not redacted.
            yield number.start, name.start() if name else number.end


def _possible_values(number: Amount) -> set[Decimal]:
    """Every value that a figure can mean: "1,250 million" is either 1.25 or 1250 million."""
    values = readings(number.figure).values()
    return {number.value, *(value * scale_of(number.scale) for value in values)}
