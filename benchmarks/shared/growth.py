"""Times a piece of work at a size and at ten times that size, in CPU time and peak memory."""

import multiprocessing
import os
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial

import psutil

from benchmarks.shared.table import Line, duration

_LEEWAY = 1.3  # "About" ten times.
_NOISE_SECONDS, _NOISE_MB = 0.01, 10  # Less than this counts as this much, when a ratio is judged.
_QUICK_SECONDS = 0.7
_BENCHMARK = os.getpid()
_forked = []  # What `apart` runs. A fork finds it here, so it need not be pickled.


def cpu_seconds(pid: int = _BENCHMARK) -> float:
    """Of a process and all that it has started. For the benchmark, that includes workers and Postgres."""
    total, root = 0.0, psutil.Process(pid)
    for member in (root, *root.children(recursive=True)):
        with suppress(psutil.Error):
            times = member.cpu_times()
            total += sum(times[2:4] if member.pid == os.getpid() else times[:4])
    return total + (time.process_time() if pid == _BENCHMARK else 0)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _run_forked():
    return _forked[-1]()


def apart(work):
    """Do the work in a fork, which has a peak of its own and leaves this process as it was."""
    _forked.append(work)
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            return pool.submit(_run_forked).result()
    finally:
        _forked.pop()


def cpu_of(work, *, repeatable=True) -> float:
    """Quick work is timed up to three times, and the best counts."""
    times = []
    while not times or (repeatable and len(times) < 3 and sum(times) < _QUICK_SECONDS):
        began = cpu_seconds()
        reading = cpu_seconds() - began
        work()
        times.append(max(cpu_seconds() - began - 2 * reading, 1e-4))
    return min(times)


def growth(title, work, small, large, *, allowed=10, repeatable=True) -> Line:
    """What `work(small)` and `work(large)` cost.

    Work that can be repeated is warmed up first, and tried again if it misses: the first call in a home may
    fill an index, and a busy machine inflates even CPU time.
    """

    def costs():
        before = peak_megabytes()
        if repeatable:
            work(small)
        few, low = cpu_of(partial(work, small), repeatable=repeatable), peak_megabytes()
        many, limit = cpu_of(partial(work, large), repeatable=repeatable), allowed * _LEEWAY
        if repeatable and many > limit * max(few, _NOISE_SECONDS):
            many = min(many, cpu_of(partial(work, large)))
        high = peak_megabytes()
        steepest = max(many / max(few, _NOISE_SECONDS), (high - before) / max(low - before, _NOISE_MB))
        figures = duration(few), duration(many), many / few, f"{low:.0f}, {high:.0f}"
        return Line(title, *figures, f"about {allowed}", steepest <= limit, many)

    return apart(costs)
