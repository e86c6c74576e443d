"""The topics, the verdicts that teach them, and the archive's ranking. No model is stored."""

from sqlalchemy import Boolean, Column, Double, Integer, Table

from contract_assets.ledger.columns import UtcTime, part_of, required, row_id
from contract_assets.ledger.tables import metadata

topics = Table(
    "topics",
    metadata,
    row_id(),
    required("name"),
    required("key", unique=True),  # The name without its case.
    required("created_by"),
    required("created_at", UtcTime),
    sqlite_autoincrement=True,  # A forgotten topic's address never leads to another.
)

# Facts: rows are only appended, and the last one on a place stands.
verdicts = Table(
    "topic_verdicts",
    metadata,
    row_id(),
    part_of("topic_id", "topics.id"),
    part_of("document_id", "documents.id"),
    required("start_offset", Integer),
    required("end_offset", Integer),
    required("quote"),
    Column("verdict", Boolean),  # Null takes the earlier ones back.
    required("reviewer"),
    required("recorded_at", UtcTime),
)

# How likely each document's best passage was. It says where to look for passages to ask about.
ranks = Table(
    "topic_ranks",
    metadata,
    part_of("document_id", "documents.id", key=True),
    part_of("topic_id", "topics.id", key=True),
    required("text_digest"),
    required("verdicts", Integer),  # How many the topic had then.
    required("confidence", Double),
)
