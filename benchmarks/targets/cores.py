"""500 DOCX files against mammoth, and the share of a document's cost that only one process can do.

The shares are of CPU time, and of the difference between a small and a large run, which leaves the start out.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from benchmarks.shared.costs import screening
from benchmarks.shared.files import write_archive, write_real_docx
from benchmarks.shared.growth import apart, cpu_seconds
from benchmarks.shared.table import Line, against, at_most, duration
from benchmarks.targets import baselines
from benchmarks.targets.throughput import DurablePostgres
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Lane, Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.carrier import Carrier, Journey
from contract_assets.pipeline.ingest import ingest_file
from contract_assets.pipeline.workers import InThisWorker
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from tests.servers import Postgres

FEW, MANY = 100, 500


def lock_seconds(files: list[Path], home: Path) -> float:
    """For how much CPU time a document holds SQLite's one lock for writing."""
    with closing(open_services(settings_from({"CONTRACTS_HOME": str(home)}), create=True)) as services:
        writing, held = services.ledger.writing, []

        @contextmanager
        def timed(**options):
            started = time.thread_time()
            with writing(**options) as db:
                yield db
            held[-1] += time.thread_time() - started

        services.ledger.writing, services.workers = timed, {Lane.QUICK: InThisWorker()}
        for path in files:
            held.append(0.0)
            [receipt] = ingest_file(services, path, Arrival(source=Source.CLI, mode=Mode.FULL))
            Carrier(services, Batch("alone", []), lambda _: None).carry(Journey(receipt.document_id))
        del services.workers
    return sum(held[10:]) / len(held[10:])


def _measure(work: Path, postgres: Postgres | None) -> Iterator[Line]:
    ledger, files, costs = "Postgres" if postgres else "SQLite", sorted((work / "files").iterdir()), []
    mammoth = partial(apart, partial(baselines.loop, work / "files"))
    in_server = partial(cpu_seconds, postgres.process.pid) if postgres else float
    loop = mammoth()
    for some in (files[:: MANY // FEW], files):
        place = {"CONTRACTS_HOME": str(work / f"{ledger}-{len(some)}")}
        place |= {"CONTRACTS_DATABASE_URL": postgres.new_database()} if postgres else {}
        before, cost = in_server(), screening(*some, "--json", **place)
        costs.append((cost.own_cpu, cost.all_cpu + in_server() - before))
    loop = (loop + mammoth()) / 2
    title = f"{ledger}: one of {MANY} DOCX files in mammoth's loop, and with `--mode full --json`"
    yield against(title, loop, cost.seconds / MANY, None if postgres else 0.33, cost.megabytes)
    own, whole = ((many - few) / (MANY - FEW) for few, many in zip(*costs, strict=True))
    title = f"{ledger}: the share of the run's own process in a document's {duration(whole)} of CPU"
    yield at_most(title, own / whole, 0.1, "{:.0%}".format)
    lock = 0 if postgres else apart(partial(lock_seconds, files[:: MANY // FEW], work / "lock"))
    if lock:
        yield at_most("SQLite: the share that holds its lock for writing", lock / whole, 0.1, "{:.0%}".format)
    # Amdahl's law, against two cores. It overstates the loss, since the workers run beside the run.
    serial = max(own, lock) / whole
    gains = ((serial + (1 - serial) / 2) / (serial + (1 - serial) / cores) for cores in (8, 32))
    yield Line(f"{ledger}: the gain over two cores predicted for 8 and 32", *map("{:.1f}".format, gains))


def cores(bench):
    with bench.scratch() as work:
        if bench.data:
            write_real_docx(work / "files", bench.data / "cuad", MANY)
        else:
            write_archive(work / "files", "docx", MANY)
        yield from _measure(work, None)
        with DurablePostgres() as postgres:
            yield from _measure(work, postgres)
