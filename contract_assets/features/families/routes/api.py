"""The API for families. A change answers with the document's updated record."""

from datetime import date
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from contract_assets.exports.word_files import MEDIA_TYPE
from contract_assets.features.families import acts
from contract_assets.features.families.queries.conformed import conformed_text
from contract_assets.features.families.queries.family import Family, family_of
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, records
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.records import Record
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.seen import Seen

router = APIRouter(
    prefix="/documents/{document_id}", tags=["families"], responses={"default": {"model": ErrorBody}}
)


class Base(Seen):
    base: str = Field(
        min_length=1, max_length=200, description="The contract's id, or a unique prefix of it."
    )


class ChangeState(Seen):
    state: Literal["pending", "rejected"]


class Source(Frozen):
    document: str
    note: str
    applied: bool


class ConformedParagraph(Frozen):
    text: str
    sources: tuple[Source, ...]


class ConformedBody(Frozen):
    document: str
    paragraphs: tuple[ConformedParagraph, ...]
    warnings: tuple[str, ...]


@router.get("/family")
def read_family(services: AppServices, key: DocumentId, on: date | None = None) -> Family:
    """The contract with its addenda, annexes and acts. Any of them may be asked for."""
    with services.ledger.reading() as db:
        return family_of(db, key, on)


@router.get("/conformed")
def read_conformed(services: AppServices, key: DocumentId, on: date | None = None) -> ConformedBody:
    """The contract as amended on a day, by default today."""
    with services.ledger.reading() as db:
        text = conformed_text(db, key, on)
    paragraphs = (
        ConformedParagraph(
            text=line.text,
            sources=tuple(
                Source(document=each.document, note=text.note_on(each), applied=not each.problem)
                for each in text.noted_at(line.position)
            ),
        )
        for line in text.conformed.text.paragraphs
    )
    warnings = (*text.warnings, *map(text.note_on, text.nowhere))
    return ConformedBody(document=str(text.record.id), paragraphs=tuple(paragraphs), warnings=warnings)


@router.get("/conformed.docx", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}})
def download_conformed(services: AppServices, key: DocumentId, on: date | None = None) -> Response:
    from contract_assets.features.families.exports import conformed_docx

    with services.ledger.reading() as db:
        text = conformed_text(db, key, on)
    return download(conformed_docx(text), f"{text.record.id}-as-amended.docx", MEDIA_TYPE)


@router.post("/link")
def link(services: AppServices, key: DocumentId, reviewer: Reviewer, body: Base) -> Record:
    """Settles which contract the document belongs to."""
    with services.ledger.writing() as db:
        base = documents.find(db, one_line(body.base))
        acts.link(db, Act(key, reviewer, body.revision), base.id, services.settings)
        return records.load(db, [key], text=False)[0]


@router.post("/unlink")
def unlink(services: AppServices, key: DocumentId, reviewer: Reviewer, body: Seen | None = None) -> Record:
    """Settles that it belongs to none of the stored contracts."""
    with services.ledger.writing() as db:
        acts.unlink(db, Act(key, reviewer, body.revision if body else None), services.settings)
        return records.load(db, [key], text=False)[0]


@router.patch("/changes/{change_id}")
def decide_change(
    services: AppServices, key: DocumentId, reviewer: Reviewer, change_id: str, body: ChangeState
) -> Record:
    """Leaves a change out of the coming confirmation, or puts it back."""
    with services.ledger.writing() as db:
        acts.decide_change(
            db, Act(key, reviewer, body.revision), change_id, left_out=body.state == "rejected"
        )
        return records.load(db, [key], text=False)[0]
