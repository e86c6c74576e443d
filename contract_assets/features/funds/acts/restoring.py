"""Records a merger or a removal so that it can be taken back, and takes it back."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Column, ColumnElement, Connection, select

from contract_assets.features.funds.acts import assignments
from contract_assets.features.funds.acts.commitments import check_covered
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.acts.journal import Journal, links_to
from contract_assets.language.names import name_key
from contract_assets.ledger import counters, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.fund_tables import letters, tidying_steps, tidyings
from contract_assets.ledger.funds import REGISTER_CHANGES, names
from contract_assets.ledger.holdings import load_register
from contract_assets.ledger.tables import commitments, documents, funds
from contract_assets.messages import Message


@contextmanager
def journalled(desk: Desk, name: str, stays: str | int | None = None) -> Iterator[Journal]:
    """`name` is of what goes. `stays` is the fund's slug or the investor's id that it is merged into."""
    home = stays if isinstance(stays, str) else desk.book.slug
    key = desk.insert(tidyings, fund=home, name=name, survivors=[])
    yield Journal(desk.db, key)
    own = select(commitments.c.id).where(commitments.c.fund == stays)
    staying = [stays, *desk.db.scalars(own)] if isinstance(stays, str) else filter(None, [stays])
    survivors = [(it, *_entry(desk.db, it)) for it in staying]
    desk.db.execute(tidyings.update().filter_by(id=key).values(survivors=survivors))


def standing(column: Column[int] | Column[str], key: object) -> list[ColumnElement[bool]]:
    """Selects the rows that refer to this key and have not been taken back."""
    return [column == key, *(it.is_(None) for it in column.table.c if it.name == "undone_at")]


def take_back(db: Connection, fund: str, number: int, reviewer: str) -> Message:
    """Brings back the investor or the fund that was merged or removed, with all that it had."""
    assignments.lock(db, fund)
    found = db.execute(select(tidyings).filter_by(id=number, fund=fund, undone_at=None)).first()
    if found is None:
        raise NotFound(Message("funds.missing_tidying", number=number))
    for key, name, count in found.survivors:
        name_today, count_today = _entry(db, key)
        if name_today != name or count_today > count:
            raise ReviewRefused("conflict", Message("funds.changed_since_merger", name=name))
    steps = select(tidying_steps.c.old).filter_by(tidying_id=number, table_name=funds.name)
    slugs = [old["slug"] for old in db.scalars(steps)]
    if slugs:
        is_there = slugs[0] in names(db)
    else:
        listed = load_register(db, fund).investors.values()
        is_there = name_key(found.name) in {name_key(it.name) for it in listed}
    if is_there:
        raise ReviewRefused("conflict", Message("funds.back_already", name=found.name))
    Journal(db, number).put_back()
    db.execute(tidyings.update().filter_by(id=number).values(undone_at=now()))
    counters.add(db, [counters.count(REGISTER_CHANGES)])
    for slug in dict.fromkeys([fund, *slugs]):
        desk = Desk.open(db, slug, reviewer)
        check_covered(desk)
        desk.log("restore", found.name, id=number)
        desk.rebuild()
        # The calendar reads the letters again, since their duties name investors.
        own = documents.c.id.in_(select(letters.c.document_id).filter_by(fund=slug)) | (
            documents.c.fund == slug
        )
        db.execute(documents.update().where(own).values(revision=documents.c.revision + 1))
    return Message("funds.restored", name=found.name)


def _entry(db: Connection, key: str | int) -> tuple[str | None, int]:
    """A fund's slug or an investor's name, and how many facts refer to it."""
    name, parent = (funds.c.slug, funds) if isinstance(key, str) else (commitments.c.investor, commitments)
    links = (it for it in links_to(parent) if it.table is not tables.assignments)
    count = sum(count_rows(db, it.table, *standing(it, key)) for it in links)
    return db.scalar(select(name).where(parent.primary_key.columns[0] == key)), count
