"""How fast the review app answers with 10,000 documents in SQLite: `python -m benchmarks.web_speed`.

The Russian corpus and the examples' family go through the real pipeline, and their rows are then copied up to
that number. So each addendum fits 500 contracts, which is the slowest case for matching.
"""

import os
from pathlib import Path

from fastapi.testclient import TestClient

from benchmarks.large_home import measure, multiply, open_home, process
from contract_assets.extraction.extract import extract
from contract_assets.web.app import create_app

PAGE_CHARACTERS = 2_500
CORPUS = sorted((Path(__file__).parent / "corpus" / "contracts-tuning").glob("*.txt"))[:16]
FAMILY = sorted((Path(__file__).parents[1] / "examples" / "family").glob("*.txt"))
BASE = FAMILY[0].parents[1] / "Поставка 17.docx"


def main():
    texts = [path.read_text("utf-8") for path in (*CORPUS, *FAMILY)] + [extract(BASE.read_bytes()).text.text]
    with open_home() as services:
        process(services, texts)
        multiply(services.ledger)
        [long] = process(services, [("\n".join(texts) * 10)[: 200 * PAGE_CHARACTERS]])
        with TestClient(create_app(services), base_url="http://127.0.0.1") as client:
            drafts = len(client.get(f"/documents/{long}").json()["drafts"])
            print(f"Load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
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
                print(f"{name:32}", measure(client, f"/app/{path}"), flush=True)


if __name__ == "__main__":
    main()
