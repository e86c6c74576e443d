"""Counts and times of what people have done, by which Dagster learns that the derived assets are stale."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from contract_assets.ledger.counters import DELETIONS
from contract_assets.ledger.funds import REGISTER_CHANGES
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import counters, decisions, documents


class Confirmations(NamedTuple):
    confirmed_documents: int
    revisions: int  # Their sum, which tells one set of confirmed documents from another of the same size.


def confirmations(db: Connection) -> Confirmations:
    totals = select(func.count(), func.coalesce(func.sum(documents.c.revision), 0))
    return Confirmations(*db.execute(totals.where(documents.c.review == Review.CONFIRMED)).one())


def last_decision(db: Connection) -> datetime | None:
    return db.scalar(select(decisions.c.decided_at).order_by(decisions.c.id.desc()).limit(1))


def deletions(db: Connection) -> int:
    return _counted(db, DELETIONS)


def register_changes(db: Connection) -> int:
    return _counted(db, REGISTER_CHANGES)


def _counted(db: Connection, name: str) -> int:
    return int(db.scalar(select(counters.c.value).where(counters.c.name == name)) or 0)
