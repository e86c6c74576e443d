import subprocess
import sys

import dagster as dg
import pytest

from contract_assets.assets import fingerprints
from contract_assets.features.calendar import acts
from contract_assets.features.mfn.acts import entries
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now
from contract_assets.orchestration.events import QUIET
from contract_assets.sensors.refreshes import MOST_WAITS, calendar_inputs, mfn_inputs
from tests.features.calendar.builders import Desk
from tests.features.mfn.builders import ExampleFund

pytestmark = pytest.mark.integration


class Watcher:
    def __init__(self, home, sensor, *shown):
        self.home, self.sensor, self.shown, self.cursor = home, sensor, shown, None

    def asks(self):
        context = dg.build_sensor_context(
            self.home.instance, self.cursor, resources={"services": self.home.services}
        )
        tick = self.sensor.evaluate_tick(context)
        self.cursor = tick.cursor
        return bool(tick.run_requests)

    def refreshed(self):
        """The asset's figures after a quiet minute, or None if no run was asked for."""
        assert not self.asks()
        if not self.asks():
            return None
        job = self.home.definitions.resolve_job_def(self.sensor.job_name)
        [event] = job.execute_in_process(run_config=QUIET).get_asset_materialization_events()
        return [event.materialization.metadata[name].value for name in self.shown]


def commit(home, euros):
    home.import_register(
        f"fund,investor,commitment,currency\nwrenfield,Farrowgate Foundation,{euros},EUR\n".encode()
    )


def test_eligibility_is_recomputed_when_its_inputs_change_and_only_then(home):
    watcher = Watcher(home, mfn_inputs, "wrenfield/yes", "wrenfield/needs_decision")
    assert watcher.refreshed() is None
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    assert (watcher.refreshed(), watcher.refreshed()) == ([0, 4], None)
    fund.do(entries.confirm_proposed)
    assert watcher.refreshed() == [1, 1]
    commit(home, 1_000_000)
    assert watcher.refreshed() == [2, 0]
    Desk(home)  # A contract is confirmed.
    assert watcher.refreshed() is None


def test_the_calendar_is_recomputed_when_a_confirmation_changes(each_home):
    watcher = Watcher(each_home, calendar_inputs, "to_review", "occurrences")
    assert watcher.refreshed() is None
    desk = Desk(each_home)
    assert (watcher.refreshed(), watcher.refreshed()) == ([4, 0], None)
    desk.act(acts.confirm, desk.deliver)
    assert watcher.refreshed() == [3, 1]
    each_home.done("Договор аренды, который никто не подтверждал.".encode())
    assert watcher.refreshed() is None
    desk.withdraw_document()
    assert (watcher.refreshed(), watcher.refreshed()) == ([0, 0], None)


def test_changes_without_a_pause_ask_for_few_runs(home):
    watcher, asked = Watcher(home, mfn_inputs), []
    for euros in range(1, MOST_WAITS + 4):
        commit(home, euros)
        asked.append(watcher.asks())
    assert asked == [False] * MOST_WAITS + [True, False, False]


def test_no_run_is_asked_for_beside_an_unfinished_one(home):
    watcher = Watcher(home, mfn_inputs)
    run = home.instance.add_run(dg.DagsterRun("refresh_mfn", status=dg.DagsterRunStatus.STARTED))
    commit(home, 1)
    assert [watcher.asks() for _ in range(3)] == [False] * 3
    home.instance.report_run_failed(run)
    assert watcher.asks()


@pytest.mark.parametrize("fingerprint_of", [fingerprints.of_calendar, fingerprints.of_eligibility])
def test_a_tick_costs_the_same_however_much_was_confirmed(home, fingerprint_of):
    commit(home, 1)
    decision = {
        "document_id": Desk(home).document,
        "action": "confirm",
        "reviewer": "vera",
        "decided_at": now(),
    }

    def steps_after(decisions):
        steps = []
        with home.ledger.writing() as db:
            db.execute(tables.decisions.insert(), [decision] * decisions)
            db.connection.set_progress_handler(lambda: steps.append(1), 1)
            fingerprint_of(db)
            db.connection.set_progress_handler(None, 1)
        return len(steps)

    assert steps_after(2000) * 1.1 > steps_after(10_000)


def test_building_the_graph_loads_neither_domain():
    code = "import sys, contract_assets.definitions; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {f"contract_assets.{name}" for name in ("mfn", "obligations", "comparison")} & set(
        loaded.split()
    )
