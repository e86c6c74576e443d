"""A document's text as paragraphs, and spans, which quote a part of that text."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

from contract_assets.language.frozen import Frozen

CELL_SEPARATOR = " | "
UNREAD = "[…]"  # Stands for handwriting, so that the words on its two sides are not read as one phrase.
COMMENT_MARK = "✎"  # Opens a note that is a reviewer's comment, and so no word of the parties.


class Span(Frozen):
    """A quotation from a document: `quote == text[start:end]`, counted in code points."""

    start: int
    end: int
    quote: str

    def matches(self, text: str) -> bool:
        return bool(self.quote) and self.start >= 0 and text[self.start : self.end] == self.quote


class ParagraphKind(StrEnum):
    HEADING = "heading"
    BODY = "body"
    TABLE_ROW = "table_row"
    NOTE = "note"  # A footnote, header or footer. It is never part of a clause.


_KINDS = {kind.value: kind for kind in ParagraphKind}


class Box(NamedTuple):
    """A place on a page (counted from 1), in fractions of its width and height from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Block(NamedTuple):
    """A paragraph as extracted from a file. Its text includes any automatic clause number."""

    text: str
    kind: ParagraphKind = ParagraphKind.BODY
    page: int | None = None
    boxes: tuple[Box, ...] = ()

    def joined(self, rest: "Block") -> "Block":
        """This block with the words of another after a space, and with the places of both."""
        return self._replace(text=f"{self.text} {rest.text}", boxes=self.boxes + rest.boxes)


class Paragraph(NamedTuple):
    """One line of the document's text. `position` counts paragraphs from 0."""

    position: int
    start: int
    end: int
    text: str
    kind: ParagraphKind
    page: int | None
    boxes: tuple[Box, ...]

    @property
    def is_comment(self) -> bool:
        return self.kind is ParagraphKind.NOTE and self.text.startswith(COMMENT_MARK)

    @property
    def span(self) -> Span:
        return Span(start=self.start, end=self.end, quote=self.text)


# Postgres refuses NUL, and neither UTF-8 nor XML can carry the others. Soft hyphens and
# zero-width marks are invisible to a reader but would split the words that patterns look for.
_UNSEEN = dict.fromkeys(
    [
        *range(0x09),
        *range(0x0E, 0x1C),
        *range(0x7F, 0x85),
        *range(0x86, 0xA0),
        *range(0xD800, 0xE000),
        *(0x00AD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, 0xFFFE, 0xFFFF),
    ]
)


def one_line(text: str) -> str:
    """Normalise text to one line: NFC, no invisible characters, and single spaces."""
    line = text.strip()
    if not line.isprintable() or "  " in line:  # No white space but the plain one is printable.
        line = " ".join(line.split())
        if not line.isprintable():
            line = " ".join(line.translate(_UNSEEN).split())
    return unicodedata.normalize("NFC", line)


@dataclass(frozen=True, slots=True)
class DocumentText:
    """A document's paragraphs, and its whole text with one paragraph on each line."""

    text: str
    paragraphs: tuple[Paragraph, ...]

    def __hash__(self) -> int:
        return hash(self.text)  # Fast, since a string caches its hash.

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the text once and the paragraphs as offsets, which is faster to send to a worker."""
        places = [(p.start, p.end, p.kind, p.page, tuple(map(tuple, p.boxes))) for p in self.paragraphs]
        return self.of_places, (self.text, places)

    @classmethod
    def of_places(cls, text: str, places: Iterable[tuple[int, int, str, int | None, Any]]) -> Self:
        """Rebuild a stored text from each paragraph's start, end, kind, page and boxes."""
        paragraphs = [
            Paragraph(at, start, end, text[start:end], _KINDS[kind], page, tuple(map(Box._make, boxes or ())))
            for at, (start, end, kind, page, boxes) in enumerate(places)
        ]
        return cls(text, tuple(paragraphs))

    @classmethod
    def of(cls, blocks: Iterable[Block]) -> Self:
        """Build the text from extracted blocks. Each becomes one line, and empty ones are dropped."""
        paragraphs: list[Paragraph] = []
        start = 0
        for block in blocks:
            if line := one_line(block.text):
                end = start + len(line)
                paragraphs.append(
                    Paragraph(len(paragraphs), start, end, line, block.kind, block.page, block.boxes)
                )
                start = end + 1
        return cls("\n".join(paragraph.text for paragraph in paragraphs), tuple(paragraphs))

    @classmethod
    def of_lines(cls, text: str) -> Self:
        """Take each line as a body paragraph."""
        return cls.of(Block(line) for line in text.splitlines())

    def span(self, start: int, end: int) -> Span:
        return Span(start=start, end=end, quote=self.text[start:end])

    def paragraph_at(self, offset: int) -> Paragraph:
        return self.paragraphs[bisect_right(self.paragraphs, offset, key=lambda p: p.start) - 1]
