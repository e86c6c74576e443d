"""Records deliveries, the owners of duties, and a fund's standard rates."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import Connection, select

from contract_assets.features.calendar import acts as calendar
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.rules.models import Day
from contract_assets.features.compliance import tables
from contract_assets.features.compliance.queries import Duties
from contract_assets.features.compliance.rules.models import Delivery
from contract_assets.features.compliance.rules.owed import Entry
from contract_assets.features.funds.acts.assignments import lock
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.tables import clauses
from contract_assets.messages import Message

_AHEAD = timedelta(days=731)  # How long before its due date a delivery can be ticked.
_PerCent = Annotated[Decimal, Field(ge=0, le=100, decimal_places=4)]


class NewDelivery(Frozen):
    duty: str  # Its id, or its clause.
    investors: tuple[str, ...] = ()  # By default everybody who is still owed it.
    due: Day | None = None  # By default the earliest that is open.
    on: Day | None = None  # The day of delivery, by default today.
    note: Annotated[str, Field(max_length=1500), AfterValidator(one_line)] = ""


class NewOwner(Frozen):
    duty: str
    owner: Annotated[str, Field(max_length=200), AfterValidator(one_line)] = ""  # Empty for nobody.


class NewRates(Frozen):
    """In per cent. One that is left out stays as it is."""

    fee: _PerCent | None = None
    carry: _PerCent | None = None


def deliver(db: Connection, fund: str, reviewer: str, given: NewDelivery) -> list[str]:
    """Ticks a duty for each investor, and returns their names."""
    duties, day = _open(db, fund), given.on or today()
    entry, *others = duties.named(given.duty)
    if others:
        ids = [f"{it.promise.id} (“{it.promise.words.quote[:60]}…”)" for it in (entry, *others)]
        raise ReviewRefused("ambiguous", Message("compliance.several_duties", ids=Message.joined(ids, "; ")))
    named = {find_investor(duties.fund, name).id for name in given.investors}
    rows = duties.deliveries(max(day, today()) + _AHEAD, [entry])
    still_open = [
        it for it in rows if it.due and not it.tick and it.investor_id in (named or duties.fund.investors)
    ]
    due = given.due or min((it.due for it in still_open if it.due), default=None)
    if due or entry.promise.trigger is None:
        chosen = {it.investor_id: it.occurrence for it in still_open if it.due == due}
    else:
        chosen = _holders_on(duties, entry, day, named)
    if not chosen or named - chosen.keys():
        names = [duties.fund.investors[key].name for key in named - chosen.keys()]
        whom = Message.joined(names, "; ") if names else Message("compliance.anybody")
        raise ReviewRefused(
            "nothing_due", Message("compliance.not_owed", clause=entry.promise.clause, whom=whom)
        )
    row = _row(entry, reviewer) | {"delivered_on": day, "note": given.note}
    ticks = [row | {"commitment_id": key, "occurrence": occurrence} for key, occurrence in chosen.items()]
    db.execute(tables.deliveries.insert(), ticks)
    left = [it for it in rows if it.due == due and not it.tick and it.investor_id not in chosen]
    if due and not left:
        _tell_calendar(db, reviewer, [it for it in rows if it.due == due], given.note)
    return [duties.fund.investors[key].name for key in chosen]


def take_back(db: Connection, fund: str, reviewer: str, key: int) -> None:
    duties, ticks = _open(db, fund), tables.deliveries
    query = select(ticks).join(clauses).where(clauses.c.fund == fund, ticks.c.undone_at.is_(None))
    row = db.execute(query.where(ticks.c.id == key)).first() if 0 < key < 2**31 else None
    if row is None:
        raise NotFound(Message("compliance.no_tick", number=key))
    db.execute(ticks.update().where(ticks.c.id == key).values(undone_by=reviewer, undone_at=now()))
    for entry in duties.entries:
        obligation = (
            entry.promise.id == row.duty and not entry.promise.unconfirmed and entry.promise.obligation_id
        )
        if obligation and entry.schedule and row.occurrence in entry.schedule.done:
            calendar.mark_open(db, calendar.Actor(obligation, reviewer), row.occurrence)


def set_owner(db: Connection, fund: str, reviewer: str, given: NewOwner) -> int:
    """Gives a duty, or each duty of a clause, its owner. Returns how many there are."""
    entries = _open(db, fund).named(given.duty)
    db.execute(tables.owners.insert(), [_row(entry, reviewer) | {"owner": given.owner} for entry in entries])
    return len(entries)


def set_rates(db: Connection, fund: str, reviewer: str, given: NewRates) -> None:
    rates = dict(_open(db, fund).standard) | given.model_dump(exclude_none=True)
    db.execute(
        tables.standard_rates.insert().values(fund=fund, recorded_by=reviewer, recorded_at=now(), **rates)
    )


def _open(db: Connection, fund: str) -> Duties:
    lock(db, fund)
    return Duties.load(db, fund)


def _row(entry: Entry, reviewer: str) -> dict[str, object]:
    duty = entry.promise
    return {"clause_id": duty.clause_id, "duty": duty.id, "recorded_by": reviewer, "recorded_at": now()}


def _holders_on(duties: Duties, entry: Entry, day: date, named: set[int]) -> dict[int, str]:
    """A duty without a due date is ticked for the day on which it was performed."""
    held = {it.investor for it in entry.holdings if it.covers(day) and (not named or it.investor in named)}
    return {key: str(day) for key in sorted(held) if (entry.promise.id, str(day), key) not in duties.ticks}


def _tell_calendar(db: Connection, reviewer: str, delivered: Sequence[Delivery], note: str) -> None:
    """Marks an occurrence done in the calendar, once every holder has had it."""
    duty, occurrence = delivered[0].duty, delivered[0].occurrence
    if duty.obligation_id and not duty.unconfirmed:
        listed = stored.items_of(stored.find(db, duty.obligation_id), delivered[0].due)
        if any(item.occurrence == occurrence for item in listed):
            calendar.mark_done(db, calendar.Actor(duty.obligation_id, reviewer), occurrence, note)
