"""A program that zeroes the unused middle of each page of a SQLite database: `page_gaps.py FILE SECONDS`.

`secure_delete` zeroes a row where it lies. But when SQLite moves rows between pages, it leaves copies in the
gap between a page's list of rows and the rows themselves, and no statement but VACUUM clears those. The gap
means nothing to SQLite, so readers go on meanwhile, and an interruption does no harm.
https://www.sqlite.org/fileformat2.html#b_tree_pages describes the layout.

It is a process of its own, because closing a file drops all of a process's locks on it.
"""

import os
import sqlite3
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

BEING_READ = 3  # The exit status.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # By the first byte of a b-tree's page, which is its kind.
_ROWS_AND_START = struct.Struct(">3xHH")
_PAGES_A_READ = 64
_TRY_SECONDS = 1  # A checkpoint that waits for a reader holds up every writer.


def can_wipe(db: sqlite3.Connection) -> bool:
    """Whether a page's first byte tells its kind.

    Other pages start with a page number, whose first byte is 0 or 1 in a file of up to 128 GB. That does not
    hold for the pages that `auto_vacuum` adds.
    """
    return not _pragma(db, "auto_vacuum") and _pragma(db, "page_count") < 2**25


def wipe(file: Path, patience: float) -> bool:
    """Zero the gaps, and empty the write-ahead log. False if a reader kept the log in use all that time."""
    with (
        file.open("r+b", buffering=0) as raw,  # Opened first, so that it is closed last.
        closing(sqlite3.connect(file, timeout=_TRY_SECONDS, isolation_level=None)) as db,
    ):
        if not _lock_with_empty_log(db, file, time.monotonic() + patience):
            return False
        if can_wipe(db):
            for place, zeros in _used_gaps(raw.fileno(), _pragma(db, "page_size"), _pragma(db, "page_count")):
                os.pwrite(raw.fileno(), zeros, place)
            os.fsync(raw.fileno())
        # Any commit makes the other connections drop their cached pages, which they might write back.
        db.execute(f"PRAGMA user_version={_pragma(db, 'user_version')}")
        db.execute(f"PRAGMA busy_timeout={int(patience * 1000)}")
        db.execute("COMMIT")
        return True


def _lock_with_empty_log(db: sqlite3.Connection, file: Path, deadline: float) -> bool:
    """Once it is true, the file alone holds every page, and nobody else writes to it."""
    log = Path(f"{file.resolve()}-wal")
    while True:
        try:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            db.execute("BEGIN IMMEDIATE")
            if not log.exists() or not log.stat().st_size:
                return True
            db.execute("ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)


def _used_gaps(file: int, size: int, count: int) -> Iterator[tuple[int, bytes]]:
    """The place of each gap that holds anything, and as many zeros. The first page has only the schema."""
    zeros = bytes(size)
    for first in range(1, count, _PAGES_A_READ):
        pages = os.pread(file, size * min(_PAGES_A_READ, count - first), first * size)
        for page in range(0, len(pages), size):
            if header := _HEADER_BYTES.get(pages[page]):
                rows, end = _ROWS_AND_START.unpack_from(pages, page)
                start, end = header + 2 * rows, end or 65536
                if end <= size and not zeros.startswith(gap := pages[page + start : page + end]):
                    yield first * size + page + start, zeros[: len(gap)]


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


if __name__ == "__main__":
    sys.exit(0 if wipe(Path(sys.argv[1]), float(sys.argv[2])) else BEING_READ)
