"""The schedule of the daily report on obligations that are due."""

import dagster as dg

from contract_assets.assets.obligation_calendar import report_due


@dg.schedule("0 5 * * *", job=report_due, default_status=dg.DefaultScheduleStatus.RUNNING)
def obligations_due() -> dg.RunRequest:
    """Each day at 05:00 UTC: what is overdue, or due within CONTRACTS_REMINDER_DAYS."""
    return dg.RunRequest()
