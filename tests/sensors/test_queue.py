from datetime import timedelta

import dagster as dg
import pytest
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin

from contract_assets.features.review.acts import review
from contract_assets.jobs.sweeps import sweep_queued, sweep_working
from contract_assets.ledger import claims, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Lane, Stage
from contract_assets.orchestration import requests
from contract_assets.sensors.confirmations import confirmations
from contract_assets.sensors.queue import failed_runs, queued_documents
from tests import samples

pytestmark = pytest.mark.integration


def tick(home, sensor, cursor=None):
    return sensor(
        dg.build_sensor_context(instance=home.instance, cursor=cursor), contracts_pipeline=home.services
    )


def sweep(home, schedule):
    return schedule(dg.build_schedule_context(instance=home.instance), contracts_pipeline=home.services)


def asked_for(result):
    """The documents of each run that a sensor or a schedule asks for."""
    runs = result if isinstance(result, list) else getattr(result, "run_requests", None) or []
    return [run.run_config["ops"]["intake"]["config"]["documents"] for run in runs]


def age(home, minutes):
    then = now() - timedelta(minutes=minutes)
    home.execute(tables.documents.update().values(changed_at=then, requested_at=then))


def claim(home, key, run_id):
    seen = home.document(key)
    with home.ledger.writing() as db:
        claims.claim(db, seen, Stage.RAW_DOCUMENT, Lane.QUICK, run_id)


def test_an_upload_goes_before_an_archive_and_a_scan_has_its_own_queue(home):
    for number in range(30):
        home.add(samples.risky(number))
    [archive] = tick(home, queued_documents).run_requests
    home.add(samples.harmless(1))
    scan = home.add(samples.harmless(2))
    home.execute(tables.documents.update().where(tables.documents.c.id == scan).values(lane="ocr"))
    upload, slow = tick(home, queued_documents).run_requests
    assert [run.tags["contracts/queue"] for run in (archive, upload, slow)] == ["bulk", "fresh", "ocr"]
    assert upload.tags["dagster/priority"] > archive.tags["dagster/priority"]
    assert asked_for(tick(home, queued_documents)) == []


def test_the_sweep_asks_again_for_what_stayed_queued(home):
    key = home.add(samples.risky())
    age(home, 14)
    assert asked_for(sweep(home, sweep_queued)) == []
    age(home, 16)
    assert asked_for(sweep(home, sweep_queued)) == [[key]]


def test_one_tick_of_the_sweep_asks_for_several_lanes(home):
    quick, scan = home.add(samples.risky(1)), home.add(samples.risky(2))
    home.execute(tables.documents.update().where(tables.documents.c.id == scan).values(lane="ocr"))
    age(home, 16)
    context = dg.build_schedule_context(
        instance=home.instance, resources={"contracts_pipeline": home.services}
    )
    assert asked_for(sweep_queued.evaluate_tick(context)) == [[quick], [scan]]


def test_runs_do_not_pile_up_behind_one_that_waits_for_its_turn(home):
    first = home.add(samples.risky(1))
    home.execute(tables.documents.update().values(lane="model"))
    [asked] = tick(home, queued_documents).run_requests
    job = home.definitions.resolve_job_def("process_documents")
    place = RemoteRepositoryOrigin(RegisteredCodeLocationOrigin("contract_assets"), "__repository__")
    run = home.instance.add_run(
        dg.DagsterRun(
            job.name,
            run_config=asked.run_config,
            tags=asked.tags,
            status=dg.DagsterRunStatus.QUEUED,
            remote_job_origin=RemoteJobOrigin(place, job.name),
        )
    )
    age(home, 16)
    later = [home.add(samples.risky(number)) for number in (3, 2)]
    home.execute(tables.documents.update().values(lane="model"))
    assert asked_for(sweep(home, sweep_queued)) == asked_for(tick(home, queued_documents)) == []
    home.instance.report_run_canceled(run)
    assert asked_for(tick(home, queued_documents)) == [later[::-1]]
    assert home.document(first).requested_at is not None


def test_no_sweep_asks_again_for_what_a_working_run_has_still_to_reach(home):
    held, later = home.add(samples.risky(1)), home.add(samples.risky(2))
    [ids] = asked_for(tick(home, queued_documents))
    job = home.definitions.resolve_job_def("process_documents")
    run = home.instance.create_run_for_job(job, run_config=requests.run_config(ids))
    age(home, 16)
    claim(home, held, run.run_id)
    assert asked_for(sweep(home, sweep_queued)) == asked_for(sweep(home, sweep_working)) == []
    age(home, 31)  # The run has gone silent.
    asked = asked_for(sweep(home, sweep_working)) + asked_for(sweep(home, sweep_queued))
    assert sorted(key for ids in asked for key in ids) == sorted([held, later])


def test_the_sweep_takes_back_a_silent_claim(home):
    claim(home, key := home.add(samples.risky()), "on-another-machine")
    age(home, 29)
    assert asked_for(sweep(home, sweep_working)) == []
    age(home, 31)
    assert asked_for(sweep(home, sweep_working)) == [[key]]
    assert [attempt.error_code for attempt in home.attempts(key)] == ["interrupted"]


def test_a_failed_runs_documents_are_freed_and_asked_for_again(home):
    held, untouched = home.add(samples.risky(1)), home.add(samples.risky(2))
    [ids] = asked_for(tick(home, queued_documents))
    job = home.definitions.resolve_job_def("process_documents")
    run = home.instance.create_run_for_job(job, run_config=requests.run_config(ids))
    claim(home, held, run.run_id)
    event = home.instance.report_run_failed(run, "Its machine went away.")
    context = dg.build_run_status_sensor_context("failed_runs", event, home.instance, run).for_run_failure()
    failed_runs(context, contracts_pipeline=home.services)
    assert asked_for(tick(home, queued_documents)) == [[untouched, held]]


def test_a_confirmation_shows_in_the_lineage_once(home):
    key = home.done(samples.risky())
    assert not tick(home, confirmations).asset_events
    with home.ledger.writing() as db:
        confirmed = review.confirm(db, key, review.Confirmation(reviewer="counsel"))
    result = tick(home, confirmations)
    assert [event.asset_key.path[0] for event in result.asset_events] == ["live_clauses", "review_decisions"]
    assert result.asset_events[0].metadata["clauses"].value == confirmed.clauses
    assert not tick(home, confirmations, result.cursor).asset_events
