"""Searching and filtering 10,000 ten-page contracts: `python -m benchmarks.search_speed [DATABASE [FOLDER]]`.

DATABASE is sqlite or postgres. With a FOLDER, the archive is built there once and used again by later runs.
Fifty contracts go through the pipeline, and their rows are then copied, each copy with a party and a figure
of its own. The corpus is small, so most words and phrases are in thousands of documents.
Times are this process's CPU time and that of Postgres's processes together, and the time on the clock.
"""

import os
import sys
from contextlib import ExitStack

from fastapi.testclient import TestClient
from sqlalchemy import select

from benchmarks.archive import paragraphs_of
from benchmarks.large_home import DOCUMENTS, cpu_seconds, measure, multiply, open_home, process
from contract_assets.ledger import documents, tables, text_search
from contract_assets.ledger.database import count_rows
from contract_assets.web.app import create_app

ORIGINALS = 50
QUESTIONS = {
    "No filter": "",
    "A figure in one document": "q=7001003",
    "A word in all": "q=договоров",
    "Three common words": "q=неустоек за просрочку",
    "A word left out": "q=поставка -аренда",
    "A phrase": 'q="за каждый день просрочки"',
    "A phrase whose words all have": 'q="настоящего договора"',
    "Those words, in another order": 'q="договора настоящего"',
    "A longer phrase of such words": 'q="по настоящему договору"',
    "A party": "party=ООО «Фирма 17»",
    "Ending in 90 days": "ends_within=90&sort=ends",
    "A rule": "rule=uncapped_penalty",
    "A category and a sum": "category=price&amount_from=100000&sort=amount",
    "Words, status and law": "q=пеня&contract_status=in_force&governing_law=Russian",
}


def contracts(numbers):
    return ["\n".join(paragraphs_of(number)) for number in numbers]


def indexing_cost(services):
    """What a document costs in the full archive, and what indexing one does, in a transaction of its own."""
    added, began = contracts(range(ORIGINALS, ORIGINALS + 40)), cpu_seconds()
    ids = process(services, added)
    whole = (cpu_seconds() - began) / len(ids)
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
    with services.ledger.writing() as db:
        db.execute(tables.documents.delete().where(tables.documents.c.id.in_(ids)))


def main(database="sqlite", folder=None):
    with open_home(database, folder) as services, ExitStack() as stack:
        with services.ledger.reading() as db:
            stored = count_rows(db, tables.documents)
        if not stored:
            process(services, contracts(range(ORIGINALS)))
            multiply(services.ledger)
        elif stored != DOCUMENTS:
            sys.exit(f"{folder} has {stored} documents, not {DOCUMENTS}. Name an empty folder.")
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
