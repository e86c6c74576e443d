"""The job that reports the obligations that are due, and its daily schedule."""

from datetime import timedelta

import dagster as dg

from contract_assets.ledger import columns
from contract_assets.pipeline.services import Services

_RETRIES = 3


@dg.op
def list_and_send(context: dg.OpExecutionContext, contracts_pipeline: dg.ResourceParam[Services]) -> None:
    from contract_assets.features.calendar import proposals, reminders
    from contract_assets.features.calendar.queries import stored

    settings = contracts_pipeline.settings
    proposals.refresh(contracts_pipeline.ledger)
    until = columns.today() + timedelta(days=settings.reminder_days)
    with contracts_pipeline.ledger.reading() as db:
        items = stored.due(db, until)
    lines = (f"{item.due} {item.nature} {item.obligation_id} {item.occurrence}" for item in items)
    context.log.info("\n".join((f"Due by {until}: {len(items)}", *lines)))
    if not settings.webhook_url:
        return
    sent, errors = reminders.send(contracts_pipeline.ledger, settings.webhook_url, items)
    context.log.info(f"Sent to the webhook: {sent}")
    if errors:
        failure = dg.Failure(f"The webhook did not take {len(errors)}: {', '.join(sorted(set(errors)))}.")
        wait = settings.retry_seconds * 15 * 2**context.retry_number
        raise dg.RetryRequested(max_retries=_RETRIES, seconds_to_wait=wait) from failure


@dg.job(
    description="Lists what is due and, if CONTRACTS_WEBHOOK_URL is set, sends each item once.",
    executor_def=dg.in_process_executor,
)
def report_due() -> None:
    list_and_send()


@dg.schedule("0 5 * * *", job=report_due, default_status=dg.DefaultScheduleStatus.RUNNING)
def obligations_due() -> dg.RunRequest:
    """Each day at 05:00 UTC: what is overdue, or due within CONTRACTS_REMINDER_DAYS."""
    return dg.RunRequest()
