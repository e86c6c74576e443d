"""Lengths of time in figures and words, and the dates that they lead to."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold_letters
from contract_assets.language.numerals import leading_number, trailing_number
from contract_assets.language.patterns import any_of, lazy
from contract_assets.language.scan import Place, Scan, Wording, scan_of


class Unit(StrEnum):
    DAY = "day"
    WORKING_DAY = "working_day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


class Duration(NamedTuple):
    """A whole number of units. A fraction is given in the next smaller unit: 1.5 years is 18 months."""

    number: int
    unit: Unit
    start: int
    end: int
    in_words: int | None = None  # The count in words, where it is written both ways: «30 (тридцати) дней».
    is_deadline: bool = False  # The phrase includes its own "within": «в 10-дневный срок».
    whole_months: int = 0  # A month and a half is 45 days, of which the first 30 are one calendar month.

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)

    @property
    def days(self) -> int:
        """Calendar days, for comparing. Five working days make a week, a month is 30 days and a year 365."""
        return self.number * 7 // 5 if self.unit is Unit.WORKING_DAY else self.number * _DAYS[self.unit]

    @property
    def months(self) -> int | None:
        """The length in months. None if it is stated in days or weeks, or is not a whole number of months."""
        return {Unit.MONTH: self.number, Unit.YEAR: self.number * 12}.get(self.unit)

    def after(self, day: date) -> date | None:
        """The date this long after a day. None for working days, which need a calendar of holidays."""
        return None if self.unit is Unit.WORKING_DAY else day + self._delta()

    def before(self, day: date) -> date | None:
        """The date this long before a day. None for working days."""
        return None if self.unit is Unit.WORKING_DAY else day - self._delta()

    def _delta(self) -> relativedelta:
        if self.months is not None:
            return relativedelta(months=self.months)
        return relativedelta(months=self.whole_months, days=self.days - 30 * self.whole_months)


def _listed(key: str, *languages: str) -> str:
    """A pattern for the words of one list in durations.yaml."""
    return any_of(map(fold_letters, vocabulary.words("durations", key, *languages)))


def _units(key: str, *languages: str) -> dict[str, Unit]:
    meanings = vocabulary.meanings("durations", key, *languages)
    return {fold_letters(word): Unit(unit) for word, unit in meanings.items()}


def _unit_phrase(language: str) -> str:
    modifier = f"(?:{_listed('working', language)}|{_listed('plain', language)})"
    return (
        rf"{any_of(_units('half_units', language))}|(?:{modifier} ){{0,2}}{any_of(_units('units', language))}"
    )


WORKING, PLAIN = _listed("working"), _listed("plain")  # Patterns for "business" and for "calendar".

_DAYS = {Unit.DAY: 1, Unit.WEEK: 7, Unit.MONTH: 30, Unit.YEAR: 365}
_HALF = Decimal("0.5")
_MOST = 999
_UNITS, _HALF_UNITS, _ADJECTIVES = _units("units"), _units("half_units"), _units("adjectives")
_UNIT = Wording(ru=_unit_phrase("ru"), be=_unit_phrase("be"), en=_unit_phrase("en"), frame=r"\b...\b")
_HOURS = lazy(rf"\b{_listed('hours')}\b")
_IS_WORKING = lazy(WORKING)

_NOT_MID_NUMBER = r"(?<![\d.,/])"
_FRACTION = r"(?P<decimals>[.,]\d\d?)|(?P<half> ?½|[ -]1/2)"
_CASE_ENDING = r"(?:-?[а-я]{1,2})?"  # «3-х месяцев»
_FIGURE = rf"(?P<whole>\d{{1,3}})(?:{_FRACTION})?{_CASE_ENDING}"
# "30 ", «30 (тридцати) », and the "(30) " of "thirty (30) days".
_FIGURE_BEFORE = lazy(rf"{_NOT_MID_NUMBER}\(?{_FIGURE}\)?[ -]?(?:\((?P<words>[^()]{{2,40}})\)[ -]?)?$")
_HALF_BEFORE = lazy(rf"[ -]{_listed('and_a_half')}[ -]$")
# "A year and a half", but not "a year and a half of the fee".
_HALF_AFTER = lazy(rf" {_listed('and_a_half')}\b(?! of (?!the (?:\w+ )?date))")
_AND = lazy(rf",? (?:{_listed('and')} )?")
_SINGULAR = lazy(_listed("singular"))
_BEFORE_SINGULAR = lazy(rf"\b{_listed('before_singular')} $")
_ADJECTIVE = lazy(rf"({any_of(_ADJECTIVES)}) {_listed('after_adjective')}\b")
_BEFORE_ADJECTIVE = lazy(rf"\b{_listed('before_adjective')} $")


class _Count(NamedTuple):
    value: Decimal
    start: int
    in_words: int | None = None


def find_durations(text: Scan | str, start: int = 0, end: int | None = None) -> list[Duration]:
    """Durations between two offsets, in the order of the text. «2 года и 6 месяцев» is one duration."""
    scan = scan_of(text)
    folded, end = scan.folded, len(scan.folded) if end is None else end
    found: list[Duration] = []
    for length in filter(None, (_ending_in(folded, name) for name in scan.every(_UNIT, start, end))):
        follows_years = found and (found[-1].unit, length.unit) == (Unit.YEAR, Unit.MONTH)
        if follows_years and length.number < 12 and _AND.fullmatch(folded, found[-1].end, length.start):
            years = found.pop()
            length = Duration(years.number * 12 + length.number, Unit.MONTH, years.start, length.end)
        found.append(length)
    if not folded.isascii():
        found += _as_adjectives(folded, start, end)
    return sorted(found, key=lambda length: length.start)


def find_hours(scan: Scan, start: int, end: int) -> Iterator[tuple[int, Place]]:
    """Each whole number of hours between two offsets, with its place."""
    for name in _HOURS.finditer(scan.folded, start, end):
        if (count := _count_before(scan.folded, name.start())) and count.value % 1 == 0:
            yield int(count.value), Place(count.start, name.end())


def _ending_in(folded: str, name: re.Match[str]) -> Duration | None:
    """The duration that ends in a unit's name, such as "days". None if no number goes with it."""
    if name[0] in _HALF_UNITS:
        return _whole(_Count(_HALF, name.start()), _HALF_UNITS[name[0]], name.end())
    unit = _UNITS[name[0].rpartition(" ")[2]]
    if unit is Unit.DAY and _IS_WORKING.search(name[0]):
        unit = Unit.WORKING_DAY
    half = _HALF_AFTER.match(folded, name.end())
    count = _count_before(folded, name.start())
    if not count and (half or _means_one(folded, name)):
        count = _Count(Decimal(1), name.start())
    if count and half:
        return _whole(_Count(count.value + _HALF, count.start), unit, half.end())
    return _whole(count, unit, name.end()) if count else None


