"""The job that evaluates `readers_agree`, and its schedule over new documents."""

import dagster as dg

from contract_assets.jobs.documents import READERS_AGREE
from contract_assets.ledger.documents import in_chunks
from contract_assets.orchestration.graph import READERS_JOB
from contract_assets.orchestration.requests import BULK, queue_tags, run_config
from contract_assets.pipeline import second_reading
from contract_assets.pipeline.services import Services

_BATCH_SIZE = 250
_MOST_AT_ONCE = 8 * _BATCH_SIZE
_WAITING = (dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED)

compare_readers = dg.define_asset_job(
    READERS_JOB,
    selection=READERS_AGREE,
    description="Reads DOCX and RTF files with a second library, and names the words that our text lacks.",
    executor_def=dg.in_process_executor,
)


@dg.schedule("30 * * * *", job=compare_readers, default_status=dg.DefaultScheduleStatus.RUNNING)
def compare_new_documents(
    context: dg.ScheduleEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> list[dg.RunRequest] | dg.SkipReason:
    """Each hour, compares the readers on the documents whose text is new."""
    if context.instance.get_run_ids(dg.RunsFilter(job_name=READERS_JOB, statuses=_WAITING), limit=1):
        return dg.SkipReason("The last comparison has not ended.")
    with contracts_pipeline.ledger.reading() as db:
        ids = second_reading.not_compared(db, _MOST_AT_ONCE)
    tags = queue_tags(contracts_pipeline, BULK) | {"dagster/priority": "-1"}
    requests = [
        dg.RunRequest(run_config=run_config(batch), tags=tags) for batch in in_chunks(ids, _BATCH_SIZE)
    ]
    return requests or dg.SkipReason("No new DOCX or RTF.")
