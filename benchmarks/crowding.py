"""Makes a home look as if it had taken in a large archive, without doing the work."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

from contract_assets.ledger import tables
from contract_assets.ledger.states import Review
from contract_assets.orchestration.graph import add_partitions
from contract_assets.orchestration.instance import open_instance
from contract_assets.pipeline.s3_inbox import fingerprint_of
from contract_assets.pipeline.services import Services
from contract_assets.resources.opening import open_services
from contract_assets.settings import load_settings
from contract_assets.store.s3 import S3Store


def crowd(variables: dict[str, str], count: int) -> None:
    """Add so many documents, files that stay in the inbox folder and, with a bucket, objects in its inbox."""
    if not count:
        return
    with patch.dict(os.environ, variables), closing(open_services(load_settings())) as services:
        with open_instance(services.settings) as instance:
            add_partitions(instance, _copy_a_document(services, count))
        _fill_folder(services, count)
        if isinstance(services.store, S3Store):
            _fill_bucket(services, services.store, count)


def _copy_a_document(services: Services, count: int) -> list[str]:
    """Only its own row is copied. Every second copy is confirmed."""
    with services.ledger.writing() as db:
        model = db.execute(tables.documents.select().limit(1)).one()._asdict()
        rows = [
            model
            | {"id": f"copy-{n}", "sha256": f"{n:064}", **({"review": Review.CONFIRMED} if n % 2 else {})}
            for n in range(count)
        ]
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


def _fill_bucket(services: Services, store: S3Store, count: int) -> None:
    def put(number: int) -> None:
        store.client.put_object(Bucket=store.bucket, Key=f"inbox/{number // 500:03}/{number}.txt", Body=b"x")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(put, range(count)))
    rows = [{"key": entry["Key"], "fingerprint": fingerprint_of(entry)} for entry in store.entries("inbox/")]
    with services.ledger.writing() as db:
        db.execute(tables.inbox_objects.insert(), rows)
