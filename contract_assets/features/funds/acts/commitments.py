"""Records what happens to a commitment on a day: a new amount, a transfer, a default, an exchange rate."""

import re
from datetime import date
from decimal import Decimal
from functools import partial

from sqlalchemy import select

from contract_assets.features.funds.acts.clauses import Reason
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.holdings.models import Investor
from contract_assets.language.frozen import Frozen
from contract_assets.language.names import name_key
from contract_assets.language.text import one_line
from contract_assets.ledger import holdings, tables
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.database import upsert
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.fund_tables import changes, rates, transfers
from contract_assets.messages import Message

_LARGEST_AMOUNT = Decimal("1e18")
_RATE_RANGE = Decimal("1e-9"), Decimal("1e9")
_refused = partial(ReviewRefused, "invalid_transfer")


class NewTransfer(Frozen):
    seller: str
    buyer: str
    on: date
    with_terms: bool
    amount: Decimal | None = None  # In the seller's currency. By default the whole commitment.
    new_buyer: bool = False  # Add the buyer to the register.
    buyer_type: str | None = None  # A new buyer's investor type.


class NewAmount(Frozen):
    investor: str
    amount: Decimal  # The whole commitment from that day, in its own currency.
    on: date
    reason: Reason = ""


class NewDefault(Frozen):
    investor: str
    on: date
    cured: bool = False
    reason: Reason = ""


def set_amount(desk: Desk, given: NewAmount) -> int:
    who = find_investor(desk.book, given.investor)
    if not 0 <= given.amount < _LARGEST_AMOUNT:
        raise ReviewRefused("invalid_value", Message("funds.amount_range"))
    key = record_change(desk, who.id, who.name, given.on, one_line(given.reason), amount=given.amount)
    check_covered(desk)
    desk.rebuild()
    return key


def set_default(desk: Desk, given: NewDefault) -> int:
    who = find_investor(desk.book, given.investor)
    if desk.book.on(given.on).state(who.id).in_default != given.cured:
        state = "not_in_default" if given.cured else "in_default"
        message = Message(f"funds.is_{state}", name=who.name, day=Message.day(given.on))
        raise ReviewRefused("invalid_date", message)
    key = record_change(desk, who.id, who.name, given.on, one_line(given.reason), in_default=not given.cured)
    desk.rebuild()
    return key


def record_change(desk: Desk, investor: int, name: str, day: date, note: str = "", **values: object) -> int:
    key = desk.insert(changes, commitment_id=investor, day=day, recorded_at=now(), **values)
    desk.log("change", name, id=key, on=day, **values, note=note)
    return key


def transfer(desk: Desk, change: NewTransfer) -> int:
    seller = find_investor(desk.book, change.seller)
    had = desk.book.on(change.on).state(seller.id)
    if change.amount is not None and not 0 < change.amount < _LARGEST_AMOUNT:
        raise _refused(Message("funds.amount_range"))
    if change.amount is not None and (had.size is None or had.currency is None):
        raise _refused(Message("funds.amount_unknown", name=seller.name))
    if change.on == date.min or change.on < (seller.closing_date or change.on):
        raise _refused(Message("funds.not_yet_in_fund", name=seller.name, day=Message.day(change.on)))
    if change.new_buyer:
        key, name = _admit(desk, change, had.currency)
    else:
        buyer = find_investor(desk.book, change.buyer)
        key, name = buyer.id, buyer.name
        _check_buyer(desk, buyer, seller, change)
    terms = change.model_dump(include={"amount", "with_terms"})
    number = desk.insert(
        transfers, seller_id=seller.id, buyer_id=key, day=change.on, recorded_at=now(), **terms
    )
    check_covered(desk)
    desk.log("transfer", seller.name, id=number, buyer=name, on=change.on, **terms)
    desk.rebuild()
    return number


def check_covered(desk: Desk) -> None:
    """Refuse an act, backdated or not, after which some transfer exceeds the seller's commitment."""
    earlier = {sale.transfer.id for sale in desk.book.timeline.sales if sale.is_overdrawn}
    after = holdings.load_register(desk.db, desk.book.slug)
    for sale in after.timeline.sales:
        if sale.is_overdrawn and sale.transfer.id not in earlier:
            name = after.investors[sale.transfer.seller].name
            raise _refused(Message("funds.overdrawn", day=Message.day(sale.transfer.day), name=name))


def _admit(desk: Desk, change: NewTransfer, currency: str | None) -> tuple[int, str]:
    name = one_line(change.buyer)
    if not name or name_key(name) in map(name_key, desk.book.on(change.on).names):
        raise _refused(Message("funds.buyer_not_new"))
    row = {"investor": name, "amount": Decimal(0), "currency": currency, "closing_date": change.on}
    kind = one_line(change.buyer_type or "") or None
    return desk.insert(tables.commitments, fund=desk.book.slug, investor_type=kind, **row), name


def _check_buyer(desk: Desk, buyer: Investor, seller: Investor, change: NewTransfer) -> None:
    """A buyer that a register lists from this day with this amount has it by the transfer, not besides it."""
    if buyer.id == seller.id:
        raise _refused(Message("funds.same_investor"))
    if change.on < (buyer.closing_date or change.on):
        raise _refused(Message("funds.not_yet_in_fund", name=buyer.name, day=Message.day(change.on)))
    standing = desk.book.on(change.on)
    had = standing.state(seller.id)
    moved = change.amount or standing.amount(had)
    is_listed = (buyer.closing_date, buyer.amount, buyer.currency) == (change.on, moved, had.currency)
    if is_listed and change.on != standing.first_closing:
        own = tables.commitments.update().where(tables.commitments.c.id == buyer.id)
        desk.db.execute(own.values(amount=Decimal(0)))
        desk.log("correct", buyer.name, amount=Decimal(0), on=change.on)


def set_rate(desk: Desk, currency: str, rate: Decimal, base: str, on: date | None = None) -> date | None:
    """Records that one unit of `currency` is worth `rate` units of `base`. Returns its first day, if any.

    Without `on`, a currency's first rate holds for all time, and a later one from today. One that is entered
    on the same day as the last corrects it.
    """
    currency, base, known = currency.strip().upper(), base.strip().upper(), desk.book.on(date.max)
    if currency == base or not all(re.fullmatch("[A-Z]{3}", code) for code in (currency, base)):
        raise ReviewRefused("invalid_rate", Message("funds.rate_currencies"))
    if not rate.is_finite() or not _RATE_RANGE[0] <= rate <= _RATE_RANGE[1]:
        raise ReviewRefused("invalid_rate", Message("funds.rate_range"))
    own = rates.c.fund == desk.book.slug
    if known.base not in (None, base):
        if len(desk.book.rates) > 1 or (
            set(known.rates) != {currency} and (set(known.rates), known.base) != ({base}, currency)
        ):
            raise ReviewRefused("invalid_rate", Message("funds.rate_base", base=str(known.base)))
        desk.db.execute(rates.delete().where(own))  # The only rate gets a new base.
    last = desk.db.execute(
        select(rates).where(own).filter_by(currency=currency).order_by(rates.c.day.desc())
    ).first()
    day = on or (date.min if last is None else last.day if last.entered_on == today() else today())
    values = {"base": base, "rate": rate}
    row = upsert(desk.db, rates).values(
        fund=desk.book.slug, currency=currency, day=day, entered_on=today(), **values
    )
    desk.db.execute(row.on_conflict_do_update(index_elements=["fund", "currency", "day"], set_=values))
    first_day = None if day == date.min else day
    desk.log("rate", currency, **values, before=known.rates.get(currency), on=first_day)
    desk.rebuild()
    return first_day
