"""The sensor that shows what people decide in Dagster's asset graph."""

import json

import dagster as dg

from contract_assets.assets.decided import DECIDED
from contract_assets.pipeline.services import Services


@dg.sensor(minimum_interval_seconds=10, default_status=dg.DefaultSensorStatus.RUNNING)
def confirmations(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Records a materialisation of `live_clauses`, or of another external asset, when a person changes it."""
    with contracts_pipeline.ledger.reading() as db:
        seen = {one.spec.key.to_user_string(): one.observe(db) for one in DECIDED}
    state = {name: {label: _plain(value) for label, value in facts.items()} for name, facts in seen.items()}
    last = json.loads(context.cursor) if context.cursor and context.cursor.startswith("{") else {}
    changed = {
        name: facts for name, facts in state.items() if facts != last.get(name, dict.fromkeys(facts, 0))
    }
    if not changed:
        return dg.SensorResult(skip_reason="Nobody has decided anything since the last tick.")
    events = [dg.AssetMaterialization(name, metadata=facts) for name, facts in changed.items()]
    return dg.SensorResult(asset_events=list(events), cursor=json.dumps(state))


def _plain(value: object) -> int | str:
    return value if isinstance(value, int) else str(value) if value else 0
