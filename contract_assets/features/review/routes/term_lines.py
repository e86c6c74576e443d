"""The rows of the review page's list of terms, each with its confidence and its runners-up."""

from typing import NamedTuple

from contract_assets.in_force.corrections import Correction
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.records import Record
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.value_kinds import DATE

_CONTEXT = 70  # Characters on each side of a runner-up's words.


class Excerpt(NamedTuple):
    """Quoted words, with what stands before and after them in their paragraph."""

    before: str
    words: str
    after: str


class Alternative(NamedTuple):
    """Another value for a term: a runner-up, or one that the text gives as well."""

    written: str  # As a correction takes it.
    value: object  # Of the field's own type, so that it is shown like the chosen one.
    confidence: float | None
    spans: tuple[Span, ...]
    excerpt: Excerpt


class TermLine(NamedTuple):
    field: str
    value: object
    machine_value: object
    spans: tuple[Span, ...]
    correction: Correction | None
    confidence: float | None
    is_doubtful: bool
    alternatives: tuple[Alternative, ...]


def term_lines(record: Record, text: DocumentText, *, is_letter: bool) -> list[TermLine]:
    """A row for each field. A side letter shows only its dates and the terms that it has."""
    if (terms := record.terms) is None:
        return []
    corrections = {correction.field: correction for correction in record.corrections}
    doubtful = {*terms.doubtful, *(conflict.field for conflict in terms.conflicts)}
    lines = [
        TermLine(
            field,
            getattr(terms, field),
            getattr(record.prescreen, field),
            terms.evidence.get(field, ()),
            corrections.get(field),
            terms.confidence.get(field),
            field in doubtful,
            _alternatives(field, terms, text),
        )
        for field in CORRECTABLE
    ]
    if is_letter:
        return [t for t in lines if t.value or t.correction or CORRECTABLE[t.field].kind is DATE]
    return lines


def _alternatives(field: str, terms: Terms, text: DocumentText) -> tuple[Alternative, ...]:
    """The field's other values that a correction would take, each once."""
    ranked = [(other.value, other.confidence, other.spans) for other in terms.runners_up.get(field, ())]
    stated = [
        (written, None, (span,))
        for conflict in terms.conflicts
        if conflict.field == field
        for written, span in zip(conflict.values, conflict.spans, strict=False)
    ]
    offered: dict[object, Alternative] = {}
    for written, confidence, spans in (*ranked, *stated):
        try:
            value = CORRECTABLE[field].kind.parse(written)
        except ValueError:
            continue
        if spans and value != getattr(terms, field):
            offered.setdefault(
                value, Alternative(written, value, confidence, spans, excerpt(text.text, spans[0]))
            )
    return tuple(offered.values())


def excerpt(text: str, span: Span) -> Excerpt:
    """A span between a few whole words of its paragraph."""
    before = text[max(span.start - _CONTEXT, 0) : span.start].rpartition("\n")[2]
    after = text[span.end : span.end + _CONTEXT].partition("\n")[0]
    return Excerpt(
        "… " + before.partition(" ")[2] if len(before) == _CONTEXT else before,
        span.quote,
        after.rpartition(" ")[0] + " …" if len(after) == _CONTEXT else after,
    )
