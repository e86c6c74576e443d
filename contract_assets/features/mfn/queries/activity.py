"""Counts the MFN entries that a deletion would lose, and tells a sensor when a person last acted."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, or_, select

from contract_assets.features.mfn import tables
from contract_assets.ledger import fund_tables
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.tables import clauses
from contract_assets.messages import Message


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The counts of what people entered here that rests on the document, including zeros."""
    own = select(clauses.c.id).where(clauses.c.document_id == document_id)

    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return count_rows(db, table, table.c.clause_id.in_(own), *conditions)

    entered = tables.readings.c["parameters", "statuses", "wording", "offered"]
    amended = fund_tables.amendments.c.clause_id.in_(own) | fund_tables.amendments.c.replacement_id.in_(own)
    return [
        Message("deletion.mfn_readings", n=count(tables.readings, or_(*(it.is_not(None) for it in entered)))),
        Message("deletion.mfn_rulings", n=count(tables.rulings)),
        Message("deletion.amendments", n=count_rows(db, fund_tables.amendments, amended)),
        Message("deletion.form_items", n=count(tables.form_items)),
        Message("deletion.elections", n=count(fund_tables.grants)),
    ]


def elections_under(db: Connection, document_id: str) -> set[int]:
    """The ids of the elections that were made under a letter's MFN clause."""
    items = tables.form_items.c
    own = select(clauses.c.id).where(clauses.c.document_id == document_id)
    return set(
        db.scalars(select(items.election_id).where(items.right_id.in_(own), items.election_id.is_not(None)))
    )


def last_act(db: Connection) -> datetime | None:
    """When a person last acted. A sensor watches this, not the id, as SQLite reuses deleted rows' ids."""
    return db.scalar(select(fund_tables.acts.c.acted_at).order_by(fund_tables.acts.c.id.desc()).limit(1))
