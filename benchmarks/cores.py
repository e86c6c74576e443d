"""The share of a document's cost that only one process can do, and what that predicts for more cores.

    python -m benchmarks.cores [TEXTS]

TEXTS is a folder of real contracts as .txt files, such as CUAD's. Without it the contracts are made up.
Costs are CPU time, and are the difference between a small and a large run, which leaves the start out.
"""

import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil

import tests.conftest  # noqa: F401  It clears the environment and sets the dummy keys.
from benchmarks.archive import write_archive, write_real_docx
from benchmarks.costs import screening
from benchmarks.throughput import DurablePostgres, baseline
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Lane, Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.carrier import Carrier, Journey
from contract_assets.pipeline.ingest import ingest_file
from contract_assets.pipeline.workers import InThisWorker
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from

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


def seconds_in(server: psutil.Process | None) -> float:
    family = [server, *server.children(recursive=True)] if server else []
    return sum(sum(member.cpu_times()[:4]) for member in family)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="cores-") as folder, ExitStack() as servers:
        work = Path(folder)
        if sys.argv[1:]:
            write_real_docx(work / "files", Path(sys.argv[1]), MANY)
        else:
            write_archive(work / "files", "docx", MANY)
        files = sorted((work / "files").iterdir())
        print("| Ledger | ms each | Of mammoth | CPU ms | Run's process | Lock | 8 cores | 32 cores |")
        print(f"|---{'|---:' * 7}|")
        for ledger in ("SQLite", "Postgres"):
            postgres = servers.enter_context(DurablePostgres()) if ledger == "Postgres" else None
            server, costs = postgres and psutil.Process(postgres.process.pid), []
            loop = baseline("loop", work / "files")
            for some in (files[:: MANY // FEW], files):
                place = {"CONTRACTS_HOME": str(work / f"{ledger}-{len(some)}")}
                place |= {"CONTRACTS_DATABASE_URL": postgres.new_database()} if postgres else {}
                before, cost = seconds_in(server), screening(*some, "--json", **place)
                costs.append((cost.own_cpu, cost.all_cpu + seconds_in(server) - before))
            loop = (loop + baseline("loop", work / "files")) / 2
            own, whole = ((many - few) / (MANY - FEW) for few, many in zip(*costs, strict=True))
            lock = 0 if postgres else lock_seconds(files[:: MANY // FEW], work / "lock")
            each, serial = 1000 * cost.seconds / MANY, max(own, lock) / whole
            # Amdahl's law, against two cores. It overstates the loss, since the workers run beside the run.
            gains = ((serial + (1 - serial) / 2) / (serial + (1 - serial) / cores) for cores in (8, 32))
            print(
                f"| {ledger} | {each:.1f} | {each / loop:.2f} | {1000 * whole:.1f} | {own / whole:.0%} "
                f"| {lock / whole:.0%} | {' | '.join(f'{gain:.1f}' for gain in gains)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
