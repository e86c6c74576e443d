"""The sensors that recompute MFN eligibility and the calendar, with one run for a burst of changes."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

import dagster as dg
from sqlalchemy import Connection

from contract_assets.assets import fingerprints
from contract_assets.assets.mfn_eligibility import refresh_mfn
from contract_assets.assets.obligation_calendar import refresh_calendar
from contract_assets.ledger.columns import now
from contract_assets.pipeline.services import Services

MOST_WAITS = 15  # After this many ticks a run starts, even if the inputs are still changing.
_LONGEST_RUN = timedelta(hours=6)  # An unfinished run that is older counts as dead.
_UNFINISHED = (dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED)


class _Cursor(NamedTuple):
    asked: str = ""  # The fingerprint at the last request for a run.
    seen: str = ""  # The fingerprint at the last tick.
    waits: int = 0


def _refresher(
    name: str, job: str, fingerprint_of: Callable[[Connection], str], of: str
) -> dg.SensorDefinition:
    @dg.sensor(
        name=name,
        job_name=job,
        description=f"Runs `{job}` once {of} changed, and a minute passed with no further change.",
        minimum_interval_seconds=60,
        default_status=dg.DefaultSensorStatus.RUNNING,
    )
    def tick(context: dg.SensorEvaluationContext, services: dg.ResourceParam[Services]) -> dg.SensorResult:
        with services.ledger.reading() as db:
            fingerprint = fingerprint_of(db)
        last = _Cursor(*json.loads(context.cursor or "[]"))
        if fingerprint == last.asked:
            return dg.SensorResult(skip_reason="Nothing has changed.")
        if (fingerprint != last.seen and last.waits < MOST_WAITS) or _is_running(context.instance, job):
            cursor = json.dumps(_Cursor(last.asked, fingerprint, last.waits + 1))
            return dg.SensorResult(
                skip_reason="Waiting for the changes, or the last run, to end.", cursor=cursor
            )
        return dg.SensorResult([dg.RunRequest()], cursor=json.dumps(_Cursor(fingerprint, fingerprint)))

    return tick


def _is_running(instance: dg.DagsterInstance, job: str) -> bool:
    unfinished = dg.RunsFilter(job_name=job, statuses=_UNFINISHED, created_after=now() - _LONGEST_RUN)
    return bool(instance.get_run_ids(unfinished, limit=1))


mfn_inputs = _refresher(
    "mfn_inputs",
    refresh_mfn.name,
    fingerprints.of_eligibility,
    "a confirmed side letter, the register, a person's entries or the date",
)
calendar_inputs = _refresher(
    "calendar_inputs",
    refresh_calendar.name,
    fingerprints.of_calendar,
    "a confirmation, an obligation or the date",
)
