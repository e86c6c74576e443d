"""Turns the clauses that were found in a contract and its addenda into those that stand on a day."""

from collections.abc import Sequence
from typing import NamedTuple

from contract_assets.amendments.conformed import Conformed, ConformedParagraph, Outcome
from contract_assets.amendments.models import Action
from contract_assets.features.grid.rules.models import Quote
from contract_assets.in_force.overtaken import last_change, overtaken
from contract_assets.language.text import Span

WORDINGS = (Action.ADD, Action.REPLACE, Action.RESTATE)  # The changes that can bring a clause of their own.


class Found(NamedTuple):
    """A clause of a category or a topic."""

    quote: Quote
    confidence: float | None  # None if a person vouches for it.
    words: str  # How it reads on the day.
    changes: tuple[int, ...] = ()  # The indexes of the changes that made it so.

    @classmethod
    def of(cls, quote: Quote, confidence: float | None) -> "Found":
        return cls(quote, confidence, quote.span.quote)


class Amended:
    def __init__(self, contract: str, conformed: Conformed) -> None:
        self._contract, self._conformed, self._places = contract, conformed, overtaken(conformed)
        self.outcomes = conformed.outcomes

    def standing(self, found: Sequence[Found]) -> tuple[list[Found], list[int]]:
        """The clauses that stand, each once and in the given order, and the changes that removed others."""
        kept: list[Found] = []
        removing = []
        for each in found:
            now = self._brought(each) or (self._own(each) if each.quote.document == self._contract else None)
            if isinstance(now, int):
                removing.append(now)
            elif now and not any(_is_same(now.quote, other.quote) for other in kept):
                kept.append(now)
        return kept, sorted(set(removing))

    def _own(self, found: Found) -> Found | int:
        """A clause of the contract as signed, or the change that removed it."""
        number = found.quote.clause_number
        if not (last := last_change(self._places, number, [found.quote.span])):
            return found
        index = max(
            at
            for at, (document, change, problem, _) in enumerate(self.outcomes)
            if (document, change.clause) == (last.document, last.clause) and not problem
        )
        change, lines = self.outcomes[index].change, self._lines_with(found.quote)
        if last.is_deleted or change.action is Action.RESTATE:
            return index
        if change.action is Action.REPLACE and not change.portion and change.new:
            if change.clause != number and "\n" in change.new.quote:  # A section has its own new clauses.
                return index
            lines = self._lines_with(Quote(document=last.document, span=change.new))
        return self._changed(found, index, lines) if lines else index

    def _brought(self, found: Found) -> Found | None:
        """Words of an amendment, as far as they are a wording that still stands in the contract."""
        quote = found.quote
        for index, (document, change, problem, _) in enumerate(self.outcomes):
            if document != quote.document or problem or change.action not in WORDINGS or not change.new:
                continue
            if not (span := _shared(quote.span, change.new)):
                continue
            is_whole = "\n" not in change.new.quote and change.action is not Action.RESTATE
            number = change.clause if is_whole else quote.clause_number
            new = Quote(document=document, span=span, clause_number=number)
            if not (lines := self._lines_with(new)):
                continue
            if (last := max(self._changes_in(lines))) > index and self.outcomes[last].document != document:
                return self._changed(found, last, lines)
            return Found(new, found.confidence, span.quote, (index,))
        return None

    def _changed(self, found: Found, index: int, lines: Sequence[ConformedParagraph]) -> Found:
        """A whole new wording is quoted alone, and a smaller change with the sentence that makes it."""
        document, change, _, _ = self.outcomes[index]
        if change.action is Action.REPLACE and change.new and not change.portion:
            quote = Quote(document=document, span=change.new, clause_number=change.clause)
        else:
            quote = Quote(document=document, span=change.spans[0])
        # A new price or end leaves the old figure in the clause's text.
        words = (
            quote.span.quote
            if _only_sets_a_term(self.outcomes[index])
            else "\n".join(it.text for it in lines)
        )
        return Found(quote, found.confidence, words, tuple(sorted({index, *self._changes_in(lines)})))

    def _lines_with(self, quote: Quote) -> list[ConformedParagraph]:
        start, end = quote.span.start, quote.span.end
        return [
            line
            for line in self._conformed.paragraphs
            if any(
                it.document == quote.document and it.source < end and start < it.source + len(it.text)
                for it in line.pieces
            )
        ]

    def _changes_in(self, lines: Sequence[ConformedParagraph]) -> set[int]:
        """But for a deleted clause, whose mark stands on its neighbour."""
        return {
            index
            for line in lines
            for index in line.changes
            if not self.outcomes[index].problem and not _deletes_a_clause(self.outcomes[index])
        }


def _deletes_a_clause(outcome: Outcome) -> bool:
    return outcome.change.action is Action.DELETE and not (outcome.change.old or outcome.change.portion)


def _only_sets_a_term(outcome: Outcome) -> bool:
    return outcome.change.action not in (*WORDINGS, Action.REPLACE_WORDS, Action.DELETE)


def _shared(one: Span, other: Span) -> Span | None:
    start, end = max(one.start, other.start), min(one.end, other.end)
    return (
        Span(start=start, end=end, quote=one.quote[start - one.start : end - one.start])
        if start < end
        else None
    )


def _is_same(one: Quote, other: Quote) -> bool:
    return one.document == other.document and _shared(one.span, other.span) is not None
