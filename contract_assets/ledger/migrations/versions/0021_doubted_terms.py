"""Keep the words that may bar a term from MFN forms, and a person's answer. Find them for live clauses."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("mfn_readings", sa.Column("doubts", sa.JSON(none_as_null=True)))
    op.add_column("mfn_readings", sa.Column("offered", sa.Boolean()))
    live = sa.text(
        "SELECT c.id, document_id, category, clause_number, spans, condition, traits FROM clauses c"
        " JOIN documents d ON d.id = document_id"
        " WHERE withdrawn_at IS NULL AND d.kind IN ('isl', 'msl') ORDER BY document_id, c.id"
    ).columns(spans=sa.JSON)
    for key, rows in groupby(op.get_bind().execute(live).all(), lambda row: row.document_id):
        _find_doubts(op.get_bind(), key, list(rows))


def _find_doubts(db: sa.Connection, key: str, rows: list[sa.Row[tuple[object, ...]]]) -> None:
    from contract_assets.analysis.builtin.side_letters.doubts import doubts_in
    from contract_assets.analysis.letter_terms import Condition, Traits
    from contract_assets.analysis.models import ProposedClause
    from contract_assets.language.text import DocumentText

    words = db.scalar(sa.text("SELECT text FROM document_texts WHERE document_id = :key"), {"key": key})
    places = sa.text(
        "SELECT start_offset, end_offset, kind, page, NULL FROM document_extracted_paragraphs"
        " WHERE document_id = :key ORDER BY position"
    )
    text = DocumentText.of_places(words, db.execute(places, {"key": key}).tuples().all())
    clauses = [
        ProposedClause(
            category=row.category,
            confidence=1,
            clause_number=row.clause_number,
            spans=row.spans,
            condition=row.condition and Condition.model_validate_json(row.condition),
            traits=row.traits and Traits.model_validate_json(row.traits),
        )
        for row in rows
    ]
    keep = sa.text(
        "INSERT INTO mfn_readings (clause_id, doubts) VALUES (:id, :doubts)"
        " ON CONFLICT (clause_id) DO UPDATE SET doubts = excluded.doubts"
    ).bindparams(sa.bindparam("doubts", type_=sa.JSON))
    for row, doubts in zip(rows, doubts_in(text, clauses), strict=True):
        if doubts.bars:
            db.execute(keep, {"id": row.id, "doubts": [span.model_dump() for span in doubts.bars]})
