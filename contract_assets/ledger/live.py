"""Reads the live clauses, which people have confirmed, and their assignments to investors."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.holdings.holding import holdings
from contract_assets.holdings.models import Origin
from contract_assets.holdings.reasons import why, why_ended
from contract_assets.in_force.models import Period
from contract_assets.in_force.overtaken import last_change
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger import holdings as facts
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.fund_tables import letters
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.states import DraftState
from contract_assets.ledger.tables import assignments, clauses, commitments, documents, terms_in_force
from contract_assets.ledger.terms_sql import on_day
from contract_assets.messages import Message

_LIVE = clauses.c.withdrawn_at.is_(None)


class Tally(NamedTuple):
    """Totals over the whole ledger. Every confirmation, withdrawal and assignment changes one of them."""

    clauses: int
    withdrawn_clauses: int
    assignments: int


class Assignment(Frozen):
    investor: str
    origin: Origin
    effective_from: date
    effective_to: date | None
    reason: Message
    end_reason: Message | None

    def covers(self, day: date) -> bool:
        return self.effective_from <= day <= (self.effective_to or day)


class ChangedBy(Frozen):
    """The amendment that last changed a contract's clause."""

    document: str
    since: date | None
    is_deleted: bool

    @property
    def note(self) -> Message:
        what = "deleted" if self.is_deleted else "changed"
        return Message(f"in_force.clause_{what}", day=Message.day(self.since or date.min))


class LiveClause(Frozen):
    id: int
    document_id: str
    filename: str
    kind: Kind
    fund: str | None
    category: str
    clause_number: str | None
    wording: str
    spans: tuple[Span, ...]
    confirmed_by: str
    confirmed_at: datetime
    assignments: tuple[Assignment, ...]
    amended: ChangedBy | None = None  # `wording` stays as it was confirmed.


def tally(db: Connection) -> Tally:
    every, withdrawn = db.execute(select(func.count(), func.count(clauses.c.withdrawn_at))).one()
    assigned = db.scalar(select(func.count()).where(assignments.c.withdrawn_at.is_(None)))
    return Tally(every - withdrawn, withdrawn, assigned or 0)


def clauses_of(db: Connection, document_id: str, on: date | None = None) -> list[LiveClause]:
    own = select(clauses.c.id).where(clauses.c.document_id == document_id, _LIVE)
    return load(db, list(db.scalars(own.order_by(clauses.c.id))), on)


def load(db: Connection, ids: Sequence[int], on: date | None = None) -> list[LiveClause]:
    columns = (clauses.c[name] for name in LiveClause.model_fields if name in clauses.c)
    query = select(*columns, documents.c.filename, documents.c.kind, terms_in_force.c.period)
    query = query.join_from(clauses, documents).outerjoin(terms_in_force, on_day(on or today()))
    rows = db.execute(query.where(clauses.c.id.in_(ids))).all()
    held = defaultdict(list)
    for slug in {row.fund for row in rows if row.fund and row.kind != Kind.CONTRACT}:
        fund = facts.load(db, slug, ids)
        for holding in sorted(holdings(fund), key=lambda holding: fund.investors[holding.investor].name):
            held[holding.clause].append(
                Assignment(
                    investor=fund.investors[holding.investor].name,
                    origin=holding.origin,
                    effective_from=holding.first_day,
                    effective_to=holding.last_day,
                    reason=why(fund, holding),
                    end_reason=why_ended(fund, holding),
                )
            )
    periods = {each: Period.model_validate_json(each) for each in {row.period for row in rows} if each}
    found = {}
    for row in rows:
        own = {name: value for name, value in row._asdict().items() if name != "period"}
        clause = LiveClause(**own, assignments=tuple(held[row.id]))
        places = periods[row.period].overtaken if row.period else ()
        if last := last_change(places, clause.clause_number, clause.spans):
            by = ChangedBy(document=last.document, since=last.since, is_deleted=last.is_deleted)
            clause = clause.model_copy(update={"amended": by})
        found[row.id] = clause
    return [found[key] for key in ids if key in found]


def fund_of(db: Connection, document_id: str) -> str | None:
    """The fund in which a side letter was last confirmed."""
    return db.scalar(select(letters.c.fund).where(letters.c.document_id == document_id))


def first_day_of(db: Connection, document_id: str) -> date | None:
    return db.scalar(select(letters.c.first_day).where(letters.c.document_id == document_id))


def held_by(db: Connection, investor: str, day: date) -> list[int]:
    """The ids of the clauses that an investor holds on a day or will hold later, in any fund."""
    own = db.execute(select(commitments.c.id, commitments.c.fund).where(commitments.c.investor == investor))
    return [
        holding.clause
        for key, slug in own.all()
        for holding in holdings(facts.load(db, slug))
        if holding.investor == key and day <= (holding.last_day or day)
    ]


def categories(db: Connection) -> list[str]:
    """The categories that at least one live clause has."""
    return list(db.scalars(select(clauses.c.category).where(_LIVE).distinct()))


def count_by_commitment(db: Connection, fund: str, day: date) -> Counter[int]:
    """How many clauses each investor holds on a day."""
    return Counter(holding.investor for holding in holdings(facts.load(db, fund)) if holding.covers(day))


def goes_live(draft: Draft) -> bool:
    """Whether this draft becomes a live clause when its document is confirmed."""
    return draft.state is not DraftState.REJECTED and draft.category != "boilerplate"


def wording_of(draft: Draft) -> str:
    return "\n".join(span.quote for span in draft.spans)


def wording_digest(draft: Draft) -> str:
    """A hash of a draft's wording that ignores case, spacing and the clause's own number."""
    wording = wording_of(draft).removeprefix(draft.clause_number or "").lstrip(".) ")
    return digest_of(" ".join(wording.casefold().split()))


def twins_of(db: Connection, document: Document, drafts: Sequence[Draft]) -> dict[str, LiveClause]:
    """For each draft's id, the latest live clause of another document that has the same wording.

    Contracts are compared with contracts, and side letters with side letters.
    """
    digests = {draft.id: wording_digest(draft) for draft in drafts}
    is_contract = documents.c.kind == Kind.CONTRACT
    latest = db.execute(
        select(clauses.c.wording_digest, func.max(clauses.c.id))
        .join_from(clauses, documents)
        .where(
            clauses.c.wording_digest.in_(set(digests.values())), clauses.c.document_id != document.id, _LIVE
        )
        .where(is_contract if document.kind is Kind.CONTRACT else ~is_contract)
        .group_by(clauses.c.wording_digest)
    ).all()
    loaded = {clause.id: clause for clause in load(db, [key for _, key in latest])}
    by_digest = {digest: loaded[key] for digest, key in latest if key in loaded}
    return {key: by_digest[digest] for key, digest in digests.items() if digest in by_digest}
