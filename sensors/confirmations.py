"""The sensor that shows reviewers' confirmations in Dagster's asset graph."""

import dagster as dg

from contract_assets.ledger import live
from contract_assets.orchestration.graph import live_clauses
from contract_assets.pipeline.services import Services


@dg.sensor(minimum_interval_seconds=10, default_status=dg.DefaultSensorStatus.RUNNING)
def confirmations(
    context: dg.SensorEvaluationContext, services: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Records a materialisation of `live_clauses` whenever a person has changed them."""
    with services.ledger.reading() as db:
        tally = live.tally(db)
    if not any(tally) or repr(tally) == context.cursor:
        return dg.SensorResult(skip_reason="No confirmation since the last one.")
    event = dg.AssetMaterialization(live_clauses.key, metadata=tally._asdict())
    return dg.SensorResult(asset_events=[event], cursor=repr(tally))
