"""Pairs each reason for a document's routing with the words that gave rise to it."""

from typing import NamedTuple

from contract_assets.analysis.models import Finding, Severity
from contract_assets.language.text import DocumentText, Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Doubt, PrescreenResult

_TERM_BEHIND = {
    "prescreen.above_threshold": "total_amount",
    "prescreen.penalty": "has_penalty_clause",
    "prescreen.arbitration": "has_arbitration",
    "prescreen.state_arbitrazh": "has_arbitration",
    "analysis.held_for_foreign_law": "governing_law",
}


class Reason(NamedTuple):
    message: Message
    spans: tuple[Span, ...]


def reasons_with_words(
    terms: PrescreenResult, findings: tuple[Finding, ...], text: DocumentText
) -> list[Reason]:
    words = {code: terms.evidence.get(field, ()) for code, field in _TERM_BEHIND.items()}
    for caution in terms.cautions:
        name = "holds_amendment" if caution.doubt is Doubt.AMENDMENT else f"doubt_{caution.doubt}"
        words[f"prescreen.{name}"] = words.get(f"prescreen.{name}", ()) + caution.spans
    grave = (finding for finding in findings if finding.severity is not Severity.LOW)
    words["analysis.held_for_findings"] = tuple(span for finding in grave for span in finding.spans[:1])
    return [
        Reason(reason, tuple(dict.fromkeys(words.get(reason.code or "") or _quoted(reason, text))))
        for reason in terms.reasons
    ]


def _quoted(reason: Message, text: DocumentText) -> tuple[Span, ...]:
    """The place of the words that the reason itself quotes, if it does."""
    quote = reason.parameters.get("quote", "").removesuffix("…")
    start = text.text.find(quote) if quote else -1
    return (text.span(start, start + len(quote)),) if start >= 0 else ()
