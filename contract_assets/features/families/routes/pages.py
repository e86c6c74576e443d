"""The pages of a family and of a contract as amended."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response

from contract_assets.features.families.queries.conformed import conformed_text
from contract_assets.features.families.queries.family import family_of
from contract_assets.features.families.routes import api
from contract_assets.ledger import documents, records
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.rendering import document_url, render, see_other
from contract_assets.web.seen import Seen

router = APIRouter(prefix="/app/documents/{document_id}", include_in_schema=False)
Revision = Annotated[int, Form()]


def _day(on: date | Literal[""] = "") -> date | None:
    """A form sends an empty day as an empty text."""
    return on or None


Day = Annotated[date | None, Depends(_day)]


@router.get("/family")
def family_page(request: Request, services: AppServices, key: DocumentId, on: Day) -> Response:
    with services.ledger.reading() as db:
        family = family_of(db, key, on)
        everyone = [*filter(None, [family.contract]), *family.members]
        offered = {id_ for member in everyone if member.amends for id_ in member.amends.candidates}
        ids = sorted({key, everyone[0].id, *offered, *documents.newest(db, (), 30)[0]})
        loaded = {str(each.id): each for each in records.load(db, ids, text=False, drafts=False, on=on)}
    return render(
        request,
        "families/family.html",
        key=key,
        family=family,
        everyone=everyone,
        loaded=loaded,
        names={member.id: member.name for member in everyone},
    )


@router.get("/family/summary")
def family_summary(request: Request, services: AppServices, key: DocumentId) -> Response:
    """The line about the family that the review page loads."""
    with services.ledger.reading() as db:
        family = family_of(db, key)
    return render(request, "families/summary.html", key=key, family=family)


@router.get("/conformed")
def conformed_page(request: Request, services: AppServices, key: DocumentId, on: Day) -> Response:
    with services.ledger.reading() as db:
        return render(request, "families/conformed.html", text=conformed_text(db, key, on))


@router.post("/link")
def link(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    revision: Revision,
    base: Annotated[str, Form(min_length=1, max_length=200)],
) -> Response:
    api.link(services, key, reviewer, api.Base(base=base, revision=revision))
    return see_other(request, f"{document_url(key)}/family?done=link")


@router.post("/unlink")
def unlink(
    request: Request, services: AppServices, key: DocumentId, reviewer: Reviewer, revision: Revision
) -> Response:
    api.unlink(services, key, reviewer, Seen(revision=revision))
    return see_other(request, f"{document_url(key)}/family?done=unlink")


@router.post("/changes/{change_id}")
def decide_change(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    change_id: str,
    revision: Revision,
    state: Annotated[Literal["pending", "rejected"], Form()],
) -> Response:
    api.decide_change(services, key, reviewer, change_id, api.ChangeState(state=state, revision=revision))
    return see_other(request, f"{document_url(key)}/family?done=change_{state}")
