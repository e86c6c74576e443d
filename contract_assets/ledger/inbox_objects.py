"""Remembers the inbox files that were handled but are still there, so that they are not taken twice.

Those are all S3 objects, and local files that could not be removed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from contract_assets.ledger.database import upsert
from contract_assets.ledger.tables import inbox_objects


class InboxObject(NamedTuple):
    """A row of `inbox_objects`."""

    key: str
    fingerprint: str
    refusal: str | None
    document_id: str | None


def by_key(db: Connection, keys: Sequence[str] | None = None) -> dict[str, InboxObject]:
    """The rows of these keys, or all rows."""
    query = select(inbox_objects)
    rows = db.execute(query if keys is None else query.where(inbox_objects.c.key.in_(keys)))
    return {row.key: InboxObject(*row) for row in rows}


def last_key(db: Connection) -> str | None:
    key: str | None = db.scalar(select(func.max(inbox_objects.c.key)))
    return key


def mark(
    db: Connection, key: str, fingerprint: str, refusal: str | None, document_id: str | None = None
) -> None:
    """Record that a file was handled: stored as a document, unpacked, or refused."""
    values = {"fingerprint": fingerprint, "refusal": refusal, "document_id": document_id}
    insert = upsert(db, inbox_objects).values(key=key, **values)
    db.execute(insert.on_conflict_do_update(index_elements=["key"], set_=values))


def refused(db: Connection) -> dict[str, InboxObject]:
    rows = db.execute(select(inbox_objects).where(inbox_objects.c.refusal.is_not(None)))
    return {row.key: InboxObject(*row) for row in rows}


def forget(db: Connection, key: str) -> None:
    db.execute(inbox_objects.delete().where(inbox_objects.c.key == key))
