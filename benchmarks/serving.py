"""What an idle `contracts serve` costs, and how long an upload takes to be done.

python -m benchmarks.serving
python -m benchmarks.serving --crowd 50000

Two servers idle side by side, one with a folder store and one with S3. Then the first gets uploads of ten
pages, at rest and during a backfill. `--crowd` first gives each home so many documents and inbox files.
"""

import argparse
import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path

import httpx
import psutil

import tests.conftest  # noqa: F401  It clears the environment.
from benchmarks.archive import write_archive
from benchmarks.costs import CONTRACTS
from benchmarks.crowding import crowd
from contract_assets.ledger.states import Stage
from tests.servers import Minio, free_port, wait_for
from tests.serving import Running, started

_SETTLING_SECONDS = 15
_IDLE_SECONDS = 60  # The schedules' period, so that their ticks count once.
_UPLOADS = 5
_BACKFILLED = 200
_PARTITIONS = '{ assetNodeOrError(assetKey: {path: ["analysis"]}) { ... on AssetNode { partitionKeys } } }'
_WORKING = "{ runsOrError(filter: {statuses: [STARTED]}) { ... on Runs { results { tags { key } } } } }"


def cpu_seconds(processes: list[psutil.Process]) -> float:
    """The CPU time of these processes and of their children that have ended."""
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


@contextmanager
def served(variables: dict[str, str], log: Path) -> Iterator[tuple[Running, httpx.Client]]:
    port, dagster_port = free_port(), free_port()
    command = [CONTRACTS, "serve", "--port", port, "--dagster-port", dagster_port]
    with (
        started(command, log, env=os.environ | variables) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as app,
    ):
        yield Running(process, dagster_port), app


def idle_shares(servers: list[Running]) -> list[float]:
    """Each server's share of one core, once it has loaded and no run is left."""
    unfinished = "{ runsOrError(filter: {statuses: [QUEUED, STARTING, STARTED]}) { ... on Runs { count } } }"
    for server in servers:
        server.wait_until_loaded()
    time.sleep(_SETTLING_SECONDS)
    wait_for(lambda: not any(server.ask(unfinished)["count"] for server in servers), seconds=900, every=1)
    before = [cpu_seconds(server.family()) for server in servers]
    time.sleep(_IDLE_SECONDS)
    return [
        (cpu_seconds(one.family()) - was) / _IDLE_SECONDS for one, was in zip(servers, before, strict=True)
    ]


def upload(app: httpx.Client, file: Path) -> float:
    begun = time.perf_counter()
    sent = app.post("/documents", files={"file": (file.name, file.read_bytes())}, params={"mode": "full"})
    key = sent.raise_for_status().json()["id"]
    wait_for(lambda: app.get(f"/documents/{key}").json()["status"] == "done", seconds=300, every=0.1)
    return time.perf_counter() - begun


def uploads_during_backfill(
    server: Running, app: httpx.Client, keys: list[str], files: list[Path]
) -> Iterator[float]:
    """Only an upload that the backfill's run outlasts counts. A backfill that ends early is repeated."""

    def is_backfilling() -> bool:
        return "dagster/backfill" in str(server.ask(_WORKING))

    for file in files:
        if not is_backfilling():
            server.launch_backfill(keys, assetSelection=[{"path": [stage]} for stage in Stage])
            wait_for(is_backfilling, seconds=600, every=0.5)
        seconds = upload(app, file)
        if is_backfilling():
            yield seconds


def measure(work: Path, crowded: int) -> Iterator[tuple[str, str]]:
    files = write_archive(work / "uploads", "docx", 2 * _UPLOADS, _BACKFILLED)
    write_archive(work / "archive", "txt", _BACKFILLED)
    with Minio() as s3, redirect_stdout(io.StringIO()), ExitStack() as stack:
        homes = [
            {"CONTRACTS_HOME": str(work / "folder")},
            {"CONTRACTS_HOME": str(work / "s3")} | s3.new_bucket(),
        ]
        screen = [CONTRACTS, "screen", "--mode", "full"]
        for variables, what in zip(homes, (work / "archive", work / "archive/000000.txt"), strict=True):
            subprocess.run([*screen, what], env=os.environ | variables, check=True, capture_output=True)
            crowd(variables, s3, crowded)
        (server, app), (on_s3, _) = (stack.enter_context(served(one, work / "serve.log")) for one in homes)
        plain, with_s3 = idle_shares([server, on_s3])
        yield "Idle, share of one core", f"{plain:.1%}"
        yield "The same with S3", f"{with_s3:.1%}"
        yield "Upload to done, s", _spread([upload(app, file) for file in files[:_UPLOADS]])
        keys = server.ask(_PARTITIONS)["partitionKeys"][:_BACKFILLED]
        busy = uploads_during_backfill(server, app, keys, files[_UPLOADS:])
        yield "The same during a backfill, s", _spread(list(busy))


def _spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.1f} (median of {len(seconds)}; longest {max(seconds):.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--crowd", type=int, default=0)
    with tempfile.TemporaryDirectory(prefix="serving-") as folder:
        for title, figure in measure(Path(folder), parser.parse_args().crowd):
            print(f"| {title} | {figure} |", file=sys.__stdout__, flush=True)  # The servers' logs are hidden.


if __name__ == "__main__":
    main()
