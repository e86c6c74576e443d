"""Several machines, each played by a home of its own, around real Postgres, MinIO and Redis."""

import os
import re
import signal
import ssl
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress

import dagster as dg
import httpx
import psutil
import pytest
import redis

from contract_assets.cli import doctor, operator_commands
from contract_assets.orchestration import celery_heartbeat, celery_worker
from contract_assets.orchestration.celery_launcher import QueueLauncher
from contract_assets.orchestration.instance import prepare_home
from contract_assets.settings import SettingError, settings_from
from tests import samples
from tests.home import COMMAND
from tests.model_server import ModelServer
from tests.programs import ROOT, program
from tests.servers import BROKER_PASSWORD as PASSWORD
from tests.servers import Redis, free_port, wait_for
from tests.serving import running, still_running

SHARED = {
    "CONTRACTS_CELERY_BROKER_URL": f"redis://:{PASSWORD}@127.0.0.1:9/0",
    "CONTRACTS_DATABASE_URL": "postgresql://127.0.0.1:9/contracts",
    "CONTRACTS_S3_BUCKET": "contracts",
}


class Worker:
    def __init__(self, process):
        self.process = process

    def family(self):
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.process.pid)
            return [parent, *parent.children(recursive=True)]
        return []

    def lose_power(self):
        for member in self.family():
            with suppress(psutil.NoSuchProcess):
                member.kill()
        self.process.wait()


@contextmanager
def worker(home, name, queues):
    log, variables = home.folder / f"{name}.log", {"CONTRACTS_HOME": str(home.folder / name)}
    with log.open("wb") as output:
        options = {"env": os.environ | variables, "stdout": output, "stderr": subprocess.STDOUT}
        started = Worker(home.start("worker", "--queues", queues, **options))
    try:
        yield started
    finally:
        if started.process.poll() is None:
            started.lose_power()
        print(name, log.read_text()[-3000:])


def workers_told(home):
    _, workers = doctor.check_broker_and_workers(home.services.settings)
    return workers.detail


def runs(home, queue, *statuses):
    return home.instance.get_runs(
        dg.RunsFilter(tags={"dagster-celery/queue": queue}, statuses=statuses or None)
    )


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"CONTRACTS_DATABASE_URL": ""}, "CONTRACTS_DATABASE_URL"),
        ({"CONTRACTS_DATABASE_URL": "sqlite:///ledger.db"}, "postgresql://"),
        ({"CONTRACTS_S3_BUCKET": ""}, "CONTRACTS_S3_BUCKET"),
        ({"CONTRACTS_CELERY_BROKER_URL": f"amqp://:{PASSWORD}@127.0.0.1:9"}, "redis://"),
        ({"CONTRACTS_CELERY_BROKER_URL": f"redis://:{PASSWORD}/1@127.0.0.1:9/0"}, "%2F"),
        ({"CONTRACTS_CELERY_BROKER_URL": "redis://127.0.0.1:9/contracts"}, "6379/0"),
    ],
)
def test_a_broker_is_refused_where_workers_could_not_work(tmp_path, change, remedy):
    with pytest.raises(SettingError, match=remedy) as refusal:
        prepare_home(settings_from({"CONTRACTS_HOME": str(tmp_path), **SHARED, **change}))
    assert PASSWORD not in str(refusal.value)


def test_a_broker_behind_tls_must_show_a_good_certificate():
    assert QueueLauncher("rediss://127.0.0.1:9/0").celery.connection().ssl == {
        "ssl_cert_reqs": ssl.CERT_REQUIRED
    }


@pytest.mark.integration
def test_doctor_tells_a_wrong_password_from_a_broker_that_is_down():
    def told(url):
        check = doctor.check_broker(settings_from(SHARED | {"CONTRACTS_CELERY_BROKER_URL": url}))
        assert PASSWORD not in check.detail
        return f"{check.state}: {check.detail}"

    with Redis() as broker:
        assert told(broker.url) == f"ok: Redis at 127.0.0.1:{broker.port}"
        assert re.match("failed: .*refuses the password", told(broker.url.replace("@", "x@")))
        broker.stop()
        assert re.match("failed: .*Connection refused", told(broker.url))


def test_the_one_setting_switches_the_instance_and_back(tmp_path):
    def config(**variables):
        home = prepare_home(settings_from({"CONTRACTS_HOME": str(tmp_path), **variables}))
        return (home / "dagster.yaml").read_text()

    shared = config(**SHARED)
    assert "QueueLauncher" in shared and "limit:" not in shared and PASSWORD not in shared
    assert config() == (ROOT / "dagster.yaml").read_text()


@pytest.mark.integration
@pytest.mark.parametrize(
    ("arguments", "message"), [([], "BROKER_URL: not set"), (["--queues", "fresh,scans"], "no queue 'scans'")]
)
def test_a_worker_that_could_do_nothing_says_so(home, arguments, message):
    done = home.command("worker", *arguments)
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.integration
@pytest.mark.parametrize(
    ("has_tesseract", "asked", "served"),
    [(True, None, "fresh bulk ocr model manual"), (False, None, "fresh bulk model"), (False, "ocr", "ocr")],
)
def test_a_worker_without_tesseract_takes_no_scans_unless_told_to(
    home, postgres, minio, monkeypatch, has_tesseract, asked, served
):
    program("tesseract")
    home.set(**SHARED | {"CONTRACTS_DATABASE_URL": postgres.new_database()} | minio.new_bucket())
    if not has_tesseract:
        home.set(PATH=home.folder)
    started = []
    monkeypatch.setattr(celery_worker, "work", lambda _, runs_by_queue: started.extend(runs_by_queue))
    operator_commands.worker(asked)
    assert started == served.split()


