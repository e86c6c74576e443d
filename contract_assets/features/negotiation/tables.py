"""The index that finds earlier versions, and reviewers' decisions for a протокол разногласий."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from contract_assets.ledger.columns import part_of, required
from contract_assets.ledger.tables import metadata
from contract_assets.ledger.text_index import entries_table

resemblance_entries = entries_table("resemblance_entries")

resemblance_marks = Table(
    "resemblance_marks",
    metadata,
    Column("mark", BigInteger, primary_key=True, autoincrement=False),
    part_of("document_id", "documents.id", key=True),
    Index(None, "document_id"),
    sqlite_with_rowid=False,
)

# A row keeps a copy of its finding, because a rerun may no longer raise that finding.
finding_decisions = Table(
    "finding_decisions",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("key", Text, primary_key=True),
    required("content"),
)

protocol_wordings = Table(
    "protocol_wordings",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("key", Text, primary_key=True),
    required("content"),
)
