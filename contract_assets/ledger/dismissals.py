"""Failed documents that a person has set aside. They stay stored and failed, but ask for no attention."""

from collections.abc import Sequence

from sqlalchemy import Connection, exists, select

from contract_assets.ledger.states import FAILED_FOR_GOOD
from contract_assets.ledger.tables import decisions, documents

DISMISS = "dismiss"
# A retry moves `changed_at`, so a document that fails again is shown again.
IS_DISMISSED = documents.c.status.in_(FAILED_FOR_GOOD) & exists().where(
    decisions.c.document_id == documents.c.id,
    decisions.c.action == DISMISS,
    decisions.c.decided_at >= documents.c.changed_at,
)


def dismissed_among(db: Connection, ids: Sequence[str]) -> set[str]:
    return set(db.scalars(select(documents.c.id).where(documents.c.id.in_(ids), IS_DISMISSED)))
