"""Reads stored DOCX and RTF files again with another library, and notes the words that our text lacks."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from contract_assets.extraction.models import Format
from contract_assets.ledger import documents, shortfalls
from contract_assets.ledger.documents import Document
from contract_assets.ledger.shortfalls import Check
from contract_assets.ledger.states import Lane
from contract_assets.ledger.tables import texts
from contract_assets.messages.failures import Failure, FailureClass
from contract_assets.pipeline import summaries, tasks
from contract_assets.pipeline.services import Services
from contract_assets.store.port import read_verified

_HAS_SECOND_READER = texts.c.format.in_((Format.DOCX, Format.RTF))


def not_compared(db: Connection, limit: int) -> list[str]:
    """The documents whose present text has had no second reading."""
    unread = texts.c.document_id.not_in(shortfalls.noted(Check.READERS_AGREE))
    return list(db.scalars(select(texts.c.document_id).where(_HAS_SECOND_READER, unread).limit(limit)))


def compare(services: Services, found: Sequence[Document]) -> dict[str, str | None]:
    """Read these documents again, and return what each has lost. Other formats are left out."""
    for document in found:
        with services.ledger.reading() as db:
            text = db.scalar(
                select(texts.c.text).where(texts.c.document_id == document.id, _HAS_SECOND_READER)
            )
        if text is None:
            continue
        fault = _fault(services, document, text)
        with services.ledger.writing() as db:
            if [now.text_digest for now in documents.get_many(db, [document.id])] == [document.text_digest]:
                shortfalls.note(db, document.id, Check.READERS_AGREE, fault, keep_pass=True)
    return recall(services, found)


def recall(services: Services, found: Sequence[Document]) -> dict[str, str | None]:
    """The results of the earlier second readings of these documents."""
    with services.ledger.reading() as db:
        return shortfalls.details(db, Check.READERS_AGREE, [document.id for document in found])


def _fault(services: Services, document: Document, text: str) -> str | None:
    workers, seconds = services.workers[Lane.QUICK], services.settings.stage_seconds
    try:
        lost = workers.call(seconds, tasks.lost_words, read_verified(services.store, document.sha256), text)
    except Failure as failure:
        if failure.failure_class is FailureClass.ENVIRONMENT:
            raise
        return f"the second reader could not read it: {failure.code}"
    return summaries.lost_words(lost)
