"""Reports the ledger's outbox events to Dagster, as materialised or failed partitions."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import dagster as dg
from dagster._core.events import StepMaterializationData

from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import Stage
from contract_assets.orchestration.graph import STEP, UPSTREAM, documents
from contract_assets.orchestration.storage import flush_history

QUIET: dict[str, Any] = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
_ORDER = {stage: place for place, stage in enumerate(Stage)}


def tell(context: dg.AssetExecutionContext, news: Sequence[OutboxEvent]) -> Iterator[dg.AssetMaterialization]:
    """Report events to Dagster. Several of one stage are stored in a batch, which is faster than yielding."""
    for group in _by_stage(news):
        for failed in (event for event in group if event.error):
            context.log.error(f"{failed.document_id}: {failed.error}")
            _report_failure(context.instance, failed)
        inputs = _input_tags(context.instance, group[0].stage)
        made = [_materialization(event, inputs) for event in group if not event.error]
        if len(made) > 1:
            context.instance.event_log_storage.store_event_batch([_entry(context, one) for one in made])
        else:
            yield from made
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
    return {
        f"dagster/input_event_pointer/{upstream}": str(instance.event_log_storage.get_maximum_record_id()),
        f"dagster/input_data_version/{upstream}": "ledger",
    }


def _materialization(event: OutboxEvent, inputs: dict[str, str]) -> dg.AssetMaterialization:
    """A stage's result as a Dagster event, with the version tags that Dagster adds only to outputs."""
    return dg.AssetMaterialization(
        asset_key=event.stage.value,
        partition=event.document_id,
        metadata=dict(event.summary),
        tags={
            "dagster/code_version": str(event.version),
            "dagster/data_version": str(event.digest),
            **inputs,
        },
    )


def _entry(context: dg.AssetExecutionContext, made: dg.AssetMaterialization) -> dg.EventLogEntry:
    """The event log entry that Dagster would write if the step yielded this materialisation."""
    event = dg.DagsterEvent(
        dg.DagsterEventType.ASSET_MATERIALIZATION.value,
        context.run.job_name,
        step_key=STEP,
        event_specific_data=StepMaterializationData(made),
        message=f"Materialized value {made.label}.",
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
    _failure_job(event.stage).execute_in_process(
        instance=instance,
        run_config={"ops": {event.stage.value: {"config": {"error": event.error}}}, **QUIET},
        tags={
            "dagster/partition": event.document_id,
            "dagster/max_retries": "0",
            "contracts/failed_in_run": event.run_id,
        },
        raise_on_error=False,
    )


@cache
def _failure_job(stage: Stage) -> dg.JobDefinition:
    @dg.asset(name=stage.value, partitions_def=documents, config_schema={"error": str})
    def failed(context: dg.AssetExecutionContext) -> None:
        raise dg.Failure(context.op_execution_context.op_config["error"], allow_retries=False)

    job = dg.define_asset_job("failed_document", [failed])
    return dg.Definitions(assets=[failed], jobs=[job]).resolve_job_def(job.name)
