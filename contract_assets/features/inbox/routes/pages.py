"""The inbox page: the upload form and the queue of documents."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.extraction.models import PICTURES
from contract_assets.features.inbox import acts
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import CHOICES, Filter
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, funds, records
from contract_assets.ledger.dismissals import dismissed_among
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.ingest import ingest_stream
from contract_assets.pipeline.receipts import records_of
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.filters import filter_in, list_query
from contract_assets.web.rendering import is_htmx, render

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/inbox")
def inbox(request: Request, services: AppServices) -> Response:
    which = filter_in(request, Filter)
    with services.ledger.reading() as db:
        page = listing.find(db, which)
        return render(
            request,
            "inbox/queue.html" if is_htmx(request) else "inbox/page.html",
            which=which,
            page=page,
            documents={it.id: it for it in documents.get_many(db, [str(record.id) for record in page.items])},
            dismissed=dismissed_among(db, [str(record.id) for record in page.items]),
            sizes=listing.view_sizes(db),
            funds=funds.names(db),
            pictures=[it.id for it in page.items if it.extraction and it.extraction.format in PICTURES],
            choices=CHOICES,
            query=list_query(request, Filter),
            most_bytes=services.settings.limits.file_bytes,
        )


@router.post("/inbox/uploads")
def upload(
    request: Request,
    services: AppServices,
    file: UploadFile,
    fund: Annotated[str | None, Form(pattern=f"^{FUND_SLUG}$")] = None,
    kind: Annotated[Kind | None, Form()] = None,
    mode: Annotated[Mode, Form()] = Mode.AUTO,
    batch: Annotated[str | None, Form(max_length=64)] = None,
) -> Response:
    """The page sends each file in its own request, so that one refused file does not stop the others."""
    arrival = Arrival(source=Source.UPLOAD, fund=fund, kind=kind, mode=mode)
    _, receipts = ingest_stream(services, file.file, file.filename or "document", arrival, batch)
    return render(
        request, "inbox/receipts.html", records=list(records_of(services.ledger, receipts, text=False))
    )


@router.post("/inbox/pages")
def upload_pages(
    request: Request,
    services: AppServices,
    file: list[UploadFile],
    fund: Annotated[str | None, Form(pattern=f"^{FUND_SLUG}$")] = None,
    kind: Annotated[Kind | None, Form()] = None,
    mode: Annotated[Mode, Form()] = Mode.AUTO,
) -> Response:
    from contract_assets.pipeline.joining import join_files

    pages = ((each.filename or "page", each.file.read()) for each in file)
    receipts = join_files(services, pages, Arrival(source=Source.UPLOAD, fund=fund, kind=kind, mode=mode))
    return render(
        request, "inbox/receipts.html", records=list(records_of(services.ledger, receipts[:1], text=False))
    )


@router.post("/inbox/{document_id}/dismiss")
def dismiss(services: AppServices, key: DocumentId, reviewer: Reviewer) -> Response:
    with services.ledger.writing() as db:
        acts.dismiss(db, key, reviewer)
    return Response(status_code=204, headers={"HX-Trigger": "queue-changed"})


@router.get("/inbox/outcomes")
def outcomes(
    request: Request, services: AppServices, ids: Annotated[list[str], Query(alias="id", max_length=100)]
) -> Response:
    """What has become of the documents that the page has receipts for. Deleted ones are left out."""
    with services.ledger.reading() as db:
        found = records.load(db, [one_line(key) for key in ids], text=False, drafts=False)
    return render(request, "inbox/receipts.html", records=found)


@router.post("/inbox/join")
def join(services: AppServices, page: Annotated[list[str], Form(default_factory=list)]) -> Response:
    from contract_assets.pipeline.joining import join_stored

    join_stored(services, page)
    return Response(status_code=204, headers={"HX-Trigger": "queue-changed"})


@router.post("/inbox/{document_id}/retry")
def retry(services: AppServices, key: DocumentId) -> Response:
    with services.ledger.writing() as db:
        documents.retry(db, key)
    return Response(status_code=204, headers={"HX-Trigger": "queue-changed"})
