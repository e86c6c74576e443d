"""What people have done in this feature: for a deletion to warn of."""

from sqlalchemy import Connection

from contract_assets.features.negotiation import tables
from contract_assets.ledger import facts
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.tables import finding_decisions
from contract_assets.messages import Message


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The counts of what people entered here that would be deleted with the document, including zeros."""
    findings, wordings, comments = (
        count_rows(db, table, table.c.document_id == document_id, facts.stands(table))
        for table in (finding_decisions, tables.protocol_wordings, tables.protocol_comments)
    )
    others = (tables.protocol_particulars, tables.protocol_answers, tables.protocol_settlements)
    entries = sum(count_rows(db, it, it.c.document_id == document_id, facts.stands(it)) for it in others)
    return [
        Message("deletion.protocol_entries", n=entries),
        Message("deletion.decided_findings", n=findings),
        Message("deletion.protocol_wordings", n=wordings),
        Message("deletion.protocol_comments", n=comments),
    ]
