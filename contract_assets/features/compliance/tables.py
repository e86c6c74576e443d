"""The tables of the compliance register. Rows are appended, and those about a clause are deleted with it."""

from sqlalchemy import Column, Date, Table, Text

from contract_assets.ledger.columns import Money, UtcTime, part_of, required, row_id
from contract_assets.ledger.tables import metadata

deliveries = Table(
    "compliance_deliveries",
    metadata,
    row_id(),
    part_of("clause_id", "clauses.id"),
    part_of("commitment_id", "commitments.id"),
    required("duty"),
    required("occurrence"),
    required("delivered_on", Date),
    required("note"),
    required("recorded_by"),
    required("recorded_at", UtcTime),
    Column("undone_by", Text),
    Column("undone_at", UtcTime),
)

# The latest row for a duty stands. An empty owner means nobody.
owners = Table(
    "compliance_owners",
    metadata,
    row_id(),
    part_of("clause_id", "clauses.id"),
    required("duty"),
    required("owner"),
    required("recorded_by"),
    required("recorded_at", UtcTime),
)

# The latest row for a fund stands.
standard_rates = Table(
    "compliance_standard_rates",
    metadata,
    row_id(),
    part_of("fund", "funds.slug"),
    Column("fee", Money),
    Column("carry", Money),
    required("recorded_by"),
    required("recorded_at", UtcTime),
)
