"""A text that is being edited, and remembers where each of its words came from."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from contract_assets.amendments.conformed import ConformedParagraph, Piece
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place
from contract_assets.language.text import DocumentText, ParagraphKind, Span

_EMPTY_LINE = lazy(r"\A\n|\n(?=\n|\Z)")


class Patchwork:
    """The pieces of a text. No line is left empty."""

    def __init__(self, document: str, base: DocumentText, within: Place) -> None:
        self._document, self._base = document, base
        self._pieces = [Piece(base.text[slice(*within)], document, within.start)]

    def put(self, place: Place, new: Sequence[Piece]) -> str:
        """Put pieces in the place of some words, and return those words. Marks among them stay."""
        before, within, after = list[Piece](), list[Piece](), list[Piece]()
        for at, piece in self._placed():
            if not piece.text:
                (before if at <= place.end else after).append(piece)
                continue
            first, last = max(place.start - at, 0), max(place.end - at, 0)
            for side, (start, end) in ((before, (0, first)), (within, (first, last)), (after, (last, None))):
                if words := piece.text[start:end]:
                    side.append(piece._replace(text=words, source=piece.source + start))
        self._pieces = [*before, *new, *after]
        for cached in ("text", "paragraphs"):
            vars(self).pop(cached, None)
        if gap := _EMPTY_LINE.search("".join(piece.text for piece in self._pieces)):
            self.put(Place(*gap.span()), [])
        return "".join(piece.text for piece in within)

    def mark(self, offset: int, change: int) -> None:
        self.put(Place(offset, offset), [Piece("", change=change)])

    def offset_of(self, document: str, source: int) -> int | None:
        """Where a character of one of the documents stands, if it is still there."""
        for at, piece in self._placed():
            if piece.document == document and 0 <= source - piece.source < len(piece.text):
                return at + source - piece.source
        return None

    def holds(self, document: str, span: Span) -> bool:
        """Whether all of these words are still there."""
        own = (piece for piece in self._pieces if piece.document == document)
        kept = (min(p.source + len(p.text), span.end) - max(p.source, span.start) for p in own)
        return sum(length for length in kept if length > 0) >= span.end - span.start

    def within(self, place: Place) -> Iterator[Piece]:
        """The pieces that a place is made of, cut to it."""
        for at, piece in self._placed():
            first = max(place.start - at, 0)
            if words := piece.text[first : max(place.end - at, 0)]:
                yield piece._replace(text=words, source=piece.source + first)

    @cached_property
    def paragraphs(self) -> tuple[ConformedParagraph, ...]:
        lines: list[list[Piece]] = [[]]
        for piece in self._pieces:
            source = piece.source
            for index, words in enumerate(piece.text.split("\n")):
                if index:
                    lines.append([])
                if words or not piece.text:
                    lines[-1].append(piece._replace(text=words, source=source))
                source += len(words) + 1
        return tuple(
            ConformedParagraph(
                "".join(piece.text for piece in line),
                tuple(line),
                tuple(sorted({piece.change for piece in line if piece.change is not None})),
            )
            for line in lines
        )

    @cached_property
    def text(self) -> DocumentText:
        places, start = [], 0
        for paragraph in self.paragraphs:
            first = paragraph.pieces[0] if paragraph.pieces else Piece("")
            is_own = first.document == self._document and first.change is None
            own = self._base.paragraph_at(first.source) if is_own else None
            is_row = " | " in paragraph.text
            kind = own.kind if own else ParagraphKind.TABLE_ROW if is_row else ParagraphKind.BODY
            places.append((start, start + len(paragraph.text), kind, None, ()))
            start += len(paragraph.text) + 1
        return DocumentText.of_places("\n".join(paragraph.text for paragraph in self.paragraphs), places)

    def _placed(self) -> Iterator[tuple[int, Piece]]:
        at = 0
        for piece in self._pieces:
            yield at, piece
            at += len(piece.text)
