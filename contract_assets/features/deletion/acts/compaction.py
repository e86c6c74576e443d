"""Clearing a SQLite database, so that its files hold nothing that was deleted from it."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from contract_assets.features.deletion.acts import page_gaps
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_PATIENCE_SECONDS = 60


def file_of(db: Connection) -> Path | None:
    """The path of a SQLite database, or None for Postgres."""
    name = db.engine.url.database
    return Path(name) if name and db.dialect.name == "sqlite" else None


def compact(file: Path, *, rewrite: bool = False) -> None:
    """Clear the database's unused bytes and its write-ahead log. Other processes may keep it open.

    One that was ever written without `secure_delete` needs `rewrite`, which takes many times as long.
    """
    try:
        with closing(sqlite3.connect(file, timeout=_PATIENCE_SECONDS, isolation_level=None)) as db:
            if rewrite or not page_gaps.can_wipe(db):
                db.execute("VACUUM")
    except sqlite3.OperationalError as error:
        raise _not_compacted(file, str(error)) from error
    command = [sys.executable, "-IS", page_gaps.__file__, str(file), str(_PATIENCE_SECONDS)]
    wiped = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if wiped.returncode == page_gaps.BEING_READ:
        raise _not_compacted(file, Message("deletion.being_read"))
    if wiped.returncode:
        raise _not_compacted(file, wiped.stderr.strip().rpartition("\n")[2] or str(wiped.returncode))


def _not_compacted(file: Path, cause: str) -> Failure:
    return Failure.environment(
        "not_compacted", Message("deletion.not_compacted", file=str(file), cause=cause)
    )
