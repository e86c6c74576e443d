"""Finds the deadlines in a sentence: dates, durations from an event, and days of a recurring period."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import Base, Duty, Rhythm
from contract_assets.language.dates import ORDINALS, find_dates, find_days_of_year
from contract_assets.language.durations import Duration, Unit, find_durations, find_hours
from contract_assets.language.months import month_number
from contract_assets.language.scan import Place, Scan, Wording

_LONGEST_EVENT = 140
_MONTHS_INTO_A_QUARTER = {"перв": 0, "втор": 1, "треть": 2, "последн": 2}
_END_OF_EVENT = re.compile(r"[;:|]|,(?! как| як)|\.(?: |$)| - | \((?![a-z\d]{1,3}\))")


class Timing(NamedTuple):
    """One deadline. Only `duty`'s time fields are set. `term` is the key term that gives its date, if any."""

    duty: Duty
    place: Place
    term: str | None = None
    aside: Place | None = None  # A subordinate clause that names the event.


@dataclass(frozen=True)
class _Sentence:
    """A sentence of a scan, with searches that stay inside it."""

    scan: Scan
    start: int
    end: int

    def before(self, wording: Wording, offset: int) -> re.Match[str] | None:
        return self.scan.search(wording, max(self.start, offset - 50), offset)

    def after(self, wording: Wording, offset: int) -> re.Match[str] | None:
        return self.scan.match(wording, offset, self.end)

    def every(self, wording: Wording) -> Iterator[re.Match[str]]:
        return self.scan.every(wording, self.start, self.end)

    def months(self, start: int, end: int) -> int | None:
        """The length in months of the first period that is named: 3 for "quarter"."""
        within = start, min(end, self.end)
        named = ((self.scan.search(wording, *within), months) for months, wording in says.PERIODS.items())
        return min(((found.start(), months) for found, months in named if found), default=(0, None))[1]

    def first_day(self) -> date | None:
        """When a recurring duty starts: «начиная с июня 2026 года», "commencing on 1 June 2026"."""
        for said in self.every(says.COMMENCING):
            stated = [day.value for day in find_dates(self.scan, said.end(), said.end() + 2)]
            if (named := self.after(says.MONTH_AND_YEAR, said.end())) and (month := month_number(named[1])):
                stated.append(date(int(named[2]), month, 1))
            return _on(Duty(), stated[0]).date if stated else None
        return None

    def frequency(self) -> int | None:
        said = next(self.every(says.REGULARLY), None)
        return self.months(*said.span()) if said else None


def find_timings(scan: Scan, place: Place) -> list[Timing]:
    """A sentence's deadlines, in order. A bare «ежемесячно» counts only if nothing more exact is said."""
    sentence, found = _Sentence(scan, *place), list[Timing]()
    for read in (_days_of_period, _days_of_year, _lengths, _dates):
        for timing in read(sentence):
            if not any(t.place.start < timing.place.end and timing.place.start < t.place.end for t in found):
                found.append(timing)
    if not found:
        for said in sentence.every(says.REGULARLY):
            is_of_an_act = not said[0].isascii() or (
                any(sentence.every(says.HANDS_OVER)) and not sentence.before(says.OF_A_THING, said.start())
            )
            if is_of_an_act and (months := sentence.months(*said.span())):
                found.append(_recurring(sentence, Place(*said.span()), months))
    return sorted(found, key=lambda timing: timing.place)


def _recurring(sentence: _Sentence, place: Place, months: int, **fields: Any) -> Timing:
    """A recurring deadline. A Russian quarter is a calendar one, but an English "quarter" may be fiscal."""
    scan = sentence.scan
    is_calendar = scan.search(says.CALENDAR, *place) or not scan.folded[place.start : place.end].isascii()
    is_known = fields.get("month") or (is_calendar and not scan.search(says.FISCAL, *place))
    duty = Duty(
        rhythm=Rhythm.RECURRING,
        months=months,
        year_end=12 if is_known and months > 1 else None,
        skips_last_period=months == 3 and any(sentence.every(says.BUT_THE_LAST)),
        starts=sentence.first_day(),
        **fields,
    )
    return Timing(duty, place)


