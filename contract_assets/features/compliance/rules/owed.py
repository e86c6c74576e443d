"""Gives each holder of a duty its own due dates, from the day on which it came by the clause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from contract_assets.features.calendar.rules.models import Duty
from contract_assets.features.calendar.rules.occurrences import holding_day, occurrences
from contract_assets.features.compliance.rules.models import Delivery, Promise, State, Tick
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Holding, Origin

TickKey = tuple[str, str, int]  # The duty's id, the occurrence and the investor.
_ADDRESSED = (Origin.OWN_LETTER, Origin.MASTER_LETTER)


class Schedule(NamedTuple):
    """A duty's entry in the calendar."""

    duty: Duty
    events: Sequence[date]
    done: Mapping[str, Tick]  # By occurrence. Such a mark speaks only for those whom the letter addresses.


class Entry(NamedTuple):
    promise: Promise
    holdings: Sequence[Holding]
    schedule: Schedule | None = None


def deliveries(
    fund: Fund, entries: Iterable[Entry], ticks: Mapping[TickKey, Tick], until: date, today: date
) -> Iterator[Delivery]:
    """All that falls due by `until`, and each time that a duty without a due date was performed."""
    by_duty: dict[str, dict[tuple[str, int], Tick]] = {}
    for (duty, occurrence, investor), tick in ticks.items():
        by_duty.setdefault(duty, {})[occurrence, investor] = tick
    for entry in entries:
        own = by_duty.get(entry.promise.id, {})
        ticked = {occurrence for occurrence, _ in own}

        def row(
            holding: Holding, key: str, due: date | None, tick: Tick | None, entry: Entry = entry
        ) -> Delivery:
            return Delivery(
                investor_id=holding.investor,
                investor=fund.investors[holding.investor].name,
                origin=holding.origin,
                duty=entry.promise,
                occurrence=key,
                due=due,
                state=_state(due, tick, today),
                tick=tick,
            )

        for holding, key, due in _due(entry, until):
            marked = entry.schedule and holding.origin in _ADDRESSED and key not in ticked
            in_calendar = entry.schedule.done.get(key) if entry.schedule and marked else None
            yield row(holding, key, due, own.pop((key, holding.investor), in_calendar))
        holders = {holding.investor: holding for holding in entry.holdings}
        for (key, investor), tick in own.items():
            if investor in holders and tick.delivered_on <= until and key == tick.delivered_on.isoformat():
                yield row(holders[investor], key, None, tick)


def _due(entry: Entry, until: date) -> Iterator[tuple[Holding, str, date]]:
    if entry.schedule is None:
        return
    duty = entry.schedule.duty
    for each in occurrences(duty, until, entry.schedule.events):
        day = holding_day(duty, each)
        yield from ((holding, each.key, each.due) for holding in entry.holdings if holding.covers(day))


def _state(due: date | None, tick: Tick | None, today: date) -> State:
    if tick:
        return State.LATE if due and tick.delivered_on > due else State.DELIVERED
    return State.OVERDUE if due and due < today else State.OPEN
