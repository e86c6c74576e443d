"""The sensors that request runs for queued documents, and free the claims of failed or canceled runs."""

import dagster as dg

from contract_assets.jobs.documents import process_documents
from contract_assets.ledger import queue
from contract_assets.orchestration import recovery
from contract_assets.orchestration.requests import documents_of, request_due
from contract_assets.pipeline.services import Services

_ON = dg.DefaultSensorStatus.RUNNING


@dg.sensor(job=process_documents, minimum_interval_seconds=2, default_status=_ON)
def queued_documents(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Asks for runs over whatever the ledger has queued: uploads, retries, attachments, scans."""
    recovery.recover_dead_runs(contracts_pipeline, context.instance)
    if requests := request_due(contracts_pipeline, context.instance):
        return dg.SensorResult(run_requests=requests)
    return dg.SensorResult(skip_reason="Nothing is due.")


@dg.run_failure_sensor(minimum_interval_seconds=5, default_status=_ON)
def failed_runs(context: dg.RunFailureSensorContext, contracts_pipeline: dg.ResourceParam[Services]) -> None:
    """Frees a failed run's claims. Unless Dagster will retry the run, its documents are requested again."""
    recovery.free_claims(contracts_pipeline, context.dagster_run.run_id)
    if context.dagster_run.tags.get("dagster/will_retry") != "true":
        with contracts_pipeline.ledger.writing() as db:
            queue.release(db, documents_of(context.dagster_run))


@dg.run_status_sensor(
    run_status=dg.DagsterRunStatus.CANCELED, minimum_interval_seconds=15, default_status=_ON
)
def canceled_runs(context: dg.RunStatusSensorContext, contracts_pipeline: dg.ResourceParam[Services]) -> None:
    """Frees the claims of a run that was stopped. Its other documents wait for the sweep."""
    recovery.free_claims(contracts_pipeline, context.dagster_run.run_id)
