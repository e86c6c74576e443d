"""The queue of archives that lie in an inbox and wait for a run to unpack them."""

from sqlalchemy import Connection, select

from contract_assets.ledger.columns import now
from contract_assets.ledger.database import upsert
from contract_assets.ledger.states import Source
from contract_assets.ledger.tables import inbox_archives


def enqueue(db: Connection, source: Source, key: str, fingerprint: str) -> None:
    """Put the archive at the end of the queue, also if it is in the queue already."""
    values = {"source": source, "fingerprint": fingerprint, "queued_at": now()}
    insert = upsert(db, inbox_archives).values(key=key, **values)
    db.execute(insert.on_conflict_do_update(index_elements=["key"], set_=values))


def waiting(db: Connection, source: Source) -> dict[str, str]:
    """Each archive's key and fingerprint, in the queue's order."""
    query = select(inbox_archives).where(inbox_archives.c.source == source)
    return {row.key: row.fingerprint for row in db.execute(query.order_by(inbox_archives.c.queued_at))}


def remove(db: Connection, key: str) -> None:
    db.execute(inbox_archives.delete().where(inbox_archives.c.key == key))
