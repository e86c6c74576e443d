"""An index of the files inside S3 inbox objects, so that a deletion need not download every archive."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from contract_assets.ledger.database import insert_unless_there
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.tables import inbox_contents

_columns = inbox_contents.c


def add(db: Connection, fingerprint: str, files: Collection[tuple[int, str]]) -> None:
    """Index the files inside an object by size and hash. The hash is empty for a file that cannot be read."""
    if rows := [{"fingerprint": fingerprint, "size": size, "sha256": sha256} for size, sha256 in files]:
        db.execute(insert_unless_there(inbox_contents), rows)


def indexed(db: Connection) -> set[str]:
    return set(db.scalars(select(_columns.fingerprint).distinct()))


def may_hold(db: Connection, size: int, sha256: str) -> set[str]:
    """The fingerprints of the objects that hold this file, or an unreadable one of its size."""
    query = select(_columns.fingerprint).where(_columns.size == size, _columns.sha256.in_([sha256, ""]))
    return set(db.scalars(query))


def forget(db: Connection, fingerprints: Collection[str]) -> None:
    for chunk in in_chunks(list(fingerprints)):
        db.execute(inbox_contents.delete().where(_columns.fingerprint.in_(chunk)))
