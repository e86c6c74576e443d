"""A home of 10,000 documents for the speed benchmarks: a few are processed, and their rows copied."""

import io
import os
import signal
import tempfile
import time
import uuid
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from shutil import move

import psutil

from contract_assets.language.search_keys import keys_of
from contract_assets.ledger import tables
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from contract_assets.system.garbage_collector import collect_rarely
from tests.servers import Postgres

DOCUMENTS = int(os.environ.get("DOCUMENTS", 10_000))
_COPIED = (  # The rows that lists and searches read.
    tables.documents,
    tables.texts,
    tables.search_keys,
    tables.search_pairs,
    tables.prescreen_results,
    tables.reports,
    tables.terms_in_force,
    tables.parties_in_force,
    tables.document_categories,
    tables.family_readings,
    tables.family_keys,
)
_IDS = {"id", "document_id", "sha256", "prescreen_result_id", "report_id", "drafted_report_id"}


class _KeptPostgres(Postgres):
    """Its data outlives it, in the folder `kept`."""

    stop_signal = signal.SIGINT

    def __init__(self, kept):
        self.kept = kept

    def prepare(self):
        super().prepare()
        made = self.folder / "data"
        move(made, self.folder / "spare" if self.kept.exists() else self.kept)
        made.symlink_to(self.kept)


@contextmanager
def open_home(database="sqlite", folder=None):
    """The services of a home on "sqlite" or "postgres". With a folder, it is kept there between runs."""
    collect_rarely()  # As `contracts serve` does.
    with ExitStack() as stack:
        folder = Path(folder or stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        variables = {"CONTRACTS_HOME": str(folder / f"home-{database}")}
        if database == "postgres":
            folder.chmod(folder.stat().st_mode | 0o011)  # Postgres may run as another user.
            server = stack.enter_context(_KeptPostgres(folder / "postgres"))
            variables["CONTRACTS_DATABASE_URL"] = f"postgresql://postgres@127.0.0.1:{server.port}/postgres"
        yield stack.enter_context(closing(open_services(settings_from(variables), create=True)))


def cpu_seconds():
    """Of this process, its workers and its Postgres."""
    total = time.process_time()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:4])
    return total


def process(services, texts):
    """Take texts through the pipeline, and return their ids."""
    arrival = Arrival(source=Source.CLI, mode=Mode.FULL)
    ids = [ingest(services, io.BytesIO(text.encode()), "Договор.txt", arrival).document_id for text in texts]
    list(run_batch(services, Batch(uuid.uuid4().hex, tuple(ids))))
    return ids


def multiply(ledger):
    """Copy the documents until there are `DOCUMENTS`. A copy's id is the original's with a number."""
    with ledger.reading() as db:
        originals = {table: [row._asdict() for row in db.execute(table.select())] for table in _COPIED}
    for copy in range(1, DOCUMENTS // len(originals[tables.documents])):
        with ledger.writing(redoable=True) as db:
            for table in filter(originals.get, _COPIED):
                db.execute(table.insert(), [_copied(table, row, copy) for row in originals[table]])
    with ledger.writing() as db:
        if db.dialect.name == "postgresql":  # What autovacuum and the sequences would have done meanwhile.
            db.exec_driver_sql("ANALYZE")
            for name in ("search_keys", "prescreen_results", "reports"):
                db.exec_driver_sql(f"SELECT setval('{name}_id_seq', (SELECT max(id) FROM {name}))")


def _copied(table, row, copy):
    """Ids stay apart, the first party becomes another company, and the keys get a figure."""
    ids = row.keys() & _IDS
    row = row | {k: f"{row[k]}-{copy}" if isinstance(row[k], str) else row[k] + copy * 1000 for k in ids}
    if table is tables.documents:
        row["created_at"] -= timedelta(hours=copy)
    if table is tables.search_keys:
        row["keys"] += f"{7_000_000 + row['id']} "
    if table is tables.parties_in_force and row["position"] == 0:
        number = copy * 10 + len(row["name"]) % 10
        name = f"Фирма {number}"
        row |= {"name": name, "key": str(number), "name_key": name, "tax_id": None}
        row |= {"words": keys_of(name), "forms": " llc "}
    return row


def measure(client, path, repeats=5):
    """A page's mean times, after one request that is not counted."""
    client.get(path).raise_for_status()
    cpu, wall = cpu_seconds(), time.perf_counter()
    for _ in range(repeats):
        client.get(path)
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    return f"{1000 * cpu / repeats:5.0f} ms CPU {1000 * wall / repeats:5.0f} ms wall"
