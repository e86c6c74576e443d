"""Removing a deleted document from the inboxes and from refused/."""

from sqlalchemy import Connection, exists, select

from contract_assets.features.deletion.acts.file_erasure import erase_from_folders
from contract_assets.features.deletion.acts.s3_erasure import S3Erasure
from contract_assets.ledger import documents, tables
from contract_assets.pipeline.services import Services
from contract_assets.store.s3 import S3Store


def erase_from_inboxes(services: Services, db: Connection, document_id: str) -> list[str]:
    """Call it in the writing transaction that deletes the document, before its row goes.

    Returns sentences for the user on what stays, on purpose or because it could not be removed.
    Copies are found by their bytes, so they stay while another fund's document has the same ones.
    """
    if db.dialect.name == "postgresql":  # Searching large archives outlasts the usual limit.
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1h'")
    document, columns = documents.get(db, document_id), tables.documents.c
    is_shared = db.scalar(
        select(exists().where(columns.sha256 == document.sha256, columns.id != document.id))
    )
    notes = [] if is_shared else erase_from_folders(services.settings, db, document)
    if isinstance(services.store, S3Store):
        erasure = S3Erasure(services.settings, services.store, db, document)
        notes += erasure.own_objects()
        if not is_shared:
            notes += erasure.other_copies()
    return list(dict.fromkeys(notes))
