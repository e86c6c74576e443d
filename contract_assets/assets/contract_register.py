"""The asset of the contract register, as one table."""

from typing import Any

import dagster as dg

from contract_assets.assets.automation import FRESH_DAILY, ON_CHANGE_AND_DAILY
from contract_assets.assets.decided import review_decisions
from contract_assets.assets.prescreen_results import described, prescreen_results
from contract_assets.assets.review_drafts import review_drafts
from contract_assets.features.search.queries import register
from contract_assets.orchestration.document_assets import link_to, schema_of
from contract_assets.orchestration.graph import GROUP
from contract_assets.pipeline.services import Services
from contract_assets.resources.keys import VALUES


@dg.asset(
    deps=[prescreen_results.key, review_drafts.key, review_decisions.spec],
    automation_condition=ON_CHANGE_AND_DAILY,
    freshness_policy=FRESH_DAILY,
    io_manager_key=VALUES,
    kinds={"pandas"},
    metadata=link_to(__file__, register.contract_register) | schema_of(described(register.COLUMNS)),
    group_name=GROUP,
)
def contract_register(contracts_pipeline: dg.ResourceParam[Services]) -> dg.MaterializeResult[Any]:
    """A row for each contract, with its terms in force: as corrected, and as amended up to today.

    It loads from the ledger, so it is always current. A materialisation tells other assets that it changed.
    """
    table = register.contract_register(contracts_pipeline.ledger)
    return dg.MaterializeResult(value=table, metadata={"dagster/row_count": len(table)})
