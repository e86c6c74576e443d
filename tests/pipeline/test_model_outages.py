"""An outage of the model server costs no document an attempt. A fault that follows one document does."""

import socket
from datetime import timedelta
from types import SimpleNamespace

import pytest

from contract_assets.ledger import claims, queue, tables
from contract_assets.ledger.claims import RetryPolicy
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Lane
from contract_assets.messages import in_language
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import local_runs, requests
from tests import model_server as scripted
from tests import samples
from tests.home import COMMAND, lines
from tests.model_server import ModelServer, Response, error, says
from tests.servers import free_port, wait_for
from tests.serving import running

MARK = "Беладонна"
FAULTS = {
    "503": scripted.loading(),
    "429": scripted.rate_limited(),
    "500": scripted.server_error(),
    "a gateway's 502": Response(b"<html>Bad Gateway</html>", 502),
    "an error under 200": error(200, code=502),
    "a dropped connection": scripted.hang_up(),
    "no completion": Response(b""),
}
REJECTIONS = {
    "400": error(400),
    "401": Response(b"<html>Sign in</html>", 401),
    "403": Response(b"<html>Blocked</html>", 403),
    "404": error(404),
    "a page under 200": Response(b"<!DOCTYPE html><p>Request rejected</p>"),
    "a page under 404": Response(b"<html>Not found</html>", 404),
    "a redirect": Response(status=302, headers={"Location": "/blocked"}),
}


@pytest.fixture
def server(home):
    with ModelServer() as scripted_server:
        home.set(**scripted_server.variables(), CONTRACTS_MAX_ATTEMPTS=2, CONTRACTS_LLM_CONCURRENCY=2)
        yield scripted_server


def add(home, count):
    return [home.add(samples.risky(number)) for number in range(count)]


def add_marked(home):
    return home.add(samples.risky(99) + f"\n{MARK} упоминается здесь.".encode())


def run_queued(home, times):
    for _ in range(times):
        home.run(*home.ids("queued"))


def states(home, ids):
    return {(one.status, one.error_class, one.attempts) for one in map(home.document, ids)}


def spent(home, ids):
    return sum(attempt.outcome == "transient_failure" for key in ids for attempt in home.attempts(key))


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_an_outage_pauses_the_lane_and_spends_no_attempt(home, server, fault):
    ids, server.script = add(home, 4), fault
    run_queued(home, 1)
    assert 1 <= len([asked for asked in server.asked if not asked.is_probe]) <= 2
    run_queued(home, 3)
    assert states(home, ids) == {("queued", "environment", 0)}
    server.script = None
    run_queued(home, 1)
    assert (len(home.ids("done")), spent(home, ids)) == (4, 0)


def test_a_refused_connection_spends_no_attempt(each_home):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        each_home.set(OPENAI_BASE_URL=url, CONTRACTS_LLM_MODEL="m", CONTRACTS_MAX_ATTEMPTS=1)
        ids = add(each_home, 2)
        run_queued(each_home, 2)
    assert states(each_home, ids) == {("queued", "environment", 0)}
    assert {each_home.document(key).error_code for key in ids} == {"model_unreachable"}
    with each_home.ledger.reading() as db:
        assert [one.outage_until for one in queue.unfinished(db, ids[:1])] == [
            each_home.document(ids[0]).not_before
        ]


def test_a_server_that_hangs_spends_no_attempt(home, server):
    home.set(CONTRACTS_LLM_TIMEOUT_SECONDS=0.2)
    ids, server.script = add(home, 1), says(delay=60)
    run_queued(home, 3)
    assert states(home, ids) == {("queued", "environment", 0)}


@pytest.mark.parametrize("requests_refused", [1, 2, 3, 4])
def test_an_outage_spends_no_attempt_wherever_it_ends(home, server, requests_refused):
    ids = add(home, 1)
    server.queue(*[scripted.loading()] * requests_refused)
    run_queued(home, 4)
    assert (home.ids("done"), spent(home, ids)) == (ids, 0)


def test_a_limit_on_tokens_that_lets_short_requests_through_spends_no_attempt(home, server):
    ids = add(home, 1)
    server.script = lambda asked: scripted.rate_limited() if len(asked.text) > 500 else None
    run_queued(home, 4)
    assert states(home, ids) == {("queued", "environment", 0)}


def test_a_document_that_is_always_over_the_limit_holds_up_no_other(home, server):
    home.set(CONTRACTS_LLM_CONCURRENCY=1)
    marked, others = add_marked(home), add(home, 3)
    server.script = lambda asked: scripted.rate_limited() if MARK in asked.text or asked.is_probe else None
    run_queued(home, 8)
    assert (set(home.ids("done")), home.ids("queued")) == (set(others), [marked])


@pytest.mark.parametrize("fault", (FAULTS | REJECTIONS).values(), ids=FAULTS | REJECTIONS)
def test_a_fault_that_follows_one_document_takes_it_alone_to_the_dead_letters(home, server, fault):
    marked, others = add_marked(home), add(home, 2)
    server.script = lambda asked: fault if MARK in asked.text else None
    run_queued(home, 3)
    assert (home.ids("dead_lettered"), spent(home, [marked])) == ([marked], 2)
    assert (set(home.ids("done")), spent(home, others)) == (set(others), 0)


@pytest.mark.parametrize("fault", REJECTIONS.values(), ids=REJECTIONS)
def test_a_server_that_rejects_every_request_spends_no_attempt(home, server, fault):
    ids, server.script = add(home, 1), fault
    run_queued(home, 3)
    assert states(home, ids) == {("queued", "environment", 0)}


def test_a_404_that_ends_before_the_probe_spends_no_attempt(home, server):
    ids = add(home, 1)
    server.queue(error(404))
    run_queued(home, 1)
    assert (home.ids("done"), spent(home, ids)) == (ids, 0)


