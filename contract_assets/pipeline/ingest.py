"""Ingests a file: hashes it, stores its bytes, then writes its row. Every upload and inbox ends here."""

import hashlib
import os
import tempfile
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from contract_assets.extraction import archives
from contract_assets.extraction.clues import MOST_BYTES, Clues, clues_in
from contract_assets.extraction.decoding import decode
from contract_assets.language.text import one_line
from contract_assets.ledger import companions, documents, owners, places, progress
from contract_assets.ledger.documents import Arrival, Document
from contract_assets.ledger.states import Stage
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.receipts import Accepted, Receipt, Refused
from contract_assets.pipeline.services import Services
from contract_assets.store.port import UNREADABLE_OBJECT, Store, read_verified

_LOST_BYTES = ("missing_object", "altered_object")
_AT_ONCE = 8


def clean_name(path: str) -> str:
    """A path's file name, made safe for any database and terminal."""
    name = PurePosixPath(path.replace("\\", "/")).name
    try:
        name.encode()
    except UnicodeEncodeError:  # Named in a Windows code page, and copied here unconverted.
        name = decode(os.fsencode(name), "cp1251").text
    return one_line(name)[-255:] or "document"


class _Stored(NamedTuple):
    """A file whose bytes are stored. `known` is the document that already has these bytes, if any."""

    filename: str
    sha256: str
    size: int
    known: Document | None
    clues: Clues | None


def ingest(services: Services, content: IO[bytes], name: str, arrival: Arrival, place: str = "") -> Receipt:
    """Ingest one file. A fault of the store or the ledger is raised, since it would hit every file."""
    receipt = _register(services, _store(services, content, name, arrival), arrival, place or arrival.source)
    match_companions(services)
    return receipt


def match_companions(services: Services) -> None:
    """Give signatures and receipts to their documents. Once after many files is enough."""
    with services.ledger.writing(redoable=True) as db:
        owners.match(db)


def _store(services: Services, content: IO[bytes], name: str, arrival: Arrival) -> _Stored | Refused:
    filename, limit = clean_name(name), services.settings.limits.file_bytes
    # A private copy, so that the bytes that are stored are the bytes that were hashed.
    with tempfile.SpooledTemporaryFile(8 * 2**20) as copy:
        digest, size = hashlib.sha256(), 0
        while chunk := content.read(2**18):
            size += len(chunk)
            if size > limit:
                return Refused(filename, too_large(limit))
            digest.update(chunk)
            copy.write(chunk)
        sha256 = digest.hexdigest()
        copy.seek(0)
        found = clues_in(copy.read(), services.settings.limits) if size <= MOST_BYTES else None
        with services.ledger.reading() as db:
            known = documents.with_content(db, sha256, arrival.fund)
        # Uploading a file again also repairs a stored copy that was lost, changed or archived.
        if known is None or not _is_intact(services.store, sha256):
            copy.seek(0)
            services.store.put(sha256, copy)
    return _Stored(filename, sha256, size, known, found)


def _is_intact(store: Store, sha256: str) -> bool:
    try:
        read_verified(store, sha256)
    except Failure as failure:
        if failure.code not in (*_LOST_BYTES, UNREADABLE_OBJECT):
            raise
        return False
    return True


def _register(services: Services, stored: _Stored | Refused, arrival: Arrival, place: str) -> Receipt:
    if isinstance(stored, Refused):
        return stored
    filename, sha256, size, known, clues = stored
    if known is None:
        with services.ledger.writing() as db:
            known, is_new = documents.add(db, sha256, size, filename, arrival)
            companions.note_arrival(db, known, place, filename, clues)
        if is_new:
            return Accepted(filename, known.id, duplicate=False)
    with services.ledger.reading() as db:
        is_noted = companions.has_arrived(db, known.id, place, filename)
    if not is_noted:
        with services.ledger.writing(redoable=True) as db:
            companions.note_arrival(db, known, place, filename, clues)
    has_news = progress.changes_from(arrival, known) or progress.may_be_behind(arrival, known)
    if has_news or known.error_code in _LOST_BYTES:
        with services.ledger.writing() as db:
            for key in (known.id, *documents.attachments_of(db, [known.id])):
                progress.arrive_again(db, key, arrival, services.versions[Stage.ANALYSIS])
            if documents.get(db, known.id).error_code in _LOST_BYTES:
                documents.retry(db, known.id)
    return Accepted(filename, known.id, duplicate=True, note=_note_on_kind(known, arrival))


