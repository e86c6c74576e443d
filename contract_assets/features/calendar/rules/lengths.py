"""Deadlines given as a length of time, counted from an event, a date or the edge of a period."""

import re
from collections.abc import Iterator
from dataclasses import replace

from contract_assets.features.calendar.rules import period_wording as periods
from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import Base, Duty, Nature, Rhythm
from contract_assets.features.calendar.rules.periodic import recurring
from contract_assets.features.calendar.rules.sentence import Sentence, Timing, on, ordinal
from contract_assets.language.dates import find_dates, find_days_of_year
from contract_assets.language.durations import Duration, Unit, find_durations, find_hours
from contract_assets.language.scan import Place

_LONGEST_EVENT = 140
_BLANK = -1  # The number of a length whose figure is left out.
_END_OF_EVENT = re.compile(r"[;:|]|,(?! как| як)|\.(?: |$)| - | \((?![a-z\d]{1,3}\))")


def lengths(sentence: Sentence) -> Iterator[Timing]:
    """«В течение 10 дней с даты поставки», "30 days before the expiry", "on ten days' notice"."""
    found = sorted((each for each in durations(sentence) if each.number <= 999), key=lambda each: each.start)
    while found:
        first = last = found.pop(0)
        if found and _bound_one_window(sentence, first, found[0]):
            last = found.pop(0)
        if timing := _timing(sentence, first, last):
            yield timing
    for said in sentence.every(says.NET):
        duty, place = Duty(rhythm=Rhythm.EVENT, offset=int(said["days"])), Place(*said.span())
        yield Timing(duty, place, named=(Nature.DUTY, place))
    for said in sentence.every(says.SAME_DAY):
        if not sentence.before(says.AT_A_RATE, said.start()):
            yield _counted_from(sentence, Duty(), *said.span())._replace(is_bare=True)


