"""Reads the register of funds and their investors' commitments from the ledger."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from sqlalchemy import Connection, select

from contract_assets.analysis.models import RegisteredFund
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import today
from contract_assets.ledger.holdings import load_register
from contract_assets.ledger.tables import commitments, funds, imported_registers

REGISTER_CHANGES = "register_changes"  # A counter that each import raises, so that a sensor notices it.


class Commitment(Frozen):
    id: int
    fund: str
    investor: str
    amount: Decimal | None  # After transfers. None also if a part in another currency has no rate.
    currency: str | None
    investor_type: str | None
    affiliate_group: str | None
    closing_date: date | None
    in_default: bool
    by_currency: dict[str, Decimal] | None


def names(db: Connection) -> dict[str, str | None]:
    """Each fund's name by its slug. A fund that came with an upload, not from a register, has no name."""
    return {slug: name for slug, name in db.execute(select(funds).order_by(funds.c.slug))}  # noqa: C416


def commitments_of(db: Connection, fund: str, on: date | None = None) -> list[Commitment]:
    """The fund's commitments on a day, by default today. One that closes later has its amount at closing."""
    standing = load_register(db, fund).on(on or today())
    return [
        Commitment(
            id=key,
            fund=fund,
            investor=investor.name,
            amount=standing.amount(state := standing.state(key)),
            currency=state.currency,
            investor_type=state.investor_type,
            affiliate_group=state.affiliate_group,
            closing_date=investor.closing_date,
            in_default=state.in_default,
            by_currency=state.size,
        )
        for key, investor in standing.investors.items()
    ]


def register(db: Connection) -> tuple[RegisteredFund, ...]:
    investors = defaultdict(list)
    for fund, investor in db.execute(
        select(commitments.c.fund, commitments.c.investor).order_by(commitments.c.id)
    ):
        investors[fund].append(investor)
    return tuple(
        RegisteredFund(slug=slug, name=name, investors=tuple(investors[slug]))
        for slug, name in names(db).items()
    )


def was_imported(db: Connection, sha256: str) -> bool:
    """Whether a file with this hash, in hexadecimal, has been imported as a register."""
    return db.scalar(select(imported_registers).where(imported_registers.c.sha256 == sha256)) is not None
