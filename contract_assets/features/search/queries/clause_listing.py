"""Filtering the live clauses by words, fund, investor, category or document."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from pydantic import Field
from sqlalchemy import Connection, null, select

from contract_assets.features.search.queries.filters import Paged, Words
from contract_assets.language.search_keys import keys_of
from contract_assets.language.search_terms import Search
from contract_assets.language.text import one_line
from contract_assets.ledger import live
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.ledger.tables import clauses
from contract_assets.ledger.text_search import Lookup

_MOST_REMEMBERED = 5000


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
    wording = clauses.c.wording if which.q else null()
    rows = db.execute(select(clauses.c.id, clauses.c.document_id, wording).where(*conditions))
    is_found = _test_of(db, Search.of(which.q)) if which.q else None
    latest: dict[str, int] = {}
    found = []
    for key, document_id, words in chain.from_iterable(rows.partitions(500)):
        latest[document_id] = max(key, latest.get(document_id, key))
        if is_found is None or is_found(document_id, words):
            found.append((key, document_id))
    return [key for key, _ in sorted(found, key=lambda each: (-latest[each[1]], each[0]))]


def _test_of(db: Connection, search: Search) -> Callable[[str, str], bool]:
    """Whether a clause matches, given its document's id and its wording."""
    # A wording is its document's words, so the index tells which wordings are worth reading.
    likely = Lookup(db, Search(search.wanted)).matches() if search.wanted else None
    # Contracts on one template share most of their clauses.
    matches = lru_cache(_MOST_REMEMBERED)(lambda wording: search.matches(keys_of(wording)))
    return lambda document_id, wording: (likely is None or document_id in likely) and matches(wording)
