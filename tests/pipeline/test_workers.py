import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from contract_assets.messages import in_language
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.workers import Workers
from contract_assets.store.folder import FolderStore
from contract_assets.store.port import read_verified
from contract_assets.system.pacing import PagesRead
from tests.servers import wait_for


@pytest.fixture
def pool():
    workers = Workers(2)
    yield workers
    workers.stop()


def test_a_crash_costs_its_own_call_only(pool):
    with ThreadPoolExecutor() as threads:
        neighbour = threads.submit(pool.call, 60, time.sleep, 1)
        with pytest.raises(Failure, match="crashed"):
            pool.call(60, signal.raise_signal, signal.SIGKILL)
        assert neighbour.result() is None
    assert pool.call(60, max, 1, 2) == 2


def test_a_hang_is_ended_with_the_programs_that_it_started(pool, tmp_path):
    pool.call(60, os.getpid)
    with pytest.raises(Failure, match="timeout"):
        pool.call(2, subprocess.call, ["sh", "-c", f"echo $$ > {tmp_path}/pid; exec sleep 600"])
    pid = int((tmp_path / "pid").read_text())
    wait_for(
        lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == "zombie", tolerate=psutil.Error
    )


def reading(pages):
    """Arguments for `call` that make a worker report these pages, and return its last share of the cores."""
    pacing = "__import__('contract_assets.system.pacing').system.pacing"
    return eval, f"[{pacing}.pacer.get()({pacing}.PagesRead(*pages)) for pages in {pages}][-1]"


def test_a_scan_has_every_core_that_no_other_needs(pool):
    heard, shares_beside = [], []

    def start_another(pages):
        heard.append(pages)
        shares_beside.append(pool.call(60, *reading([(0, 1)])))

    assert pool.call(60, *reading([(0, 3), (0, 3), (1, 3)]), on_page=start_another) == 2
    assert (heard, shares_beside) == ([PagesRead(0, 3), PagesRead(1, 3)], [1, 1])


def test_reports_of_progress_do_not_extend_the_time_limit(pool):
    pool.call(60, os.getpid)
    with pytest.raises(Failure, match="timeout"):
        pool.call(1, *reading("iter(lambda: (0, 3), None)"))


def test_a_worker_that_died_while_idle_costs_nothing(pool):
    pid = pool.call(60, os.getpid)
    os.kill(pid, signal.SIGKILL)
    wait_for(lambda: psutil.Process(pid).status() == "zombie" and psutil.Process(pid).num_threads() == 1)
    assert pool.call(60, os.getpid) != pid


def test_running_out_of_memory_is_too_large(pool):
    with pytest.raises(Failure, match="too_large"):
        pool.call(60, bytearray, 2**50)


def test_a_failure_raised_in_a_worker_can_still_be_shown_in_russian(pool, tmp_path):
    with pytest.raises(Failure) as caught:
        pool.call(60, read_verified, FolderStore(tmp_path), "0" * 64)
    assert in_language(caught.value.message, "ru") == "Сохранённый файл пропал. Загрузите его заново."


def test_a_killed_worker_leaves_no_temporary_files(pool, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    dies_with_a_page = (
        "import os\nfrom contract_assets.system.scratch import scratch_folder\n"
        "with scratch_folder() as folder: (folder / 'page').touch(); os.kill(os.getpid(), 9)"
    )
    with pytest.raises(Failure, match="crashed"):
        pool.call(60, exec, dies_with_a_page)
    assert list(tmp_path.iterdir()) == []
