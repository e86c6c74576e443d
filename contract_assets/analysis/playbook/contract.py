"""What a playbook check can ask about a contract: its sentences, parties, sums and governing law."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from contract_assets.analysis.models import OurSide, ProposedClause
from contract_assets.analysis.playbook.models import VatRates
from contract_assets.analysis.reading.document import read
from contract_assets.analysis.reading.lexicon import OwnConcepts
from contract_assets.analysis.reading.sides import EACH, Side, our_sides
from contract_assets.analysis.reading.subjects import Naming
from contract_assets.analysis.structure import clause_at
from contract_assets.language.durations import Duration, find_durations
from contract_assets.language.money import Amount
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.tax_ids import TaxId, find_tax_ids
from contract_assets.prescreen.values import Party

T = TypeVar("T")
Value = str | int | Decimal | date

RUSSIA, BELARUS = "Russian Federation", "Republic of Belarus"
_BY = Wording(r"(?:\bby|инициативе|требованию|ініцыятыве|option of) (?:the )?$")
_JOINERS = (" и ", " или ", " либо ", " and ", " or ", " nor ", " and the ", " or the ", " nor the ")
_ONE_OF_TWO = Wording(en=r"\b(?:either|neither|both|each of) (?:the )?$")
_LISTS_RIGHTS = Wording(r"(?<!не )(?:вправе|имеет право|мае права|\bmay|right to) ?:$")
_OR_ANOTHER = Wording(r" n?or (?!its |any of its )")
_PERCENT = Wording(
    r"(?<![\d.,/])(\d{1,3}(?:[.,]\d{1,3})?) ?(?:\([^()]{2,60}\) ?)?(?:%|процент|працэнт|per ?cent)"
)


@dataclass(frozen=True, slots=True)
class Hit:
    """One result of a check: the words to quote, whom they harm, and values for the rule's texts.

    A hit with no places reports that something is missing.
    """

    places: tuple[Place, ...] = ()
    against: Side | None = None
    values: Mapping[str, Value] = field(default_factory=dict)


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
    def tax_ids(self) -> list[TaxId]:
        return find_tax_ids(self.scan)

    @cached_property
    def law(self) -> str | None:
        """The chosen governing law, or else that of the country where all parties are registered."""
        countries = {country_of(party) for party in self.terms.parties}
        is_domestic = len(self.terms.parties) > 1 and len(countries) == 1
        return self.terms.governing_law or (countries.pop() if is_domestic else None)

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

    def granting(self, stems: Stems, right: Wording, act: Wording) -> Iterator[tuple[Place, re.Match[str]]]:
        """Yields each sentence that grants a party a right, with the match.

        It matches `right` ("may terminate"), or it matches `act` ("terminate") as an item in a list of
        rights, such as one under «Поставщик вправе:».
        """
        for sentence in self.sentences(stems):
            said = self.scan.search(right, *sentence)
            if not said and (lead_in := self.lead_in(sentence)) and self.says(_LISTS_RIGHTS, lead_in):
                said = self.scan.search(act, *sentence)
            if said:
                yield sentence, said

    def says(self, wording: Wording, place: Place) -> bool:
        return self.scan.search(wording, *place) is not None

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

    def percent(self, start: int, end: int) -> Decimal | None:
        found = self.scan.search(_PERCENT, start, end)
        return Decimal(found[1].replace(",", ".")) if found else None

    def subject(self, sentence: Place, offset: int) -> Side | None:
        """The party that acts in the words at `offset`, named in the sentence or in its list's lead-in."""
        subjects = [naming for naming in self.namings(*sentence) if naming.is_subject]
        if before := [naming for naming in subjects if naming.start <= offset]:
            joined = len(before) > 1 and self.scan.folded[before[-2].end : before[-1].start] in _JOINERS
            last = before[-1]
            is_one_of_two = self.says(_ONE_OF_TWO, Place(last.start - 12, last.start)) or (
                self.scan.match(_OR_ANOTHER, last.end)
            )
            return EACH if joined or is_one_of_two else last.side
        lead_in = self.lead_in(sentence)
        if subjects and self.language != "en" and not (lead_in and self.says(_LISTS_RIGHTS, lead_in)):
            return subjects[0].side
        above = [naming for naming in self.namings(*lead_in) if naming.is_subject] if lead_in else []
        return above[-1].side if above else None

    def is_agent(self, naming: Naming) -> bool:
        """Whether a party is named as the doer of a passive: «расторгнут Поставщиком», "by Supplier"."""
        is_instrumental = self.scan.folded[naming.end - 2 : naming.end] in ("ом", "ем", "ам", "ой")
        return is_instrumental or self.says(_BY, Place(naming.start - 15, naming.start))

    def lead_in(self, sentence: Place) -> Place | None:
        """The words that introduce a list item, such as «Покупатель вправе:». None outside a list."""
        clause = clause_at(self.clauses, sentence.start)
        if clause is None:
            return None
        before = self.scan.folded[max(sentence.start - 2, 0) : sentence.start]
        if sentence.start > clause.body_start and before in ("; ", ": "):
            return Place(max(clause.start, sentence.start - 600), sentence.start)
        parent = self.clauses[clause.parent] if clause.parent is not None else None
        if parent and self.scan.folded[parent.end - 1] == ":":
            return Place(max(parent.start, parent.end - 300), parent.end)
        return None

    def other(self, side: Side | None) -> Side | None:
        """A side's counterparty, or None if unclear. Among several, the user's side is chosen."""
        if side is None or side is EACH:
            return side
        others = [other for other in self.sides if other is not side]
        if len(others) > 1 and side not in self.ours:
            others = list(self.ours)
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
