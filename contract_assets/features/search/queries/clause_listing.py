"""Filtering the live clauses by words, fund, investor, category or document."""

from pydantic import Field
from sqlalchemy import Connection, func, select

from contract_assets.features.search.queries.filters import Paged, Words
from contract_assets.language.search_keys import keys_of
from contract_assets.language.search_terms import Search
from contract_assets.language.text import one_line
from contract_assets.ledger import live
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.ledger.tables import clauses
from contract_assets.ledger.text_search import Lookup


class ClauseFilter(Paged):
    q: Words = Field(None, description="A search of the wordings, written as for documents.")
    fund: str | None = Field(None, pattern=f"^{FUND_SLUG}$")
    investor: str | None = Field(
        None, max_length=500, description="A name in the register. What it has lost is left out."
    )
    category: str | None = Field(None, pattern=r"^[a-z0-9_.]{1,64}$")
    document: str | None = Field(None, pattern=r"^[a-z0-9-]{1,100}$")


def ids_of(db: Connection, which: ClauseFilter) -> list[int]:
    """The ids of all matching clauses: the last confirmed document first, its clauses in text order."""
    asked = {"fund": which.fund, "category": which.category, "document_id": which.document}
    conditions = [clauses.c[name] == value for name, value in asked.items() if value]
    conditions.append(clauses.c.withdrawn_at.is_(None))
    if which.investor:
        conditions.append(clauses.c.id.in_(live.held_by(db, one_line(which.investor), today())))
    latest = func.max(clauses.c.id).over(partition_by=clauses.c.document_id)
    listed = select(clauses.c.id).where(*conditions).order_by(latest.desc(), clauses.c.id)
    if not which.q:
        return list(db.scalars(listed))
    search = Search.of(which.q)
    # A wording is its document's words, so the index tells which wordings are worth reading.
    likely = Lookup(db, Search(search.wanted)).matches() if search.wanted else None
    return [
        key
        for key, document_id, wording in db.execute(listed.add_columns(*clauses.c["document_id", "wording"]))
        if (likely is None or document_id in likely) and search.matches(keys_of(wording))
    ]
