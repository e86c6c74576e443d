"""The inbox: taking files in, and the queue."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries import full_text, listing
from contract_assets.features.search.queries.listing import CHOICES, Filter
from contract_assets.ledger import documents, funds, records
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.ingest import ingest_stream
from contract_assets.pipeline.receipts import records_of
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.filters import filter_in, list_query
from contract_assets.web.rendering import is_htmx, render

router = APIRouter(prefix="/app", include_in_schema=False)
_QUEUE_CHANGED = {"HX-Trigger": "queue-changed"}


@router.get("/inbox")
def inbox(request: Request, services: AppServices) -> Response:
    which = filter_in(request, Filter)
    with services.ledger.reading() as db:
        ids, total = listing.page_of(db, which)
        return render(
            request,
            "inbox/queue.html" if is_htmx(request) else "inbox/page.html",
            which=which,
            narrowed=which.is_narrowed,
            total=total,
            rows=list(
                zip(documents.get_many(db, ids), records.load(db, ids, text=False, drafts=False), strict=True)
            ),
            excerpts=full_text.excerpts(db, ids, which.q or ""),
            unindexed=full_text.count_unindexed(db) if which.q else 0,
            sizes=listing.view_sizes(db),
            funds=funds.names(db),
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
) -> Response:
    """One file a request, so that the size limit and a refusal are that file's alone."""
    arrival = Arrival(source=Source.UPLOAD, fund=fund, kind=kind, mode=mode)
    _, receipts = ingest_stream(services, file.file, file.filename or "document", arrival)
    return render(
        request, "inbox/receipts.html", records=list(records_of(services.ledger, receipts, text=False))
    )


@router.post("/inbox/{document_id}/retry")
def retry(services: AppServices, key: DocumentId) -> Response:
    with services.ledger.writing() as db:
        documents.retry(db, key)
    return Response(status_code=204, headers=_QUEUE_CHANGED)
