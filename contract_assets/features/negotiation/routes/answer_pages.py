"""The page for the counterparty's answer, from which the протокол согласования is written."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import answers
from contract_assets.features.negotiation.routes.protocol_api import add_answer
from contract_assets.features.negotiation.rules.agreement import Choice
from contract_assets.features.negotiation.rules.words import redline
from contract_assets.ledger import documents
from contract_assets.ledger.decisions import Act
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.rendering import document_url, render, see_other

router = APIRouter(prefix="/app/documents/{document_id}/protocol/answer", include_in_schema=False)
_OFFERED = 100  # How many of the newest documents can be picked as the answer.


@router.get("")
def answer_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    with services.ledger.reading() as db:
        document, answer = documents.get(db, key), answers.answer_to(db, key, services.settings.our_side)
        latest = documents.get_many(db, documents.newest(db, (), _OFFERED)[0][::-1])
    return render(
        request,
        "negotiation/protocol/answer.html",
        document=document,
        answer=answer,
        others=[(other.id, other.filename) for other in latest if other.text_digest and other.id != key],
        redline=redline,
    )


@router.post("", dependencies=[Depends(add_answer)])
def take_answer(request: Request, key: DocumentId) -> Response:
    return see_other(request, f"{document_url(key)}/protocol/answer?done=answer")


@router.post("/points")
def settle(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    point: Annotated[str, Form(pattern=r"^[\w-]{1,60}$")],
    choice: Annotated[Choice, Form()],
    wording: Annotated[str, Form()] = "",
    shown: Annotated[str | None, Form()] = None,
) -> Response:
    with services.ledger.writing() as db:
        acts.settle(db, Act(key, reviewer), point, choice, wording, services.settings.our_side, shown)
    return see_other(request, f"{document_url(key)}/protocol/answer?done=settled#point-{point}")
