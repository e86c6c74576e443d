"""Compares investors' commitments across currencies and affiliate groups."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from contract_assets.analysis.builtin.side_letters.conditions import applies_to
from contract_assets.analysis.letter_terms import Condition
from contract_assets.features.mfn.rules.history import Size, sizes_on, total
from contract_assets.features.mfn.rules.models import Affiliates, Book, Investor, Parameters, SizeRule
from contract_assets.messages import Message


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
        """Whether the holder's commitment is small enough for the elector to elect the holder's terms.

        None when an amount or an exchange rate is missing.
        """
        own, other = self.compared(elector, holder, parameters)
        if own is None or other is None:
            return None
        currency = next(iter(own or other), "")
        if {*own, *other} <= {currency}:  # One currency needs no rate.
            mine, theirs = own.get(currency, Decimal(0)), other.get(currency, Decimal(0))
        elif self._rates.keys() >= {*own, *other}:
            mine, theirs = self._value(own), self._value(other)
        else:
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
        if currency and self._rates.keys() >= {*size, currency}:
            return self._value(size) / self._rates[currency]
        return None

    def written(self, size: Size) -> str:
        """A commitment for display, such as `55,000,000 EUR = 60,500,000 USD`."""
        if size is None:
            return "?"
        text = " + ".join(f"{_figure(amount)} {currency}" for currency, amount in size.items()) or "0"
        if size.keys() <= self._rates.keys() and size.keys() - {self._base}:
            text += f" = {_figure(self._value(size))} {self._base}"
        return Message.bilingual(text, text.replace(",", "\u00a0").replace(".", ","))

    def _value(self, size: dict[str, Decimal]) -> Decimal:
        """A commitment in the base currency. Each of its currencies must have a rate."""
        return sum([amount * self._rates[currency] for currency, amount in size.items()], Decimal(0))


def _figure(amount: Decimal) -> str:
    return f"{amount:,.2f}".removesuffix(".00")
