"""Tunes Python's garbage collector for work that makes many small objects and few cycles."""

import atexit
import gc


def collect_rarely() -> None:
    """Collect after 100,000 new objects, not 700: a full pass walks everything that Dagster has loaded."""
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)  # Skip the slow passes at exit, when the system frees all memory anyway.
