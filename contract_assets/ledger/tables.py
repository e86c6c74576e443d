"""The ledger's tables. A change here needs a migration; a test compares the two."""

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
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from contract_assets.ledger.columns import MessageText, Money, UtcTime, part_of, required, row_id
from contract_assets.ledger.facts import fact_table

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)


funds = Table(
    "funds",
    metadata,
    Column("slug", Text, primary_key=True),
    Column("name", Text),  # Unknown until the register is imported.
)

# Each investor as it joined its fund. `fund_tables` has what has happened since.
commitments = Table(
    "commitments",
    metadata,
    row_id(),
    Column("fund", ForeignKey("funds.slug"), nullable=False),
    required("investor"),
    Column("amount", Money),
    Column("currency", Text),
    Column("investor_type", Text),
    Column("affiliate_group", Text),
    Column("closing_date", Date),
    UniqueConstraint("fund", "investor"),
)

# The files themselves are not stored. Their hashes let a command refuse to write its output over one.
imported_registers = Table(
    "imported_registers",
    metadata,
    Column("sha256", Text, primary_key=True),
    required("imported_at", UtcTime),
)

documents = Table(
    "documents",
    metadata,
    Column("id", Text, primary_key=True),
    required("sha256"),
    Column("fund", ForeignKey("funds.slug"), index=True),
    required("scope"),  # The fund or "", since a unique constraint never matches nulls.
    required("filename"),
    required("size", BigInteger),
    required("source"),
    required("depth", Integer),  # How deeply it was nested in mails.
    required("correlation_id"),
    Column("kind", Text),
    required("kind_given", Boolean),
    required("mode"),
    Column("our_side", Text),  # Overrides the setting for this document.
    required("created_at", UtcTime, index=True),
    # Its place in the queue.
    required("status"),
    Column("stage", Text),  # The stage that is running, comes next, or failed.
    required("lane"),
    required("attempts", Integer),  # Spent on that stage.
    Column("claim", Text, index=True),  # The token of the open attempt.
    required("changed_at", UtcTime),  # The last change of status, or renewal of the claim.
    Column("not_before", UtcTime),
    Column("requested_at", UtcTime),  # When a run was last requested for it.
    Column("error_code", Text),
    Column("error_class", Text),
    Column("error_message", MessageText),
    # Its current results.
    Column("text_digest", Text),
    Column("prescreen_result_id", Integer),
    Column("routing", Text),
    Column("report_id", Integer),
    required("report_outdated", Boolean),
    Column("drafted_report_id", Integer),
    required("review"),
    required("revision", Integer),  # Rises with each change to what a reviewer sees.
    Column("companion", Text, index=True),  # Set for a file that only accompanies another document.
    UniqueConstraint("sha256", "scope"),
    Index(None, "status", "created_at"),
)

attachments = Table(
    "document_attachments",
    metadata,
    part_of("mail_id", "documents.id", key=True),
    part_of("document_id", "documents.id", key=True),
    Index(None, "document_id"),
)

# Each place and name under which a file came. They tell which document a companion belongs to.
arrivals = Table(
    "document_arrivals",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("place", Text, primary_key=True, index=True),  # Hashed, as a folder may be named for a contract.
    Column("name", Text, primary_key=True),  # In lower case.
    required("stem", index=True),
    required("arrived_at", UtcTime),
    required("is_matched", Boolean, index=True),  # Whether the companions' owners take this row into account.
    Column("clues", Text),  # What a signature or a receipt says of its document.
    Column("owner_id", ForeignKey("documents.id", ondelete="CASCADE"), index=True),
)

attempts = Table(
    "document_parse_attempts",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    required("token", unique=True),
    required("stage"),
    required("run_id"),
    required("started_at", UtcTime),
    Column("finished_at", UtcTime),
    Column("outcome", Text),
    Column("error_code", Text),
    Column("error_message", MessageText),
    Column("version", Text),
    Column("digest", Text),
    Column("pages_done", Integer),  # Of a scan: how many OCR has read, and how many need it.
    Column("pages_total", Integer),
)

# The outbox of events for Dagster. A row is written with a stage's result, and deleted once sent.
outbox_events = Table(
    "announcements",
    metadata,
    Column("token", Text, primary_key=True),
    part_of("document_id", "documents.id"),
    required("run_id"),
    required("created_at", UtcTime),
    required("content"),
)

texts = Table(
    "document_texts",
    metadata,
    part_of("document_id", "documents.id", key=True),
    required("format"),
    required("facts"),
    required("text"),
)

