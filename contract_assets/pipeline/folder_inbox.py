"""The inbox folder. A file is ingested once it stops changing, and removed only after its row is written."""

import errno
import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path

import psutil
from filelock import FileLock

from contract_assets.extraction.archives import is_archive, is_litter
from contract_assets.ledger import funds, inbox_archives, inbox_objects
from contract_assets.ledger.documents import Arrival, in_chunks
from contract_assets.ledger.states import Source
from contract_assets.pipeline import refused_folder
from contract_assets.pipeline.inboxes import arrival_of, queue_archive, unpack_queued
from contract_assets.pipeline.ingest import ingest_file, match_companions
from contract_assets.pipeline.receipts import Receipt, Refused
from contract_assets.pipeline.services import Services
from contract_assets.settings import Settings

# What browsers, rsync and sync clients call a file until it is whole.
_UNFINISHED = re.compile(r"^\.|\.(?:part|partial|filepart|crdownload|download|tmp)$", re.IGNORECASE)


def empty_folder_inbox(services: Services, deadline: float) -> list[Receipt]:
    """Ingest the files that have stopped changing, until `time.monotonic()` passes the deadline.

    An archive is only queued for `unpack_folder_archives`, since it may take longer than a sensor's tick.
    """
    services.settings.inbox.mkdir(parents=True, exist_ok=True)
    new = _not_handled(
        services, dict(settled_files(services.settings.inbox, services.settings.settle_seconds))
    )
    being_written = _open_for_writing() if new else set()
    receipts: list[Receipt] = []
    for path, state in new.items():
        if str(path.resolve()) in being_written or _state_of(path) != state:
            continue
        if _is_readable_archive(path):
            queue_archive(services, Source.INBOX, key_of(path), str(state))
        else:
            receipts += _take(services, path, state)
        if time.monotonic() > deadline:
            break
    if receipts:
        match_companions(services)
    return receipts


def has_new(services: Services, paths: Iterable[Path]) -> bool:
    """Whether one of these entries is a file to take, now or once it has settled."""
    files = (path for path in paths if _is_for_us(path, services.settings.inbox) and not path.is_dir())
    return bool(_not_handled(services, {path: state for path in files if (state := _state_of(path))}))


def _not_handled(services: Services, files: dict[Path, tuple[float, int]]) -> dict[Path, tuple[float, int]]:
    """Those that neither wait to be unpacked nor were taken and could not be removed."""
    if not files:
        return {}
    keys = {path: key_of(path) for path in files}
    with services.ledger.reading() as db:
        rows = (inbox_objects.by_key(db, chunk) for chunk in in_chunks(list(keys.values())))
        stuck = {key: row.fingerprint for some in rows for key, row in some.items()}
        waiting = inbox_archives.waiting(db, Source.INBOX)
    return {
        path: state
        for path, state in files.items()
        if keys[path] not in waiting and stuck.get(keys[path]) != str(state)
    }


def unpack_folder_archives(services: Services) -> Iterator[list[Receipt]]:
    """Unpack the archives that the sensor has queued, and yield each one's receipts."""

    @cache
    def paths() -> dict[str, Path]:  # Listed after the queue is read, so that it has every queued archive.
        return {key_of(path): path for path, _ in settled_files(services.settings.inbox, 0)}

    def unpack(key: str, fingerprint: str) -> list[Receipt]:
        # An archive that has changed is skipped. The sensor queues it again once it has settled.
        state = _state_of(paths()[key]) if key in paths() else None
        return _take(services, paths()[key], state) if state and str(state) == fingerprint else []

    return unpack_queued(services, Source.INBOX, unpack)


def arrival_at(path: Path, settings: Settings, known_funds: list[str]) -> Arrival:
    return arrival_of(path.relative_to(settings.inbox).parts[:-1], known_funds, Source.INBOX)


def moving_files(settings: Settings) -> AbstractContextManager[object]:
    """A lock that keeps an inbox file from moving to refused/ while a deletion rewrites it."""
    return FileLock(settings.home / "inbox.lock")


def _is_readable_archive(path: Path) -> bool:
    try:
        return path.is_file() and is_archive(path)
    except OSError:
        return False


def _take(services: Services, path: Path, state: tuple[float, int]) -> list[Receipt]:
    with services.ledger.reading() as db:
        arrival = arrival_at(path, services.settings, list(funds.names(db)))
    receipts = ingest_file(services, path, arrival)
    _remove_from_inbox(
        services, path, state, [receipt for receipt in receipts if isinstance(receipt, Refused)]
    )
    return receipts


def _state_of(path: Path) -> tuple[float, int] | None:
    """A file's ctime and size, or None if it is gone. The mtime would not do: a copy may preserve it."""
    try:
        status = path.lstat()
    except FileNotFoundError:
        return None
    return status.st_ctime, status.st_size


def settled_files(inbox: Path, seconds: float) -> Iterator[tuple[Path, tuple[float, int]]]:
    for folder, subfolders, names in os.walk(inbox):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names)):
            state = _is_for_us(path, inbox) and _state_of(path)
            if state and abs(time.time() - state[0]) >= seconds:
                yield path, state


def _is_for_us(path: Path, inbox: Path) -> bool:
    """Symbolic links are not: one could point at any file on this machine."""
    inside = str(path).removeprefix(f"{inbox}/")
    return not (_UNFINISHED.search(path.name) or is_litter(inside) or path.is_symlink())


def _open_for_writing() -> set[str]:
    """The files that any process has open for writing. A stalled copy would otherwise look complete."""
    paths = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            paths |= {file.path for file in process.open_files() if getattr(file, "mode", "w") != "r"}
    return paths


def key_of(path: Path) -> str:
    return str(path).encode(errors="replace").decode()


def _remove_from_inbox(
    services: Services, path: Path, state: tuple[float, int], refusals: list[Refused]
) -> None:
    """Remove an ingested file. If that fails, record it in the ledger so that later ticks skip it."""
    try:
        with moving_files(services.settings):
            if _state_of(path) == state:  # Otherwise it changed meanwhile, and is taken again later.
                _delete_or_set_aside(path, refusals, services.settings.home)
    except OSError as error:
        causes = [
            f"It cannot be removed from the inbox ({error.strerror}).",
            *(str(r.failure) for r in refusals),
        ]
        with services.ledger.writing() as db:
            inbox_objects.mark(db, key_of(path), str(state), " ".join(causes))


def _delete_or_set_aside(path: Path, refusals: list[Refused], home: Path) -> None:
    """Delete the file or, if any part of it was refused, move it to refused/ with the reasons."""
    if not refusals:
        path.unlink(missing_ok=True)
        return
    if not os.access(path.parent, os.W_OK):  # The move would copy it and then fail.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    reasons = "".join(f"{refusal.filename}: {refusal.failure}\n" for refusal in refusals)
    shutil.move(path, refused_folder.new_place(home, reasons))
