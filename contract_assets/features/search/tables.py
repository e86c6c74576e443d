"""The tables of the search index."""

from sqlalchemy import Column, Index, Integer, Table

from contract_assets.ledger.columns import part_of, required
from contract_assets.ledger.tables import metadata
from contract_assets.ledger.text_index import entries_table

search_entries = entries_table("search_entries")

# A document's distinct stems, in up to 32 rows. queries/full_text.py explains the layout.
search_stems = Table(
    "search_stems",
    metadata,
    Column("shelf", Integer, primary_key=True, autoincrement=False),
    part_of("document_id", "documents.id", key=True),
    required("stems"),
    Index(None, "document_id"),
    sqlite_with_rowid=False,
)
