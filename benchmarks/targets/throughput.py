"""The whole pipeline on each format beside two plain ways of doing it, and what small calls cost."""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.shared.costs import CONTRACTS, screening, seconds_of
from benchmarks.shared.files import write_archive
from benchmarks.shared.growth import apart
from benchmarks.shared.inputs import EXAMPLES
from benchmarks.shared.table import Line, against, duration
from benchmarks.targets import baselines
from contract_assets.ledger import records
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest_file
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from tests.servers import Minio, Postgres

SMALL = EXAMPLES / "Поставка 17.docx"
_FILES = 300


class DurablePostgres(Postgres):
    def command(self):
        """The tests' own does not wait for the disk."""
        return [word for word in super().command() if word != "-F"]


def stage_times(files: Path) -> dict[str, float]:
    """Median seconds from claim to claim, of documents that go one at a time and wait for nothing."""
    spent = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(open_services(settings_from({"CONTRACTS_HOME": home}), create=True)) as services,
    ):
        for path in sorted(files.iterdir())[:50]:
            started = time.perf_counter()
            [receipt] = ingest_file(services, path, Arrival(source=Source.CLI, mode=Mode.FULL))
            spent["ingest"].append(time.perf_counter() - started)
            list(run_batch(services, Batch("alone", [receipt.document_id])))
            with services.ledger.reading() as db:
                for attempt in records.attempts_of(db, receipt.document_id):
                    spent[attempt.stage].append((attempt.finished_at - attempt.started_at).total_seconds())
    return {stage: statistics.median(seconds) for stage, seconds in spent.items()}


def formats(bench):
    """The baselines are timed beside each format, since a shared machine's speed drifts within minutes."""
    with bench.scratch() as work:
        for format_ in ("txt", "rtf", "pdf", "docx"):
            write_archive(files := work / format_, format_, _FILES)
            cost = screening(files, CONTRACTS_HOME=(home := str(work / f"home-{format_}")))
            each, loop = cost.seconds / _FILES, apart(partial(baselines.loop, files))
            title = f"One of {_FILES} {format_.upper()} files: a loop that only reads, and ours"
            yield against(title, loop, each, megabytes=cost.megabytes)
        yield against("DOCX: five empty assets with a run each, and ours", apart(baselines.textbook), each)
        yield against("DOCX: all the CPU time, and Dagster's", cost.all_cpu, cost.in_dagster)
        yield against(
            "DOCX: the first run, and again", cost.seconds, screening(files, CONTRACTS_HOME=home).seconds
        )
        for stage, seconds in apart(partial(stage_times, files)).items():
            yield Line(f"DOCX, one at a time: `{stage}`", large=duration(seconds))
        with DurablePostgres() as postgres, Minio() as s3:
            servers = {"CONTRACTS_DATABASE_URL": postgres.new_database(), **s3.new_bucket()}
            cost = screening(files, CONTRACTS_HOME=str(work / "home"), **servers)
        title = "DOCX: on SQLite and a folder, and on Postgres and S3"
        yield against(title, each, cost.seconds / _FILES, megabytes=cost.megabytes)


def start(bench):
    """The median of seven. The calls take turns, so that all of them meet the same state of the machine."""
    with bench.scratch() as work:
        times, used = defaultdict(list), str(work / "used")
        seconds_of(CONTRACTS, "screen", SMALL, CONTRACTS_HOME=used)
        for turn in range(7):
            new = str(work / f"new-{turn}")
            for title, home, command in (
                ("import", new, [sys.executable, "-c", "import dagster"]),
                ("`contracts --help`", new, [CONTRACTS, "--help"]),
                ("`contracts text`", new, [CONTRACTS, "text", SMALL]),
                ("`contracts screen` in a new home", new, [CONTRACTS, "screen", SMALL]),
                ("the same in a used one", used, [CONTRACTS, "screen", SMALL, "--fund", f"fund-{turn}"]),
            ):
                times[title].append(seconds_of(*command, CONTRACTS_HOME=home))
    importing = statistics.median(times.pop("import"))
    for title, seconds in times.items():
        yield against(f"`import dagster`, and {title}", importing, statistics.median(seconds))
