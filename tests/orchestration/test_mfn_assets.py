import dagster as dg
import pytest

from contract_assets.ledger.mfn import entries
from contract_assets.orchestration.events import QUIET
from contract_assets.orchestration.mfn_assets import mfn_inputs
from tests.mfn.builders import ExampleFund

pytestmark = pytest.mark.integration


def test_eligibility_is_recomputed_when_its_inputs_change_and_only_then(home):
    cursor = None

    def tick():
        nonlocal cursor
        result = mfn_inputs(dg.build_sensor_context(cursor=cursor, resources={"services": home.services}))
        if not result.run_requests:
            return None
        cursor = result.cursor
        run = home.definitions.resolve_job_def("refresh_mfn").execute_in_process(run_config=QUIET)
        [event] = run.asset_materializations_for_node("mfn_eligibility")
        return [event.metadata[f"wrenfield/{name}"].value for name in ("yes", "needs_decision")]

    assert tick() is None
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    assert (tick(), tick()) == ([0, 4], None)
    fund.do(entries.confirm_proposed)
    assert tick() == [1, 1]
    home.import_register(b"fund,investor,commitment,currency\nwrenfield,Farrowgate Foundation,1000000,EUR\n")
    assert tick() == [2, 0]