def durations(sentence: Sentence) -> Iterator[Duration]:
    """Durations, hours and "the fifth day". Hours are rounded to whole days so that no deadline is late."""
    yield from find_durations(sentence.scan, sentence.start, sentence.end)
    for hours, place in find_hours(sentence.scan, sentence.start, sentence.end):
        is_ahead = sentence.after(says.BEFORE, place.end) or sentence.before(says.AHEAD, place.start)
        if not sentence.before(says.TIME_OF_DAY, place.start):
            yield Duration((hours + 23 * bool(is_ahead)) // 24, Unit.DAY, *place)
    for said in sentence.every(periods.NTH_DAY):
        # «Не позднее первого дня срока аренды» names a day, and counts from nothing.
        is_counted = any(sentence.after(link, said.end()) for link in (says.AFTER, says.PAUSE))
        is_date = any(find_days_of_year(sentence.scan, said.start(), min(said.end() + 14, sentence.end)))
        if is_counted and not is_date and (number := ordinal(said["day"])) and number != 31:
            yield Duration(number, Unit.WORKING_DAY if said["working"] else Unit.DAY, *said.span())
    for number, wording in ((1, periods.NEXT_DAY), (_BLANK, says.BLANK_DAYS)):
        for said in sentence.every(wording):
            yield Duration(number, Unit.WORKING_DAY if said["working"] else Unit.DAY, *said.span())


def _bound_one_window(sentence: Sentence, first: Duration, second: Duration) -> bool:
    """Whether two lengths are the ends of one window: "at least 60 days but not more than 120 days"."""
    link = sentence.after(says.OTHER_BOUND, first.end)
    return link is not None and link.end() == second.start


def _timing(sentence: Sentence, first: Duration, last: Duration) -> Timing | None:
    """The deadline that one length gives, or the two that bound a window. None if they give none."""
    ahead, since = sentence.after(says.BEFORE, last.end), sentence.after(says.AFTER, last.end)
    notice = None if ahead else _notice(sentence, first, last, is_counted=bool(since))
    is_ahead = bool(ahead or notice)
    near, far = sorted((first, last), key=lambda length: length.days)
    due, opens = (near, far) if is_ahead else (far, near)
    named = None if is_ahead else sentence.naming(first.start) or _grace(sentence, first)
    if (cue := _cue(sentence, first, last, is_ahead=is_ahead, is_named=bool(named))) is None:
        return None
    start, is_bare = cue
    sign = -1 if is_ahead else 1
    duty = Duty(offset=None if due.number == _BLANK else sign * due.number, unit=due.unit)
    if first is not last:
        duty = duty.model_copy(update={"opens": sign * opens.number, "opens_unit": opens.unit})
    if link := ahead or (None if notice else since):
        timing = _counted_from(sentence, duty, start, link.end())
    elif not notice and (months := sentence.frequency()):
        timing = recurring(sentence, Place(start, last.end), months, offset=duty.offset, unit=duty.unit)
    else:
        timing = Timing(duty.model_copy(update={"rhythm": Rhythm.EVENT}), Place(start, notice or last.end))
    is_notice = is_ahead and any(sentence.every(says.GIVES_NOTICE))
    return timing._replace(is_notice=is_notice, is_bare=is_bare and not is_notice, named=named)


def _grace(sentence: Sentence, length: Duration) -> tuple[Nature, Place] | None:
    said = sentence.before(says.GRACE_BEFORE, length.start) or sentence.after(says.GRACE_AFTER, length.end)
    return (Nature.RIGHT, Place(min(said.start(), length.start), length.start)) if said else None


def _notice(sentence: Sentence, first: Duration, last: Duration, *, is_counted: bool) -> int | None:
    """Where the words end that put a length ahead of something unnamed: "30 days' notice", «за месяц»."""
    said, limit = sentence.after(says.NOTICE, last.end), sentence.before(says.WITHIN, first.start)
    if said and not (is_counted and limit):  # "Within 30 days of notice" runs from the notice.
        return said.end()
    is_cued = sentence.before(says.AHEAD, first.start) or sentence.before(says.NOTICE_OF, first.start)
    return last.end if is_cued and not is_counted and any(sentence.every(says.GIVES_NOTICE)) else None


def _cue(
    sentence: Sentence, first: Duration, last: Duration, *, is_ahead: bool, is_named: bool
) -> tuple[int, bool] | None:
    """Where a deadline's words start, and whether it lacks a word such as "within". None if it is none."""
    earliest = sentence.before(says.NOT_EARLIER, first.start)
    earliest = earliest or (sentence.before(says.AT_MOST, first.start) if is_ahead else None)
    if earliest:
        return None if first is last else (earliest.start(), False)
    if sentence.after(says.IN_DURATION, last.end):
        return None
    cue = sentence.before(says.AHEAD, first.start) if is_ahead else None
    if cue := cue or sentence.before(says.WITHIN, first.start):
        return cue.start(), False
    if first.is_deadline or is_named:
        return first.start, False
    is_counted = is_ahead or sentence.after(says.AFTER, last.end)
    is_how_long = sentence.before(says.HOW_LONG, first.start) and not sentence.before(
        says.NOTICE_OF, first.start
    )
    if not is_counted or is_how_long:
        return None
    return first.start, True


def _counted_from(sentence: Sentence, duty: Duty, start: int, at: int) -> Timing:
    """Reads what a duration is counted from: a period's start or end, a date, an anniversary or an event."""
    scan = sentence.scan
    if period := sentence.after(periods.PERIOD_EDGE, at):
        place = Place(start, period.end())
        months = sentence.months(at, period.end()) or sentence.frequency()
        base = Base.PERIOD_START if scan.search(periods.BEGINNING, at, period.end()) else Base.PERIOD_END
        if months and not scan.search(
            periods.ONE_PERIOD, at, min(period.end() + len(" during which"), sentence.end)
        ):
            return recurring(sentence, place, months, base=base, offset=duty.offset, unit=duty.unit)
    if stated := find_dates(scan, at, at + 2):
        return Timing(on(duty, stated[0].value), Place(start, stated[0].end))
    if said := sentence.after(periods.ANNIVERSARY, at):
        yearly = {"rhythm": Rhythm.RECURRING, "base": Base.DATE, "months": 12}
        return Timing(duty.model_copy(update=yearly), Place(start, said.end()))
    aside = sentence.after(says.SUBORDINATE, at)
    end = aside.end() if aside else _end_of_event(replace(sentence, start=at))
    event = {"rhythm": Rhythm.EVENT, "event": scan.written(at, end) or None}
    return Timing(
        duty.model_copy(update=event), Place(start, end), _term_at(sentence, at), aside and Place(at, end)
    )


def _term_at(sentence: Sentence, at: int) -> str | None:
    for name, wording in says.TERMS.items():
        if (said := sentence.after(wording, at)) and not sentence.after(says.MORE_THAN_A_TERM, said.end()):
            return name
    return None


def _end_of_event(rest: Sentence) -> int:
    folded, limit = rest.scan.folded, min(rest.end, rest.start + _LONGEST_EVENT)
    stops = (_END_OF_EVENT.search(folded, rest.start, limit), next(rest.every(says.NEXT_PHRASE), None))
    end = min([limit, *(stop.start() for stop in stops if stop)])
    return max(folded.rfind(" ", rest.start, end), rest.start) if end == limit < rest.end else end
