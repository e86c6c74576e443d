"""Stores and loads what the stages produce: text, prescreen results and analysis reports."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, bindparam, exists, select

from contract_assets.analysis.models import Assessed, Finding, Report, Severity
from contract_assets.extraction.models import Extraction, ExtractionFacts
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, tables, text_search
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import insert_rows
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Mode
from contract_assets.prescreen.models import PrescreenResult, Terms

_PRESCREEN_META = {"confidence_score", "routing_decision", "extractor_version", "processing_ms"}
_PRESCREEN = select(tables.prescreen_results).where(tables.prescreen_results.c.id == bindparam("key"))
_REPORT = (
    select(tables.reports.c.content, tables.texts.c.text)
    .join(tables.texts, tables.texts.c.document_id == tables.reports.c.document_id)
    .where(tables.reports.c.id == bindparam("key"))
)
_REPORT_ALONE = select(tables.reports.c.content).where(tables.reports.c.id == bindparam("key"))
_parsed_prescreen = lru_cache(maxsize=4)(PrescreenResult.model_validate_json)  # The stages load one in a row.
_HAS_DECISIONS = select(exists().where(tables.decisions.c.document_id == bindparam("key")))
_ADD_TEXT = tables.texts.insert()
_ADD_PRESCREEN = tables.prescreen_results.insert().returning(tables.prescreen_results.c.id)
_ADD_REPORT = tables.reports.insert().returning(tables.reports.c.id)
# A report's clauses quote nearly the whole text, which is stored already.
_CLAUSE_QUOTES: Any = {"clauses": {"__all__": {"spans": {"__all__": {"quote"}}}}}


def digest_of(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def text_digest(extraction: Extraction) -> str:
    return digest_of(extraction.text.text, extraction.facts.model_dump_json())


def has_persons_work(db: Connection, document_id: str) -> bool:
    return bool(db.scalar(_HAS_DECISIONS, {"key": document_id}))


def is_by_model(db: Connection, document: Document) -> bool:
    """Whether the document's current report was made by a model."""
    engine = select(tables.reports.c.engine).where(tables.reports.c.id == document.report_id)
    return document.report_id is not None and db.scalar(engine) == "model"


def save_extraction(
    db: Connection, document: Document, extraction: Extraction, entry: text_search.Entry
) -> Document:
    """Store a text. A changed text replaces the old one and its results, unless a person worked on those."""
    digest, mode = text_digest(extraction), document.mode
    if document.text_digest is not None:
        if digest == document.text_digest or has_persons_work(db, document.id):
            return document
        if is_by_model(db, document) or (document.report_id and mode is Mode.FAST):
            mode = Mode.FULL  # The new text is analysed as the old one was, whatever its routing.
        for table in (
            tables.family_keys,
            tables.family_readings,
            tables.terms_in_force,
            tables.parties_in_force,
            tables.document_categories,
            tables.search_keys,
            tables.drafts,
            tables.reports,
            tables.prescreen_results,
            tables.paragraphs,
            tables.texts,
        ):
            db.execute(table.delete().where(table.c.document_id == document.id))
        db.execute(tables.shortfalls.delete().where(tables.shortfalls.c.document_id == document.id))
    facts = extraction.facts
    db.execute(
        _ADD_TEXT,
        {
            "document_id": document.id,
            "format": facts.format,
            "facts": facts.model_dump_json(round_trip=True),
            "text": extraction.text.text,
        },
    )
    rows = [
        (document.id, position, start, end, str(kind), page, to_json(boxes).decode() if boxes else None)
        for position, start, end, _, kind, page, boxes in extraction.text.paragraphs
    ]
    insert_rows(db, tables.paragraphs, rows)
    text_search.add(db, document.id, entry)
    return documents.update(
        db,
        document,
        text_digest=digest,
        mode=mode,
        prescreen_result_id=None,
        routing=None,
        report_id=None,
        drafted_report_id=None,
        revision=document.revision + 1,
    )


def load_extraction(db: Connection, document_id: str) -> Extraction:
    stored = db.execute(select(tables.texts).where(tables.texts.c.document_id == document_id)).one()
    places = db.execute(
        select(*tables.paragraphs.c["start_offset", "end_offset", "kind", "page", "boxes"])
        .where(tables.paragraphs.c.document_id == document_id)
        .order_by(tables.paragraphs.c.position)
    )
    text = DocumentText.of_places(stored.text, places.tuples().all())
    return Extraction(text, ExtractionFacts.model_validate_json(stored.facts))


