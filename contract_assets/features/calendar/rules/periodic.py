"""Deadlines that come back each month, quarter or year."""

from collections.abc import Iterator
from typing import Any

from contract_assets.features.calendar.rules import period_wording as periods
from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import Base, Duty, Rhythm
from contract_assets.features.calendar.rules.sentence import Sentence, Timing, ordinal
from contract_assets.language.dates import find_days_of_year
from contract_assets.language.durations import Unit
from contract_assets.language.scan import Place

_MONTHS_INTO_A_QUARTER = {"перв": 0, "втор": 1, "треть": 2, "последн": 2}


def recurring(sentence: Sentence, place: Place, months: int, **fields: Any) -> Timing:
    """A recurring deadline. A Russian quarter is a calendar one, but an English "quarter" may be fiscal."""
    scan = sentence.scan
    is_calendar = scan.search(periods.CALENDAR, *place) or not scan.folded[place.start : place.end].isascii()
    is_known = fields.get("month") or (is_calendar and not scan.search(periods.FISCAL, *place))
    duty = Duty(
        rhythm=Rhythm.RECURRING,
        months=months,
        year_end=12 if is_known and months > 1 else None,
        skips_last_period=months == 3 and any(sentence.every(periods.BUT_THE_LAST)),
        starts=sentence.first_day(),
        **fields,
    )
    return Timing(duty, place)


def days_of_period(sentence: Sentence) -> Iterator[Timing]:
    """Deadlines on a day of each period: «до 10-го числа следующего месяца», "by the fifth business day"."""
    scan = sentence.scan
    for said in sentence.every(periods.DAY_OF_PERIOD):
        day = ordinal(said["day"])
        period = sentence.after(periods.WHICH_PERIOD, said.end())
        place = Place(said.start(), period.end() if period else said.end())
        ahead = None if said["working"] else sentence.after(periods.MONTH_BEFORE, said.end())
        if (
            not day
            or day > 31
            or not (period or ahead or said["date"])
            or sentence.before(says.FROM, said.start())
        ):
            continue
        is_for_next = said["date"] and any(sentence.every(periods.FOR_THE_NEXT))
        is_ahead = ahead or (is_for_next and not scan.search(periods.FOLLOWING, *place))
        if is_ahead and not any(sentence.every(periods.NOT_EACH_MONTH)):
            place = Place(said.start(), ahead.end()) if ahead else place
            named = sentence.months(ahead.end("month"), ahead.end()) if ahead else None
            months = max(named or 1, sentence.frequency() or 1)
            yield recurring(sentence, place, months, base=Base.BEFORE_PERIOD, day=day)
            continue
        if not said["working"] and (month := sentence.after(periods.MONTH_OF_QUARTER, said.end())):
            place, later = Place(said.start(), month.end()), _MONTHS_INTO_A_QUARTER[month["month"]]
            base = Base.PERIOD_END if scan.search(periods.FOLLOWING, *place) else Base.PERIOD_START
            yield recurring(sentence, place, 3, base=base, day=day, offset=later, unit=Unit.MONTH)
            continue
        if any(sentence.every(periods.NOT_EACH_MONTH)):
            yield Timing(Duty(rhythm=Rhythm.RECURRING, day=day), place)
            continue
        longer = sentence.months(period.end("month"), period.end()) if period and period["month"] else None
        named = longer or (period and sentence.months(*period.span()))
        months = max(named or 1, sentence.frequency() or 1)
        follows = scan.search(periods.FOLLOWING, said.end(), place.end)
        is_cued = said["date"] and said.start() < said.start("day")
        if not (is_cued or follows or sentence.frequency() or scan.search(periods.EACH, *place)):
            continue
        base = Base.PERIOD_END if follows else Base.PERIOD_START
        if day == 31 and not follows and not said["working"]:
            yield recurring(sentence, place, months, base=Base.PERIOD_END)
        elif not said["working"]:
            is_clear = months == 1 or follows or named == months
            yield recurring(sentence, place, months, base=base if is_clear else None, day=day)
        elif day < 31:
            yield recurring(sentence, place, months, base=base, offset=day, unit=Unit.WORKING_DAY)
        else:
            yield recurring(sentence, place, months, base=Base.PERIOD_END, day_off="previous")


def days_of_year(sentence: Sentence) -> Iterator[Timing]:
    """Yearly deadlines: «ежегодно до 1 марта», "by March 31 of each year"."""
    if not any(sentence.every(periods.PERIODS[12])):
        return
    for day in find_days_of_year(sentence.scan, sentence.start, sentence.end):
        cue, year = (
            sentence.before(periods.BY_DAY_OF_YEAR, day.start),
            sentence.after(periods.WHICH_YEAR, day.end),
        )
        if cue and (year or sentence.frequency() == 12):
            place = Place(cue.start(), year.end() if year else day.end)
            base = Base.PERIOD_END if sentence.scan.search(periods.FOLLOWING, *place) else Base.PERIOD_START
            yield recurring(sentence, place, 12, base=base, day=day.day, month=day.month)


def frequencies(sentence: Sentence) -> Iterator[Timing]:
    """Duties that say only how often: «ежемесячно», "shall deliver quarterly reports"."""
    for said in sentence.every(periods.REGULARLY):
        is_of_an_act = not said[0].isascii() or (
            any(sentence.every(periods.HANDS_OVER)) and not sentence.before(periods.OF_A_THING, said.start())
        )
        if is_of_an_act and (months := sentence.months(*said.span())):
            yield recurring(sentence, Place(*said.span()), months)._replace(is_bare=True)
    for said in sentence.every(says.WEEKLY):
        if not said[0].isascii() or any(sentence.every(periods.HANDS_OVER)):
            duty = Duty(rhythm=Rhythm.RECURRING, base=Base.DATE, weeks=1)
            yield Timing(duty, Place(*said.span()), is_bare=True)
