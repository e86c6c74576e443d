"""The calendar's asset. Dagster stores only ids, dates and counts."""

from datetime import date
from hashlib import sha256

import dagster as dg

from contract_assets.assets.automation import FRESH_DAILY, ON_CHANGE_AND_DAILY
from contract_assets.assets.decided import calendar_entries, fund_register, live_clauses, mfn_entries
from contract_assets.ledger import columns
from contract_assets.orchestration.document_assets import link_to
from contract_assets.orchestration.graph import GROUP
from contract_assets.pipeline.services import Services


@dg.asset(
    deps=[live_clauses.spec, calendar_entries.spec, fund_register.spec, mfn_entries.spec],
    automation_condition=ON_CHANGE_AND_DAILY,
    freshness_policy=FRESH_DAILY,
    kinds={"python"},
    metadata=link_to(__file__),
    group_name=GROUP,
)
def obligation_calendar(contracts_pipeline: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Obligations proposed from confirmed documents, and the due dates of the confirmed obligations."""
    from contract_assets.features.calendar import proposals
    from contract_assets.features.calendar.queries import stored

    unread, today = proposals.refresh(contracts_pipeline.ledger), columns.today()
    confirmed, occurrences, open_dates, version = 0, 0, set[date](), sha256()
    overdue = 0
    with contracts_pipeline.ledger.reading() as db:
        to_review = stored.count_to_review(db)
        for obligation in stored.listed(db, stored.State.CONFIRMED):
            items = stored.items_of(obligation)
            confirmed, occurrences = confirmed + 1, occurrences + len(items)
            open_dates.update(item.due for item in items if not (item.done or item.passed))
            overdue += sum(item.overdue for item in items)
            version.update(repr((obligation.id, obligation.revision, [item.due for item in items])).encode())
    version.update(str(to_review).encode())
    metadata: dict[str, int | str] = {
        "to_review": to_review,
        "confirmed": confirmed,
        "occurrences": occurrences,
        "overdue": overdue,
        "next_due": str(min((day for day in open_dates if day >= today), default="")),
        "documents_unread": unread,
    }
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))
