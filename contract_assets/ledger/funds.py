"""The register of funds and their investors' commitments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import count
from typing import TYPE_CHECKING

from sqlalchemy import Connection, select

from contract_assets.analysis.models import RegisteredFund
from contract_assets.ledger import counters
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import upsert
from contract_assets.ledger.documents import slug_of
from contract_assets.ledger.tables import commitments, funds
from contract_assets.ledger.tables_registers import imported_registers
from contract_assets.text import Frozen

if TYPE_CHECKING:
    from contract_assets.funds.register_file import RegisterRow

REGISTER_CHANGES = "register_changes"  # The counter by which a sensor learns of an import.
_DETAILS = ("amount", "currency", "investor_type", "affiliate_group", "closing_date")


class Commitment(Frozen):
    id: int
    fund: str
    investor: str
    amount: Decimal | None
    currency: str | None
    investor_type: str | None
    affiliate_group: str | None
    closing_date: date | None


@dataclass
class Imported:
    funds: list[str] = field(default_factory=list)
    added: int = 0
    changed: int = 0
    unchanged: int = 0


def names(db: Connection) -> dict[str, str | None]:
    """Each fund's name by its slug. A fund that only an upload has named has none."""
    return {slug: name for slug, name in db.execute(select(funds).order_by(funds.c.slug))}  # noqa: C416


def commitments_of(db: Connection, fund: str) -> list[Commitment]:
    rows = db.execute(select(commitments).where(commitments.c.fund == fund).order_by(commitments.c.investor))
    return [Commitment.model_validate(row._asdict()) for row in rows]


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


def remember_file(db: Connection, sha256: str) -> None:
    """Record that the register file with this hash, in hexadecimal, has been imported."""
    file = upsert(db, imported_registers).values(sha256=sha256, imported_at=now())
    db.execute(file.on_conflict_do_nothing())


def was_imported(db: Connection, sha256: str) -> bool:
    """Whether a file with this hash, in hexadecimal, has been imported as a register."""
    return db.scalar(select(imported_registers).where(imported_registers.c.sha256 == sha256)) is not None


def import_rows(db: Connection, rows: Sequence["RegisterRow"]) -> Imported:
    """Add and update. An empty cell erases nothing, and an investor whom the file lacks stays."""
    from contract_assets.analysis.names import name_key

    imported, known = Imported(), names(db)
    held: dict[str, dict[str, Commitment]] = {}
    for row in rows:
        slug = _slug_for(row, known)
        if slug not in held:
            if row.fund_name != slug:
                known[slug] = row.fund_name
            fund = upsert(db, funds).values(slug=slug, name=known.setdefault(slug, None))
            db.execute(fund.on_conflict_do_update(index_elements=["slug"], set_={"name": known[slug]}))
            held[slug] = {name_key(c.investor): c for c in commitments_of(db, slug)}
        if row.investor is None:
            continue
        details = {name: value for name in _DETAILS if (value := getattr(row, name)) is not None}
        earlier = held[slug].get(name_key(row.investor))
        if earlier is None:
            db.execute(commitments.insert().values(fund=slug, investor=row.investor, **details))
            imported.added += 1
        elif earlier == earlier.model_copy(update=details):
            imported.unchanged += 1
        else:
            db.execute(commitments.update().where(commitments.c.id == earlier.id).values(details))
            imported.changed += 1
    imported.funds = list(held)
    counters.add(db, [counters.count(REGISTER_CHANGES, imported.added + imported.changed)])
    return imported


def _slug_for(row: "RegisterRow", known: dict[str, str | None]) -> str:
    """A long name is cut in its slug, which another fund may then have."""
    from contract_assets.analysis.names import name_key

    if row.fund_slug:
        return row.fund_slug
    written, key = row.fund_name.casefold(), name_key(row.fund_name)
    for slug, name in known.items():
        if written == slug or (name and name_key(name) == key):
            return slug
    slug = slug_of(row.fund_name, 64) or "fund"
    numbered = (f"{slug[:60].rstrip('-')}-{number}" for number in count(2))
    return slug if known.get(slug) is None else next(free for free in numbered if free not in known)
