"""Behind PgBouncer's transaction pooling, a session's locks and settings pass to other clients."""

import subprocess
import sys

import pytest
from dagster import EventLogEntry
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from contract_assets.orchestration.postgres import postgres_storages
from tests import samples
from tests.pgbouncer import SESSIONS, PgBouncer

pytestmark = pytest.mark.integration


@pytest.fixture
def pooler(postgres):
    with PgBouncer(postgres) as running:
        yield running


def test_more_processes_than_sessions_create_dagsters_tables_at_once_and_leave_no_lock(pooler):
    program = f"""if True:
        from contract_assets.orchestration.postgres import postgres_storages
        print(flush=True)
        input()
        assert postgres_storages({pooler.url!r})[0].get_runs() == []
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(SESSIONS + 1)]
    try:
        for process in processes:
            process.stdout.readline()
        for process in processes:
            process.stdin.write(b"\n")
            process.stdin.flush()
        assert [process.wait(120) for process in processes] == [0] * len(processes)
    finally:
        for process in processes:
            process.kill()
            process.communicate()
    assert pooler.left_in_sessions() == []


def test_the_timeout_of_dagsters_ui_works_and_reaches_no_other_client(pooler):
    runs, events, schedules = storages = postgres_storages(pooler.url)
    for storage in storages:
        storage.optimize_for_webserver(statement_timeout=1000, pool_recycle=60, max_overflow=1)
    events.store_event(EventLogEntry(None, "INFO", "100% done", "run", 0.0))
    assert [entry.user_message for entry in events.get_logs_for_run("run")] == ["100% done"]
    assert (runs.get_runs(), schedules.all_instigator_state()) == ([], [])
    with runs.connect() as db, pytest.raises(OperationalError, match="statement timeout"):
        db.execute(text("SELECT pg_sleep(60)"))
    assert pooler.left_in_sessions() == []
    events.dispose()


def test_documents_go_through_the_pooler(home, pooler):
    home.set(CONTRACTS_DATABASE_URL=pooler.url)
    home.finish(*[home.add(samples.risky(number)) for number in range(3)])
    assert list(home.partitions().values()) == ["MMMMM"] * 3
    assert pooler.left_in_sessions() == []
    for transaction in (home.ledger.reading, home.ledger.writing) * SESSIONS:
        with transaction() as db:
            assert db.scalar(text("SHOW idle_in_transaction_session_timeout")) == "1min"
