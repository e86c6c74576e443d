from datetime import timedelta
from itertools import islice

import dagster as dg
import pytest
from sqlalchemy import event

from contract_assets.features.review.acts import review
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now
from contract_assets.orchestration.waking import Alarm, Alarms
from contract_assets.pipeline import inbox_watches
from contract_assets.sensors.alarms import alarms_of
from contract_assets.sensors.archive import archive_checks
from contract_assets.sensors.confirmations import confirmations
from contract_assets.sensors.inboxes import inbox_folder
from contract_assets.sensors.queue import queued_documents
from tests import samples
from tests.sensors.test_queue import tick

pytestmark = pytest.mark.integration


def test_each_change_wakes_its_own_sensors_and_no_other(home, monkeypatch):
    monkeypatch.setattr(inbox_watches, "_STIRRED_SECONDS", 0)
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0)
    alarms = alarms_of(home.services, home.instance)

    def ringing():
        return {alarm.sensor for alarm in alarms if alarm.has_work()}

    assert {alarm.sensor for alarm in alarms} == {sensor.name for sensor in home.definitions.sensors}
    ringing()
    tick(home, inbox_folder)
    assert ringing() == set()

    key = home.add(samples.risky())
    assert ringing() == {"queued_documents", "archive_checks"}
    tick(home, queued_documents)
    assert ringing() == {"archive_checks"}
    home.finish(key)
    assert ringing() == {"archive_checks", "contract_automation"}

    with home.ledger.writing() as db:
        review.confirm(db, key, review.Confirmation(reviewer="counsel"))
    assert ringing() == {"confirmations"}

    job = home.definitions.resolve_job_def("process_documents")
    home.instance.report_run_failed(home.instance.create_run_for_job(job))
    assert ringing() == {"failed_runs", "archive_checks", "contract_automation"}
    home.instance.report_run_canceled(home.instance.create_run_for_job(job))
    assert ringing() == {"canceled_runs", "archive_checks", "contract_automation"}

    home.file("home/inbox/a.txt", samples.risky(2))
    assert ringing() == {"inbox_folder"}


def test_uploads_gather_while_a_new_run_is_at_work_and_a_backoff_rings_when_it_ends(home):
    has_work = alarms_of(home.services, home.instance)[0].has_work
    job = home.definitions.resolve_job_def("process_documents")
    run = home.instance.create_run_for_job(
        job, status=dg.DagsterRunStatus.STARTED, tags={"contracts/queue": "fresh"}
    )
    home.add(samples.risky())
    assert not has_work()
    home.instance.report_run_canceled(run)
    for hours, rings in ((1, False), (-1, True)):
        home.execute(tables.documents.update().values(not_before=now() + timedelta(hours=hours)))
        assert has_work() == rings


@pytest.mark.parametrize("sensor", [confirmations, archive_checks])
def test_an_idle_tick_counts_nothing(home, sensor):
    home.done(samples.risky())
    cursor, asked = tick(home, sensor).cursor, []
    event.listen(home.ledger._engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
    assert tick(home, sensor, cursor).skip_reason
    assert asked and not [statement for statement in asked if "count(" in statement]


def test_an_alarm_that_keeps_ringing_or_failing_slows_to_dagsters_own_pace():
    answers = iter([False, True, True, True, True, True, False])
    alarms = Alarms([alarm := Alarm("ours", 1, lambda: next(answers))])
    assert list(islice(alarms.pauses(alarm), 1, 7)) == [1, 2, 4, 5, 5, 1]
    alarms.bell.clear()
    assert (next(alarms.pauses(alarm)), alarms.bell.is_set()) == (1, True)  # The answers have run out.


@pytest.mark.parametrize(
    ("sensor", "since_last_tick", "is_asleep"),
    [("ours", None, False), ("ours", 10, True), ("ours", 100, False), ("theirs", 10, None)],
)
def test_a_sensor_sleeps_from_a_tick_to_the_next_ring(sensor, since_last_tick, is_asleep):
    alarms = Alarms([Alarm("ours", 1, bool)])
    alarms._rang_at["ours"] -= 50
    assert alarms.is_asleep(sensor, since_last_tick) is is_asleep
