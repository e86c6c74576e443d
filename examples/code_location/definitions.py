"""A code location of your own: our graph, with two assets and a check added."""

import dagster as dg
import pandas as pd

import contract_assets
import contract_assets.definitions
from contract_assets.prescreen.models import PrescreenResult


@dg.asset(partitions_def=contract_assets.documents, automation_condition=dg.AutomationCondition.eager())
def term_in_days(prescreen_results: PrescreenResult) -> int | None:
    """How long one contract runs, if it states both dates."""
    start, end = prescreen_results.start_date, prescreen_results.end_date
    return (end - start).days if start and end else None


@dg.asset(automation_condition=dg.AutomationCondition.eager())
def totals_by_currency(contract_register: pd.DataFrame) -> pd.DataFrame:
    """The number and the sum of the contracts in each currency."""
    priced = contract_register.dropna(subset="total_amount")
    totals = priced.groupby("currency", dropna=False)["total_amount"]
    return totals.agg(contracts="count", total="sum").reset_index()


@dg.asset_check(asset=totals_by_currency)
def every_total_has_a_currency(totals_by_currency: pd.DataFrame) -> dg.AssetCheckResult:
    without = int(totals_by_currency[totals_by_currency["currency"].isna()]["contracts"].sum())
    return dg.AssetCheckResult(passed=not without, metadata={"contracts": without})


defs = dg.Definitions.merge(
    contract_assets.definitions.defs,
    dg.Definitions(assets=[term_in_days, totals_by_currency], asset_checks=[every_total_has_a_currency]),
)
