"""`make bench`: the whole pipeline beside two plain ways of doing it, and what small calls cost."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import tests.conftest  # noqa: F401  It clears the environment and sets the dummy keys.
from benchmarks.archive import FORMATS, write_archive
from benchmarks.costs import CONTRACTS, Cost, screening, seconds_of
from contract_assets.ledger import records
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest_file
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from contract_assets.system.garbage_collector import collect_rarely
from tests.servers import Minio, Postgres

SMALL = Path(__file__).parents[1] / "examples" / "Поставка 17.docx"
ONLY_PRESCREEN = """
import pathlib, sys
from contract_assets.pipeline import tasks
for path in sorted(pathlib.Path(sys.argv[1]).iterdir())[:300]:
    tasks.prescreen(tasks.extract(path.read_bytes(), tasks.Limits())[0], tasks.RoutingPolicy())
import psutil
print(psutil.Process().memory_info().rss // 2**20)
"""


class DurablePostgres(Postgres):
    def command(self):
        """The tests' own does not wait for the disk."""
        return [word for word in super().command() if word != "-F"]


def baseline(*arguments: object) -> float:
    return float(
        subprocess.check_output([sys.executable, "-m", "benchmarks.baselines", *map(str, arguments)])
    )


def stage_times(files: Path) -> dict[str, float]:
    """Median milliseconds from claim to claim, of documents that go one at a time and wait for nothing."""
    spent = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(open_services(settings_from({"CONTRACTS_HOME": home}), create=True)) as services,
    ):
        for path in sorted(files.iterdir())[:100]:
            started = time.perf_counter()
            [receipt] = ingest_file(services, path, Arrival(source=Source.CLI, mode=Mode.FULL))
            spent["ingest"].append(time.perf_counter() - started)
            list(run_batch(services, Batch("alone", [receipt.document_id])))
            with services.ledger.reading() as db:
                for attempt in records.attempts_of(db, receipt.document_id):
                    spent[attempt.stage].append((attempt.finished_at - attempt.started_at).total_seconds())
    return {stage: 1000 * statistics.median(seconds) for stage, seconds in spent.items()}


def print_stages(folders: list[Path]) -> None:
    for number, files in enumerate(folders):
        times = stage_times(files)
        if not number:
            print(f"\n| ms | {' | '.join(times)} |\n|---{'|---:' * len(times)}|")
        print(f"| {files.name} | {' | '.join(f'{each:.1f}' for each in times.values())} |", flush=True)


def print_row(title: str, files: Path, *options: str, **variables: str) -> Cost:
    """(a) and (b) are timed beside each row, since a shared machine's speed drifts within minutes."""
    count, textbook = len(list(files.iterdir())), baseline("textbook", 6)
    cost = screening(files, *options, **variables)
    each, textbook = 1000 * cost.seconds / count, (textbook + baseline("textbook", 6)) / 2
    loop = None if title == "scan" else baseline("loop", files)
    against_loop = f"{loop:.1f} | {each / loop:.2f}" if loop else " | "
    print(
        f"| {title} | {count} | {each:.0f} | {60_000 / each:.0f} | {against_loop} | {textbook:.0f} "
        f"| {each / textbook:.3f} | {cost.dagsters_share:.0%} | {cost.megabytes:.0f} |",
        flush=True,
    )
    return cost


def print_small_calls(work: Path) -> None:
    """In turn, so that all of them meet the same state of the machine."""
    times, used = defaultdict(list), str(work / "used")
    seconds_of(CONTRACTS, "screen", SMALL, CONTRACTS_HOME=used)
    for turn in range(7):
        new = str(work / f"new-{turn}")
        for title, home, command in (
            ("import dagster", new, [sys.executable, "-c", "import dagster"]),
            ("contracts --help", new, [CONTRACTS, "--help"]),
            ("contracts text", new, [CONTRACTS, "text", SMALL]),
            ("contracts screen, in a new home", new, [CONTRACTS, "screen", SMALL]),
            ("contracts screen, in a used one", used, [CONTRACTS, "screen", SMALL, "--fund", f"fund-{turn}"]),
        ):
            times[title].append(seconds_of(*command, CONTRACTS_HOME=home))
    print("\n| Median of seven | Seconds | Against the first |\n|---|---:|---:|")
    medians = {title: statistics.median(seconds) for title, seconds in times.items()}
    for title, seconds in medians.items():
        print(f"| {title} | {seconds:.2f} | {seconds / medians['import dagster']:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=1000, help="of each format but scans")
    parser.add_argument("--formats", nargs="+", choices=FORMATS[1:], default=FORMATS[1:], help="beside DOCX")
    parser.add_argument("--no-servers", action="store_true", help="leave out Postgres with S3")
    options = parser.parse_args()
    collect_rarely()
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        work, costs = Path(folder), {}
        print("| (c) | Files | ms each | A minute | (a) | (c)/(a) | (b) | (c)/(b) | Dagster | Peak MB |")
        print(f"|---{'|---:' * 9}|")
        for format_ in ("docx", *options.formats):
            write_archive(files := work / format_, format_, 1 if format_ == "scan" else options.documents)
            costs[format_] = print_row(format_, files, CONTRACTS_HOME=str(work / f"home-{format_}"))
        files = work / "docx"
        print_row("docx, printed as JSON", files, "--json", CONTRACTS_HOME=str(work / "home-json"))
        if not options.no_servers:
            with DurablePostgres() as postgres, Minio() as s3:
                servers = {"CONTRACTS_DATABASE_URL": postgres.new_database(), **s3.new_bucket()}
                print_row("docx, Postgres and S3", files, CONTRACTS_HOME=str(work / "home"), **servers)
        print_stages([work / format_ for format_ in costs if format_ != "scan"])
        print_small_calls(work)
        again = seconds_of(
            CONTRACTS, "screen", "--mode", "full", files, CONTRACTS_HOME=str(work / "home-docx")
        )
        print(f"\nThe same files again: {again:.1f} s, {again / costs['docx'].seconds:.3f} of the first run")
        megabytes = subprocess.check_output([sys.executable, "-c", ONLY_PRESCREEN, files], text=True)
        print(f"A process that only reads and prescreens: {megabytes.strip()} MB")


if __name__ == "__main__":
    main()
