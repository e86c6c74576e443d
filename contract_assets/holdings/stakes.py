"""Follows each claim to a clause through restatements, transfers and amendments.

A stake is the stretch of days in which an investor may hold a clause. Within it, the clause's condition and
the investor's defaults decide each day.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from functools import cache, partial

from contract_assets.analysis.builtin.side_letters.investor_types import is_of_type
from contract_assets.holdings.commitments import Sale
from contract_assets.holdings.conditions import meets
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Amendment, Clause, End, Grant, Letter, Origin

_NEVER_PASSES = ("sovereign_immunity",)  # These categories are an investor's own by their nature.


@dataclass(slots=True)
class Stake:
    investor: int
    clause: Clause
    origin: Origin
    first_day: date
    until: date | None = None  # The first day without it.
    end: End | None = None
    amendment: Amendment | None = None
    grant: Grant | None = None
    passed_by: int | None = None
    joined: date | None = None  # The closing date of the investor that it was first given to.
    is_waived: bool = False  # A person gave it whatever its condition says.
    kept: Fraction = Fraction(1)  # The part of the commitment that has not been sold since `first_day`.

    def covers(self, day: date) -> bool:
        return self.first_day <= day and (self.until is None or day < self.until)

    def stop(self, day: date, end: End) -> None:
        self.until, self.end = day, end


class Stakes:
    """Every stake in a fund. On one day, restatements come first, then transfers, then amendments."""

    def __init__(self, fund: Fund) -> None:
        self._fund, self._on = fund, cache(fund.on)
        self.by_investor: dict[int, list[Stake]] = defaultdict(list)
        replaced_on = {(change.investor, change.replacement): change.day for change in fund.amendments}
        for stake in self._given():
            stake.first_day = replaced_on.get((stake.investor, stake.clause.id), stake.first_day)
            self.by_investor[stake.investor].append(stake)
        events = [
            *((it.first_day, partial(self._restate, it)) for it in fund.letters.values() if it.restates),
            *((sale.transfer.day, partial(self._sell, sale)) for sale in fund.timeline.sales),
            *((day, partial(self._leave, day, investor)) for day, investor in fund.timeline.exits),
            *((change.day, partial(self._amend, change)) for change in fund.amendments),
        ]
        for _, apply in sorted(events, key=lambda event: event[0]):
            apply()

    def obstacle(self, stake: Stake, day: date) -> End | None:
        """What keeps the investor from holding the clause on a day of its stake, if anything does."""
        fund, clause = self._on(day), stake.clause
        if stake.origin is Origin.MASTER_LETTER and not fund.is_present(stake.investor):
            return End.LEFT
        if clause.traits.lapses_on_default and fund.state(stake.investor).in_default:
            return End.DEFAULT
        if stake.is_waived or clause.condition is None:
            return None
        if (verdict := meets(fund, stake.investor, clause.condition, stake.joined)) is not None:
            return None if verdict else End.CONDITION
        # An investor keeps what was given to it by name until the register shows that it fails the test.
        is_open = stake.origin is Origin.MASTER_LETTER or not clause.condition.is_understood
        return End.UNDECIDED if is_open else None

    def _given(self) -> Iterator[Stake]:
        fund = self._fund
        for clause in fund.clauses.values():
            origin = Origin.OWN_LETTER if clause.owners else Origin.MASTER_LETTER
            for investor in clause.owners or fund.investors:
                yield Stake(investor, clause, origin, fund.letters[clause.document_id].first_day)
        for grant in fund.grants:
            clause = fund.clauses[grant.clause]
            # An election that fails the condition from the start rests on a person's ruling.
            is_waived = grant.origin is Origin.BY_HAND or not (
                meets(self._on(grant.day), grant.investor, clause.condition)
            )
            yield Stake(grant.investor, clause, grant.origin, grant.day, grant=grant, is_waived=is_waived)

    def _restate(self, letter: Letter) -> None:
        """What other investors have elected from the earlier letter outlives it."""
        day = letter.first_day
        for investor in letter.investors or self._fund.investors:
            for stake in self.by_investor[investor]:
                is_elected = stake.grant and stake.grant.origin is Origin.ELECTION
                is_later_grant = stake.grant and stake.first_day >= day
                is_open = stake.until is None and not (is_elected or is_later_grant)
                if is_open and stake.clause.document_id in letter.restates:
                    stake.stop(day, End.RESTATED)

    def _sell(self, sale: Sale) -> None:
        transfer = sale.transfer
        day, joined = transfer.day, self._fund.investors[transfer.seller].closing_date
        for stake in self.by_investor[transfer.seller]:
            if not stake.covers(day):
                continue
            traits = stake.clause.traits
            if not (traits.affiliates_excepted and sale.is_to_affiliate):
                stake.kept *= 1 - sale.part
            if traits.lapses_on_transfer and (1 - stake.kept > traits.transfer_allowed or not stake.kept):
                stake.stop(day, End.LAPSED)
            elif transfer.with_terms and self._passes(stake, sale):
                bought = replace(stake, investor=transfer.buyer, origin=Origin.TRANSFER, first_day=day)
                bought.passed_by, bought.joined = transfer.seller, stake.joined or joined
                bought.kept = Fraction(1)
                self.by_investor[transfer.buyer].append(bought)

    def _passes(self, stake: Stake, sale: Sale) -> bool:
        traits, day = stake.clause.traits, sale.transfer.day
        if traits.personal or stake.clause.category in _NEVER_PASSES:
            return False
        if traits.for_types and not is_of_type(sale.buyer.investor_type or "", traits.for_types):
            return False
        return self.obstacle(stake, day if stake.first_day == day else day - timedelta(days=1)) is None

    def _leave(self, day: date, investor: int) -> None:
        """A master letter's clauses need no ending, since they apply only while the investor is present."""
        for stake in self.by_investor[investor]:
            if stake.covers(day) and stake.origin is not Origin.MASTER_LETTER:
                stake.stop(day, End.LEFT)

    def _amend(self, amendment: Amendment) -> None:
        for stake in self.by_investor[amendment.investor]:
            if stake.clause.id == amendment.clause and stake.covers(amendment.day):
                stake.stop(amendment.day, End.AMENDED)
                stake.amendment = amendment
