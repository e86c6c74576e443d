"""Gives an upload's run to a process that is loaded already, since loading takes longer than the work.

The process listens beside the code server's socket, and does one run at a time. It speaks first, so a run is
handed only to a process that is free. Every other run gets a new process, as Dagster does by default.
"""

import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import dagster as dg
from sqlalchemy.exc import SQLAlchemyError

from contract_assets.orchestration import dagster_internals as internals
from contract_assets.orchestration.dagster_internals import LaunchRunContext, load
from contract_assets.orchestration.requests import FRESH, QUEUE

CODE_SOCKET = "code.sock"  # Only a socket of this name lies in a private folder of ours.
_TAG = ".dagster/contracts_warm_run"  # The UI hides tags with this prefix.
_PATIENCE_SECONDS = 1
_CANCEL_POLL_SECONDS = 0.5
_TO_STOP = (dg.DagsterRunStatus.CANCELING, dg.DagsterRunStatus.CANCELED)


def socket_beside(code_socket: str | Path) -> Path:
    return Path(code_socket).with_name("warm.sock")


class WarmLauncher(dg.DefaultRunLauncher):
    def launch_run(self, context: LaunchRunContext) -> None:
        if not self._hand_over(context.dagster_run):
            super().launch_run(context)

    def _hand_over(self, run: dg.DagsterRun) -> bool:
        """Whether the warm process took the run. A retry is never offered: it may crash its process."""
        origin = run.remote_job_origin and run.remote_job_origin.repository_origin.code_location_origin
        code_socket = Path(getattr(origin, "socket", None) or "")
        if code_socket.name != CODE_SOCKET or run.tags.get(QUEUE) != FRESH or run.parent_run_id:
            return False
        try:
            with socket.socket(socket.AF_UNIX) as line:
                line.settimeout(_PATIENCE_SECONDS)
                line.connect(str(socket_beside(code_socket)))
                if not line.recv(1):
                    return False
                line.sendall(run.run_id.encode())
        except OSError:
            return False
        self._instance.add_run_tags(run.run_id, {_TAG: run.run_id})
        return True

    def terminate(self, run_id: str) -> bool:
        """The warm process watches its run's status, so marking the run stops it."""
        run = self._instance.get_run_by_id(run_id)
        if run is None or run.is_finished or run.tags.get(_TAG) != run_id:  # A retry inherits the tag.
            return bool(super().terminate(run_id))  # type: ignore[no-untyped-call]
        self._instance.report_run_canceling(run)
        return True


@contextmanager
def listening(path: Path) -> Iterator[socket.socket]:
    path.unlink(missing_ok=True)
    with socket.create_server(str(path), family=socket.AF_UNIX) as listener:
        yield listener


def next_run_id(listener: socket.socket, is_fit: Callable[[], bool]) -> str | None:
    """Wait for a run. None if the process is no longer fit for one: the launcher then starts another."""
    while True:
        with internals.raise_interrupts_as(KeyboardInterrupt), listener.accept()[0] as line:
            if not is_fit():
                return None
            with suppress(OSError):  # The launcher has stopped waiting.
                line.sendall(b"?")
                if run_id := line.recv(64, socket.MSG_WAITALL).decode():
                    return run_id


def execute(instance: dg.DagsterInstance, job: dg.JobDefinition, run_id: str) -> bool:
    """Do a run that Dagster has launched, and tell whether it succeeded."""
    if (run := instance.get_run_by_id(run_id)) is None:
        return True
    instance.report_engine_event(f"The warm process does this run (pid: {os.getpid()}).", run)
    with _interrupted_on_cancel(instance, run_id):
        events = list(load(internals.EXECUTE_RUN)(load(internals.IN_MEMORY_JOB)(job), run, instance))
    return any(event.is_job_success for event in events)


@contextmanager
def _interrupted_on_cancel(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(_CANCEL_POLL_SECONDS):
            with suppress(SQLAlchemyError):
                if (run := instance.get_run_by_id(run_id)) and run.status in _TO_STOP:
                    os.kill(os.getpid(), signal.SIGINT)
                    return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
