"""A fund's commitments on one day, across currencies and affiliate groups."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from functools import cached_property

from contract_assets.holdings.commitments import State, Timeline, total
from contract_assets.holdings.models import Investor, Rate, Size
from contract_assets.messages import Message


def figure(amount: Decimal) -> Message:
    """A number as a parameter of a message: 1,500.50 in English and 1 500,50 in Russian."""
    text = f"{amount:,.2f}".removesuffix(".00")
    return Message.bilingual(text, text.replace(",", "\u00a0").replace(".", ","))


def money(amount: Decimal, currency: str | None) -> Message:
    return Message.joined([figure(amount), currency]) if currency else figure(amount)


class Standing:
    """Each investor's commitment on `day`, `alone` and `grouped` with its affiliates."""

    def __init__(
        self, investors: Mapping[int, Investor], timeline: Timeline, rates: Iterable[Rate], day: date
    ) -> None:
        self.investors, self.day, self._timeline = investors, day, timeline
        current = sorted((rate for rate in rates if rate.day <= day), key=lambda rate: rate.day)
        self.base = current[0].base if current else None
        self.rates = {rate.currency: rate.rate for rate in current}
        self._worth = {**self.rates, self.base or "": Decimal(1)}
        self._ranked: dict[bool, list[Decimal] | None] = {}

    def state(self, investor: int) -> State:
        return self._timeline.state(investor, self.day)

    def has_closed(self, investor: int) -> bool:
        return (self.investors[investor].closing_date or self.day) <= self.day

    def is_present(self, investor: int) -> bool:
        """Whether the investor has joined the fund, and has not left it."""
        return self.has_closed(investor) and self.state(investor).size != {}

    @cached_property
    def first_closing(self) -> date:
        return min((i.closing_date for i in self.investors.values() if i.closing_date), default=date.min)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every name that an investor has or had."""
        return tuple(name for i in self.investors.values() for name in (i.name, *i.former_names))

    @cached_property
    def alone(self) -> dict[int, Size]:
        return {key: self.state(key).size for key in self.investors}

    @cached_property
    def grouped(self) -> dict[int, Size]:
        sizes = dict(self.alone)
        for members in self._groups:
            sizes.update(dict.fromkeys(members, total(self.alone[key] for key in members)))
        return sizes

    @cached_property
    def _groups(self) -> list[list[int]]:
        """The investors that have joined, by affiliate group. One without a group stands alone."""
        groups: dict[str | int, list[int]] = defaultdict(list)
        for key in filter(self.has_closed, self.investors):
            groups[" ".join((self.state(key).affiliate_group or "").casefold().split()) or key].append(key)
        return list(groups.values())

    @cached_property
    def whole(self) -> Size:
        """All commitments together."""
        return total(self.alone[key] for key in self.investors if self.has_closed(key))

    @cached_property
    def common_currency(self) -> str | None:
        """The currency in which the investors are ranked and their shares are taken."""
        return next(iter(self.whole)) if self.whole and len(self.whole) == 1 else self.base

    def ranked(self, *, with_affiliates: bool) -> list[Decimal] | None:
        """The commitments, or the groups' totals, from the smallest. None if any is unknown."""
        if with_affiliates not in self._ranked:
            sizes = [self.grouped[members[0]] for members in self._groups]
            if not with_affiliates:
                sizes = [self.alone[key] for members in self._groups for key in members]
            amounts = [self.in_currency(size, self.common_currency) for size in sizes]
            known = sorted(amount for amount in amounts if amount is not None)
            is_known = self.common_currency and len(known) == len(amounts)
            self._ranked[with_affiliates] = known if is_known else None
        return self._ranked[with_affiliates]

    def in_currency(self, size: Size, currency: str | None) -> Decimal | None:
        """A commitment converted at the fund's rates, or None if a rate is missing.

        If no currency is asked for, a commitment held in one currency is returned as it is.
        """
        if size is None:
            return None
        if set(size) <= {currency} or (currency is None and len(size) == 1):
            return sum(size.values(), Decimal(0))
        if currency and self._worth.keys() >= {*size, currency}:
            worth = sum([amount * self._worth[code] for code, amount in size.items()], Decimal(0))
            return worth / self._worth[currency]
        return None

    def amount(self, state: State) -> Decimal | None:
        """A commitment as the register states it: one figure in its own currency."""
        if state.size is None:
            return state.stated
        if state.size.keys() <= {state.currency}:
            return sum(state.size.values(), Decimal(0))
        converted = self.in_currency(state.size, state.currency)
        return converted and round(converted, 2)

    def written(self, size: Size) -> Message:
        """A commitment for display, such as `55,000,000 EUR = 60,500,000 USD`."""
        if size is None:
            return Message.verbatim("?")
        text = Message.joined([money(amount, code) for code, amount in size.items()] or ["0"], " + ")
        if self.base and size.keys() - {self.base} and (worth := self.in_currency(size, self.base)):
            return Message.joined([text, money(worth, self.base)], " = ")
        return text
