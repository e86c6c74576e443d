"""Schedules that find stuck documents: those whose run never came, and those whose claim has expired."""

from datetime import timedelta

import dagster as dg

from contract_assets.jobs.documents import process_documents
from contract_assets.ledger import queue
from contract_assets.ledger.columns import now
from contract_assets.orchestration import recovery
from contract_assets.orchestration.requests import documents_of, request_due, waiting_runs
from contract_assets.pipeline.services import Services

_ON = dg.DefaultScheduleStatus.RUNNING


@dg.schedule("* * * * *", job=process_documents, default_status=_ON)
def sweep_queued(
    context: dg.ScheduleEvaluationContext, services: dg.ResourceParam[Services]
) -> list[dg.RunRequest] | dg.SkipReason:
    """Asks again for documents that have been queued for CONTRACTS_SWEEP_QUEUED_MINUTES."""
    in_line = [key for run in waiting_runs(context.instance) for key in documents_of(run)]
    with services.ledger.writing() as db:
        queue.mark_requested(db, in_line)  # Their runs are not lost, only waiting for their turn.
        swept = queue.release_forgotten(db, now() - timedelta(minutes=services.settings.queued_minutes))
    return _after_sweep(context, services, swept)


@dg.schedule("* * * * *", job=process_documents, default_status=_ON)
def sweep_working(
    context: dg.ScheduleEvaluationContext, services: dg.ResourceParam[Services]
) -> list[dg.RunRequest] | dg.SkipReason:
    """Takes back claims that nobody has renewed for CONTRACTS_SWEEP_WORKING_MINUTES."""
    return _after_sweep(context, services, recovery.sweep_working(services))


def _after_sweep(
    context: dg.ScheduleEvaluationContext, services: Services, swept: int
) -> list[dg.RunRequest] | dg.SkipReason:
    return (request_due(services, context.instance) if swept else []) or dg.SkipReason("Nothing is stuck.")
