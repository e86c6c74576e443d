"""The sensor that shows what people decide in Dagster's asset graph."""

import json

import dagster as dg
from sqlalchemy import Connection

from contract_assets.assets.decided import DECIDED, Decided, live_clauses
from contract_assets.ledger.columns import now
from contract_assets.ledger.results import digest_of
from contract_assets.pipeline.services import Services

_MARK = "mark"
_NOTHING = "Nobody has decided anything since the last tick."


@dg.sensor(minimum_interval_seconds=10, default_status=dg.DefaultSensorStatus.RUNNING)
def confirmations(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Records a materialisation of `live_clauses`, or of another external asset, when a person changes it."""
    last = json.loads(context.cursor) if context.cursor and context.cursor.startswith("{") else {}
    with contracts_pipeline.ledger.reading() as db:
        if (mark := mark_of_acts(db)) == last.get(_MARK):
            return dg.SensorResult(skip_reason=_NOTHING)
        state = {one.spec.key.to_user_string(): _observed(db, one) for one in DECIDED}
    changed = {
        name: facts for name, facts in state.items() if facts != last.get(name, dict.fromkeys(facts, 0))
    }
    return dg.SensorResult(
        asset_events=[dg.AssetMaterialization(name, metadata=facts) for name, facts in changed.items()],
        skip_reason=None if changed else _NOTHING,
        cursor=json.dumps(state | {_MARK: mark}),
    )


def mark_of_acts(db: Connection) -> str:
    """It changes with each act of a person, and each hour. Only then are the live clauses counted."""
    logs = [_observed(db, one) for one in DECIDED if one is not live_clauses]
    return digest_of(json.dumps(logs), f"{now():%F %H}")


def _observed(db: Connection, asset: Decided) -> dict[str, int | str]:
    return {label: _plain(value) for label, value in asset.observe(db).items()}


def _plain(value: object) -> int | str:
    return value if isinstance(value, int) else str(value) if value else 0
