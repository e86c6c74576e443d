"""Renames, merges and removes investors and funds."""

from functools import partial

from sqlalchemy import Table, exists, select

from contract_assets.features.funds.acts import assignments
from contract_assets.features.funds.acts.commitments import check_covered
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.acts.journal import Journal, links_to
from contract_assets.features.funds.acts.restoring import journalled, standing
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.holdings.models import Investor
from contract_assets.language.names import name_key
from contract_assets.language.text import one_line
from contract_assets.ledger import counters, fund_tables, tables
from contract_assets.ledger.database import count_rows, insert_unless_there
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.funds import REGISTER_CHANGES, names
from contract_assets.ledger.tables import commitments, documents, funds
from contract_assets.messages import Message

_LONGEST_NAME = 300
_DETAILS = ("amount", "currency", "investor_type", "affiliate_group", "closing_date")
# What these tables hold of an investor is part of its entry in the register, or follows from it.
_PART_OF_INVESTOR = (
    tables.assignments,
    fund_tables.changes,
    fund_tables.former_names,
    fund_tables.letter_investors,
)
_invalid = partial(ReviewRefused, "invalid_value")


def rename(desk: Desk, investor: str | None, to: str) -> Message:
    """Here and below, no investor means the fund itself."""
    return _rename_fund(desk, to) if investor is None else _rename_investor(desk, investor, to)


def merge(desk: Desk, investor: str | None, into: str) -> Message:
    return _merge_fund(desk, into) if investor is None else _merge_investor(desk, investor, into)


def remove(desk: Desk, investor: str | None) -> Message:
    return _remove_fund(desk) if investor is None else _remove_investor(desk, investor)


def _rename_investor(desk: Desk, investor: str, to: str) -> Message:
    who, name = find_investor(desk.book, investor), _checked(to)
    for other in desk.book.investors.values():
        if other != who and name_key(name) in map(name_key, (other.name, *other.former_names)):
            raise _invalid(Message("funds.name_taken", name=other.name))
    desk.db.execute(commitments.update().where(commitments.c.id == who.id).values(investor=name))
    desk.db.execute(
        insert_unless_there(fund_tables.former_names), {"commitment_id": who.id, "name": who.name}
    )
    _reread_letters(desk, who)
    desk.log("rename", who.name, to=name)
    _changed(desk)
    return Message("funds.renamed", old=who.name, new=name)


def _merge_investor(desk: Desk, investor: str, into: str) -> Message:
    """The one that stays keeps its commitment, and gets the other's letters, elections and transfers."""
    gone, kept = find_investor(desk.book, investor), find_investor(desk.book, into)
    if gone == kept:
        raise _invalid(Message("funds.merge_itself"))
    if any({sale.seller, sale.buyer} == {gone.id, kept.id} for sale in desk.book.transfers):
        raise _invalid(Message("funds.merge_across_transfer"))
    with journalled(desk, gone.name, kept.id) as journal:
        _absorb(journal, gone, kept)
    check_covered(desk)
    _reread_letters(desk, gone)
    desk.log(
        "merge", gone.name, id=journal.tidying, into=kept.name, amount=gone.amount, currency=gone.currency
    )
    _changed(desk)
    return Message("funds.merged", old=gone.name, new=kept.name)


def _remove_investor(desk: Desk, investor: str) -> Message:
    who, db = find_investor(desk.book, investor), desk.db
    has_letter = any(who.id in letter.investors for letter in desk.book.letters.values())
    if has_letter or any(
        count_rows(db, column.table, *standing(column, who.id))
        for column in links_to(commitments)
        if column.table not in _PART_OF_INVESTOR
    ):
        raise ReviewRefused("in_use", Message("funds.investor_in_use", name=who.name))
    with journalled(desk, who.name) as journal:
        journal.delete(commitments, commitments.c.id == who.id)
    desk.log("remove", who.name, id=journal.tidying, amount=who.amount, currency=who.currency)
    _changed(desk)
    return Message("funds.removed", name=who.name)


def _rename_fund(desk: Desk, to: str) -> Message:
    name = _checked(to)
    for slug, other in names(desk.db).items():
        if other and slug != desk.book.slug and name_key(other) == name_key(name):
            raise _invalid(Message("funds.name_taken", name=other))
    desk.db.execute(funds.update().where(funds.c.slug == desk.book.slug).values(name=name))
    desk.log("rename", desk.book.name, to=name)
    _changed(desk)
    return Message("funds.renamed", old=desk.book.name, new=name)


