"""Rebuilds `commitment_clause_assignments` from a fund's facts. Nothing else writes to that table."""

from sqlalchemy import Connection, select

from contract_assets.holdings.holding import holdings
from contract_assets.ledger import holdings as facts
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.tables import assignments, commitments, funds

_PERIOD = ("commitment_id", "clause_id", "origin", "effective_from", "effective_to")


def lock(db: Connection, fund: str) -> None:
    """Makes the acts on one fund run one at a time."""
    db.execute(select(funds).where(funds.c.slug == fund).with_for_update(key_share=True))


def rebuild(db: Connection, fund: str) -> None:
    """A row that still follows from the facts stays. Any other is marked withdrawn."""
    lock(db, fund)
    wanted = dict.fromkeys(holding[: len(_PERIOD)] for holding in holdings(facts.load(db, fund)))
    standing = select(assignments.c.id, *assignments.c[_PERIOD]).join(commitments)
    outdated = []
    for row in db.execute(standing.where(commitments.c.fund == fund, assignments.c.withdrawn_at.is_(None))):
        if (period := tuple(row[1:])) in wanted:
            del wanted[period]
        else:
            outdated.append(row.id)
    for ids in in_chunks(outdated):
        db.execute(assignments.update().where(assignments.c.id.in_(ids)).values(withdrawn_at=now()))
    if wanted:
        db.execute(assignments.insert(), [dict(zip(_PERIOD, period, strict=True)) for period in wanted])
