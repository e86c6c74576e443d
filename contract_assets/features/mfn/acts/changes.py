"""Records amendments and transfers, and takes back one that was entered by mistake."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Literal

from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.queries.books import find_clause, find_investor
from contract_assets.features.mfn.rules.history import holdings, overdrawn
from contract_assets.features.mfn.rules.models import Amendment, Book, Investor, Transfer
from contract_assets.features.mfn.tables import amendments, transfers
from contract_assets.language.frozen import Frozen
from contract_assets.language.names import name_key
from contract_assets.language.text import one_line
from contract_assets.ledger import tables
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message

_LARGEST_AMOUNT = Decimal("1e18")
_refused = partial(ReviewRefused, "invalid_transfer")


class NewAmendment(Frozen):
    investor: str
    clause: str
    on: date  # The first day on which the clause no longer applies.
    replacement: str | None = None  # A clause of the confirmed amending letter.


class NewTransfer(Frozen):
    seller: str
    buyer: str
    on: date
    with_terms: bool
    amount: Decimal | None = None  # In the seller's currency. By default the whole commitment.
    new_buyer: bool = False  # Add the buyer to the register.


def amend(desk: Desk, change: NewAmendment) -> int:
    book = desk.book
    who, clause = find_investor(book, change.investor), find_clause(book, change.clause)
    own = [holding for holding in holdings(book) if holding.investor == who.id]
    if change.on == date.min or not any(h.clause == clause.id and h.covers(change.on) for h in own):
        message = Message("mfn.not_held", label=book.label(clause), name=who.name, day=Message.day(change.on))
        raise ReviewRefused("not_held", message)
    new = find_clause(book, change.replacement) if change.replacement else None
    if new and (new == clause or not any(h.clause == new.id and h.last_day is None for h in own)):
        raise ReviewRefused("not_held", Message("mfn.wrong_replacement", name=who.name))
    key = desk.insert(
        amendments, commitment_id=who.id, clause_id=clause.id, day=change.on, replacement_id=new and new.id
    )
    detail = {"id": key, "clause": book.label(clause), "on": change.on, "by": new and book.label(new)}
    desk.log("amend", who.name, *filter(None, (clause, new)), **detail)
    return key


def transfer(desk: Desk, change: NewTransfer) -> int:
    seller = find_investor(desk.book, change.seller)
    if change.amount is not None and not 0 < change.amount < _LARGEST_AMOUNT:
        raise _refused(Message("mfn.amount_range"))
    if change.amount is not None and (seller.amount is None or seller.currency is None):
        raise _refused(Message("mfn.amount_unknown", name=seller.name))
    if change.on == date.min or change.on < (seller.closing_date or change.on):
        raise _refused(Message("mfn.not_yet_in_fund", name=seller.name, day=Message.day(change.on)))
    buyer = _admit(desk, change, seller) if change.new_buyer else find_investor(desk.book, change.buyer).id
    if buyer == seller.id:
        raise _refused(Message("mfn.same_investor"))
    terms = change.model_dump(include={"amount", "with_terms"})
    key = desk.insert(transfers, seller_id=seller.id, buyer_id=buyer, day=change.on, **terms)
    after = books.load(desk.db, desk.book.slug)
    _check_covered(desk.book, after)
    desk.log("transfer", seller.name, id=key, buyer=after.investors[buyer].name, on=change.on, **terms)
    return key


def undo(desk: Desk, kind: Literal["amendment", "transfer"], key: int) -> Amendment | Transfer:
    """Deletes an amendment or a transfer, and returns it."""
    book = desk.book
    table, known = (amendments, book.amendments) if kind == "amendment" else (transfers, book.transfers)
    if not (found := [change for change in known if change.id == key]):
        raise NotFound(Message(f"mfn.missing_{kind}", number=key))
    if kind == "transfer":
        _check_covered(book, replace(book, transfers=tuple(t for t in book.transfers if t.id != key)))
    desk.db.execute(table.delete().where(table.c.id == key))
    desk.log("undo", kind, id=key)
    return found[0]


def _admit(desk: Desk, change: NewTransfer, seller: Investor) -> int:
    name = one_line(change.buyer)
    if not name or any(name_key(name) == name_key(known.name) for known in desk.book.investors.values()):
        raise _refused(Message("mfn.buyer_not_new"))
    row = {"investor": name, "amount": Decimal(0), "currency": seller.currency, "closing_date": change.on}
    return desk.insert(tables.commitments, fund=desk.book.slug, **row)


def _check_covered(before: Book, after: Book) -> None:
    """Refuse a change, backdated or not, after which some transfer exceeds the seller's commitment."""
    earlier = overdrawn(before)
    if short := next((t for t in overdrawn(after) if t not in earlier), None):
        name = after.investors[short.seller].name
        raise _refused(Message("mfn.overdrawn", day=Message.day(short.day), name=name))
