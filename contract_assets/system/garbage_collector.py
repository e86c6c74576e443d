"""Python's garbage collector, set for work that makes many small objects and few cycles."""

import atexit
import gc


def collect_rarely() -> None:
    """By default it runs every 700 new objects, and its full passes walk all that Dagster has loaded."""
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)  # The passes at exit would free, slowly, what the system frees at once.
