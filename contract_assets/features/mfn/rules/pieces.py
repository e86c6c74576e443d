"""Cuts a clause's wording into sentences and items, and finds places of it in the document."""

import re
from collections.abc import Iterator
from itertools import pairwise

from contract_assets.features.mfn.rules import wording
from contract_assets.holdings.models import Clause
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import Span

Place = tuple[int, int]


def spans_at(clause: Clause, places: list[Place]) -> tuple[Span, ...]:
    """Turns places in the clause's wording (its quotes joined by line feeds) into spans of the document."""
    spans = []
    for start, end in places:
        offset = 0
        for span in clause.spans:
            first, last = max(start - offset, 0), min(end - offset, len(span.quote))
            if first < last:
                quote = span.quote[first:last]
                spans.append(Span(start=span.start + first, end=span.start + last, quote=quote))
            offset += len(span.quote) + 1
    return tuple(spans)


def pieces_of(text: str, separator: re.Pattern[str] | None, start: int, end: int) -> Iterator[Place]:
    """Splits a part of the text at a separator, and trims each piece of spaces and punctuation."""
    for found in [*(separator.finditer(text, start, end) if separator else ()), None]:
        piece = text[start : found.start() if found else end]
        if words := piece.strip(" ,;:.\n"):
            first = start + piece.index(words)
            yield first, first + len(words)
        start = found.end() if found else end


def sentences_in(text: str) -> list[Place]:
    """A clause's sentences. The items of a list stay with the sentence that opens the list."""
    starts = [0]
    for start, _ in list(sentences_of(text))[1:]:
        is_subclause = ":" not in text[starts[-1] : start] and wording.OWN_SENTENCE.match(text, start)
        starts += [start] if is_subclause or not wording.ITEM.match(text, start) else []
    return [place for bounds in pairwise([*starts, len(text)]) for place in pieces_of(text, None, *bounds)]
