"""What a command costs: its time, the memory of all its processes, and Dagster's share of its CPU.

Run as a module it is `contracts`, and notes its CPU times in the file that $SHARE_FILE names.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

CONTRACTS = str(Path(sys.executable).with_name("contracts"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the command and its workers together.
    in_dagster: float  # Seconds of CPU time, as are the next two.
    own_cpu: float  # Of the command's own process.
    all_cpu: float


def seconds_of(*command: object, **variables: str) -> float:
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), env=os.environ | variables, check=True, capture_output=True)
    return time.perf_counter() - started


def screening(*arguments: object, **variables: str) -> Cost:
    import psutil

    command = [sys.executable, "-m", __spec__.name, "screen", "--mode", "full", *map(str, arguments)]
    with tempfile.NamedTemporaryFile("r") as share:
        started, peak = time.perf_counter(), 0
        environment = os.environ | variables | {"SHARE_FILE": share.name}
        with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                with suppress(psutil.TimeoutExpired):
                    process.wait(0.5)
        assert process.returncode == 0, command
        return Cost(time.perf_counter() - started, peak / 2**20, *map(float, share.read().split()))


def _command_with_share() -> None:
    """During a run the main thread loads Dagster, writes its events and evaluates its checks.

    The documents' own work is done by other threads and by the workers.
    """
    from contract_assets.system.garbage_collector import collect_rarely

    collect_rarely()
    from contract_assets.cli import main, screening

    run_to_end, in_dagster = screening.run_to_end, []

    def timed(*arguments: object) -> None:
        started = time.thread_time()
        run_to_end(*arguments)
        in_dagster.append(time.thread_time() - started)

    screening.run_to_end = timed
    try:
        main.main()
    finally:
        own, workers = (
            sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        Path(os.environ["SHARE_FILE"]).write_text(f"{sum(in_dagster)} {own} {own + workers}")


if __name__ == "__main__":
    _command_with_share()
