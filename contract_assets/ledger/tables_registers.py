"""The table of the register files that have been imported."""

from sqlalchemy import Column, Table, Text

from contract_assets.ledger.columns import UtcTime, required
from contract_assets.ledger.tables import metadata

# The files themselves are not stored. Their hashes let a command refuse to write its output over one.
imported_registers = Table(
    "imported_registers",
    metadata,
    Column("sha256", Text, primary_key=True),
    required("imported_at", UtcTime),
)
