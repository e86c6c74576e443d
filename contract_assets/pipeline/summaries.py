"""The metadata that Dagster shows for each stage's result, and the descriptions of failed checks."""

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Coverage, Report
from contract_assets.extraction.models import Extraction, ExtractionFacts
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import Summary
from contract_assets.prescreen.models import FIELDS, PrescreenResult

_PREVIEW_CHARACTERS = 600
_MOST_LISTED = 20


def _known(**values: object) -> Summary:
    return {
        name: value if isinstance(value, bool | int | float) else str(value)
        for name, value in values.items()
        if value is not None and value != ""
    }


def _listed(items: list[str], separator: str = ", ") -> str:
    more = len(items) - _MOST_LISTED
    return separator.join(items[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def of_file(document: Document, size: int) -> Summary:
    return _known(
        bytes=size,
        sha256=document.sha256,
        source=document.source,
        fund=document.fund,
        mode=document.mode,
        correlation_id=document.correlation_id,
    )


def of_text(document: Document, extraction: Extraction, *, kept: bool) -> Summary:
    facts, text = extraction.facts, extraction.text
    return _known(
        format=facts.format,
        kind=document.kind,
        pages=facts.pages,
        paragraphs=len(text.paragraphs),
        characters=len(text.text),
        has_tables=facts.has_tables,
        is_structured=facts.is_structured,
        ocr_confidence=facts.ocr_confidence,
        warnings=_listed(list(facts.warnings), " "),
        note="The earlier text stays, since a person's work points into it." if kept else None,
        preview=text.text[:_PREVIEW_CHARACTERS] + ("…" if len(text.text) > _PREVIEW_CHARACTERS else ""),
    )


def of_prescreen(result: PrescreenResult) -> Summary:
    return _known(
        routing_decision=result.routing_decision,
        reasons="; ".join(result.reasons),
        confidence_score=result.confidence_score,
        **{name: "unknown" if (value := getattr(result, name)) is None else value for name in FIELDS},
        processing_ms=result.processing_ms,
    )


def of_report(report: Report) -> Summary:
    return _known(
        engine=report.engine,
        model=report.model,
        clauses=len(report.clauses),
        findings=len(report.findings),
        finding_rules=_listed([f"{finding.rule} ({finding.severity})" for finding in report.findings]),
        coverage=_share_covered(report.coverage),
        investor=report.investor and f"{report.investor.name} (match: {report.investor.match})",
        fund=report.fund and f"{report.fund.name} (match: {report.fund.match})",
        tokens=report.tokens and report.tokens.prompt + report.tokens.completion,
        rejected_quotes=report.rejected_quotes or None,
        warnings=_listed(list(report.warnings), " "),
    )


def of_drafts(categories: dict[str, int], coverage: Coverage) -> Summary:
    return _known(
        drafts=sum(categories.values()),
        categories=_listed([f"{category}: {count}" for category, count in categories.items()]),
        coverage=_share_covered(coverage),
        uncovered_paragraphs=coverage.uncovered,
        **{"dagster/partition_row_count": sum(categories.values())},
    )


def _share_covered(coverage: Coverage) -> str:
    return f"{coverage.covered} of {coverage.paragraphs} paragraphs"


def unread_pages(facts: ExtractionFacts) -> str | None:
    """Names the pages that gave no text, and counts the places on other pages that gave none."""
    pages, places = _listed(list(map(str, facts.unread_pages))), len(facts.unread_places)
    faults = (f"pages not read: {pages}" if pages else "", f"places not read: {places}" if places else "")
    return "; ".join(filter(None, faults)) or None


def lost_words(words: list[str]) -> str | None:
    return f"words that only the second reader sees: {_listed(words)}" if words else None


def missing_fields(document: Document, result: PrescreenResult, threshold: float) -> str | None:
    """Names the key terms that a contract lacks, if too few were found. Side letters are exempt."""
    if document.kind is not Kind.CONTRACT or result.confidence_score >= threshold:
        return None
    return "not found: " + ", ".join(name for name in FIELDS if getattr(result, name) is None)


def uncovered(coverage: Coverage) -> str | None:
    return (
        f"{coverage.uncovered} of {coverage.paragraphs} paragraphs have no draft"
        if coverage.uncovered
        else None
    )
