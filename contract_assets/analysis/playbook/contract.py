"""What a playbook check can ask about a contract: its sentences, parties, sums and governing law."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from contract_assets.analysis.models import OurSide, ProposedClause
from contract_assets.analysis.playbook.models import VatRates
from contract_assets.analysis.reading.document import read
from contract_assets.analysis.reading.lexicon import OwnConcepts, Words
from contract_assets.analysis.reading.sides import EACH, Side, our_sides
from contract_assets.analysis.structure import clause_at
from contract_assets.language.durations import Duration, find_durations
from contract_assets.language.folding import fold_case
from contract_assets.language.money import Amount
from contract_assets.language.own_name import own_name
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PERSON
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.tax_ids import TaxId, find_tax_ids
from contract_assets.prescreen.values import Party

T = TypeVar("T")
Value = str | int | Decimal | date

_PERSON = lazy(PERSON)
_TRADER_STEMS = Stems(ru="предпринимател,огрнип,ип ", be="прадпрымальн")
_A_TRADER = Wording(r"предпринимател|прадпрымальн|\b(?:огрн)?ип\b")

RUSSIA, BELARUS = "Russian Federation", "Republic of Belarus"


@dataclass(frozen=True, slots=True)
class Hit:
    """One result of a check: the words to quote, whom they harm, and values for the rule's texts.

    A hit with no places reports that something is missing.
    """

    places: tuple[Place, ...] = ()
    against: Side | None = None
    values: Mapping[str, Value] = field(default_factory=dict)
    figure: Place | None = None  # What was measured, for a repair to replace.
    focus: int = 0  # Where the words that matter start, for a checklist to quote from a long sentence.
    focus_end: int = 0
    size: Decimal | None = None  # Chooses among the rule's `sizes`.
    ten_days_cost: Decimal | None = None
    is_omission: bool = False  # The words only show where something is missing, so our wording follows them.
    is_fine: bool = False  # The words show that there is no risk. They go to the checklist.


class Contract:
    def __init__(
        self,
        text: DocumentText,
        terms: Terms,
        we: OurSide,
        vat_rates: Mapping[str, tuple[VatRates, ...]],
        proposed: tuple[ProposedClause, ...] = (),
        concepts: OwnConcepts = (),
    ) -> None:
        self.proposed = proposed  # The clauses that the engine found, with their categories.
        self.text, self.terms, self.vat_rates = text, terms, vat_rates
        self.reading = reading = read(text, terms.parties, concepts)
        self.scan, self.clauses, self.sides = reading.scan, reading.clauses, reading.sides
        self.namings = reading.namings
        self.language = terms.language or self.scan.language or "en"
        self.ours = our_sides(self.sides, we)
        self._read: dict[object, Any] = {}
        self._offsets = cache(self.scan.offsets)

    @property
    def amounts(self) -> list[Amount]:
        return self.reading.amounts

    @cached_property
    def own_name(self) -> str:
        return own_name(self.scan.text)

    @cached_property
    def tax_ids(self) -> list[TaxId]:
        return find_tax_ids(self.scan)

    @cached_property
    def law(self) -> str | None:
        """The governing law, chosen or inferred, or else that of the one country of all parties."""
        countries = {country_of(party) for party in self.terms.parties}
        is_domestic = len(self.terms.parties) > 1 and len(countries) == 1
        return self.terms.governing_law or (countries.pop() if is_domestic else None)

    @property
    def chosen_law(self) -> str | None:
        return None if "governing_law" in self.terms.derived else self.terms.governing_law

    @cached_property
    def is_gratuitous(self) -> bool:
        """Whether it says that it is free, or else has neither a paying role nor a word on money."""
        has_payer = any(side.capacity for side in self.sides)
        is_paid = has_payer or any(self.reading.saying("payment", "price"))
        return not is_paid or (any(self.reading.saying("free_of_charge")) and not self.terms.total_amount)

    @cached_property
    def is_private(self) -> bool:
        """Whether every party is named, and is a person who is no sole trader."""
        names = [fold_case(party.name) for party in self.terms.parties]
        is_trade = self.says_anywhere(_TRADER_STEMS, _A_TRADER)
        return len(names) > 1 and all(map(_PERSON.fullmatch, names)) and not is_trade

    def once(self, work: Callable[["Contract"], T]) -> T:
        """The result of `work`, computed once for this contract and shared by the checks."""
        if work not in self._read:
            self._read[work] = work(self)
        return cast(T, self._read[work])

    def sentences(self, stems: Stems) -> Iterator[Place]:
        """Yields the sentences with a word that starts with one of the stems. Skips headings and notes."""
        reached = 0
        for offset in self._offsets(stems):
            if offset >= reached and (sentence := self.sentence_at(offset)):
                reached = sentence.end
                yield sentence

    def saying(self, stems: Stems, wording: Wording) -> Iterator[tuple[Place, re.Match[str]]]:
        """Yields each sentence that has one of the stems and matches the wording, with the match."""
        for sentence in self.sentences(stems):
            if said := self.scan.search(wording, *sentence):
                yield sentence, said

    def says(self, wording: Wording, place: Place) -> bool:
        return self.scan.search(wording, *place) is not None

    def says_with_opener(self, wording: Wording, sentence: Place) -> bool:
        """Whether a sentence, or the words that introduce its list, match the wording."""
        return any(self.says(wording, place) for place in (sentence, self.lead_in(sentence)) if place)

    def says_anywhere(self, stems: Stems, wording: Wording) -> bool:
        return next(self.saying(stems, wording), None) is not None

    def sentence_at(self, offset: int) -> Place | None:
        """The sentence at an offset, within its clause and without the number. None in a heading or note."""
        statement = self.reading.at(offset)
        return statement.place if statement and not statement.is_heading else None

    def quote_at(self, place: Place) -> Place:
        """Widens a place to its whole sentence, for quoting. In a heading or a note, to its line."""
        start, end = self.sentence_at(place.start) or self.scan.line(place.start)
        return Place(min(start, place.start), max(end, place.end))

    def with_next(self, sentence: Place, reach: int = 300) -> Place:
        """Extends a sentence by up to `reach` characters, without leaving its clause."""
        clause = clause_at(self.clauses, sentence.start)
        return Place(sentence.start, min(clause.end if clause else sentence.end, sentence.end + reach))

    def durations(self, place: Place) -> list[Duration]:
        return find_durations(self.scan, *place)

    def subject(self, sentence: Place, offset: int) -> Side | None:
        """The party that acts in the words at `offset`, named in the sentence or in its list's opener."""
        if not (statement := self.reading.at(sentence.start)):
            return None
        word = bisect_left(statement.starts, offset)
        return statement.deed(Words(word, min(word + 1, len(statement.words)))).who

    def lead_in(self, sentence: Place) -> Place | None:
        """The words that introduce a list item, such as «Покупатель вправе:». None outside a list."""
        statement = self.reading.at(sentence.start)
        return statement.opener.place if statement and statement.opener else None

    def other(self, side: Side | None) -> Side | None:
        """A side's counterparty, or None if unclear. Among several, the user's side is chosen."""
        if side is None or side is EACH:
            return side
        others = [other for other in self.sides if other is not side]
        if len(others) > 1 and self.ours and side not in self.ours:
            others = list(self.ours)
        elif len(others) > 1 and side.has_role:
            others = [other for other in others if other.has_role]
        return others[0] if len(others) == 1 else None

    def side_in(self, capacity: Capacity | None) -> Side | None:
        sides = [side for side in self.sides if capacity and side.capacity is capacity]
        return sides[0] if len(sides) == 1 else None


def sole_party(sides: Iterable[Side | None]) -> Side | None:
    """Returns the party if all these sides are the same known party. Otherwise, or for "each party", None."""
    distinct = set(sides)
    return distinct.pop() if len(distinct) == 1 and EACH not in distinct else None


def country_of(party: Party | None) -> str | None:
    if party is None:
        return None
    return BELARUS if party.unp else RUSSIA if party.inn or party.ogrn else None
