"""Replays amendments and transfers to find each investor's commitment and clauses on a date."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from contract_assets.features.mfn.rules.models import Amendment, Book, Holding, Source, Transfer

# A commitment's amount in each currency: a transfer or an affiliate may add a currency. None if unknown.
Size = dict[str, Decimal] | None


def sizes_on(book: Book, day: date) -> dict[int, Size]:
    return _replay(book, day)[0]


def overdrawn(book: Book) -> list[Transfer]:
    """The transfers of more than the seller had at the time."""
    return _replay(book, date.max)[2]


def total(sizes: Iterable[Size]) -> Size:
    summed: dict[str, Decimal] = defaultdict(Decimal)
    for size in sizes:
        if size is None:
            return None
        for currency, amount in size.items():
            summed[currency] += amount
    return {currency: amount for currency, amount in summed.items() if amount}


def _replay(book: Book, until: date) -> tuple[dict[int, Size], set[int], list[Transfer]]:
    """Applies the transfers up to a date. Returns the sizes, the ids of full exits, and the overdrafts."""
    sizes: dict[int, Size] = {}
    for key, investor in book.investors.items():
        if investor.amount == 0:
            sizes[key] = {}
        elif investor.amount is None or investor.currency is None:
            sizes[key] = None
        else:
            sizes[key] = {investor.currency: investor.amount}
    exits, excessive = set(), []
    for transfer in sorted(book.transfers, key=lambda transfer: (transfer.day, transfer.id)):
        if transfer.day > until:
            break
        had, currency = sizes[transfer.seller], book.investors[transfer.seller].currency or ""
        moved = had if transfer.amount is None else {currency: transfer.amount}
        left = {} if moved is None or moved is had else total([had, {c: -a for c, a in moved.items()}])
        if had == {} or any(amount < 0 for amount in (left or {}).values()):
            excessive.append(transfer)
            left = moved = None
        sizes[transfer.seller], sizes[transfer.buyer] = left, total([sizes[transfer.buyer], moved])
        if left == {}:
            exits.add(transfer.id)
    return sizes, exits, excessive


def holdings(book: Book) -> list[Holding]:
    """Every period in which an investor held a clause. On one day, transfers come before amendments."""
    held: dict[int, list[Holding]] = defaultdict(list)
    for holding in book.assignments:
        held[holding.investor].append(holding)
    exits = _replay(book, date.max)[1]
    events: list[Amendment | Transfer] = [*book.transfers, *book.amendments]
    for event in sorted(events, key=lambda event: (event.day, isinstance(event, Amendment), event.id)):
        if isinstance(event, Amendment):
            held[event.investor] = [_amended(holding, event) for holding in held[event.investor]]
            continue
        if event.with_terms:
            has = {holding.clause for holding in held[event.buyer] if holding.covers(event.day)}
            held[event.buyer] += [
                holding._replace(
                    investor=event.buyer, origin=Source.TRANSFER, first_day=event.day, passed_by=event.seller
                )
                for holding in held[event.seller]
                if holding.covers(event.day) and holding.clause not in has
            ]
        if event.id in exits:
            held[event.seller] = [_ended(holding, event.day) for holding in held[event.seller]]
    return [holding for own in held.values() for holding in own if holding.covers(holding.first_day)]


def _ended(holding: Holding, day: date) -> Holding:
    return holding._replace(last_day=day - timedelta(days=1)) if holding.covers(day) else holding


def _amended(holding: Holding, amendment: Amendment) -> Holding:
    if holding.clause == amendment.clause:
        return _ended(holding, amendment.day)
    if holding.clause == amendment.replacement and holding.origin is not Source.TRANSFER:
        return holding._replace(first_day=amendment.day)  # This overrides the amending letter's own date.
    return holding
