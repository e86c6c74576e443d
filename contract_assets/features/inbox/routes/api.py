"""The API for uploading documents."""

from typing import Annotated

from fastapi import APIRouter, Path, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries.listing import Page
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.ingest import ingest_stream
from contract_assets.pipeline.receipts import Refused, records_of
from contract_assets.pipeline.services import Services
from contract_assets.web.dependencies import AppServices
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
    """Upload a file: 202 with its new record, or 200 if it is a duplicate. A zip gives a list of records."""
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


def _take(services: Services, response: Response, file: UploadFile, arrival: Arrival) -> Record | Page:
    is_archive, receipts = ingest_stream(services, file.file, file.filename or "document", arrival)
    if not is_archive and isinstance(receipts[0], Refused):
        raise receipts[0].failure
    taken = tuple(records_of(services.ledger, receipts, text=not is_archive))
    if all(record.duplicate for record in taken):
        response.status_code = 200
    return Page(items=taken, total=len(taken)) if is_archive else taken[0]
