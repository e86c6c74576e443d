"""What a user's own assets and notebooks get from ours."""

import subprocess
import sys
from decimal import Decimal

import dagster as dg
import pandas as pd
import pytest
from pydantic import BaseModel

from contract_assets import documents
from contract_assets.definitions import build_definitions
from contract_assets.features.review.acts import term_edits
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.states import Stage
from contract_assets.orchestration.events import QUIET
from tests import samples

pytestmark = [pytest.mark.integration, pytest.mark.filterwarnings("ignore:Asset job mine")]
FIVE = [stage.value for stage in Stage]


@dg.asset(partitions_def=documents)
def from_all(raw_document, extracted_text, prescreen_results, analysis, review_drafts):
    return raw_document, extracted_text, prescreen_results, analysis, review_drafts


@dg.asset(partitions_def=documents, backfill_policy=dg.BackfillPolicy.single_run(), io_manager_key="nowhere")
def from_range(prescreen_results):
    return prescreen_results


@dg.asset
def from_table(prescreen_results: pd.DataFrame, contract_register: pd.DataFrame):
    return prescreen_results, contract_register


class Nowhere(dg.IOManager):
    def handle_output(self, context, obj): ...

    def load_input(self, context): ...


def run(home, names, **which):
    mine = dg.Definitions(
        assets=[from_all, from_range, from_table],
        jobs=[dg.define_asset_job("mine", names)],
        resources={"io_manager": dg.InMemoryIOManager(), "nowhere": Nowhere(), "s3": "theirs"},
        executor=dg.multiprocess_executor,
    )
    home.instance.add_dynamic_partitions("documents", home.ids())
    job = dg.Definitions.merge(home.definitions, mine).resolve_job_def("mine")
    return job.execute_in_process(QUIET, home.instance, raise_on_error=False, **which)


def made(result):
    return [event.asset_key.path[0] for event in result.get_asset_materialization_events()]


def test_an_asset_gets_models_in_our_run_and_in_its_own_and_each_is_materialised_once(home):
    key = home.add(samples.risky())
    shared = run(home, [*FIVE, "from_all"], partition_key=key)
    alone = run(home, ["from_all"], partition_key=key)
    assert (made(shared), made(alone)) == ([*FIVE, "from_all"], ["from_all"])
    file, text, terms, report, drafts = values = alone.output_for_node("from_all")
    assert values == shared.output_for_node("from_all")
    assert [isinstance(value, BaseModel) for value in values] == [True] * 5
    record = home.record(key)
    assert (file.content, text.text, terms) == (samples.risky(), record.text, record.prescreen)
    assert (report.findings, drafts.drafts) == (record.analysis.findings, record.drafts)


def test_a_document_that_failed_skips_the_asset_and_has_no_value(home):
    bad = home.add(samples.SOUND)
    assert made(run(home, [*FIVE, "from_all"], partition_key=bad)) == ["raw_document"]
    with pytest.raises(dg.Failure, match="has no analysis: its status is failed"):
        home.definitions.load_asset_value("analysis", partition_key=bad)


def test_several_documents_load_as_a_dict_or_a_table_without_the_failed_ones(home):
    first, _, last = [home.add(data) for data in (samples.risky(1), samples.SOUND, samples.risky(2))]
    tags = {"dagster/asset_partition_range_start": first, "dagster/asset_partition_range_end": last}
    assert set(run(home, [*FIVE, "from_range"], tags=tags).output_for_node("from_range")) == {first, last}
    with home.ledger.writing() as db:
        term_edits.correct(db, Act(first, "counsel"), "total_amount", "5", home.services.settings)
    result = run(home, ["contract_register", "from_table"])
    machine, register = (table.set_index("id") for table in result.output_for_node("from_table"))
    assert list(machine.index) == sorted([first, last])
    assert (machine.total_amount[first], register.total_amount[first]) == (Decimal(750_000), Decimal(5))
    [event] = result.asset_materializations_for_node("contract_register")
    assert event.metadata["dagster/row_count"].value == len(register)


@pytest.mark.parametrize("name", [*FIVE, "contract_register"])
def test_a_table_has_the_columns_that_dagster_shows(home, name):
    key, defs = home.done(samples.risky()), build_definitions()
    table = defs.load_asset_value(name, python_type=pd.DataFrame)
    schema = defs.resolve_asset_graph().get(dg.AssetKey(name)).metadata["dagster/column_schema"]
    assert (list(table), set(table.id)) == ([column.name for column in schema.columns], {key})


NOTEBOOK = """
import gc, logging, os, sys, warnings
import contract_assets
assert "dagster" not in sys.modules
import dagster, numpy

def state():
    handlers = logging.getLogger("contract_assets").handlers
    return gc.get_threshold(), dict(os.environ), warnings.filters[:], handlers[:]

before = state()
from contract_assets.definitions import defs
assert state() == before
assert not {"pandas", "dagster_aws"} & set(sys.modules)
print(defs.load_asset_value("prescreen_results", partition_key=sys.argv[1]).total_amount)
"""


def test_a_bare_process_loads_a_value_and_the_import_changes_nothing_in_it(home):
    home.file(".env", b"CONTRACTS_WORKERS=1\n")
    command = [sys.executable, "-c", NOTEBOOK, home.done(samples.risky())]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("750000.00\n", "")
