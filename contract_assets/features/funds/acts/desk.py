"""The transaction in which a person acts on a fund. It locks the fund, so acts run one at a time."""

from dataclasses import dataclass
from typing import Self

from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, Table

from contract_assets.features.funds.acts import assignments
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Clause
from contract_assets.ledger import holdings
from contract_assets.ledger.columns import now
from contract_assets.ledger.fund_tables import CLAUSE_IDS, acts


@dataclass(frozen=True)
class Desk:
    """A write transaction on one locked fund: the connection, the facts before the act, and the reviewer."""

    db: Connection
    book: Fund
    reviewer: str

    @classmethod
    def open(cls, db: Connection, fund: str, reviewer: str) -> Self:
        assignments.lock(db, fund)
        return cls(db, cls._load(db, fund), reviewer)

    @staticmethod
    def _load(db: Connection, fund: str) -> Fund:
        return holdings.load(db, fund)

    def log(self, action: str, subject: str, *about: Clause, **detail: object) -> None:
        """Logs an act. Pass each clause that the entry names as `about`, so a deletion can blank it."""
        if about:
            detail[CLAUSE_IDS] = [clause.id for clause in about]
        row = {"fund": self.book.slug, "action": action, "subject": subject, "reviewer": self.reviewer}
        self.db.execute(acts.insert(), row | {"acted_at": now(), "detail": to_jsonable_python(detail)})

    def insert(self, table: Table, **values: object) -> int:
        """Adds a row and returns its id."""
        return int(self.db.execute(table.insert().returning(table.c.id), values).scalar_one())

    def take_back(self, table: Table, key: int) -> None:
        self.db.execute(table.update().where(table.c.id == key).values(undone_at=now()))

    def rebuild(self) -> None:
        """Call it after anything that can change who holds a clause."""
        assignments.rebuild(self.db, self.book.slug)
