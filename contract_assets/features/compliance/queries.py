"""Builds a fund's compliance register from its holdings, the calendar and what people have ticked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Self

from sqlalchemy import Connection, Row, Table, func, select

from contract_assets.features.calendar import proposals
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.rules.describing import describe
from contract_assets.features.calendar.rules.models import Nature, Rhythm
from contract_assets.features.compliance import tables
from contract_assets.features.compliance.rules import owed
from contract_assets.features.compliance.rules.economics import economics
from contract_assets.features.compliance.rules.models import (
    Delivery,
    Holder,
    Listing,
    Period,
    Promise,
    Register,
    StandardRates,
    Tick,
    Trigger,
)
from contract_assets.features.compliance.rules.owed import Entry, Schedule, TickKey
from contract_assets.features.compliance.rules.standing import promises_in, trigger_of
from contract_assets.features.funds.queries.naming import find_clause
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.holding import holdings as holdings_in
from contract_assets.holdings.models import Clause, Holding
from contract_assets.language.roles import roles
from contract_assets.language.text import Span
from contract_assets.ledger import fund_tables, holdings
from contract_assets.ledger.columns import today
from contract_assets.ledger.database import Ledger, count_rows
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.tables import clauses
from contract_assets.messages import Message


def read_letters(ledger: Ledger, fund: str) -> None:
    """Has the calendar read the deadlines of those of the fund's letters that have changed."""
    with ledger.reading() as db:
        letters = proposals.stale_among(db, select(fund_tables.letters.c.document_id).filter_by(fund=fund))
    for key in letters:
        proposals.refresh(ledger, document_id=key)


