"""The sensor that keeps the checks over the whole archive true while no run evaluates them."""

import dagster as dg

from contract_assets.orchestration.archive_checks import ARCHIVE_CHECKS
from contract_assets.pipeline.services import Services


@dg.sensor(minimum_interval_seconds=60, default_status=dg.DefaultSensorStatus.RUNNING)
def archive_checks(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """Reports a check over the archive when its count of failing files changes, as when one gets stuck."""
    evaluations = [check.evaluate(contracts_pipeline, context.instance) for check in ARCHIVE_CHECKS]
    if changed := [
        one for one in evaluations if one.metadata["failing"].value != _shown(context.instance, one)
    ]:
        return dg.SensorResult(asset_events=list(changed))
    return dg.SensorResult(skip_reason="Dagster shows the checks as they are.")


def _shown(instance: dg.DagsterInstance, evaluation: dg.AssetCheckEvaluation) -> object:
    """How many files fail the check according to Dagster."""
    record = instance.get_latest_asset_check_evaluation_record(evaluation.asset_check_key)
    last = record and record.event and record.event.get_dagster_event().event_specific_data
    return last.metadata["failing"].value if isinstance(last, dg.AssetCheckEvaluation) else 0
