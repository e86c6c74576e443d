"""The calendar's asset, and the job that reports what is due. Dagster stores only ids, dates and counts."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import dagster as dg

from contract_assets.ledger import columns
from contract_assets.orchestration.graph import GROUP, live_clauses
from contract_assets.pipeline.services import Services

_RETRIES = 3


@dg.asset(deps=[live_clauses], group_name=GROUP)
def obligation_calendar(services: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Obligations proposed from confirmed documents, and the due dates of the confirmed obligations."""
    from contract_assets.features.calendar import proposals
    from contract_assets.features.calendar.queries import stored

    unread, today = proposals.refresh(services.ledger), columns.today()
    confirmed, occurrences, open_dates, version = 0, 0, Counter[date](), sha256()
    with services.ledger.reading() as db:
        to_review = stored.count_to_review(db)
        for obligation in stored.listed(db, stored.State.CONFIRMED):
            items = stored.items_of(obligation)
            confirmed, occurrences = confirmed + 1, occurrences + len(items)
            open_dates.update(item.due for item in items if not item.done)
            version.update(repr((obligation.id, obligation.revision, [item.due for item in items])).encode())
    version.update(str(to_review).encode())
    metadata: dict[str, int | str] = {
        "to_review": to_review,
        "confirmed": confirmed,
        "occurrences": occurrences,
        "overdue": sum(count for day, count in open_dates.items() if day < today),
        "next_due": str(min((day for day in open_dates if day >= today), default="")),
        "documents_unread": unread,
    }
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))


refresh_calendar = dg.define_asset_job("refresh_calendar", selection=[obligation_calendar])


@dg.op
def list_and_send(context: dg.OpExecutionContext, services: dg.ResourceParam[Services]) -> None:
    from contract_assets.features.calendar import proposals, reminders
    from contract_assets.features.calendar.queries import stored

    settings = services.settings
    proposals.refresh(services.ledger)
    until = columns.today() + timedelta(days=settings.reminder_days)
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
