"""Record what each document says of its family, and people's links and decisions on changes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _create(name: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    """A table whose rows are deleted with their document."""
    owner = op.f(f"fk_{name}_document_id")
    op.create_table(
        name,
        *parts,
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], name=owner, ondelete="CASCADE"),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}")),
    )
    if key != ["document_id"]:
        op.create_index(op.f(f"ix_{name}_document_id"), name, ["document_id"])


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def upgrade() -> None:
    _create("family_readings", ["document_id"], *_texts("document_id", "identity", "content"))
    _create(
        "family_keys",
        ["key", "cites", "document_id"],
        *_texts("key"),
        sa.Column("cites", sa.Boolean(), nullable=False),
        *_texts("document_id"),
    )
    _create(
        "family_links",
        ["id"],
        sa.Column("id", sa.Integer(), nullable=False),
        *_texts("document_id", "how", "reviewer"),
        sa.Column("base_id", sa.Text()),
        sa.Column("recorded_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["base_id"], ["documents.id"], name=op.f("fk_family_links_base_id"), ondelete="SET NULL"
        ),
    )
    op.create_index(op.f("ix_family_links_base_id"), "family_links", ["base_id"])
    _create(
        "change_decisions",
        ["id"],
        sa.Column("id", sa.Integer(), nullable=False),
        *_texts("document_id", "key", "reviewer"),
        sa.Column("content", sa.Text()),
        sa.Column("recorded_at", sa.DateTime(), nullable=False),
    )
    op.execute(
        "INSERT INTO awaiting_rebuild SELECT id FROM documents"
        " WHERE text_digest IS NOT NULL AND id NOT IN (SELECT document_id FROM awaiting_rebuild)"
    )
