"""The sensor that evaluates automation conditions, ours and those of the assets that users build on ours."""

import dagster as dg

from contract_assets.assets.decided import DECIDED
from contract_assets.assets.raw_document import raw_document

# It runs from the start, since `eager()` overlooks the documents that came before its first tick.
contract_automation = dg.AutomationConditionSensorDefinition(
    "contract_automation",
    target=dg.AssetSelection.assets(raw_document.key, *(one.spec.key for one in DECIDED)).downstream(),
    description="Renews the assets downstream of the documents, as their automation conditions ask.",
    default_status=dg.DefaultSensorStatus.RUNNING,
    minimum_interval_seconds=30,
    run_tags={"contracts/queue": "derived"},
)
