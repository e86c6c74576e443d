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


def _pieces(text: DocumentText, cuts: Sequence[int]) -> Iterator[tuple[Paragraph, int, int]]:
    for paragraph in text.paragraphs:
        inner = cuts[bisect_right(cuts, paragraph.start) : bisect_left(cuts, paragraph.end)]
        for start, end in pairwise([paragraph.start, *inner, paragraph.end]):
            if words := text.text[start:end].strip(" |" if inner else ""):
                first = text.text.index(words, start)
                yield paragraph, first, first + len(words)


def is_read_by_columns(typed: Sequence[str], printed: str) -> bool:
    """Whether the printed lines are the typed paragraphs and rows, read as two columns or across them.

    Every cell must be there whole, and nothing else. A row's cells keep their order, and so do the cells of
    each column, so details that have passed from one party to the other do not pass for the same.
    """
    rows = [[cell for cell in map(_folded, row.split("|")) if cell] for row in typed]
    tokens = _Tokens(printed)
    if Counter(token for row in rows for cell in row for token in cell) != Counter(_folded(printed)):
        return False
    if Counter(token for token in tokens_of(printed) if token != token.upper()) - Counter(
        tokens_of(" ".join(typed))
    ):
        return False
    uses = Counter(tuple(cell) for row in rows for cell in row)
    taken = bytearray(len(tokens.spans))
    places: dict[tuple[int, int], int] = {}
    # Long cells go first, since a short one such as «ИНН» is also a part of others.
    for number in sorted(range(len(rows)), key=lambda at: -max(map(len, rows[at]), default=0)):
        reached = 0
        for column, cell in enumerate(rows[number]):
            free = (at for at in tokens.find(cell, reached) if not any(taken[at.start : at.stop]))
            if (found := next(free, None)) is None:
                return False
            taken[found.start : found.stop], reached = b"\1" * len(found), found.stop
            if uses[tuple(cell)] == 1 and sum(1 for _ in tokens.find(cell)) == 1:
                places[number, column] = found.start
    return _is_two_columns([places[key] for key in sorted(places)])


def _is_two_columns(places: Sequence[int]) -> bool:
    """Whether the numbers can be dealt into two lists that both rise."""
    high = low = -1
    for place in places:
        if place < low:
            return False
        high, low = (place, low) if place > high else (high, place)
    return True
