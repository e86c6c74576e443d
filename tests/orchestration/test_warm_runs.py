import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dagster as dg
import pytest
from dagster._core.remote_origin import GrpcServerCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin

from contract_assets.jobs.documents import job_around
from contract_assets.ledger.states import Stage
from contract_assets.orchestration import requests, warm_runs
from contract_assets.orchestration.dagster_internals import LaunchRunContext, capture_interrupts
from contract_assets.pipeline import stages
from tests import samples

pytestmark = pytest.mark.integration


class Launches:
    """Launches runs whose code server's socket is in a folder, and notes those that got a new process."""

    def __init__(self, home, folder):
        self.home, self.code_socket, self.cold = home, str(Path(folder, "code.sock")), []

    def listening(self):
        return warm_runs.listening(warm_runs.socket_beside(self.code_socket))

    def create(self, *ids, queue="fresh", **options):
        location = GrpcServerCodeLocationOrigin(host="localhost", socket=self.code_socket)
        return self.home.instance.create_run_for_job(
            self.home.definitions.resolve_job_def("process_documents"),
            run_config=requests.run_config(ids),
            tags={"contracts/queue": queue},
            status=dg.DagsterRunStatus.STARTING,
            remote_job_origin=RemoteJobOrigin(RemoteRepositoryOrigin(location, "repo"), "process_documents"),
            **options,
        )

    def launch(self, run):
        self.home.instance.run_launcher.launch_run(LaunchRunContext(run, None))

    def offer(self, run, listener, *, is_fit=True):
        with ThreadPoolExecutor() as launcher:
            launcher.submit(self.launch, run)
            return warm_runs.next_run_id(listener, lambda: is_fit)


@pytest.fixture
def launches(home, monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        one = Launches(home, folder)
        monkeypatch.setattr(warm_runs, "_PATIENCE_SECONDS", 60)
        monkeypatch.setattr(
            dg.DefaultRunLauncher, "launch_run", lambda _, new: one.cold.append(new.dagster_run)
        )
        yield one


def test_the_warm_process_does_one_real_run_after_another(home, launches):
    job = job_around(home.services)
    with launches.listening() as listener:
        for number in (1, 2):
            run = launches.create(key := home.add(samples.risky(number)))
            assert warm_runs.execute(home.instance, job, launches.offer(run, listener))
            assert home.instance.get_run_by_id(run.run_id).is_success
            assert {attempt.run_id for attempt in home.attempts(key)} == {run.run_id}
    assert (list(home.partitions().values()), launches.cold) == (["MMMMM"] * 2, [])


def test_a_run_gets_a_new_process_unless_it_is_a_first_try_at_uploads_and_the_warm_one_is_ready(
    launches, monkeypatch
):
    launches.launch(none_listens := launches.create())
    with launches.listening() as listener:
        launches.launch(bulk := launches.create(queue="bulk"))
        launches.launch(retry := launches.create(parent_run_id=bulk.run_id, root_run_id=bulk.run_id))
        assert launches.offer(new_rules := launches.create(), listener, is_fit=False) is None
        with monkeypatch.context() as busy:
            busy.setattr(warm_runs, "_PATIENCE_SECONDS", 0.01)
            launches.launch(not_awaited := launches.create())
        taken = launches.create()
        assert launches.offer(taken, listener) == taken.run_id
    assert launches.cold == [none_listens, bulk, retry, new_rules, not_awaited]


def test_dagsters_ui_cancels_a_warm_run_and_no_attempt_is_spent(home, launches, monkeypatch):
    run, ended = launches.create(key := home.add(samples.risky())), threading.Event()

    def canceled_meanwhile(_):
        assert home.instance.run_launcher.terminate(run.run_id)
        ended.wait(2)
        raise OSError

    monkeypatch.setitem(stages.STAGES, Stage.RAW_DOCUMENT, canceled_meanwhile)
    monkeypatch.setattr(warm_runs, "_CANCEL_POLL_SECONDS", 0.01)
    with launches.listening() as listener, capture_interrupts():
        assert not warm_runs.execute(home.instance, job_around(home.services), launches.offer(run, listener))
    assert home.instance.get_run_by_id(run.run_id).status is dg.DagsterRunStatus.CANCELED
    assert (home.document(key).status, home.document(key).attempts) == ("queued", 0)
