"""The views that people have saved."""

from sqlalchemy import Column, Table, Text

from contract_assets.ledger.columns import UtcTime, required
from contract_assets.ledger.tables import metadata

saved_views = Table(
    "saved_views",
    metadata,
    Column("name", Text, primary_key=True),
    required("parameters"),  # JSON of `Filter.parameters`.
    required("saved_by"),
    required("saved_at", UtcTime),
)
