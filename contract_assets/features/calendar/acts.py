"""Records what a person does with an obligation. Each act is logged with who, when, and what changed."""

import uuid
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection

from contract_assets.features.calendar import proposals, tables
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.stored import Item, Obligation, State
from contract_assets.features.calendar.rules.models import LONGEST_TEXT, Duty, Proposal, Rhythm
from contract_assets.features.calendar.rules.occurrences import LAST_DAY
from contract_assets.language.dates import parse_date
from contract_assets.language.folding import fold
from contract_assets.language.text import one_line
from contract_assets.language.working_days import calendar_named
from contract_assets.ledger import documents, results
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.states import Review
from contract_assets.messages import Message

_DATES = ("date", "starts", "ends")
_FURTHEST_MARK = timedelta(days=3660)


class Actor(NamedTuple):
    """A request to change an obligation: its id, the reviewer, and the revision for optimistic locking."""

    obligation_id: str
    reviewer: str
    revision: int | None = None


def edit(db: Connection, actor: Actor, changes: Mapping[str, Any]) -> Obligation:
    """Change fields. A value may be text as a person types it, and empty text means unknown."""
    obligation = _begin(db, actor, State.PROPOSED, State.CONFIRMED)
    before, duty = obligation.latest.model_dump(mode="json"), _changed(obligation, changes)
    after = duty.model_dump(mode="json")
    if not (changed := [name for name in after if after[name] != before[name]]):
        return obligation
    columns: dict[str, Any] = {"edits": {name: after[name] for name in (*obligation.edited, *changed)}}
    if obligation.state is State.CONFIRMED:
        columns |= _confirming(duty, actor)
    before, after = ({name: values[name] for name in changed} for values in (before, after))
    return _record(db, obligation, actor, "edit", before, after, **columns)


def confirm(db: Connection, actor: Actor, changes: Mapping[str, Any] | None = None) -> Obligation:
    """Put an obligation on the calendar. Repeating it changes nothing, unless the document has changed."""
    obligation = edit(db, actor, changes or {})
    if not obligation.awaits_review:
        return obligation
    confirmed, columns = obligation.latest.model_dump(mode="json"), _confirming(obligation.latest, actor)
    return _record(db, obligation, actor, "confirm", {"state": obligation.state}, confirmed, **columns)


def reject(db: Connection, actor: Actor, reason: str = "") -> Obligation:
    obligation = _begin(db, actor, State.PROPOSED, State.CONFIRMED, State.REJECTED)
    if obligation.state is State.REJECTED:
        return obligation
    said, columns = {"reason": _note(reason)}, _deciding(State.REJECTED, actor)
    return _record(db, obligation, actor, "reject", {"state": obligation.state}, said, **columns)


def reopen(db: Connection, actor: Actor) -> Obligation:
    """Return an obligation to the proposals. Its edits, events and done marks are kept."""
    obligation = _begin(db, actor, State.CONFIRMED, State.REJECTED)
    columns = _deciding(State.PROPOSED, actor)
    return _record(db, obligation, actor, "reopen", {"state": obligation.state}, {}, **columns)


def add(db: Connection, document_id: str, reviewer: str, quote: str) -> Obligation:
    """Add a proposal for words that the patterns missed. The quote is cut from the stored text."""
    document = documents.get(db, document_id, lock=True)
    if document.review is not Review.CONFIRMED:
        raise ReviewRefused("not_confirmed", Message("calendar.document_unconfirmed"))
    proposals.refresh_locked(db, document)
    text, words = results.load_extraction(db, document.id).text, fold(one_line(quote)).text
    folded = fold(text.text).text
    if not 0 < len(words) <= LONGEST_TEXT or folded.count(words) != 1:
        raise ReviewRefused("invalid_span", Message("calendar.quote_once"))
    span = text.span(folded.index(words), folded.index(words) + len(words))
    key = f"{proposals.ADDED}-{uuid.uuid4()}"
    parties = next((other.parties for other in stored.listed(db, None, document.id)), ())
    proposal = Proposal(key=key, duty=Duty(what=span.quote), parties=parties, evidence={"what": (span,)})
    added = stored.find(db, proposals.insert(db, document.id, proposal))
    return _record(db, added, Actor(added.id, reviewer), "add", {}, {"what": added.duty.what})


def record_event(db: Connection, actor: Actor, day: date | str, *, happened: bool = True) -> Obligation:
    """Record the day of the event that starts the period, such as a delivery, or take that day back."""
    obligation = _begin(db, actor, State.CONFIRMED)
    if obligation.duty.rhythm is not Rhythm.EVENT:
        raise ReviewRefused("no_event", Message("calendar.no_event"))
    day = _date(day)
    if (day in obligation.events) == happened:
        return obligation
    row = {"obligation_id": obligation.id, "happened_on": day}
    db.execute(tables.events.insert().values(row) if happened else tables.events.delete().filter_by(**row))
    return _record(
        db, obligation, actor, "record_event" if happened else "retract_event", {}, {"on": str(day)}
    )


def mark_done(
    db: Connection, actor: Actor, occurrence: str | None = None, note: str = "", *, earlier: bool = False
) -> list[Item]:
    """Mark an occurrence done, by key or due date, or else the first open one. Returns those newly done."""
    obligation = _begin(db, actor, State.CONFIRMED)
    items = _items(obligation)
    named = _named(items, occurrence) if occurrence else next((item for item in items if not item.done), None)
    if named is None:
        raise ReviewRefused("nothing_due", Message("calendar.nothing_open"))
    chosen = [item for item in (items[: items.index(named) + 1] if earlier else [named]) if not item.done]
    if chosen:
        mark = {
            "obligation_id": obligation.id,
            "done_by": actor.reviewer,
            "done_at": now(),
            "note": _note(note),
        }
        db.execute(tables.marks.insert(), [mark | {"occurrence": item.occurrence} for item in chosen])
        said = {"due": ", ".join(str(item.due) for item in chosen), "note": mark["note"]}
        _record(db, obligation, actor, "done", {}, said)
    return chosen


