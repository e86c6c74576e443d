"""Counts the MFN entries that a deletion would lose, and tells a sensor when a person last acted."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, select

from contract_assets.features.mfn import tables
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.states import Origin
from contract_assets.ledger.tables import assignments, clauses
from contract_assets.messages import Message


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The counts of what people entered here that would be deleted with the document, including zeros."""
    own = select(clauses.c.id).where(clauses.c.document_id == document_id)

    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return count_rows(db, table, table.c.clause_id.in_(own), *conditions)

    amended = tables.amendments.c.clause_id.in_(own) | tables.amendments.c.replacement_id.in_(own)
    return [
        Message("deletion.mfn_readings", n=count(tables.readings)),
        Message("deletion.mfn_rulings", n=count(tables.rulings)),
        Message("deletion.amendments", n=count_rows(db, tables.amendments, amended)),
        Message("deletion.form_items", n=count(tables.form_items)),
        Message("deletion.elections", n=count(assignments, assignments.c.origin == Origin.ELECTION)),
    ]


def last_act(db: Connection) -> datetime | None:
    """When a person last acted. A sensor watches this, not the id, as SQLite reuses deleted rows' ids."""
    return db.scalar(select(tables.acts.c.acted_at).order_by(tables.acts.c.id.desc()).limit(1))
