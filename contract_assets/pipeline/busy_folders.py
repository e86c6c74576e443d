"""The folders of a large S3 inbox in which a new object is likeliest: the top one, and those last written to.

S3 lists only by name, so nothing short of a whole lap finds every new key. But keys mostly arrive where
others just did, in a small folder or at the end of a large one.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from contract_assets.pipeline import s3_inbox
from contract_assets.pipeline.services import Services
from contract_assets.store.s3 import Entry

_MOST_FOLDERS = 8
_A_LOOK = 2  # Folders.
_LAST_KEYS = 40  # A look starts so many keys before a folder's known end.
_PAGE = 200


@dataclass
class _Folder:
    written_at: float = 0
    start_after: str = ""
    subfolders: set[str] | None = None  # As the last look found them.


class BusyFolders:
    def __init__(self, top: str) -> None:
        self._folders = {top: _Folder(written_at=float("inf"))}
        self._turns: Iterator[int] = count()

    def note(self, page: list[Entry]) -> None:
        """Learn from a page of any listing."""
        inside = defaultdict(list)
        for entry in page:
            inside[entry["Key"][: entry["Key"].rfind("/") + 1]].append(entry)
        for name, entries in inside.items():
            if s3_inbox.is_inbox_file(entries[-1]["Key"]):
                folder = self._folders.setdefault(name, _Folder())
                newest = max(entry["LastModified"] for entry in entries)
                folder.written_at = max(folder.written_at, newest.timestamp())
                if len(entries) > _LAST_KEYS:
                    folder.start_after = max(folder.start_after, entries[-_LAST_KEYS - 1]["Key"])
        by_time = sorted(self._folders.items(), key=lambda item: -item[1].written_at)
        self._folders = dict(by_time[:_MOST_FOLDERS])

    def have_news(self, services: Services) -> bool:
        """Look into the folders whose turn it is. A new subfolder counts as news."""
        folders = sorted(self._folders.items())
        turns = {next(self._turns) % len(folders) for _ in range(_A_LOOK)}
        return any(self._has_news(services, *folders[turn]) for turn in turns)

    def _has_news(self, services: Services, name: str, folder: _Folder) -> bool:
        page = s3_inbox.page_at(services, _PAGE, name, Delimiter="/", StartAfter=folder.start_after)
        new = set() if folder.subfolders is None else set(page.folders) - folder.subfolders
        folder.subfolders = set(page.folders)
        self._folders = {name: _Folder(time.time()) for name in new} | self._folders
        self.note(page.entries)
        return bool(new) or s3_inbox.has_new(services, page.entries)
