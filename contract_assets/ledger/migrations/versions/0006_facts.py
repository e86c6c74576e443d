"""Keep corrections, verdicts and wordings as appended facts, and add the table of the terms in force."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_LOG = sa.table(
    "review_decisions",
    *map(sa.column, ("document_id", "action", "subject")),
    sa.column("decided_at", sa.DateTime()),
)


def _of_document(table: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_document_id")
    return sa.ForeignKeyConstraint(["document_id"], ["documents.id"], name=name, ondelete="CASCADE")


def _as_facts(name: str, key: str, action: str) -> None:
    """Make a table anew with its rows, each dated by the log. No other table refers to it."""
    db = op.get_bind()
    rows = db.execute(sa.select(sa.table(name, *map(sa.column, ("document_id", key, "content"))))).all()
    logged = sa.select(*_LOG.c["document_id", "subject", "decided_at"]).where(_LOG.c.action == action)
    times = {row[:2]: row.decided_at for row in db.execute(logged.order_by(_LOG.c.decided_at))}
    op.drop_table(name)
    table = op.create_table(
        name,
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("document_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=True),
        sa.Column("reviewer", sa.Text(), nullable=False),
        sa.Column("recorded_at", sa.DateTime(), nullable=False),
        _of_document(name),
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{name}")),
    )
    op.create_index(op.f(f"ix_{name}_document_id"), name, ["document_id"])
    now = datetime.now(UTC).replace(tzinfo=None)
    facts = [
        {
            "document_id": document_id,
            "key": subject,
            "content": content,
            "reviewer": json.loads(content)["reviewer"],
            "recorded_at": times.get((document_id, subject), now),
        }
        for document_id, subject, content in rows
    ]
    op.bulk_insert(table, facts)


def upgrade() -> None:
    _as_facts("term_corrections", "field", "correct_term")
    _as_facts("finding_decisions", "key", "decide_finding")
    _as_facts("protocol_wordings", "key", "word_protocol")
    for column in ("contract_type", "party_a", "party_b", "total_amount", "currency", "end_date"):
        op.drop_column("corrected_terms", column)

    texts = ("contract_type", "party_a", "party_b", "total_amount", "currency", "severity", "assessed")
    days = ("start_date", "end_date", "starts_on", "expires_on", "terminated_on")
    numbers = ("renewal_months", "end_number", "last_number", "terminated_number")
    op.create_table(
        "terms_in_force",
        sa.Column("document_id", sa.Text(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.Column("is_contract", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.Date()) for name in days),
        *(sa.Column(name, sa.Integer()) for name in numbers),
        *(sa.Column(name, sa.Text()) for name in texts),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("rules", "terms", "period")),
        _of_document("terms_in_force"),
        sa.PrimaryKeyConstraint("document_id", "first_day", name=op.f("pk_terms_in_force")),
    )
    op.create_table(
        "awaiting_rebuild",
        sa.Column("document_id", sa.Text(), nullable=False),
        _of_document("awaiting_rebuild"),
        sa.PrimaryKeyConstraint("document_id", name=op.f("pk_awaiting_rebuild")),
    )
    op.execute("INSERT INTO awaiting_rebuild SELECT id FROM documents WHERE text_digest IS NOT NULL")
