"""Dagster's code location, `defs`, and the function that builds it for the command line too."""

from functools import cache

import dagster as dg

from contract_assets.assets.mfn_eligibility import mfn_eligibility, refresh_mfn
from contract_assets.assets.obligation_calendar import obligation_calendar, refresh_calendar, report_due
from contract_assets.jobs.archives import unpack_inbox_folder, unpack_s3_inbox
from contract_assets.jobs.documents import process_documents, replay_dead_letters
from contract_assets.orchestration.assets import build_assets
from contract_assets.orchestration.graph import live_clauses
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.versions import stage_versions
from contract_assets.resources.services import services_resource
from contract_assets.sensors.calendar import obligations_due
from contract_assets.sensors.confirmations import confirmations
from contract_assets.sensors.inboxes import inbox_folder, s3_inbox
from contract_assets.sensors.queue import canceled_runs, failed_runs, queued_documents
from contract_assets.sensors.refreshes import calendar_inputs, mfn_inputs
from contract_assets.sensors.sweeps import sweep_queued, sweep_working
from contract_assets.settings import Settings, load_settings
from contract_assets.system.garbage_collector import collect_rarely
from contract_assets.system.logs import log_as_json

defs: dg.Definitions  # Built on first use, by `__getattr__` below.


def build_definitions(settings: Settings, services: Services | None = None) -> dg.Definitions:
    """All assets, jobs, sensors and schedules. Without `services`, each run and tick opens its own."""
    inboxes = [inbox_folder, s3_inbox] if settings.s3_bucket else [inbox_folder]
    unpacking = [unpack_inbox_folder, unpack_s3_inbox] if settings.s3_bucket else [unpack_inbox_folder]
    return dg.Definitions(
        assets=[build_assets(stage_versions(settings)), live_clauses, mfn_eligibility, obligation_calendar],
        jobs=[process_documents, replay_dead_letters, refresh_mfn, refresh_calendar, report_due, *unpacking],
        sensors=[
            *inboxes,
            queued_documents,
            failed_runs,
            canceled_runs,
            confirmations,
            mfn_inputs,
            calendar_inputs,
        ],
        schedules=[sweep_queued, sweep_working, obligations_due],
        resources={
            "services": dg.ResourceDefinition.hardcoded_resource(services)
            if services
            else services_resource(settings),
            "io_manager": dg.mem_io_manager,  # Results go to the ledger; no step has an output to keep.
        },
        executor=dg.in_process_executor,  # The one step has workers of its own.
    )


@cache
def __getattr__(name: str) -> dg.Definitions:
    """Build `defs` when Dagster asks for it, so that importing this module reads no settings."""
    if name != "defs":
        raise AttributeError(name)
    collect_rarely()
    settings = load_settings()
    log_as_json(settings.log_level)
    return build_definitions(settings)


def __dir__() -> list[str]:
    return [*globals(), "defs"]
