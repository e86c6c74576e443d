import dagster as dg
import pytest

from contract_assets.features.calendar import acts
from contract_assets.features.compliance import acts as compliance
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.mfn.acts import entries
from contract_assets.features.review.acts import review, term_edits
from contract_assets.ledger.decisions import Act
from contract_assets.orchestration.events import QUIET
from contract_assets.sensors.confirmations import confirmations
from tests import samples
from tests.features.calendar.builders import Desk
from tests.features.mfn.builders import ExampleFund

pytestmark = pytest.mark.integration
JOBS = {
    "compliance_register": "refresh_compliance",
    "contract_register": "refresh_register",
    "mfn_eligibility": "refresh_mfn",
    "obligation_calendar": "refresh_calendar",
}


class Daemon:
    """The two sensors' ticks, watching one derived asset."""

    def __init__(self, home, asset, *shown):
        self.home, self.asset, self.shown, self.seen, self.cursor = home, asset, shown, None, None

    def asks(self):
        home = self.home
        context = dg.build_sensor_context(home.instance, self.seen)
        tick = confirmations(context, contracts_pipeline=home.services)
        self.seen = tick.cursor or self.seen
        for event in tick.asset_events:
            home.instance.report_runless_asset_event(event)
        selection = dg.AssetSelection.assets(self.asset)
        result = dg.evaluate_automation_conditions(
            home.definitions, home.instance, selection, cursor=self.cursor
        )
        self.cursor = result.cursor
        return bool(result.total_requested)

    def refreshed(self):
        """The asset's figures after a tick, or None if no run was asked for."""
        if not self.asks():
            return None
        job = self.home.definitions.resolve_job_def(JOBS[self.asset])
        [event] = job.execute_in_process(QUIET, self.home.instance).get_asset_materialization_events()
        return [event.materialization.metadata[name].value for name in self.shown]


def test_the_register_follows_documents_corrections_confirmations_and_deletions(home):
    daemon = Daemon(home, "contract_register", "dagster/row_count")
    assert daemon.refreshed() is None
    home.finish(key := home.add(samples.risky()), home.add(samples.SOUND))
    assert (daemon.refreshed(), daemon.refreshed()) == ([1], None)
    policy = home.services.settings
    for act, rows in (
        (lambda db: term_edits.correct(db, Act(key, "vera"), "contract_number", "7", policy), 1),
        (lambda db: review.confirm(db, key, review.Confirmation(reviewer="vera")), 1),
        (lambda db: deletion.delete(db, key, force=True), 0),
    ):
        with home.ledger.writing() as db:
            act(db)
        home.run(*home.ids("queued"))
        assert (daemon.refreshed(), daemon.refreshed()) == ([rows], None)


def test_documents_from_before_the_first_tick_get_a_register(home):
    home.finish(home.add(samples.risky()))
    assert Daemon(home, "contract_register", "dagster/row_count").refreshed() == [1]


def test_eligibility_is_recomputed_when_its_inputs_change_and_only_then(home):
    daemon = Daemon(home, "mfn_eligibility", "wrenfield/yes", "wrenfield/needs_decision")
    assert daemon.refreshed() is None
    fund = ExampleFund(home, "Farrowgate", "Castellane")
    assert (daemon.refreshed(), daemon.refreshed()) == ([0, 2], None)
    fund.do(entries.confirm_proposed)
    assert daemon.refreshed() == [1, 1]
    home.import_register(b"fund,investor,commitment,currency\nwrenfield,Farrowgate Foundation,1000000,EUR\n")
    assert daemon.refreshed() == [2, 0]


def test_the_calendar_is_recomputed_when_a_confirmation_changes(each_home):
    daemon = Daemon(each_home, "obligation_calendar", "to_review", "occurrences")
    assert daemon.refreshed() is None
    desk = Desk(each_home)
    assert (daemon.refreshed(), daemon.refreshed()) == ([4, 0], None)
    desk.act(acts.confirm, desk.deliver)
    assert daemon.refreshed() == [3, 1]
    each_home.done("Договор аренды, который никто не подтверждал.".encode())
    assert daemon.refreshed() is None
    desk.withdraw_document()
    assert (daemon.refreshed(), daemon.refreshed()) == ([0, 0], None)


def test_the_compliance_register_follows_the_ticks(home):
    daemon = Daemon(home, "compliance_register", "wrenfield/duties")
    ExampleFund(home, "Farrowgate")
    assert daemon.refreshed() is None
    with home.ledger.writing() as db:
        compliance.deliver(db, "wrenfield", "vera", compliance.NewDelivery(duty="Farrowgate:2"))
    assert (daemon.refreshed(), daemon.refreshed()) == ([1], None)
