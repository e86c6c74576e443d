"""Whether a document costs more, or the screens answer later, as the archive grows.

python -m benchmarks.scale 1000 10000 100000+1000

Each argument is a home of its own, into which so many ten-page DOCX files are poured. A number before a
plus is how many one-page contracts it has taken in before. Then `contracts serve` is started on it.
"""

import argparse
import io
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path

import httpx

import tests.conftest  # noqa: F401  It clears the environment.
from benchmarks.archive import write_archive
from benchmarks.costs import CONTRACTS, screening, seconds_of
from contract_assets.ledger import queue
from contract_assets.ledger.states import Stage
from contract_assets.orchestration.instance import open_instance
from contract_assets.resources.opening import open_ledger
from contract_assets.settings import load_settings
from tests import samples
from tests.servers import free_port, wait_for
from tests.serving import Running, running

# What Dagster's page of an asset's partitions asks for.
PARTITIONS = """{ assetNodeOrError(assetKey: {path: ["analysis"]}) { ... on AssetNode {
    partitionKeysByDimension { partitionKeys }
    assetPartitionStatuses { ... on DefaultPartitionStatuses {
        materializedPartitions materializingPartitions failedPartitions } } } } }"""


def count_stored() -> int:
    with closing(open_ledger(load_settings())) as ledger, ledger.reading() as db:
        return sum(queue.depth(db).values())


def fill(count: int) -> None:
    """Up to this many documents, each through the whole pipeline."""
    for first in range(count_stored(), count, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(first, min(first + 10_000, count)):
                Path(folder, f"{number}.txt").write_bytes(samples.risky(number))
            screening(folder)


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_of(work: Callable[[], object]) -> float:
    return statistics.median(timed(work) for _ in range(3))


def upload(app: httpx.Client) -> None:
    sent = app.post("/documents", files={"file": ("new.txt", samples.risky(time.time_ns()))})
    key = sent.raise_for_status().json()["id"]
    wait_for(lambda: app.get(f"/documents/{key}").json()["status"] == "done", seconds=300, every=0.2)


def upload_during_backfill(servers: Running, app: httpx.Client) -> float:
    """The backfill redoes every stage of the newest 1,000 documents, and must outlast the upload."""
    keys = servers.ask(PARTITIONS)["partitionKeysByDimension"][0]["partitionKeys"][-1000:]
    servers.launch_backfill(keys, assetSelection=[{"path": [stage]} for stage in Stage])

    def is_running() -> bool:
        return app.get("/documents", params={"view": "moving", "limit": 1}).json()["total"] > 0

    wait_for(is_running, seconds=600, every=1)
    seconds = timed(partial(upload, app))
    wait_for(is_running, seconds=5, every=0.2)
    return seconds


def slowest_sensor(since: float) -> float:
    """The median tick of the sensor whose ticks are longest."""
    ticks = defaultdict(list)
    with open_instance(load_settings()) as instance:
        for state in instance.all_instigator_state():
            for tick in instance.get_ticks(state.instigator_origin_id, state.selector_id, after=since):
                if tick.end_timestamp:
                    ticks[state.instigator_name].append(tick.end_timestamp - tick.timestamp)
    return max(map(statistics.median, ticks.values()))


def screens(log: Path) -> dict[str, float]:
    seconds = {"`contracts list`": median_of(partial(seconds_of, CONTRACTS, "list"))}
    port, dagster_port = free_port(), free_port()
    command = [CONTRACTS, "serve", "--port", port, "--dagster-port", dagster_port]
    with (
        redirect_stdout(io.StringIO()),
        running(command, dagster_port, log) as servers,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as app,
    ):
        time.sleep(20)  # The daemon's first ticks load the code.
        since = time.time()
        time.sleep(30)
        seconds["The slowest sensor's tick"] = slowest_sensor(since)
        seconds["The partitions page, first time"] = timed(partial(servers.ask, PARTITIONS))
        seconds["The partitions page"] = median_of(partial(servers.ask, PARTITIONS))
        seconds["The app's queue"] = median_of(lambda: app.get("/app/inbox").raise_for_status())
        seconds["An upload, until done"] = median_of(partial(upload, app))
        seconds["The same during a backfill"] = upload_during_backfill(servers, app)
    return seconds


def measure(work: Path, size: str) -> dict[str, str]:
    stored, _, poured = size.rpartition("+")
    os.environ["CONTRACTS_HOME"] = str(work / f"home-{size}")
    fill(int(stored or 0))
    first = count_stored()  # So that none is a duplicate in a home that was kept.
    write_archive(files := work / f"{poured}-from-{first}", "docx", int(poured), first)
    cost = screening(files)
    return {
        "A poured document, ms": f"{1000 * cost.seconds / int(poured):.0f}",
        "Peak MB": f"{cost.megabytes:.0f}",
        "Home, MB": f"{sum(p.stat().st_size for p in (work / f'home-{size}').rglob('*')) / 2**20:.0f}",
    } | {f"{title}, s": f"{seconds:.2f}" for title, seconds in screens(work / "serve.log").items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", nargs="+")
    parser.add_argument(
        "--keep", type=Path, help="a folder for the files and homes, in which a fill can go on"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="scale-") as folder:
        columns = [measure(options.keep or Path(folder), size) for size in options.sizes]
    print(f"| | {' | '.join(options.sizes)} |\n|---{'|---:' * len(columns)}|")
    for title in columns[0]:
        print(f"| {title} | {' | '.join(column[title] for column in columns)} |")


if __name__ == "__main__":
    main()