def _merge_fund(desk: Desk, into: str) -> Message:
    """Moves everything to the other fund. An investor that both have is merged too."""
    db, gone, target = desk.db, desk.book, Desk.open(desk.db, into, desk.reviewer)
    if gone.slug == into:
        raise _invalid(Message("funds.merge_itself"))
    if len({rate.base for rate in (*gone.rates, *target.book.rates)}) > 1:
        raise _invalid(Message("funds.merge_two_bases"))
    held = select(documents.c.sha256).where(documents.c.fund == into)
    if twin := db.scalar(
        select(documents.c.id).where(documents.c.fund == gone.slug, documents.c.sha256.in_(held))
    ):
        raise ReviewRefused("in_use", Message("funds.merge_same_file", id=twin))
    known = {
        name_key(name): it for it in target.book.investors.values() for name in (*it.former_names, it.name)
    }
    with journalled(desk, gone.name, into) as journal:
        for investor in gone.investors.values():
            if kept := known.get(name_key(investor.name)):
                _absorb(journal, investor, kept)
        _repoint(journal, funds, gone.slug, into)
        moved = documents.c.scope == gone.slug
        db.execute(documents.update().where(moved).values(revision=documents.c.revision + 1))
        journal.update(documents, moved, scope=into)
        for table in (fund_tables.acts, fund_tables.tidyings):
            journal.update(table, table.c.fund == gone.slug, fund=into)
        journal.delete(funds, funds.c.slug == gone.slug)
    check_covered(target)
    for log in (desk.log, target.log):
        log("merge", gone.name, id=journal.tidying, into=target.book.name)
    _changed(target)
    return Message("funds.merged", old=gone.name, new=target.book.name)


def _remove_fund(desk: Desk) -> Message:
    """Removes a fund with its investors, unless it has documents."""
    db, fund = desk.db, desk.book
    if any(count_rows(db, table, table.c.fund == fund.slug) for table in (documents, tables.clauses)):
        raise ReviewRefused("in_use", Message("funds.fund_in_use", name=fund.name))
    with journalled(desk, fund.name) as journal:
        journal.delete(funds, funds.c.slug == fund.slug)
    desk.log("remove", fund.name, id=journal.tidying, investors=len(fund.investors))
    _changed(desk, rebuilds=False)
    return Message("funds.removed", name=fund.name)


def _checked(typed: str) -> str:
    if not 0 < len(name := one_line(typed)) <= _LONGEST_NAME:
        raise _invalid(Message("funds.name_length", limit=_LONGEST_NAME))
    return name


def _changed(desk: Desk, *, rebuilds: bool = True) -> None:
    counters.add(desk.db, [counters.count(REGISTER_CHANGES)])
    if rebuilds:
        assignments.rebuild(desk.db, desk.book.slug)


def _reread_letters(desk: Desk, investor: Investor) -> None:
    """Makes the calendar read the investor's letters again, since their duties name it."""
    own = [key for key, letter in desk.book.letters.items() if investor.id in letter.investors]
    desk.db.execute(
        documents.update().where(documents.c.id.in_(own)).values(revision=documents.c.revision + 1)
    )


def _absorb(journal: Journal, gone: Investor, kept: Investor) -> None:
    """Of the other's commitment it takes only the details that it lacks, and the defaults."""
    lacking = {name: getattr(gone, name) for name in _DETAILS if getattr(kept, name) is None}
    if lacking:
        journal.update(commitments, commitments.c.id == kept.id, **lacking)
    if kept.amount is not None:
        changes = fund_tables.changes
        journal.delete(changes, changes.c.commitment_id == gone.id, changes.c.in_default.is_(None))
    _repoint(journal, commitments, gone.id, kept.id)
    journal.insert(fund_tables.former_names, commitment_id=kept.id, name=gone.name)
    journal.delete(commitments, commitments.c.id == gone.id)


def _repoint(journal: Journal, parent: Table, old: object, new: object) -> None:
    """Makes every row that refers to `old` refer to `new`. Where `new` has such a row already, that stays."""
    for column in links_to(parent):
        table = column.table
        if column.primary_key:
            twin = table.alias()
            same = (twin.c[part.name] == (new if part is column else part) for part in table.primary_key)
            journal.delete(table, column == old, exists().where(*same))
        journal.update(table, column == old, **{column.name: new})
