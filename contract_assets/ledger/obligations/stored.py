"""Reading obligations, and the calendar that the confirmed ones make."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any

from pydantic import JsonValue
from sqlalchemy import ColumnElement, Connection, Row, select

from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents
from contract_assets.ledger.tables_obligations import acts, events, marks, obligations
from contract_assets.obligations.models import Duty, Nature, Proposal, Question, Rhythm
from contract_assets.obligations.occurrences import LAST_DAY, occurrences
from contract_assets.text import Frozen, Span, one_line

HORIZON = timedelta(days=731)  # How far a recurring duty is spelled out, unless a date is asked for.
_STANDS = (documents.c.review == Review.CONFIRMED) & obligations.c.has_source


class State(StrEnum):
    PROPOSED = "proposed"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"  # Never stored: what it rests on is not confirmed at present.


class Mark(Frozen):
    done_by: str
    done_at: datetime
    note: str | None


class Obligation(Frozen):
    id: str
    document_id: str
    filename: str
    clause_number: str | None
    state: State
    revision: int
    changed_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    duty: Duty
    revised: Duty | None  # What the document gives now, where that is not what was confirmed.
    questions: tuple[Question, ...]
    edited: tuple[str, ...]  # The fields that a person set. The others rest on `evidence`.
    evidence: dict[str, tuple[Span, ...]]
    parties: tuple[str, ...]
    events: tuple[date, ...]
    done: dict[str, Mark]

    @property
    def latest(self) -> Duty:
        """What confirming it now would confirm."""
        return self.revised or self.duty

    @property
    def span(self) -> Span | None:
        return next(iter(self.evidence.get("what", ())), None)

    @property
    def awaits_review(self) -> bool:
        return self.state is State.PROPOSED or (self.state is State.CONFIRMED and self.revised is not None)


class Item(Frozen):
    """One occurrence of a confirmed obligation."""

    obligation_id: str
    occurrence: str
    due: date
    provisional: bool
    needs_review: bool  # The document has changed since the obligation was confirmed.
    nature: Nature
    what: str | None
    debtor: str | None
    creditor: str | None
    document_id: str
    filename: str
    clause_number: str | None
    span: Span | None
    done: Mark | None
    revision: int
    changed_at: datetime


class LoggedAct(Frozen):
    action: str
    reviewer: str
    acted_at: datetime
    before: dict[str, JsonValue]
    after: dict[str, JsonValue]


def today() -> date:
    return now().astimezone().date()


def find(db: Connection, prefix: str) -> Obligation:
    found = _load(db, obligations.c.id.startswith(one_line(prefix).lower() or " ", autoescape=True))
    if len(found) != 1:
        cause = "Several obligations' ids begin" if found else "No obligation's id begins"
        raise NotFound(f"{cause} with {prefix!r}.")
    return found[0]


def listed(db: Connection, state: State | None = None, document_id: str | None = None) -> list[Obligation]:
    """The newest document first. Without a state, all but the withdrawn."""
    conditions = [obligations.c.document_id == document_id] if document_id else []
    if state is State.WITHDRAWN:
        return _load(db, ~_STANDS, obligations.c.edits.is_not(None), *conditions)
    return _load(db, _STANDS, *conditions, *([obligations.c.state == state] if state else []))


def items_of(obligation: Obligation, until: date | None = None) -> list[Item]:
    if obligation.state is not State.CONFIRMED:
        return []
    duty = obligation.duty
    until = until or (today() + HORIZON if duty.rhythm is Rhythm.RECURRING else LAST_DAY)
    shared = {name: value for name, value in (*duty, *obligation) if name in Item.model_fields}
    shared |= {
        "obligation_id": obligation.id,
        "span": obligation.span,
        "needs_review": bool(obligation.revised),
    }
    return [
        Item(**shared | {"done": obligation.done.get(key)}, occurrence=key, due=due, provisional=provisional)
        for key, due, provisional in occurrences(duty, until, obligation.events)
    ]


def calendar(confirmed: Iterable[Obligation], until: date | None = None) -> list[Item]:
    """Done or not, the earliest first."""
    items = (item for obligation in confirmed for item in items_of(obligation, until))
    return sorted(items, key=lambda item: item.due)


def due(db: Connection, until: date, document_id: str | None = None) -> list[Item]:
    """What is not done, however long overdue."""
    return [item for item in calendar(listed(db, State.CONFIRMED, document_id), until) if not item.done]


def history(db: Connection, obligation_id: str) -> list[LoggedAct]:
    query = select(*acts.c[tuple(LoggedAct.model_fields)]).where(acts.c.obligation_id == obligation_id)
    return [LoggedAct(**row._asdict()) for row in db.execute(query.order_by(acts.c.id))]


def _load(db: Connection, *conditions: ColumnElement[bool]) -> list[Obligation]:
    source = obligations.join(documents)
    ids = select(obligations.c.id).select_from(source).where(*conditions)
    happened: dict[str, list[date]] = defaultdict(list)
    for key, day in db.execute(select(events).where(events.c.obligation_id.in_(ids))):
        happened[key].append(day)
    done: dict[str, dict[str, Mark]] = defaultdict(dict)
    for key, occurrence, by, at, note in db.execute(select(marks).where(marks.c.obligation_id.in_(ids))):
        done[key][occurrence] = Mark(done_by=by, done_at=at, note=note)
    query = select(obligations, documents.c.filename, _STANDS.label("stands")).select_from(source)
    order = (documents.c.created_at.desc(), documents.c.id, obligations.c.position, obligations.c.id)
    rows = db.execute(query.where(*conditions).order_by(*order))
    return [_obligation_of(row, happened[row.id], done[row.id]) for row in rows]


def _obligation_of(row: Row[Any], happened: list[date], done: dict[str, Mark]) -> Obligation:
    proposal = Proposal.model_validate_json(row.proposal)
    latest = Duty.model_validate(dict(proposal.duty) | row.edits) if row.edits else proposal.duty
    duty = Duty.model_validate_json(row.confirmed) if row.confirmed else latest
    stored = {name: value for name, value in row._asdict().items() if name in Obligation.model_fields}
    return Obligation(
        **stored | {"state": row.state if row.stands else State.WITHDRAWN},
        clause_number=proposal.clause_number,
        duty=duty,
        revised=latest if dict(latest) != dict(duty) else None,
        questions=latest.questions,
        edited=tuple(row.edits or ()),
        evidence=proposal.evidence,
        parties=proposal.parties,
        events=tuple(sorted(happened)),
        done=done,
    )
