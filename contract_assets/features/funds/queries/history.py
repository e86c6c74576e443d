"""What people have recorded about one investor, in words and in order."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from contract_assets.features.funds.queries.log import undoable
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Amendment, Change, Grant, Transfer
from contract_assets.holdings.standing import money
from contract_assets.messages import Message


class Event(NamedTuple):
    day: date
    what: Message
    kind: str  # With `number`, what to take back.
    number: int


def history(fund: Fund, investor: int) -> list[Event]:
    events = (
        Event(fact.day, described(fund, fact), kind, number)
        for (kind, number), fact in undoable(fund).items()
        if investor in ((fact.seller, fact.buyer) if isinstance(fact, Transfer) else (fact.investor,))
    )
    return sorted(events, key=lambda event: event.day)


def described(fund: Fund, fact: Amendment | Change | Grant | Transfer) -> Message:
    if isinstance(fact, Transfer):
        seller, buyer = fund.investors[fact.seller], fund.investors[fact.buyer]
        currency = fund.on(fact.day).state(fact.seller).currency
        amount = money(fact.amount, currency) if fact.amount else Message("funds.whole_commitment")
        terms = "with_terms" if fact.with_terms else "without_terms"
        return Message(f"funds.sale_{terms}", amount=amount, seller=seller.name, buyer=buyer.name)
    name = fund.investors[fact.investor].name
    if isinstance(fact, Change):
        return Message.joined([name, Message.joined(_changed(fund, fact), "; ")], ": ")
    label = fund.label(fund.clauses[fact.clause])
    what = Message(
        f"funds.clause_was_{'granted' if isinstance(fact, Grant) else 'ended'}", label=label, name=name
    )
    return Message("funds.with_reason", what=what, reason=fact.reason) if fact.reason else what


def _changed(fund: Fund, change: Change) -> Iterator[Message]:
    currency = change.currency or fund.on(change.day).state(change.investor).currency
    values = {
        "amount": None if change.amount is None else money(change.amount, currency),
        "type": change.investor_type,
        "group": change.affiliate_group,
    }
    yield from (Message(f"funds.new_{name}", value=value) for name, value in values.items() if value)
    if change.in_default is not None:
        yield Message(f"funds.default_{'begins' if change.in_default else 'is_cured'}")
