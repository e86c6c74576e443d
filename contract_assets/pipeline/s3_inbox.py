"""The S3 inbox. Objects stay in place, and a pass compares the whole listing with the ledger.

A cursor by time would miss objects that share a timestamp or finish uploading late.
"""

import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from contract_assets.extraction.archive_editing import contents
from contract_assets.extraction.archives import STARTS, is_archive, is_litter
from contract_assets.ledger import funds, inbox_archives, inbox_contents, inbox_objects
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.inbox_objects import InboxObject
from contract_assets.ledger.states import Source
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.inboxes import arrival_of, queue_archive, unpack_queued
from contract_assets.pipeline.ingest import clean_name, ingest_file, match_companions, too_large
from contract_assets.pipeline.receipts import Accepted, Receipt, Refused
from contract_assets.pipeline.services import Services
from contract_assets.settings import Settings
from contract_assets.store.port import UNREADABLE_OBJECT
from contract_assets.store.s3 import PREFIX, Entry, Page, S3Store, s3_failures

_RETRIES_A_TICK = 20
_RETRIES_A_LOOK = 3


def read_s3_inbox(services: Services, deadline: float) -> list[Receipt]:
    """Ingest new and changed objects, until `time.monotonic()` passes the deadline.

    An archive is only queued for `unpack_s3_archives`, since it may take longer than a sensor's tick.
    """
    receipts: list[Receipt] = []
    for entry in _due(services, _bucket(services).entries(inbox_prefix(services.settings))):
        receipts += _take(services, entry, unpack=False)
        if time.monotonic() > deadline:
            break
    if receipts:
        match_companions(services)
    return receipts


def page_at(services: Services, size: int, folder: str = "", **place: str | None) -> Page:
    return _bucket(services).page(folder or inbox_prefix(services.settings), size, **place)


def has_new(services: Services, page: list[Entry]) -> bool:
    """Whether one of these objects is new or changed, or could not be read before and now can."""
    new, unreadable = _sort_out(services, page)
    some = random.sample(unreadable, min(len(unreadable), _RETRIES_A_LOOK))
    return bool(new) or any(_can_read(services, entry) for entry in some)


def _can_read(services: Services, entry: Entry) -> bool:
    try:
        if answer := _bucket(services).get_object(entry["Key"]):
            answer["Body"].close()
    except Failure as failure:
        if failure.code != UNREADABLE_OBJECT:
            raise
        return False
    return True


def unpack_s3_archives(services: Services) -> Iterator[list[Receipt]]:
    """Unpack the archives that the sensor has queued, and yield each one's receipts."""

    def unpack(key: str, _: str) -> list[Receipt]:
        entry = _bucket(services).entry(key)
        return _take(services, entry, unpack=True) if entry else []

    return unpack_queued(services, Source.S3, unpack)


def inbox_prefix(settings: Settings) -> str:
    prefix = settings.s3_inbox_prefix.strip("/")
    return f"{prefix}/" if prefix else ""


def is_inbox_file(key: str) -> bool:
    return not (key.endswith("/") or key.startswith(PREFIX) or is_litter(key))


def fingerprint_of(entry: Entry) -> str:
    return f"{entry['ETag']} {entry['Size']}"


def refused_as(entry: Entry, max_file_mb: int) -> str:
    """The fingerprint of a refused object. A new upload or size limit changes it, which causes a retry."""
    return f"{fingerprint_of(entry)} {entry['LastModified'].isoformat()} {max_file_mb}"


def was_unreadable(row: InboxObject) -> bool:
    """Whether S3 denied us the object. Such objects are retried: a fix does not show in the listing."""
    return row.refusal is not None and row.refusal.startswith(
        f"{clean_name(row.key)}: unreadable: S3 answered "
    )


def arrival_at(key: str, settings: Settings, known_funds: list[str]) -> Arrival:
    return arrival_of(key.removeprefix(inbox_prefix(settings)).split("/")[:-1], known_funds, Source.S3)


