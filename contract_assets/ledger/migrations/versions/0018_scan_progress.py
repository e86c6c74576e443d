"""Add the pages of a scan that an attempt has read."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    for name in ("pages_done", "pages_total"):
        op.add_column("document_parse_attempts", sa.Column(name, sa.Integer(), nullable=True))
