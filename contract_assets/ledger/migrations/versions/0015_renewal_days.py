"""Add what rolls a renewal that is stated in days."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for name in ("renewal_days", "end_ordinal"):
        op.add_column("terms_in_force", sa.Column(name, sa.Integer(), nullable=True))
