"""A grid of 500 by 10 among 10,000 ten-page contracts: `python -m benchmarks.grid_speed [DATABASE]`.

DATABASE is sqlite or postgres, whose CPU time counts too. Twenty contracts go through the real pipeline and
their rows are copied. The grid is of 500, which alone get drafts and paragraphs.
"""

import os
import sys
import time

from fastapi.testclient import TestClient

from benchmarks.archive import paragraphs_of
from benchmarks.large_home import cpu_seconds, multiply, open_home, process
from contract_assets.ledger import tables
from contract_assets.ledger.states import Review
from contract_assets.web.app import create_app

ORIGINALS, ROWS, TOPIC = 20, 500, "Force of nature"
COLUMNS = [
    *("party_a", "total_amount", "end_date", "governing_law"),
    *("penalty", "termination", TOPIC),
    *("uncapped_penalty", "no_liability_cap", "one_sided_termination"),
]


def choose_rows(ledger, ids):
    """Mark the grid's contracts as confirmed, for the filter, and copy the rows that only a grid reads."""
    suffixes = [f"-{copy}" for copy in range(1, ROWS // ORIGINALS)]
    with ledger.writing() as db:
        for table in (tables.paragraphs, tables.drafts, tables.sources):
            rows = [row._asdict() for row in db.execute(table.select())]
            keys = rows[0].keys() & {"id", "document_id", "draft_id"}
            copies = [row | {key: row[key] + suffix for key in keys} for suffix in suffixes for row in rows]
            db.execute(table.insert(), copies)
        chosen = tables.documents.c.id.in_([key + suffix for key in ids for suffix in ("", *suffixes)])
        db.execute(tables.documents.update().where(chosen).values(review=Review.CONFIRMED))


def teach(client, ids):
    """Ten clauses on force majeure are the topic's examples."""
    drafts = ((key, it) for key in ids for it in client.get(f"/documents/{key}").json()["drafts"])
    spans = {key: draft["spans"][-1] for key, draft in drafts if draft["category"] == "force_majeure"}
    for key, span in list(spans.items())[:10]:
        example = {"name": TOPIC, "document_id": key, "place": f"{span['start']}-{span['end']}"}
        client.post("/topics", json=example).raise_for_status()


def main(database="sqlite"):
    with open_home(database) as services:
        ids = process(services, ["\n".join(paragraphs_of(number)) for number in range(ORIGINALS)])
        multiply(services.ledger)
        choose_rows(services.ledger, ids)
        asked = {"column": COLUMNS, "review": "confirmed"}
        with TestClient(create_app(services), base_url="http://127.0.0.1") as client:
            teach(client, ids)
            total = client.get("/grid", params=asked).json()["total"]
            print(f"{total} by {len(COLUMNS)}; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
            for format_ in ("csv", "xlsx", "docx"):
                wall, cpu = time.perf_counter(), cpu_seconds()
                client.get("/exports/grid", params=asked | {"format": format_}).raise_for_status()
                cpu, wall = cpu_seconds() - cpu, time.perf_counter() - wall
                print(f"{format_:5} {cpu:5.2f} s CPU {wall:5.2f} s wall", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
