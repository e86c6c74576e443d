"""Flushes writes to the disk, so that they survive a power cut."""

import os
from contextlib import suppress
from pathlib import Path


def flush(path: Path) -> None:
    """Flush a file's content, or a folder's list of names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def flush_sqlite(database: Path) -> None:
    """Flush a SQLite database's write-ahead log, which holds every commit that is not yet durable."""
    with suppress(FileNotFoundError):
        flush(database.with_name(f"{database.name}-wal"))
