"""Move the search to the databases' full-text engines, and add what the filters and saved views need."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_ON_SQLITE = (
    "CREATE VIRTUAL TABLE search_engine USING fts5(keys, content=search_keys, content_rowid=id,"
    " columnsize=0, tokenize=\"ascii tokenchars '_'\")",
    # Each document is a transaction, and so a segment. Merging many at a time rewrites each less often.
    "INSERT INTO search_engine(search_engine, rank) VALUES ('automerge', 24), ('crisismerge', 64)",
    "CREATE TRIGGER search_engine_add AFTER INSERT ON search_keys BEGIN"
    " INSERT INTO search_engine(rowid, keys) VALUES (new.id, new.keys); END",
    "CREATE TRIGGER search_engine_drop AFTER DELETE ON search_keys BEGIN"
    " INSERT INTO search_engine(search_engine, rowid, keys) VALUES ('delete', old.id, old.keys); END",
)
_ON_POSTGRES = (
    # Uncompressed, the keys are quicker to write and to read for a phrase. Statistics would keep words.
    "ALTER TABLE search_keys ALTER keys SET STORAGE EXTERNAL, ALTER keys SET STATISTICS 0",
    "CREATE INDEX search_engine ON search_keys"
    " USING gin (array_to_tsvector(string_to_array(btrim(keys), ' '))) WHERE octet_length(keys) < 1000000",
    "ALTER INDEX search_engine ALTER COLUMN 1 SET STATISTICS 0",
    "CREATE INDEX search_engine_long ON search_keys (id) WHERE octet_length(keys) >= 1000000",
)


def _create(name: str, *columns: sa.Column[Any] | sa.Constraint, key: tuple[str, ...]) -> None:
    op.create_table(
        name,
        sa.Column("document_id", sa.Text(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["document_id"], ["documents.id"], name=op.f(f"fk_{name}_document_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}")),
    )


def _required(type_: type, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_(), nullable=False) for name in names]


def upgrade() -> None:
    op.drop_table("search_stems")
    op.drop_table("search_entries")
    _create("search_keys", *_required(sa.Integer, "id"), *_required(sa.Text, "keys"), key=("id",))
    op.create_index(op.f("ix_search_keys_document_id"), "search_keys", ["document_id"])
    for statement in _ON_SQLITE if op.get_bind().dialect.name == "sqlite" else _ON_POSTGRES:
        op.execute(statement)

    op.add_column("terms_in_force", sa.Column("governing_law", sa.Text()))
    op.add_column("terms_in_force", sa.Column("auto_renewal", sa.Boolean()))
    _create("document_categories", *_required(sa.Text, "categories"), key=("document_id",))
    _create(
        "parties_in_force",
        *_required(sa.Date, "first_day", "last_day"),
        *_required(sa.Integer, "position"),
        *_required(sa.Text, "name", "key", "name_key", "forms", "words"),
        *_required(sa.Boolean, "is_ours"),
        sa.Column("tax_id", sa.Text()),
        key=("document_id", "first_day", "position"),
    )
    op.create_table(
        "saved_views",
        *_required(sa.Text, "name", "parameters", "saved_by"),
        *_required(sa.DateTime, "saved_at"),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_saved_views")),
    )
    op.execute(
        "INSERT INTO awaiting_rebuild SELECT id FROM documents"
        " WHERE text_digest IS NOT NULL AND id NOT IN (SELECT document_id FROM awaiting_rebuild)"
    )