def _ordinal(word: str) -> int | None:
    """The number of a day. "Last" is 31, which later stands for the end of any month."""
    if digits := re.match(r"\d+", word):
        return int(digits[0])
    if word.startswith(("last", "последн", "апошн")):
        return 31
    return 1 if word.startswith(("next", "следующ", "наступн", "перш")) else ORDINALS.get(word)


def _days_of_period(sentence: _Sentence) -> Iterator[Timing]:
    """Deadlines on a day of each period: «до 10-го числа следующего месяца», "by the fifth business day"."""
    scan = sentence.scan
    for said in sentence.every(says.DAY_OF_PERIOD):
        day = _ordinal(said["day"])
        period = sentence.after(says.WHICH_PERIOD, said.end())
        place = Place(said.start(), period.end() if period else said.end())
        if not day or day > 31 or not (period or said["date"]):
            continue
        if not said["working"] and (month := sentence.after(says.MONTH_OF_QUARTER, said.end())):
            place, later = Place(said.start(), month.end()), _MONTHS_INTO_A_QUARTER[month["month"]]
            base = Base.PERIOD_END if scan.search(says.FOLLOWING, *place) else Base.PERIOD_START
            yield _recurring(sentence, place, 3, base=base, day=day, offset=later, unit=Unit.MONTH)
            continue
        if any(sentence.every(says.NOT_EACH_MONTH)):
            yield Timing(Duty(rhythm=Rhythm.RECURRING, day=day), place)
            continue
        longer = sentence.months(period.end("month"), period.end()) if period and period["month"] else None
        named = longer or (period and sentence.months(*period.span()))
        months = max(named or 1, sentence.frequency() or 1)
        follows = scan.search(says.FOLLOWING, said.end(), place.end)
        if not (said["date"] or follows or sentence.frequency() or scan.search(says.EACH, *place)):
            continue
        base = Base.PERIOD_END if follows else Base.PERIOD_START
        if day == 31 and not follows and not said["working"]:
            yield _recurring(sentence, place, months, base=Base.PERIOD_END)
        elif not said["working"]:
            is_clear = months == 1 or follows or named == months
            yield _recurring(sentence, place, months, base=base if is_clear else None, day=day)
        elif day < 31:
            yield _recurring(sentence, place, months, base=base, offset=day, unit=Unit.WORKING_DAY)
        else:
            yield _recurring(sentence, place, months, base=Base.PERIOD_END, day_off="previous")


def _days_of_year(sentence: _Sentence) -> Iterator[Timing]:
    """Yearly deadlines: «ежегодно до 1 марта», "by March 31 of each year"."""
    if not any(sentence.every(says.PERIODS[12])):
        return
    for day in find_days_of_year(sentence.scan, sentence.start, sentence.end):
        cue, year = sentence.before(says.BY_DAY_OF_YEAR, day.start), sentence.after(says.WHICH_YEAR, day.end)
        if cue and (year or sentence.frequency() == 12):
            place = Place(cue.start(), year.end() if year else day.end)
            base = Base.PERIOD_END if sentence.scan.search(says.FOLLOWING, *place) else Base.PERIOD_START
            yield _recurring(sentence, place, 12, base=base, day=day.day, month=day.month)


