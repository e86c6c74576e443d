"""Comparing commitments across currencies and affiliate groups."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from contract_assets.analysis.builtin.side_letters.conditions import applies_to
from contract_assets.analysis.models import Condition
from contract_assets.features.mfn.rules.history import Size, sizes_on, total
from contract_assets.features.mfn.rules.models import Affiliates, Book, Investor, Parameters, SizeRule


class Sizes:
    """Each investor's commitment on one day, `alone` and `grouped` with its affiliates."""

    def __init__(self, book: Book, day: date) -> None:
        self._rates = {**book.rates, book.base_currency or "": Decimal(1)}
        self._base = book.base_currency or ""
        self.alone = sizes_on(book, day)
        groups = defaultdict(list)
        for key, investor in book.investors.items():
            if investor.affiliate_group and (investor.closing_date or day) <= day:
                groups[" ".join(investor.affiliate_group.casefold().split())].append(key)
        self.grouped = dict(self.alone)
        for members in groups.values():
            self.grouped.update(dict.fromkeys(members, total(self.alone[key] for key in members)))

    def compared(self, elector: int, holder: int, parameters: Parameters) -> tuple[Size, Size]:
        """The two commitments to compare, with affiliates added as the MFN clause allows."""
        own = self.alone if parameters.affiliates is Affiliates.NONE else self.grouped
        other = self.grouped if parameters.affiliates is Affiliates.BOTH else self.alone
        return own[elector], other[holder]

    def reaches(self, elector: int, holder: int, parameters: Parameters) -> bool | None:
        """Whether the holder is within the elector's tier. None when an amount or a rate is missing."""
        own, other = self.compared(elector, holder, parameters)
        if own is None or other is None:
            return None
        currency = next(iter(own or other), "")
        mine: Decimal | None
        theirs: Decimal | None
        if {*own, *other} <= {currency}:  # One currency needs no rate.
            mine, theirs = own.get(currency, Decimal(0)), other.get(currency, Decimal(0))
        else:
            mine, theirs = self._value(own), self._value(other)
        if mine is None or theirs is None:
            return None
        return theirs < mine if parameters.size is SizeRule.SMALLER else theirs <= mine

    def meets(self, investor: Investor, condition: Condition | None) -> bool | None:
        """Whether an investor meets a master letter's condition. None when the register lacks the data."""
        if condition is None:
            return True
        amount = self.in_currency(self.alone[investor.id], condition.currency)
        return applies_to(condition, amount, condition.currency, investor.investor_type)

    def in_currency(self, size: Size, currency: str | None) -> Decimal | None:
        """A commitment converted at the fund's rates, or None if a rate is missing.

        If no currency is asked for, a commitment held in one currency is returned as it is.
        """
        if size is None:
            return None
        if set(size) <= {currency} or (currency is None and len(size) == 1):
            return sum(size.values(), Decimal(0))
        value, rate = self._value(size), self._rates.get(currency or "?")
        return None if value is None or rate is None else value / rate

    def written(self, size: Size) -> str:
        """A commitment for display, such as `55,000,000 EUR = 60,500,000 USD`."""
        if size is None:
            return "?"
        parts = " + ".join(f"{_figure(amount)} {currency}" for currency, amount in size.items()) or "0"
        value = self._value(size)
        return (
            parts
            if value is None or set(size) <= {self._base}
            else f"{parts} = {_figure(value)} {self._base}"
        )

    def _value(self, size: dict[str, Decimal]) -> Decimal | None:
        value = Decimal(0)
        for currency, amount in size.items():
            if currency not in self._rates:
                return None
            value += amount * self._rates[currency]
        return value


def _figure(amount: Decimal) -> str:
    return f"{amount:,.2f}".removesuffix(".00")
