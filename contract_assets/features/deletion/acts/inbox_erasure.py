"""Removing a deleted document from the inboxes and from refused/."""

from collections.abc import Set

from sqlalchemy import Connection

from contract_assets.extraction.archive_editing import Content
from contract_assets.features.deletion.acts.file_erasure import erase_from_folders
from contract_assets.features.deletion.acts.s3_erasure import S3Erasure
from contract_assets.features.deletion.queries import twins_of
from contract_assets.ledger import documents
from contract_assets.pipeline.services import Services
from contract_assets.store.s3 import S3Store


def erase_from_inboxes(
    services: Services, db: Connection, document_id: str, along: Set[Content] = frozenset()
) -> list[str]:
    """Remove the document's copies, and return sentences on any that stay.

    Call it in the transaction that deletes the document, before its row goes. Copies are found by their
    bytes, so they are kept while another fund's document has the same bytes. An archive that is rewritten
    also loses the files of `along`, whose deletion follows, so that it is rewritten only once.
    """
    if db.dialect.name == "postgresql":  # Searching large archives can exceed the usual idle timeout.
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1h'")
    document = documents.get(db, document_id)
    is_shared = bool(twins_of(db, document))
    notes = [] if is_shared else erase_from_folders(services.settings, db, document, along)
    if isinstance(services.store, S3Store):
        erasure = S3Erasure(services.settings, services.store, db, document, along)
        notes += erasure.own_objects()
        if not is_shared:
            notes += erasure.other_copies()
    return list(dict.fromkeys(notes))
