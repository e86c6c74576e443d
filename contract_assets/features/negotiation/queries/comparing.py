"""Comparing stored documents or files. The work runs in a worker process, under the pipeline's limits."""

from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, OurSide
from contract_assets.extraction.models import Extraction, Format, NeedsOcr
from contract_assets.features.negotiation.queries.naming import document_named
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, records, results
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.states import Lane, Review, Stage
from contract_assets.ledger.tables import attempts
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import tasks
from contract_assets.pipeline.services import Services, WorkerPools
from contract_assets.store.port import read_verified

TRACKING = (Format.DOCX, Format.DOC, Format.ODT, Format.RTF)  # The formats that can hold tracked changes.
ALL_ACCEPTED = "extraction.caveat_changes"  # The warning of a file that holds some.


def stored_extraction(db: Connection, document: documents.Document) -> Extraction:
    if document.text_digest is None:
        raise ReviewRefused("not_ready", Message("ledger.not_ready"))
    return results.load_extraction(db, document.id)


def stored_version(services: Services, name: str) -> Version:
    with services.ledger.reading() as db:
        document = document_named(db, name)
        [record] = records.load(db, [document.id], text=False, drafts=False)
        ours = [side.name for side in (record.analysis and record.analysis.sides) or () if side.is_ours]
        return Version(
            name=document.filename,
            extraction=stored_extraction(db, document),
            kind=document.kind or Kind.CONTRACT,
            document_id=document.id,
            terms=record.own_terms,
            confirmed=document.review is Review.CONFIRMED,
            our_side=document.our_side or (ours[0] if len(ours) == 1 else None),
        )


def file_version(pools: WorkerPools, name: str, file: BinaryIO) -> Version:
    """Read a file for one comparison, with OCR if it needs that. Nothing is stored."""
    settings = pools.settings
    data = file.read(settings.limits.file_bytes + 1)
    try:
        extraction, kind = pools.workers[Lane.QUICK].call(
            settings.stage_seconds, tasks.extract, data, replace(settings.limits, ocr=False)
        )
    except NeedsOcr:
        extraction, kind = pools.workers[Lane.OCR].call(
            settings.ocr_seconds, tasks.extract, data, replace(settings.limits, ocr=True)
        )
    has_marks = extraction.facts.format in (*TRACKING, Format.PDF)
    return Version(one_line(name), replace(extraction, attachments=()), kind, data=data if has_marks else b"")


def as_read_today(pools: WorkerPools, version: Version) -> Version:
    """A stored version, or its file if an earlier release read that otherwise. A scan is not read again."""
    if not (version.document_id and isinstance(pools, Services)) or version.extraction.facts.ocr_pages:
        return version
    with pools.ledger.reading() as db:
        document = documents.get(db, version.document_id)
        if _read_by(db, document) == pools.versions[Stage.EXTRACTED_TEXT]:
            return version
    try:
        read = file_version(pools, version.name, BytesIO(read_verified(pools.store, document.sha256)))
    except Failure:
        return version  # Its stored text can still be compared.
    if read.extraction.text.text == version.extraction.text.text:
        return version
    # Without the id, nothing links to offsets that the stored text does not have.
    return replace(version, extraction=read.extraction, data=read.data, document_id=None)


def _read_by(db: Connection, document: documents.Document) -> str | None:
    """The version that first gave the stored text. A rerun keeps a text that a person has worked on."""
    own = (attempts.c.document_id == document.id, attempts.c.digest == document.text_digest)
    first = select(attempts.c.version).where(*own, attempts.c.stage == Stage.EXTRACTED_TEXT)
    version: str | None = db.scalar(first.order_by(attempts.c.id).limit(1))
    return version


def compare(pools: WorkerPools, old: Version, new: Version, our_side: str | None = None) -> Comparison:
    settings, side = pools.settings, our_side or new.our_side or old.our_side
    circumstances = Circumstances(
        our_side=OurSide.of(side) if side else settings.our_side, rules_folder=settings.rules_folder
    )
    old, new = as_read_today(pools, old), as_read_today(pools, new)
    return pools.workers[Lane.QUICK].call(settings.stage_seconds, _in_worker, old, new, circumstances)


def _in_worker(old: Version, new: Version, circumstances: Circumstances) -> Comparison:
    from contract_assets.features.negotiation.rules import versions  # Slow to load, and only workers need it.

    return versions.compare(old, new, circumstances)
