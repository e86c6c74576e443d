"""A protocol or a comparison as a DOCX with tracked changes. The work runs in a worker process."""

from collections.abc import Sequence
from io import BytesIO

from contract_assets.exports.redline.edits import Redline, TextEdit
from contract_assets.extraction.models import Extraction, Format, Limits
from contract_assets.features.negotiation.queries.comparing import (
    ALL_ACCEPTED,
    TRACKING,
    as_read_today,
    file_version,
    stored_extraction,
    stored_version,
)
from contract_assets.features.negotiation.queries.protocols import Protocol
from contract_assets.features.negotiation.rules.models import Version
from contract_assets.features.negotiation.rules.pending import Marks
from contract_assets.features.negotiation.rules.protocol_edits import edits_of
from contract_assets.language.text import DocumentText, ParagraphKind
from contract_assets.ledger import documents
from contract_assets.ledger.states import Lane
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.services import Services, WorkerPools
from contract_assets.store.port import read_verified


def protocol_redline(services: Services, protocol: Protocol, author: str) -> Redline:
    """The contract with the protocol's wordings. An empty protocol is refused."""
    protocol.points()
    with services.ledger.reading() as db:
        extraction = stored_extraction(db, documents.get(db, protocol.document_id))
    edits = edits_of(extraction.text, protocol.rows, protocol.comments)
    data, settings = _word_file(services, protocol.document_id, extraction), services.settings
    content, report = services.workers[Lane.QUICK].call(
        settings.stage_seconds, _write, data, extraction, edits, author, settings.limits
    )
    waiting = [row.point.citing for row in protocol.waiting]
    cautions = [Message("negotiation.points_waiting", cited=Message.joined(waiting, "; "))] if waiting else []
    return Redline(content, report.model_copy(update={"cautions": (*cautions, *report.cautions)}))


def comparison_redline(pools: WorkerPools, old: Version, new: Version, author: str) -> Redline:
    """The old version, with the changes that make the new one of it."""
    old, new = as_read_today(pools, old), as_read_today(pools, new)
    data, settings = old.data if old.extraction.facts.format is Format.DOCX else None, pools.settings
    if old.document_id and isinstance(pools, Services):
        data = _word_file(pools, old.document_id, old.extraction)
    return pools.workers[Lane.QUICK].call(
        settings.stage_seconds, _compare, data, old.extraction, new.extraction, author, settings.limits
    )


def marks_of(services: Services, contract: str, answer: Version) -> Marks:
    """What the files of a contract and of their answer to it add to the texts."""
    stored = stored_version(services, contract)
    today = as_read_today(services, stored)
    reread, settings = None if today is stored else today.extraction.text, services.settings
    is_our_copy = (
        answer.extraction.facts.format is Format.DOCX and stored.extraction.facts.format is not Format.DOCX
    )
    if is_our_copy and any(it.kind is ParagraphKind.TABLE_ROW for it in stored.extraction.text.paragraphs):
        worker = services.workers[Lane.QUICK]
        reread = worker.call(settings.stage_seconds, _as_copied, stored.extraction.text, settings.limits)
    return _tracked(services, answer)._replace(reread=reread)


def _as_copied(text: DocumentText, limits: Limits) -> DocumentText:
    """The text as it is read from the redline's clean copy, whose tables may be read in another order."""
    from contract_assets.exports.redline.clean_copy import clean_copy
    from contract_assets.extraction.extract import extract

    return extract(clean_copy(text), limits).text


def _tracked(services: Services, version: Version) -> Marks:
    """What their answer's file shows of its tracked changes."""
    read, settings, worker = version.extraction.facts, services.settings, services.workers[Lane.QUICK]
    has_changes = read.format in TRACKING and any(warning.code == ALL_ACCEPTED for warning in read.warnings)
    if not (has_changes or read.format is Format.PDF):
        return Marks()
    data = _stored_file(services, version.document_id) if version.document_id else version.data
    if not has_changes:
        return Marks(coloured=worker.call(settings.stage_seconds, _coloured, data, settings.limits))
    if not (turned := worker.call(settings.stage_seconds, _reversed, data, settings.limits)):
        return Marks()
    try:
        return Marks(file_version(services, version.name, BytesIO(turned)).extraction.text)
    except Failure as failure:
        if failure.code != "empty":
            raise
        return Marks()  # They pasted the whole text with tracking on, so the marks say nothing of our points.


def _coloured(data: bytes, limits: Limits) -> list[tuple[str, bool]]:
    from contract_assets.extraction.extract import document_in
    from contract_assets.extraction.pdf.coloured import coloured_runs

    return coloured_runs(document_in(data, limits)[0])


def _reversed(data: bytes, limits: Limits) -> bytes | None:
    from contract_assets.exports.redline.rejecting import with_changes_reversed

    return with_changes_reversed(data, limits)


def _word_file(services: Services, document_id: str, extraction: Extraction) -> bytes | None:
    return _stored_file(services, document_id) if extraction.facts.format is Format.DOCX else None


def _stored_file(services: Services, document_id: str) -> bytes:
    with services.ledger.reading() as db:
        sha256 = documents.get(db, document_id).sha256
    return read_verified(services.store, sha256)


def _compare(data: bytes | None, old: Extraction, new: Extraction, author: str, limits: Limits) -> Redline:
    from contract_assets.features.negotiation.rules.clauses import compare_texts
    from contract_assets.features.negotiation.rules.comparison_edits import edits_between

    edits = edits_between(old.text, new.text, compare_texts(old.text, new.text))
    content, report = _write(data, old, edits, author, limits)
    facts, cautions = new.facts, list(report.cautions)
    cautions += [Message("negotiation.new_by_ocr")] if facts.ocr_pages else []
    cautions += (
        [Message("negotiation.new_partly_unread")] if facts.unread_pages or facts.unread_places else []
    )
    return Redline(content, report.model_copy(update={"cautions": tuple(cautions)}))


def _write(
    data: bytes | None, extraction: Extraction, edits: Sequence[TextEdit], author: str, limits: Limits
) -> Redline:
    from contract_assets.exports.redline.writer import (
        write_redline,
    )  # Slow to load, and only workers need it.

    return write_redline(data, extraction, edits, author, limits)
