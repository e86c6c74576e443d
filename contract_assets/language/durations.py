"""Lengths of time in figures and words, and the dates that they lead to."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from contract_assets.language.numerals import leading_number, trailing_number
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording, scan_of


class Unit(StrEnum):
    DAY = "day"
    WORKING_DAY = "working_day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


_DAYS = {Unit.DAY: 1, Unit.WORKING_DAY: 1, Unit.WEEK: 7, Unit.MONTH: 30, Unit.YEAR: 365}
_UNIT = Wording(
    ru=r"(?:(?:календарн|полн|рабоч|банковск)\w+ )?(?:дн(?:я|ей|и)|день|суток|недел\w+|месяц\w*"
    r"|год(?:а|у)?|лет|полгода|полугода)",
    be=r"(?:(?:каляндарн|працоўн|банкаўск)\w+ )?(?:дзён|дзень|дні|дзе?н|тыд\w+|гады|гадоў)",
    en=r"(?:(?:calendar|full|consecutive|business|working|contract) ){0,2}(?:day|week|month|year)s?",
    frame=r"\b...\b",
)
_UNIT_BY_PIECE = (
    (Unit.WORKING_DAY, ("рабоч", "банк", "працоун", "business", "working")),
    (Unit.WEEK, ("недел", "тыд", "week")),
    (Unit.MONTH, ("месяц", "month")),
    (Unit.YEAR, ("год", "лет", "гад", "year")),
)
# "30 (тридцати) ", "3-х ", and the "(30) " of "thirty (30) days".
_FIGURE_BEFORE = lazy(
    r"(?<![\d.,])\(?(?P<figure>\d{1,3})(?:-?[а-я]{1,2})?\)?[ -]?(?:\((?P<words>[^()]{2,40})\)[ -]?)?$"
)
_ONE_IMPLIED = Wording(ru=r"\b(?:на|в течение|за|через) $", be="на працягу $", en=r"\b(?:for|of) a $")


class Duration(NamedTuple):
    """`in_words` is set when the count is given both ways, as in «30 (тридцати) дней»."""

    number: int
    unit: Unit
    start: int
    end: int
    in_words: int | None = None

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)

    @property
    def days(self) -> int:
        """For comparing: a month is 30 days, a year 365, and a working day one."""
        return self.number * _DAYS[self.unit]

    def after(self, day: date) -> date | None:
        """The day on which this long has passed. Working days need a calendar that we do not have."""
        if self.unit is Unit.WORKING_DAY:
            return None
        if self.unit in (Unit.DAY, Unit.WEEK):
            return day + timedelta(days=self.days)
        year, month = divmod(day.month - 1 + self.number * (12 if self.unit is Unit.YEAR else 1), 12)
        first = date(day.year + year, month + 1, 1)
        last = (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
        return first.replace(day=min(day.day, last.day))


def find_durations(text: Scan | str, start: int = 0, end: int | None = None) -> list[Duration]:
    """Durations between two offsets, in the order of the text."""
    scan = scan_of(text)
    found = []
    for name in scan.every(_UNIT, start, len(scan.folded) if end is None else end):
        unit = next((unit for unit, pieces in _UNIT_BY_PIECE if any(p in name[0] for p in pieces)), Unit.DAY)
        if name[0] in ("полгода", "полугода"):
            found.append(Duration(6, Unit.MONTH, *name.span()))
        elif figure := _FIGURE_BEFORE.search(scan.folded, max(name.start() - 55, 0), name.start()):
            first, words = figure.start(), leading_number(figure["words"] or "")
            if figure[0][0] == "(" and (words := trailing_number(scan.folded, first)):
                first = words[1]
            found.append(Duration(int(figure["figure"]), unit, first, name.end(), words and int(words[0])))
        elif (words := trailing_number(scan.folded, name.start())) and words[0] < 1000:
            if words[0] % 1 == 0:
                found.append(Duration(int(words[0]), unit, words[1], name.end()))
            elif unit is Unit.YEAR:
                found.append(Duration(int(words[0] * 12), Unit.MONTH, words[1], name.end()))
        elif name[0] in ("год", "года", "месяц", "месяца", "year", "month") and scan.search(
            _ONE_IMPLIED, name.start() - 12, name.start()
        ):
            found.append(Duration(1, unit, *name.span()))
    return found
