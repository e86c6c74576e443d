"""Add the topics that are taught by example."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def _required(type_: type, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_(), nullable=False) for name in names]


def _create(name: str, *columns: sa.Column[Any], key: tuple[str, ...]) -> None:
    """A table whose rows go with their topic and with their document."""
    op.create_table(
        name,
        *_required(sa.Integer, "topic_id"),
        *_required(sa.Text, "document_id"),
        *columns,
        *(
            sa.ForeignKeyConstraint(
                [f"{of}_id"], [f"{of}s.id"], name=op.f(f"fk_{name}_{of}_id"), ondelete="CASCADE"
            )
            for of in ("topic", "document")
        ),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}")),
    )


def upgrade() -> None:
    op.create_table(
        "topics",
        *_required(sa.Integer, "id"),
        *_required(sa.Text, "name", "key", "created_by"),
        *_required(sa.DateTime, "created_at"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_topics")),
        sa.UniqueConstraint("key", name=op.f("uq_topics_key")),
        sqlite_autoincrement=True,
    )
    _create(
        "topic_verdicts",
        *_required(sa.Integer, "id", "start_offset", "end_offset"),
        *_required(sa.Text, "quote", "reviewer"),
        *_required(sa.DateTime, "recorded_at"),
        sa.Column("verdict", sa.Boolean()),
        key=("id",),
    )
    for column in ("topic_id", "document_id"):
        op.create_index(op.f(f"ix_topic_verdicts_{column}"), "topic_verdicts", [column])
    _create(
        "topic_ranks",
        *_required(sa.Text, "text_digest"),
        *_required(sa.Integer, "verdicts"),
        *_required(sa.Double, "confidence"),
        key=("document_id", "topic_id"),
    )
