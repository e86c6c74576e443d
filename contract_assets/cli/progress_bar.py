"""Shows progress on stderr: a bar on a terminal, and otherwise a line every 15 seconds."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Protocol

from contract_assets.cli.words import say, tr
from contract_assets.messages.failures import Failure
from contract_assets.system.pacing import PagesRead, pacer, parallel_work

if TYPE_CHECKING:
    from contract_assets.ledger.database import Ledger

_LINE_SECONDS = 15
_MOST_SCANS = 2  # Whose pages are shown. More would not fit in a line.


class Show(Protocol):
    def __call__(self, done: int, total: int, note: str = "", /) -> None: ...


@contextmanager
def bar(title: str, total: int) -> Iterator[Show]:
    """Yield a function that updates the progress."""
    if not sys.stderr.isatty():
        last_line = time.monotonic()

        def line(done: int, total: int, note: str = "") -> None:
            nonlocal last_line
            if time.monotonic() - last_line >= _LINE_SECONDS:
                last_line = time.monotonic()
                count = tr("{title}: {done} of {total}", title=title, done=done, total=total)
                say(f"{count} ({note})" if note else count, file=sys.stderr)

        yield line
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    notes = TextColumn("{task.fields[note]}", markup=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), notes)
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(title, total=total, note="")
        yield lambda done, total, note="": progress.update(task, completed=done, total=total, note=note)


@contextmanager
def _bar_if_needed(title: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that appears with the first progress."""
    show: Show | None = None

    def update(done: int, total: int) -> None:
        nonlocal show
        show = show or stack.enter_context(bar(title, total))
        show(done, total)

    with ExitStack() as stack:
        yield update


def following_update() -> AbstractContextManager[Callable[[int, int], None]]:
    """For opening a ledger, which after an upgrade first rebuilds every document."""
    return _bar_if_needed(tr("Updating the archive"))


@contextmanager
def following_pages() -> Iterator[None]:
    """Show how many pages are read, if this process comes to read a scan."""

    def pace(pages: PagesRead) -> int:
        if pages.total > 1:
            show(*pages)
        return parallel_work()

    with _bar_if_needed(tr("Pages read")) as show, ExitStack() as stack:
        stack.callback(pacer.reset, pacer.set(pace))
        yield


@contextmanager
def following(ledger: "Ledger", ids: list[str]) -> Iterator[Callable[[list[str]], None]]:
    """Show how many of these documents are finished. Yields a function that replaces the list of ids."""
    from contract_assets.ledger import queue, scan_progress

    over = threading.Event()

    def replace(grown: list[str]) -> None:
        nonlocal ids
        ids = grown

    def watch(show: Show) -> None:
        while not over.wait(0.3 + len(ids) / 2000):
            with suppress(Failure), ledger.reading() as db:
                scans = [
                    tr("{id}: {done} of {total} pages", id=key, done=scan.pages_done, total=scan.pages_total)
                    for key, scan in scan_progress.under_way(db).items()
                    if key in ids
                ]
                show(len(ids) - queue.count_unfinished(db, ids), len(ids), "; ".join(scans[:_MOST_SCANS]))

    with bar(tr("Screening"), len(ids)) as show:
        threading.Thread(target=watch, args=(show,), daemon=True).start()
        try:
            yield replace
        finally:
            over.set()
