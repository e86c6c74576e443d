"""The S3 inbox. Its whole listing is compared with the ledger, since a cursor by time would miss objects
that share a timestamp or finish uploading late. Objects stay where they are."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from botocore.exceptions import ClientError
from sqlalchemy import Connection

from contract_assets.extraction.archives import is_litter
from contract_assets.failures import Failure
from contract_assets.ledger import funds, inbox_objects
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source
from contract_assets.pipeline.inbox_paths import arrival_of
from contract_assets.pipeline.ingest import clean_name, ingest_file, too_large
from contract_assets.pipeline.receipts import Accepted, Receipt, Refused
from contract_assets.pipeline.services import Services
from contract_assets.store.s3 import PREFIX, S3Store, s3_failures

# Another owner's object, another KMS key, or an archived one. The listing worked, so the keys are good.
_OF_ONE_OBJECT = ("AccessDenied", "InvalidObjectState", "InvalidRequest")

Entry = dict[str, Any]  # Of a listing.


def read_s3_inbox(services: Services, deadline: float) -> list[Receipt]:
    """Take in new and changed objects, until `time.monotonic()` passes the deadline. The rest waits."""
    store, prefix = services.store, services.settings.s3_inbox_prefix.strip("/")
    assert isinstance(store, S3Store), "the sensor is defined only with a bucket"
    prefix += "/" if prefix else ""
    with services.ledger.reading() as db:
        known_funds = funds.names(db)
    receipts: list[Receipt] = []
    for entry in _unseen(services, store.entries(prefix)):
        arrival = arrival_of(entry["Key"].removeprefix(prefix).split("/")[:-1], known_funds, Source.S3)
        taken = _take(services, store, entry, arrival)
        if taken is None:
            continue
        refusal = " ".join(f"{r.filename}: {r.failure}" for r in taken if isinstance(r, Refused))
        whole = [
            r.document_id for r in taken if isinstance(r, Accepted) and r.filename == clean_name(entry["Key"])
        ]
        fingerprint = _refused_as(services, entry) if refusal else _fingerprint(entry)
        with services.ledger.writing() as db:
            inbox_objects.mark(db, entry["Key"], fingerprint, refusal or None, next(iter(whole), None))
        receipts += taken
        if time.monotonic() > deadline:
            break
    return receipts


def _fingerprint(entry: Entry) -> str:
    return f"{entry['ETag']} {entry['Size']}"


def _refused_as(services: Services, entry: Entry) -> str:
    """A refused object is looked at again when it is put anew or the limit changes."""
    return f"{_fingerprint(entry)} {entry['LastModified'].isoformat()} {services.settings.max_file_mb}"


def remove_from_inbox(services: Services, db: Connection, document_id: str) -> None:
    """Delete the objects that a document came as, unless they have been overwritten since."""
    if not isinstance(store := services.store, S3Store):
        return
    for key, fingerprint in inbox_objects.fingerprints(db, inbox_objects.keys_of(db, document_id)).items():
        if any(entry["Key"] == key and _fingerprint(entry) == fingerprint for entry in store.entries(key)):
            with s3_failures():
                store.client.delete_object(Bucket=store.bucket, Key=key)


def _unseen(services: Services, listing: Iterator[Entry]) -> Iterator[Entry]:
    files = (
        e
        for e in listing
        if not (e["Key"].endswith("/") or e["Key"].startswith(PREFIX) or is_litter(e["Key"]))
    )
    while page := list(islice(files, 500)):
        with services.ledger.reading() as db:
            seen = inbox_objects.fingerprints(db, [entry["Key"] for entry in page])
        yield from (
            entry
            for entry in page
            if seen.get(entry["Key"]) not in (_fingerprint(entry), _refused_as(services, entry))
        )


def _take(services: Services, store: S3Store, entry: Entry, arrival: Arrival) -> list[Receipt] | None:
    """None if the object went away. One that was overwritten meanwhile is seen again by the next listing."""
    key, limit = entry["Key"], services.settings.limits.file_bytes
    with tempfile.NamedTemporaryFile() as copy:
        with s3_failures():
            try:
                body = store.client.get_object(Bucket=store.bucket, Key=key)["Body"]
            except store.client.exceptions.NoSuchKey:
                return None
            except ClientError as error:
                if (code := error.response.get("Error", {}).get("Code", "")) not in _OF_ONE_OBJECT:
                    raise
                message = f"S3 answered {code} for this object. Put it again, readable with our keys."
                return [Refused(clean_name(key), Failure.permanent("unreadable", message))]
            copy.write(start := body.read(4))
            if entry["Size"] > limit and not start.startswith(b"PK"):  # An archive may be larger.
                body.close()
                return [Refused(clean_name(key), too_large(limit))]
            shutil.copyfileobj(body, copy)
        copy.flush()
        return ingest_file(services, Path(copy.name), arrival, name=key)
