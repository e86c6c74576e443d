"""What a second Celery worker gains, whether a killed one loses anything, and what gives way first.

Short contracts are queued on Postgres and MinIO. One worker is timed on the first 2,000. Then two do all of a
copy of that queue, and one of them is killed near the end. Each worker is pinned to a core of its own.
"""

import io
import os
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

import dagster as dg
import psutil
from sqlalchemy import func, select, text

from benchmarks.shared.costs import CONTRACTS
from benchmarks.shared.growth import cpu_seconds
from benchmarks.shared.table import Line, duration
from benchmarks.targets.serving import served
from contract_assets.ledger import outbox, queue, tables
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import FINISHED, Mode, Source, Stage
from contract_assets.orchestration.instance import open_instance
from contract_assets.pipeline.ingest import ingest
from contract_assets.resources.opening import open_ledger, open_services
from contract_assets.settings import load_settings
from tests.servers import Minio, Postgres, Redis, wait_for
from tests.serving import family_of, started

_ALONE = 2000
_LEFT_AT_KILL = 1500  # Work for the survivor, while Dagster waits a minute for the other.
_QUEUES = ("fresh", "bulk", "manual")
_BUSY = 0.85
_LOCKED = text("SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'")
_CONTRACT = """ДОГОВОР ПОСТАВКИ № {}
г. Минск, 12 марта 2026 г.
ООО «Альфа» (Поставщик) и ООО «Бета» (Покупатель) заключили настоящий договор.
1. Поставщик поставляет фанеру на сумму 5 000 рублей.
2. За просрочку оплаты Покупатель платит пеню 1% в день.
"""


class Moment(NamedTuple):
    time: float
    done: int
    cpu: dict[str, float]  # Seconds so far, of each part of the system.


class Round(NamedTuple):
    workers: int
    a_minute: float  # While all its workers lived.
    cpu_ms: dict[str, float]  # For a document, in the same time.
    locked: float  # How many sessions waited for a lock in Postgres, on average.


def store_documents(count: int) -> None:
    arrival = Arrival(source=Source.CLI, mode=Mode.FULL)
    with closing(open_services(load_settings(), create=True)) as services, ThreadPoolExecutor(4) as pool:
        files = ((io.BytesIO(_CONTRACT.format(number).encode()), f"{number}.txt") for number in range(count))
        list(pool.map(lambda file: ingest(services, *file, arrival), files))


@contextmanager
def pinned_worker(home: Path, core: int) -> Iterator[subprocess.Popen[bytes]]:
    command, log = [CONTRACTS, "worker", "--queues", ",".join(_QUEUES)], home.with_suffix(".log")
    variables = os.environ | {"CONTRACTS_HOME": str(home), "CONTRACTS_LOG_LEVEL": "INFO"}
    with started(command, log, env=variables, preexec_fn=lambda: os.sched_setaffinity(0, {core})) as process:
        yield process


def count_done(ledger: Ledger) -> int:
    with ledger.reading() as db:
        return sum(number for status, number in queue.depth(db).items() if status in FINISHED)


def run_round(work: Path, workers: int, until: int, servers: dict[str, subprocess.Popen[bytes]]) -> Round:
    """Time the workers until so many documents are done. Of two, one is then killed."""
    homes = [work / f"worker-{number}-of-{workers}" for number in range(workers)]
    with ExitStack() as stack:
        ledger = stack.enter_context(closing(open_ledger(load_settings())))
        cores = sorted(os.sched_getaffinity(0))
        team = [stack.enter_context(pinned_worker(*place)) for place in zip(homes, cores, strict=False)]
        for log in (home.with_suffix(".log") for home in homes):
            wait_for(lambda log=log: log.read_text().count("serving the queue") == len(_QUEUES), 300)
        dagster, _ = stack.enter_context(served({}, work / "serve.log"))
        parts = {"Workers": team, "`contracts serve`": [dagster.process]} | {
            n: [p] for n, p in servers.items()
        }

        def moment() -> Moment:
            cpu = {name: sum(cpu_seconds(one.pid) for one in some) for name, some in parts.items()}
            return Moment(time.monotonic(), count_done(ledger), cpu)

        wait_for(lambda: count_done(ledger), 300)
        first, locked = moment(), []
        while count_done(ledger) < until:
            with ledger.reading() as db:
                locked.append(db.scalar(_LOCKED))
            time.sleep(0.5)
        last = moment()
        if workers > 1:
            at_work = wait_for(lambda: [p for p, home in zip(team, homes, strict=True) if _has_run(home)])
            _kill(at_work[0])
            wait_for(lambda: _is_finished(ledger), seconds=3600, every=1)
    done = last.done - first.done
    cpu_ms = {name: 1000 * (last.cpu[name] - first.cpu[name]) / done for name in parts}
    return Round(workers, 60 * done / (last.time - first.time), cpu_ms, sum(locked) / len(locked))


