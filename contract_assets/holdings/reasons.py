"""Puts conditions, traits and the reasons for a holding into words."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import End, Holding, Origin
from contract_assets.holdings.standing import figure, money
from contract_assets.messages import Message, catalogue


def why(fund: Fund, holding: Holding) -> Message:
    """How the investor came by the clause."""
    condition, grant = fund.clauses[holding.clause].condition, holding.grant
    if holding.passed_by is not None:
        return Message("holdings.by_transfer", seller=fund.investors[holding.passed_by].name)
    if grant and holding.origin is Origin.BY_HAND:
        return Message("holdings.by_hand", reviewer=grant.reviewer, reason=grant.reason)
    if condition and holding.origin is not Origin.ELECTION:
        return Message(f"holdings.while_{holding.origin}", condition=worded(condition))
    return Message(f"holdings.from_{holding.origin}")


def why_ended(fund: Fund, holding: Holding) -> Message | None:
    condition, amendment = fund.clauses[holding.clause].condition, holding.amendment
    if holding.end is End.CONDITION and condition:
        return Message("holdings.ended_by_condition", condition=worded(condition))
    if amendment and amendment.reason:
        return Message("holdings.ended_for", reason=amendment.reason)
    if amendment and amendment.replacement is not None:
        return Message("holdings.end_replaced")
    return Message(f"holdings.end_{holding.end}") if holding.end else None


def why_undecided(condition: Condition | None) -> Message:
    if condition and condition.is_understood:
        return Message("holdings.register_too_thin", condition=worded(condition))
    return Message("holdings.say_who")


def worded(condition: Condition) -> Message:
    """A condition in words: "a commitment of at least 50,000,000 USD and not (a bank or an insurer)"."""
    return _phrase(condition).words


def type_name(investor_type: str) -> Message:
    known = f"type_{investor_type}" in catalogue("holdings")
    return Message(f"holdings.type_{investor_type}") if known else Message.verbatim(investor_type)


def traits_worded(traits: Traits) -> Iterator[Message]:
    for name in ("personal", "lapses_on_default", "not_electable", "not_disclosable", "is_burden"):
        if getattr(traits, name):
            yield Message(f"holdings.trait_{name}")
    if traits.lapses_on_transfer and traits.transfer_allowed == 1:
        yield Message("holdings.lapses_on_leaving")
    elif traits.lapses_on_transfer and traits.transfer_allowed:
        yield Message("holdings.lapses_above", part=str(traits.transfer_allowed))
    elif traits.lapses_on_transfer:
        yield Message("holdings.trait_lapses_on_transfer")
    if traits.affiliates_excepted:
        yield Message("holdings.affiliates_excepted")
    if traits.for_types:
        yield Message("holdings.given_to", types=list(map(type_name, traits.for_types)))
    if traits.goes_with:
        yield Message("holdings.goes_with", numbers=traits.goes_with)


class _Phrase(NamedTuple):
    words: Message
    is_compound: bool = False

    @property
    def bracketed(self) -> Message:
        return Message("holdings.bracketed", words=self.words) if self.is_compound else self.words


def _phrase(condition: Condition) -> _Phrase:
    return _combined(list(_tests(condition)) or [_Phrase(Message("holdings.everybody"))], "and")


def _combined(parts: list[_Phrase], word: str) -> _Phrase:
    return parts[0] if len(parts) == 1 else _Phrase(_joined([part.bracketed for part in parts], word), True)


def _tests(condition: Condition) -> Iterator[_Phrase]:
    if condition.not_understood:
        yield _Phrase(Message("holdings.not_understood"))
    for size in _sizes(condition):
        yield _Phrase(Message("holdings.with_affiliates", size=size) if condition.with_affiliates else size)
    if condition.first_closing:
        yield _Phrase(Message("holdings.first_closing"))
    for side, day in (("from", condition.closed_from), ("by", condition.closed_by)):
        if day:
            yield _Phrase(Message(f"holdings.closed_{side}", day=Message.day(day)))
    for options in (
        [_Phrase(type_name(name)) for name in condition.investor_types],
        [_Phrase(Message.verbatim(name)) for name in condition.investors],
        list(map(_phrase, condition.any_of)),
    ):
        if options:
            yield _combined(options, "or")
    yield from map(_phrase, condition.all_of)
    yield from (_Phrase(Message("holdings.not", test=_phrase(part).bracketed)) for part in condition.none_of)


def _sizes(condition: Condition) -> Iterator[Message]:
    def bounds(low: Decimal | None, high: Decimal | None, unit: str | None) -> list[Message]:
        sides = (
            (low, "at_least" if condition.min_inclusive else "more_than"),
            (high, "at_most" if condition.max_inclusive else "less_than"),
        )
        return [
            Message(
                f"holdings.bound_{code}",
                amount=Message.joined([figure(n), "%"], "") if unit == "%" else money(n, unit),
            )
            for n, code in sides
            if n is not None
        ]

    if amounts := bounds(condition.min_commitment, condition.max_commitment, condition.currency):
        yield Message("holdings.commitment", bounds=_joined(amounts, "and"))
    if shares := bounds(condition.min_share, condition.max_share, "%"):
        yield Message("holdings.share", bounds=_joined(shares, "and"))
    if condition.largest:
        yield Message("holdings.largest", number=condition.largest)


def _joined(parts: list[Message], word: str) -> Message:
    joined, *rest = parts
    for part in rest:
        joined = Message(f"holdings.join_{word}", one=joined, other=part)
    return joined
