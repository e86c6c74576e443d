"""The API for uploading documents."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.features.inbox import acts
from contract_assets.features.search.queries.listing import Page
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


@router.post("/documents", status_code=202)
def upload(
    services: AppServices,
    response: Response,
    file: UploadFile,
    kind: Kind | None = None,
    mode: Mode = Mode.AUTO,
) -> Record | Page:
    """Upload a file: 202 with its new record, or 200 if it is a duplicate. An archive gives a list."""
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
    """Upload a file to a fund, as `POST /documents` does. An unknown fund is added to the register."""
    return _take(services, response, file, Arrival(source=Source.UPLOAD, fund=slug, kind=kind, mode=mode))


@router.post("/documents/joined", status_code=202)
def upload_pages(
    services: AppServices,
    response: Response,
    file: list[UploadFile],
    fund: Annotated[str | None, Query(pattern=f"^{FUND_SLUG}$")] = None,
    kind: Kind | None = None,
    mode: Mode = Mode.AUTO,
) -> Record:
    """Upload pictures of pages, or an archive of them, as one document. Their names give the order."""
    from contract_assets.pipeline.joining import join_files

    pages = ((each.filename or "page", each.file.read()) for each in file)
    receipts = join_files(services, pages, Arrival(source=Source.UPLOAD, fund=fund, kind=kind, mode=mode))
    response.status_code = 200 if receipts[0].duplicate else 202
    return next(records_of(services.ledger, receipts[:1]))


@router.post("/documents/{document_id}/dismiss")
def dismiss(services: AppServices, key: DocumentId, reviewer: Reviewer) -> Record:
    """Take a failed document off the list of failures. It stays stored, and a retry undoes this."""
    with services.ledger.writing() as db:
        acts.dismiss(db, key, reviewer)
        return records.load(db, [key], text=False)[0]


def _take(services: Services, response: Response, file: UploadFile, arrival: Arrival) -> Record | Page:
    is_archive, receipts = ingest_stream(services, file.file, file.filename or "document", arrival)
    if not is_archive and isinstance(receipts[0], Refused):
        raise receipts[0].failure
    taken = tuple(records_of(services.ledger, receipts, text=not is_archive))
    if all(record.duplicate for record in taken):
        response.status_code = 200
    return Page(items=taken, total=len(taken)) if is_archive else taken[0]
