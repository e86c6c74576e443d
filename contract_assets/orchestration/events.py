"""Reports the ledger's outbox events to Dagster, as materialised or failed partitions."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC
from typing import Any, cast

import dagster as dg
from sqlalchemy import select

from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import Stage
from contract_assets.orchestration import dagster_internals as internals
from contract_assets.orchestration.dagster_internals import (
    AssetCheckEvaluationTargetMaterializationData as Target,
)
from contract_assets.orchestration.graph import FAILURE_JOB, STEP, UPSTREAM, documents
from contract_assets.orchestration.storage import flush_history

QUIET: dict[str, Any] = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
_ORDER = {stage: place for place, stage in enumerate(Stage)}


def tell(
    context: dg.AssetExecutionContext,
    news: Sequence[OutboxEvent],
    check: Callable[[Stage, list[str]], Iterator[dg.AssetCheckEvaluation]],
) -> Iterator[dg.AssetMaterialization | dg.AssetCheckEvaluation]:
    """Report events, each stage's followed by its checks. Several are stored in a batch, which is faster."""
    for group in _by_stage(news):
        for failed in (event for event in group if event.error):
            context.log.error(f"{failed.document_id}: {failed.error}")
            _report_failure(context.instance, failed)
        inputs = _input_tags(context.instance, group[0].stage)
        made = [_materialization(event, inputs) for event in group if not event.error]
        if len(made) > 1:
            context.instance.event_log_storage.store_event_batch([entry_of(context, one) for one in made])
        else:
            yield from made
        yield from check(group[0].stage, [event.document_id for event in group])
    flush_history(context.instance)  # The events leave the outbox next, so they must be on the disk.


def _by_stage(news: Sequence[OutboxEvent]) -> Iterator[list[OutboxEvent]]:
    """Group the events by stage, in the graph's order, keeping each document's own events in order."""
    groups: dict[tuple[int, int], list[OutboxEvent]] = defaultdict(list)
    last: dict[str, tuple[int, int]] = {}
    for event in news:
        stage = _ORDER[event.stage]
        lap, earlier = last.get(event.document_id, (0, -1))
        last[event.document_id] = place = (lap + (stage <= earlier), stage)
        groups[place].append(event)
    return (groups[place] for place in sorted(groups))


def _input_tags(instance: dg.DagsterInstance, stage: Stage) -> dict[str, str]:
    """Tags that make Dagster show a partition as stale once its upstream partition changes."""
    if not (upstream := UPSTREAM.get(stage)):
        return {}
    key = dg.AssetKey(upstream.value)
    return {
        internals.get_input_event_pointer_tag(key): str(instance.event_log_storage.get_maximum_record_id()),
        internals.get_input_data_version_tag(key): "ledger",
    }


def _materialization(event: OutboxEvent, inputs: dict[str, str]) -> dg.AssetMaterialization:
    """A stage's result as a Dagster event, with the version tags that Dagster adds only to outputs."""
    return dg.AssetMaterialization(
        asset_key=event.stage.value,
        partition=event.document_id,
        metadata=dict(event.summary),
        tags={
            internals.CODE_VERSION_TAG: str(event.version),
            internals.DATA_VERSION_TAG: str(event.digest),
            **inputs,
        },
    )


def latest_materializations(
    instance: dg.DagsterInstance, asset: dg.AssetKey, keys: Sequence[str]
) -> dict[str, Target]:
    """Each partition's latest materialisation. A check's result that does not name it shows as missing."""
    made = dg.DagsterEventType.ASSET_MATERIALIZATION
    ids = list(instance.get_latest_storage_id_by_partition(asset, made, set(keys)).values())
    if not ids:
        return {}
    # Dagster's own query would unpack each event whole, which costs as much as storing it did.
    storage, events = cast("Any", instance.event_log_storage), internals.SqlEventLogStorageTable.c
    query = select(*events["partition", "id", "run_id", "timestamp"]).where(events.id.in_(ids))
    with storage.index_connection() as db:
        return {
            key: Target(storage_id=number, run_id=run_id, timestamp=at.replace(tzinfo=UTC).timestamp())
            for key, number, run_id, at in db.execute(query)
        }


def target_of(record: dg.EventLogRecord) -> Target:
    return Target(storage_id=record.storage_id, run_id=record.run_id, timestamp=record.timestamp)


def entry_of(
    context: dg.AssetExecutionContext, told: dg.AssetMaterialization | dg.AssetCheckEvaluation
) -> dg.EventLogEntry:
    """The event log entry that Dagster would write if the step yielded this."""
    data: Any
    if isinstance(told, dg.AssetMaterialization):
        kind, data = dg.DagsterEventType.ASSET_MATERIALIZATION, internals.StepMaterializationData(told)
        message = f"Materialized value {told.label}."
    else:
        kind, data = dg.DagsterEventType.ASSET_CHECK_EVALUATION, told
        message = f"Asset check '{told.check_name}' {'passed' if told.passed else 'did not pass'}."
    event = dg.DagsterEvent(
        kind.value, context.run.job_name, step_key=STEP, event_specific_data=data, message=message
    )
    return dg.EventLogEntry(  # type: ignore[no-untyped-call]
        error_info=None,
        level=logging.DEBUG,
        user_message="",
        run_id=context.run.run_id,
        timestamp=time.time(),
        step_key=STEP,
        job_name=context.run.job_name,
        dagster_event=event,
    )


def _report_failure(instance: dg.DagsterInstance, event: OutboxEvent) -> None:
    """Make Dagster show one partition as failed, by running a small job that fails for it.

    Dagster marks a partition failed only when a run that planned it fails. Failing the batch's own run would
    also mark every partition that the routing skipped.
    """
    _failure_job(event.stage, event.error).execute_in_process(
        instance=instance,
        run_config=QUIET,
        asset_selection=[dg.AssetKey(event.stage.value)],
        tags={
            "dagster/partition": event.document_id,
            "dagster/max_retries": "0",
            "contracts/failed_in_run": event.run_id,
        },
        raise_on_error=False,
    )


def _failure_job(stage: Stage, error: str | None) -> dg.JobDefinition:
    """The code location's job of this name, with a step that states the error instead of meeting it again."""

    @dg.multi_asset(name=STEP, specs=[dg.AssetSpec(stage.value, partitions_def=documents)])
    def failed() -> None:
        raise dg.Failure(error, allow_retries=False)

    job = dg.define_asset_job(FAILURE_JOB, [failed])
    return dg.Definitions(assets=[failed], jobs=[job]).resolve_job_def(job.name)
