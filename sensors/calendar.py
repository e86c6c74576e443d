"""The sensor that keeps the calendar fresh, and the daily report of what is due."""

import dagster as dg

from contract_assets.ledger.obligations import proposals
from contract_assets.orchestration.calendar_assets import refresh_calendar, report_due
from contract_assets.pipeline.services import Services

_NOTHING = "nothing confirmed"


@dg.sensor(job=refresh_calendar, minimum_interval_seconds=60, default_status=dg.DefaultSensorStatus.RUNNING)
def calendar_inputs(
    context: dg.SensorEvaluationContext, services: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Asks for `obligation_calendar` when a confirmation, an obligation or the date changes."""
    with services.ledger.reading() as db:
        fingerprint = proposals.fingerprint(db) or _NOTHING
    if fingerprint == (context.cursor or _NOTHING):
        return dg.SensorResult(skip_reason="Nothing that the calendar rests on has changed.")
    return dg.SensorResult(run_requests=[dg.RunRequest()], cursor=fingerprint)


@dg.schedule("0 5 * * *", job=report_due, default_status=dg.DefaultScheduleStatus.RUNNING)
def obligations_due() -> dg.RunRequest:
    """Each day at 05:00 UTC: what is overdue, or due within CONTRACTS_REMINDER_DAYS."""
    return dg.RunRequest()
