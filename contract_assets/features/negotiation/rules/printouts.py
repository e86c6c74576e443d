"""What printing changes in a document without changing its words, and so is no difference from its PDF."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from contract_assets.features.negotiation.rules.words import token_spans, tokens_of
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

_NOTE_MARK = re.compile(r"\[(\w{1,5})\]")
_BLANK = re.compile(r"_+|-{4,}")  # A printed one may wrap, or be taken for a ruled line.
_CELL_END = re.compile(r"[\n|]")
_INNER_HYPHEN = re.compile(r"(?<=[^\W\d])- ?(?=[^\W\d])")


def is_printed(text: DocumentText) -> bool:
    return any(paragraph.page is not None for paragraph in text.paragraphs)


def prints_as(typed: str, printed: str) -> bool:
    """Whether only capitals by formatting, hyphens inside words and the form of notes' marks differ."""
    one, other = ("".join(tokens_of(_plain(words))) for words in (typed, printed))
    return len(one) == len(other) and all(b in (a, a.upper()) for a, b in zip(one, other, strict=True))


def _plain(words: str) -> str:
    return _INNER_HYPHEN.sub("", unicodedata.normalize("NFKC", _NOTE_MARK.sub(r" \1 ", words)))


class _Tokens:
    """A text's tokens in lower case, in which a phrase can be looked for."""

    def __init__(self, text: str) -> None:
        tokens = _folded(text)
        self.spans = token_spans(text)
        self._line = "\0".join(["", *tokens, ""])
        self._starts = [0, *accumulate(len(token) + 1 for token in tokens)]

    def find(self, phrase: Sequence[str], first: int = 0) -> Iterator[range]:
        wanted = "\0".join(["", *phrase, ""])
        at = self._line.find(wanted, self._starts[first]) if phrase else -1
        while at >= 0:
            start = bisect_left(self._starts, at)
            yield range(start, start + len(phrase))
            at = self._line.find(wanted, at + 1)

    def offsets(self, found: range) -> tuple[int, int]:
        return self.spans[found.start][0], self.spans[found.stop - 1][1]


def _folded(words: str) -> list[str]:
    return [unicodedata.normalize("NFKC", token).lower() for token in tokens_of(words)]


def with_notes_apart(printed: DocumentText, typed: DocumentText) -> DocumentText:
    """The printed text, with the typed one's footnotes, headers and footers cut out as notes."""
    notes = dict.fromkeys(
        p.text for p in typed.paragraphs if p.kind is ParagraphKind.NOTE and not p.is_comment
    )
    in_body = _Tokens("\n".join(p.text for p in typed.paragraphs if p.kind is not ParagraphKind.NOTE))
    tokens = _Tokens(printed.text)
    is_note = bytearray(len(printed.text))
    cuts: set[int] = set()
    for note in sorted(notes, key=len, reverse=True):
        phrase = _folded(_NOTE_MARK.sub(r"\1 ", note, count=1))
        owed = sum(1 for _ in in_body.find(phrase))  # A header may repeat the title, which stays in the body.
        for start, end in map(tokens.offsets, tokens.find(phrase)):
            paragraph = printed.paragraph_at(start)
            is_in_body = paragraph.kind is not ParagraphKind.NOTE
            owed -= is_in_body
            stands_apart = (start, end) == (paragraph.start, paragraph.end) or _NOTE_MARK.match(note)
            is_meant = owed < 0 and stands_apart if is_in_body else not paragraph.is_comment
            if is_meant and not any(is_note[start:end]):
                is_note[start:end] = b"\1" * (end - start)
                cuts |= {start, end}
    places = (
        (
            start,
            end,
            ParagraphKind.NOTE if is_note[start] else paragraph.kind,
            paragraph.page,
            paragraph.boxes,
        )
        for paragraph, start, end in _pieces(printed, sorted(cuts))
    )
    return DocumentText.of_places(printed.text, places)


