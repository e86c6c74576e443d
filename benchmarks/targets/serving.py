"""What an idle `contracts serve` costs, and how long an upload takes to be done.

Two servers idle side by side, one with a folder store and one with S3. Then the first gets uploads of ten
pages, at rest and during a backfill.
"""

import io
import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path

import httpx

from benchmarks.shared.costs import CONTRACTS
from benchmarks.shared.files import write_archive
from benchmarks.shared.growth import cpu_seconds
from benchmarks.shared.table import Line, at_most, duration
from benchmarks.targets.crowding import crowd
from contract_assets.ledger.states import Stage
from tests.servers import Minio, free_port, wait_for
from tests.serving import Running, started

_SETTLING_SECONDS = 15
_IDLE_SECONDS = 60  # The schedules' period, so that their ticks count once.
_UPLOADS = 5
_BACKFILLED = 200
_PARTITIONS = '{ assetNodeOrError(assetKey: {path: ["analysis"]}) { ... on AssetNode { partitionKeys } } }'
_PARTITIONS_PAGE = """{ assetNodeOrError(assetKey: {path: ["analysis"]}) { ... on AssetNode {
    partitionKeysByDimension { partitionKeys }
    assetPartitionStatuses { ... on DefaultPartitionStatuses {
        materializedPartitions materializingPartitions failedPartitions } } } } }"""
_WORKING = "{ runsOrError(filter: {statuses: [STARTED]}) { ... on Runs { results { tags { key } } } } }"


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
    before = [cpu_seconds(server.process.pid) for server in servers]
    time.sleep(_IDLE_SECONDS)
    return [
        (cpu_seconds(one.process.pid) - was) / _IDLE_SECONDS for one, was in zip(servers, before, strict=True)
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


def _measure(work: Path, crowded: int) -> Iterator[Line]:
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
        yield at_most("Idle, as a share of one core", plain, 0.03, "{:.1%}".format)
        yield at_most("The same with S3", with_s3, 0.03, "{:.1%}".format)
        yield _uploads("Upload to done", [upload(app, file) for file in files[:_UPLOADS]], 2)
        keys = server.ask(_PARTITIONS)["partitionKeys"]
        busy = uploads_during_backfill(server, app, keys[:_BACKFILLED], files[_UPLOADS:])
        yield _uploads("The same during a backfill", list(busy), 4)
        began = time.perf_counter()
        server.ask(_PARTITIONS_PAGE)
        yield Line(f"Dagster's page of {len(keys):,} partitions", large=duration(time.perf_counter() - began))


def _uploads(title: str, seconds: list[float], target: float) -> Line:
    title += f": the median of {len(seconds)}, whose longest took {duration(max(seconds))}"
    return at_most(title, statistics.median(seconds), target)


def serve(bench, crowded=0):
    with bench.scratch() as work:
        yield from _measure(work, crowded)


def crowded(bench):
    return serve(bench, 5 * bench.documents)
