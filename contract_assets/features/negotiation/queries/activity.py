"""What people have done in this feature: for a deletion to warn of."""

from sqlalchemy import Connection

from contract_assets.features.negotiation import tables
from contract_assets.ledger.database import count_rows


def work_on(db: Connection, document_id: str) -> dict[str, int]:
    """How many entries of each kind would be deleted with the document."""
    kinds = {"decided finding": tables.finding_decisions, "protocol wording": tables.protocol_wordings}
    return {kind: count_rows(db, table, table.c.document_id == document_id) for kind, table in kinds.items()}
