"""Telling at once whether a run on this machine is alive.

A run creates a marker file named by its id, and holds a lock beside it. The system releases the lock when
the process dies, so a marker whose lock is free belongs to a dead run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def alive(home: Path, run_id: str) -> Iterator[None]:
    """Mark a run as alive during the block. After an exception the marker stays, marking the run as dead."""
    if is_alive(home, run_id):  # The command that started the run holds the lock already.
        yield
        return
    with FileLock(_lock(home, run_id)):
        _marker(home, run_id).touch()
        yield
        _forget(home, run_id)


def is_alive(home: Path, run_id: str) -> bool:
    if not _marker(home, run_id).exists():
        return False
    try:
        with FileLock(_lock(home, run_id), blocking=False):
            return False
    except Timeout:
        return True


def is_dead(home: Path, run_id: str) -> bool:
    """Whether the run died on this machine. A run on another machine is neither alive nor dead here."""
    marker = _marker(home, run_id)
    return marker.exists() and not is_alive(home, run_id) and marker.exists()  # It may have ended normally.


def dead_runs(home: Path) -> Iterator[str]:
    """Yield the ids of runs that died on this machine. A marker is removed once the caller has handled it."""
    for marker in sorted((home / "running").glob("[!.]*")):
        if is_dead(home, marker.name):
            yield marker.name
            _forget(home, marker.name)


def _marker(home: Path, run_id: str) -> Path:
    return home / "running" / run_id


def _lock(home: Path, run_id: str) -> Path:
    return home / "running" / f".{run_id}"


def _forget(home: Path, run_id: str) -> None:
    _marker(home, run_id).unlink(missing_ok=True)
    _lock(home, run_id).unlink(missing_ok=True)
