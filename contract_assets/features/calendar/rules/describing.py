"""A duty's time in a line of plain English or Russian."""

from contract_assets.features.calendar.rules.models import Base, Duty, Rhythm
from contract_assets.language.months import month_names

_EN = {
    "units": {"day": "day", "working_day": "working day", "week": "week", "month": "month", "year": "year"},
    "periods": {"1": "month", "3": "quarter", "6": "half-year", "12": "year", "": "{n} months"},
    "phrases": {
        "after": "{length} after {base}",
        "before": "{length} before {base}",
        "at": "on {base}",
        "event": "an event",
        "period_start": "the start of each {period}",
        "period_end": "the end of each {period}",
        "day_period_start": "day {day} of each {period}",
        "day_period_end": "day {day} after each {period}",
        "date": "{date}, and then every {period}",
        "yearly": "{day} {month} of each year",
        "unknown": "each {period}",
        "but_last": ", but for the year's last",
    },
}
_RU = {
    "units": {"day": "дн.", "working_day": "раб. дн.", "week": "нед.", "month": "мес.", "year": "г."},
    "periods": {"1": "месяца", "3": "квартала", "6": "полугодия", "12": "года", "": "периода в {n} мес."},
    "phrases": {
        "after": "{length} после {base}",
        "before": "за {length} до {base}",
        "at": "не позднее {base}",
        "event": "события",
        "period_start": "начала каждого {period}",
        "period_end": "окончания каждого {period}",
        "day_period_start": "{day} числа каждого {period}",
        "day_period_end": "{day} числа после каждого {period}",
        "date": "{date} и каждого следующего {period}",
        "yearly": "{day} {month} каждого года",
        "unknown": "в течение каждого {period}",
        "but_last": ", кроме последнего в году",
    },
}


def describe(duty: Duty, language: str = "en") -> str:
    """When a duty is due, such as "45 days after the end of each quarter". An unknown part shows as "?"."""
    words = _RU if language == "ru" else _EN
    phrases, periods = words["phrases"], words["periods"]
    date = f"{duty.date:%d.%m.%Y}" if duty.date and language == "ru" else str(duty.date or "?")
    if duty.rhythm is Rhythm.RECURRING:
        period = periods.get(str(duty.months), periods[""]).format(n=duty.months or "?")
        if duty.base is None:
            return phrases["unknown"].format(period=period)
        form = f"day_{duty.base}" if duty.day and duty.base is not Base.DATE else duty.base
        form = "yearly" if duty.month and form.startswith("day_") else form
        month = month_names("ru" if words is _RU else "en", "format")[(duty.month or 1) - 1]
        base = phrases[form].format(period=period, day=duty.day, month=month, date=date)
        base += phrases["but_last"] if duty.skips_last_period else ""
    elif duty.rhythm is Rhythm.EVENT:
        base = f"“{duty.event}”" if duty.event else phrases["event"]
    else:
        base = date
    if duty.offset == 0:
        return phrases["at"].format(base=base)
    number = "?" if duty.offset is None else abs(duty.offset)
    length = f"{number} {words['units'][duty.unit]}{'s' if words is _EN and number != 1 else ''}"
    return phrases["after" if (duty.offset or 0) > 0 else "before"].format(length=length, base=base)
