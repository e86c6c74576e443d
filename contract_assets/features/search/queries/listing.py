"""The documents that pass a `Filter`, as a page of records or as ids."""

from collections.abc import Iterator

from sqlalchemy import Connection, case, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries.filters import Filter, View
from contract_assets.features.search.queries.passages import passages_of
from contract_assets.features.search.queries.selection import IN_VIEW, Selection
from contract_assets.features.search.rules import Passage
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import records
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.documents import STANDS_ALONE
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import documents
from contract_assets.messages import Message


class Page(Frozen):
    items: tuple[Record, ...]
    total: int


class Found(Page):
    passages: dict[str, tuple[Passage, ...]]  # By document id: the words for which it was found.
    notes: tuple[Message, ...]  # Which documents the filter could not look into.


def find(db: Connection, which: Filter, *, drafts: bool = False) -> Found:
    """One page of the matching records, without their texts."""
    ids, total = Selection(db, which).page()
    items = records.load(db, ids, text=False, drafts=drafts, on=which.day)
    return Found(
        items=tuple(items), total=total, passages=passages_of(db, items, which), notes=tuple(notes(db, which))
    )


def ids_of(db: Connection, which: Filter) -> list[str]:
    """The ids of all documents that pass the filter, in its order, whatever the page."""
    return Selection(db, which).ids()


def notes(db: Connection, which: Filter) -> Iterator[Message]:
    """A document that was not read, or not analysed, may hold what was asked for. These count them."""
    is_own = documents.c.companion.is_(None)
    unread = (which.q or which.topic) and count_rows(db, documents, is_own, documents.c.text_digest.is_(None))
    if which.q and unread:
        yield Message("search.unread", n=unread)
    elif which.topic and unread:
        yield Message("topics.unread", n=unread)
    if which.rule or which.category or which.severity:
        is_contract = documents.c.kind == Kind.CONTRACT
        if unanalysed := count_rows(db, documents, is_own, is_contract, documents.c.report_id.is_(None)):
            yield Message("search.unanalysed", n=unanalysed)


def next_waiting(db: Connection, which: Filter, after: str) -> str | None:
    """The next document of this list that waits for a person, wrapping around at the end."""
    if which.view not in (None, View.WAITING):
        return None
    # The document has just been settled, so it keeps its place only in a list of every review state.
    listed = ids_of(db, which.model_copy(update=dict.fromkeys(("view", "review", "status"))))
    waiting = {row[0] for row in Selection(db, which).rows(where=IN_VIEW[View.WAITING])} - {after}
    place = listed.index(after) if after in listed else 0
    return next((key for key in (*listed[place:], *listed[:place]) if key in waiting), None)


def view_sizes(db: Connection) -> dict[View | None, int]:
    """How many documents each view has. The key None counts all documents."""
    counts = db.execute(
        select(func.count(), *(func.count(case((it, 1))) for it in IN_VIEW.values())).where(STANDS_ALONE)
    ).one()
    return dict(zip([None, *IN_VIEW], counts, strict=True))
