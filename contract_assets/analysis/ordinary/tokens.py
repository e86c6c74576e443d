"""Turns a sentence into tokens: its words, with marks such as `_total` for the things that were read."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.reading.deeds import is_agent
from contract_assets.analysis.reading.document import Reading
from contract_assets.analysis.reading.figures import find_lengths, find_percents
from contract_assets.language.dates import find_dates
from contract_assets.language.money import Amount
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place
from contract_assets.prescreen.models import Terms

LONGEST_PERIOD = timedelta(days=90)  # For paying, performing or giving notice.
LONGEST_TERM = timedelta(days=3 * 366)
_EARLIEST_START = timedelta(days=31)  # Before the contract's date.
_HIGHEST_VAT = Decimal("0.21")  # As a share of a price that includes it.
_VAT_REACH = 45
_TOKEN = lazy(r"[^\W_]+|(?!\+\d{1,3} ?\(?\d{2})[^\w\s.,:;()\"'/|№#•·-]")  # × or * is a word too.
_PIECES = {
    "_line": lazy(r"_{2,}"),
    "_address": lazy(r"(?<![\w.-])[\w.-]{1,40}@[\w.-]{1,60}"),
    "_clause": lazy(r"\b(?:пп?\.|пункт\w{0,3}|раздел\w{0,2}|clause|section) ?\d{1,2}(?:\.\d{1,2}){0,2}\b"),
}
_VAT = lazy(r"\b(?:ндс|vat)\b")
_QUOTED = lazy(r'"[^"]{1,50}"')


class Token(NamedTuple):
    word: str  # Folded, or a mark.
    is_name: bool = False  # Written with a capital, in quotes or with digits.
    may_open_part: bool = False  # A comma or a semicolon stands before it.
    share: Decimal = Decimal(0)  # The part of the total that a sum or a percentage stands for.


class Tokeniser:
    def __init__(self, reading: Reading, terms: Terms) -> None:
        self._reading, self._scan, self._terms = reading, reading.scan, terms
        self._dates = find_dates(reading.scan)

    def tokens(self, place: Place) -> list[Token]:
        found: dict[Place, Token] = {}
        for at, token in (*self._marks(place), *self._words(place)):
            if not any(at.start < other.end and other.start < at.end for other in found):
                before = self._scan.folded[max(at.start - 2, 0) : at.start]
                found[at] = token._replace(may_open_part=before in (", ", "; "))
        return [found[at] for at in sorted(found)]

    def _words(self, place: Place) -> Iterator[tuple[Place, Token]]:
        quoted = [range(*name.span()) for name in _QUOTED.finditer(self._scan.folded, *place)]
        for word in _TOKEN.finditer(self._scan.folded, *place):
            written = self._scan.text[word.start() : word.end()]
            is_shouted = written.isupper() and len(written) > 5 and written.isalpha()
            is_name = written[0].isupper() and not is_shouted
            is_name = is_name or any(map(str.isdigit, written)) or any(word.start() in q for q in quoted)
            yield Place(*word.span()), Token(word[0], is_name)

    def _marks(self, place: Place) -> Iterator[tuple[Place, Token]]:
        for amount in self._reading.amounts:
            if place.start <= amount.start < place.end:
                yield amount.place, self._of_sum(amount, place)
        for percent in find_percents(self._scan, *place):
            yield percent.place, Token("_share", share=percent.value / 100)
        signed = self._terms.contract_date or self._terms.start_date
        for day in self._dates:
            if place.start <= day.start < place.end:
                is_near = signed and -_EARLIEST_START <= day.value - signed <= LONGEST_TERM
                yield Place(day.start, day.end), Token("_date" if is_near else "_far_date")
        for length in find_lengths(self._scan, *place):
            is_short = 0 < length.days <= LONGEST_PERIOD.days
            is_long = LONGEST_PERIOD.days < length.days <= LONGEST_TERM.days
            yield length.place, Token("_days" if is_short else "_months" if is_long else "_odd_period")
        for mark, pattern in _PIECES.items():
            for piece in pattern.finditer(self._scan.folded, *place):
                yield Place(*piece.span()), Token(mark)
        yield from self._parties(place)

    def _of_sum(self, amount: Amount, sentence: Place) -> Token:
        total = self._terms.total_amount
        if not total or amount.value > total or amount.currency not in (None, self._terms.currency):
            return Token("_other_sum")
        share, lead = amount.value / total, max(amount.start - _VAT_REACH, sentence.start)
        if share <= _HIGHEST_VAT and _VAT.search(self._scan.folded, lead, amount.start):
            return Token("_vat")
        return Token("_total" if share == 1 else "_part", share=share)

    def _parties(self, place: Place) -> Iterator[tuple[Place, Token]]:
        statement = self._reading.at(place.start)
        for naming in self._reading.namings(*place):
            if capacity := naming.side.capacity:
                acts = naming.is_subject or (statement is not None and is_agent(statement, naming))
                yield Place(naming.start, naming.end), Token(f"_{capacity}{'_acts' * acts}")