def _durations(sentence: _Sentence) -> Iterator[Duration]:
    """Durations, hours and "the fifth day". Hours are rounded to whole days so that no deadline is late."""
    yield from find_durations(sentence.scan, sentence.start, sentence.end)
    for hours, place in find_hours(sentence.scan, sentence.start, sentence.end):
        spare = 23 if sentence.after(says.BEFORE, place.end) else 0
        yield Duration((hours + spare) // 24, Unit.DAY, *place)
    for said in sentence.every(says.NTH_DAY):
        # «Не позднее первого дня срока аренды» names a day, and counts from nothing.
        is_counted = sentence.after(says.AFTER, said.end()) or sentence.after(says.PAUSE, said.end())
        if is_counted and (number := _ordinal(said["day"])) and number != 31:
            yield Duration(number, Unit.WORKING_DAY if said["working"] else Unit.DAY, *said.span())


def _lengths(sentence: _Sentence) -> Iterator[Timing]:
    """Deadlines given as a duration: «в течение 10 дней с даты поставки», "30 days before the expiry"."""
    for length in _durations(sentence):
        ahead, since = sentence.after(says.BEFORE, length.end), sentence.after(says.AFTER, length.end)
        start = _start_of_limit(sentence, length, is_ahead=bool(ahead))
        if start is None or length.number > 999:
            continue
        duty = Duty(offset=-length.number if ahead else length.number, unit=length.unit)
        if link := ahead or since:
            yield _counted_from(sentence, duty, start, link.end())
        elif months := sentence.frequency():
            place = Place(start, length.end)
            yield _recurring(sentence, place, months, offset=duty.offset, unit=duty.unit)
        else:
            yield Timing(duty.model_copy(update={"rhythm": Rhythm.EVENT}), Place(start, length.end))


def _start_of_limit(sentence: _Sentence, length: Duration, *, is_ahead: bool) -> int | None:
    """The offset of the words, such as "within", that make a duration a deadline. None if it is not one."""
    opens_a_window = sentence.before(says.AT_MOST, length.start) and (
        is_ahead or sentence.after(says.OTHER_BOUND, length.end)
    )
    is_how_long = sentence.after(says.IN_DURATION, length.end)
    if opens_a_window or is_how_long or sentence.before(says.NOT_EARLIER, length.start):
        return None
    cue = sentence.before(says.AHEAD, length.start) if is_ahead else None
    if cue := cue or sentence.before(says.WITHIN, length.start):
        return cue.start()
    is_stated = sentence.before(says.STATED, length.start) and sentence.before(
        says.NAMES_A_DEADLINE, length.start
    )
    return length.start if is_stated or length.is_deadline else None


def _counted_from(sentence: _Sentence, duty: Duty, start: int, at: int) -> Timing:
    """Reads what a duration is counted from: a period's start or end, a date, an anniversary or an event."""
    scan = sentence.scan
    if period := sentence.after(says.PERIOD_EDGE, at):
        place = Place(start, period.end())
        months = sentence.months(at, period.end()) or sentence.frequency()
        base = Base.PERIOD_START if scan.search(says.BEGINNING, at, period.end()) else Base.PERIOD_END
        if months and not scan.search(
            says.ONE_PERIOD, at, min(period.end() + len(" during which"), sentence.end)
        ):
            return _recurring(sentence, place, months, base=base, offset=duty.offset, unit=duty.unit)
    if stated := find_dates(scan, at, at + 2):
        return Timing(_on(duty, stated[0].value), Place(start, stated[0].end))
    if said := sentence.after(says.ANNIVERSARY, at):
        yearly = {"rhythm": Rhythm.RECURRING, "base": Base.DATE, "months": 12}
        return Timing(duty.model_copy(update=yearly), Place(start, said.end()))
    aside = sentence.after(says.SUBORDINATE, at)
    end = aside.end() if aside else _end_of_event(replace(sentence, start=at))
    event = {"rhythm": Rhythm.EVENT, "event": scan.written(at, end) or None}
    return Timing(
        duty.model_copy(update=event), Place(start, end), _term_at(sentence, at), aside and Place(at, end)
    )


def _term_at(sentence: _Sentence, at: int) -> str | None:
    for name, wording in says.TERMS.items():
        if (said := sentence.after(wording, at)) and not sentence.after(says.MORE_THAN_A_TERM, said.end()):
            return name
    return None


def _end_of_event(rest: _Sentence) -> int:
    folded, limit = rest.scan.folded, min(rest.end, rest.start + _LONGEST_EVENT)
    stops = (_END_OF_EVENT.search(folded, rest.start, limit), next(rest.every(says.NEXT_PHRASE), None))
    end = min([limit, *(stop.start() for stop in stops if stop)])
    return max(folded.rfind(" ", rest.start, end), rest.start) if end == limit < rest.end else end


def _on(duty: Duty, day: date) -> Duty:
    return duty.model_copy(update={"date": day if 1970 <= day.year < 2200 else None})


def _dates(sentence: _Sentence) -> Iterator[Timing]:
    """Deadlines on a fixed date: «не позднее 24 апреля 2026 года», "on or before June 30, 2026"."""
    for day in find_dates(sentence.scan, sentence.start, sentence.end):
        if cue := sentence.before(says.BY, day.start):
            offset = -1 if sentence.after(says.STRICTLY_BEFORE, cue.start()) else 0
            yield Timing(_on(Duty(offset=offset), day.value), Place(cue.start(), day.end))
