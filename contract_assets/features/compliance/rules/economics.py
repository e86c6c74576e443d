"""Works out each investor's management fee and carried interest from the clauses that it holds."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from contract_assets.features.compliance.rules.models import Economics, RateTerm, StandardRates, in_words
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Holding
from contract_assets.holdings.standing import figure
from contract_assets.messages import Message

_FEE, _CARRY = "fee_discount", "carry"
_FIGURES = {"fee_reduction", "fee_rate", "carry_rate"}


def economics(fund: Fund, investor: int, held: Iterable[Holding], standard: StandardRates) -> Economics:
    """Reductions are summed and come off the lowest rate, which is the reading best for the investor."""
    terms = list({fund.clauses[it.clause].digest: term for it in held if (term := _term(fund, it))}.values())
    reduction = sum((term.fee_reduction for term in terms if term.fee_reduction), Decimal(0))
    fee = min((term.fee_rate for term in terms if term.fee_rate is not None), default=standard.fee)
    return Economics(
        investor_id=investor,
        investor=fund.investors[investor].name,
        fee_reduction=reduction,
        fee=None if fee is None else max(fee - reduction / 100, Decimal(0)),
        carry=min((term.carry_rate for term in terms if term.carry_rate is not None), default=standard.carry),
        terms=tuple(terms),
        warnings=tuple(_warnings(terms, reduction)),
    )


def _term(fund: Fund, holding: Holding) -> RateTerm | None:
    clause = fund.clauses[holding.clause]
    figures = {name: getattr(clause.traits, name) for name in _FIGURES}
    if clause.category not in (_FEE, _CARRY) and set(figures.values()) == {None}:
        return None
    return RateTerm(
        clause=fund.label(clause),
        category=clause.category,
        document_id=clause.document_id,
        words=clause.spans[-1],
        origin=holding.origin,
        **figures,
    )


def _warnings(terms: Sequence[RateTerm], reduction: Decimal) -> Iterator[Message]:
    on_fee = [in_words(term.clause) for term in terms if term.fee_reduction or term.fee_rate is not None]
    on_carry = [in_words(term.clause) for term in terms if term.carry_rate is not None]
    if len(on_fee) > 1:
        listed = Message.joined(on_fee, "; ")
        if reduction:
            yield Message("compliance.fees_stack", clauses=listed, total=figure(reduction))
        else:
            yield Message("compliance.several_fees", clauses=listed)
    if len(on_carry) > 1:
        yield Message("compliance.several_carries", clauses=Message.joined(on_carry, "; "))
    if uncounted := [
        in_words(term.clause) for term in terms if all(getattr(term, name) is None for name in _FIGURES)
    ]:
        yield Message("compliance.not_counted", clauses=Message.joined(uncounted, "; "))
