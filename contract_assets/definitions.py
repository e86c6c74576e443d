"""Dagster's code location: `defs`, and the function that builds it with resources of your own."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

import dagster as dg

from contract_assets.assets.compliance_register import compliance_register
from contract_assets.assets.contract_register import contract_register
from contract_assets.assets.decided import DECIDED
from contract_assets.assets.documents import DOCUMENT_ASSETS
from contract_assets.assets.mfn_eligibility import mfn_eligibility
from contract_assets.assets.obligation_calendar import obligation_calendar
from contract_assets.features.search.queries import register
from contract_assets.jobs.archives import unpack_inbox_folder, unpack_s3_inbox
from contract_assets.jobs.documents import failed_document, process_documents, replay_dead_letters
from contract_assets.jobs.readers import compare_new_documents, compare_readers
from contract_assets.jobs.refreshes import refresh_calendar, refresh_compliance, refresh_mfn, refresh_register
from contract_assets.jobs.reminders import obligations_due, report_due
from contract_assets.jobs.sweeps import sweep_queued, sweep_working
from contract_assets.orchestration.intake_step import join_assets
from contract_assets.orchestration.values import LedgerValues
from contract_assets.pipeline.versions import stage_versions
from contract_assets.resources import keys
from contract_assets.resources.configured import SettingsResource
from contract_assets.resources.pipeline import opened, pipeline_resource, settings_with, typed_resources
from contract_assets.sensors.archive import archive_checks
from contract_assets.sensors.automation import contract_automation
from contract_assets.sensors.confirmations import confirmations
from contract_assets.sensors.inboxes import inbox_folder, s3_inbox
from contract_assets.sensors.queue import canceled_runs, failed_runs, queued_documents
from contract_assets.settings import SettingError

defs: dg.Definitions  # Built on first use, by `__getattr__` below.


def build_definitions(resources: Mapping[str, Any] | None = None) -> dg.Definitions:
    """All our assets, checks, jobs, sensors and schedules. `resources` replace ours that have their keys."""
    theirs = resources or {}
    typed = {key: one for key, one in theirs.items() if isinstance(one, SettingsResource)}
    settings = settings_with(
        {key: one.process_config_and_initialize() for key, one in typed.items()}, export=False
    )
    ours = typed_resources(settings)
    if unknown := sorted(theirs.keys() - {*ours, keys.PIPELINE, keys.VALUES}):
        raise SettingError(
            f"These settings give no resource {unknown[0]} to replace, only {', '.join(ours)}. "
            "Add your own resources with `Definitions.merge`."
        )
    on_s3 = bool(settings.s3_bucket)
    return dg.Definitions(
        assets=[
            join_assets(DOCUMENT_ASSETS, stage_versions(settings)),
            *(decided.spec for decided in DECIDED),
            contract_register,
            mfn_eligibility,
            obligation_calendar,
            compliance_register,
        ],
        jobs=[
            *(process_documents, failed_document, replay_dead_letters, compare_readers),
            *(refresh_register, refresh_mfn, refresh_calendar, refresh_compliance, report_due),
            *([unpack_inbox_folder, unpack_s3_inbox] if on_s3 else [unpack_inbox_folder]),
        ],
        sensors=[
            *([inbox_folder, s3_inbox] if on_s3 else [inbox_folder]),
            *(queued_documents, failed_runs, canceled_runs),
            *(confirmations, archive_checks, contract_automation),
        ],
        schedules=[sweep_queued, sweep_working, obligations_due, compare_new_documents],
        resources={
            **ours,
            keys.PIPELINE: pipeline_resource(set(ours)),
            keys.VALUES: _values(set(ours)),
            **theirs,
        },
        # A Celery worker's process may not start the children that Dagster's default executor needs.
        executor=dg.in_process_executor if settings.celery_broker_url else None,
    )


def _values(required: set[str]) -> dg.IOManagerDefinition:
    @dg.io_manager(required_resource_keys=required, description="Loads our assets' values from the ledger.")
    def values(context: dg.InitResourceContext) -> LedgerValues:
        frames = {contract_register.key: register.contract_register}
        return LedgerValues(partial(opened, context, create=False), DOCUMENT_ASSETS, frames)

    return values


@cache
def __getattr__(name: str) -> dg.Definitions:
    """Build `defs` when it is asked for, so that importing this module reads no settings."""
    if name != "defs":
        raise AttributeError(name)
    return build_definitions()


def __dir__() -> list[str]:
    return [*globals(), "defs"]