# Each text as search keys. A migration puts the database's full-text engine on it; see `text_search.py`.
search_keys = Table(
    "search_keys",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    required("keys"),
    # Null for the document's own text. With days, the row has the paragraphs that amendments then change.
    Column("first_day", Date),
    Column("last_day", Date),
    Index(None, "first_day"),
)

# Only Postgres fills it. See `text_pairs.py`.
search_pairs = Table(
    "search_pairs",
    metadata,
    Column("id", Integer, ForeignKey("search_keys.id", ondelete="CASCADE"), primary_key=True),
    required("signature", LargeBinary),
)

paragraphs = Table(
    "document_extracted_paragraphs",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("position", Integer, primary_key=True),
    required("start_offset", Integer),
    required("end_offset", Integer),
    required("kind"),
    Column("page", Integer),
    Column("boxes", JSON(none_as_null=True)),
    sqlite_with_rowid=False,
)

prescreen_results = Table(
    "prescreen_results",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    required("created_at", UtcTime),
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
    required("confidence_score", Double),
    required("routing_decision"),
    required("processing_ms", Integer),
    required("extractor_version"),
    required("version"),  # Of the patterns and the routing policy together.
    required("terms_digest"),
    required("content"),  # The whole result: the above, the evidence and the light report.
)

# People's corrections, by field. The pipeline never writes here.
term_corrections = fact_table("term_corrections", metadata)

# A row keeps a copy of its finding, because a rerun may no longer raise that finding.
finding_decisions = fact_table("finding_decisions", metadata)

# The party that a person has called ours in a document.
our_companies = fact_table("our_companies", metadata)

# The routing of each corrected document.
corrected_terms = Table(
    "corrected_terms",
    metadata,
    part_of("document_id", "documents.id", key=True),
    required("routing"),
)

# What follows from the facts: a row for each period of a document's life, so one for every day.
terms_in_force = Table(
    "terms_in_force",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("first_day", Date, primary_key=True),
    required("last_day", Date),
    required("is_contract", Boolean),
    Column("contract_type", Text),
    Column("party_a", Text),
    Column("party_b", Text),
    Column("total_amount", Money),
    Column("currency", Text),
    Column("start_date", Date),
    Column("end_date", Date),
    Column("governing_law", Text),
    Column("auto_renewal", Boolean),
    required("terms"),  # JSON of the above and of the other fields.
    # What decides the status on a day. `terms_sql.py` reads them.
    Column("starts_on", Date),
    Column("expires_on", Date),  # After all its renewals. Null if it never does.
    Column("terminated_on", Date),
    Column("renewal_months", Integer),
    Column("renewal_days", Integer),
    Column("end_ordinal", Integer),
    Column("end_number", Integer),
    Column("last_number", Integer),
    Column("terminated_number", Integer),
    Column("severity", Text),  # Of the gravest finding. Here and in `rules`, dismissed ones do not count.
    required("rules"),  # The rules that have a finding, each between spaces.
    required("period"),  # JSON of the amended terms and the renewal.
    Column("assessed", Text),  # JSON of the findings as amended. Null where those of the report hold.
)

