"""How the reader of a scan tells its progress, and learns how many pages it may read at once."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple

from contract_assets.system.cores import usable_cores

_MOST_AT_ONCE = 8  # Each page takes up to 300 MB.


class PagesRead(NamedTuple):
    done: int
    total: int


def parallel_work() -> int:
    """How many documents or pages to work on at once, unless a setting says otherwise."""
    return min(usable_cores(), _MOST_AT_ONCE)


# It takes the progress and returns the number of pages. A worker sets one that asks the worker's parent.
pacer: ContextVar[Callable[[PagesRead], int]] = ContextVar("pacer", default=lambda _: parallel_work())
