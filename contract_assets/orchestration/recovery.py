"""Recovery after a run has died: frees its claims on documents, and marks it failed in Dagster."""

from datetime import timedelta

import dagster as dg

from contract_assets.ledger import claims
from contract_assets.ledger.columns import now
from contract_assets.pipeline import liveness
from contract_assets.pipeline.services import Services


def free_claims(services: Services, run_id: str) -> None:
    with services.ledger.writing() as db:
        claims.free_run(db, run_id, services.retry_policy)


def sweep_working(services: Services) -> int:
    """Queue again the documents whose claims have expired, and count them."""
    since = now() - timedelta(minutes=services.settings.working_minutes)
    with services.ledger.writing() as db:
        return len(claims.free_expired(db, since, services.retry_policy))


def recover_dead_runs(services: Services, instance: dg.DagsterInstance) -> None:
    """Recover the runs that died on this machine. Those that died elsewhere are left to `sweep_working`."""
    for run_id in liveness.dead_runs(services.settings.home):
        free_claims(services, run_id)
        run = instance.get_run_by_id(run_id)
        if run and not run.is_finished:
            instance.report_run_failed(run, "The run's process died.")
