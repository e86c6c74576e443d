"""The API for reading one document: its record, original file, page images, paragraphs and attempts."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from contract_assets.extraction import page_images
from contract_assets.extraction.models import PICTURES, Format
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Box, ParagraphKind
from contract_assets.ledger import documents, records, results
from contract_assets.ledger.records import Attempt
from contract_assets.ledger.states import Lane
from contract_assets.messages import Message
from contract_assets.store.port import read_verified
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody, Refusal

router = APIRouter(
    prefix="/documents/{document_id}", tags=["documents"], responses={"default": {"model": ErrorBody}}
)
_RENDER_SECONDS = 30


def pictured_pages(record: records.Record) -> int:
    """How many of a document's pages can be shown as images. Only PDFs and scans have any."""
    facts = record.extraction
    return (facts.pages or 1) if facts and facts.format in (Format.PDF, *PICTURES) else 0


class ParagraphPlace(Frozen):
    start: int
    end: int
    kind: ParagraphKind
    page: int | None
    boxes: tuple[Box, ...]


@router.get("")
def read_document(services: AppServices, key: DocumentId, on: date | None = None) -> records.Record:
    """The record, with the terms in force and the findings on a day, by default today."""
    with services.ledger.reading() as db:
        return records.load(db, [key], on=on)[0]


@router.get("/original", response_class=Response)
def download_original(services: AppServices, key: DocumentId) -> Response:
    """The uploaded file, unchanged. It is sent as an attachment, so a browser never runs it."""
    with services.ledger.reading() as db:
        document = documents.get(db, key)
    data = read_verified(services.store, document.sha256)
    return download(data, document.filename, "application/octet-stream")


@router.get("/pages/{page}", response_class=Response)
def page_image(
    services: AppServices,
    key: DocumentId,
    page: Annotated[int, Path(ge=1)],
    width: Annotated[int, Query(ge=100, le=2400)] = 1100,
) -> Response:
    """A PNG of a PDF's or a scan's page, counted from 1."""
    with services.ledger.reading() as db:
        [record] = records.load(db, [key], text=False, drafts=False)
    if page > pictured_pages(record):
        raise Refusal(404, "no_such_page", Message("review.no_such_page"))
    data = read_verified(services.store, str(record.sha256))
    # A worker process renders it, so that a damaged file cannot crash the server.
    png = services.workers[Lane.QUICK].call(_RENDER_SECONDS, page_images.render, data, page, width)
    return Response(png, headers={"Cache-Control": "private, max-age=600"}, media_type="image/png")


@router.get("/paragraphs")
def list_paragraphs(services: AppServices, key: DocumentId) -> list[ParagraphPlace]:
    """Where each paragraph lies in the text and on its page. Empty until the file is read."""
    with services.ledger.reading() as db:
        if documents.get(db, key).text_digest is None:
            return []
        paragraphs = results.load_extraction(db, key).text.paragraphs
    return [
        ParagraphPlace(start=p.start, end=p.end, kind=p.kind, page=p.page, boxes=p.boxes) for p in paragraphs
    ]


@router.get("/attempts")
def list_attempts(services: AppServices, key: DocumentId) -> list[Attempt]:
    with services.ledger.reading() as db:
        return records.attempts_of(db, key)
