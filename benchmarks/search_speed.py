"""Searching and filtering 10,000 ten-page contracts: `python -m benchmarks.search_speed [sqlite|postgres]`.

Fifty contracts go through the pipeline, and their rows are then copied, each copy with a party and a figure
of its own. The corpus is small, so most words and phrases are in thousands of documents.
Times are this process's CPU time and that of Postgres's processes together, and the time on the clock.
"""

import io
import os
import statistics
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import timedelta

import psutil
from fastapi.testclient import TestClient
from sqlalchemy import select

from benchmarks.archive import paragraphs_of
from contract_assets.language.search_keys import keys_of
from contract_assets.ledger import documents, tables, text_search
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from contract_assets.system.garbage_collector import collect_rarely
from contract_assets.web.app import create_app
from tests.servers import Postgres

DOCUMENTS, ORIGINALS, REPEATS = int(os.environ.get("DOCUMENTS", 10_000)), 50, 5
COPIED = (
    tables.documents,
    tables.texts,
    tables.search_keys,
    tables.prescreen_results,
    tables.reports,
    tables.terms_in_force,
    tables.parties_in_force,
    tables.document_categories,
    tables.family_readings,
)
QUESTIONS = {
    "No filter": "",
    "A figure in one document": "q=7001003",
    "A word in all": "q=договоров",
    "Three common words": "q=неустоек за просрочку",
    "A word left out": "q=поставка -аренда",
    "A phrase": 'q="за каждый день просрочки"',
    "A phrase whose words all have": 'q="настоящего договора"',
    "A party": "party=ООО «Фирма 17»",
    "Ending in 90 days": "ends_within=90&sort=ends",
    "A rule": "rule=uncapped_penalty",
    "A category and a sum": "category=price&amount_from=100000&sort=amount",
    "Words, status and law": "q=пеня&contract_status=in_force&governing_law=Russian",
}


def cpu_seconds():
    """Of this process, its workers and its Postgres."""
    total = time.process_time()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:4])
    return total


def process(services, numbers):
    """The documents' ids, and the CPU seconds that each cost."""
    files = [io.BytesIO("\n".join(paragraphs_of(number)).encode()) for number in numbers]
    arrival, began = Arrival(source=Source.CLI, mode=Mode.FULL), cpu_seconds()
    ids = [ingest(services, file, "Договор.txt", arrival).document_id for file in files]
    list(run_batch(services, Batch(uuid.uuid4().hex, tuple(ids))))
    return ids, (cpu_seconds() - began) / len(ids)


def copied(table, row, copy):
    """Ids stay apart, the first party becomes another company, and the keys get a figure."""
    ids = row.keys() & {
        "id",
        "document_id",
        "sha256",
        "prescreen_result_id",
        "report_id",
        "drafted_report_id",
    }
    row = row | {k: f"{row[k]}-{copy}" if isinstance(row[k], str) else row[k] + copy * 1000 for k in ids}
    if table is tables.documents:
        row["created_at"] -= timedelta(hours=copy)
    if table is tables.search_keys:
        row["keys"] += f"{7_000_000 + row['id']} "
    if table is tables.parties_in_force and row["position"] == 0:
        number = copy * 10 + len(row["name"]) % 10
        name = f"Фирма {number}"
        row |= {
            "name": name,
            "key": str(number),
            "name_key": name,
            "tax_id": None,
            "words": keys_of(name),
            "forms": " llc ",
        }
    return row


def fill(ledger):
    with ledger.reading() as db:
        originals = {table: [row._asdict() for row in db.execute(table.select())] for table in COPIED}
    for copy in range(1, DOCUMENTS // ORIGINALS):
        with ledger.writing(redoable=True) as db:
            for table, rows in originals.items():
                db.execute(table.insert(), [copied(table, row, copy) for row in rows])
    with ledger.writing() as db:
        if db.dialect.name == "postgresql":  # What autovacuum and the sequences would have done meanwhile.
            db.exec_driver_sql("ANALYZE")
            for name in ("search_keys", "prescreen_results", "reports"):
                db.exec_driver_sql(f"SELECT setval('{name}_id_seq', (SELECT max(id) FROM {name}))")


def indexing_cost(services):
    """What a document costs in the full archive, and what indexing one does, in a transaction of its own."""
    ids, whole = process(services, range(ORIGINALS, ORIGINALS + 40))
    with services.ledger.reading() as db:
        found = documents.get_many(db, ids)
        texts = dict(
            db.execute(
                select(*tables.texts.c["document_id", "text"]).where(tables.texts.c.document_id.in_(ids))
            ).all()
        )
    costs = []
    for step in (lambda *_: None, text_search.add):
        began = cpu_seconds()
        for document in found * 10:
            with services.ledger.writing(redoable=True) as db:
                step(db, document, texts[document.id])
        costs.append((cpu_seconds() - began) / len(found) / 10)
    index = costs[1] - costs[0]
    share = index / (whole - index)
    print(f"A document: {1000 * whole:.1f} ms CPU. Indexing: {1000 * index:.1f} ms, which adds {share:.1%}")


def measure(client, path):
    client.get(path).raise_for_status()
    wall, began = [], cpu_seconds()
    for _ in range(REPEATS):
        started = time.perf_counter()
        client.get(path)
        wall.append(time.perf_counter() - started)
    cpu = (cpu_seconds() - began) / REPEATS
    return f"{1000 * cpu:5.0f} ms CPU {1000 * statistics.median(wall):5.0f} ms wall"


@contextmanager
def new_home(database):
    """The services of an empty home, on "sqlite" or "postgres"."""
    collect_rarely()  # As `contracts serve` does.
    with ExitStack() as stack:
        variables = {"CONTRACTS_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
        if database == "postgres":
            variables["CONTRACTS_DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        yield stack.enter_context(closing(open_services(settings_from(variables), create=True)))


def main(database="sqlite"):
    with new_home(database) as services, ExitStack() as stack:
        process(services, range(ORIGINALS))
        fill(services.ledger)
        client = stack.enter_context(TestClient(create_app(services), base_url="http://127.0.0.1"))
        print(f"{database}, {DOCUMENTS} contracts; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        print(f"{'':32}{'found':>6}  {'the page of 50':28}its counts")
        for name, query in QUESTIONS.items():
            total = client.get(f"/documents?limit=1&{query}").json()["total"]
            times = (measure(client, f"/app/contracts{part}?{query}") for part in ("", "/counts"))
            print(f"{name:32}{total:6}", *times, sep="  ", flush=True)
        print(f"{'The counterparties':38}", measure(client, "/app/counterparties"), sep="  ")
        indexing_cost(services)
        print(f"The benchmark took {cpu_seconds():.0f} s of CPU")


if __name__ == "__main__":
    main(*sys.argv[1:])
