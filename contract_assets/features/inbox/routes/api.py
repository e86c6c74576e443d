"""Uploading, listing, reading and confirming documents."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.features.review.acts import review
from contract_assets.features.review.acts.review import Choices, Confirmation, Confirmed
from contract_assets.features.search.queries import full_text, listing
from contract_assets.features.search.queries.full_text import Excerpt
from contract_assets.features.search.queries.listing import Filter
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import records
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.ingest import ingest_stream
from contract_assets.pipeline.receipts import Refused, records_of
from contract_assets.pipeline.services import Services
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.errors import ErrorBody

router = APIRouter(tags=["documents"], responses={"default": {"model": ErrorBody}})


class Page(Frozen):
    items: tuple[Record, ...]
    total: int


class Found(Page):
    excerpts: dict[str, Excerpt]  # By id: where the words of `q` stand.
    unindexed: int  # Documents whose text `q` could not look into yet.


@router.post("/documents", status_code=202)
def upload(
    services: AppServices,
    response: Response,
    file: UploadFile,
    kind: Kind | None = None,
    mode: Mode = Mode.AUTO,
) -> Record | Page:
    """202 with the new record, or 200 with the stored one. A zip archive gives a page of records."""
    return _take(services, response, file, Arrival(source=Source.UPLOAD, kind=kind, mode=mode))


@router.post("/funds/{slug}/upload", status_code=202)
def upload_to_fund(
    services: AppServices,
    response: Response,
    slug: Annotated[str, Path(pattern=f"^{FUND_SLUG}$")],
    file: UploadFile,
    kind: Kind | None = None,
    mode: Mode = Mode.AUTO,
) -> Record | Page:
    """The same, within a fund. A fund that the register lacks is added."""
    return _take(services, response, file, Arrival(source=Source.UPLOAD, fund=slug, kind=kind, mode=mode))


def _take(services: Services, response: Response, file: UploadFile, arrival: Arrival) -> Record | Page:
    is_archive, receipts = ingest_stream(services, file.file, file.filename or "document", arrival)
    if not is_archive and isinstance(receipts[0], Refused):
        raise receipts[0].failure
    taken = tuple(records_of(services.ledger, receipts, text=not is_archive))
    if all(record.duplicate for record in taken):
        response.status_code = 200
    return Page(items=taken, total=len(taken)) if is_archive else taken[0]


@router.get("/documents")
def list_documents(services: AppServices, which: Annotated[Filter, Query()]) -> Found:
    """Without their texts."""
    with services.ledger.reading() as db:
        ids, total = listing.page_of(db, which)
        return Found(
            items=tuple(records.load(db, ids, text=False)),
            total=total,
            excerpts=full_text.excerpts(db, ids, which.q or ""),
            unindexed=full_text.count_unindexed(db) if which.q else 0,
        )


@router.get("/documents/{document_id}")
def read_document(services: AppServices, key: DocumentId) -> Record:
    with services.ledger.reading() as db:
        return records.load(db, [key])[0]


@router.post("/documents/{document_id}/confirm")
def confirm(
    services: AppServices, key: DocumentId, reviewer: Reviewer, choices: Choices | None = None
) -> Confirmed:
    """The review boundary. Confirming again changes nothing."""
    with services.ledger.writing() as db:
        return review.confirm(db, key, Confirmation(reviewer=reviewer, **dict(choices or Choices())))