def without_unprinted_headers(typed: DocumentText, printed: DocumentText) -> DocumentText:
    """The typed text without the headers that repeat a title and are on no page, as in an annex of one."""
    notes, body = (
        _Tokens("\n".join(p.text for p in printed.paragraphs if (p.kind is ParagraphKind.NOTE) == is_note))
        for is_note in (True, False)
    )

    def is_unprinted(note: Paragraph) -> bool:
        phrase = _folded(note.text)
        return any(body.find(phrase)) and not any(notes.find(phrase))

    kept = (p for p in typed.paragraphs if p.kind is not ParagraphKind.NOTE or not is_unprinted(p))
    return DocumentText.of_places(typed.text, ((p.start, p.end, p.kind, p.page, p.boxes) for p in kept))


def _pieces(text: DocumentText, cuts: Sequence[int]) -> Iterator[tuple[Paragraph, int, int]]:
    for paragraph in text.paragraphs:
        inner = cuts[bisect_right(cuts, paragraph.start) : bisect_left(cuts, paragraph.end)]
        for start, end in pairwise([paragraph.start, *inner, paragraph.end]):
            if words := text.text[start:end].strip(" |" if inner else ""):
                first = text.text.index(words, start)
                yield paragraph, first, first + len(words)


def is_divided_otherwise(typed: Sequence[str], printed: Sequence[str]) -> bool:
    """Whether the printed lines are the typed paragraphs, word for word, with other ends and blanks."""
    return prints_as(*(_without_blanks("\n".join(side)) for side in (typed, printed)))


def _without_blanks(words: str) -> str:
    return _BLANK.sub(" ", words)


def is_read_by_columns(typed: Sequence[str], printed: Sequence[str]) -> bool:
    """Whether the printed lines are the typed paragraphs and rows, read as two columns or across them.

    Every cell must be there, and nothing else. It may be cut only where a printed line or cell ends. A row's
    cells keep their order, and so do the cells of each column, so details that have passed from one party
    to the other do not pass for the same.
    """
    typed, page = list(map(_without_blanks, typed)), _without_blanks("\n".join(printed))
    rows = [[cell for cell in map(_folded, row.split("|")) if cell] for row in typed]
    tokens = _Tokens(page)
    if Counter(token for row in rows for cell in row for token in cell) != Counter(_folded(page)):
        return False
    if Counter(token for token in tokens_of(page) if token != token.upper()) - Counter(
        tokens_of(" ".join(typed))
    ):
        return False
    ends = set(accumulate(len(_folded(cell)) for cell in _CELL_END.split(page)))
    uses = Counter(tuple(cell) for row in rows for cell in row)
    taken = bytearray(len(tokens.spans))
    places: dict[tuple[int, int], int] = {}
    # Long cells go first, since a short one such as «ИНН» is also a part of others.
    for number in sorted(range(len(rows)), key=lambda at: -max(map(len, rows[at]), default=0)):
        reached = 0
        for column, cell in enumerate(rows[number]):
            rest = cell
            while rest:
                if (found := _opening_of(rest, tokens, reached, taken, ends)) is None:
                    return False
                taken[found.start : found.stop], reached = b"\1" * len(found), found.stop
                part, rest = rest[: len(found)], rest[len(found) :]
                if uses[tuple(cell)] == 1 and sum(1 for _ in tokens.find(part)) == 1:
                    places.setdefault((number, column), found.start)
    return _is_two_columns([places[key] for key in sorted(places)])


def _opening_of(
    cell: list[str], tokens: _Tokens, first: int, taken: bytearray, ends: set[int]
) -> range | None:
    """The first free place of a cell, or else of its longest beginning that ends a printed line."""
    for length in range(len(cell), 0, -1):
        for found in tokens.find(cell[:length], first):
            if not any(taken[found.start : found.stop]) and (length == len(cell) or found.stop in ends):
                return found
    return None


def _is_two_columns(places: Sequence[int]) -> bool:
    """Whether the numbers can be dealt into two lists that both rise."""
    high = low = -1
    for place in places:
        if place < low:
            return False
        high, low = (place, low) if place > high else (high, place)
    return True
