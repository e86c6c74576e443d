"""A filtered page of the live clauses."""

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, func, select

from contract_assets.features.search.queries import full_text
from contract_assets.features.search.queries.listing import Paged
from contract_assets.language.text import one_line
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.ledger.tables import assignments, clauses, commitments

_LIVE = clauses.c.withdrawn_at.is_(None)


class ClauseFilter(Paged):
    q: str | None = Field(None, max_length=500, description="Words of the wording.")
    fund: str | None = Field(None, pattern=f"^{FUND_SLUG}$")
    investor: str | None = Field(None, max_length=500, description="As the register names it.")
    category: str | None = Field(None, pattern=r"^[a-z0-9_.]{1,64}$")
    document: str | None = Field(None, pattern=r"^[a-z0-9-]{1,100}$")


def ids_of(db: Connection, which: ClauseFilter) -> list[int]:
    """Of every page: the latest confirmation first, each in the order of its text."""
    asked = {"fund": which.fund, "category": which.category, "document_id": which.document}
    conditions: list[ColumnElement[bool]] = [
        clauses.c[name] == value for name, value in asked.items() if value
    ]
    conditions += [
        full_text.in_column(clauses.c.wording, stem) for stem in full_text.wanted_by(which.q or "")
    ]
    if which.investor:
        held = select(assignments.c.clause_id).join(commitments).where(assignments.c.withdrawn_at.is_(None))
        conditions.append(clauses.c.id.in_(held.where(commitments.c.investor == one_line(which.investor))))
    latest = func.max(clauses.c.id).over(partition_by=clauses.c.document_id)
    return list(
        db.scalars(select(clauses.c.id).where(_LIVE, *conditions).order_by(latest.desc(), clauses.c.id))
    )
