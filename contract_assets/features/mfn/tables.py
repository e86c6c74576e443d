"""The tables of MFN elections. A row that refers to a clause is deleted with the clause."""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Integer, Table, Text

from contract_assets.ledger.columns import Money, UtcTime, part_of, required, row_id
from contract_assets.ledger.tables import metadata

rates = Table(
    "mfn_rates",
    metadata,
    part_of("fund", "funds.slug", key=True),
    Column("currency", Text, primary_key=True),
    required("base"),  # The same in all of a fund's rows.
    required("rate", Money),
)

# A clause's confirmed parameters, required statuses and approved wording. Null means not yet confirmed.
readings = Table(
    "mfn_readings",
    metadata,
    part_of("clause_id", "clauses.id", key=True),
    Column("parameters", JSON(none_as_null=True)),
    Column("statuses", JSON(none_as_null=True)),
    Column("wording", Text),
)

rulings = Table(
    "mfn_rulings",
    metadata,
    part_of("clause_id", "clauses.id", key=True),
    part_of("commitment_id", "commitments.id", key=True),
    required("allowed", Boolean),
    required("note"),
    required("ruled_by"),
)

# Amendments and transfers never change the assignments. They are replayed on reading, so they can be undone.
amendments = Table(
    "mfn_amendments",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    part_of("clause_id", "clauses.id"),
    required("day", Date),
    Column("replacement_id", ForeignKey("clauses.id", ondelete="CASCADE"), index=True),
    sqlite_autoincrement=True,  # The log refers to an id, so none may be used twice.
)

transfers = Table(
    "mfn_transfers",
    metadata,
    row_id(),
    part_of("seller_id", "commitments.id"),
    part_of("buyer_id", "commitments.id"),
    required("day", Date),
    Column("amount", Money),
    required("with_terms", Boolean),
    sqlite_autoincrement=True,
)

forms = Table(
    "mfn_forms",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    required("language"),
    required("issued_on", Date),
    required("deadline", Date),
    required("offered", Integer),  # How many items it had when issued.
)

form_items = Table(
    "mfn_form_items",
    metadata,
    part_of("form_id", "mfn_forms.id", key=True),
    Column("number", Integer, primary_key=True),
    part_of("clause_id", "clauses.id"),
    Column("right_id", ForeignKey("clauses.id", ondelete="SET NULL"), index=True),
    required("wording"),
    Column("assignment_id", ForeignKey("commitment_clause_assignments.id", ondelete="SET NULL"), index=True),
)

CLAUSE_IDS = "clause_ids"  # The key in a log entry's detail that lists the ids of the clauses it names.

# The append-only log. An entry about a clause is blanked when the clause's letter is deleted.
acts = Table(
    "mfn_acts",
    metadata,
    row_id(),
    part_of("fund", "funds.slug"),
    required("action"),
    required("subject"),
    required("reviewer"),
    required("acted_at", UtcTime),
    required("detail", JSON),
)
