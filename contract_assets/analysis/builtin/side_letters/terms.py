"""Adds conditions, tiers and traits to the clauses that an engine found or a person selected."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from contract_assets.analysis.builtin.side_letters import logic
from contract_assets.analysis.builtin.side_letters.conditions import ConditionReader
from contract_assets.analysis.builtin.side_letters.labelling import BOILERPLATE, MFN
from contract_assets.analysis.builtin.side_letters.limits import Limits, holding_needed
from contract_assets.analysis.builtin.side_letters.outline import Node, number_at, outline_of
from contract_assets.analysis.builtin.side_letters.parties import find_parties
from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.analysis.builtin.side_letters.references import THIS_CLAUSE, reference_of
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS
from contract_assets.analysis.builtin.side_letters.tiers import Tier, tiers_of
from contract_assets.analysis.builtin.side_letters.traits import Clause, mark_rider, mark_traits
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.analysis.models import Mention, ProposedClause
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Span

_LIMITS_THE_REST = lazy(rf"(?i){PATTERNS['ending']}|{THIS_CLAUSE}|\bonly\b")
_SHORT_NAME = lazy(r" \((?:the )?[\"“«]([^\"”»,]{2,40}),?[\"”»][ ,)]")
_ALL_OF_THEM = lazy(
    r"(?i)\b(?:investors|your?|(?:each|either|any|neither|an) investor|инвестор(?:ы|ам|ов))\b"
)


class Rider(NamedTuple):
    """Words in which a model found a trait, with the fields of `Traits` that they set."""

    span: Span
    values: dict[str, Any]


class TermReader:
    def __init__(
        self, prose: Prose, nodes: list[Node], kind: Kind, investors: Sequence[Mention] = ()
    ) -> None:
        self._prose, self._nodes, self._investors = prose, nodes, investors
        self._conditions = ConditionReader(prose, nodes) if kind is Kind.MSL else None
        self._sentences = [s for node in nodes for part in node.paragraphs for s in prose.sentences(part)]
        self._holdings = {s: limits for s in self._sentences if (limits := holding_needed(prose, s))}

    def read(
        self, clauses: Sequence[ProposedClause], riders: Sequence[Rider] = (), *, split: bool = True
    ) -> tuple[ProposedClause, ...]:
        """The clauses with their conditions and traits. With `split`, each tier becomes a clause."""
        prose = self._prose
        # A model may list each tier of a paragraph, and each of those then splits into the same tiers.
        tiers = (tier for clause in clauses for tier in self._tiers(clause, split))
        found = list({(tier.category, tier.spans): tier for tier in tiers}.values())
        marked = [Clause(one.category, one.clause_number, prose.ranges(one.spans)) for one in found]
        mark_traits(prose, marked, self._sentences)
        rights = [clause for clause in marked if clause.category != BOILERPLATE]
        for span, values in riders:
            for place in prose.ranges([span]):
                sentence = next((s for s in self._sentences if s.start <= place.start < s.end), place)
                mark_rider(rights, place, prose.words(sentence), values)
        return tuple(
            one.model_copy(update={"traits": clause.traits(prose)})
            for one, clause in zip(found, marked, strict=True)
        )

    def _tiers(self, clause: ProposedClause, split: bool) -> Iterator[ProposedClause]:
        ranges, reader = self._prose.ranges(clause.spans), self._conditions
        if clause.category == BOILERPLATE:
            yield clause
        elif not reader:
            yield self._limited(clause, ranges, self._addressed(ranges))
        # The groups in an MFN clause's list are those whose terms may not be elected.
        elif clause.category == MFN or not (tiers := tiers_of(self._prose, reader, ranges)):
            yield self._limited(clause, ranges, reader.at(ranges))
        elif split:
            yield from (self._tier(clause, tier, reader) for tier in tiers)
        else:
            evidence = tuple(part for tier in tiers for part in tier.limits.evidence)
            any_tier = Limits(logic.either(tier.limits.test for tier in tiers), evidence)
            yield self._limited(clause, [], reader.at(ranges, any_tier))

    def _tier(self, clause: ProposedClause, tier: Tier, reader: ConditionReader) -> ProposedClause:
        shared = [part for part in tier.ranges if part != tier.own]
        number = number_at(self._nodes, tier.own.end - 1) or clause.clause_number
        own = clause.model_copy(update={"spans": self._prose.spans(tier.ranges), "clause_number": number})
        return self._limited(own, shared, reader.at([*shared, tier.own], tier.limits))

    def _limited(self, clause: ProposedClause, ranges: Sequence[Range], own: Limits | None) -> ProposedClause:
        """The clause with its limits, and any size that the investor must keep for it or for the letter."""
        found = [own] if own else []
        for sentence, limits in self._holdings.items():
            reference = reference_of(self._prose.words(sentence))
            is_inside = any(part.start <= sentence.start < part.end for part in ranges)
            is_own = is_inside and not reference.numbers and self._governs(sentence, ranges)
            is_read = own is not None and not set(own.evidence).isdisjoint(limits.evidence)
            if (is_own or reference.takes_in(clause.clause_number)) and not is_read:
                found.append(limits)
        if not found:
            return clause
        test = logic.every(limits.test for limits in found)
        spans = self._prose.spans({part for limits in found for part in limits.evidence})
        return clause.model_copy(update={"condition": test.model_copy(update={"spans": spans})})

    def _governs(self, sentence: Range, ranges: Sequence[Range]) -> bool:
        """Whether a sentence limits its whole clause. "If it commits more, it also gets ..." does not."""
        is_first = not any(part.start <= s.start < sentence.start for s in self._sentences for part in ranges)
        return is_first or bool(_LIMITS_THE_REST.search(self._prose.words(sentence)))

    def _addressed(self, ranges: Sequence[Range]) -> Limits | None:
        """In a letter to several investors, those that a clause names, if it names only some."""
        if len(self._investors) < 2:
            return None
        named = {
            investor.name: Range(*found.span())
            for investor in self._investors
            for part in ranges
            if (found := self._names_of(investor).search(self._prose.text, *part))
        }
        if not 0 < len(named) < len(self._investors):
            return None
        test = Condition(
            investors=tuple(named), not_understood=bool(_ALL_OF_THEM.search(self._prose.words(*ranges)))
        )
        return Limits(test, tuple(named.values()))

    def _names_of(self, investor: Mention) -> re.Pattern[str]:
        """Matches an investor's name, and the short name that the letter gives it."""
        name = re.escape(investor.name)
        short = re.search(f"(?i:{name}){_SHORT_NAME.pattern}", self._prose.text)
        is_own = short and not _ALL_OF_THEM.search(f"each {short[1]}")
        return re.compile(f"(?i:{name})" + (rf"|\b{re.escape(short[1])}\b" if short and is_own else ""))


def read_clause(
    text: DocumentText, kind: Kind | None, spans: Sequence[Span], category: str
) -> tuple[Condition | None, Traits | None]:
    """The condition and the traits of words that a person selected. A contract's clause has neither."""
    if kind is None or kind is Kind.CONTRACT:
        return None, None
    prose = Prose(text)
    nodes = outline_of(prose)
    number = next((number_at(nodes, place.start) for place in prose.ranges(spans)), None)
    clause = ProposedClause(category=category, confidence=1, spans=tuple(spans), clause_number=number)
    investors, _ = find_parties(prose, is_master=kind is Kind.MSL)
    [read] = TermReader(prose, nodes, kind, investors).read([clause], split=False)
    return read.condition, read.traits
