"""Dagster's code server, webserver, daemon and warm process, as children that are restarted when they end."""

import json
import logging
import os
import pkgutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.orchestration.dagster_internals import COMMAND_LINE, ping_code_server_rarely
from contract_assets.orchestration.instance import prepare_home
from contract_assets.orchestration.warm_runs import CODE_SOCKET, socket_beside
from contract_assets.settings import Settings

log = logging.getLogger(__name__)

_CHILDREN = "contract_assets.cli.serving_children"
_RESTART_PAUSE_SECONDS = 5
_GRACE_SECONDS = 10
_CODE_WAIT_SECONDS = 60


class Servers:
    """Supervises child processes. Each command is an entry point, as `module:function`, and its arguments."""

    def __init__(self, commands: dict[str, list[str]], settings: Settings) -> None:
        homes = {"DAGSTER_HOME": str(prepare_home(settings)), "CONTRACTS_HOME": str(settings.home)}
        self._commands, self._environment = commands, os.environ | homes
        self._running: dict[str, tuple[subprocess.Popen[bytes], float]] = {}
        for name in commands:
            self._start(name)

    def restart_the_dead(self) -> None:
        for name, (process, started) in self._running.items():
            if process.poll() is not None and time.monotonic() - started > _RESTART_PAUSE_SECONDS:
                if status := process.returncode:
                    log.error("Dagster's %s ended with status %s, and is started again", name, status)
                _signal_group(process, signal.SIGKILL)
                self._start(name)

    def close(self) -> None:
        """Interrupt the processes, so that runs release their claims. Kill any that do not stop in time."""
        deadline = time.monotonic() + _GRACE_SECONDS
        for process, _ in self._running.values():
            _signal_group(process, signal.SIGINT)
        while time.monotonic() < deadline and any(
            _has_processes(process) for process, _ in self._running.values()
        ):
            time.sleep(0.1)
        for process, _ in self._running.values():
            _signal_group(process, signal.SIGKILL)
            process.wait()

    def _start(self, name: str) -> None:
        watchdog = [sys.executable, "-P", "-m", "contract_assets.system.parent_watchdog", str(os.getpid())]
        process = subprocess.Popen(
            [*watchdog, *self._commands[name]],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=sys.__stderr__,  # Dagster logs to stdout.
            process_group=0,
        )
        self._running[name] = (process, time.monotonic())


def _signal_group(process: subprocess.Popen[bytes], number: int) -> bool:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, number)
        return True
    return False


def _has_processes(process: subprocess.Popen[bytes]) -> bool:
    return process.poll() is None or _signal_group(process, 0)


def sole_server(settings: Settings) -> AbstractContextManager[object]:
    """Take the lock that one `contracts serve` holds on a home, or fail if another has it."""
    try:
        return FileLock(prepare_home(settings) / "serving.lock").acquire(blocking=False)
    except Timeout:
        message = Message("orchestration.already_serving", home=str(settings.home))
        raise Failure.environment("already_serving", message) from None


@contextmanager
def dagster_servers(settings: Settings, ui: list[str]) -> Iterator[Servers]:
    """Run Dagster's processes. `ui` is the webserver's command, to which `--workspace FILE` is added."""
    with sole_server(settings), tempfile.TemporaryDirectory(prefix="contracts-") as folder:
        socket, workspace = Path(folder, CODE_SOCKET), Path(folder, "workspace.yaml")
        location = {"grpc_server": {"socket": str(socket), "location_name": "contract_assets"}}
        workspace.write_text(json.dumps({"load_from": [location]}))
        logs = ["--log-level", "warning", "--log-format", "json"]
        code = ["api", "grpc", "-m", "contract_assets.definitions", "--socket", str(socket), "-d", folder]
        after_code = [f"{__name__}:run_after_code_server", str(socket)]
        commands = {
            "code server": [COMMAND_LINE, *code, *logs],
            "daemon": [*after_code, f"{_CHILDREN}:daemon", str(workspace)],
            "webserver": [*after_code, *ui, "--workspace", str(workspace)],
        }
        if not settings.celery_broker_url:
            commands["warm process"] = [f"{_CHILDREN}:warm_process", str(socket_beside(socket))]
        with closing(Servers(commands, settings)) as servers:
            yield servers


def run_after_code_server() -> None:
    """An entry point that waits for the code server's socket, then runs the entry point in its arguments.

    Without the wait, Dagster would log an error at every start. After a minute it goes ahead anyway.
    """
    socket, main = Path(sys.argv.pop(1)), pkgutil.resolve_name(sys.argv.pop(1))
    deadline = time.monotonic() + _CODE_WAIT_SECONDS
    while not socket.exists() and time.monotonic() < deadline:
        time.sleep(0.1)
    ping_code_server_rarely()
    main()
