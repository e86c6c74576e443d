"""Waiting for the disk, so that what was written survives a power cut."""

import os
from contextlib import suppress
from pathlib import Path


def flush(path: Path) -> None:
    """A file's content, or a folder's names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def flush_sqlite(database: Path) -> None:
    """Every commit so far. They are in its log, which SQLite flushes itself before it removes it."""
    with suppress(FileNotFoundError):
        flush(database.with_name(f"{database.name}-wal"))
