"""The five stages. Each works outside any transaction, and returns a function that saves its result."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, Report
from contract_assets.extraction.models import Extraction, Format
from contract_assets.in_force.corrections import Correction, corrected
from contract_assets.ledger import (
    approvals,
    corrections,
    counters,
    documents,
    drafts,
    funds,
    progress,
    results,
    scan_progress,
    shortfalls,
    text_search,
)
from contract_assets.ledger.counters import Count
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import Summary
from contract_assets.ledger.shortfalls import Check
from contract_assets.ledger.states import Lane, Review, Stage
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import attachments, model_calls, rebuilding, summaries, tasks
from contract_assets.pipeline.services import Services
from contract_assets.prescreen.models import PrescreenResult
from contract_assets.prescreen.routing import awaits_analysis
from contract_assets.settings import Settings
from contract_assets.store.port import read_verified
from contract_assets.system.pacing import PagesRead


@dataclass
class Work:
    """A claimed document and its results so far, loaded lazily unless an earlier stage has just set them."""

    services: Services
    document: Document
    format: Format | None = None  # Known once the file has been read.

    @cached_property
    def data(self) -> bytes:
        return read_verified(self.services.store, self.document.sha256)

    @cached_property
    def extraction(self) -> Extraction:
        with self.services.ledger.reading() as db:
            return results.load_extraction(db, self.document.id)

    @cached_property
    def prescreen(self) -> PrescreenResult | None:
        with self.services.ledger.reading() as db:
            return results.load_prescreen(db, self.document)

    @cached_property
    def report(self) -> Report | None:
        with self.services.ledger.reading() as db:
            return results.load_report(db, self.document)

    def note_pages(self, pages: PagesRead) -> None:
        with suppress(Failure), self.services.ledger.writing(redoable=True) as db:
            scan_progress.note(db, self.document, pages)


@dataclass(frozen=True)
class Saved:
    document: Document
    digest: str  # A hash of the result, which Dagster uses as the data version.
    summary: Summary
    counts: list[Count] = field(default_factory=list)


Save = Callable[[Connection, Document], Saved]


def raw_document(work: Work) -> Save:
    """The file as it came, checked against its hash."""
    size = len(work.data)
    return lambda _, document: Saved(document, document.sha256[:16], summaries.of_file(document, size))


def extracted_text(work: Work) -> Save:
    """The paragraphs that a person sees, with their clause numbers."""
    settings, with_ocr = work.services.settings, work.document.lane is Lane.OCR
    workers = work.services.workers[Lane.OCR if with_ocr else Lane.QUICK]
    seconds = settings.ocr_seconds if with_ocr else settings.stage_seconds
    limits = replace(settings.limits, ocr=with_ocr)
    extraction, kind = workers.call(seconds, tasks.extract, work.data, limits, on_page=work.note_pages)
    extraction, attached = attachments.store_all(work.services, work.document, extraction)
    work.format = extraction.facts.format
    entry = text_search.entry_of(work.services.ledger.dialect, work.document.filename, extraction.text.text)

    def save(db: Connection, document: Document) -> Saved:
        document = results.save_extraction(db, document, extraction, entry)
        had_text = work.document.text_digest is not None
        kept = had_text and document.text_digest != results.text_digest(extraction)
        work.extraction = results.load_extraction(db, document.id) if kept else extraction
        if (
            not document.kind_given
            and document.kind is not kind
            and not results.has_persons_work(db, document.id)
        ):
            recognised = documents.update(db, document, kind=kind, report_outdated=True)
            document = progress.follow_change(db, document, recognised)
            if document.prescreen_result_id:
                rebuilding.rebuild(db, document, settings, reassess=False)
        attachments.register(db, document, attached)
        facts = work.extraction.facts
        shortfalls.note(db, document.id, Check.EVERY_PAGE_READ, summaries.unread_pages(facts))
        summary = summaries.of_text(document, work.extraction, kept=kept)
        return Saved(document, str(document.text_digest), summary)

    return save


def prescreen_results(work: Work) -> Save:
    """Ten key terms with their evidence, and where the document goes next."""
    settings, workers = work.services.settings, work.services.workers[Lane.QUICK]
    read = workers.call(settings.stage_seconds, tasks.prescreen, work.extraction, settings.routing)
    proposed, spent = model_calls.fill_terms(work.services, work.document, work.extraction, read)
    family = workers.call(settings.stage_seconds, tasks.read_family, work.extraction.text, proposed)

    def save(db: Connection, document: Document) -> Saved:
        if document.review is Review.CONFIRMED and (confirmed := results.load_prescreen(db, document)):
            work.prescreen = confirmed
            note = {"note": "The earlier terms stay, since a person has confirmed them."}
            return Saved(
                document, results.terms_digest(confirmed), summaries.of_prescreen(confirmed) | note, spent
            )
        before, version = document, work.services.versions[Stage.PRESCREEN_RESULTS]
        document = results.save_prescreen(db, document, proposed, version)
        rebuilding.reread_family(db, document, family)
        rebuilding.rebuild(db, document, settings, reassess=False)
        is_rerun = before.prescreen_result_id is not None  # Only then can a term have been corrected.
        if is_rerun:
            document = corrections.route_again(db, document, proposed, settings.routing)
        if is_rerun or proposed.routing.grounds:
            document = progress.follow_change(db, before, document)
        work.prescreen = result = _as_stored(db, document, proposed)
        missing = summaries.missing_fields(document, result, settings.confidence_threshold)
        shortfalls.note(db, document.id, Check.FIELDS_FOUND, missing)
        decision = result.routing_decision
        counts = [
            counters.count("prescreen_requests", source=document.source),
            *_decided(result),
            *counters.observe("prescreen_duration_seconds", result.processing_ms / 1000, decision=decision),
            *counters.observe("prescreen_confidence_distribution", result.confidence_score),
        ]
        return Saved(document, results.terms_digest(result), summaries.of_prescreen(result), counts + spent)

    return save


def _as_stored(db: Connection, document: Document, result: PrescreenResult) -> PrescreenResult:
    """The result as the ledger has it, which differs only where an approval was granted or held."""
    return (results.load_prescreen(db, document) if result.routing.grounds else None) or result


def _decided(result: PrescreenResult) -> list[Count]:
    """The count of a routing decision. One that waits for the analysis is counted after that."""
    if awaits_analysis() in result.reasons:
        return []
    labels = {"decision": result.routing_decision, "contract_type": result.contract_type or "none"}
    return [counters.count("prescreen_routing_decisions", **labels)]


def analysis(work: Work) -> Save:
    """Clauses with their categories, and the playbook's findings."""
    settings, workers = work.services.settings, work.services.workers[Lane.QUICK]
    text, kind, terms = work.extraction.text, work.document.kind or Kind.CONTRACT, work.prescreen
    answer, spent = model_calls.answer(work.services, work.document, text, terms)
    with work.services.ledger.reading() as db:
        fixes, circumstances = _asked(db, work.document, settings)
    own = terms and corrected(terms, fixes)
    report = workers.call(settings.stage_seconds, tasks.analyse, text, kind, own, circumstances, answer)
    work.report, digest = report, results.report_digest(work.document, report)

    def save(db: Connection, document: Document) -> Saved:
        # A change that a person made meanwhile calls for new clauses, or only for new findings.
        outdated = (document.kind, progress.is_sent(document)) != (
            work.document.kind,
            progress.is_sent(work.document),
        )
        document = results.save_report(db, document, report, text.text, terms, outdated=outdated)
        rebuilding.rebuild(
            db, document, settings, reassess=_asked(db, document, settings) != (fixes, circumstances)
        )
        summary, counts = summaries.of_report(report), spent
        document = approvals.grant(db, document, settings.routing)
        if terms and terms.routing.grounds:
            work.prescreen = judged = _as_stored(db, document, terms)
            summary |= {"routing_decision": str(document.routing), "reasons": "; ".join(judged.reasons)}
            counts = spent if _decided(terms) else spent + _decided(judged)
        return Saved(document, digest, summary, counts)

    return save


def _asked(db: Connection, document: Document, settings: Settings) -> tuple[list[Correction], Circumstances]:
    circumstances = rebuilding.circumstances(db, document, settings)
    if document.kind is not Kind.CONTRACT:
        circumstances = circumstances.model_copy(update={"register_of_funds": funds.register(db)})
    return corrections.corrections_of(db, [document.id])[document.id], circumstances


def review_drafts(work: Work) -> Save:
    """Drafts for a person to confirm. A rerun replaces only those that nobody has touched."""
    report = work.report
    assert report is not None, "drafts are claimed only for a document that has a report"
    digest = results.clauses_digest(work.document, report)

    def save(db: Connection, document: Document) -> Saved:
        document = drafts.replace_unreviewed(db, document, report.clauses)
        shortfalls.note(db, document.id, Check.PARAGRAPHS_COVERED, summaries.uncovered(report.coverage))
        categories = drafts.count_by_category(db, document.id)
        return Saved(document, digest, summaries.of_drafts(categories, report.coverage))

    return save


STAGES: dict[Stage, Callable[[Work], Save]] = {
    Stage(stage.__name__): stage
    for stage in (raw_document, extracted_text, prescreen_results, analysis, review_drafts)
}
