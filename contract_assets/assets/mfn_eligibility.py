"""The asset of which investors may elect which terms. Local imports keep commands quick to start."""

from collections import Counter
from hashlib import sha256

import dagster as dg

from contract_assets.orchestration.graph import GROUP, live_clauses
from contract_assets.pipeline.services import Services


@dg.asset(deps=[live_clauses], group_name=GROUP)
def mfn_eligibility(services: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Today's MFN eligibility in each fund. Counts only, so that Dagster keeps no names or terms."""
    from contract_assets.features.mfn.queries import books
    from contract_assets.features.mfn.rules.eligibility import Outcome, tally
    from contract_assets.ledger import funds

    with services.ledger.reading() as db:
        slugs = list(funds.names(db))
    version, metadata = sha256(), dict[str, int]()
    for slug in slugs:
        with services.ledger.reading() as db:
            fund = books.eligibility(db, slug)
        counts = Counter[Outcome]()
        version.update(repr([term.clause.id for term in fund.terms]).encode())
        for investor, grounds in fund.table():
            counts += tally(grounds)
            version.update(f"{investor} {' '.join(grounds)}".encode())
        summary = {"terms": len(fund.terms), **{outcome.value: counts[outcome] for outcome in Outcome}}
        metadata |= {f"{slug}/{name}": count for name, count in summary.items()}
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))


refresh_mfn = dg.define_asset_job("refresh_mfn", selection=[mfn_eligibility])
