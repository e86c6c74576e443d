"""The facts that people record about a fund, from which `holdings` works out who holds which clause.

A fact that is taken back keeps its row, with `undone_at`. A row that refers to a clause is deleted with it.
"""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Table, Text

from contract_assets.ledger.columns import Money, UtcTime, part_of, required, row_id
from contract_assets.ledger.tables import metadata

former_names = Table(
    "investor_former_names",
    metadata,
    part_of("commitment_id", "commitments.id", key=True),
    Column("name", Text, primary_key=True),
)

# What is true of a commitment from a day. Null leaves a value as it was.
changes = Table(
    "commitment_changes",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    required("day", Date),
    Column("amount", Money),
    Column("currency", Text),
    Column("investor_type", Text),
    Column("affiliate_group", Text),
    Column("in_default", Boolean),
    required("recorded_at", UtcTime),
    Column("undone_at", UtcTime),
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
    Column("recorded_at", UtcTime),  # Null for a transfer of the first release.
    Column("undone_at", UtcTime),
    sqlite_autoincrement=True,
)

rates = Table(
    "fund_rates",
    metadata,
    part_of("fund", "funds.slug", key=True),
    Column("currency", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    required("base"),  # The same in all of a fund's rows.
    required("rate", Money),
    Column("entered_on", Date),
)

# A side letter as it was last confirmed. It counts while its document is confirmed.
letters = Table(
    "fund_letters",
    metadata,
    part_of("document_id", "documents.id", key=True),
    part_of("fund", "funds.slug"),
    required("first_day", Date),
)

# A master letter has no rows here.
letter_investors = Table(
    "fund_letter_investors",
    metadata,
    part_of("document_id", "fund_letters.document_id", key=True),
    part_of("commitment_id", "commitments.id", key=True),
)

restatements = Table(
    "fund_letter_restatements",
    metadata,
    part_of("document_id", "documents.id", key=True),
    part_of("restated_id", "documents.id", key=True),
)

# Elections, and the clauses that a person gave by hand.
grants = Table(
    "clause_grants",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    part_of("clause_id", "clauses.id"),
    required("day", Date),
    required("origin"),
    required("reason"),
    required("reviewer"),
    Column("undone_at", UtcTime),
    sqlite_autoincrement=True,
)

# The clauses that a person ended for an investor, or replaced.
amendments = Table(
    "mfn_amendments",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    part_of("clause_id", "clauses.id"),
    required("day", Date),
    Column("replacement_id", ForeignKey("clauses.id", ondelete="CASCADE"), index=True),
    Column("reason", Text),
    Column("undone_at", UtcTime),
    sqlite_autoincrement=True,
)

# A merger or a removal, in the fund whose log names it.
tidyings = Table(
    "fund_tidyings",
    metadata,
    row_id(),
    required("fund"),
    required("name"),
    required("survivors", JSON),  # What stayed after a merger: its key, its name and how many facts it had.
    Column("undone_at", UtcTime),
)

# Each row that it changed, before and after. A step about a document or a clause is deleted with that.
tidying_steps = Table(
    "fund_tidying_steps",
    metadata,
    row_id(),
    part_of("tidying_id", "fund_tidyings.id"),
    Column("document_id", ForeignKey("documents.id", ondelete="CASCADE"), index=True),
    Column("clause_id", ForeignKey("clauses.id", ondelete="CASCADE"), index=True),
    required("table_name"),
    Column("old", JSON(none_as_null=True)),
    Column("new", JSON(none_as_null=True)),
)

CLAUSE_IDS = "clause_ids"  # The key in a log entry's detail that lists the ids of the clauses it names.

# The append-only log, which outlives its fund. Deleting a letter blanks the entries about its clauses.
acts = Table(
    "fund_acts",
    metadata,
    row_id(),
    required("fund", index=True),
    required("action"),
    required("subject"),
    required("reviewer"),
    required("acted_at", UtcTime),
    required("detail", JSON),
)
