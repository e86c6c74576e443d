"""How fast the review app answers with 10,000 documents in SQLite: `python -m benchmarks.web_speed`.

The Russian corpus and the examples' family go through the real pipeline, and their rows are then copied up to
that number. So each addendum fits 500 contracts, which is the slowest case for matching.
"""

import io
import os
import statistics
import tempfile
import time
import uuid
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient

from contract_assets.extraction.extract import extract
from contract_assets.ledger import tables
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from contract_assets.system.garbage_collector import collect_rarely
from contract_assets.web.app import create_app

DOCUMENTS, REPEATS, PAGE_CHARACTERS = 10_000, 7, 2_500
CORPUS = sorted((Path(__file__).parent / "corpus" / "contracts-tuning").glob("*.txt"))[:16]
FAMILY = sorted((Path(__file__).parents[1] / "examples" / "family").glob("*.txt"))
BASE = FAMILY[0].parents[1] / "Поставка 17.docx"


def process(services, texts):
    arrival = Arrival(source=Source.CLI, mode=Mode.FULL)
    ids = [ingest(services, io.BytesIO(text.encode()), "Договор.txt", arrival).document_id for text in texts]
    list(run_batch(services, Batch(uuid.uuid4().hex, tuple(ids))))
    return ids


def multiply(ledger, copies):
    """Copy the rows that lists and searches read."""
    read = (
        tables.documents,
        tables.texts,
        tables.prescreen_results,
        tables.reports,
        tables.terms_in_force,
        tables.family_readings,
        tables.family_keys,
        tables.search_keys,
        tables.parties_in_force,
        tables.document_categories,
    )
    with ledger.writing() as db:
        originals = {table: [row._asdict() for row in db.execute(table.select())] for table in read}
        for copy in range(1, copies):
            for table, rows in originals.items():
                db.execute(table.insert(), [renamed(row, copy) for row in rows])


def renamed(row, copy):
    keys = row.keys() & {
        "id",
        "document_id",
        "sha256",
        "prescreen_result_id",
        "report_id",
        "drafted_report_id",
    }
    return row | {k: f"{row[k]}-{copy}" if isinstance(row[k], str) else row[k] + copy * 100 for k in keys}


def measure(client, name, path):
    wall, cpu = [], []
    for _ in range(REPEATS + 1):
        started = time.perf_counter(), time.process_time()
        client.get(path).raise_for_status()
        wall.append(time.perf_counter() - started[0])
        cpu.append(time.process_time() - started[1])
    cpu_ms, wall_ms = (1000 * statistics.median(times[1:]) for times in (cpu, wall))
    print(f"{name:32} {cpu_ms:5.0f} ms CPU {wall_ms:5.0f} ms wall", flush=True)


def main():
    collect_rarely()  # As `contracts serve` does.
    texts = [path.read_text("utf-8") for path in (*CORPUS, *FAMILY)] + [extract(BASE.read_bytes()).text.text]
    with (
        tempfile.TemporaryDirectory() as home,
        closing(open_services(settings_from({"CONTRACTS_HOME": home}), create=True)) as services,
    ):
        process(services, texts)
        multiply(services.ledger, DOCUMENTS // len(texts))
        [long] = process(services, [("\n".join(texts) * 10)[: 200 * PAGE_CHARACTERS]])
        with TestClient(create_app(services), base_url="http://127.0.0.1") as client:
            drafts = len(client.get(f"/documents/{long}").json()["drafts"])
            print(f"Medians of {REPEATS}; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
            for name, path in {
                "Queue": "inbox",
                "Queue, by party and amount": "inbox?party=ООО&sort=amount",
                "Queue, by risk, page 100": "inbox?view=waiting&sort=severity&offset=4950",
                "Search, one common word": "inbox?q=договоров",
                "Search, three words": "inbox?q=неустоек за просрочку",
                "Register": "contracts",
                "Register, in force, by end": "contracts?contract_status=in_force&sort=end_date",
                "Register, a page of families": "contracts?q=Камские&sort=oldest",
                "Overview": "overview",
                f"200 pages, {drafts} drafts": f"documents/{long}",
            }.items():
                measure(client, name, f"/app/{path}")


if __name__ == "__main__":
    main()
