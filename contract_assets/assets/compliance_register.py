"""The asset of what each fund owes to its investors. Dagster stores only counts."""

from collections import Counter
from hashlib import sha256

import dagster as dg

from contract_assets.assets.automation import FRESH_DAILY, ON_CHANGE_AND_DAILY
from contract_assets.assets.decided import compliance_entries
from contract_assets.assets.obligation_calendar import obligation_calendar
from contract_assets.orchestration.document_assets import link_to
from contract_assets.orchestration.graph import GROUP
from contract_assets.pipeline.services import Services


@dg.asset(
    deps=[obligation_calendar, compliance_entries.spec],
    automation_condition=ON_CHANGE_AND_DAILY,
    freshness_policy=FRESH_DAILY,
    kinds={"python"},
    metadata=link_to(__file__),
    group_name=GROUP,
)
def compliance_register(contracts_pipeline: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Each fund's duties under its side letters, and the deliveries to investors that have fallen due."""
    from contract_assets.features.compliance.queries import Duties
    from contract_assets.ledger import columns, funds

    version, metadata = sha256(), dict[str, int]()
    with contracts_pipeline.ledger.reading() as db:
        for slug in funds.names(db):
            duties = Duties.load(db, slug)
            due = duties.deliveries(columns.today())
            version.update(
                repr([(it.duty.id, it.investor_id, it.occurrence, it.state) for it in due]).encode()
            )
            counts = Counter(duties=len(duties.entries), delivered=0, overdue=0)
            counts.update(it.state for it in due)
            metadata |= {f"{slug}/{name}": count for name, count in counts.items()}
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))
