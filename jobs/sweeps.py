"""Schedules that find stuck documents: those whose run never came, and those whose claim has expired."""

from datetime import timedelta
from uuid import uuid4

import dagster as dg

from contract_assets.jobs.documents import process_documents
from contract_assets.ledger import claims, queue
from contract_assets.ledger.columns import now
from contract_assets.orchestration import recovery
from contract_assets.orchestration.requests import documents_of, request_due, waiting_runs
from contract_assets.pipeline.services import Services

_ON = dg.DefaultScheduleStatus.RUNNING


@dg.schedule("* * * * *", job=process_documents, default_status=_ON)
def sweep_queued(
    context: dg.ScheduleEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> list[dg.RunRequest] | dg.SkipReason:
    """Asks again for documents that have been queued for CONTRACTS_SWEEP_QUEUED_MINUTES."""
    since = now() - timedelta(minutes=contracts_pipeline.settings.queued_minutes)
    with contracts_pipeline.ledger.reading() as db:
        working = filter(None, map(context.instance.get_run_by_id, claims.working_runs(db, since)))
    in_line = [key for run in (*waiting_runs(context.instance), *working) for key in documents_of(run)]
    with contracts_pipeline.ledger.writing() as db:
        queue.mark_requested(db, in_line)  # Their runs are not lost: they wait, or work on other documents.
        swept = queue.release_forgotten(db, since)
    return _after_sweep(context, contracts_pipeline, swept)


@dg.schedule("* * * * *", job=process_documents, default_status=_ON)
def sweep_working(
    context: dg.ScheduleEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> list[dg.RunRequest] | dg.SkipReason:
    """Takes back claims that nobody has renewed for CONTRACTS_SWEEP_WORKING_MINUTES."""
    return _after_sweep(context, contracts_pipeline, recovery.sweep_working(contracts_pipeline))


def _after_sweep(
    context: dg.ScheduleEvaluationContext, services: Services, swept: int
) -> list[dg.RunRequest] | dg.SkipReason:
    """Dagster refuses several requests from one tick of a schedule unless each has a run key."""
    requests = request_due(services, context.instance) if swept else []
    keyed = [request.with_replaced_attrs(run_key=uuid4().hex) for request in requests]
    return keyed or dg.SkipReason("Nothing is stuck.")
