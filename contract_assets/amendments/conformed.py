"""A contract as amended: its paragraphs with the source of every word, and the terms that changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from contract_assets.amendments.models import Change
from contract_assets.language.text import DocumentText, Span
from contract_assets.messages import Message

PARTIES = "parties"  # Among the changed terms: all the parties, with their roles and tax ids.


class Sourced(NamedTuple):
    """A change, and the id of the document that makes it."""

    document: str
    change: Change


class Piece(NamedTuple):
    """A stretch of the conformed text, copied from the text of `document` at offset `source`."""

    text: str
    document: str | None = None  # None for a space or a line break that joins two pieces.
    source: int = 0
    change: int | None = None  # The index of the change that put it here. An empty piece only marks a place.


class Outcome(NamedTuple):
    """What became of one change."""

    document: str
    change: Change
    problem: Message | None = None  # Why it was not applied.
    was: str = ""  # The words that it removed.


class ConformedParagraph(NamedTuple):
    text: str
    pieces: tuple[Piece, ...]
    changes: tuple[int, ...]  # Indexes of the outcomes that changed it, or that name it but were not applied.


class ChangedTerm(NamedTuple):
    """A term's value after the changes, with the words of `document` that give it."""

    value: Any  # Of the field's own type. None if its clause is gone.
    document: str
    spans: tuple[Span, ...]
    change: int


@dataclass(frozen=True)
class Conformed:
    text: DocumentText
    paragraphs: tuple[ConformedParagraph, ...]  # One for each of the text's.
    outcomes: tuple[Outcome, ...]  # One for each change, in the order given.
    terms: dict[str, ChangedTerm]

    @property
    def unplaced(self) -> tuple[Outcome, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.problem)

    @property
    def new_words(self) -> str:
        """The changed paragraphs, and the sentences that set a term without giving a wording."""
        setting = (each.change for each in self.outcomes if not (each.problem or each.change.new))
        return "\n".join(
            [each.text for each in self.paragraphs if each.changes]
            + [span.quote for change in setting if change.value or change.step for span in change.spans[:1]]
        )

    def sources(self, span: Span) -> Iterator[tuple[Piece, Span]]:
        """The stretches of the documents that a span of the conformed text is made of."""
        first = self.text.paragraph_at(span.start).position
        for line, paragraph in zip(self.text.paragraphs[first:], self.paragraphs[first:], strict=True):
            if (at := line.start) >= span.end:
                return
            for piece in paragraph.pieces:
                skipped = max(span.start - at, 0)
                quote = piece.text[skipped : max(span.end - at, 0)]
                if piece.document is not None and quote.strip():
                    start = piece.source + skipped
                    yield piece, Span(start=start, end=start + len(quote), quote=quote)
                at += len(piece.text)
