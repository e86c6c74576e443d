"""Makes drafts live clauses, and withdraws them."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from contract_assets.features.mfn.acts.entries import forget_reading
from contract_assets.ledger import live
from contract_assets.ledger.columns import now
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.tables import clauses


def make_live(
    db: Connection, document_id: str, drafts: Sequence[Draft], fund: str | None, reviewer: str
) -> dict[str, int]:
    """Returns each draft's clause. One that was live in this fund gets it back, with all that hangs on it."""
    stored = select(*clauses.c["id", "draft_id", "wording_digest"]).filter_by(
        document_id=document_id, fund=fund
    )
    earlier = {row.draft_id: row for row in db.execute(stored.order_by(clauses.c.id))}
    made = {}
    for draft in drafts:
        row = {
            "category": draft.category,
            "clause_number": draft.clause_number,
            "wording": live.wording_of(draft),
            "wording_digest": live.wording_digest(draft),
            "spans": [span.model_dump() for span in draft.spans],
            "condition": draft.condition and draft.condition.model_dump_json(),
            "traits": draft.traits and draft.traits.model_dump_json(),
            "confirmed_by": reviewer,
            "confirmed_at": now(),
            "withdrawn_at": None,
        }
        if (was := earlier.get(draft.id)) is None:
            row |= {"document_id": document_id, "draft_id": draft.id, "fund": fund}
            made[draft.id] = db.execute(clauses.insert().returning(clauses.c.id), row).scalar_one()
            continue
        made[draft.id] = was.id
        db.execute(clauses.update().where(clauses.c.id == was.id).values(row))
        if was.wording_digest != row["wording_digest"]:
            forget_reading(db, was.id)
    return made


def withdraw(db: Connection, document_id: str) -> list[int]:
    """Marks a document's live clauses withdrawn, and returns their ids."""
    own = clauses.update().where(clauses.c.document_id == document_id, clauses.c.withdrawn_at.is_(None))
    return sorted(db.scalars(own.values(withdrawn_at=now()).returning(clauses.c.id)))
