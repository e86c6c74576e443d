"""The inbox folder: a file is taken once it has settled, and removed only after its row is written."""

import errno
import os
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from contract_assets.extraction.archives import is_litter
from contract_assets.ledger import funds, inbox_objects
from contract_assets.ledger.states import Source
from contract_assets.pipeline.inbox_paths import arrival_of
from contract_assets.pipeline.ingest import ingest_file
from contract_assets.pipeline.receipts import Receipt, Refused
from contract_assets.pipeline.services import Services

# What browsers, rsync and sync clients call a file until it is whole.
_UNFINISHED = re.compile(r"^\.|\.(?:part|partial|filepart|crdownload|download|tmp)$", re.IGNORECASE)


def empty_folder_inbox(services: Services, deadline: float) -> list[Receipt]:
    """Take in what has settled, until `time.monotonic()` passes the deadline. The rest waits."""
    inbox = services.settings.inbox
    inbox.mkdir(parents=True, exist_ok=True)
    settled = dict(_settled_files(inbox, services.settings.settle_seconds))
    if not settled:
        return []
    being_written = _open_for_writing()
    with services.ledger.reading() as db:
        known_funds, stuck = funds.names(db), inbox_objects.refusals(db)
        stuck_as = inbox_objects.fingerprints(db, [key for key in stuck if key.startswith(str(inbox))])
    receipts: list[Receipt] = []
    for path, state in settled.items():
        if (
            str(path.resolve()) in being_written
            or _state_of(path) != state
            or stuck_as.get(_key(path)) == str(state)
        ):
            continue
        arrival = arrival_of(path.relative_to(inbox).parts[:-1], known_funds, Source.INBOX)
        taken = ingest_file(services, path, arrival)
        receipts += taken
        if _state_of(path) == state:  # Otherwise it changed under our hands, and is taken again later.
            _clear(services, path, state, [receipt for receipt in taken if isinstance(receipt, Refused)])
        if time.monotonic() > deadline:
            break
    return receipts


def _state_of(path: Path) -> tuple[float, int] | None:
    """The change time, which a copy cannot carry over from its original as it does the modification time."""
    try:
        status = path.lstat()
    except FileNotFoundError:
        return None
    return status.st_ctime, status.st_size


def _settled_files(inbox: Path, seconds: float) -> Iterator[tuple[Path, tuple[float, int]]]:
    for folder, subfolders, names in os.walk(inbox):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names)):
            # A link could hand us any file on this machine.
            if is_litter(str(path.relative_to(inbox))) or _UNFINISHED.search(path.name) or path.is_symlink():
                continue
            if (state := _state_of(path)) and abs(time.time() - state[0]) >= seconds:
                yield path, state


def _open_for_writing() -> set[str]:
    """A stalled copy looks settled, but the program that makes it still holds it open."""
    paths = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            paths |= {file.path for file in process.open_files() if getattr(file, "mode", "w") != "r"}
    return paths


def _key(path: Path) -> str:
    return str(path).encode(errors="replace").decode()


def _clear(services: Services, path: Path, state: tuple[float, int], refusals: list[Refused]) -> None:
    """A file that cannot be moved is noted instead, so that it does not stand in the way of the others."""
    try:
        _put_away(path, refusals, services.settings.home / "refused")
    except OSError as error:
        causes = [
            f"It cannot be removed from the inbox ({error.strerror}).",
            *(str(r.failure) for r in refusals),
        ]
        with services.ledger.writing() as db:
            inbox_objects.mark(db, _key(path), str(state), " ".join(causes))


def _put_away(path: Path, refusals: list[Refused], refused: Path) -> None:
    """A file of which any part was refused is kept, with the reasons beside it."""
    if not refusals:
        path.unlink(missing_ok=True)
        return
    if not os.access(path.parent, os.W_OK):  # The move would copy it and then fail.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    place = refused / f"{time.strftime('%Y-%m-%d')}-{uuid.uuid4().hex[:8]}"
    place.mkdir(parents=True)
    reasons = "".join(f"{refusal.filename}: {refusal.failure}\n" for refusal in refusals)
    (place / "why-refused.log").write_text(reasons, encoding="utf-8")
    shutil.move(path, place)
