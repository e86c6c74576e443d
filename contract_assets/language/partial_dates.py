"""Dates that are not written in full: a day whose year stands elsewhere, and the end of a month or a year."""

from collections.abc import Iterator, Sequence
from datetime import date

from dateutil.relativedelta import relativedelta

from contract_assets.language.dates import DateMention, DayOfYear, find_days_of_year
from contract_assets.language.months import month_number
from contract_assets.language.scan import Place, Scan, Wording

# The first day in «с 1 по 31 мая 2026 года», «с 01.03 по 31.05.2026» and "1–30 June 2026".
_DAY = r"(?<![\w./:-])\"?(?P<day>\d\d?)(?:\"|st|nd|rd|th)?(?:[ .](?P<month>\d\d?)\.?)?"
_LINK = r"(?: (?:по|до|па|да|to|until|through)(?: the)? | ?- ?)"
_FIRST_IN_FIGURES = Wording(rf"(?P<first>{_DAY}){_LINK}$")
_LONGEST_FIRST = 24  # Characters in that day and its link.
_END_OF = r"до (?:конца|окончания|истечения)|да канца|(?:until|through|at) the end of(?: the)?"
_THIS_YEAR = r"(?:текущего|календарного|этого|того же) года|года(?:[.;]|, в котором)|current calendar year"
_YEAR_END = Wording(
    rf"\b(?:{_END_OF}|до 31 декабря|по 31 декабря|(?:в течение|на)(?= 20\d\d год))"
    rf" (?:(?:calendar )?(?:year )?(?P<year>20\d\d)|{_THIS_YEAR})"
)
_MONTH_END = Wording(rf"\b(?:{_END_OF}|по|through) (?P<month>[^\W\d]{{3,11}}),? (?P<year>(?:19|20)\d\d)")
_OF_THIS_YEAR = Wording(r" (?:текущего|этого|того же) года| of (?:this|that|the same) year")


def sharing_a_year(scan: Scan, sentence: Place, dates: Sequence[DateMention]) -> Iterator[DateMention]:
    """The days of a sentence that take their year from one of its full `dates`: the next, or else the last.

    «С 1 ноября по 31 марта 2028 года» starts in 2027.
    """
    for day in (*find_days_of_year(scan, *sentence), *_first_days_in_figures(scan, dates)):
        if any(full.start < day.end and day.start < full.end for full in dates):
            continue
        if later := next((full.value for full in dates if full.start >= day.end), None):
            year = later.year - (day[:2] > (later.month, later.day))
        else:
            year = dates[-1].value.year + (day[:2] <= (dates[-1].value.month, dates[-1].value.day))
        if value := day.in_year(year):
            yield DateMention(value, day.start, day.end)


def ends_of_periods(scan: Scan, sentence: Place, this_year: int | None) -> Iterator[DateMention]:
    """The last days that «до конца 2026 года», «по июнь 2026 года» and «до 30 июня текущего года» mean."""
    for said in scan.every(_YEAR_END, *sentence):
        if year := int(said["year"]) if said["year"] else this_year:
            yield DateMention(date(year, 12, 31), *said.span())
    for said in scan.every(_MONTH_END, *sentence):
        if month := month_number(said["month"]):
            yield DateMention(date(int(said["year"]), month, 1) + relativedelta(day=31), *said.span())
    if this_year and scan.search(_OF_THIS_YEAR, *sentence):
        for day in find_days_of_year(scan, *sentence):
            if (year_said := scan.match(_OF_THIS_YEAR, day.end)) and (last := day.in_year(this_year)):
                yield DateMention(last, day.start, year_said.end())


def _first_days_in_figures(scan: Scan, dates: Sequence[DateMention]) -> Iterator[DayOfYear]:
    for last in dates:
        said = scan.search(_FIRST_IN_FIGURES, last.start - _LONGEST_FIRST, last.start)
        is_clause_number = said and said.start() == scan.line(said.start()).start
        if said and not is_clause_number and (said["month"] or int(said["day"]) < last.value.day):
            yield DayOfYear(int(said["month"] or last.value.month), int(said["day"]), *said.span("first"))
