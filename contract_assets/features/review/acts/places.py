"""Turning a reviewer's selection into spans. The quotes are cut from the stored text, never typed."""

from collections.abc import Iterable

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message


class Place(Frozen):
    """A selected range of the record's text, counted in code points."""

    start: int
    end: int


def spans_at(text: DocumentText, places: Iterable[Place | Span]) -> tuple[Span, ...]:
    """The spans of the selected ranges: in text order, trimmed of white space, and merged if they overlap."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted((place.start, place.end) for place in places):
        words = text.text[start:end]
        if not 0 <= start < end <= len(text.text) or words.isspace():
            raise ReviewRefused("invalid_span", Message("review.nothing_selected"))
        start, end = end - len(words.lstrip()), start + len(words.rstrip())
        if joined and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    if not joined:
        raise ReviewRefused("invalid_span", Message("review.nothing_selected"))
    return tuple(text.span(start, end) for start, end in joined)
