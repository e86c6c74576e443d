"""How `contracts serve` and its children start and stop. tests/orchestration/test_daemon.py runs them."""

import signal
import socket
import sys
import threading

import pytest

from contract_assets.cli import listening, serving
from contract_assets.cli.exits import WrongCall
from contract_assets.orchestration.servers import run_after_code_server
from contract_assets.settings import load_settings
from contract_assets.system.parent_watchdog import stop_signals


@pytest.fixture
def handlers():
    kept = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    yield
    for number, handler in kept.items():
        signal.signal(number, handler)


@pytest.mark.parametrize(("inherited", "stops"), [(signal.SIG_DFL, True), (signal.SIG_IGN, False)])
def test_a_closed_terminal_stops_a_server_unless_it_runs_under_nohup(handlers, inherited, stops):
    signal.signal(signal.SIGHUP, inherited)
    stop = stop_signals()
    signal.raise_signal(signal.SIGHUP)
    assert stop.is_set() == stops


def test_a_server_gets_its_own_arguments_once_the_code_server_listens(tmp_path, monkeypatch):
    code, seen = tmp_path / "code.sock", []
    monkeypatch.setattr(sys, "server", lambda: seen.append((code.exists(), sys.argv[1:])), raising=False)
    monkeypatch.setattr(sys, "argv", ["tether", str(code), "sys:server", "run"])
    threading.Timer(0.2, code.touch).start()
    run_after_code_server()
    assert seen == [(True, ["run"])]


def test_a_port_in_use_is_named_once():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(WrongCall) as refusal:
        listening.listen(*taken.getsockname(), "--port")
    assert str(refusal.value).startswith("--port: ") and str(refusal.value).count("127.0.0.1") == 1


def test_a_store_that_cannot_be_used_is_told_at_the_start(home, monkeypatch):
    warnings = []
    monkeypatch.setattr(serving.log, "warning", lambda _, detail: warnings.append(detail))
    home.file("home/objects", b"A file where the folder belongs.")
    serving._warn_of_outages(load_settings())
    assert len(warnings) == 1 and "objects" in warnings[0]
