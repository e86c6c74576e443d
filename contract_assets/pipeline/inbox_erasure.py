"""Removing a deleted document from the inboxes."""

from sqlalchemy import Connection

from contract_assets.pipeline.s3_inbox import remove_from_inbox
from contract_assets.pipeline.services import Services


def erase_from_inboxes(services: Services, db: Connection, document_id: str) -> list[str]:
    """Call it in the writing transaction that deletes the document, before its row goes.

    Returns sentences for the user on what stays, on purpose or because it could not be removed.
    """
    remove_from_inbox(services, db, document_id)
    return []