def _has_run(home: Path) -> bool:
    return any(home.glob("running/[!.]*"))


def _kill(process: subprocess.Popen[bytes]) -> None:
    for member in family_of(process):
        with suppress(psutil.NoSuchProcess):
            member.kill()


def _is_finished(ledger: Ledger) -> bool:
    with ledger.reading() as db:
        return not queue.has_unfinished(db) and not outbox.documents_with_unsent(db)


def check_nothing_is_lost(ledger: Ledger, count: int) -> int:
    """Each stage of each document succeeded once, and Dagster shows it. Returns the interrupted attempts."""
    assert count_done(ledger) == count, "some documents have failed"
    tried = tables.attempts.c
    with ledger.reading() as db:
        ends = select(tried.stage, tried.error_code, func.count(), func.count(tried.document_id.distinct()))
        rows = db.execute(ends.group_by(tried.stage, tried.error_code)).all()
    succeeded = {stage: (times, documents) for stage, error, times, documents in rows if error is None}
    assert succeeded == dict.fromkeys(Stage, (count, count)), succeeded
    with open_instance(load_settings()) as instance:
        shown = {s: len(instance.get_materialized_partitions(dg.AssetKey(s.value))) for s in Stage}
    assert shown == dict.fromkeys(Stage, count), shown
    return sum(times for _, error, times, _ in rows if error)


def what_gives_way(last: Round) -> str:
    cores = {name: ms * last.a_minute / 60_000 for name, ms in last.cpu_ms.items()}
    workers = cores.pop("Workers")
    shared = max(cores, key=cores.__getitem__)
    if workers + sum(cores.values()) > _BUSY * len(os.sched_getaffinity(0)):
        limit = f"this machine's cores, of which the shared servers take {sum(cores.values()):.2f}"
    elif workers > _BUSY * last.workers:
        limit = "the workers' own cores"
    else:
        limit = f"no core, since the workers wait {1 - workers / last.workers:.0%} of the time"
    return (
        f"With {last.workers} workers the limit is {limit}. Of the shared servers {shared} gives way first: "
        f"by CPU time, one core of it serves {workers / cores[shared]:.1f} workers."
    )


def _lines(one: Round, two: Round) -> Iterator[Line]:
    rates = (f"{each.a_minute:.0f}" for each in (one, two))
    yield Line("Documents a minute, with one worker and with two", *rates, two.a_minute / one.a_minute)
    for name in one.cpu_ms:
        yield Line(f"{name}: CPU time for a document", *(duration(r.cpu_ms[name] / 1000) for r in (one, two)))
    yield Line("Sessions that wait for a lock", f"{one.locked:.2f}", f"{two.locked:.2f}")
    yield Line(what_gives_way(two))


def scale_out(bench):
    count, rounds = bench.documents, []
    timed = {1: min(_ALONE, count), 2: max(count - _LEFT_AT_KILL, count // 2)}
    with Postgres() as postgres, Minio() as s3, Redis() as broker, bench.scratch() as folder:
        server, _, stored = postgres.new_database().rpartition("/")
        os.environ.update(
            s3.new_bucket(), CONTRACTS_HOME=f"{folder}/home", CONTRACTS_CELERY_BROKER_URL=broker.url
        )
        os.environ["CONTRACTS_DATABASE_URL"] = f"{server}/{stored}"
        store_documents(count)
        servers = {"Postgres": postgres.process, "MinIO": s3.process, "Redis": broker.process}
        for workers, until in timed.items():
            postgres.execute(f"CREATE DATABASE round_{workers} TEMPLATE {stored}")
            os.environ["CONTRACTS_DATABASE_URL"] = f"{server}/round_{workers}"
            broker.client().flushall()
            with redirect_stdout(io.StringIO()):
                rounds.append(run_round(folder, workers, until, servers))
        yield from _lines(*rounds)
        with closing(open_ledger(load_settings())) as ledger:
            interrupted = check_nothing_is_lost(ledger, count)
    title = f"Each stage of all {count:,} succeeded once, and Dagster shows it. Interrupted attempts"
    yield Line(title, large=str(interrupted), is_met=True)