# The parties in each period of `terms_in_force`. `parties.py` writes and reads them.
parties_in_force = Table(
    "parties_in_force",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("first_day", Date, primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    required("last_day", Date),
    required("name"),
    Column("tax_id", Text),  # Only one whose check digit is right.
    required("key"),  # The tax id, or else a hash of the next two.
    required("name_key"),
    required("forms"),
    required("words"),  # The search keys of its name and numbers.
    required("is_ours", Boolean),
)

# What each document says of its family.
family_readings = Table(
    "family_readings",
    metadata,
    part_of("document_id", "documents.id", key=True),
    required("identity"),
    required("content"),
)

# The numbers, days and parties by which a contract is known, or by which a document `cites` one.
family_keys = Table(
    "family_keys",
    metadata,
    Column("key", Text, primary_key=True),
    Column("cites", Boolean, primary_key=True),
    part_of("document_id", "documents.id", key=True),
    Index(None, "document_id"),
)

# People's links, appended like facts. A deleted base leaves its row, so that no earlier link comes back.
family_links = Table(
    "family_links",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    Column("base_id", ForeignKey("documents.id", ondelete="SET NULL"), index=True),
    required("how"),
    required("reviewer"),
    required("recorded_at", UtcTime),
)

# A document's changes as they were confirmed, and those that a person has left out.
change_decisions = fact_table("change_decisions", metadata)

# The documents whose terms in force are rebuilt after the act that listed them, or when the ledger is opened.
awaiting_rebuild = Table("awaiting_rebuild", metadata, part_of("document_id", "documents.id", key=True))

reports = Table(
    "reports",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    required("created_at", UtcTime),
    required("engine"),
    Column("severity", Text),  # Of its gravest finding.
    Column("prescreen_result_id", ForeignKey("prescreen_results.id"), index=True),
    Column("prescreen_meta", JSON(none_as_null=True)),
    required("content"),
)

drafts = Table(
    "clause_intake_drafts",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("document_id", "documents.id"),
    required("category"),
    Column("confidence", Double),
    Column("clause_number", Text),
    Column("condition", Text),
    required("state"),
    required("reviewed", Boolean),  # A person made, changed or decided it: no rerun may touch it.
    Column("proposal", Text),  # The machine's clause, once a person has changed the draft.
    Column("traits", Text),
)

# The categories of a document's standing drafts, each between spaces. `drafts.note_categories` writes it.
document_categories = Table(
    "document_categories", metadata, part_of("document_id", "documents.id", key=True), required("categories")
)

sources = Table(
    "clause_intake_sources",
    metadata,
    part_of("draft_id", "clause_intake_drafts.id", key=True),
    Column("start_offset", Integer, primary_key=True),
    Column("end_offset", Integer, primary_key=True),
    required("quote"),
)

# The asset checks that each document fails.
shortfalls = Table(
    "shortfalls",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("check_name", Text, primary_key=True),
    required("detail"),
    required("noted_at", UtcTime),
    Index(None, "check_name", "noted_at"),
)

model_answers = Table(
    "model_answers",
    metadata,
    part_of("document_id", "documents.id", key=True),
    Column("request_hash", Text, primary_key=True),
    required("answer"),
    Index(None, "request_hash"),
)

# Inbox files that were handled but are still there. A key with new content has a new fingerprint.
inbox_objects = Table(
    "inbox_objects",
    metadata,
    Column("key", Text, primary_key=True),
    required("fingerprint"),
    Column("refusal", Text),
    Column("document_id", ForeignKey("documents.id", ondelete="CASCADE"), index=True),  # Null for a zip.
)

# The archives in an inbox that wait for a run to unpack them.
inbox_archives = Table(
    "inbox_archives",
    metadata,
    Column("key", Text, primary_key=True),
    required("source"),
    required("fingerprint"),
    required("queued_at", UtcTime),
)

# The files inside the S3 inbox's archives and old versions, by the object's ETag and size.
inbox_contents = Table(
    "inbox_contents",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("size", BigInteger, primary_key=True),
    Column("sha256", Text, primary_key=True),  # Empty for a file that cannot be read.
)

# Running totals for the metrics, which therefore outlive processes and deleted documents.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("labels", Text, primary_key=True),
    required("value", Double),
)

decisions = Table(
    "review_decisions",
    metadata,
    row_id(),
    part_of("document_id", "documents.id"),
    required("action"),
    Column("subject", Text),  # A draft's id, a term's name, or none for the whole document.
    required("reviewer"),
    required("decided_at", UtcTime),
    Column("machine_value", JSON(none_as_null=True)),
    Column("person_value", JSON(none_as_null=True)),
)

# The live clauses and their assignments. Only a person's act writes to these two tables. The assignments
# follow from the facts in `fund_tables`, and are kept for those who read the ledger with SQL.
clauses = Table(
    "clauses",
    metadata,
    row_id(),
    Column("document_id", ForeignKey("documents.id"), nullable=False, index=True),
    Column("draft_id", ForeignKey("clause_intake_drafts.id"), nullable=False, index=True),
    Column("fund", ForeignKey("funds.slug"), index=True),
    required("category"),
    Column("clause_number", Text),
    required("wording"),
    required("wording_digest", index=True),
    required("spans", JSON),
    Column("condition", Text),
    required("confirmed_by"),
    required("confirmed_at", UtcTime),
    Column("withdrawn_at", UtcTime),
    Column("traits", Text),
)

assignments = Table(
    "commitment_clause_assignments",
    metadata,
    row_id(),
    Column("commitment_id", ForeignKey("commitments.id"), nullable=False, index=True),
    part_of("clause_id", "clauses.id"),
    required("origin"),
    required("effective_from", Date),
    Column("effective_to", Date),
    Column("withdrawn_at", UtcTime),
)