def terms_digest(terms: Terms) -> str:
    return digest_of(terms.model_dump_json(include=set(Terms.model_fields)))


def save_prescreen(db: Connection, document: Document, result: PrescreenResult, version: str) -> Document:
    """Add a result and make it the current one. Earlier results stay, because reports refer to them."""
    digest, outdated = terms_digest(result), document.report_outdated
    if document.report_id is not None:
        earlier = db.execute(_PRESCREEN, {"key": document.prescreen_result_id}).first()
        outdated = outdated or earlier is None or earlier.terms_digest != digest
    values = {
        # Some values also have a column, for fast lists. All of them are in `content`.
        **{name: value for name, value in result if name in tables.prescreen_results.c},
        "document_id": document.id,
        "created_at": now(),
        "version": version,
        "terms_digest": digest,
        "content": result.model_dump_json(round_trip=True),
    }
    key = db.scalar(_ADD_PRESCREEN, values)
    return documents.update(
        db,
        document,
        prescreen_result_id=key,
        routing=result.routing_decision,
        report_outdated=outdated,
        revision=document.revision + 1,
    )


def save_routing(db: Connection, document: Document, result: PrescreenResult) -> None:
    """Store the current prescreen result again, after its approval was granted or held."""
    key, screened, reports = document.prescreen_result_id, tables.prescreen_results, tables.reports
    values = {"routing_decision": result.routing_decision, "content": result.model_dump_json(round_trip=True)}
    db.execute(screened.update().where(screened.c.id == key).values(values))
    meta = result.model_dump(mode="json", include=_PRESCREEN_META)
    db.execute(reports.update().where(reports.c.prescreen_result_id == key).values(prescreen_meta=meta))


def load_prescreen(db: Connection, document: Document) -> PrescreenResult | None:
    row = db.execute(_PRESCREEN, {"key": document.prescreen_result_id}).first()
    return _parsed_prescreen(row.content) if row else None


def report_digest(document: Document, report: Report) -> str:
    """A digest of a report without its token counts, so a cached answer gives the same digest."""
    return digest_of(
        str(document.text_digest), report.model_dump_json(exclude={"tokens": True, **_CLAUSE_QUOTES})
    )


def clauses_digest(document: Document, report: Report) -> str:
    return digest_of(
        str(document.text_digest), report.model_dump_json(include={"clauses"}, exclude=_CLAUSE_QUOTES)
    )


def save_report(
    db: Connection,
    document: Document,
    report: Report,
    text: str,
    prescreen: PrescreenResult | None,
    *,
    outdated: bool,
) -> Document:
    """Add a report and make it the current one."""
    values = {
        "document_id": document.id,
        "created_at": now(),
        "engine": report.engine,
        "prescreen_result_id": document.prescreen_result_id,
        "prescreen_meta": prescreen and prescreen.model_dump(mode="json", include=_PRESCREEN_META),
        **_stored(report, text),
    }
    key = db.scalar(_ADD_REPORT, values)
    return documents.update(
        db, document, report_id=key, report_outdated=outdated, revision=document.revision + 1
    )


def replace_report(db: Connection, document: Document, report: Report, text: str) -> None:
    """Store the current report again, with its findings rebuilt."""
    db.execute(
        tables.reports.update().where(tables.reports.c.id == document.report_id), _stored(report, text)
    )


def _stored(report: Report, text: str) -> dict[str, object]:
    """Quotes are omitted to save space, unless one is wrong and a check must see it."""
    is_quoted_right = all(span.matches(text) for clause in report.clauses for span in clause.spans)
    content = report.model_dump_json(exclude=_CLAUSE_QUOTES if is_quoted_right else None, round_trip=True)
    return {"severity": gravest(report.findings), "content": content}


def gravest(findings: Sequence[Finding]) -> Severity | None:
    return min((finding.severity for finding in findings), key=list(Severity).index, default=None)


def load_assessed(db: Connection, document: Document) -> Assessed | None:
    """The current report's findings, on the document as it was signed."""
    content = document.report_id and db.scalar(_REPORT_ALONE, {"key": document.report_id})
    return Assessed.model_validate_json(content) if content else None


def load_report(db: Connection, document: Document) -> Report | None:
    row = db.execute(_REPORT, {"key": document.report_id}).first()
    if row is None:
        return None
    report, text = from_json(row.content), row.text
    for span in (span for clause in report["clauses"] for span in clause["spans"]):
        span.setdefault("quote", text[span["start"] : span["end"]])
    return Report.model_validate(report)
