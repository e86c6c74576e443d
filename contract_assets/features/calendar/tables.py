"""The tables of obligations. Every row is deleted with its document."""

from sqlalchemy import JSON, Boolean, Column, Date, Integer, Table, Text

from contract_assets.ledger.columns import UtcTime, part_of, required, row_id
from contract_assets.ledger.tables import metadata

# The document revision and rules version that proposals were last made from, to tell when they are stale.
readings = Table(
    "obligation_readings",
    metadata,
    part_of("document_id", "documents.id", key=True),
    required("revision", Integer),
    required("prescreen_result_id", Integer),  # 0 for none.
    required("version"),
)

obligations = Table(
    "obligations",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("document_id", "documents.id"),
    required("revision", Integer),
    required("changed_at", UtcTime),
    # Written when the document is read.
    required("position", Integer),
    required("proposal"),
    required("has_source", Boolean),  # False once its clause or term is no longer confirmed.
    # Written only by a person's acts.
    required("state", index=True),
    Column("edits", JSON(none_as_null=True)),  # Null until a person has touched it.
    Column("confirmed", Text),  # The duty as it was confirmed, in JSON.
    Column("decided_by", Text),
    Column("decided_at", UtcTime),
)

events = Table(
    "obligation_events",
    metadata,
    part_of("obligation_id", "obligations.id", key=True),
    Column("happened_on", Date, primary_key=True),
)

marks = Table(
    "obligation_marks",
    metadata,
    part_of("obligation_id", "obligations.id", key=True),
    Column("occurrence", Text, primary_key=True),
    required("done_by"),
    required("done_at", UtcTime),
    Column("note", Text),
)

acts = Table(
    "obligation_acts",
    metadata,
    row_id(),
    part_of("obligation_id", "obligations.id"),
    required("action"),
    required("reviewer"),
    required("acted_at", UtcTime),
    required("before", JSON),
    required("after", JSON),
)

reminders = Table(
    "obligation_reminders",
    metadata,
    Column("key", Text, primary_key=True),  # The idempotency key.
    part_of("obligation_id", "obligations.id"),
    required("occurrence"),
    required("due", Date),
    required("tries", Integer),
    Column("claimed_at", UtcTime),
    Column("sent_at", UtcTime),
    Column("error", Text),
)
