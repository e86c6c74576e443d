"""Deletes documents everywhere, including Dagster's history, whose events quote them.

Dagster can delete events only by whole runs. So the events of the other documents in those runs, the
neighbours, are first copied to the outbox, from which the caller has a new run report them again.
"""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

import dagster as dg

from contract_assets.extraction.archive_editing import Content
from contract_assets.features.deletion import queries
from contract_assets.features.deletion.acts import compaction, deletion, mentions
from contract_assets.features.deletion.acts.inbox_erasure import erase_from_inboxes
from contract_assets.features.funds.acts.erasure import forget_missing_letters
from contract_assets.ledger import companions, documents, outbox, text_search
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import FAILED_FOR_GOOD, Stage, Status
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import check_storage, graph, recovery
from contract_assets.orchestration.archive_checks import ARCHIVE_CHECKS
from contract_assets.orchestration.requests import documents_of
from contract_assets.pipeline.rebuilding import catch_up
from contract_assets.pipeline.services import Services

_PAGE = 500
_LONGEST_TICK = timedelta(minutes=1)


class Erased(NamedTuple):
    neighbours: list[str]  # Other documents whose events were deleted and now wait in the outbox.
    stays: dict[str, list[str]]  # For each deleted document, sentences on what is kept.


def erase(services: Services, instance: dg.DagsterInstance, ids: Sequence[str], *, force: bool) -> Erased:
    """Delete the documents, their companions, and what earlier deletions left. Call `compact` afterwards.

    If it is interrupted, it can be called again with the ids that are left, or with none.
    """
    recovery.recover_dead_runs(services, instance)
    with services.ledger.reading() as db:
        ids = companions.with_companions(db, ids)
        found = [documents.get(db, key) for key in ids]
        deletion.check_deletable(db, found, force=force)
        stays: dict[str, list[str]] = {
            document.id: [*queries.what_stays(db, document, ids)] for document in found
        }
        files: dict[str | None, set[Content]] = defaultdict(set)  # By fund.
        for document in found:
            if not queries.twins_of(db, document):
                files[document.fund].add(Content(document.size, document.sha256))
        worked_in = queries.runs_of(db, ids)
    runs = _runs_of(instance, ids, worked_in)
    _check_idle(instance, found, runs)
    # Save the events of `ids` too, in case a deletion fails. If it succeeds, they go with the row.
    again = _resend_events(services, instance, [*_neighbours(instance, runs, ids), *ids])
    _delete_compute_logs(instance, (run.run_id for run in runs))
    for run in runs:
        instance.delete_run(run.run_id)
    check_storage.forget_checks(instance, ids, [run.run_id for run in runs])
    for stage in Stage:
        instance.wipe_asset_cached_status([dg.AssetKey(stage.value)])
    mentions.replace_filenames(instance, {document.filename for document in found})
    mentions.note_for_later(instance, ids)
    for document in found:
        instance.delete_dynamic_partition(graph.PARTITIONS, document.id)
        stays[document.id] += _delete(services, document, files[document.fund], force=force)
    catch_up(services.ledger, services.settings)
    _clear_mentions(services, instance, ids)
    return Erased(sorted({event.document_id for event in again} - set(ids)), stays)


def compact(services: Services, instance: dg.DagsterInstance) -> None:
    """Rewrite each SQLite database. One that cannot be rewritten does not hold up the others."""
    with services.ledger.writing() as db:
        text_search.purge(db)
        ledger = compaction.file_of(db)
    failures = []
    for file in filter(None, (ledger, *sorted(mentions.sqlite_files(instance)))):
        try:
            compaction.compact(file)
        except Failure as failure:
            failures.append(failure)
    if failures:
        raise failures[0]


def _check_idle(instance: dg.DagsterInstance, found: list[Document], runs: list[dg.DagsterRun]) -> None:
    """Raise `busy` if a run or backfill is working on a document, as it would write about it again."""
    if any(not run.is_finished for run in runs):
        raise _busy()
    for document in found:
        asked = document.requested_at if document.status is Status.QUEUED else None
        if asked and now() - asked < _LONGEST_TICK:  # The sensor may not have stored the run yet.
            raise Failure.transient("busy", Message("deletion.run_requested", id=document.id))
    if backfills := mentions.unfinished_backfills_naming(instance, mentions.Ids([d.id for d in found])):
        raise Failure.transient("busy", Message("deletion.in_backfill", id=backfills[0]))


