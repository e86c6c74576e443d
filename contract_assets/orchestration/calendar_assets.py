"""The calendar's asset, and the job that reports what is due. Dagster is told ids, dates and counts only."""

from datetime import timedelta

import dagster as dg

from contract_assets.ledger.obligations import proposals, stored
from contract_assets.ledger.obligations.stored import State
from contract_assets.ledger.results import digest_of
from contract_assets.orchestration.graph import GROUP, live_clauses
from contract_assets.pipeline import reminders
from contract_assets.pipeline.services import Services

_RETRIES = 3


@dg.asset(deps=[live_clauses], group_name=GROUP)
def obligation_calendar(services: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Duties proposed from what is confirmed, and the dates of those that a person has confirmed."""
    unread = proposals.refresh(services.ledger)
    with services.ledger.reading() as db:
        every = stored.listed(db)
    items, today = stored.calendar(every), stored.today()
    open_dates = [item.due for item in items if not item.done]
    metadata: dict[str, int | str] = {
        "to_review": sum(obligation.awaits_review for obligation in every),
        "confirmed": sum(obligation.state is State.CONFIRMED for obligation in every),
        "occurrences": len(items),
        "overdue": sum(day < today for day in open_dates),
        "next_due": str(min((day for day in open_dates if day >= today), default="")),
        "documents_unread": unread,
    }
    version = digest_of(*(f"{o.id}/{o.revision}" for o in every), *(str(item.due) for item in items))
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version))


refresh_calendar = dg.define_asset_job("refresh_calendar", selection=[obligation_calendar])


@dg.op
def list_and_send(context: dg.OpExecutionContext, services: dg.ResourceParam[Services]) -> None:
    settings = services.settings
    proposals.refresh(services.ledger)
    until = stored.today() + timedelta(days=settings.reminder_days)
    with services.ledger.reading() as db:
        items = stored.due(db, until)
    lines = (f"{item.due} {item.nature} {item.obligation_id} {item.occurrence}" for item in items)
    context.log.info("\n".join((f"Due by {until}: {len(items)}", *lines)))
    if not settings.webhook_url:
        return
    sent, errors = reminders.send(services.ledger, settings.webhook_url, items)
    context.log.info(f"Sent to the webhook: {sent}")
    if errors:
        failure = dg.Failure(f"The webhook did not take {len(errors)}: {', '.join(sorted(set(errors)))}.")
        wait = settings.retry_seconds * 15 * 2**context.retry_number
        raise dg.RetryRequested(max_retries=_RETRIES, seconds_to_wait=wait) from failure


@dg.job(description="Lists what is due and, if CONTRACTS_WEBHOOK_URL is set, sends each item once.")
def report_due() -> None:
    list_and_send()
