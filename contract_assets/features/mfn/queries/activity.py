"""What people have done in this feature: for a deletion to warn of, and for a sensor to notice."""

from datetime import datetime

from sqlalchemy import Connection, select

from contract_assets.features.mfn import tables
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.states import Origin
from contract_assets.ledger.tables import assignments, clauses


def work_on(db: Connection, document_id: str) -> dict[str, int]:
    """How many entries of each kind would be deleted with the document."""
    own = select(clauses.c.id).where(clauses.c.document_id == document_id)
    amended, assigned = tables.amendments.c, assignments.c
    return {
        "confirmed MFN reading": count_rows(db, tables.readings, tables.readings.c.clause_id.in_(own)),
        "MFN ruling": count_rows(db, tables.rulings, tables.rulings.c.clause_id.in_(own)),
        "amendment": count_rows(
            db, tables.amendments, amended.clause_id.in_(own) | amended.replacement_id.in_(own)
        ),
        "issued form item": count_rows(db, tables.form_items, tables.form_items.c.clause_id.in_(own)),
        "election": count_rows(
            db, assignments, assigned.clause_id.in_(own), assigned.origin == Origin.ELECTION
        ),
    }


def last_act(db: Connection) -> datetime | None:
    """The time of the latest act. Its id would not do, since SQLite reuses the ids of deleted rows."""
    return db.scalar(select(tables.acts.c.acted_at).order_by(tables.acts.c.id.desc()).limit(1))
