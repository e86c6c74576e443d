"""The pages of obligations: the calendar, the lists by state, and one obligation with its form."""

import re
from calendar import Calendar
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from pydantic import BaseModel, Field

from contract_assets.features.calendar import acts, proposals
from contract_assets.features.calendar.queries import reading, stored
from contract_assets.features.calendar.queries.month import month_of
from contract_assets.features.calendar.queries.stored import State
from contract_assets.features.calendar.routes.api import Acting, OfDocument, Unread
from contract_assets.features.calendar.rules.describing import as_message, describe
from contract_assets.features.calendar.rules.models import Duty
from contract_assets.language.working_days import working_days
from contract_assets.ledger import columns, documents
from contract_assets.ledger.states import Review
from contract_assets.messages import Message, in_language
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.rendering import render, see_other

router = APIRouter(prefix="/app/obligations", include_in_schema=False)
_PAGE = 50
_MONTH = r"^(19[7-9]|2[01][0-9])[0-9]-(0[1-9]|1[0-2])$"


class ActForm(BaseModel):
    action: Literal["confirm", "edit", "reject", "reopen", "event", "retract", "done", "undo"]
    revision: int | None = None
    occurrence: str = ""
    on: str = ""
    note: str = ""
    earlier: bool = False
    back: str = ""


async def _typed_fields(request: Request) -> dict[str, Any]:
    return {name: value for name, value in (await request.form()).items() if name in Duty.model_fields}


@router.get("")
def calendar_page(
    request: Request,
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    month: Annotated[str | None, Query(pattern=_MONTH)] = None,
) -> Response:
    today = columns.today()
    first = date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    with services.ledger.reading() as db:
        shown = month_of(db, first, (weeks[0][0], weeks[-1][-1]), document_id)
        to_review = stored.count_to_review(db, document_id)
    by_day, holidays = defaultdict(list), shown.holidays
    for item in shown.items:
        by_day[item.due].append(item)
    works = working_days(holidays).includes if holidays else lambda day: day.weekday() < 5
    return _page(
        request,
        "calendar",
        to_review=to_review,
        unread=unread,
        first=first,
        weeks=weeks,
        by_day=by_day,
        days_off={day for week in weeks for day in week if not works(day)},
        previous=f"{first - timedelta(days=1):%Y-%m}",
        following=f"{first + timedelta(days=31):%Y-%m}",
        in_month=[item for item in shown.items if item.due.replace(day=1) == first],
        **shown._asdict(),
    )


@router.get("/list")
def list_page(
    request: Request,
    services: AppServices,
    unread: Unread,
    document_id: OfDocument,
    state: State = State.PROPOSED,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    with services.ledger.reading() as db:
        found, total = stored.page(db, state, document_id, offset, _PAGE, revised=True)
        to_review = total if state is State.PROPOSED else stored.count_to_review(db, document_id)
        lists_left = state is State.PROPOSED and document_id is not None
        is_read = lists_left and documents.get(db, str(document_id)).review is Review.CONFIRMED
        left = reading.leftovers(db, str(document_id)) if is_read else None
    shown = {
        "leftovers": left,
        "shown": found,
        "total": total,
        "limit": _PAGE,
        "offset": offset,
        "to_review": to_review,
    }
    return _page(request, "list", unread=unread, state=state, document_id=document_id, **shown)


@router.post("/add")
def add_by_quote(
    request: Request,
    services: AppServices,
    reviewer: Reviewer,
    document_id: OfDocument,
    quote: Annotated[str, Form()],
    start: Annotated[int | None, Form()] = None,
) -> Response:
    with services.ledger.writing() as db:
        added = acts.add(db, document_id or "", reviewer, quote, start)
    return see_other(request, f"{router.prefix}/{added.id}")


@router.post("/confirm")
def confirm_shown(
    request: Request,
    services: AppServices,
    reviewer: Reviewer,
    document_id: OfDocument,
    seen: Annotated[list[Annotated[str, Field(pattern=r"^[0-9a-f]{12}:[0-9]{1,9}$")]], Form()],
) -> Response:
    revisions = {key: int(revision) for key, revision in (each.split(":") for each in seen)}
    with services.ledger.writing() as db:
        acts.confirm_together(db, document_id or "", reviewer, seen=revisions)
    return see_other(request, f"{router.prefix}/list?document={document_id}&done=obligation_confirm")


@router.get("/{key}")
def obligation_page(request: Request, services: AppServices, key: str) -> Response:
    obligation = proposals.current(services.ledger, key)
    with services.ledger.reading() as db:
        history = stored.history(db, obligation.id)
    shown = {"o": obligation, "items": stored.items_of(obligation), "history": history}
    return _page(request, "obligation", **shown)


@router.post("/{key}")
def act_on_obligation(
    request: Request,
    do: Acting,
    form: Annotated[ActForm, Form()],
    typed: Annotated[dict[str, Any], Depends(_typed_fields)],
) -> Response:
    obligation, act = proposals.current(do.services.ledger, do.key), partial(do, revision=form.revision)
    for (
        name,
        value,
    ) in obligation.latest:  # The page translates phrases such as "Each party". That is no edit.
        if isinstance(phrase := as_message(value), Message) and typed.get(name) == in_language(phrase, "ru"):
            del typed[name]
    match form.action:
        case "confirm" | "edit":
            act(acts.edit if form.action == "edit" else acts.confirm, typed)
        case "reject":
            act(acts.reject, form.note)
        case "reopen":
            act(acts.reopen)
        case "event" | "retract":
            act(acts.record_event, form.on, happened=form.action == "event")
        case "done":
            act(acts.mark_done, form.occurrence, form.note, earlier=form.earlier)
        case "undo":
            act(acts.mark_open, form.occurrence)
    own = f"{router.prefix}/{obligation.id}"
    back = form.back if re.fullmatch(r"/app/obligations[\w/?&=%-]*", form.back, re.ASCII) else own
    return see_other(request, f"{back}{'&' if '?' in back else '?'}done=obligation_{form.action}")


def _page(request: Request, name: str, **context: Any) -> Response:
    context |= {"today": columns.today(), "describe": describe, "as_message": as_message, "Message": Message}
    return render(request, f"calendar/{name}.html", 200, **context)
