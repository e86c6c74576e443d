"""The JSON API for obligations and the calendar."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field, JsonValue

from contract_assets.features.calendar import acts, proposals
from contract_assets.features.calendar.acts import Actor
from contract_assets.features.calendar.exports import MEDIA_TYPE, to_ics
from contract_assets.features.calendar.queries import reading, stored
from contract_assets.features.calendar.queries.stored import Item, LoggedAct, Obligation, State
from contract_assets.features.calendar.rules.leftovers import Mention
from contract_assets.features.calendar.rules.models import Day
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.language import translator_for

router = APIRouter(tags=["obligations"], responses={"default": {"model": ErrorBody}})
_READING_SECONDS = 2
T = TypeVar("T")


def _of_document(services: AppServices, document: str | None = None) -> str | None:
    with services.ledger.reading() as db:
        return documents.find(db, one_line(document)).id if document else None


OfDocument = Annotated[str | None, Depends(_of_document)]


def _unread(services: AppServices, document_id: OfDocument) -> int:
    """Refreshes changed documents' proposals within a time limit, and returns how many documents are left."""
    return proposals.refresh(services.ledger, _READING_SECONDS, document_id)


@dataclass
class _Acting:
    """Runs an act on the obligation in the path, as the signed-in person, in one transaction."""

    services: AppServices
    reviewer: Reviewer
    key: str

    def __call__(self, act: Callable[..., T], *args: Any, revision: int | None = None, **kwargs: Any) -> T:
        with self.services.ledger.writing() as db:
            return act(db, Actor(self.key, self.reviewer, revision), *args, **kwargs)


Unread = Annotated[int, Depends(_unread)]
Acting = Annotated[_Acting, Depends()]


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
    start: int | None = Field(None, description="Its offset, for words that stand more than once.")
    changes: dict[str, JsonValue] = Field(default_factory=dict)


class Answers(Frozen):
    changes: dict[str, JsonValue] = Field(default_factory=dict, description="Used for open questions only.")


class ConfirmedTogether(Frozen):
    confirmed: tuple[Obligation, ...]
    left: tuple[Obligation, ...]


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
        added = acts.add(db, key, reviewer, body.quote, body.start)
        return acts.edit(db, Actor(added.id, reviewer), body.changes)


@router.post("/documents/{document_id}/obligations/confirm")
def confirm_together(
    services: AppServices, reviewer: Reviewer, key: DocumentId, body: Answers | None = None
) -> ConfirmedTogether:
    """Confirm the document's proposals that have no open question."""
    with services.ledger.writing() as db:
        confirmed, left = acts.confirm_together(db, key, reviewer, body.changes if body else None)
    return ConfirmedTogether(confirmed=tuple(confirmed), left=tuple(left))


@router.get("/documents/{document_id}/obligations/leftovers")
def list_leftovers(services: AppServices, key: DocumentId) -> list[Mention]:
    """The dates and periods in a confirmed document that became no obligation."""
    proposals.refresh(services.ledger, document_id=key)
    with services.ledger.reading() as db:
        return reading.leftovers(db, key)


@router.patch("/obligations/{key}")
def edit_obligation(do: Acting, body: ObligationChange) -> Obligation:
    return do(acts.edit, body.changes, revision=body.revision)


@router.post("/obligations/{key}/confirm")
def confirm_obligation(do: Acting, body: ObligationChange | None = None) -> Obligation:
    """Put an obligation on the calendar. 409 `needs_answers` unless `changes` answers its questions."""
    body = body or ObligationChange()
    return do(acts.confirm, body.changes, revision=body.revision)


@router.post("/obligations/{key}/reject")
def reject_obligation(do: Acting, body: ObligationRejection | None = None) -> Obligation:
    body = body or ObligationRejection()
    return do(acts.reject, body.reason, revision=body.revision)


@router.post("/obligations/{key}/reopen")
def reopen_obligation(do: Acting) -> Obligation:
    return do(acts.reopen)


@router.post("/obligations/{key}/events")
def record_event(do: Acting, body: ObligationEvent) -> Obligation:
    return do(acts.record_event, body.on, happened=body.happened)


@router.put("/obligations/{key}/occurrences/{occurrence}")
def mark_occurrence(do: Acting, occurrence: str, body: OccurrenceMark) -> Obligation:
    if body.done:
        do(acts.mark_done, occurrence, body.note, earlier=body.and_earlier)
    else:
        do(acts.mark_open, occurrence)
    return proposals.current(do.services.ledger, do.key)


@router.get("/calendar")
def read_calendar(
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    since: date = date.min,
    until: Day | None = None,
    done: bool | None = None,
) -> CalendarItems:
    """List the occurrences. Without `until`, recurring duties are listed for two years."""
    with services.ledger.reading() as db:
        every = stored.calendar(stored.listed(db, State.CONFIRMED, document_id), until)
    items = (item for item in every if item.due >= since and done in (None, bool(item.done)))
    return CalendarItems(items=tuple(items), documents_unread=unread)


@router.get("/calendar.ics", response_class=Response)
def export_calendar(
    request: Request,
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    language: Literal["en", "ru"] | None = None,
) -> Response:
    """The calendar as a file, in `language` or else in the reader's."""
    items = read_calendar(services, unread, document_id).items
    content = to_ics(items, services.settings.reminder_days, language or translator_for(request).language)
    return download(content, "obligations.ics", MEDIA_TYPE)
