"""Reads the register for the command line, the API and the page."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.funds import Commitment, commitments_of, names


class Fund(Frozen):
    slug: str
    name: str | None
    commitments: tuple[Commitment, ...]


def all_funds(db: Connection, on: date | None = None) -> list[Fund]:
    return [
        Fund(slug=s, name=name, commitments=tuple(commitments_of(db, s, on))) for s, name in names(db).items()
    ]
