import sys
from datetime import timedelta
from types import SimpleNamespace

import dagster as dg
import pytest
from dagster._utils.error import serializable_error_info_from_exc_info

from contract_assets.ledger import documents
from contract_assets.ledger.columns import now
from contract_assets.orchestration.celery_config import MACHINE
from contract_assets.pipeline import liveness
from contract_assets.sensors import inboxes
from tests import samples
from tests.buckets import Bucket

pytestmark = pytest.mark.integration

ARCHIVE = samples.archive({"zebrafish.txt": samples.risky(), "zebrafish.pdf": bytes(2**20 + 1)})


class Inbox:
    def __init__(self, home, bucket):
        self.home, self.bucket = home, bucket
        self.sensor = inboxes.s3_inbox if bucket else inboxes.inbox_folder
        self.job = "unpack_s3_inbox" if bucket else "unpack_inbox_folder"

    def put(self, name, data):
        if self.bucket:
            self.bucket.put(f"inbox/{name}", data)
        else:
            self.home.file(f"home/inbox/{name}", data)

    def tick(self):
        context = dg.build_sensor_context(instance=self.home.instance)
        return self.sensor(context, contracts_pipeline=self.home.services).run_requests or []

    def run(self, request, **tags):
        return self.home.definitions.resolve_job_def(request.job_name).execute_in_process(
            request.run_config, self.home.instance, tags=request.tags | tags, raise_on_error=False
        )


@pytest.fixture(params=["folder", "s3"])
def inbox(request, home):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0, CONTRACTS_MAX_FILE_MB=1)
    return Inbox(home, Bucket(home, request.getfixturevalue("minio")) if request.param == "s3" else None)


def later(monkeypatch, minutes):
    monkeypatch.setattr(inboxes, "now", lambda: now() + timedelta(minutes=minutes))


def test_an_archive_is_unpacked_by_a_run_that_names_no_file(home, inbox):
    inbox.put("zebrafish.zip", ARCHIVE)
    [request] = inbox.tick()
    assert (request.job_name, home.ids()) == (inbox.job, [])
    result = inbox.run(request)
    assert (result.success, len(home.ids()), inbox.tick()) == (True, 1, [])
    history = repr([request, home.instance.all_logs(result.run_id)])
    assert "Refused: 1 too_large" in history and "zebrafish" not in history


def test_no_second_run_starts_until_the_first_has_failed_or_died(home, inbox, monkeypatch):
    inbox.put("a.zip", ARCHIVE)
    [request] = inbox.tick()
    job = home.definitions.resolve_job_def(request.job_name)
    run = home.instance.create_run_for_job(job, status=dg.DagsterRunStatus.STARTED)
    inbox.put("b.txt", samples.risky(2))
    assert [request.job_name for request in inbox.tick()] == ["process_documents"]
    later(monkeypatch, 31)
    with liveness.alive(home.services.settings.home, run.run_id):
        assert inbox.tick() == []
    assert [request.job_name for request in inbox.tick()] == [inbox.job]
    later(monkeypatch, 0)
    home.instance.report_run_failed(run, "Its process died.")
    assert inbox.tick() == []
    later(monkeypatch, 2)
    assert [request.job_name for request in inbox.tick()] == [inbox.job]


def test_a_tick_logs_a_refusal_without_the_files_name(inbox, monkeypatch):
    logged = []
    monkeypatch.setattr(dg.SensorEvaluationContext, "log", SimpleNamespace(warning=logged.append))
    inbox.put("zebrafish.pdf", bytes(2**20 + 1))
    inbox.tick()
    assert logged == ["Files taken in: 0. Refused: 1 too_large. `contracts doctor` names them."]


@pytest.mark.parametrize("fault", [PermissionError, ValueError])
def test_a_failed_tick_names_no_file(inbox, monkeypatch, fault):
    def fail(db, sha256, size, filename, arrival):
        raise fault(13, "Permission denied", filename)

    monkeypatch.setattr(documents, "add", fail)
    inbox.put("zebrafish.txt", samples.risky())
    stored = None
    try:
        inbox.tick()
    except dg.Failure:
        stored = repr(serializable_error_info_from_exc_info(sys.exc_info()))
    assert stored and "zebrafish" not in stored


def test_a_run_on_a_machine_without_the_folder_fails_and_the_archive_still_waits(home):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0)
    (inbox := Inbox(home, None)).put("a.zip", ARCHIVE)
    [request] = inbox.tick()
    assert (inbox.run(request, **{MACHINE: "another"}).success, home.ids()) == (False, [])
    assert (inbox.run(request).success, len(home.ids())) == (True, 2)


def test_loading_the_sensors_prints_no_warning(home):
    assert "Warning" not in home.command("screen", home.file("a.txt", samples.harmless())).stderr
