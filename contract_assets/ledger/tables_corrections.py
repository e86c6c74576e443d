"""The tables of people's corrections to terms."""

from sqlalchemy import Column, Date, Table, Text

from contract_assets.ledger.columns import Money, part_of, required
from contract_assets.ledger.tables import metadata

# People's corrections of terms. The pipeline never writes here.
term_corrections = Table(
    "term_corrections",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("field", Text, primary_key=True),
    required("content"),
)

# The routing of each corrected document, and copies of its commonest terms that make lists fast.
corrected_terms = Table(
    "corrected_terms",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("contract_type", Text),
    Column("party_a", Text),
    Column("party_b", Text),
    Column("total_amount", Money),
    Column("currency", Text),
    Column("end_date", Date),
    required("routing"),
)
