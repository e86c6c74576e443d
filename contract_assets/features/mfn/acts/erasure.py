"""Keeps on record which items of a form were elected, when the letter that they came from is deleted."""

from sqlalchemy import Connection, select

from contract_assets.features.mfn.tables import blanked_elections, form_items
from contract_assets.ledger.fund_tables import grants
from contract_assets.ledger.tables import clauses


def keep_elections(db: Connection, document_id: str) -> None:
    """Call it before the clauses are deleted."""
    own = select(clauses.c.id).where(clauses.c.document_id == document_id)
    elected = select(form_items.c.form_id, form_items.c.number, grants.c.day, grants.c.undone_at)
    elected = elected.join_from(form_items, grants).where(form_items.c.clause_id.in_(own))
    db.execute(blanked_elections.insert().from_select(list(blanked_elections.c), elected))