def _bucket(services: Services) -> S3Store:
    assert isinstance(services.store, S3Store), "the sensor and the job are defined only with a bucket"
    return services.store


def _due(services: Services, listing: Iterator[Entry]) -> Iterator[Entry]:
    """The objects to ingest: all new ones, then a small random sample of those that S3 denied us before."""
    unreadable: list[Entry] = []
    while page := list(islice(listing, 500)):
        new, denied = _sort_out(services, page)
        yield from new
        unreadable += denied
    yield from random.sample(unreadable, min(len(unreadable), _RETRIES_A_TICK))


def _sort_out(services: Services, page: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The objects that are new or changed, and those that S3 denied us before."""
    new: list[Entry] = []
    unreadable: list[Entry] = []
    if not page:
        return new, unreadable
    with services.ledger.reading() as db:
        rows = inbox_objects.by_key(db, [entry["Key"] for entry in page])
        waiting = inbox_archives.waiting(db, Source.S3)
    for entry in page:
        row = rows.get(entry["Key"])
        if entry["Key"] in waiting:
            continue
        if row and (
            row.fingerprint == fingerprint_of(entry)
            or row.fingerprint == refused_as(entry, services.settings.max_file_mb)
        ):
            unreadable += [entry] if was_unreadable(row) else []
        elif is_inbox_file(entry["Key"]):
            new.append(entry)
    return new, unreadable


def _take(services: Services, entry: Entry, *, unpack: bool) -> list[Receipt]:
    """Download and ingest one object. An archive is only queued, unless `unpack` is set."""
    key, limit = entry["Key"], services.settings.limits.file_bytes
    try:
        answer = _bucket(services).get_object(key)
    except Failure as failure:
        if failure.code != UNREADABLE_OBJECT:
            raise
        return _note(
            services, entry, [Refused(clean_name(key), Failure.permanent("unreadable", failure.message))]
        )
    if answer is None:
        return []
    with tempfile.NamedTemporaryFile() as copy:
        with s3_failures(), answer["Body"]:
            copy.write(start := answer["Body"].read(8))
            if entry["Size"] > limit and not start.startswith(STARTS):  # An archive may be larger.
                return _note(services, entry, [Refused(clean_name(key), too_large(limit))])
            if entry["Size"] > limit and not unpack:
                return queue_archive(services, Source.S3, key, fingerprint_of(entry))
            shutil.copyfileobj(answer["Body"], copy)
        copy.flush()
        if is_packed := is_archive(path := Path(copy.name)):
            if not unpack:
                return queue_archive(services, Source.S3, key, fingerprint_of(entry))
            if answer["ETag"] == entry["ETag"]:
                inside = contents(path, services.settings.limits)
                with services.ledger.writing() as db:
                    inbox_contents.add(db, fingerprint_of(entry), inside)
        with services.ledger.reading() as db:
            arrival = arrival_at(key, services.settings, list(funds.names(db)))
        receipts = ingest_file(services, path, arrival, key)
    return _note(services, entry, receipts, is_packed=is_packed)


def _note(
    services: Services, entry: Entry, receipts: list[Receipt], *, is_packed: bool = False
) -> list[Receipt]:
    """Record what became of the object. Returns the receipts, unless they only repeat a known refusal."""
    refusal = " ".join(f"{r.filename}: {r.failure}" for r in receipts if isinstance(r, Refused))
    row = InboxObject(
        entry["Key"],
        refused_as(entry, services.settings.max_file_mb) if refusal else fingerprint_of(entry),
        refusal or None,
        next((r.document_id for r in receipts if not is_packed and isinstance(r, Accepted)), None),
    )
    with services.ledger.writing() as db:
        if was_unreadable(row) and inbox_objects.by_key(db, [row.key]).get(row.key) == row:
            return []
        inbox_objects.mark(db, *row)
    return receipts
