"""The transaction in which a person acts on a fund's MFN elections."""

from dataclasses import dataclass

from sqlalchemy import Connection

from contract_assets.features.funds.acts import desk
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.models import Book


@dataclass(frozen=True)
class Desk(desk.Desk):
    """A fund's desk whose book also has the MFN entries."""

    book: Book

    @staticmethod
    def _load(db: Connection, fund: str) -> Book:
        return books.load(db, fund)
