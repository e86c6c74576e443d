"""The tables of MFN elections. A row that refers to a clause is deleted with the clause."""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Integer, Table, Text

from contract_assets.ledger.columns import UtcTime, part_of, required, row_id
from contract_assets.ledger.fund_tables import grants
from contract_assets.ledger.tables import metadata

# A clause's confirmed parameters, required statuses and approved wording. Null means not yet confirmed.
readings = Table(
    "mfn_readings",
    metadata,
    part_of("clause_id", "clauses.id", key=True),
    Column("parameters", JSON(none_as_null=True)),
    Column("statuses", JSON(none_as_null=True)),
    Column("wording", Text),
    Column("doubts", JSON(none_as_null=True)),  # The letter's words that may keep it from other investors.
    Column("offered", Boolean),  # A person's answer to whether others may see and elect it.
)

rulings = Table(
    "mfn_rulings",
    metadata,
    part_of("clause_id", "clauses.id", key=True),
    part_of("commitment_id", "commitments.id", key=True),
    required("allowed", Boolean),
    required("note"),
    required("ruled_by"),
    Column("last_form", Integer),  # The id of the fund's latest form at the time.
)

rounds = Table(
    "mfn_rounds",
    metadata,
    row_id(),
    part_of("fund", "funds.slug"),
    required("opened_on", Date),
    Column("deadline", Date),
    Column("closed_on", Date),
)

# A form keeps all the words with which it was issued.
forms = Table(
    "mfn_forms",
    metadata,
    row_id(),
    part_of("commitment_id", "commitments.id"),
    required("language"),
    required("issued_on", Date),
    required("deadline", Date),
    required("offered", Integer),  # How many items it had when issued.
    Column("fund_name", Text),
    Column("investor_name", Text),
    Column("declined_on", Date),
    Column("voided_at", UtcTime),
    Column("voided_by", Text),
    Column("void_reason", Text),
)

round_forms = Table(
    "mfn_round_forms",
    metadata,
    part_of("form_id", "mfn_forms.id", key=True),
    part_of("round_id", "mfn_rounds.id"),
)

form_items = Table(
    "mfn_form_items",
    metadata,
    part_of("form_id", "mfn_forms.id", key=True),
    Column("number", Integer, primary_key=True),
    part_of("clause_id", "clauses.id"),
    Column("right_id", ForeignKey("clauses.id", ondelete="SET NULL"), index=True),
    required("wording"),
    Column("election_id", ForeignKey(grants.c.id, ondelete="SET NULL"), index=True),
    Column("category", Text),
)

# The elections of items whose letter has been deleted. They stay on record, without its words.
blanked_elections = Table(
    "mfn_blanked_elections",
    metadata,
    part_of("form_id", "mfn_forms.id", key=True),
    Column("number", Integer, primary_key=True),
    required("day", Date),
    Column("undone_at", UtcTime),
)

# The clauses that an item's elector takes on with it.
form_burdens = Table(
    "mfn_form_burdens",
    metadata,
    part_of("form_id", "mfn_forms.id", key=True),
    Column("number", Integer, primary_key=True),
    part_of("clause_id", "clauses.id", key=True),
    Column("election_id", ForeignKey(grants.c.id, ondelete="SET NULL"), index=True),
)
