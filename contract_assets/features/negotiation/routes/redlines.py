"""The routes for tracked changes: the protocol's redline with its comments, and a comparison's."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import Field

from contract_assets.exports.redline.edits import Redline, Report
from contract_assets.exports.word_files import MEDIA_TYPE
from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import redlining
from contract_assets.features.negotiation.queries.protocols import Protocol
from contract_assets.features.negotiation.routes import api
from contract_assets.features.negotiation.routes.api import Asked, PostedVersions
from contract_assets.features.negotiation.routes.protocol_api import note_as_sent, read_protocol
from contract_assets.ledger.decisions import Act
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.rendering import document_url, render, see_other
from contract_assets.web.seen import Seen

router = APIRouter(tags=["negotiation"], responses={"default": {"model": ErrorBody}})
pages = APIRouter(prefix="/app", include_in_schema=False)


class RowComment(Seen):
    comment: str | None = Field(description="For the other side. Null removes it.")


@router.get("/documents/{document_id}/protocol/redline")
def redline_report(services: AppServices, key: DocumentId, reviewer: Reviewer) -> Report:
    """What to know before sending the redline: whether it is their own file, and what could not be placed."""
    return redlining.protocol_redline(services, read_protocol(services, key), reviewer).report


@router.get("/documents/{document_id}/protocol/redline.docx", response_class=Response)
def download_redline(
    request: Request, services: AppServices, key: DocumentId, reviewer: Reviewer
) -> Response:
    """The contract with our wordings as tracked changes."""
    protocol = read_protocol(services, key)
    # The contract's file name is not used, because it may contain an internal note.
    name = (
        "Contract with our changes.docx" if protocol.caption.language == "en" else "Договор с правками.docx"
    )
    redline = redlining.protocol_redline(services, protocol, reviewer)
    note_as_sent(request, services, protocol)
    return _download(redline, name)


@router.put("/documents/{document_id}/protocol/rows/{row}/comment")
def comment_on_row(
    services: AppServices, key: DocumentId, reviewer: Reviewer, row: str, body: RowComment
) -> Protocol:
    """Sets the comment that the other side reads beside a row's change in the redline."""
    with services.ledger.writing() as db:
        acts.comment(db, Act(key, reviewer, body.revision), row, body.comment)
    return read_protocol(services, key)


@router.get("/compare.docx", response_class=Response)
def download_comparison(services: AppServices, reviewer: Reviewer, old: Asked, new: Asked) -> Response:
    """The old one of two stored documents, with the new one's differences as tracked changes."""
    return download_files(services, reviewer, api.versions_given(services, old, new))


@router.post("/compare.docx", response_class=Response)
def download_files(services: AppServices, reviewer: Reviewer, versions: PostedVersions) -> Response:
    """The same of two versions, each an uploaded file or a stored document. No file is stored."""
    is_russian = (terms := versions[0].terms) and terms.language in ("ru", "be")
    name = "Сравнение редакций.docx" if is_russian else "Comparison.docx"
    return _download(redlining.comparison_redline(services, *versions, reviewer), name)


def _download(redline: Redline, name: str) -> Response:
    response = download(redline.content, name, MEDIA_TYPE)
    response.headers["Redline-Source"] = "original" if redline.report.is_their_file else "clean-copy"
    response.headers["Redline-Unplaced"] = str(len(redline.report.unplaced))
    return response


@pages.get("/documents/{document_id}/protocol/redline")
def redline_notices(request: Request, services: AppServices, key: DocumentId, reviewer: Reviewer) -> Response:
    """The protocol's page loads these separately, since they take writing the file."""
    return render(
        request, "negotiation/redline/cautions.html", report=redline_report(services, key, reviewer)
    )


@pages.get("/compare/redline")
def comparison_notices(
    request: Request, services: AppServices, reviewer: Reviewer, old: Asked, new: Asked
) -> Response:
    redline = redlining.comparison_redline(services, *api.versions_given(services, old, new), reviewer)
    return render(request, "negotiation/redline/cautions.html", report=redline.report)


@pages.post("/documents/{document_id}/protocol/comments")
def comment(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    row: Annotated[str, Form(max_length=100)],
    comment: Annotated[str, Form()] = "",
) -> Response:
    with services.ledger.writing() as db:
        acts.comment(db, Act(key, reviewer), row, comment)
    return see_other(request, f"{document_url(key)}/protocol?done=comment")
