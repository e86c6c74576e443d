"""The sensor that keeps the checks over the whole archive true while no run evaluates them."""

import dagster as dg

from contract_assets.ledger import activity, queue
from contract_assets.ledger.states import Stage
from contract_assets.orchestration.archive_checks import ARCHIVE_CHECKS
from contract_assets.pipeline.services import Services

_UNCHANGED = "Dagster shows the checks as they are."


@dg.sensor(minimum_interval_seconds=60, default_status=dg.DefaultSensorStatus.RUNNING)
def archive_checks(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Reports a check over the archive when its count of failing files changes, as when one gets stuck."""
    mark = _mark(contracts_pipeline, context.instance)
    if mark and mark == context.cursor:
        return dg.SensorResult(skip_reason=_UNCHANGED)
    evaluations = [check.evaluate(contracts_pipeline, context.instance) for check in ARCHIVE_CHECKS]
    changed = [one for one in evaluations if one.metadata["failing"].value != _shown(context.instance, one)]
    return dg.SensorResult(
        asset_events=list(changed), skip_reason=None if changed else _UNCHANGED, cursor=mark or "moving"
    )


def _mark(services: Services, instance: dg.DagsterInstance) -> str | None:
    """While it stays the same, so do the checks. None while a document may yet get stuck."""
    with services.ledger.reading() as db:
        if queue.has_unfinished(db):
            return None
        decided = activity.last_decision(db)
    last_event = instance.event_log_storage.get_maximum_record_id()
    return f"{services.versions[Stage.PRESCREEN_RESULTS]} {last_event} {decided}"


def _shown(instance: dg.DagsterInstance, evaluation: dg.AssetCheckEvaluation) -> object:
    """How many files fail the check according to Dagster."""
    record = instance.get_latest_asset_check_evaluation_record(evaluation.asset_check_key)
    last = record and record.event and record.event.get_dagster_event().event_specific_data
    return last.metadata["failing"].value if isinstance(last, dg.AssetCheckEvaluation) else 0
