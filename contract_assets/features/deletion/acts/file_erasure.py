"""Taking a deleted document out of the files in the inbox folder and in refused/."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Set
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from contract_assets.extraction.archive_editing import Content, Removal, contents, copy_without
from contract_assets.extraction.archives import is_archive
from contract_assets.extraction.models import Limits
from contract_assets.ledger import funds, inbox_archives, inbox_objects
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Source
from contract_assets.messages import Message
from contract_assets.pipeline import folder_inbox, refused_folder
from contract_assets.pipeline.ingest import clean_name
from contract_assets.settings import Settings
from contract_assets.system.disk import flush


def search_file(
    path: Path, document: Document, along: Set[Content], rest: IO[bytes], limits: Limits
) -> Removal:
    """Look for the document in a file. If it is an archive that holds it, write the other files to `rest`."""
    unwanted = Content(document.size, document.sha256)
    if is_archive(path):
        return copy_without(path, unwanted, rest, limits, along)
    if path.stat().st_size == document.size and contents(path, limits) == {unwanted}:
        return Removal(removed=[path.name])
    return Removal()


def notes_on(place: str, removal: Removal, document: Document) -> Iterator[str]:
    """Sentences on an archive that is kept."""
    if removal.removed and removal.kept:
        yield Message("deletion.archive_stays", place=place)
    if removal.stuck:
        yield Message("deletion.archive_stuck", place=place)
    if any(content == (document.size, "") for _, content in removal.kept):
        yield Message("deletion.archive_unread", place=place)


def newly_arrived(place: str) -> str:
    return Message("deletion.newly_arrived", place=place)


def without_removed_names(reasons: str, removal: Removal) -> str:
    """Blank the names of removed files in a log of refusals, whose entries each start with a file's name."""
    for name in set(map(clean_name, removal.removed)) - {clean_name(path) for path, _ in removal.kept}:
        reasons = re.sub(rf"(?m)(^|\. ){re.escape(name)}: ", r"\1A file since deleted: ", reasons)
    return reasons


def erase_from_folders(
    settings: Settings, db: Connection, document: Document, along: Set[Content]
) -> list[str]:
    with folder_inbox.moving_files(settings):
        return [*_from_inbox(settings, db, document, along), *_from_refused(settings, document, along)]


def _from_inbox(settings: Settings, db: Connection, document: Document, along: Set[Content]) -> Iterator[str]:
    """Erase the document from inbox files that were stuck after intake, and from archives still queued."""
    stuck, waiting = inbox_objects.refused(db), inbox_archives.waiting(db, Source.INBOX)
    known_funds = list(funds.names(db))
    for path, _ in folder_inbox.settled_files(settings.inbox, 0):
        key = folder_inbox.key_of(path)
        # A copy under another fund's folder is a separate document that is not stored yet, so it stays.
        is_ours = key in stuck or folder_inbox.arrival_at(path, settings, known_funds).fund == document.fund
        if not is_ours or not path.is_file():
            continue
        if key not in stuck and key not in waiting:
            if _holds(path, document, settings.limits):
                yield newly_arrived(key)
            continue
        try:
            removal = _erase_from(path, document, along, settings.limits)
        except OSError as error:
            yield _not_erased(key, error)
            continue
        yield from notes_on(key, removal, document)
        if removal.removed:  # Forget the archive, so that the sensor takes in its remaining files.
            inbox_objects.forget(db, key)
            inbox_archives.remove(db, key)
    for key in stuck:  # The rows of files that someone has removed by hand.
        if key.startswith(f"{settings.inbox}/") and not os.path.lexists(key):
            inbox_objects.forget(db, key)


def _from_refused(settings: Settings, document: Document, along: Set[Content]) -> Iterator[str]:
    for place in refused_folder.places(settings.home):
        log, held_it = place / refused_folder.REASONS, False
        try:
            for path in sorted(set(place.iterdir()) - {log}):
                if path.is_symlink() or not path.is_file():
                    continue
                removal = _erase_from(path, document, along, settings.limits)
                yield from notes_on(folder_inbox.key_of(path), removal, document)
                if removal.removed:
                    held_it = True
                    log.write_text(without_removed_names(log.read_text("utf-8"), removal), "utf-8")
            # The file may also have been taken away by hand, leaving its name in the log.
            if list(place.iterdir()) == [log] and (held_it or document.filename in log.read_text("utf-8")):
                shutil.rmtree(place)
        except OSError as error:
            yield _not_erased(str(place), error)


def _holds(path: Path, document: Document, limits: Limits) -> bool:
    try:
        is_worth_reading = path.stat().st_size == document.size or is_archive(path)
        return is_worth_reading and (document.size, document.sha256) in contents(path, limits)
    except OSError:  # The sensor will refuse it.
        return False


def _erase_from(path: Path, document: Document, along: Set[Content], limits: Limits) -> Removal:
    """Delete a copy of the document, or rewrite an archive without it, atomically in case of a crash."""
    with tempfile.TemporaryFile() as rest:
        removal = search_file(path, document, along, rest, limits)
        if removal.removed and removal.kept:
            partial = path.with_name(".rewritten.tmp")
            try:
                rest.seek(0)
                with partial.open("wb") as file:
                    shutil.copymode(path, partial)
                    shutil.copyfileobj(rest, file)
                flush(partial)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        elif removal.removed:
            path.unlink()
    return removal


def _not_erased(place: str, error: OSError) -> str:
    return Message("deletion.not_erased", place=place, cause=str(error.strerror))
