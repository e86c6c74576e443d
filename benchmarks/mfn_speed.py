"""Times MFN eligibility for a large fund, from the ledger to every verdict: python -m benchmarks.mfn_speed"""

import random
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from decimal import Decimal

from sqlalchemy import Boolean, Connection, Integer, Table

from contract_assets.features.mfn import tables as mfn_tables
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.models import Affiliates, Parameters, SizeRule
from contract_assets.ledger import fund_tables, tables
from contract_assets.ledger.columns import UtcTime, now
from contract_assets.ledger.database import Ledger

INVESTORS, CLAUSES_EACH, LIMIT_SECONDS = 300, 10, 2
CATEGORIES = ("fee_discount", "lpac_seat", "co_investment", "reporting", "esg", "excuse", "transfer", "tax")
CLOSING = date(2026, 3, 2)


def insert(db: Connection, table: Table, **values: object) -> None:
    """With a filler in each required column that eligibility does not read."""
    fillers = {Boolean: False, Integer: 0, UtcTime: now()}
    required = {
        column.name: next((value for kind, value in fillers.items() if isinstance(column.type, kind)), "")
        for column in table.columns
        if not column.nullable and not column.primary_key
    }
    db.execute(table.insert(), required | values)


def fill(db: Connection) -> None:
    """The hard case: everybody has an MFN clause, and no two wordings are the same."""
    chance = random.Random(1)
    insert(db, tables.funds, slug="large", name="Large Fund")
    insert(db, fund_tables.rates, fund="large", day=date.min, currency="EUR", base="USD", rate=Decimal("1.1"))
    for investor in range(INVESTORS):
        letter = f"letter-{investor}"
        insert(db, tables.documents, id=letter, sha256=letter, kind="isl", review="confirmed")
        insert(db, tables.drafts, id=letter, document_id=letter)
        commitment = {
            "amount": Decimal(chance.randrange(5, 200) * 10**6),
            "currency": chance.choice(["USD", "USD", "EUR"]),
            "investor_type": chance.choice(["pension", "insurer", "endowment", None]),
            "affiliate_group": f"Group {investor // 3}" if investor % 2 else None,
        }
        insert(
            db, tables.commitments, id=investor, fund="large", investor=f"Investor {investor}", **commitment
        )
        insert(db, fund_tables.letters, document_id=letter, fund="large", first_day=CLOSING)
        insert(db, fund_tables.letter_investors, document_id=letter, commitment_id=investor)
        for place in range(CLAUSES_EACH):
            key, category = investor * CLAUSES_EACH + place, chance.choice(CATEGORIES) if place else "mfn"
            words = f"The General Partner shall give the Investor right {key} within thirty days. " * 4
            spans = [{"start": 0, "end": len(words), "quote": words}]
            clause = {"category": category, "wording": words, "wording_digest": str(key), "spans": spans}
            insert(db, tables.clauses, id=key, document_id=letter, draft_id=letter, fund="large", **clause)
            if category == "tax":
                insert(db, mfn_tables.readings, clause_id=key, statuses=["tax_exempt"])
        parameters = Parameters(
            size=chance.choice(list(SizeRule)),
            affiliates=chance.choice(list(Affiliates)),
            carved_out=("mfn", chance.choice(CATEGORIES)),
            status_carved_out=True,
        )
        insert(db, mfn_tables.readings, clause_id=investor * CLAUSES_EACH, parameters=parameters.model_dump())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        ledger = Ledger(f"sqlite:///{folder}/ledger.db")
        with ledger.writing() as db:
            fill(db)
        started = time.process_time()
        with ledger.reading() as db:
            fund = books.eligibility(db, "large", CLOSING)
        counts = Counter(ground for _, grounds in fund.table() for ground in grounds)
        seconds = time.process_time() - started
        ledger.close()
    print(f"{INVESTORS} investors, {len(fund.book.clauses)} clauses, {counts.total()} verdicts")
    print(f"{seconds:.2f} s of CPU (limit {LIMIT_SECONDS} s)")
    sys.exit(seconds >= LIMIT_SECONDS)


if __name__ == "__main__":
    main()
