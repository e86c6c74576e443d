"""Reads the register for the command line, the API and the page."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.holdings import fund as facts
from contract_assets.holdings.holding import Holdings
from contract_assets.holdings.position import Position, position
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


def positions(fund: facts.Fund, investor: str | None, day: date) -> list[Position]:
    """What one investor holds on a day, or what each does."""
    found, keys = Holdings(fund), fund.investors if investor is None else [find_investor(fund, investor).id]
    return [position(fund, key, day, found) for key in keys]
