"""From the places that a person marks to spans, whose words are always our own slice of the text."""

from collections.abc import Iterable

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.decisions import ReviewRefused


class Place(Frozen):
    """Counted in code points of the record's text."""

    start: int
    end: int


def spans_at(text: DocumentText, places: Iterable[Place | Span]) -> tuple[Span, ...]:
    """In the text's order, trimmed of white space, and joined where they overlap."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted((place.start, place.end) for place in places):
        words = text.text[start:end]
        if not 0 <= start < end <= len(text.text) or words.isspace():
            raise ReviewRefused("invalid_span", "Select some words of the document first.")
        start, end = end - len(words.lstrip()), start + len(words.rstrip())
        if joined and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    if not joined:
        raise ReviewRefused("invalid_span", "Select some words of the document first.")
    return tuple(text.span(start, end) for start, end in joined)
