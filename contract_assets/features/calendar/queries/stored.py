"""Reads obligations from the ledger, and expands the confirmed ones into dated occurrences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import JsonValue
from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from contract_assets.features.calendar.queries.holders import Holders, holders_on
from contract_assets.features.calendar.rules.models import (
    LAST_DAY,
    TERM_KEYS,
    Duty,
    Nature,
    Proposal,
    Question,
    Quote,
    Rhythm,
)
from contract_assets.features.calendar.rules.occurrences import ONCE, Occurrence, month_key, occurrences
from contract_assets.features.calendar.tables import acts, events, marks, obligations
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.live import Assignment
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents
from contract_assets.messages import Message

HORIZON = timedelta(days=731)  # How far ahead a recurring duty is listed by default.
_BATCH = 500
_ORDER = (documents.c.created_at.desc(), documents.c.id, obligations.c.position, obligations.c.id)
_STANDS = (documents.c.review == Review.CONFIRMED) & obligations.c.has_source


class State(StrEnum):
    PROPOSED = "proposed"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"  # Computed, never stored: its document or clause is no longer confirmed.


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
    revised: Duty | None  # Another reading of its words than the one that was confirmed.
    questions: tuple[Question, ...]
    edited: tuple[str, ...]  # The fields that a person set. The others come from `evidence`.
    evidence: dict[str, tuple[Quote, ...]]
    parties: tuple[str, ...]
    events: tuple[date, ...]
    done: dict[str, Mark]
    renews: bool  # For the end of a term and its notice: the contract goes on after that end.
    is_moved: bool  # It is counted from an end that an amendment gives.
    replaced_on: date | None  # The day from which an amendment replaces this earlier deadline.
    holders: tuple[Assignment, ...] | None  # Who holds its clause of a side letter, and when.

    @property
    def words(self) -> tuple[Quote, ...]:
        return self.evidence.get("when") or self.evidence.get("what", ())

    @property
    def latest(self) -> Duty:
        """The duty as it would be confirmed now: the revised reading, if there is one."""
        return self.revised or self.duty

    @property
    def span(self) -> Quote | None:
        return next(iter(self.evidence.get("what", ())), None)

    @property
    def awaits_review(self) -> bool:
        is_changed = self.revised is not None or bool(self.questions)
        return self.state is State.PROPOSED or (self.state is State.CONFIRMED and is_changed)


class Version(NamedTuple):
    id: str
    revision: int
    changed_at: datetime


class Item(Frozen):
    """One occurrence of a confirmed obligation."""

    obligation_id: str
    occurrence: str
    due: date
    opens: date | None  # The first day of its window.
    allowed_until: date | None  # The working day that the law still allows, if `due` is a day off.
    overdue: bool
    passed: bool  # Nothing is left to do: the term was renewed, or an amendment has replaced the deadline.
    replaced_on: date | None
    provisional: bool
    needs_review: bool  # Its words are read differently than when it was confirmed.
    nature: Nature
    what: str | None
    debtor: str | None
    creditor: str | None
    holders: tuple[str, ...]  # The investors that hold a side letter's clause for this occurrence.
    document_id: str
    filename: str
    clause_number: str | None
    span: Quote | None
    done: Mark | None
    revision: int
    changed_at: datetime


class LoggedAct(Frozen):
    action: str
    reviewer: str
    acted_at: datetime
    before: dict[str, JsonValue]
    after: dict[str, JsonValue]


_OF_DUTY = Item.model_fields.keys() & Duty.model_fields.keys()
_OF_OBLIGATION = Item.model_fields.keys() & Obligation.model_fields.keys()
_STORED = Obligation.model_fields.keys() & {*obligations.c.keys(), "filename"}


def find(db: Connection, prefix: str) -> Obligation:
    found = _load(db, obligations.c.id.startswith(one_line(prefix).lower() or " ", autoescape=True))
    if len(found) != 1:
        raise NotFound(Message(f"calendar.id_{'ambiguous' if found else 'unknown'}", prefix=prefix))
    return found[0]


def listed(
    db: Connection, state: State | None = None, document_id: str | None = None
) -> Iterator[Obligation]:
    """Streams obligations, the newest document's first. Without a state, all except the withdrawn."""
    return _in_batches(db, _ids(_in_state(state), document_id))


def confirmed_versions(db: Connection, document_id: str | None) -> list[Version]:
    """In the order of `listed`."""
    rows = _ids(_in_state(State.CONFIRMED), document_id).add_columns(*obligations.c["revision", "changed_at"])
    return list(map(Version._make, db.execute(rows.order_by(*_ORDER))))


def with_ids(db: Connection, keys: Sequence[str]) -> Iterator[Obligation]:
    """Pass the ids in the order of `listed`."""
    for start in range(0, len(keys), _BATCH):
        yield from _load(db, obligations.c.id.in_(keys[start : start + _BATCH]))


def of_documents(db: Connection, document_ids: Iterable[str]) -> list[Obligation]:
    """The obligations of several documents, except the withdrawn."""
    return _load(db, _STANDS, obligations.c.document_id.in_(list(document_ids)))


def page(
    db: Connection,
    state: State | None,
    document_id: str | None,
    offset: int,
    limit: int,
    *,
    revised: bool = False,
) -> tuple[list[Obligation], int]:
    """One page of `listed`, and the total. `revised` adds the changed confirmed ones to the proposals."""
    ids = (
        _to_review(db, document_id)
        if revised and state is State.PROPOSED
        else _ids(_in_state(state), document_id)
    )
    total = _count(db, ids)
    return list(_in_batches(db, ids.offset(min(offset, total)).limit(limit))), total


