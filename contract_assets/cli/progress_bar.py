"""Shows progress on stderr: a bar on a terminal, and otherwise a line every 15 seconds."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from contract_assets.cli.words import say, tr
from contract_assets.ledger import queue
from contract_assets.ledger.database import Ledger
from contract_assets.messages.failures import Failure

_LINE_SECONDS = 15


@contextmanager
def bar(title: str, total: int) -> Iterator[Callable[[int, int], None]]:
    """Yield a function `show(done, total)` that updates the progress."""
    if not sys.stderr.isatty():
        last_line = time.monotonic()

        def line(done: int, total: int) -> None:
            nonlocal last_line
            if time.monotonic() - last_line >= _LINE_SECONDS:
                last_line = time.monotonic()
                say(tr("{title}: {done} of {total}", title=title, done=done, total=total), file=sys.stderr)

        yield line
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(title, total=total)
        yield lambda done, total: progress.update(task, completed=done, total=total)


@contextmanager
def following(ledger: Ledger, ids: list[str]) -> Iterator[Callable[[list[str]], None]]:
    """Show how many of these documents are finished. Yields a function that replaces the list of ids."""
    over = threading.Event()

    def replace(grown: list[str]) -> None:
        nonlocal ids
        ids = grown

    def watch(show: Callable[[int, int], None]) -> None:
        while not over.wait(0.3 + len(ids) / 2000):
            with suppress(Failure), ledger.reading() as db:
                show(len(ids) - queue.count_unfinished(db, ids), len(ids))

    with bar(tr("Screening"), len(ids)) as show:
        threading.Thread(target=watch, args=(show,), daemon=True).start()
        try:
            yield replace
        finally:
            over.set()