def mark_open(db: Connection, actor: Actor, occurrence: str) -> Item:
    obligation, marks = _begin(db, actor, State.CONFIRMED), tables.marks
    item = _named(_items(obligation), occurrence)
    if item.done:
        db.execute(marks.delete().filter_by(obligation_id=obligation.id, occurrence=item.occurrence))
        _record(db, obligation, actor, "undo", item.done.model_dump(mode="json"), {"due": str(item.due)})
    return item


def _begin(db: Connection, actor: Actor, *states: State) -> Obligation:
    """Lock the document, so that this act cannot overlap a withdrawal, a deletion or a refresh."""
    found = stored.find(db, actor.obligation_id)
    proposals.refresh_locked(db, documents.get(db, found.document_id, lock=True))
    obligation = stored.find(db, found.id)
    if actor.revision not in (None, obligation.revision):
        raise ReviewRefused("conflict", Message("calendar.conflict"))
    if obligation.state not in states:
        raise ReviewRefused(obligation.state, Message(f"calendar.is_{obligation.state}"))
    return obligation


def _record(
    db: Connection,
    obligation: Obligation,
    actor: Actor,
    action: str,
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    **columns: Any,
) -> Obligation:
    """Update the obligation's columns, raise its revision, and log the act."""
    if not obligation.edited:
        columns = {"edits": {}} | columns
    own = tables.obligations.update().where(tables.obligations.c.id == obligation.id)
    db.execute(own.values(**columns, revision=obligation.revision + 1, changed_at=now()))
    act = {"action": action, "reviewer": one_line(actor.reviewer), "acted_at": now()}
    db.execute(
        tables.acts.insert(), {"obligation_id": obligation.id, "before": before, "after": after, **act}
    )
    return stored.find(db, obligation.id)


def _deciding(state: State, actor: Actor) -> dict[str, Any]:
    return {"state": state, "confirmed": None, "decided_by": one_line(actor.reviewer), "decided_at": now()}


def _confirming(duty: Duty, actor: Actor) -> dict[str, Any]:
    if duty.questions:
        asked = Message.joined(question.asked for question in duty.questions)
        fields = Message.bilingual(f" ({', '.join(duty.questions)})", "")  # For `--set` and the API.
        raise ReviewRefused(
            "needs_answers", Message("calendar.needs_answers", questions=asked, fields=fields)
        )
    return _deciding(State.CONFIRMED, actor) | {"confirmed": duty.model_dump_json()}


def _changed(obligation: Obligation, changes: Mapping[str, Any]) -> Duty:
    values = dict(obligation.latest) | {
        name: _parsed(name, value, obligation.parties) for name, value in changes.items()
    }
    if len(obligation.parties) == 2 and not values["creditor"] and values["debtor"] in obligation.parties:
        values["creditor"] = next(party for party in obligation.parties if party != values["debtor"])
    try:
        duty = Duty.model_validate(values)
    except ValidationError as error:
        faults = (
            (str(f["loc"][0]), Message.bilingual(f["msg"], "недопустимое значение")) for f in error.errors()
        )
        messages = (Message("calendar.invalid_field", field=field, fault=fault) for field, fault in faults)
        raise ReviewRefused("invalid_value", Message.joined(messages)) from None
    if {"starts", "ends"} & set(changes) and duty.starts and duty.ends and duty.ends < duty.starts:
        raise ReviewRefused("invalid_value", Message("calendar.ends_before_start"))
    if duty.rhythm is Rhythm.RECURRING and duty.month and not (duty.day and duty.months == 12):
        raise ReviewRefused("invalid_value", Message("calendar.month_needs_day"))
    return duty


def _parsed(name: str, value: Any, parties: tuple[str, ...]) -> Any:
    if not isinstance(value, str):
        return value
    if not (typed := one_line(value)):
        return None
    if name in _DATES:
        return _date(typed)
    if name in ("debtor", "creditor"):  # A role such as "Buyer" stands for the party that has it.
        meant = [party for party in parties if party.casefold().endswith(f"({typed.casefold()})")]
        return meant[0] if len(meant) == 1 else typed
    if name != "calendar":
        return typed
    if code := calendar_named(typed[:100]):
        return code
    raise ReviewRefused("invalid_value", Message("calendar.unknown_calendar"))


def _date(typed: date | str) -> date:
    try:
        day = typed if isinstance(typed, date) else parse_date(typed)
    except ValueError:
        day = date.min
    if not date(1970, 1, 1) <= day <= LAST_DAY:
        raise ReviewRefused("invalid_value", Message("calendar.not_a_date"))
    return day


def _note(typed: str) -> str | None:
    if len(typed) > LONGEST_TEXT:
        raise ReviewRefused("invalid_value", Message("calendar.note_length", limit=LONGEST_TEXT))
    return one_line(typed) or None


def _items(obligation: Obligation) -> list[Item]:
    recurs = obligation.duty.rhythm is Rhythm.RECURRING
    return stored.items_of(obligation, today() + _FURTHEST_MARK if recurs else None)


def _named(items: list[Item], name: str) -> Item:
    """The occurrence with this key, or else with this due date. A key may itself look like a date."""
    for item in (*(i for i in items if i.occurrence == name), *(i for i in items if str(i.due) == name)):
        return item
    raise ReviewRefused("invalid_occurrence", Message("calendar.no_occurrence"))
