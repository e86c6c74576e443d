"""Whether an investor meets a clause's condition on a day. None means that the register cannot tell."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from functools import lru_cache

from contract_assets.analysis.builtin.side_letters.investor_types import is_of_type
from contract_assets.analysis.letter_terms import Condition
from contract_assets.holdings.models import Investor, Size
from contract_assets.holdings.standing import Standing
from contract_assets.language.name_matching import Likeness, closest

Verdict = bool | None


def meets(fund: Standing, investor: int, condition: Condition | None, joined: date | None = None) -> Verdict:
    """`joined` stands for the investor's closing date. A buyer has its seller's."""
    if condition is None:
        return True
    if not condition.is_understood:
        return None
    return _meets(fund, investor, condition, joined or fund.investors[investor].closing_date)


def rests_on_others(condition: Condition) -> bool:
    """Whether a change in another investor's commitment can change the answer."""
    return any(
        part.with_affiliates or part.largest or part.min_share is not None or part.max_share is not None
        for part in condition.parts()
    )


def _meets(fund: Standing, investor: int, condition: Condition, joined: date | None) -> Verdict:
    def each(parts: Iterable[Condition]) -> list[Verdict]:
        return [_meets(fund, investor, part, joined) for part in parts]

    verdicts = [*_sizes(fund, investor, condition), *_closing(fund, condition, joined)]
    verdicts += each(condition.all_of)
    verdicts += [None if verdict is None else not verdict for verdict in each(condition.none_of)]
    if condition.any_of:
        options = each(condition.any_of)
        verdicts.append(True if True in options else None if None in options else False)
    if condition.investor_types:
        verdicts.append(_is_of_type(fund.state(investor).investor_type or "", condition.investor_types))
    if condition.investors:
        verdicts.append(_is_named(fund, fund.investors[investor], condition.investors))
    return False if False in verdicts else None if None in verdicts else True


_is_of_type = lru_cache(maxsize=4096)(is_of_type)


def _sizes(fund: Standing, investor: int, condition: Condition) -> Iterator[Verdict]:
    size = fund.grouped[investor] if condition.with_affiliates else fund.state(investor).size
    if condition.min_commitment is not None or condition.max_commitment is not None:
        amount = fund.in_currency(size, condition.currency)
        yield _within(amount, condition.min_commitment, condition.max_commitment, condition)
    if condition.min_share is not None or condition.max_share is not None:
        yield _within(_share(fund, size), condition.min_share, condition.max_share, condition)
    if condition.largest:
        yield _is_among(fund, size, condition.largest, with_affiliates=condition.with_affiliates)


def _within(
    value: Decimal | None, low: Decimal | None, high: Decimal | None, condition: Condition
) -> Verdict:
    if value is None:
        return None
    is_above = low is None or value > low or (value == low and condition.min_inclusive)
    return is_above and (high is None or value < high or (value == high and condition.max_inclusive))


def _share(fund: Standing, size: Size) -> Decimal | None:
    own, whole = (fund.in_currency(amounts, fund.common_currency) for amounts in (size, fund.whole))
    return own * 100 / whole if own is not None and whole else None


def _is_among(fund: Standing, size: Size, places: int, *, with_affiliates: bool) -> Verdict:
    """A tie for the last place is left to a person."""
    ranked, own = fund.ranked(with_affiliates=with_affiliates), fund.in_currency(size, fund.common_currency)
    if ranked is None or own is None:
        return None
    if len(ranked) - bisect_right(ranked, own) >= places:
        return False
    return True if len(ranked) - bisect_left(ranked, own) <= places else None


def _closing(fund: Standing, condition: Condition, joined: date | None) -> Iterator[Verdict]:
    if condition.first_closing:
        yield joined <= fund.first_closing if joined else None
    if condition.closed_from:
        yield joined >= condition.closed_from if joined else None
    if condition.closed_by:
        yield joined <= condition.closed_by if joined else None


def _is_named(fund: Standing, investor: Investor, names: tuple[str, ...]) -> Verdict:
    """A name that only resembles the investor's, or fits another as well, settles nothing."""
    own, verdicts = {investor.name, *investor.former_names}, list[Verdict]()
    for name in names:
        likeness, closest_names = _closest(name, fund.names)
        if likeness > Likeness.RELATED and own.intersection(closest_names):
            is_sure = name in own or (likeness > Likeness.SIMILAR and own.issuperset(closest_names))
            verdicts.append(True if is_sure else None)
    return True if True in verdicts else None if verdicts else False


_closest = lru_cache(maxsize=1024)(closest)
