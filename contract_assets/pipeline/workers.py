"""A pool of worker processes, so that a call that crashes or hangs does not affect other calls."""

import contextlib
import math
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.system import scratch
from contract_assets.system.pacing import PagesRead

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

# A worker is one of several on the machine, so its libraries must not take every core.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# Fixed thresholds make glibc return the memory of scanned pages to the system, which by default it keeps.
_RELEASE_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(4 * 2**20), "MALLOC_TRIM_THRESHOLD_": str(16 * 2**20)}


class _Worker:
    """One worker process. It is not started by multiprocessing, which would import Dagster in it again."""

    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.worker", str(theirs.fileno()), str(os.getpid())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | _ONE_THREAD | _RELEASE_MEMORY,
                process_group=0,  # So that its own children end with it.
            )
        self.connection = Connection(ours.detach())
        self.answers_owed = 0

    def ask(self, function: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> None:
        self.connection.send((function, arguments, seconds))
        self.answers_owed += 1

    def last_answer(self, seconds: float, pace: Callable[[PagesRead], int]) -> Any:
        deadline = time.monotonic() + seconds
        while True:
            if (left := deadline - time.monotonic()) < 0 or not self.connection.poll(left):
                raise TimeoutError
            answer = self.connection.recv()
            if isinstance(answer, PagesRead):
                self.connection.send(pace(answer))
                continue
            self.answers_owed -= 1
            if not self.answers_owed:
                return answer
            deadline = time.monotonic() + seconds  # That was the warm-up's answer.

    def kill(self) -> None:
        """End the worker and the programs that it started, and remove their temporary files."""
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        scratch.sweep()


class Workers:
    def __init__(self, size: int) -> None:
        scratch.sweep()  # An earlier process may have been killed together with its workers.
        self.size = size
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    def warm_up(self, function: Callable[[], None], count: int) -> None:
        """Start workers and have them load their libraries while the caller loads its own."""
        with self._lock:
            while len(self._idle) + len(self._busy) < min(count, self.size):
                self._idle.append(_Worker())
                self._idle[-1].ask(function, (), 60)

    def call(
        self,
        seconds: float,
        function: Callable[[*Arguments], Result],
        *arguments: *Arguments,
        on_page: Callable[[PagesRead], None] = lambda _: None,
    ) -> Result:
        """Run a module-level function in a worker, for at most this long.

        If it reads a scan, `on_page` hears of each page, and the calls under way share the pool's cores.
        """
        known = None

        def pace(pages: PagesRead) -> int:
            nonlocal known
            if pages != known and pages.total > 1:
                on_page(known := pages)
            return math.ceil(self.size / len(self._busy))

        with self._places:
            worker = self._take()
            try:
                worker.ask(function, arguments, seconds)
                result, error, trace = worker.last_answer(seconds, pace)
            except (EOFError, OSError) as fault:
                worker.kill()
                worker.connection.close()
                is_late = isinstance(fault, TimeoutError) or worker.process.returncode == -signal.SIGALRM
                raise timeout_after(seconds) if is_late else crash() from None
            else:
                with self._lock:
                    self._idle.append(worker)
            finally:
                with self._lock:
                    self._busy.discard(worker)
        if error is not None:
            error.add_note(trace or "")
            raise error
        return result  # type: ignore[no-any-return]

    def stop(self) -> None:
        """End every worker. Calls under way fail, and the next call starts a new worker."""
        with self._lock:
            for worker in (*self._idle, *self._busy):
                worker.kill()
            while self._idle:
                self._idle.pop().connection.close()

    def _take(self) -> _Worker:
        with self._lock:
            self._idle = [worker for worker in self._idle if worker.process.poll() is None]
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            return worker


class InThisWorker(Workers):
    """The pool as a worker sees it: a call runs right here, and the system ends the worker if it overruns."""

    def __init__(self) -> None:
        self.size = 1

    def call(
        self, seconds: float, function: Callable[[*Arguments], Result], *arguments: *Arguments, **_: object
    ) -> Result:
        outer = signal.setitimer(signal.ITIMER_REAL, seconds)[0]
        try:
            return function(*arguments)
        finally:
            signal.setitimer(signal.ITIMER_REAL, outer)


def timeout_after(seconds: float) -> Failure:
    """Waiting helps neither after a timeout nor after a crash, so a retry may start at once."""
    return Failure.transient("timeout", Message("pipeline.timeout", seconds=seconds), retry_after=0)


def crash() -> Failure:
    return Failure.transient("crashed", Message("pipeline.crashed"), retry_after=0)