def test_credit_that_pays_only_for_a_probe_spends_no_attempt(home, server):
    ids, server.script = add(home, 1), lambda asked: None if asked.is_probe else error(402)
    run_queued(home, 3)
    assert states(home, ids) == {("queued", "environment", 0)}


@pytest.mark.parametrize("fault", [scripted.loading(), scripted.server_error()], ids=["503", "500"])
def test_documents_that_a_pause_holds_back_show_its_cause_in_russian(home, server, fault):
    home.set(CONTRACTS_LLM_CONCURRENCY=1)
    ids, server.script = add(home, 3), fault
    for _ in range(2):  # The second run takes the cause from the ledger.
        run_queued(home, 1)
        shown = [in_language(home.document(key).error_message, "ru") for key in ids]
        assert [text.split(" 127.0.0.1")[0] for text in shown] == ["Сервер модели"] * 3


def test_a_document_that_crashes_the_server_takes_no_other_to_the_dead_letters(home, server):
    marked, others = add_marked(home), add(home, 3)

    def until_it_crashes(asked):
        if MARK in asked.text:
            server.script = scripted.hang_up()
            return server.script
        return None

    for _ in range(6):
        server.script = until_it_crashes  # Restarted.
        run_queued(home, 1)
    assert home.ids("dead_lettered") == [marked]
    assert (set(home.ids("done")), spent(home, others)) == (set(others), 0)


@pytest.mark.parametrize(
    ("retry_after", "last_wait", "seconds"),
    [(None, 0, 2), (None, 2, 4), (None, 16, 30), (None, 900, 30), (0, 16, 2), (90, 0, 90), (86_400, 0, 3600)],
)
def test_a_pause_doubles_unless_the_server_says_how_long(retry_after, last_wait, seconds):
    outage = Failure.environment("model_unavailable", "", retry_after)
    assert RetryPolicy(5, 2).wait_after(outage, 0, last_wait).total_seconds() == seconds


def test_the_pause_grows_from_one_run_to_the_next(home, server):
    home.set(CONTRACTS_RETRY_SECONDS=100)
    (key,), server.script, waits = add(home, 1), scripted.loading(), []
    for _ in range(3):
        run_queued(home, 1)
        waits.append(round((home.document(key).not_before - home.document(key).changed_at).total_seconds()))
    assert waits == [100, 200, 400]


@pytest.mark.integration
def test_the_sensor_asks_for_no_model_run_during_a_pause_and_for_one_after_it(home, server, monkeypatch):
    def asked_for():
        return [run.tags["contracts/queue"] for run in requests.request_due(home.services, home.instance)]

    monkeypatch.setattr(requests, "_BATCH_SIZE", 2)
    first, *later = add(home, 4)
    server.script = scripted.rate_limited(retry_after=900)
    home.run(first)
    home.run(*later, lanes=[Lane.QUICK])
    home.add(samples.harmless())
    assert asked_for() == ["fresh"]
    home.execute(tables.documents.update().values(changed_at=now() - timedelta(seconds=61)))
    assert asked_for() == ["model"]
    assert home.document(first).requested_at is None


@pytest.mark.integration
def test_a_command_stops_waiting_for_a_server_that_stays_down(home, server, monkeypatch):
    monkeypatch.setattr(local_runs, "_PATIENCE", timedelta(seconds=1))
    ids, server.script = add(home, 2), scripted.loading()
    home.finish(*ids)
    assert len(home.instance.get_runs()) >= 2
    assert states(home, ids) == {("queued", "environment", 0)}
    assert set(home.partitions().values()) == {"MMM--"}


@pytest.mark.integration
def test_a_command_rides_out_half_a_minute_of_503_with_the_default_waits(home, server, monkeypatch):
    """The clock is moved instead of waited for."""
    slept = []
    for module in (local_runs, claims):
        monkeypatch.setattr(module, "now", lambda: now() + timedelta(seconds=sum(slept)))
    monkeypatch.setattr(local_runs, "time", SimpleNamespace(sleep=slept.append))
    home.set(CONTRACTS_RETRY_SECONDS=2)
    ids = add(home, 3)
    server.script = lambda _: scripted.loading() if sum(slept) < 30 else None
    home.finish(*ids)
    assert (len(home.ids("done")), spent(home, ids)) == (3, 0)
    assert 30 <= sum(slept) < 100


@pytest.mark.integration
def test_screen_gets_through_an_outage_and_gives_up_only_the_document_at_fault(home, server):
    home.file("in/a.txt", samples.risky(1))
    home.file("in/b.txt", samples.risky(2) + f"\n{MARK} упоминается здесь.".encode())
    server.queue(*[scripted.loading()] * 4)
    server.script = lambda asked: scripted.server_error() if MARK in asked.text else None
    done = home.command("screen", "in", "--json")
    assert [record["status"] for record in lines(done.stdout)] == ["done", "dead_lettered"]
    assert (done.returncode, "trying again in" in done.stderr) == (1, True)


@pytest.mark.integration
def test_the_daemon_waits_out_an_outage_though_one_attempt_is_all_that_a_document_has(home, server):
    home.set(CONTRACTS_MAX_ATTEMPTS=1)
    ids, server.script, port = add(home, 3), scripted.loading(), free_port()
    with running(
        [*COMMAND, "serve", "--port", free_port(), "--dagster-port", port], port, home.folder / "log"
    ):
        wait_for(lambda: any(asked.is_probe for asked in server.asked), seconds=240)  # A second run.
        server.script = None
        wait_for(lambda: list(home.partitions().values()) == ["MMMMM"] * 3, seconds=240, every=1)
    assert (len(home.ids("done")), spent(home, ids)) == (3, 0)
