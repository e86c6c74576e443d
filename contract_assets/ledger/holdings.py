"""Loads the facts about a fund, from which `holdings.holding` works out who holds which clause."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, select

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import (
    NO_TRAITS,
    Amendment,
    Change,
    Clause,
    Grant,
    Investor,
    Letter,
    Origin,
    Rate,
    Transfer,
)
from contract_assets.ledger import fund_tables as facts
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import clauses, commitments, documents, funds
from contract_assets.messages import Message


def load_register(db: Connection, slug: str) -> Fund:
    """The fund's investors and dated commitments, without its letters."""
    found = db.execute(select(funds).where(funds.c.slug == slug)).first()
    if found is None:
        raise NotFound(Message("ledger.no_fund", fund=slug))
    own = select(commitments.c.id).where(commitments.c.fund == slug)
    former = defaultdict(list)
    for key, name in db.execute(
        select(facts.former_names).where(facts.former_names.c.commitment_id.in_(own))
    ):
        former[key].append(name)
    details = commitments.c["id", "amount", "currency", "investor_type", "affiliate_group", "closing_date"]
    listed = select(*details, commitments.c.investor.label("name")).where(commitments.c.fund == slug)
    rates = select(*facts.rates.c[Rate._fields]).where(facts.rates.c.fund == slug)
    return Fund(
        slug=slug,
        name=found.name or slug,
        investors={
            row.id: Investor(**row._asdict(), former_names=tuple(sorted(former[row.id])))
            for row in db.execute(listed.order_by(commitments.c.investor))
        },
        clauses={},
        letters={},
        changes=tuple(
            Change(*row[:-1]) for row in _standing(db, facts.changes, facts.changes.c.commitment_id.in_(own))
        ),
        transfers=tuple(
            Transfer(*row[: -1 if row.recorded_at else -2])
            for row in _standing(db, facts.transfers, facts.transfers.c.seller_id.in_(own))
        ),
        rates=tuple(Rate(*row) for row in db.execute(rates.order_by(*facts.rates.primary_key))),
    )


def load(db: Connection, slug: str, clause_ids: Collection[int] | None = None) -> Fund:
    """All that holdings follow from. Naming the clauses of interest only makes it quicker."""
    register, letters = load_register(db, slug), _letters(db, slug)
    live = select(clauses.c.id).where(clauses.c.fund == slug, clauses.c.withdrawn_at.is_(None))
    wanted = live if clause_ids is None else live.where(clauses.c.id.in_(clause_ids))
    rows = db.execute(select(clauses).where(clauses.c.id.in_(wanted)).order_by(clauses.c.id))
    changed = facts.amendments.c
    in_force = (
        changed.clause_id.in_(live),
        changed.replacement_id.is_(None) | changed.replacement_id.in_(live),
    )
    return replace(
        register,
        letters=letters,
        clauses={
            row.id: _clause(row, letters[row.document_id]) for row in rows if row.document_id in letters
        },
        grants=tuple(
            Grant(
                row.id,
                row.commitment_id,
                row.clause_id,
                row.day,
                Origin(row.origin),
                row.reason,
                row.reviewer,
            )
            for row in _standing(db, facts.grants, facts.grants.c.clause_id.in_(wanted))
        ),
        amendments=tuple(
            Amendment(row.id, row.commitment_id, row.clause_id, row.day, row.replacement_id, row.reason or "")
            for row in _standing(db, facts.amendments, *in_force)
        ),
    )


def _standing(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> list[Row[Any]]:
    return list(
        db.execute(select(table).where(table.c.undone_at.is_(None), *conditions).order_by(table.c.id))
    )


def _letters(db: Connection, slug: str) -> dict[str, Letter]:
    confirmed = (
        select(facts.letters.c.document_id)
        .join(documents)
        .where(facts.letters.c.fund == slug, documents.c.review == Review.CONFIRMED)
    )

    def listed(table: Table) -> dict[str, tuple[Any, ...]]:
        found: dict[str, tuple[Any, ...]] = defaultdict(tuple)
        for key, value in db.execute(
            select(table).where(table.c.document_id.in_(confirmed)).order_by(*table.c)
        ):
            found[key] += (value,)
        return found

    investors, restated = listed(facts.letter_investors), listed(facts.restatements)
    dated = db.execute(confirmed.add_columns(facts.letters.c.first_day).order_by(facts.letters.c.document_id))
    return {key: Letter(day, investors[key], restated[key]) for key, day in dated}


def _clause(row: Row[Any], letter: Letter) -> Clause:
    return Clause(
        id=row.id,
        document_id=row.document_id,
        category=row.category,
        number=row.clause_number,
        wording=row.wording,
        digest=row.wording_digest,
        spans=row.spans,
        condition=row.condition and Condition.model_validate_json(row.condition),
        traits=Traits.model_validate_json(row.traits) if row.traits else NO_TRAITS,
        owners=letter.investors,
    )
