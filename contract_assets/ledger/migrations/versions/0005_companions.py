"""Record where each file arrived, and which document a signature, a receipt or a page belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("documents", sa.Column("companion", sa.Text(), nullable=True))
    op.create_table(
        "document_arrivals",
        sa.Column("document_id", sa.Text(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("stem", sa.Text(), nullable=False),
        sa.Column("arrived_at", sa.DateTime(), nullable=False),
        sa.Column("is_matched", sa.Boolean(), nullable=False),
        sa.Column("clues", sa.Text(), nullable=True),
        sa.Column("owner_id", sa.Text(), nullable=True),
        *(
            sa.ForeignKeyConstraint(
                [column], ["documents.id"], name=op.f(f"fk_document_arrivals_{column}"), ondelete="CASCADE"
            )
            for column in ("document_id", "owner_id")
        ),
        sa.PrimaryKeyConstraint("document_id", "place", "name", name=op.f("pk_document_arrivals")),
    )
    for column in ("place", "stem", "is_matched", "owner_id"):
        op.create_index(op.f(f"ix_document_arrivals_{column}"), "document_arrivals", [column])
    op.create_index(op.f("ix_documents_companion"), "documents", ["companion"])
