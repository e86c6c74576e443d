"""The pages for a протокол разногласий: its rows and particulars, and the text in which to pick a place."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from starlette.datastructures import FormData

from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.protocols import Draft, Verdict
from contract_assets.features.negotiation.routes.protocol_api import read_protocol
from contract_assets.features.negotiation.rules.captions import blanks_in, particulars_of
from contract_assets.features.negotiation.rules.places import opens_a_whole, places_in, whole_at
from contract_assets.features.negotiation.rules.protocol_form import STRUCK
from contract_assets.features.negotiation.rules.targets import row_for
from contract_assets.features.negotiation.rules.words import redline
from contract_assets.ledger import documents
from contract_assets.ledger.decisions import Act
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.rendering import document_url, render, see_other

router = APIRouter(prefix="/app/documents/{document_id}/protocol", include_in_schema=False)
Name = Annotated[str, Query(max_length=200)]
PostedName = Annotated[str, Form(max_length=200)]


@router.get("")
def protocol_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    protocol = read_protocol(services, key)
    return render(
        request,
        "negotiation/protocol.html",
        protocol=protocol,
        particulars=particulars_of(protocol.caption),
        blanks=blanks_in(protocol.caption),
        redline=redline,
    )


@router.get("/text")
def text_page(request: Request, services: AppServices, key: DocumentId) -> Response:
    with services.ledger.reading() as db:
        draft = protocols.draft_of(db, document := documents.get(db, key))
    places = places_in(draft.text)
    wholes = {at: whole_at(draft.text, at) for at in range(len(places)) if opens_a_whole(places, at)}
    return render(
        request,
        "negotiation/protocol/text.html",
        document=document,
        places=places,
        wholes=wholes,
        rows=draft.rows,
    )


@router.get("/point")
def point_form(
    request: Request,
    services: AppServices,
    key: DocumentId,
    row: Name,
    after: Name = "",
    proposed: bool = False,
) -> Response:
    """The dialog for one point. It starts from our wording if there is one, and else from theirs."""
    with services.ledger.reading() as db:
        draft = protocols.draft_of(db, documents.get(db, key))
    target = protocols.target_in(draft, row, after or None)
    typed = draft.typed.get(target.key)
    return render(
        request,
        "negotiation/protocol/point.html",
        key=key,
        row=row_for(draft.text, draft.rows, target),
        # Two reviewers may add a clause at once, so a new one gets its key when it is saved.
        name=target.key if typed or not target.key.startswith("new-") else row,
        after=after,
        proposed=proposed,
        seen=len(typed.versions) if typed else 0,
    )


@router.post("/findings")
def decide(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    finding: Annotated[str, Form(pattern="^[0-9a-f]{8}$")],
    verdict: Annotated[Verdict, Form()],
) -> Response:
    with services.ledger.writing() as db:
        acts.decide(db, Act(key, reviewer), [finding], verdict)
    return see_other(request, f"{document_url(key)}/protocol?done=finding_{verdict}#finding-{finding}")


@router.post("/rows")
def word(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    row: PostedName,
    after: PostedName = "",
    wording: Annotated[str, Form()] = "",
    seen: Annotated[int | None, Form()] = None,
    reset: Annotated[bool, Form()] = False,
    strike: Annotated[bool, Form()] = False,
) -> Response:
    """Only a colleague's wording of the same point is a conflict, and saving again settles it."""
    with services.ledger.writing() as db:
        draft = protocols.draft_of(db, documents.get(db, key, lock=True))
        if refusal := _conflict(request, draft, protocols.target_in(draft, row, after or None).key, seen):
            return refusal
        if strike:
            wording = STRUCK[protocols.protocol_of(db, key, services.settings.our_side).caption.language]
        worded = acts.reword(db, Act(key, reviewer), row, None if reset else wording, after or None)
    done = "wording_dropped" if reset else "wording"
    return see_other(request, f"{document_url(key)}/protocol?done={done}#row-{worded.key}")


def _conflict(request: Request, draft: Draft, key: str, seen: int | None) -> Response | None:
    typed = draft.typed.get(key)
    if seen is None or not typed or not typed.standing or seen == len(typed.versions):
        return None
    said = Message(
        "negotiation.reworded_meanwhile", reviewer=typed.standing.reviewer, wording=typed.standing.text
    )
    response = render(
        request, "negotiation/protocol/conflict.html", 409, message=said, seen=len(typed.versions)
    )
    response.headers.update({"HX-Retarget": "#toasts", "HX-Reswap": "innerHTML"})
    return response


async def _form(request: Request) -> FormData:
    return await request.form()


@router.post("/particulars")
def set_particulars(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    form: Annotated[FormData, Depends(_form)],
) -> Response:
    """Only the fields that were changed in the form are saved, so a colleague's other changes stay."""
    with services.ledger.writing() as db:
        for name, value in form.items():
            if f"was.{name}" in form and value != form[f"was.{name}"]:
                acts.set_particular(db, Act(key, reviewer), name, str(value), services.settings.our_side)
    return see_other(request, f"{document_url(key)}/protocol?done=particulars")