@dataclass(frozen=True)
class Duties:
    """A fund's duties with their holders, and what people have recorded about them."""

    fund: Fund
    held: Sequence[Holding]
    entries: Sequence[Entry]
    ticks: Mapping[TickKey, Tick]
    standard: StandardRates

    @classmethod
    def load(cls, db: Connection, slug: str) -> Self:
        fund = holdings.load(db, slug)
        held, by_clause = holdings_in(fund), defaultdict(list)
        for holding in held:
            by_clause[holding.clause].append(holding)
        owners = {row.duty: row.owner or None for row in _rows(db, tables.owners, slug)}
        obligations = defaultdict(list)
        for obligation in stored.of_documents(db, fund.letters):
            obligations[obligation.document_id].append(obligation)
        entries = [
            Entry(promise.model_copy(update={"owner": owners.get(promise.id)}), by_clause[key], schedule)
            for key, clause in fund.clauses.items()
            if by_clause[key]
            for promise, schedule in _promises(fund, clause, obligations[clause.document_id])
        ]
        ticks = {
            (row.duty, row.occurrence, row.commitment_id): Tick(
                **{name: getattr(row, name) for name in Tick.model_fields}
            )
            for row in _rows(db, tables.deliveries, slug)
            if row.undone_at is None
        }
        rates = select(*tables.standard_rates.c["fee", "carry"]).filter_by(fund=slug)
        latest = db.execute(rates.order_by(tables.standard_rates.c.id.desc()).limit(1)).first()
        return cls(fund, held, entries, ticks, StandardRates(**latest._asdict() if latest else {}))

    def deliveries(self, until: date, entries: Sequence[Entry] | None = None) -> list[Delivery]:
        found = owed.deliveries(self.fund, entries or self.entries, self.ticks, until, today())
        return sorted(found, key=lambda it: (it.investor, _day_of(it), it.duty.clause_id, it.duty.id))

    def register(self, period: Period, investor: int | None = None) -> Register:
        fund, day = self.fund, min(max(today(), period.first_day), period.last_day)
        chosen = {investor} if investor is not None else set(fund.investors)

        def holder(holding: Holding) -> Holder:
            fields = holding._asdict() | {"investor": fund.investors[holding.investor].name}
            return Holder(
                investor_id=holding.investor, **{n: fields[n] for n in Holder.model_fields if n in fields}
            )

        def is_listed(holding: Holding) -> bool:
            return holding.investor in chosen and (
                holding.covers(period.first_day) or period.first_day <= holding.first_day <= period.last_day
            )

        now_held = defaultdict(list)
        for holding in self.held:
            if holding.covers(day):
                now_held[holding.investor].append(holding)
        standing = fund.on(day)
        return Register(
            fund=fund.name,
            **period._asdict(),
            rates_on=day,
            standard=self.standard,
            deliveries=tuple(
                it
                for it in self.deliveries(period.last_day)
                if it.investor_id in chosen
                and (not it.tick or max(_day_of(it), it.tick.delivered_on) >= period.first_day)
            ),
            duties=tuple(
                Listing(duty=entry.promise, holders=holders)
                for entry in sorted(self.entries, key=lambda it: [None, *Trigger].index(it.promise.trigger))
                if (holders := tuple(map(holder, filter(is_listed, entry.holdings))))
            ),
            economics=tuple(
                economics(fund, key, now_held[key], self.standard)
                for key in fund.investors
                if key in chosen and standing.is_present(key)
            ),
        )

    def named(self, reference: str) -> list[Entry]:
        """The duty with this id, or all those of a clause such as `master:2`."""
        found = [entry for entry in self.entries if entry.promise.id == reference]
        if not found:
            clause = find_clause(self.fund, reference)
            found = [entry for entry in self.entries if entry.promise.clause_id == clause.id]
        if not found:
            raise NotFound(Message("compliance.no_duty", reference=reference))
        return found


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The count of the ticks that would be deleted with the document, even if it is zero."""
    own = tables.deliveries.c.clause_id.in_(select(clauses.c.id).where(clauses.c.document_id == document_id))
    return [Message("compliance.ticks", n=count_rows(db, tables.deliveries, own))]


def last_tick(db: Connection) -> datetime | None:
    """When a delivery was last ticked or taken back. A sensor watches this."""
    times = db.execute(select(*map(func.max, tables.deliveries.c["recorded_at", "undone_at"]))).one()
    return max(filter(None, times), default=None)


def _day_of(delivery: Delivery) -> date:
    return delivery.due or date.fromisoformat(delivery.occurrence)


def _rows(db: Connection, table: Table, fund: str) -> Sequence[Row[Any]]:
    return db.execute(select(table).join(clauses).where(clauses.c.fund == fund).order_by(table.c.id)).all()


def _promises(
    fund: Fund, clause: Clause, obligations: Sequence[stored.Obligation]
) -> Iterator[tuple[Promise, Schedule | None]]:
    """The clause's duties that the calendar has, and then those of its other sentences."""
    shared: dict[str, Any] = {"clause_id": clause.id, "clause": fund.label(clause)}
    shared |= {"category": clause.category, "document_id": clause.document_id}
    investors = {*roles("investor", "investor_if_defined"), *(fund.investors[k].name for k in clause.owners)}
    dated: list[Span] = []
    for obligation in obligations:
        duty, words = obligation.duty, obligation.span
        if not words or not any(_overlap(when, span) for when in obligation.words for span in clause.spans):
            continue
        is_owed = duty.nature is Nature.DUTY and duty.debtor not in investors
        if not is_owed or obligation.state is stored.State.REJECTED:
            continue
        dated.append(words)
        duty = duty.model_copy(update={"creditor": duty.creditor or roles("investor")[0]})
        promise = Promise(
            **shared,
            id=f"{clause.id}-{obligation.id[:6]}",
            words=Span(start=words.start, end=words.end, quote=words.quote),
            when=describe(duty),
            trigger=trigger_of(words.quote, duty.event) if duty.rhythm is Rhythm.EVENT else None,
            obligation_id=obligation.id,
            unconfirmed=obligation.awaits_review,
            questions=tuple(question.asked for question in duty.questions),
        )
        done = {
            key: Tick(
                id=None,
                delivered_on=mark.done_at.astimezone().date(),
                note=mark.note or "",
                recorded_by=mark.done_by,
                recorded_at=mark.done_at,
            )
            for key, mark in obligation.done.items()
        }
        yield promise, Schedule(duty, obligation.events, done)
    for sentence in promises_in(clause):
        if not any(_overlap(sentence, other) for other in dated):
            key = f"{clause.id}-{sentence.start}"
            yield Promise(**shared, id=key, words=sentence, trigger=trigger_of(sentence.quote)), None


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
