"""The asset of which investors may elect which terms. Local imports keep commands quick to start."""

from collections import Counter
from hashlib import sha256

import dagster as dg

from contract_assets.assets.automation import FRESH_DAILY, ON_CHANGE_AND_DAILY
from contract_assets.assets.decided import fund_register, live_clauses, mfn_entries
from contract_assets.orchestration.document_assets import link_to
from contract_assets.orchestration.graph import GROUP
from contract_assets.pipeline.services import Services


@dg.asset(
    deps=[live_clauses.spec, fund_register.spec, mfn_entries.spec],
    automation_condition=ON_CHANGE_AND_DAILY,
    freshness_policy=FRESH_DAILY,
    kinds={"python"},
    metadata=link_to(__file__),
    group_name=GROUP,
)
def mfn_eligibility(contracts_pipeline: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Which investors may elect other investors' side-letter terms today, under most-favoured-nation rights.

    It shows each fund's counts only, so that Dagster keeps no names or terms.
    """
    from contract_assets.features.mfn.queries import books
    from contract_assets.features.mfn.rules.grounds import Outcome, tally
    from contract_assets.ledger import funds

    with contracts_pipeline.ledger.reading() as db:
        slugs = list(funds.names(db))
    version, metadata = sha256(), dict[str, int]()
    for slug in slugs:
        with contracts_pipeline.ledger.reading() as db:
            fund = books.eligibility(db, slug)
        counts = Counter[Outcome]()
        version.update(repr([term.clause.id for term in fund.terms]).encode())
        for investor, grounds in fund.table():
            counts += tally(grounds)
            version.update(f"{investor} {' '.join(grounds)}".encode())
        summary = {"terms": len(fund.terms), **{outcome.value: counts[outcome] for outcome in Outcome}}
        metadata |= {f"{slug}/{name}": count for name, count in summary.items()}
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))
