"""Makes a home look as if it had taken in a large archive, without doing the work."""

import io
import os
import shutil
from contextlib import closing
from unittest.mock import patch

from contract_assets.ledger import tables
from contract_assets.orchestration.graph import add_partitions
from contract_assets.orchestration.instance import open_instance
from contract_assets.pipeline.s3_inbox import fingerprint_of
from contract_assets.pipeline.services import Services
from contract_assets.resources.opening import open_services
from contract_assets.settings import load_settings
from contract_assets.store.s3 import S3Store
from tests.servers import Minio


def crowd(variables: dict[str, str], s3: Minio, count: int) -> None:
    """Add so many documents, files that stay in the inbox folder and, with a bucket, objects in its inbox."""
    if not count:
        return
    with patch.dict(os.environ, variables), closing(open_services(load_settings())) as services:
        with open_instance(services.settings) as instance:
            add_partitions(instance, _copy_a_document(services, count))
        _fill_folder(services, count)
        if isinstance(services.store, S3Store):
            _fill_bucket(services, services.store, s3, count)


def _copy_a_document(services: Services, count: int) -> list[str]:
    """Only its own row is copied."""
    with services.ledger.writing() as db:
        model = db.execute(tables.documents.select().limit(1)).one()._asdict()
        rows = [model | {"id": f"copy-{n}", "sha256": f"{n:064}"} for n in range(count)]
        db.execute(tables.documents.insert(), rows)
    return [row["id"] for row in rows]


def _fill_folder(services: Services, count: int) -> None:
    """Half are abandoned downloads at the top. Half were taken, but could not be removed."""
    inbox, rows = services.settings.inbox, []
    for number in range(count // 2):
        (inbox / f"{number}.pdf.part").touch()
        (file := inbox / str(number // 25) / f"{number}.pdf").parent.mkdir(exist_ok=True)
        file.touch()
        rows.append({"key": str(file), "fingerprint": str((file.stat().st_ctime, 0)), "refusal": "It stays."})
    with services.ledger.writing() as db:
        db.execute(tables.inbox_objects.insert(), rows)


def _fill_bucket(services: Services, store: S3Store, s3: Minio, count: int) -> None:
    """One object is uploaded, and copied in MinIO's own folder. So many uploads would take minutes."""
    store.put_object("inbox/model", io.BytesIO(b"x"))
    keys, data = [f"inbox/{n // 500:03}/{n}.txt" for n in range(count)], s3.folder / "data" / store.bucket
    for key in keys:
        shutil.copytree(data / "inbox/model", data / key)
    fingerprint = fingerprint_of(store.entry("inbox/model"))
    rows = [{"key": key, "fingerprint": fingerprint} for key in ("inbox/model", *keys)]
    with services.ledger.writing() as db:
        db.execute(tables.inbox_objects.insert(), rows)
