"""What goes wrong. Each fault calls `feed` to send more files in, and strikes while they are under way."""

import os
import threading
import time
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg2
import pytest
from botocore.exceptions import BotoCoreError, ClientError

from contract_assets.ledger import tables
from contract_assets.orchestration.recovery import sweep_working

WORKING = ("extracting", "prescreening", "analyzing")


def _members(stack, word):
    """Our own server's descendants whose command line holds the word."""
    found = []
    for process in stack.servers.family():
        with suppress(psutil.Error):
            found += [process] if word in " ".join(process.cmdline()) else []
    return found


def _runs(stack):
    return _members(stack, "multiprocessing.spawn") + _members(stack, ":warm_process")


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    return processes


@contextmanager
def _frozen(processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def _until_work_is_under_way(stack, feed):
    feed()
    stack.wait_for(lambda: stack.home.ids(*WORKING), every=0.02)


def kill_the_workers(stack, feed):
    """In a batch so large that the workers save their own results, and while one of them does."""
    sensors = stack.wait_for(lambda: _members(stack, "api grpc"))
    with closing(psycopg2.connect(os.environ["CONTRACTS_DATABASE_URL"])) as db, db.cursor() as asking:
        with _frozen(sensors):  # So that one run takes them all.
            feed(with_backlog=True)
            asking.execute(f"LOCK TABLE {tables.texts.name} IN SHARE MODE")

        def is_a_worker_saving():
            asking.execute("SELECT pg_stat_clear_snapshot()")
            asking.execute("SELECT client_port FROM pg_stat_activity WHERE wait_event = 'relation'")
            waiting = {port for (port,) in asking}
            with suppress(psutil.Error):
                workers = _members(stack, "pipeline.worker") if waiting else []
                return waiting & {link.laddr.port for worker in workers for link in worker.net_connections()}

        stack.wait_for(is_a_worker_saving)
        assert _kill(_members(stack, "pipeline.worker"))


def kill_the_runs(stack, feed):
    _until_work_is_under_way(stack, feed)
    assert _kill(_runs(stack))


def kill_the_daemon_and_the_code_server(stack, feed):
    _until_work_is_under_way(stack, feed)
    assert _kill(_members(stack, "serving_children:daemon") + _members(stack, "api grpc"))


def restart_postgres(stack, feed):
    _until_work_is_under_way(stack, feed)
    stack.postgres.stop()
    time.sleep(3)
    stack.postgres.start()


def restart_s3(stack, feed):
    _until_work_is_under_way(stack, feed)
    stack.s3.stop()
    time.sleep(5)
    stack.s3.start()


def reload_the_model(stack, feed):
    stack.model.is_loading = True
    try:
        feed()
        stack.wait_for(lambda: stack.model.faults["503"])
        time.sleep(3)
    finally:
        stack.model.is_loading = False


def fill_the_stores_disk(stack, feed):
    if not stack.s3.has_own_disk:
        print("  not done: only root can give the store a disk of its own", flush=True)
        feed()
        return
    ballast = stack.s3.folder / "data" / "ballast"

    def fill():
        with suppress(OSError), ballast.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(2**20))

    try:
        fill()
        feed()
        for _ in range(30):  # MinIO empties its trash now and then, which makes room again.
            time.sleep(0.2)
            fill()
        with pytest.raises((BotoCoreError, ClientError)):
            stack.s3.client().put_object(Bucket="probe", Key="large", Body=bytes(8 * 2**20))
    finally:
        ballast.unlink()


def freeze_a_run_until_another_has_done_its_work(stack, feed):
    """The run wakes with a valid answer in its hands, for a document that is no longer its own."""
    frozen, has_frozen = [], threading.Event()

    def freeze():
        frozen.extend(_runs(stack))
        for run in frozen:
            with suppress(psutil.NoSuchProcess):
                run.suspend()
        has_frozen.set()

    stack.model.on_request = freeze
    feed()
    assert has_frozen.wait(600)
    try:
        held = stack.home.ids(*WORKING)
        stack.wait_for(
            lambda: sweep_working(stack.home.services) >= 0 and not set(held) & set(stack.home.ids(*WORKING)),
            every=1,
        )
        stack.home.command("resume")
    finally:
        for run in frozen:
            with suppress(psutil.NoSuchProcess):
                run.resume()


FAULTS = [
    kill_the_workers,
    kill_the_runs,
    kill_the_daemon_and_the_code_server,
    restart_postgres,
    restart_s3,
    reload_the_model,
    fill_the_stores_disk,
    freeze_a_run_until_another_has_done_its_work,
]
