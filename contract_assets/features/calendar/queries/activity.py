"""Counts the reviewed obligations that a deletion would lose, and tells a sensor when a person last acted."""

from datetime import datetime

from sqlalchemy import Connection, select

from contract_assets.features.calendar import tables
from contract_assets.ledger.database import count_rows
from contract_assets.messages import Message


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The counts of what people entered here that would be deleted with the document, including zeros."""
    own = tables.obligations.c
    reviewed = count_rows(db, tables.obligations, own.document_id == document_id, own.edits.is_not(None))
    return [Message("deletion.reviewed_obligations", n=reviewed)]


def last_act(db: Connection) -> datetime | None:
    """When a person last acted. A sensor watches this, not the id, as SQLite reuses deleted rows' ids."""
    return db.scalar(select(tables.acts.c.acted_at).order_by(tables.acts.c.id.desc()).limit(1))
