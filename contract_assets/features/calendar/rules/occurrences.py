"""Computes the days on which a duty falls due."""

from calendar import monthrange
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from contract_assets.features.calendar.rules.models import LAST_DAY, Base, DayOff, Duty, Nature, Rhythm
from contract_assets.language.durations import Duration, Unit
from contract_assets.language.working_days import extends_deadlines, without_states, working_days

ONCE = "once"
_DAY = timedelta(days=1)


class Occurrence(NamedTuple):
    key: str  # "once", the period's last month, or the event's date. It is stable when the due date moves.
    due: date
    provisional: bool  # That year's moved days off are not published, or the place's holidays are in doubt.
    base: date  # The day from which it is counted.
    opens: date | None = None  # The first day of its window.
    allowed_until: date | None = (
        None  # The next working day, if it is due on a day off and the law allows it.
    )


def occurrences(duty: Duty, until: date, events: Iterable[date] = ()) -> list[Occurrence]:
    """A duty's occurrences that are due by `until`, in order. A duty with open questions has none."""
    if duty.questions:
        return []
    found, calendar = [], duty.calendar or ""
    # Banks are open on most of an American state's own holidays. The earlier reading is never late.
    readings = {calendar, without_states(calendar)} if duty.needs_calendar else {calendar}
    for key, base in _bases(duty, events):
        days = {_due(duty, base, each) for each in readings}
        if (due := min(days)) > until:
            break
        settled = not duty.needs_calendar or working_days(calendar).is_settled(max(base, due).year)
        if _is_in_force(duty, base, due):
            opens = None if duty.opens is None else _counted(base, duty.opens, duty.opens_unit, calendar)
            found.append(Occurrence(key, due, not settled or len(days) > 1, base, opens, _grace(duty, due)))
    return found


def holding_day(duty: Duty, occurrence: Occurrence) -> date:
    """The day on which one must hold a clause to be owed this: the event's, or else the period's last."""
    return occurrence.base if duty.rhythm is Rhythm.EVENT or duty.base is Base.PERIOD_END else occurrence.due


def month_key(day: date) -> str:
    return _key(_index(day))


def _bases(duty: Duty, events: Iterable[date]) -> Iterator[tuple[str, date]]:
    """Each occurrence's key, and the date from which its offset is counted."""
    if duty.rhythm is Rhythm.EVENT:
        yield from ((day.isoformat(), day) for day in sorted(events))
    elif duty.rhythm is Rhythm.ONCE and duty.date:
        yield ONCE, duty.date
    elif duty.base is Base.DATE and duty.date and duty.cycle:
        for days in range(0, ((duty.ends or LAST_DAY) - duty.date).days + 1, duty.cycle):
            yield str(duty.date + _DAY * days), duty.date + _DAY * days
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
    closing, base = (duty.year_end or 12) - 1, duty.base or Base.PERIOD_END
    for last in count(_index(starts) + (closing - _index(starts)) % months, months):
        first = last - months + 1
        if _day_of(first, 1) > (duty.ends or LAST_DAY):
            return
        if duty.skips_last_period and months < 12 and last % 12 == closing:
            continue
        if duty.day:
            month = {Base.PERIOD_START: first, Base.BEFORE_PERIOD: first - 1}.get(base, last + 1)
            month += (duty.month - 1 - month) % 12 if duty.month else 0
            yield _key(last), _day_of(month, duty.day)
        elif duty.base is Base.PERIOD_START:
            # "Within the first five working days" counts the first day too.
            yield _key(last), _day_of(first, 1) - _DAY * ((duty.offset or 0) > 0)
        else:
            yield _key(last), _day_of(first - 1 if base is Base.BEFORE_PERIOD else last, 31)


def _is_in_force(duty: Duty, base: date, due: date) -> bool:
    if duty.rhythm is Rhythm.EVENT:
        return base <= (duty.ends or LAST_DAY)
    if duty.rhythm is Rhythm.ONCE or duty.base is Base.BEFORE_PERIOD:
        return True
    is_after_the_end = duty.base is Base.PERIOD_START and due > (duty.ends or LAST_DAY)
    # What is due ahead of the first period is owed, though the term has not begun.
    return max(base, due) >= (duty.starts or due) and not is_after_the_end


def _due(duty: Duty, base: date, calendar: str) -> date:
    due = _counted(base, duty.offset or 0, duty.unit, calendar)
    if duty.day_off is not DayOff.STAYS and not (days := working_days(calendar)).includes(due):
        return days.shift(due, 1 if duty.day_off is DayOff.NEXT else -1)
    return due


def _counted(base: date, offset: int, unit: Unit, calendar: str) -> date:
    if unit is Unit.WORKING_DAY:
        return working_days(calendar).shift(base, offset)
    return Duration(offset, unit, 0, 0).after(base) or base


def _grace(duty: Duty, due: date) -> date | None:
    """The law's later day. A time counted backwards has none: a later notice would be a shorter one."""
    if duty.nature is Nature.EXPIRY or (duty.offset or 0) < 0 or not extends_deadlines(duty.calendar or ""):
        return None
    days = working_days(duty.calendar or "")
    return None if days.includes(due) else days.shift(due, 1)


def _index(day: date) -> int:
    """A date's month as a number counted from the year 0, so that months can be added."""
    return day.year * 12 + day.month - 1


def _day_of(index: int, day: int) -> date:
    """That day of the month with this index, or its last day if the month is shorter."""
    year, month = index // 12, index % 12 + 1
    return date(year, month, min(day, monthrange(year, month)[1]))


def _key(index: int) -> str:
    return f"{index // 12}-{index % 12 + 1:02}"
