"""Obligations and the calendar for programs."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field, JsonValue

from contract_assets.features.calendar import acts
from contract_assets.features.calendar.acts import Actor
from contract_assets.features.calendar.ics import MEDIA_TYPE, to_ics
from contract_assets.features.calendar.queries import proposals, stored
from contract_assets.features.calendar.queries.stored import Item, LoggedAct, Obligation, State
from contract_assets.features.calendar.rules.models import Day
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody

router = APIRouter(tags=["obligations"], responses={"default": {"model": ErrorBody}})
_READING_SECONDS = 2


def _of_document(services: AppServices, document: str | None = None) -> str | None:
    with services.ledger.reading() as db:
        return documents.find(db, one_line(document)).id if document else None


OfDocument = Annotated[str | None, Depends(_of_document)]


def _unread(services: AppServices, document_id: OfDocument) -> int:
    """Brings the machine's proposals up to date. After a large import, Dagster's run does the rest."""
    return proposals.refresh(services.ledger, _READING_SECONDS, document_id)


Unread = Annotated[int, Depends(_unread)]


class ObligationList(Frozen):
    items: tuple[Obligation, ...]
    total: int
    documents_unread: int


class CalendarItems(Frozen):
    items: tuple[Item, ...]
    documents_unread: int


class ObligationChange(Frozen):
    revision: int | None = None
    changes: dict[str, JsonValue] = Field(default_factory=dict, description="Fields of the duty.")


class NewObligation(Frozen):
    quote: str
    changes: dict[str, JsonValue] = Field(default_factory=dict)


class ObligationRejection(Frozen):
    revision: int | None = None
    reason: str = ""


class ObligationEvent(Frozen):
    on: Day
    happened: bool = Field(True, description="False takes the date back.")


class OccurrenceMark(Frozen):
    done: bool = True
    note: str = ""
    and_earlier: bool = False


@router.get("/obligations")
def list_obligations(
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    state: State | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> ObligationList:
    with services.ledger.reading() as db:
        found, total = stored.page(db, state, document_id, offset, limit)
    return ObligationList(items=tuple(found), total=total, documents_unread=unread)


@router.get("/obligations/{key}")
def read_obligation(services: AppServices, key: str) -> Obligation:
    return proposals.current(services.ledger, key)


@router.get("/obligations/{key}/history")
def obligation_history(services: AppServices, key: str) -> list[LoggedAct]:
    with services.ledger.reading() as db:
        return stored.history(db, stored.find(db, key).id)


@router.post("/documents/{document_id}/obligations", status_code=201)
def add_obligation(
    services: AppServices, reviewer: Reviewer, key: DocumentId, body: NewObligation
) -> Obligation:
    with services.ledger.writing() as db:
        added = acts.add(db, key, reviewer, body.quote)
        return acts.edit(db, Actor(added.id, reviewer), body.changes)


@router.patch("/obligations/{key}")
def edit_obligation(
    services: AppServices, reviewer: Reviewer, key: str, body: ObligationChange
) -> Obligation:
    with services.ledger.writing() as db:
        return acts.edit(db, Actor(key, reviewer, body.revision), body.changes)


@router.post("/obligations/{key}/confirm")
def confirm_obligation(
    services: AppServices, reviewer: Reviewer, key: str, body: ObligationChange | None = None
) -> Obligation:
    """409 `needs_answers` while a question is open. `changes` may answer it."""
    body = body or ObligationChange()
    with services.ledger.writing() as db:
        return acts.confirm(db, Actor(key, reviewer, body.revision), body.changes)


@router.post("/obligations/{key}/reject")
def reject_obligation(
    services: AppServices, reviewer: Reviewer, key: str, body: ObligationRejection | None = None
) -> Obligation:
    body = body or ObligationRejection()
    with services.ledger.writing() as db:
        return acts.reject(db, Actor(key, reviewer, body.revision), body.reason)


@router.post("/obligations/{key}/reopen")
def reopen_obligation(services: AppServices, reviewer: Reviewer, key: str) -> Obligation:
    with services.ledger.writing() as db:
        return acts.reopen(db, Actor(key, reviewer))


@router.post("/obligations/{key}/events")
def record_event(services: AppServices, reviewer: Reviewer, key: str, body: ObligationEvent) -> Obligation:
    with services.ledger.writing() as db:
        return acts.record_event(db, Actor(key, reviewer), body.on, happened=body.happened)


@router.put("/obligations/{key}/occurrences/{occurrence}")
def mark_occurrence(
    services: AppServices, reviewer: Reviewer, key: str, occurrence: str, body: OccurrenceMark
) -> Obligation:
    with services.ledger.writing() as db:
        if body.done:
            acts.mark_done(db, Actor(key, reviewer), occurrence, body.note, earlier=body.and_earlier)
        else:
            acts.mark_open(db, Actor(key, reviewer), occurrence)
        return stored.find(db, key)


@router.get("/calendar")
def read_calendar(
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    since: date = date.min,
    until: Day | None = None,
    done: bool | None = None,
) -> CalendarItems:
    """Without `until`, recurring duties are given for two years."""
    with services.ledger.reading() as db:
        every = stored.calendar(stored.listed(db, State.CONFIRMED, document_id), until)
    items = (item for item in every if item.due >= since and done in (None, bool(item.done)))
    return CalendarItems(items=tuple(items), documents_unread=unread)


@router.get("/calendar.ics", response_class=Response)
def export_calendar(services: AppServices, unread: Unread, document_id: OfDocument) -> Response:
    content = to_ics(read_calendar(services, unread, document_id).items, services.settings.reminder_days)
    return download(content, "obligations.ics", MEDIA_TYPE)
