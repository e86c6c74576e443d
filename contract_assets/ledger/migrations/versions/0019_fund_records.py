"""Keep the elections of a deleted letter's items, and what a merger or a removal changed."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "mfn_blanked_elections",
        sa.Column(
            "form_id", sa.Integer(), sa.ForeignKey("mfn_forms.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("undone_at", sa.DateTime()),
    )
    op.create_table(
        "fund_tidyings",
        sa.Column("id", sa.Integer(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("fund", "name")),
        sa.Column("survivors", sa.JSON(), nullable=False),
        sa.Column("undone_at", sa.DateTime()),
    )
    op.create_table(
        "fund_tidying_steps",
        sa.Column("id", sa.Integer(), primary_key=True),
        _link("tidying_id", sa.Integer(), "fund_tidyings.id", nullable=False),
        _link("document_id", sa.Text(), "documents.id"),
        _link("clause_id", sa.Integer(), "clauses.id"),
        sa.Column("table_name", sa.Text(), nullable=False),
        sa.Column("old", sa.JSON(none_as_null=True)),
        sa.Column("new", sa.JSON(none_as_null=True)),
    )


def _link(name: str, type_: Any, target: str, *, nullable: bool = True) -> sa.Column[Any]:
    return sa.Column(name, type_, sa.ForeignKey(target, ondelete="CASCADE"), nullable=nullable, index=True)
