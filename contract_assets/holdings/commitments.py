"""Replays changes and transfers to find what each commitment was on any day."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from contract_assets.holdings.models import Change, Investor, Size, Transfer


class State(NamedTuple):
    """One commitment on one day."""

    size: Size
    stated: Decimal | None  # The amount that the register last gave, which is known even without a currency.
    currency: str | None
    investor_type: str | None
    affiliate_group: str | None
    in_default: bool = False


class Sale(NamedTuple):
    """A transfer, with both sides as they were just before it."""

    transfer: Transfer
    seller: State
    buyer: State
    part: Fraction  # Of the seller's commitment.
    is_overdrawn: bool

    @property
    def is_to_affiliate(self) -> bool:
        return bool(self.seller.affiliate_group) and self.seller.affiliate_group == self.buyer.affiliate_group


def total(sizes: Iterable[Size]) -> Size:
    summed: dict[str, Decimal] = defaultdict(Decimal)
    for size in sizes:
        if size is None:
            return None
        for currency, amount in size.items():
            summed[currency] += amount
    return {currency: amount for currency, amount in summed.items() if amount}


def _size(amount: Decimal | None, currency: str | None) -> Size:
    if amount == 0:
        return {}
    return None if amount is None or currency is None else {currency: amount}


class Timeline:
    """Every commitment's states in order. The events of one day count in the order of their recording."""

    def __init__(self, investors: Mapping[int, Investor], events: Iterable[Change | Transfer]) -> None:
        self.sales: list[Sale] = []
        self.exits: list[tuple[date, int]] = []  # The days on which an investor was left with nothing.
        self.days = {key: [date.min] for key in investors}
        self._states = {
            key: [
                State(_size(i.amount, i.currency), i.amount, i.currency, i.investor_type, i.affiliate_group)
            ]
            for key, i in investors.items()
        }
        for event in sorted(events, key=lambda event: (event.day, event.recorded_at, event.id)):
            if isinstance(event, Change):
                self._change(event)
            else:
                self._transfer(event)

    def state(self, investor: int, day: date) -> State:
        return self._states[investor][bisect_right(self.days[investor], day) - 1]

    def _change(self, change: Change) -> None:
        was = self._states[change.investor][-1]
        state = State(
            was.size,
            was.stated if change.amount is None else change.amount,
            change.currency or was.currency,
            change.investor_type or was.investor_type,
            change.affiliate_group or was.affiliate_group,
            was.in_default if change.in_default is None else change.in_default,
        )
        if change.amount is not None or change.currency:
            state = state._replace(size=_size(state.stated, state.currency))
        self._enter(change.investor, change.day, state)

    def _transfer(self, transfer: Transfer) -> None:
        seller, buyer = (self._states[key][-1] for key in (transfer.seller, transfer.buyer))
        had, currency = seller.size, seller.currency or ""
        moved, part = had, Fraction(1)
        left: Size = {}
        if transfer.amount is not None:
            moved, left = {currency: transfer.amount}, total([had, {currency: -transfer.amount}])
            if had and currency in had:
                part = Fraction(transfer.amount) / Fraction(had[currency])
        is_overdrawn = had == {} or any(amount < 0 for amount in (left or {}).values())
        if is_overdrawn:
            left = moved = None
        self.sales.append(Sale(transfer, seller, buyer, part, is_overdrawn))
        for key, was, size in (
            (transfer.seller, seller, left),
            (transfer.buyer, buyer, total([buyer.size, moved])),
        ):
            self._enter(key, transfer.day, was._replace(size=size, stated=None))

    def _enter(self, investor: int, day: date, state: State) -> None:
        if state.size == {} and self._states[investor][-1].size != {}:
            self.exits.append((day, investor))
        self.days[investor].append(day)
        self._states[investor].append(state)
