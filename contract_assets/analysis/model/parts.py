"""Splits a document into passages, and groups them into parts that fit the model's context."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from contract_assets.analysis.structure import Clause, lineage
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import DocumentText, ParagraphKind

LONGEST_PASSAGE = 1200  # Characters.
MOST_PASSAGES = 80  # In a part, however large the context: the answer must be written within the timeout.

_PHRASE_END, _SPACE = re.compile(r"(?<=[;:|]) "), re.compile(" ")


class Border(IntEnum):
    """The kind of boundary before a passage. The lower the value, the better a place to split the text."""

    CLAUSES = 0
    ITEMS = 1
    PARAGRAPHS = 2
    SENTENCES = 3


class Passage(NamedTuple):
    """A paragraph as the model sees it: a whole one, or a piece of a long one or one with many clauses."""

    start: int
    end: int
    text: str
    paragraph: int
    kind: ParagraphKind
    border: Border
    headings: tuple[str, ...] = ()  # The headings of its clause and its parents, outermost first.


Part = Sequence[Passage]


def passages_of(text: DocumentText, clauses: Sequence[Clause]) -> list[Passage]:
    """Split the whole text into passages, in order, leaving out only reviewers' comments."""
    passages = [
        passage
        for note in text.paragraphs
        if note.kind is ParagraphKind.NOTE and not note.is_comment
        for passage in _cut(text, note.start, note.end, Border.PARAGRAPHS, ())
    ]
    for index, clause in enumerate(clauses):
        is_under_bare_heading = clause.parent == index - 1 and not clauses[index - 1].has_body
        border = (
            Border.PARAGRAPHS if is_under_bare_heading else Border.ITEMS if clause.is_item else Border.CLAUSES
        )
        headings = tuple(above.heading for above in lineage(clauses, clause) if above.heading)[::-1]
        for piece in clause.pieces:
            passages += _cut(text, piece.start, piece.end, border, headings)
            border = Border.PARAGRAPHS
    return sorted(passages, key=lambda passage: passage.start)


def _cut(
    text: DocumentText, start: int, end: int, border: Border, headings: tuple[str, ...]
) -> Iterator[Passage]:
    paragraph = text.paragraph_at(start)
    while start < end:
        stop = (
            end
            if end - start <= LONGEST_PASSAGE
            else start + _break_in(text.text[start : start + LONGEST_PASSAGE])
        )
        yield Passage(
            start, stop, text.text[start:stop], paragraph.position, paragraph.kind, border, headings
        )
        start, border = stop + (text.text[stop : stop + 1] == " "), Border.SENTENCES


def _break_in(words: str) -> int:
    """Where to cut a long paragraph: after a sentence, or else after a phrase or cell, or else a word."""
    earliest = len(words) // 5
    breaks = [end for _, end in sentences_of(words)[:-1] if end >= earliest]
    for pattern in (_PHRASE_END, _SPACE):
        breaks = breaks or [found.start() for found in pattern.finditer(words, earliest)]
    return breaks[-1] if breaks else len(words)


def parts_of(passages: Part, room: int, cost: Callable[[Passage], int]) -> Iterator[Part]:
    """Group passages into parts that each cost at most `room` tokens. A larger passage goes alone."""
    start = 0
    while start < len(passages):
        end, spent = start + 1, cost(passages[start])
        while (
            end < min(len(passages), start + MOST_PASSAGES) and (spent := spent + cost(passages[end])) <= room
        ):
            end += 1
        if end < len(passages):
            end = _best_cut(passages, range(start + 1, end + 1), near=end)
        yield passages[start:end]
        start = end


def halves(part: Part) -> tuple[Part, Part]:
    """Split a part of two or more passages at the best boundary near its middle."""
    middle = _best_cut(part, range(1, len(part)), near=len(part) // 2)
    return part[:middle], part[middle:]


def _best_cut(passages: Part, places: range, near: int) -> int:
    return min(places, key=lambda place: (passages[place].border, abs(place - near)))