@pytest.mark.integration
def test_a_run_is_silent_only_once_redis_has_been_up_long_enough_to_know(monkeypatch):
    with Redis() as broker:
        assert not celery_heartbeat.is_silent(broker.url, "gone")
        monkeypatch.setattr(celery_heartbeat, "_BEAT_SECONDS", 0.5)
        with celery_heartbeat.beating(broker.url, "alive"):
            wait_for(lambda: celery_heartbeat.is_silent(broker.url, "gone"), tolerate=redis.TimeoutError)
            broker.client().flushall()
            wait_for(lambda: not celery_heartbeat.is_silent(broker.url, "alive"), tolerate=redis.TimeoutError)


@pytest.mark.integration
def test_quick_work_passes_a_held_queue_whose_document_outlives_its_workers(home, postgres, minio):
    released, port, dagster_port = threading.Event(), free_port(), free_port()

    def upload(data):
        answer = httpx.post(f"http://127.0.0.1:{port}/documents", files={"file": ("a.txt", data)}, timeout=60)
        return answer.json()["id"]

    def held(times):
        """The run that waits for the model, once the model has been asked so often."""
        wait_for(lambda: len(model.asked) == times, 300)
        (run,) = runs(home, "model", dg.DagsterRunStatus.STARTED)
        return run.run_id

    def status_of(run_id):
        return home.instance.get_run_by_id(run_id).status.value

    with ExitStack() as stack:
        broker = stack.enter_context(Redis())
        model = stack.enter_context(ModelServer(lambda _: released.wait(900) and None, context_tokens=32_000))
        stack.callback(released.set)
        home.set(
            CONTRACTS_DATABASE_URL=postgres.new_database(),
            CONTRACTS_CELERY_BROKER_URL=broker.url,
            CONTRACTS_LLM_TIMEOUT_SECONDS=900,
            CONTRACTS_WORKERS=1,
            **minio.new_bucket(),
            **model.variables(),
        )
        quick = stack.enter_context(worker(home, "quick", "fresh"))
        slow = stack.enter_context(worker(home, "slow", "model"))
        serve = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
        dagster = stack.enter_context(running(serve, dagster_port, home.folder / "serve.log"))

        # While the model holds its answer, a later upload gets through, and so does the next one's prescreen.
        first = upload(samples.risky(1))
        lost_run = held(1)
        broker.stop()  # Neither the held run nor the workers mind that Redis starts afresh.
        broker.start()
        harmless, second = upload(samples.harmless()), upload(samples.risky(2))
        wait_for(lambda: home.document(harmless).status == "manual_review", 300)
        (waiting,) = wait_for(lambda: runs(home, "model", dg.DagsterRunStatus.STARTING), 300)
        assert home.record(second).prescreen and home.document(first).status == "analyzing"
        assert broker.client().llen("model") == 1  # The busy worker has not reserved it.
        assert not broker.client().exists("unacked")  # Nothing that the visibility timeout could resend.
        assert not (home.folder / "home/running").exists()  # No run was done beside the daemon.

        # The busy worker says which queue it serves, as the idle one does.
        wait_for(lambda: "--queues bulk,ocr,manual`" in workers_told(home))

        # The machine dies. Its pulse is left a second to live, to save the test a minute.
        slow.lose_power()
        assert broker.client().expire(celery_heartbeat.key_of(lost_run), 1, xx=True)
        spare = stack.enter_context(worker(home, "spare", "model"))
        wait_for(lambda: status_of(lost_run) == "FAILURE", 300)

        # The spare takes the run that waited. Dagster's UI stops it, and the dead run's retry follows.
        assert held(2) == waiting.run_id
        dagster.ask("mutation($id: String!) { terminateRun(runId: $id) { __typename } }", id=waiting.run_id)
        wait_for(lambda: status_of(waiting.run_id) == "CANCELED")
        stopped_run = held(3)
        assert [home.document(key).status for key in (first, second)] == ["analyzing", "queued"]

        # A worker that is told to stop leaves no process, and costs no attempt.
        family = spare.family()
        spare.process.send_signal(signal.SIGTERM)
        assert spare.process.wait(60) == 0 and not still_running(family)
        assert status_of(stopped_run) == "FAILURE" and home.document(first).status == "queued"

        released.set()
        stack.enter_context(worker(home, "last", "model,manual"))
        wait_for(lambda: home.partitions(first) == {first: "MMMMM"}, 300)
        analyses = [a.error_code for a in home.attempts(first) if a.stage == "analysis"]
        assert analyses == ["interrupted", None]

        assets = [{"path": ["analysis"]}, {"path": ["review_drafts"]}]
        assert dagster.backfill([second], assetSelection=assets) == "COMPLETED_SUCCESS"
        (backfill,) = [run for run in home.instance.get_runs() if "dagster/backfill" in run.tags]
        assert home.document(second).status == "done" and "dagster-celery/task_id" in backfill.tags

        info = dagster.ask("{ instance { info } }")["info"]
        events = [event for run_id in home.instance.get_run_ids() for event in home.instance.all_logs(run_id)]
        assert "QueueLauncher" in info and PASSWORD not in f"{info} {events} {home.instance.get_runs()}"
        assert quick.process.poll() is None
    assert not any(PASSWORD in log.read_text() for log in home.folder.glob("*.log"))