def _note_on_kind(known: Document, arrival: Arrival) -> Message | None:
    if not (known.kind and arrival.kind) or known.kind is arrival.kind:
        return None
    old, new = (Message(f"pipeline.as_{kind}") for kind in (known.kind, arrival.kind))
    if "kind" in progress.changes_from(arrival, known):
        return Message("pipeline.kind_changed", old=old, new=new)
    return Message("pipeline.kind_kept", old=old, new=new)


def too_large(limit: int) -> Failure:
    return Failure.permanent("too_large", Message("pipeline.too_large", megabytes=limit // 2**20))


def ingest_file(services: Services, path: Path, arrival: Arrival, key: str | None = None) -> list[Receipt]:
    """Ingest a local file or, if it is an archive, each file in it. `key` is its path, if this is a copy.

    Call `match_companions` after the last file.
    """
    name = key or path.name
    place = places.inside(arrival.source, PurePosixPath(key).parts[:-1]) if key else _place_of(path, arrival)
    return _register_file(services, path, name, _store_file(services, path, name, arrival), arrival, place)


def _place_of(path: Path, arrival: Arrival) -> str:
    return places.inside(arrival.source, path.parent.resolve().parts)


def ingest_files(
    services: Services, paths: Sequence[Path], arrival: Arrival
) -> Generator[list[Receipt], None, None]:
    """Ingest local files and yield each one's receipts, in order. Uploads to S3 run in parallel."""

    def store(path: Path) -> _Stored | Refused | None:
        return _store_file(services, path, path.name, arrival)

    left = len(paths)
    with ThreadPoolExecutor(_AT_ONCE, "store") as pool:
        for start in range(0, len(paths), _AT_ONCE):
            some = paths[start : start + _AT_ONCE]
            all_stored = pool.map(store, some) if services.settings.s3_bucket else map(store, some)
            for path, stored in zip(some, all_stored, strict=True):
                receipts = _register_file(
                    services, path, path.name, stored, arrival, _place_of(path, arrival)
                )
                if (left := left - 1) == 0:
                    match_companions(services)
                yield receipts


def _store_file(services: Services, path: Path, name: str, arrival: Arrival) -> _Stored | Refused | None:
    """Store a local file's bytes. Returns None for an archive, whose files are stored later, one by one."""
    try:
        if not path.is_file():
            raise OSError(0, Message("pipeline.not_a_file"))
        file = path.open("rb")
    except OSError as error:
        message = Message("pipeline.cannot_open", cause=error.strerror or type(error).__name__)
        return Refused(clean_name(name), Failure.permanent("unreadable", message))
    with file:
        if archives.is_archive(path):
            return None
        if (limit := services.settings.limits.file_bytes) < path.stat().st_size:
            return Refused(clean_name(name), too_large(limit))
        return _store(services, file, name, arrival)


def _register_file(
    services: Services, path: Path, name: str, stored: _Stored | Refused | None, arrival: Arrival, place: str
) -> list[Receipt]:
    if stored is None:
        return list(_ingest_archive(services, path, name, arrival, place))
    return [_register(services, stored, arrival, place)]


def ingest_stream(
    services: Services, content: IO[bytes], name: str, arrival: Arrival, batch: str | None = None
) -> tuple[bool, list[Receipt]]:
    """Ingest an upload whose size the caller has limited. Returns if it was an archive, and the receipts.

    Files with the same `batch` were sent together.
    """
    place = places.inside(places.UPLOAD, [batch] if batch else [])
    could_be_archive = content.read(8).startswith(archives.STARTS)
    content.seek(0)
    if could_be_archive and archives.is_archive(data := content.read()):
        receipts = list(_ingest_archive(services, data, name, arrival, place))
        match_companions(services)
        return True, receipts
    content.seek(0)
    return False, [ingest(services, content, name, arrival, place)]


def place_in_archive(place: str, archive: str, size: int, path: str) -> str:
    return places.inside(places.bundle_in(place, f"{archive} {size}"), PurePosixPath(path).parts[:-1])


def _ingest_archive(
    services: Services, archive: Path | bytes, name: str, arrival: Arrival, place: str
) -> Iterator[Receipt]:
    is_empty, size = True, archive.stat().st_size if isinstance(archive, Path) else len(archive)
    for member in archives.members(archive, services.settings.limits):
        is_empty = False
        if member.failure:
            yield Refused(clean_name(member.path or name), member.failure)
        else:
            stored = _store(services, BytesIO(member.data or b""), member.path, arrival)
            yield _register(services, stored, arrival, place_in_archive(place, name, size, member.path))
    if is_empty:
        yield Refused(clean_name(name), Failure.permanent("empty", Message("pipeline.empty_archive")))
