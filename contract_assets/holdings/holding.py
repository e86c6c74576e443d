"""The one answer to who holds which clause, from when to when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import groupby

from contract_assets.holdings.conditions import rests_on_others
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import End, Holding, Origin
from contract_assets.holdings.stakes import Stake, Stakes

_DAY = timedelta(days=1)
_PRECEDENCE = {origin: place for place, origin in enumerate(Origin)}


def holdings(fund: Fund) -> list[Holding]:
    """Every period in which an investor holds a clause. An investor's periods of one clause never overlap."""
    return Holdings(fund).held


class Holdings:
    """The periods that are `held`, and those that are `undecided` until a person says who gets the clause."""

    def __init__(self, fund: Fund) -> None:
        self._fund, self._stakes = fund, Stakes(fund)
        self.held: list[Holding] = []
        self.undecided: list[Holding] = []
        given_by_hand = {grant.clause for grant in fund.grants if grant.origin is Origin.BY_HAND}
        for _, stakes in sorted(self._stakes.by_investor.items()):
            by_clause: dict[int, list[Holding]] = defaultdict(list)
            open_periods = []
            for stake in sorted(stakes, key=lambda stake: (_PRECEDENCE[stake.origin], stake.first_day)):
                own, condition = by_clause[stake.clause.id], stake.clause.condition
                for period, obstacle in self._periods(stake):
                    if obstacle is None:
                        own += _outside(period, own)
                    elif obstacle is End.UNDECIDED and (
                        period.clause not in given_by_hand or (condition and condition.is_understood)
                    ):
                        open_periods.append(period)
            for key in sorted(by_clause):
                self.held += sorted(by_clause[key], key=lambda holding: holding.first_day)
            self.undecided += (part for it in open_periods for part in _outside(it, by_clause[it.clause]))

    def _periods(self, stake: Stake) -> Iterator[tuple[Holding, End | None]]:
        """Cuts a stake into periods, each with what keeps the investor from holding the clause in it."""
        if not stake.covers(stake.first_day):
            return
        days = [stake.first_day, *(day for day in self._turning_days(stake) if stake.covers(day))]
        by_obstacle = groupby(days, lambda day: self._stakes.obstacle(stake, day))
        starts = [(next(run), obstacle) for obstacle, run in by_obstacle]
        ends = [*starts[1:], (stake.until, stake.end)]
        for (first_day, obstacle), (until, end) in zip(starts, ends, strict=True):
            holding = Holding(
                stake.investor,
                stake.clause.id,
                stake.origin,
                first_day,
                until and until - _DAY,
                stake.passed_by,
                stake.grant is not None and stake.grant.origin is Origin.ELECTION,
                end,
                stake.grant,
                stake.amendment if end is End.AMENDED else None,
            )
            yield holding, obstacle

    def _turning_days(self, stake: Stake) -> list[date]:
        """The days on which the answer for a stake can change."""
        fund, condition = self._fund, stake.clause.condition
        if condition and rests_on_others(condition):
            return fund.days
        closing = fund.investors[stake.investor].closing_date or date.min
        return sorted({*fund.timeline.days[stake.investor], closing, *(rate.day for rate in fund.rates)})


def _outside(period: Holding, taken: Iterable[Holding]) -> list[Holding]:
    """The parts of a period that none of the others covers."""
    parts = [period]
    for other in taken:
        parts = [piece for part in parts for piece in _without(part, other)]
    return parts


def _without(period: Holding, other: Holding) -> Iterator[Holding]:
    if not period.covers(other.first_day) and not other.covers(period.first_day):
        yield period
        return
    if period.first_day < other.first_day:
        yield period._replace(last_day=other.first_day - _DAY, end=End.OTHER_ORIGIN, amendment=None)
    if other.last_day and period.covers(other.last_day + _DAY):
        yield period._replace(first_day=other.last_day + _DAY)
