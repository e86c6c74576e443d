"""The page on which a reviewer takes findings into a протокол and words its rows."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from contract_assets.features.negotiation.queries import findings, protocols
from contract_assets.features.negotiation.queries.findings import Verdict
from contract_assets.features.negotiation.routes.protocol_api import read_protocol
from contract_assets.features.negotiation.rules.words import redline
from contract_assets.ledger.decisions import Act
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.rendering import document_url, render, see_other

router = APIRouter(prefix="/app/documents/{document_id}/protocol", include_in_schema=False)


@router.get("")
def protocol_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    return render(
        request, "negotiation/protocol.html", protocol=read_protocol(services, key), redline=redline
    )


@router.post("/findings")
def decide(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    finding: Annotated[str, Form(pattern="^[0-9a-f]{8}$")],
    verdict: Annotated[Verdict, Form()],
    revision: Annotated[int, Form()],
) -> Response:
    with services.ledger.writing() as db:
        findings.decide(db, Act(key, reviewer, revision), [finding], verdict)
    return see_other(request, f"{document_url(key)}/protocol?done=finding_{verdict}#finding-{finding}")


@router.post("/rows")
def word(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    row: Annotated[str, Form(max_length=100)],
    revision: Annotated[int, Form()],
    wording: Annotated[str, Form()] = "",
    reset: Annotated[bool, Form()] = False,
) -> Response:
    with services.ledger.writing() as db:
        protocols.reword(db, Act(key, reviewer, revision), row, None if reset else wording)
    return see_other(request, f"{document_url(key)}/protocol?done=wording")