def count_to_review(db: Connection, document_id: str | None = None) -> int:
    return _count(db, _to_review(db, document_id))


def items_of(obligation: Obligation, until: date | None = None) -> list[Item]:
    if obligation.state is not State.CONFIRMED:
        return []
    duty = obligation.duty
    until = until or (today() + HORIZON if duty.rhythm is Rhythm.RECURRING else LAST_DAY)
    if not (found := occurrences(duty, until, obligation.events)):
        return []
    shared = {name: getattr(duty, name) for name in _OF_DUTY}
    shared |= {name: getattr(obligation, name) for name in _OF_OBLIGATION}
    shared |= {
        "obligation_id": obligation.id,
        "span": obligation.span,
        "needs_review": bool(obligation.revised),
    }
    items: list[Item] = []
    for each in found:
        if (holders := holders_on(obligation.holders, duty, each)) is None:
            continue
        key = _key_of(obligation, each, is_first=not items)
        done = obligation.done.get(key)
        is_last_end = duty.nature is Nature.EXPIRY and each.base == duty.ends
        passed = obligation.renews and each.base < today() and not is_last_end
        passed = passed or (obligation.replaced_on or date.max) <= today()
        own = {name: getattr(each, name) for name in ("due", "opens", "allowed_until", "provisional")}
        overdue = not (done or passed) and (each.allowed_until or each.due) < today()
        items.append(
            Item(**shared | own | holders | {"done": done}, occurrence=key, overdue=overdue, passed=passed)
        )
    return items


def _key_of(obligation: Obligation, occurrence: Occurrence, *, is_first: bool) -> str:
    """A mark on a term's end does not pass to a later end, and stays when the term turns out to renew."""
    if occurrence.key == ONCE:
        return month_key(occurrence.base) if obligation.is_moved else ONCE
    is_of_term = obligation.duty.nature in TERM_KEYS and not obligation.is_moved
    return ONCE if is_first and is_of_term and ONCE in obligation.done else occurrence.key


def calendar(confirmed: Iterable[Obligation], until: date | None = None) -> list[Item]:
    """The occurrences of confirmed obligations, done or not, the earliest first."""
    items = (item for obligation in confirmed for item in items_of(obligation, until))
    return sorted(items, key=lambda item: item.due)


def due(db: Connection, until: date, document_id: str | None = None) -> list[Item]:
    """The open occurrences that are due by `until`, however long overdue."""
    items = (item for found in listed(db, State.CONFIRMED, document_id) for item in items_of(found, until))
    return sorted((item for item in items if not (item.done or item.passed)), key=lambda item: item.due)


def history(db: Connection, obligation_id: str) -> list[LoggedAct]:
    query = select(*acts.c[tuple(LoggedAct.model_fields)]).where(acts.c.obligation_id == obligation_id)
    return [LoggedAct(**row._asdict()) for row in db.execute(query.order_by(acts.c.id))]


def _in_state(state: State | None) -> ColumnElement[bool]:
    if state is State.WITHDRAWN:
        return ~_STANDS & obligations.c.edits.is_not(None)
    return _STANDS & (obligations.c.state == state) if state else _STANDS


def _ids(condition: ColumnElement[bool], document_id: str | None) -> Select[tuple[str]]:
    ids = select(obligations.c.id).join(documents).where(condition)
    return ids.where(obligations.c.document_id == document_id) if document_id else ids


def _to_review(db: Connection, document_id: str | None) -> Select[tuple[str]]:
    # Each act raises the revision by one. A revision above the number of acts means a rereading changed it.
    acted = select(func.count()).where(acts.c.obligation_id == obligations.c.id).scalar_subquery()
    reread = _ids(_in_state(State.CONFIRMED) & (obligations.c.revision > acted), document_id)
    revised = [obligation.id for obligation in _in_batches(db, reread) if obligation.awaits_review]
    awaits_review = (obligations.c.state == State.PROPOSED) | obligations.c.id.in_(revised)
    return _ids(_STANDS & awaits_review, document_id)


def _count(db: Connection, ids: Select[tuple[str]]) -> int:
    return db.scalar(select(func.count()).select_from(ids.subquery())) or 0


def _in_batches(db: Connection, ids: Select[tuple[str]]) -> Iterator[Obligation]:
    yield from with_ids(db, db.scalars(ids.order_by(*_ORDER)).all())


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
    rows = db.execute(query.where(*conditions).order_by(*_ORDER)).all()
    holders = Holders.of(db, {row.document_id for row in rows})
    return [_obligation_of(row, happened[row.id], done[row.id], holders) for row in rows]


def _obligation_of(
    row: Row[Any], happened: list[date], done: dict[str, Mark], holders: Holders
) -> Obligation:
    proposal = Proposal.model_validate_json(row.proposal)
    latest = Duty.model_validate(vars(proposal.duty) | row.edits) if row.edits else proposal.duty
    duty = proposal.kept_current(Duty.model_validate_json(row.confirmed), latest) if row.confirmed else latest
    stored = {name: value for name, value in zip(row._fields, row, strict=True) if name in _STORED}
    return Obligation(
        **stored | {"state": row.state if row.stands else State.WITHDRAWN},
        clause_number=proposal.clause_number,
        duty=duty,
        revised=latest if vars(latest) != vars(duty) else None,
        questions=latest.questions,
        edited=tuple(row.edits or ()),
        evidence=proposal.evidence,
        parties=proposal.parties,
        events=tuple(sorted(happened)),
        done=done,
        renews=proposal.renews,
        is_moved=proposal.is_moved,
        replaced_on=proposal.replaced_on,
        holders=holders.at(row.document_id, proposal.words),
    )
