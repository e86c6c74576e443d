"""Computes the days on which a duty falls due."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from contract_assets.features.calendar.rules.models import Base, DayOff, Duty, Rhythm
from contract_assets.language.durations import Duration, Unit
from contract_assets.language.working_days import working_days

ONCE = "once"
LAST_DAY = date(2199, 12, 31)
_DAY = timedelta(days=1)


class Occurrence(NamedTuple):
    key: str  # "once", the period's last month, or the event's date. It is stable when the due date moves.
    due: date
    provisional: bool  # The government has not yet published that year's moved days off.


def occurrences(duty: Duty, until: date, events: Iterable[date] = ()) -> list[Occurrence]:
    """A duty's occurrences that are due by `until`, in order. A duty with open questions has none."""
    if duty.questions:
        return []
    found = []
    for key, base in _bases(duty, events):
        due = _due(duty, base)
        if due > until:
            break
        settled = not duty.needs_calendar or working_days(duty.calendar or "").is_settled(max(base, due).year)
        if _is_in_force(duty, due):
            found.append(Occurrence(key, due, not settled))
    return found


def _bases(duty: Duty, events: Iterable[date]) -> Iterator[tuple[str, date]]:
    """Each occurrence's key, and the date from which its offset is counted."""
    if duty.rhythm is Rhythm.EVENT:
        yield from ((day.isoformat(), day) for day in sorted(events))
    elif duty.rhythm is Rhythm.ONCE and duty.date:
        yield ONCE, duty.date
    elif duty.base is Base.DATE and duty.date and duty.months:
        day = 31 if (duty.date + _DAY).day == 1 else duty.date.day  # A month's end recurs as one.
        for index in count(_index(duty.date), duty.months):
            if _day_of(index, day) > (duty.ends or LAST_DAY):
                return
            yield _key(index), _day_of(index, day)
    elif duty.starts and duty.months:
        yield from _periods(duty, duty.starts, duty.months)


def _periods(duty: Duty, starts: date, months: int) -> Iterator[tuple[str, date]]:
    """The key and base date of each period that overlaps `starts` to `ends`. The last may be due later."""
    closing = (duty.year_end or 12) - 1
    for last in count(_index(starts) + (closing - _index(starts)) % months, months):
        first = last - months + 1
        if _day_of(first, 1) > (duty.ends or LAST_DAY):
            return
        if duty.skips_last_period and months < 12 and last % 12 == closing:
            continue
        if duty.day:
            month = first if duty.base is Base.PERIOD_START else last + 1
            month += (duty.month - 1 - month) % 12 if duty.month else 0
            yield _key(last), _day_of(month, duty.day)
        elif duty.base is Base.PERIOD_START:
            # "Within the first five working days" counts the first day too.
            yield _key(last), _day_of(first, 1) - _DAY * ((duty.offset or 0) > 0)
        else:
            yield _key(last), _day_of(last, 31)


def _is_in_force(duty: Duty, due: date) -> bool:
    if duty.rhythm is not Rhythm.RECURRING:
        return True
    is_after_the_end = duty.base is Base.PERIOD_START and due > (duty.ends or LAST_DAY)
    return due >= (duty.starts or due) and not is_after_the_end


def _due(duty: Duty, base: date) -> date:
    offset = duty.offset or 0
    if duty.unit is Unit.WORKING_DAY:
        due = working_days(duty.calendar or "").shift(base, offset)
    else:
        due = Duration(offset, duty.unit, 0, 0).after(base) or base
    if duty.day_off is not DayOff.STAYS and not (days := working_days(duty.calendar or "")).includes(due):
        return days.shift(due, 1 if duty.day_off is DayOff.NEXT else -1)
    return due


def _index(day: date) -> int:
    """A date's month as a number counted from the year 0, so that months can be added."""
    return day.year * 12 + day.month - 1


def _day_of(index: int, day: int) -> date:
    """That day of the month with this index, or its last day if the month is shorter."""
    return date(index // 12, index % 12 + 1, 1) + relativedelta(day=day)


def _key(index: int) -> str:
    return f"{index // 12}-{index % 12 + 1:02}"
