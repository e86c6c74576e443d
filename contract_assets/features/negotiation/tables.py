"""The index that finds earlier versions, and reviewers' decisions for a протокол разногласий."""

from sqlalchemy import BigInteger, Column, Index, Table

from contract_assets.ledger.columns import part_of
from contract_assets.ledger.facts import fact_table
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

protocol_wordings = fact_table("protocol_wordings", metadata)

# Comments for the other side, by the key of their row.
protocol_comments = fact_table("protocol_comments", metadata)

protocol_particulars = fact_table("protocol_particulars", metadata)

# The counterparty's answer: a stored document's id, or the text of a file that is kept only here.
# Under another key, our points as they were last written out.
protocol_answers = fact_table("protocol_answers", metadata)

protocol_settlements = fact_table("protocol_settlements", metadata)
