"""Records whose a confirmed letter is, from which day it applies, and which letters it ends."""

from collections.abc import Sequence

from sqlalchemy import Connection

from contract_assets.features.funds.acts import assignments
from contract_assets.holdings.models import Letter
from contract_assets.ledger.database import insert_unless_there
from contract_assets.ledger.fund_tables import letter_investors, letters, restatements


def record(db: Connection, document_id: str, fund: str, letter: Letter, restated_by: Sequence[str]) -> None:
    """Replaces what an earlier confirmation said. The document's own log keeps that."""
    forget(db, document_id)
    db.execute(letters.insert().values(document_id=document_id, fund=fund, first_day=letter.first_day))
    for investor in letter.investors:
        db.execute(letter_investors.insert().values(document_id=document_id, commitment_id=investor))
    pairs = [*((document_id, key) for key in letter.restates), *((key, document_id) for key in restated_by)]
    for later, earlier in pairs:
        db.execute(insert_unless_there(restatements), {"document_id": later, "restated_id": earlier})
    assignments.rebuild(db, fund)


def forget(db: Connection, document_id: str) -> None:
    for table in (letters, restatements):
        db.execute(table.delete().where(table.c.document_id == document_id))
