"""What a person decides about a document in the queue."""

from sqlalchemy import Connection

from contract_assets.ledger import decisions, documents
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.dismissals import DISMISS, dismissed_among
from contract_assets.ledger.states import FAILED_FOR_GOOD
from contract_assets.messages import Message


def dismiss(db: Connection, document_id: str, reviewer: str) -> None:
    """Take a failed document off the list of failures. Retrying it undoes that."""
    document = documents.get(db, document_id, lock=True)
    if document.status not in FAILED_FOR_GOOD:
        raise ReviewRefused("not_failed", Message("ledger.not_given_up"))
    if not dismissed_among(db, [document.id]):
        decisions.log(db, document, reviewer, DISMISS, machine_value=document.error_code)
