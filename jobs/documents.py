"""The jobs that process documents, and the job that queues dead-lettered documents again."""

from collections.abc import Sequence
from contextlib import nullcontext

import dagster as dg

from contract_assets.assets.documents import DOCUMENT_ASSETS
from contract_assets.assets.extracted_text import extracted_text, readers_agree
from contract_assets.ledger import documents
from contract_assets.ledger.states import Status
from contract_assets.orchestration.graph import FAILURE_JOB
from contract_assets.orchestration.intake_step import join_assets
from contract_assets.orchestration.local_runs import report_only
from contract_assets.orchestration.values import LedgerValues
from contract_assets.pipeline.services import Services
from contract_assets.resources import keys

READERS_AGREE = dg.AssetSelection.checks(dg.AssetCheckKey(extracted_text.key, readers_agree.name))
_FAST_PATH = dg.AssetSelection.assets(*(asset.key for asset in DOCUMENT_ASSETS)) - READERS_AGREE

process_documents = dg.define_asset_job(
    "process_documents",
    selection=_FAST_PATH,
    description="Takes documents through every stage that their mode and routing call for.",
    executor_def=dg.in_process_executor,  # The one step has workers of its own.
)

failed_document = dg.define_asset_job(
    FAILURE_JOB,
    selection=_FAST_PATH,
    description="Each run shows why one document of a batch failed. Re-execute it to try that stage again.",
    executor_def=dg.in_process_executor,
)


def job_around(services: Services) -> dg.JobDefinition:
    """`process_documents` on services that are open already. Nothing else is loaded, so it starts quickly."""
    resources = {
        keys.PIPELINE: dg.ResourceDefinition.hardcoded_resource(services),
        keys.VALUES: LedgerValues(lambda: nullcontext(services), DOCUMENT_ASSETS, {}),
        "io_manager": dg.mem_io_manager,
    }
    assets = [join_assets(DOCUMENT_ASSETS, services.versions)]
    return dg.Definitions(assets, jobs=[process_documents], resources=resources).resolve_job_def(
        process_documents.name
    )


def report_again(services: Services, instance: dg.DagsterInstance, ids: Sequence[str]) -> None:
    """Show these documents in Dagster again, after a deletion has taken away the runs that they were in."""
    if ids:
        report_only(services, instance, job_around(services), ids)


@dg.op
def queue_dead_letters(
    context: dg.OpExecutionContext, contracts_pipeline: dg.ResourceParam[Services]
) -> None:
    with contracts_pipeline.ledger.writing() as db:
        queued = [key for key in documents.ids_with(db, [Status.DEAD_LETTERED]) if documents.retry(db, key)]
    context.log.info(f"Queued again: {', '.join(queued) or 'none'}")


@dg.job(
    description="Queues every dead-lettered document again, with a fresh set of attempts.",
    executor_def=dg.in_process_executor,
)
def replay_dead_letters() -> None:
    queue_dead_letters()
