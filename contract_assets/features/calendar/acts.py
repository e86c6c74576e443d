"""Records what a person does with an obligation. Each act is logged with who, when, and what changed."""

import uuid
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from contract_assets.features.calendar import proposals, tables
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.stored import Item, Obligation, State
from contract_assets.features.calendar.rules.models import (
    ADDED,
    LONGEST_TEXT,
    Duty,
    Proposal,
    Rhythm,
    quotes,
)
from contract_assets.features.calendar.typed_values import changed_duty, typed_date, typed_note
from contract_assets.language.folding import fold
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, results
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.states import Review
from contract_assets.messages import Message

_FURTHEST_MARK = timedelta(days=3660)


class Actor(NamedTuple):
    """A request to change an obligation: its id, the reviewer, and the revision for optimistic locking."""

    obligation_id: str
    reviewer: str
    revision: int | None = None


def edit(db: Connection, actor: Actor, changes: Mapping[str, Any]) -> Obligation:
    """Change fields. A value may be text as a person types it, and empty text means unknown."""
    obligation = _begin(db, actor, State.PROPOSED, State.CONFIRMED)
    before, duty = obligation.latest.model_dump(mode="json"), changed_duty(obligation, changes)
    after = duty.model_dump(mode="json")
    if not (changed := [name for name in after if after[name] != before[name]]):
        return obligation
    columns: dict[str, Any] = {"edits": {name: after[name] for name in (*obligation.edited, *changed)}}
    if obligation.state is State.CONFIRMED:
        columns |= _confirming(duty, actor)
    before = _logged(obligation, obligation.latest)
    before, after = ({name: values.get(name) for name in changed} for values in (before, after))
    return _record(db, obligation, actor, "edit", before, after, **columns)


def confirm(db: Connection, actor: Actor, changes: Mapping[str, Any] | None = None) -> Obligation:
    """Put an obligation on the calendar. Repeating it changes nothing, unless the document has changed."""
    obligation = edit(db, actor, changes or {})
    if not obligation.awaits_review:
        return obligation
    confirmed, columns = _logged(obligation, obligation.latest), _confirming(obligation.latest, actor)
    return _record(db, obligation, actor, "confirm", {"state": obligation.state}, confirmed, **columns)


def confirm_together(
    db: Connection,
    document_id: str,
    reviewer: str,
    answers: Mapping[str, Any] | None = None,
    seen: Mapping[str, int] | None = None,
) -> tuple[list[Obligation], list[Obligation]]:
    """Confirm a document's proposals that have no open question. Returns those, and the ones that are left.

    `answers` fill only open questions. `seen` limits it to these ids, at the revisions that were shown.
    """
    proposals.refresh_locked(db, _confirmed_document(db, document_id))
    confirmed, left = list[Obligation](), list[Obligation]()
    for found in [each for each in stored.listed(db, None, document_id) if each.awaits_review]:
        own = {name: value for name, value in (answers or {}).items() if name in found.questions}
        if (seen is not None and found.id not in seen) or changed_duty(found, own).questions:
            left.append(found)
        else:
            confirmed.append(confirm(db, Actor(found.id, reviewer, seen[found.id] if seen else None), own))
    return confirmed, left


def reject(db: Connection, actor: Actor, reason: str = "") -> Obligation:
    obligation = _begin(db, actor, State.PROPOSED, State.CONFIRMED, State.REJECTED)
    if obligation.state is State.REJECTED:
        return obligation
    said, columns = {"reason": typed_note(reason)}, _deciding(State.REJECTED, actor)
    return _record(db, obligation, actor, "reject", {"state": obligation.state}, said, **columns)


def reopen(db: Connection, actor: Actor) -> Obligation:
    """Return an obligation to the proposals. Its edits, events and done marks are kept."""
    obligation = _begin(db, actor, State.CONFIRMED, State.REJECTED)
    columns = _deciding(State.PROPOSED, actor)
    return _record(db, obligation, actor, "reopen", {"state": obligation.state}, {}, **columns)


