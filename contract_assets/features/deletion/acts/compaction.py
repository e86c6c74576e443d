"""Rewriting a SQLite database so that its files hold nothing that was deleted from it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_PATIENCE_SECONDS = 60
_TRY_MILLISECONDS = 1000  # A checkpoint that waits for a reader holds up every writer.


def file_of(db: Connection) -> Path | None:
    """The path of a SQLite database, or None for Postgres."""
    name = db.engine.url.database
    return Path(name) if name and db.dialect.name == "sqlite" else None


def compact(file: Path) -> None:
    """Rebuild the database and empty its write-ahead log. Other processes may keep it open.

    `secure_delete` is not enough: it leaves the copies of rows that SQLite made when it split a page.
    """
    try:
        with closing(sqlite3.connect(file, timeout=_PATIENCE_SECONDS, isolation_level=None)) as db:
            db.execute("VACUUM")
            db.execute(f"PRAGMA busy_timeout={_TRY_MILLISECONDS}")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                if time.monotonic() > deadline:
                    raise _not_compacted(file, Message("deletion.being_read"))
                time.sleep(0.2)
    except sqlite3.OperationalError as error:
        raise _not_compacted(file, str(error)) from error


def _not_compacted(file: Path, cause: str) -> Failure:
    return Failure.environment(
        "not_compacted", Message("deletion.not_compacted", file=str(file), cause=cause)
    )
