"""The transaction in which a person acts on a fund. It locks the fund, so acts run one at a time."""

from dataclasses import dataclass
from typing import Self

from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, Table, select

from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.models import Book, Clause
from contract_assets.features.mfn.tables import CLAUSE_IDS, acts
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now


@dataclass(frozen=True)
class Desk:
    """A write transaction on one locked fund: the connection, the fund's loaded data, and the reviewer."""

    db: Connection
    book: Book
    reviewer: str

    @classmethod
    def open(cls, db: Connection, fund: str, reviewer: str) -> Self:
        db.execute(select(tables.funds).where(tables.funds.c.slug == fund).with_for_update(key_share=True))
        return cls(db, books.load(db, fund), reviewer)

    def log(self, action: str, subject: str, *about: Clause, **detail: object) -> None:
        """Logs an act. Pass each clause that the entry names as `about`, so a deletion can blank it."""
        if about:
            detail[CLAUSE_IDS] = [clause.id for clause in about]
        row = {"fund": self.book.slug, "action": action, "subject": subject, "reviewer": self.reviewer}
        self.db.execute(acts.insert(), row | {"acted_at": now(), "detail": to_jsonable_python(detail)})

    def insert(self, table: Table, **values: object) -> int:
        """Adds a row and returns its id."""
        return int(self.db.execute(table.insert().returning(table.c.id), values).scalar_one())