def add(db: Connection, document_id: str, reviewer: str, quote: str, start: int | None = None) -> Obligation:
    """Add a proposal for words that the patterns missed. `start` tells apart words that stand twice."""
    document = _confirmed_document(db, document_id)
    proposals.refresh_locked(db, document)
    text, words = results.load_extraction(db, document.id).text, fold(one_line(quote)).text
    folded = fold(text.text).text
    if start is None or start < 0 or not text.text.startswith(quote, start):
        start = folded.index(words) if folded.count(words) == 1 else None
    if not 0 < len(words) <= LONGEST_TEXT or start is None:
        raise ReviewRefused("invalid_span", Message("calendar.quote_once"))
    span = text.span(start, start + len(words))
    key = f"{ADDED}-{uuid.uuid4()}"
    parties = next((other.parties for other in stored.listed(db, None, document.id)), ())
    proposal = Proposal(
        key=key, duty=Duty(what=span.quote), parties=parties, evidence={"what": quotes([span])}
    )
    added = stored.find(db, proposals.insert(db, document.id, proposal))
    return _record(db, added, Actor(added.id, reviewer), "add", {}, {"what": added.duty.what})


def record_event(db: Connection, actor: Actor, day: date | str, *, happened: bool = True) -> Obligation:
    """Record the day of the event that starts the period, such as a delivery, or take that day back."""
    obligation = _begin(db, actor, State.CONFIRMED)
    if obligation.duty.rhythm is not Rhythm.EVENT:
        raise ReviewRefused("no_event", Message("calendar.no_event"))
    day = typed_date(day)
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
    named = (
        _named(items, occurrence)
        if occurrence
        else next((i for i in items if not (i.done or i.passed)), None)
    )
    if named is None:
        raise ReviewRefused("nothing_due", Message("calendar.nothing_open"))
    chosen = [item for item in (items[: items.index(named) + 1] if earlier else [named]) if not item.done]
    if chosen:
        mark = {
            "obligation_id": obligation.id,
            "done_by": actor.reviewer,
            "done_at": now(),
            "note": typed_note(note),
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


def forget_amendment(db: Connection, contract_id: str, amendment_id: str) -> None:
    """Erase a deleted amendment's words from its contract's obligations. Those that it brought go with it."""
    table = tables.obligations
    quoting = table.c.document_id == contract_id, table.c.proposal.contains(amendment_id, autoescape=True)
    for row in db.execute(table.select().where(*quoting)).all():
        proposal, own = Proposal.model_validate_json(row.proposal), table.c.id == row.id
        if amendment_id in proposal.key or row.edits is None:
            db.execute(table.delete().where(own))
        else:
            db.execute(
                table.update().where(own).values(proposal=proposal.without(amendment_id).model_dump_json())
            )


def forget_contract(db: Connection, members: Sequence[str]) -> None:
    """Have a deleted contract's addenda read again: their new wording has no other text to stand in."""
    db.execute(tables.readings.delete().where(tables.readings.c.document_id.in_(members)))


def _confirmed_document(db: Connection, document_id: str) -> documents.Document:
    document = documents.get(db, document_id, lock=True)
    if document.review is not Review.CONFIRMED:
        raise ReviewRefused("not_confirmed", Message("calendar.document_unconfirmed"))
    return document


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


def _logged(obligation: Obligation, duty: Duty) -> dict[str, Any]:
    """A duty's fields for the log, which keeps no copy of an amendment's wording: that may be deleted."""
    is_amended = any(words.document for words in obligation.evidence.get("what", ()))
    return duty.model_dump(mode="json", exclude={"what"} if is_amended else None)


def _deciding(state: State, actor: Actor) -> dict[str, Any]:
    return {"state": state, "confirmed": None, "decided_by": one_line(actor.reviewer), "decided_at": now()}


def _confirming(duty: Duty, actor: Actor) -> dict[str, Any]:
    if duty.questions:
        asked = Message.joined(question.asked for question in duty.questions)
        fields = Message.bilingual(f" ({', '.join(duty.questions)})", "")  # For `--set` and the API.
        raise ReviewRefused(
            "needs_answers", Message("calendar.needs_answers", questions=asked, fields=fields)
        )
    return _deciding(State.CONFIRMED, actor) | {"confirmed": duty.model_dump_json(exclude={"what"})}


def _items(obligation: Obligation) -> list[Item]:
    recurs = obligation.duty.rhythm is Rhythm.RECURRING
    return stored.items_of(obligation, today() + _FURTHEST_MARK if recurs else None)


def _named(items: list[Item], name: str) -> Item:
    """The occurrence with this key, or else with this due date. A key may itself look like a date."""
    for item in (*(i for i in items if i.occurrence == name), *(i for i in items if str(i.due) == name)):
        return item
    raise ReviewRefused("invalid_occurrence", Message("calendar.no_occurrence"))
