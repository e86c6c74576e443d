"""The rows of the review page's list of terms, each with its confidence and its runners-up."""

from typing import NamedTuple

from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.corrections import Correction
from contract_assets.ledger.records import Record
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import RunnerUp
from contract_assets.prescreen.value_kinds import DATE

_CONTEXT = 70  # Characters on each side of a runner-up's words.


class Excerpt(NamedTuple):
    """Quoted words, with what stands before and after them in their paragraph."""

    before: str
    words: str
    after: str


class Alternative(NamedTuple):
    """A runner-up, with its value as the field's own type so that it is written like the chosen one."""

    runner_up: RunnerUp
    value: object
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
    lines = [
        TermLine(
            field,
            getattr(terms, field),
            getattr(record.prescreen, field),
            terms.evidence.get(field, ()),
            corrections.get(field),
            terms.confidence.get(field),
            field in terms.doubtful,
            _alternatives(field, terms.runners_up.get(field, ()), text),
        )
        for field in CORRECTABLE
    ]
    if is_letter:
        return [t for t in lines if t.value or t.correction or CORRECTABLE[t.field].kind is DATE]
    return lines


def _alternatives(field: str, others: tuple[RunnerUp, ...], text: DocumentText) -> tuple[Alternative, ...]:
    """Those runners-up that a correction would take."""
    offered = []
    for other in others:
        try:
            value = CORRECTABLE[field].kind.parse(other.value)
        except ValueError:
            continue
        offered += [Alternative(other, value, excerpt(text.text, span)) for span in other.spans[:1]]
    return tuple(offered)


def excerpt(text: str, span: Span) -> Excerpt:
    """A span between a few whole words of its paragraph."""
    before = text[max(span.start - _CONTEXT, 0) : span.start].rpartition("\n")[2]
    after = text[span.end : span.end + _CONTEXT].partition("\n")[0]
    return Excerpt(
        "… " + before.partition(" ")[2] if len(before) == _CONTEXT else before,
        span.quote,
        after.rpartition(" ")[0] + " …" if len(after) == _CONTEXT else after,
    )
