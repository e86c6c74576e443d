"""Working days by a jurisdiction's holidays, with the days that Russia and Belarus move each year."""

import re
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holidays import HolidayBase

_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
# Countries whose governments move days off by a decree for each year.
_MOVED_BY_DECREE = ("RU", "BY", "KZ", "CN", "UZ", "KG", "AZ", "VN", "HU")
# Countries whose civil code ends a period on the next working day if its last day is a day off.
_EXTEND_DEADLINES = ("RU", "BY", "KZ")
# Calendars for names that the holidays library lacks. Georgia has none: it is a state and a country.
_CODES = {
    "russian federation": "RU",
    "россия": "RU",
    "российская федерация": "RU",
    "рф": "RU",
    "republic of belarus": "BY",
    "беларусь": "BY",
    "республика беларусь": "BY",
    "рб": "BY",
    "republic of kazakhstan": "KZ",
    "people's republic of china": "CN",
    "казахстан": "KZ",
    "республика казахстан": "KZ",
    "prc": "CN",
    "england and wales": "GB-ENG",
    # The library's calendar for the whole kingdom has only the days that all its parts share.
    "united kingdom": "GB-ENG",
    "great britain": "GB-ENG",
    "uk": "GB-ENG",
    "gb": "GB-ENG",
    "usa": "US",
    "united states of america": "US",
    "korea": "KR",
    "georgia": None,
}
_CITIES = {
    "london": "GB-ENG",
    "edinburgh": "GB-SCT",
    "new york city": "US-NY",
    "city of new york": "US-NY",
    "boston": "US-MA",
    "chicago": "US-IL",
    "houston": "US-TX",
    "los angeles": "US-CA",
    "san francisco": "US-CA",
    "wilmington": "US-DE",
    "toronto": "CA-ON",
    "sydney": "AU-NSW",
    "dublin": "IE",
    "paris": "FR",
    "amsterdam": "NL",
    "frankfurt": "DE-HE",
    "zurich": "CH-ZH",
    "moscow": "RU",
    "minsk": "BY",
    "almaty": "KZ",
    "dubai": "AE",
    "beijing": "CN",
    "shanghai": "CN",
    "tokyo": "JP",
    "seoul": "KR",
}


class WorkingDays:
    """The working days of one calendar, or those common to several whose codes are joined by "+"."""

    def __init__(self, code: str) -> None:
        import holidays

        self._calendars: list[HolidayBase] = []
        supported = holidays.list_supported_countries()
        for part in code.split("+"):
            country, _, region = part.partition("-")
            if country not in supported or (region and region not in supported[country]):
                raise ValueError(f"No calendar is called {part!r}.")
            self._calendars.append(holidays.country_holidays(country, subdiv=region or None))

    def includes(self, day: date) -> bool:
        for calendar in self._calendars:
            # A year is loaded when first asked for, and a Saturday may be worked for a day of the next one.
            calendar.get(day)
            calendar.get(date(day.year + 1, 1, 1))
        return all(calendar.is_working_day(day) for calendar in self._calendars)

    def shift(self, day: date, count: int) -> date:
        """The date so many working days later, or earlier if negative. The day itself is not counted."""
        step = timedelta(days=1 if count > 0 else -1)
        for _ in range(abs(count)):
            day += step
            while not self.includes(day):
                day += step
        return day

    def is_settled(self, year: int) -> bool:
        """Whether the year's moved days off are known. False until the library has that year's decree."""
        return all(
            year <= _last_decree(calendar)
            for calendar in self._calendars
            if calendar.country in _MOVED_BY_DECREE
        )


def _last_decree(calendar: "HolidayBase") -> int:
    """The last year for which the library lists a moved day. Other special days have a name in its place."""
    special = getattr(calendar, "special_public_holidays", None) or {}
    listed = ((year, days if isinstance(days[0], tuple) else (days,)) for year, days in special.items())
    return max((year for year, days in listed if any(isinstance(day[2], int) for day in days)), default=0)


def extends_deadlines(code: str) -> bool:
    return all(part in _EXTEND_DEADLINES for part in code.split("+"))


def without_states(code: str) -> str:
    """The calendar with the federal holidays in place of each American state's."""
    return "+".join(dict.fromkeys("US" if part.startswith("US-") else part for part in code.split("+")))


@lru_cache(maxsize=64)
def working_days(code: str) -> WorkingDays:
    return WorkingDays(code)


@cache
def places() -> dict[str, str]:
    """Calendar codes by the lower-case names of countries, states and provinces."""
    import holidays
    from holidays.registry import COUNTRIES

    named: dict[str, str | None] = {name.replace("_", " "): entry[1] for name, entry in COUNTRIES.items()}
    named |= {_CAPITAL.sub(" ", entry[0]).lower(): entry[1] for entry in COUNTRIES.values()}  # HongKong
    for country in ("US", "CA", "GB", "AU"):
        regions = holidays.country_holidays(country).subdivisions_aliases
        named |= {name.lower(): f"{country}-{code}" for name, code in regions.items()}
    return {name: code for name, code in (named | _CITIES | _CODES).items() if code}


def calendar_named(written: str) -> str | None:
    """The code of a calendar as a person names it: "London + LU" gives GB-ENG+LU. None if it is unknown."""
    parts = (part.strip() for part in written.split("+"))
    code = "+".join(dict.fromkeys(places().get(part.lower(), part.upper()) for part in parts))
    try:
        working_days(code)
    except ValueError:
        return None
    return code
