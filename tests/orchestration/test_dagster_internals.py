"""Fails, by name, when an upgrade of Dagster moves something private that we use."""

import re
from pkgutil import resolve_name

import dagster as dg
import pytest
from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage

from contract_assets.orchestration import dagster_internals as internals
from tests.programs import ROOT

LOADED_LATER = [
    value for name, value in vars(internals).items() if name.isupper() and str(value).startswith("dagster.")
]
EVENT_LOG = """_connect _event_to_row _store_asset_event _store_asset_event_tags
    _has_asset_key_col_on_connection has_table index_connection index_transaction"""
USED_OR_OVERRIDDEN = {
    internals.ConsolidatedSqliteEventLogStorage: EVENT_LOG,
    PostgresEventLogStorage: EVENT_LOG,
    internals.SqliteRunStorage: "connect has_run_stats_index_cols has_backfill_id_column",
    PostgresRunStorage: "connect has_run_stats_index_cols has_backfill_id_column",
    internals.SqliteScheduleStorage: "connect from_local has_instigators_table has_built_index",
    dg.SensorDefinition: "with_updated_jobs",
    dg.DynamicPartitionsDefinition: "get_partition_keys_in_range",
}


@pytest.mark.parametrize("name", LOADED_LATER)
def test_a_name_that_is_loaded_later_is_there(name):
    assert resolve_name(name)


@pytest.mark.parametrize(
    ("owner", "method"),
    [(owner, name) for owner, names in USED_OR_OVERRIDDEN.items() for name in names.split()],
)
def test_a_method_that_we_call_or_override_is_there(owner, method):
    assert callable(getattr(owner, method))


def test_we_fill_every_column_of_a_checks_result():
    assert set(internals.AssetCheckExecutionsTable.columns.keys()) - {"id", "create_timestamp"} == {
        *("asset_key", "check_name", "partition", "run_id", "execution_status", "evaluation_event"),
        *("evaluation_event_timestamp", "evaluation_event_storage_id", "materialization_event_storage_id"),
    }


def test_a_silent_output_releases_the_next_step_and_materialises_nothing():
    @dg.asset
    def quiet():
        return dg.Output(None, metadata=internals.SILENT_OUTPUT)

    @dg.asset(deps=[quiet])
    def following(): ...

    made = dg.materialize_to_memory([quiet, following]).get_asset_materialization_events()
    assert [event.asset_key for event in made] == [following.key]


def test_no_other_module_names_a_private_one():
    folders = ("contract_assets", "jobs", "resources", "sensors")
    sources = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    naming = {path.name for path in sources if re.search(r"\bdagster\w*\._", path.read_text("utf-8"))}
    assert naming == {"dagster_internals.py"}
