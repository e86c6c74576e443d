"""Chooses the paragraph whose formatting a new one takes, and the number of a new clause."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from contract_assets.exports.redline.steps import Addition, cells_of, number_length
from contract_assets.language.clause_numbers import Marker, marker_at
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

_PROSE = 60  # Characters. A shorter paragraph may be a heading without a heading's style.
_LAST_FIGURE = re.compile(r"\d+(?=\D*$)")


class NewParagraph(NamedTuple):
    model: Paragraph
    number: str  # With the space after it. Empty if it has none.
    words: str
    is_number_given: bool  # If False, an automatic list may give it another number.


class Neighbours:
    def __init__(self, text: DocumentText) -> None:
        self._paragraphs = [p for p in text.paragraphs if p.kind is not ParagraphKind.NOTE] or text.paragraphs
        self._markers = {p.position: marker_at(p.text) for p in text.paragraphs}
        self._added: dict[int, int] = {}  # How many siblings each clause has been given.

    def dress(self, addition: Addition) -> NewParagraph:
        words, length = addition.words, number_length(addition.words)
        first = next(self._nearest(addition))
        if len(cells_of(words)) > 1 or (addition.like and addition.like.kind is ParagraphKind.TABLE_ROW):
            near = chain([addition.like], self._nearest(addition))
            rows = (p for p in near if p and p.kind is ParagraphKind.TABLE_ROW)
            return NewParagraph(next(rows, first), "", words, True)
        has_body = any(p.kind is not ParagraphKind.TABLE_ROW for p in self._nearest(addition))

        def body() -> Iterator[Paragraph]:
            return (
                p for p in self._nearest(addition) if p.kind is not ParagraphKind.TABLE_ROW or not has_body
            )

        if length and (model := self._numbered_like(words, body())):
            return NewParagraph(model, words[:length], words[length:], True)
        clauses = (p for p in chain([addition.like], body()) if p and self._decimal(p))
        if addition.numbered and not length and (model := next(clauses, None)):
            return NewParagraph(model, self._next_number(model, addition.paragraph or model), words, False)
        first = next(body())
        prose = (p for p in body() if p.kind is not ParagraphKind.HEADING and len(p.text) >= _PROSE)
        is_plain = first.kind is not ParagraphKind.HEADING and not number_length(first.text)
        is_short = len(words) < _PROSE
        return NewParagraph(first if is_plain and is_short else next(prose, first), "", words, True)

    def _nearest(self, addition: Addition) -> Iterator[Paragraph]:
        """The paragraphs above the place, from the nearest, and then those below it."""
        after = addition.paragraph
        if after and after.kind is ParagraphKind.NOTE and not addition.numbered:
            yield after
        above = bisect_right(self._paragraphs, after.position if after else -1, key=lambda p: p.position)
        order = chain(reversed(range(above)), range(above, len(self._paragraphs)))
        yield from (self._paragraphs[at] for at in order)

    def _numbered_like(self, words: str, near: Iterator[Paragraph]) -> Paragraph | None:
        """The nearest paragraph with a number of the same sort, in the same section if there is one."""
        if (own := marker_at(words)) is None:
            return next((p for p in near if p.text[:2] == words[:2]), None)
        nearest = None
        for paragraph in near:
            marker = self._markers[paragraph.position]
            if marker and (marker.style, len(marker.value), marker.word) == (
                own.style,
                len(own.value),
                own.word,
            ):
                if marker.value[:-1] == own.value[:-1]:
                    return paragraph
                nearest = nearest or paragraph
        return nearest

    def _decimal(self, paragraph: Paragraph) -> Marker | None:
        marker = self._markers[paragraph.position]
        return marker if marker and marker.is_decimal and marker.label[0].isdigit() else None

    def _next_number(self, model: Paragraph, after: Paragraph) -> str:
        """After 5.2 comes 5.3. If the next clause has that number, it is 5.2.1, or failing that 5.2A."""
        marker = self._decimal(model)
        assert marker is not None
        count = self._added[model.position] = self._added.get(model.position, 0) + 1
        later = (self._decimal(p) for p in self._paragraphs if p.position > model.position)
        values = [each.value for each in later if each]
        following = next(filter(None, map(self._decimal, self._paragraphs_below(after))), None)
        *section, last = marker.value
        if (
            following is None
            or list(following.value[: len(section)]) != section
            or following.value < marker.value
        ):
            figure = str(last + count)
        elif values[0][: len(marker.value)] != marker.value:
            figure = f"{last}.{count}"
        else:
            figure = f"{last}{chr(ord('A') + (count - 1) % 26)}"
        return _LAST_FIGURE.sub(figure, model.text[: marker.end].rstrip(" |") + " ")

    def _paragraphs_below(self, after: Paragraph) -> Iterator[Paragraph]:
        return (p for p in self._paragraphs if p.position > after.position)
