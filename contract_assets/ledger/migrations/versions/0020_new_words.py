"""Index amendments' new words and pairs of words, and leave dismissed findings out of the filters."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for name in ("first_day", "last_day"):
        op.add_column("search_keys", sa.Column(name, sa.Date(), nullable=True))
    op.create_index(op.f("ix_search_keys_first_day"), "search_keys", ["first_day"])
    op.create_table(
        "search_pairs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("signature", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["id"], ["search_keys.id"], name=op.f("fk_search_pairs_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_search_pairs")),
    )
    if op.get_bind().dialect.name == "postgresql":  # In its row, a signature costs no second lookup.
        op.execute(
            "ALTER TABLE search_pairs ALTER signature SET STORAGE PLAIN, ALTER signature SET STATISTICS 0"
        )
    op.execute(
        "INSERT INTO awaiting_rebuild SELECT id FROM documents"
        " WHERE id NOT IN (SELECT document_id FROM awaiting_rebuild)"
        " AND id IN (SELECT base_id FROM family_links"
        " UNION SELECT document_id FROM change_decisions UNION SELECT document_id FROM finding_decisions)"
    )
