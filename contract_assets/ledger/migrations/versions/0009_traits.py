"""Keep what makes a side letter's clause personal, lapse or carry a burden."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("clause_intake_drafts", "clauses"):
        op.add_column(table, sa.Column("traits", sa.Text()))
