"""The job that processes batches of documents, and the job that queues dead-lettered documents again."""

import dagster as dg

from contract_assets.ledger import documents
from contract_assets.ledger.states import Stage, Status
from contract_assets.pipeline.services import Services

process_documents = dg.define_asset_job(
    "process_documents",
    selection=dg.AssetSelection.assets(*(stage.value for stage in Stage)),
    description="Takes documents through every stage that their mode and routing call for.",
)


@dg.op
def queue_dead_letters(context: dg.OpExecutionContext, services: dg.ResourceParam[Services]) -> None:
    with services.ledger.writing() as db:
        queued = [key for key in documents.ids_with(db, [Status.DEAD_LETTERED]) if documents.retry(db, key)]
    context.log.info(f"Queued again: {', '.join(queued) or 'none'}")


@dg.job(description="Queues every dead-lettered document again, with a fresh set of attempts.")
def replay_dead_letters() -> None:
    queue_dead_letters()
