"""The ledger's tables. A change here needs a migration; a test compares the two."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from contract_assets.ledger.columns import Money, UtcTime

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _required(name: str, type_: Any = Text, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, **options)


def _part_of(name: str, target: str, *, key: bool = False) -> Column[Any]:
    """A link to the row that this one is deleted with."""
    link = ForeignKey(target, ondelete="CASCADE")
    return Column(name, link, nullable=False, primary_key=key, index=not key)


funds = Table(
    "funds",
    metadata,
    Column("slug", Text, primary_key=True),
    Column("name", Text),  # Unknown until the register is imported.
)

commitments = Table(
    "commitments",
    metadata,
    _id(),
    Column("fund", ForeignKey("funds.slug"), nullable=False),
    _required("investor"),
    Column("amount", Money),
    Column("currency", Text),
    Column("investor_type", Text),
    Column("affiliate_group", Text),
    Column("closing_date", Date),
    UniqueConstraint("fund", "investor"),
)

documents = Table(
    "documents",
    metadata,
    Column("id", Text, primary_key=True),
    _required("sha256"),
    Column("fund", ForeignKey("funds.slug"), index=True),
    _required("scope"),  # The fund or "", since a unique constraint never matches nulls.
    _required("filename"),
    _required("size", BigInteger),
    _required("source"),
    _required("depth", Integer),  # How many mails it lay within.
    _required("correlation_id"),
    Column("kind", Text),
    _required("kind_given", Boolean),
    _required("mode"),
    Column("our_side", Text),  # Overrides the setting for this document.
    _required("created_at", UtcTime, index=True),
    # Its place in the queue.
    _required("status"),
    Column("stage", Text),  # The one being worked on, to be done next, or failed.
    _required("lane"),
    _required("attempts", Integer),  # Spent on that stage.
    Column("claim", Text, index=True),  # The token of the open attempt.
    _required("changed_at", UtcTime),  # The last change of status, or renewal of the claim.
    Column("not_before", UtcTime),
    Column("requested_at", UtcTime),  # When a run was asked for.
    Column("error_code", Text),
    Column("error_class", Text),
    Column("error_message", Text),
    # Its current results.
    Column("text_digest", Text),
    Column("prescreen_result_id", Integer),
    Column("routing", Text),
    Column("report_id", Integer),
    _required("report_outdated", Boolean),
    Column("drafted_report_id", Integer),
    _required("review"),
    _required("revision", Integer),  # Rises with each change to what a reviewer sees.
    UniqueConstraint("sha256", "scope"),
    Index(None, "status", "created_at"),
)

attachments = Table(
    "document_attachments",
    metadata,
    _part_of("mail_id", "documents.id", key=True),
    _part_of("document_id", "documents.id", key=True),
    Index(None, "document_id"),
)

attempts = Table(
    "document_parse_attempts",
    metadata,
    _id(),
    _part_of("document_id", "documents.id"),
    _required("token", unique=True),
    _required("stage"),
    _required("run_id"),
    _required("started_at", UtcTime),
    Column("finished_at", UtcTime),
    Column("outcome", Text),
    Column("error_code", Text),
    Column("error_message", Text),
    Column("version", Text),
    Column("digest", Text),
)

# What Dagster has still to be told. Written with a stage's result, deleted once told.
announcements = Table(
    "announcements",
    metadata,
    Column("token", Text, primary_key=True),
    _part_of("document_id", "documents.id"),
    _required("run_id"),
    _required("created_at", UtcTime),
    _required("content"),
)

texts = Table(
    "document_texts",
    metadata,
    _part_of("document_id", "documents.id", key=True),
    _required("format"),
    _required("facts"),
    _required("text"),
)

paragraphs = Table(
    "document_extracted_paragraphs",
    metadata,
    _part_of("document_id", "documents.id", key=True),
    Column("position", Integer, primary_key=True),
    _required("start_offset", Integer),
    _required("end_offset", Integer),
    _required("kind"),
    Column("page", Integer),
    Column("boxes", JSON(none_as_null=True)),
    sqlite_with_rowid=False,
)

prescreen_results = Table(
    "prescreen_results",
    metadata,
    _id(),
    _part_of("document_id", "documents.id"),
    _required("created_at", UtcTime),
    Column("contract_type", Text),
    Column("party_a", Text),
    Column("party_b", Text),
    Column("total_amount", Money),
    Column("currency", Text),
    Column("start_date", Date),
    Column("end_date", Date),
    Column("has_penalty_clause", Boolean),
    Column("has_termination_clause", Boolean),
    Column("has_arbitration", Boolean),
    _required("confidence_score", Double),
    _required("routing_decision"),
    _required("processing_ms", Integer),
    _required("extractor_version"),
    _required("version"),  # Of the patterns and the routing policy together.
    _required("terms_digest"),
    _required("content"),  # The whole result: the above, the evidence and the light report.
)

reports = Table(
    "reports",
    metadata,
    _id(),
    _part_of("document_id", "documents.id"),
    _required("created_at", UtcTime),
    _required("engine"),
    Column("severity", Text),  # Of its gravest finding.
    Column("prescreen_result_id", ForeignKey("prescreen_results.id"), index=True),
    Column("prescreen_meta", JSON(none_as_null=True)),
    _required("content"),
)

drafts = Table(
    "clause_intake_drafts",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("document_id", "documents.id"),
    _required("category"),
    Column("confidence", Double),
    Column("clause_number", Text),
    Column("condition", Text),
    _required("state"),
    _required("reviewed", Boolean),  # A person made, changed or decided it: no rerun may touch it.
    Column("proposal", Text),  # The machine's clause, once a person has changed the draft.
)

sources = Table(
    "clause_intake_sources",
    metadata,
    _part_of("draft_id", "clause_intake_drafts.id", key=True),
    Column("start_offset", Integer, primary_key=True),
    Column("end_offset", Integer, primary_key=True),
    _required("quote"),
)

# What each asset check has against a document.
shortfalls = Table(
    "shortfalls",
    metadata,
    _part_of("document_id", "documents.id", key=True),
    Column("check_name", Text, primary_key=True),
    _required("detail"),
    _required("noted_at", UtcTime),
    Index(None, "check_name", "noted_at"),
)

model_answers = Table(
    "model_answers",
    metadata,
    _part_of("document_id", "documents.id", key=True),
    Column("request_hash", Text, primary_key=True),
    _required("answer"),
    Index(None, "request_hash"),
)

# What stays in an inbox once dealt with. A key with new content has a new fingerprint.
inbox_objects = Table(
    "inbox_objects",
    metadata,
    Column("key", Text, primary_key=True),
    _required("fingerprint"),
    Column("refusal", Text),
    Column("document_id", ForeignKey("documents.id", ondelete="CASCADE"), index=True),  # Not of an archive.
)

# Running totals for the metrics, which therefore outlive processes and deleted documents.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("labels", Text, primary_key=True),
    _required("value", Double),
)

decisions = Table(
    "review_decisions",
    metadata,
    _id(),
    _part_of("document_id", "documents.id"),
    _required("action"),
    Column("subject", Text),  # A draft's id, a term's name, or none for the whole document.
    _required("reviewer"),
    _required("decided_at", UtcTime),
    Column("machine_value", JSON(none_as_null=True)),
    Column("person_value", JSON(none_as_null=True)),
)

# The last two tables are written by the review modules alone.
clauses = Table(
    "clauses",
    metadata,
    _id(),
    Column("document_id", ForeignKey("documents.id"), nullable=False, index=True),
    Column("draft_id", ForeignKey("clause_intake_drafts.id"), nullable=False, index=True),
    Column("fund", ForeignKey("funds.slug"), index=True),
    _required("category"),
    Column("clause_number", Text),
    _required("wording"),
    _required("wording_digest", index=True),
    _required("spans", JSON),
    Column("condition", Text),
    _required("confirmed_by"),
    _required("confirmed_at", UtcTime),
    Column("withdrawn_at", UtcTime),
)

assignments = Table(
    "commitment_clause_assignments",
    metadata,
    _id(),
    Column("commitment_id", ForeignKey("commitments.id"), nullable=False, index=True),
    _part_of("clause_id", "clauses.id"),
    _required("origin"),
    _required("effective_from", Date),
    Column("effective_to", Date),
    Column("withdrawn_at", UtcTime),
)
