"""Tells whether an inbox needs a full pass, at a cost that does not grow with the inbox.

A watch looks at one page of the inbox at a time, lap after lap, so it comes to every file whatever its name
or time. It keeps its place in memory, and a new watch starts by asking for a full pass.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from contract_assets.ledger import inbox_objects
from contract_assets.ledger.states import Source
from contract_assets.pipeline import folder_inbox
from contract_assets.pipeline.receipts import Receipt
from contract_assets.pipeline.services import Services

if TYPE_CHECKING:
    from contract_assets.pipeline.busy_folders import BusyFolders

Take = Callable[[Services, float], list[Receipt]]  # A full pass, until a deadline.

FOLDER_PAGE = 100
S3_PAGE = 1000
_S3_TAIL = 20
_FOLDERS_WATCHED = 100
_STIRRED_SECONDS = 10


class Watch:
    source: Source

    def __init__(self, home: Path) -> None:
        # The daemon and the sensor each have a watch. This file passes on what the daemon's has found.
        self._flag = home / f"{self.source}.news"
        self._has_looked = False

    def look(self, services: Services) -> bool:
        """Look at the next page, and tell whether this or another watch has found something to take."""
        had_looked, self._has_looked = self._has_looked, False  # After a fault, a full pass is due.
        if not had_looked or self._finds_news(services):
            self._flag.touch()
        self._has_looked = True
        return self._flag.exists()

    def take(self, services: Services, full_pass: Take, seconds: float) -> list[Receipt]:
        """Make a full pass if one is due. One that fails or runs out of time leaves the next due."""
        if not self.look(services):
            return []
        self._flag.unlink(missing_ok=True)
        deadline, is_complete = time.monotonic() + seconds, False
        try:
            receipts = full_pass(services, deadline)
            is_complete = not receipts or time.monotonic() < deadline  # Only taking a file ends it early.
            return receipts
        finally:
            if not is_complete:
                self._flag.touch()

    def _finds_news(self, services: Services) -> bool:
        """A page with news is looked at again, until a full pass has dealt with it."""
        raise NotImplementedError


class _FolderWatch(Watch):
    source = Source.INBOX

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._lap: Iterator[Path] = iter(())
        self._page: list[Path] = []
        self._folders: list[Path] = []

    def _finds_news(self, services: Services) -> bool:
        self._page = self._page or list(islice(self._lap, FOLDER_PAGE))
        if not self._page:
            self._lap = self._walk(services.settings.inbox)
            self._page = list(islice(self._lap, FOLDER_PAGE))
        if folder_inbox.has_new(services, self._page):
            return True
        self._page = []
        recently = services.settings.settle_seconds + _STIRRED_SECONDS
        return any(_has_changed(folder, recently) for folder in self._folders)

    def _walk(self, inbox: Path) -> Iterator[Path]:
        """Every entry, the top folders' first. Those folders are noted, so a file there waits for no lap."""
        folders = [inbox]
        self._folders = self._folders or [inbox]
        for folder in folders:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                        folders.append(Path(entry))
                        if len(self._folders) < len(folders) <= _FOLDERS_WATCHED:
                            self._folders = folders.copy()
                    yield Path(entry)
        self._folders = folders[:_FOLDERS_WATCHED]


def _has_changed(folder: Path, seconds: float) -> bool:
    try:
        return abs(time.time() - folder.stat().st_ctime) < seconds
    except OSError:
        return False


class _S3Watch(Watch):
    source = Source.S3

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._token: str | None = None
        self._busy: BusyFolders | None = None

    def _finds_news(self, services: Services) -> bool:
        """Also looks into busy folders, and past the last key, where keys named by date or number arrive."""
        from contract_assets.pipeline import s3_inbox
        from contract_assets.pipeline.busy_folders import BusyFolders

        token, self._token = self._token, None  # If S3 refuses the token, the lap starts anew.
        page = s3_inbox.page_at(services, S3_PAGE, ContinuationToken=token)
        has_news = s3_inbox.has_new(services, page.entries)
        self._token = token if has_news else page.following
        if not (token or page.following):  # That was the whole inbox.
            return has_news
        self._busy = self._busy or BusyFolders(s3_inbox.inbox_prefix(services.settings))
        self._busy.note(page.entries)
        if has_news or self._busy.have_news(services):
            return True
        with services.ledger.reading() as db:
            last_taken = inbox_objects.last_key(db)
        return s3_inbox.has_new(services, s3_inbox.page_at(services, _S3_TAIL, StartAfter=last_taken).entries)


@cache
def watch_of(home: Path, source: Source) -> Watch:
    """This process's watch over an inbox."""
    return _S3Watch(home) if source is Source.S3 else _FolderWatch(home)
