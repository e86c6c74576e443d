"""Gives each clause of a letter its traits, from its own words and from what other clauses say of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from contract_assets.analysis.builtin.side_letters import burdens
from contract_assets.analysis.builtin.side_letters.labelling import BOILERPLATE, MFN, OTHER
from contract_assets.analysis.builtin.side_letters.outline import is_sentence
from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.analysis.builtin.side_letters.rates import find_rates
from contract_assets.analysis.builtin.side_letters.references import THIS_CLAUSE, Reference, reference_of
from contract_assets.analysis.builtin.side_letters.riders import riders_in
from contract_assets.analysis.letter_terms import Traits
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.patterns import lazy

LONGEST_SENTENCE = 1500
# An MFN clause describes other investors' rights, so only these sentences speak of its own.
_OF_ITSELF = lazy(rf"{THIS_CLAUSE} (?:is|are|shall (?:lapse|cease|terminate))|(?i:^(?:for )?so long as)")
MERE_RIDERS = (OTHER, "confidentiality")
_RATES = {"fee_reduction", "fee_rate", "carry_rate"}


@dataclass
class Clause:
    """A clause while its traits are gathered."""

    category: str
    number: str | None
    ranges: list[Range]
    values: dict[str, Any] = field(default_factory=dict)
    evidence: set[Range] = field(default_factory=set)

    def mark(self, place: Range, **values: Any) -> None:
        if values.get("transfer_allowed", 0) > self.values.get("transfer_allowed", 1):
            return  # The stricter rule holds.
        for name in {"goes_with", "for_types"} & values.keys():
            values[name] = tuple(dict.fromkeys((*self.values.get(name, ()), *values[name])))
        self.values |= values
        self.evidence.add(place)

    def holds(self, place: Range) -> bool:
        return any(part.start < place.end and place.start < part.end for part in self.ranges)

    def traits(self, prose: Prose) -> Traits | None:
        return Traits(**self.values, spans=prose.spans(self.evidence)) if self.values else None


def mark_traits(prose: Prose, clauses: Sequence[Clause], sentences: Iterable[Range]) -> None:
    """Marks the clauses. `sentences` are the whole letter's, since a rider may stand outside every clause."""
    rights = [clause for clause in clauses if clause.category != BOILERPLATE]
    for sentence in sentences:
        words = prose.words(sentence)[:LONGEST_SENTENCE]
        for values in riders_in(words):
            mark_rider(rights, sentence, words, values)
    for index, clause in enumerate(rights):
        _mark_rates(prose, clause)
        if clause.category != MFN:
            _mark_bargain(prose, clause, rights, rights[index - 1].number if index else None)


def mark_rider(rights: Sequence[Clause], sentence: Range, words: str, values: dict[str, Any]) -> None:
    """Marks the clauses that a sentence speaks of."""
    reference = reference_of(words)
    own = [clause for clause in rights if clause.holds(sentence)]
    others = [clause for clause in rights if reference.takes_in(clause.number)]
    if any(clause.category == MFN for clause in own) and not _OF_ITSELF.search(words):
        others, own = others if "not_electable" in values and reference.numbers else [], []
    for clause in others or own:
        clause.mark(sentence, **values)
    for clause in own:
        # A paragraph that only limits other paragraphs gives nothing to elect.
        if others and others != own and clause.category in MERE_RIDERS:
            clause.mark(sentence, not_electable=True)


def _mark_rates(prose: Prose, clause: Clause) -> None:
    for rate in find_rates(prose.words(*clause.ranges), clause.category):
        offset = 0
        for part in clause.ranges:
            if 0 <= (start := rate.start - offset) < part.end - part.start:
                place = Range(part.start + start, min(part.start + rate.end - offset, part.end))
                clause.mark(place, **{rate.name: rate.value})
            offset += part.end - part.start + 1


def _mark_bargain(prose: Prose, clause: Clause, rights: Sequence[Clause], previous: str | None) -> None:
    """Marks a burden, ties a benefit to its price, and notes the status for which a right was given."""
    sentences = {
        place: without_number(words[:LONGEST_SENTENCE])
        for part in clause.ranges
        for place in prose.sentences(part)
        if is_sentence(words := prose.words(place))
    }
    is_burden = burdens.is_burden(list(sentences.values())) and not clause.values.keys() & _RATES
    if is_burden:
        clause.mark(next(iter(sentences)), is_burden=True)
    for place, words in sentences.items():
        benefits = _cited(rights, burdens.pays_for(words, previous), clause)
        for benefit in benefits if clause.number else ():
            benefit.mark(place, goes_with=(clause.number,))
        for price in _cited(rights, burdens.depends_on(words), clause):
            clause.mark(place, goes_with=(price.number,))
        if clause.number and not is_burden and burdens.has_a_price(words):
            clause.mark(place, goes_with=(clause.number,))
        if statuses := burdens.statuses_in(words):
            clause.mark(place, for_types=(statuses[0].lastgroup,))
    if clause.category == "sovereign_immunity" and sentences and "for_types" not in clause.values:
        clause.mark(next(iter(sentences)), for_types=("governmental",))


def _cited(rights: Sequence[Clause], numbers: frozenset[str], citing: Clause) -> list[Clause]:
    reference = Reference(numbers=numbers)
    return [clause for clause in rights if clause is not citing and reference.takes_in(clause.number)]
