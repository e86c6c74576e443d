"""Tunes Python's garbage collector for work that makes many small objects and few cycles."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY = (100_000, 10, 10)


def collect_rarely() -> None:
    """Collect after 100,000 new objects, not 700: a full pass walks everything that Dagster has loaded."""
    gc.set_threshold(*_RARELY)
    atexit.register(gc.freeze)  # Skip the slow passes at exit, when the system frees all memory anyway.


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """The same for a while, in a process that may be someone else's."""
    usual = gc.get_threshold()
    gc.set_threshold(*_RARELY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
