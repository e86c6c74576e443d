"""Joins the five document assets into one Dagster step, which reports each document's stages separately.

Its outputs are silent, since a plain one would mark every partition of the run materialised, failed ones too.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing

import dagster as dg
from pydantic import Field

from contract_assets.ledger import documents, queue
from contract_assets.ledger.states import FAILED_FOR_GOOD, Lane, Mode, Stage, Status
from contract_assets.messages.failures import FailureClass
from contract_assets.orchestration import events, graph
from contract_assets.orchestration.checks import RunChecks
from contract_assets.orchestration.dagster_internals import SILENT_OUTPUT
from contract_assets.orchestration.document_assets import DocumentAsset
from contract_assets.pipeline import liveness
from contract_assets.pipeline.batch import Batch, obstacle
from contract_assets.pipeline.runner import run_batch
from contract_assets.pipeline.services import Services
from contract_assets.system.garbage_collector import collecting_rarely

Event = dg.AssetMaterialization | dg.AssetCheckEvaluation | dg.Output[None]


class IntakeConfig(dg.Config):
    documents: list[str] = Field(
        default=[],
        description="For a run without partitions: its documents. None means all that are queued or, in a "
        "run of checks alone, all that there are.",
    )
    lanes: list[str] = Field(
        default=[lane.value for lane in Lane],
        description="The work that this run may do. A document that needs another lane is left queued.",
    )


def join_assets(assets: Sequence[DocumentAsset], versions: dict[Stage, str]) -> dg.AssetsDefinition:
    @dg.multi_asset(
        name=graph.STEP,
        specs=[asset.spec(versions[asset.stage]) for asset in assets],
        check_specs=[spec for asset in assets for spec in asset.check_specs()],
        can_subset=True,
        backfill_policy=dg.BackfillPolicy.single_run(),
    )
    def intake(  # type: ignore[no-untyped-def]  # Dagster would read a return type as the outputs' type.
        context: dg.AssetExecutionContext,
        config: IntakeConfig,
        contracts_pipeline: dg.ResourceParam[Services],
    ):
        with liveness.alive(contracts_pipeline.settings.home, context.run.run_id), collecting_rarely():
            yield from _run(context, config, contracts_pipeline, assets)

    return intake


def _run(
    context: dg.AssetExecutionContext,
    config: IntakeConfig,
    services: Services,
    assets: Sequence[DocumentAsset],
) -> Iterator[Event]:
    batch, checks = _batch_of(context, config, services), RunChecks(context, services, assets)
    if not batch.stages:
        yield from checks.remaining(batch.ids)
        return
    done: set[tuple[str, Stage]] = set()
    succeeded: set[Stage] = set()
    with closing(run_batch(services, batch)) as results:
        for news in results:
            done.update((event.document_id, event.stage) for event in news)
            succeeded.update(event.stage for event in news if not event.error)
            yield from events.tell(context, news, checks.after)
    yield from checks.remaining(batch.ids)
    for stage in (stage for stage in batch.stages if stage in succeeded):
        yield dg.Output(None, stage.value, metadata=SILENT_OUTPUT)
    _conclude(context, services, batch, done)


def _batch_of(context: dg.AssetExecutionContext, config: IntakeConfig, services: Services) -> Batch:
    """The batch for a run. A run on partitions redoes the chosen stages; any other finishes queued work."""
    stages = [stage for stage in Stage if dg.AssetKey(stage.value) in context.selected_asset_keys]
    redo = context.has_partition_key or context.has_partition_key_range
    with services.ledger.reading() as db:
        asked = list(context.partition_keys) if redo else config.documents
        ids = (
            [d.id for d in documents.get_many(db, asked)]
            if asked
            else documents.ids_with(db, [Status.QUEUED] if stages else [])
        )
    if unknown := set(asked) - set(ids):
        context.log.warning(f"Not in the ledger: {', '.join(sorted(unknown))}")
    if not redo:
        graph.add_partitions(context.instance, ids)
    # Asking by hand for the analysis of one document that has none sends it on. A rerun follows the routing.
    if (
        redo
        and len(ids) == 1
        and stages[:1] == [Stage.ANALYSIS]
        and "dagster/backfill" not in context.run.tags
    ):
        with services.ledger.writing() as db:
            if (document := documents.get(db, ids[0], lock=True)).report_id is None:
                documents.update(db, document, mode=Mode.FULL)
    return Batch(context.run.run_id, ids, stages, redo, [Lane(lane) for lane in config.lanes])


def _conclude(
    context: dg.AssetExecutionContext, services: Services, batch: Batch, done: set[tuple[str, Stage]]
) -> None:
    """Log what the run left undone. Fail it if Dagster should retry it, or if its only document failed."""
    with services.ledger.writing() as db:
        found = documents.get_many(db, batch.ids)
        # One that has passed to another lane was released then, and may have its next run already.
        ours = [document.id for document in found if document.lane in batch.lanes]
        queue.release(db, ours, keep_transient=not batch.redo)
    waiting = [document for document in found if document.status is Status.QUEUED and document.error_code]
    by_cause: dict[str, list[str]] = {}  # One warning for each cause, since an outage stops a whole batch.
    for document in waiting:
        by_cause.setdefault(f"{document.error_code}: {document.error_message}", []).append(document.id)
    for cause, ids in by_cause.items():
        context.log.warning(f"{', '.join(ids)} {'waits' if len(ids) == 1 else 'wait'}. {cause}")
    if not batch.redo:
        if again := [document.id for document in waiting if document.error_class is FailureClass.TRANSIENT]:
            raise dg.Failure(f"To be tried again: {', '.join(again)}")
        return
    for document in found:
        undone = next((stage for stage in batch.stages if (document.id, stage) not in done), None)
        if undone and not document.error_code:
            reason = obstacle(document, undone, services.settings) or "another run is working on it"
            context.log.info(f"{document.id}: no {undone}, since {reason}.")
    if len(found) == 1 and (waiting or found[0].status in FAILED_FOR_GOOD):
        raise dg.Failure(f"{found[0].error_code}: {found[0].error_message}")
