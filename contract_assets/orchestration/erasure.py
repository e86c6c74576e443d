"""Deleting documents everywhere, Dagster's history included, since its events quote them.

Dagster deletes events only by whole runs. So the other documents of those runs are announced again first.
"""

import uuid
from collections.abc import Iterator, Sequence

import dagster as dg

from contract_assets.failures import Failure
from contract_assets.ledger import announcements, deletion, documents
from contract_assets.ledger.announcements import Announcement
from contract_assets.ledger.states import GIVEN_UP, Stage
from contract_assets.orchestration import graph, recovery
from contract_assets.pipeline.s3_inbox import remove_from_inbox
from contract_assets.pipeline.services import Services

_PAGE = 500


def erase(services: Services, instance: dg.DagsterInstance, ids: Sequence[str], *, force: bool) -> list[str]:
    """Returns the documents that a run must now announce. Cut off at any point, it can be called again."""
    with services.ledger.reading() as db:
        for key in ids:
            deletion.check_deletable(db, key, force=force)
    recovery.bury_dead_runs(services, instance)
    with services.ledger.reading() as db:
        untold = announcements.untold(db, ids)
    runs = _runs_of(instance, ids, about_to_tell={announcement.run_id for announcement in untold})
    if any(not run.is_finished for run in runs):
        raise Failure.transient(
            "busy", "A run is still working on this document's batch. Try again after it."
        )
    neighbours = _announce_again(services, instance, _neighbours(instance, runs, ids))
    for run in runs:
        instance.delete_run(run.run_id)
    for stage in Stage:
        if not instance.fetch_materializations(dg.AssetKey(stage.value), limit=1).records and not any(
            announcement.stage is stage for announcement in neighbours
        ):
            instance.wipe_assets([dg.AssetKey(stage.value)])
    for key in ids:
        instance.delete_dynamic_partition(graph.PARTITIONS, key)
        with services.ledger.writing() as db:
            remove_from_inbox(services, db, key)
            if sha256 := deletion.delete(db, key, force=force):
                services.store.delete(sha256)
    return list(dict.fromkeys(announcement.document_id for announcement in neighbours))


def _history(
    instance: dg.DagsterInstance, stage: Stage, keys: Sequence[str] | None
) -> Iterator[dg.EventLogRecord]:
    """An asset's materialisations of these partitions, or of all, the newest first."""
    which, cursor = dg.AssetRecordsFilter(dg.AssetKey(stage.value), asset_partitions=keys), None
    while True:
        page = instance.fetch_materializations(which, limit=_PAGE, cursor=cursor)
        yield from page.records
        if not page.has_more:
            return
        cursor = page.cursor


def _runs_of(
    instance: dg.DagsterInstance, ids: Sequence[str], about_to_tell: set[str]
) -> list[dg.DagsterRun]:
    run_ids = about_to_tell | {record.run_id for stage in Stage for record in _history(instance, stage, ids)}
    for key in ids:
        run_ids |= {run.run_id for run in instance.get_runs(dg.RunsFilter(tags={"dagster/partition": key}))}
    return [run for run_id in run_ids if (run := instance.get_run_by_id(run_id))]


def _neighbours(instance: dg.DagsterInstance, runs: list[dg.DagsterRun], ids: Sequence[str]) -> list[str]:
    """Those in the same runs, and the newest other of each asset: Dagster keeps its last event's copy."""
    found = {
        entry.dagster_event.partition
        for run in runs
        for entry in instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION)
        if entry.dagster_event
    }
    for stage in Stage:
        found.add(
            next(
                (r.partition_key for r in _history(instance, stage, None) if r.partition_key not in ids), None
            )
        )
    return sorted(key for key in found if key and key not in ids)


def _announce_again(services: Services, instance: dg.DagsterInstance, ids: list[str]) -> list[Announcement]:
    with services.ledger.reading() as db:
        kept = {document.id: document for document in documents.get_many(db, ids)}
    again: dict[tuple[str, Stage], Announcement] = {}
    for stage in Stage:
        for chunk in documents.in_chunks(list(kept)):
            for record in _history(instance, stage, chunk):
                document, event = kept[str(record.partition_key)], record.asset_materialization
                has_failed_since = document.status in GIVEN_UP and document.stage is stage
                if event and not has_failed_since and (document.id, stage) not in again:
                    again[document.id, stage] = Announcement(
                        token=uuid.uuid4().hex,
                        run_id=record.run_id,
                        document_id=document.id,
                        stage=stage,
                        version=(event.tags or {}).get("dagster/code_version"),
                        digest=(event.tags or {}).get("dagster/data_version"),
                        summary={name: entry.value for name, entry in event.metadata.items()},
                    )
    with services.ledger.writing() as db:
        for announcement in again.values():
            announcements.add(db, announcement)
    return list(again.values())
