"""What people have done in this feature: for a deletion to warn of, and for a sensor to notice."""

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
    """The time of the latest act. Its id would not do, since SQLite reuses the ids of deleted rows."""
    return db.scalar(select(tables.acts.c.acted_at).order_by(tables.acts.c.id.desc()).limit(1))
