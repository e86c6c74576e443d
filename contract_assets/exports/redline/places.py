"""Matches the stored text with a Word file's characters. They differ in spacing, and at times in order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from contract_assets.exports.redline.differences import NOTE_MARK
from contract_assets.exports.redline.edits import CannotPlace
from contract_assets.extraction.docx.sources import Line
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, one_line
from contract_assets.messages import Message

_LABEL = -1


class Spot(NamedTuple):
    """A character of a line, or the place just before it."""

    line: int
    at: int


class Stretch(NamedTuple):
    """A range of one line's characters."""

    line: int
    start: int
    end: int


class Placed:
    """Where the characters of one paragraph of the text stand. Spaces and cell borders are gaps."""

    def __init__(self, offsets: Sequence[int], spots: Sequence[Spot], lines: Sequence[Line]) -> None:
        own = [(offset, spot) for offset, spot in zip(offsets, spots, strict=True) if spot.at != _LABEL]
        self.first_line, self.last_line = spots[0].line, spots[-1].line
        self.has_label = spots[0].at == _LABEL
        self.words_start = next(
            (o for o, spot in zip(offsets, spots, strict=True) if spot.at != _LABEL), None
        )
        self._offsets, self._spots = [offset for offset, _ in own], [spot for _, spot in own]
        self._labels = [offset for offset, spot in zip(offsets, spots, strict=True) if spot.at == _LABEL]
        self._lines = lines

    def whole(self) -> list[Stretch]:
        if not self._spots:
            return [Stretch(self.first_line, 0, 0)]
        return self.stretches(self._offsets[0], self._offsets[-1] + 1)

    def stretches(self, start: int, end: int) -> list[Stretch]:
        """The characters of a range of the text. An empty range gives one empty stretch."""
        if any(start <= offset < end for offset in self._labels):
            raise CannotPlace(Message("exports.automatic_text"))
        if not self._spots:
            return self.whole()
        first = self._edge(start, leans_left=start == end)
        last = first if start == end else max(first, self._edge(end, leans_left=True))
        return [
            Stretch(
                line,
                first.at if line == first.line else 0,
                last.at if line == last.line else len(self._lines[line].characters),
            )
            for line in range(first.line, last.line + 1)
        ]

    def _edge(self, offset: int, *, leans_left: bool) -> Spot:
        """The place of an offset: beside the character that it touches."""
        at = bisect_left(self._offsets, offset)
        touches_left = at > 0 and self._offsets[at - 1] == offset - 1
        touches_right = at < len(self._offsets) and self._offsets[at] == offset
        if at == len(self._offsets) or (touches_left and (leans_left or not touches_right)):
            return Spot(self._spots[at - 1].line, self._spots[at - 1].at + 1)
        return self._spots[at]


class Places:
    def __init__(self, text: DocumentText, lines: Sequence[Line]) -> None:
        self._lines = lines
        letters = [
            one_line(line.label).replace(" ", "") + "".join(filter(_is_letter, line.shown)) for line in lines
        ]
        self._starts = [0, *accumulate(map(len, letters))]
        self._stream = "".join(letters)
        self._taken = bytearray(len(self._stream))
        self._found: dict[int, int] = {}
        reached = 0
        for paragraph in text.paragraphs:
            skipped, gaps = _left_out(paragraph)
            key = paragraph.text[skipped:].replace(gaps[0], "").replace(gaps[-1], "")
            if key and not paragraph.is_comment and (start := self._find(key, reached)) >= 0:
                self._found[paragraph.position], reached = start, start + len(key)
                self._taken[start:reached] = b"\1" * len(key)

    def __contains__(self, paragraph: Paragraph) -> bool:
        return paragraph.position in self._found

    def of(self, paragraph: Paragraph) -> Placed:
        if paragraph not in self:
            raise CannotPlace(Message("exports.not_typed"))
        start, offsets = self._found[paragraph.position], _offsets(paragraph)
        first = bisect_right(self._starts, start) - 1
        lines = range(first, bisect_left(self._starts, start + len(offsets)))
        spots = [Spot(line, at) for line in lines for _, at in _letters(self._lines[line])]
        skipped = start - self._starts[first]
        return Placed(offsets, spots[skipped : skipped + len(offsets)], self._lines)

    def _find(self, key: str, reached: int) -> int:
        """Where the last paragraph ended, or else the first free place where these are whole words."""
        if self._stream.startswith(key, reached) and self._fits(reached, len(key)):
            return reached
        start = self._stream.find(key, max(self._taken.find(0), 0))
        while start >= 0 and not self._fits(start, len(key)):
            start = self._stream.find(key, start + 1)
        return start

    def _fits(self, start: int, length: int) -> bool:
        end = start + length
        return self._taken.find(1, start, end) < 0 and self._is_break(start) and self._is_break(end)

    def _is_break(self, position: int) -> bool:
        """Whether a paragraph of the text can begin or end here: at a line's edge, break or wide gap."""
        line = bisect_right(self._starts, position) - 1
        if position == self._starts[line]:
            return True
        places = [at for _, at in _letters(self._lines[line])]
        before, after = places[position - self._starts[line] - 1], places[position - self._starts[line]]
        gap = self._lines[line].characters[before + 1 : max(after, 0)]
        return len(gap) > 3 or any(each.shown in "\n\t" for each in gap)


@cache
def _is_letter(shown: str) -> bool:
    return bool(one_line(shown))


def _letters(line: Line) -> Iterator[tuple[str, int]]:
    yield from ((letter, _LABEL) for letter in one_line(line.label) if letter != " ")
    for at, character in enumerate(line.characters):
        if _is_letter(character.shown):
            yield character.shown, at


def _left_out(paragraph: Paragraph) -> tuple[int, str]:
    """What the file does not hold: the length of a note's own mark, and the characters that are gaps."""
    mark = NOTE_MARK.match(paragraph.text) if paragraph.kind is ParagraphKind.NOTE else None
    return mark.end() if mark else 0, " |" if paragraph.kind is ParagraphKind.TABLE_ROW else " "


def _offsets(paragraph: Paragraph) -> list[int]:
    """The offsets of the characters that the file holds too."""
    skipped, gaps = _left_out(paragraph)
    return [
        paragraph.start + at for at, each in enumerate(paragraph.text) if each not in gaps and at >= skipped
    ]
