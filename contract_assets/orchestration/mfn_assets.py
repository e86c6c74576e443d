"""The asset of who may elect what, and the sensor that keeps it fresh. Both only read the ledger."""

from collections import Counter
from hashlib import sha256

import dagster as dg

from contract_assets.ledger import funds
from contract_assets.ledger.mfn import books
from contract_assets.mfn.eligibility import OUTCOMES, Outcome
from contract_assets.orchestration.graph import GROUP, live_clauses
from contract_assets.pipeline.services import Services


@dg.asset(deps=[live_clauses], group_name=GROUP)
def mfn_eligibility(services: dg.ResourceParam[Services]) -> dg.MaterializeResult[None]:
    """Today's MFN eligibility in each fund. Counts only, so that Dagster keeps no names or terms."""
    with services.ledger.reading() as db:
        every = [books.eligibility(db, slug) for slug in funds.names(db)]
    version, metadata = sha256(), dict[str, int]()
    for fund in every:
        counts = Counter[Outcome]()
        for investor, verdicts in fund.table():
            counts.update(OUTCOMES[verdict.ground] for verdict in verdicts)
            version.update(repr((investor, [(v.grant.clause.id, v.ground.value) for v in verdicts])).encode())
        summary = {"terms": len(fund.terms), **{outcome.value: counts[outcome] for outcome in Outcome}}
        metadata |= {f"{fund.book.slug}/{name}": count for name, count in summary.items()}
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(version.hexdigest()))


refresh_mfn = dg.define_asset_job("refresh_mfn", selection=[mfn_eligibility])


@dg.sensor(job=refresh_mfn, minimum_interval_seconds=60, default_status=dg.DefaultSensorStatus.RUNNING)
def mfn_inputs(context: dg.SensorEvaluationContext, services: dg.ResourceParam[Services]) -> dg.SensorResult:
    """Asks for `mfn_eligibility` when the clauses, the register, a person's entries or the date change."""
    with services.ledger.reading() as db:
        fingerprint = books.fingerprint(db)
    if fingerprint in (None, context.cursor):
        return dg.SensorResult(skip_reason="Nothing that eligibility rests on has changed.")
    return dg.SensorResult(run_requests=[dg.RunRequest()], cursor=fingerprint)