def _busy() -> Failure:
    return Failure.transient("busy", Message("deletion.run_at_work"))


def _delete(services: Services, seen: Document, along: set[Content], *, force: bool) -> list[str]:
    with services.ledger.writing() as db:
        document = documents.get(db, seen.id, lock=True)
        if document.changed_at != seen.changed_at or document.requested_at not in (None, seen.requested_at):
            raise _busy()
        deletion.check_deletable(db, [document], force=force)  # The inboxes cannot be rolled back.
        stays = erase_from_inboxes(services, db, document.id, along)
        if sha256 := deletion.delete(db, document.id, force=True, settings=services.settings):
            services.store.delete(sha256)
    return stays


def _clear_mentions(services: Services, instance: dg.DagsterInstance, ids: Sequence[str]) -> None:
    """Remove the ids of these and all earlier deleted documents from Dagster's tables and the MFN log."""
    with services.ledger.writing() as db:
        forget_missing_letters(db)
    named = mentions.all_named(instance) - set(instance.get_dynamic_partitions(graph.PARTITIONS))
    with services.ledger.reading() as db:
        gone = {*ids, *named} - set(documents.ids_with(db))
    if not gone:
        return
    check_storage.forget_checks(instance, sorted(gone), [])
    _delete_compute_logs(instance, mentions.replace(instance, mentions.Ids(gone)))
    # A check must not go on failing for a document that is gone.
    for check in ARCHIVE_CHECKS:
        instance.report_runless_asset_event(check.evaluate(services, instance))


def _delete_compute_logs(instance: dg.DagsterInstance, run_ids: Iterable[str]) -> None:
    """Delete the runs' captured output. Only a Dagster instance that the user configured keeps any."""
    for run_id in run_ids:
        instance.compute_log_manager.delete_logs(prefix=[run_id, "compute_logs"])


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


def _runs_of(instance: dg.DagsterInstance, ids: Sequence[str], worked_in: set[str]) -> list[dg.DagsterRun]:
    """The runs to delete with the documents. A batch still in Dagster's queue is kept."""
    if not ids:
        return []
    run_ids = worked_in | mentions.runs_naming(instance, mentions.Ids(ids))
    run_ids |= {record.run_id for stage in Stage for record in _history(instance, stage, ids)}
    run_ids |= check_storage.runs_that_checked(instance, ids)
    comparing = dg.RunsFilter(job_name=graph.READERS_JOB, statuses=[dg.DagsterRunStatus.STARTED])
    run_ids |= set(instance.get_run_ids(comparing))  # Such a run may be about to quote any document.
    runs = filter(None, map(instance.get_run_by_id, run_ids))
    return [run for run in runs if not (run.status is dg.DagsterRunStatus.QUEUED and documents_of(run))]


def _neighbours(instance: dg.DagsterInstance, runs: list[dg.DagsterRun], ids: Sequence[str]) -> list[str]:
    found = {
        entry.dagster_event.partition
        for run in runs
        for entry in instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ASSET_MATERIALIZATION)
        if entry.dagster_event
    }
    return sorted(key for key in found if key and key not in ids)


def _resend_events(services: Services, instance: dg.DagsterInstance, ids: list[str]) -> list[OutboxEvent]:
    """Copy each document's latest materialisation of each asset to the outbox, and return the copies."""
    with services.ledger.reading() as db:
        kept = {document.id: document for document in documents.get_many(db, ids)}
    again: dict[tuple[str, Stage], OutboxEvent] = {}
    for stage in Stage:
        for chunk in documents.in_chunks(list(kept)):
            for record in _history(instance, stage, chunk):
                document, event = kept[str(record.partition_key)], record.asset_materialization
                has_failed_since = document.status in FAILED_FOR_GOOD and document.stage is stage
                if event and not has_failed_since and (document.id, stage) not in again:
                    again[document.id, stage] = OutboxEvent(
                        token=uuid.uuid4().hex,
                        run_id=record.run_id,
                        document_id=document.id,
                        stage=stage,
                        version=(event.tags or {}).get("dagster/code_version"),
                        digest=(event.tags or {}).get("dagster/data_version"),
                        summary={name: entry.value for name, entry in event.metadata.items()},
                    )
    with services.ledger.writing() as db:
        for resent in again.values():
            outbox.add(db, resent)
    return list(again.values())