def _means_one(folded: str, name: re.Match[str]) -> bool:
    return bool(
        _SINGULAR.fullmatch(name[0])
        and _BEFORE_SINGULAR.search(folded, max(name.start() - 20, 0), name.start())
    )


def _count_before(folded: str, end: int) -> _Count | None:
    """Parses the number that ends at an offset, written in figures, in words or in both."""
    window = max(end - 55, 0)
    if figure := _FIGURE_BEFORE.search(folded, window, end):
        value = Decimal(figure["whole"] + (figure["decimals"] or "").replace(",", "."))
        value += _HALF if figure["half"] else 0
        start, words = figure.start(), leading_number(figure["words"] or "")
        if figure[0][0] == "(" and (words := _words_before(folded, start)):
            start = words[1]
        return _Count(value, start, int(words[0]) if words else None)
    half = _HALF_BEFORE.search(folded, window, end)
    if half and (whole := _FIGURE_BEFORE.search(folded, window, half.start())):  # «2 с половиной года»
        return _Count(int(whole["whole"]) + _HALF, whole.start())
    words = _words_before(folded, end)
    return _Count(*words) if words and words[0] <= _MOST else None


def _words_before(folded: str, end: int) -> tuple[Decimal, int] | None:
    half = _HALF_BEFORE.search(folded, max(end - 20, 0), end)
    words = trailing_number(folded, half.start() if half else end)
    return (words[0] + _HALF, words[1]) if words and half else words


def _whole(count: _Count, unit: Unit, end: int) -> Duration | None:
    """Builds a duration, converting a fraction to a smaller unit. None if it cannot, as for 1.5 weeks."""
    value, start = count.value, count.start
    if value % 1 == 0:
        return Duration(int(value), unit, start, end, count.in_words)
    if unit is Unit.YEAR and value * 12 % 1 == 0:
        return Duration(int(value * 12), Unit.MONTH, start, end)
    if unit is Unit.MONTH and value % 1 == _HALF:
        return Duration(int(value * 30), Unit.DAY, start, end, whole_months=int(value))
    return None


def _as_adjectives(folded: str, start: int, end: int) -> Iterator[Duration]:
    """The durations written as adjectives: «в 10-дневный срок», «в месячный срок»."""
    for name in _ADJECTIVE.finditer(folded, start, end):
        count = _count_before(folded, name.start()) or _Count(Decimal(1), name.start())
        opening = _BEFORE_ADJECTIVE.search(folded, max(count.start - 5, 0), count.start)
        if opening and (length := _whole(count, _ADJECTIVES[name[1]], name.end())):
            yield length._replace(start=opening.start(), is_deadline=True)
