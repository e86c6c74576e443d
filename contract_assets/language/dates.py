"""Calendar dates, however they are spelled: found in prose, or parsed from what a person typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from contract_assets.language import vocabulary
from contract_assets.language.date_order import is_day_first, order_shown_by
from contract_assets.language.folding import fold_letters
from contract_assets.language.months import month_number
from contract_assets.language.numerals import VALUES
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Found, Place, Scan, Wording, scan_of

ORDINALS = {fold_letters(word): int(n) for word, n in vocabulary.meanings("dates", "ordinals").items()}
_FILLERS = frozenset(vocabulary.words("dates", "fillers"))
_WEEKDAYS = frozenset(map(fold_letters, vocabulary.words("dates", "weekdays")))

_LONGEST = 80  # Characters in a date.
_BEFORE_YEAR = 45  # Characters in its day and month.

# A digit that does not continue another number. It may follow a hyphen only in 01.03.2026-31.05.2026.
# The digit stands before the checks, so that the search can skip from digit to digit.
_FIRST_DIGIT = r"[0-9](?<![0-9./][0-9])(?:(?<!-[0-9])|(?<=\.[0-9]{4}-[0-9]))"
_REST_YEAR_LAST = r"[0-9]? ?(?P<mark>[./-]) ?[0-9]{1,2} ?[./,-] ?(?:(?:19|20)[0-9]{2}|[0-9]{2})"
_REST_YEAR_FIRST = r"[0-9](?<=19|20)[0-9]{2}[./-][0-9]{2}[./-][0-9]{2}"
_NUMBER_ENDS = r"(?![0-9]|[./][0-9]|-(?![0-9]{2}\.[0-9]{2}\.)[0-9])"
_IN_FIGURES = lazy(f"{_FIRST_DIGIT}(?:{_REST_YEAR_LAST}|{_REST_YEAR_FIRST}){_NUMBER_ENDS}")
_DIGITS = lazy("[0-9]+")
_CLAUSE_BEFORE = Wording(r"(?:\bпп?\.|пункт\w*|section|clause|№) ?$")
# «8 (3537) 30-11-35», «тел. 30-11-35, 30-11-36»
_PHONE_BEFORE = Wording(r"(?:\(\d{3,5}\)|\b(?:тел|т/ф|факс|tel|phone|fax)[а-яa-z]{0,6}[\W\d]{0,22}) ?$")

_TOKEN = lazy(r"[0-9]+|[^\W\d_]+|[()|;:]|(?<!\w)_{3,}(?!\w)")  # «__02__» is a blank that was filled in.
_YEAR = lazy(r"(?:19|20 ?)[0-9]{2}(?![0-9])")
_YEAR_WORD = Wording(r" ?(?:года?\b|г\b\.?)")
_YEAR_IN_WORDS = Wording(r"(?:две тысячи|дзве тысячы) (?:(\w+) )?(\w+) (?:года|г\b\.?)")
# «9 февраля 26 г.» and «20_26_ г.». A bare «20 г.» is a form that was not filled in.
_SHORT_YEAR = lazy(r" (?<=[а-я.] )(?:'|20_+)?(?!20)([0-9]{2})(?=_* ?(?:года?|г)\b)_*")
_MONTH_IN_FIGURES = lazy(r'"([0-9]{1,2})" ?([01][0-9])[. ]{1,2}$')  # «02» 03 2026 г.
_DAY_REPEATED = lazy(r'"?([0-9]{1,2})"? \([а-я ]{5,25}\) ([а-я]+) $')  # 01 (первого) марта
_LAST_OF_RANGE = lazy(r"\b([a-z]{3,9}) [0-9]{1,2} ?(?:-|to|through) ?([0-9]{1,2}),? $")  # May 5 to 20, 2026
_YEAR_FOLLOWS = lazy(r"[ ,.]*(?:(?:of )?[0-9]{4}|[0-9]{2}(?:_| ?г)|_|дз?ве тысяч)")

_TIME_OR_YEAR_WORD = lazy(r"(?:t|,? )\d\d?:\d\d.*| ?(?:г\.?|года)$")
_TYPED_YEAR_FIRST = lazy(r"(\d{4})([-./]?)(\d\d?)\2(\d\d?)")
_TYPED_YEAR_LAST = lazy(r"(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d)")


class DateMention(NamedTuple):
    value: date
    start: int
    end: int

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)

    @property
    def found(self) -> Found[date]:
        return Found(self.value, (self.place,))


class DayOfYear(NamedTuple):
    """A day and a month, as in "by March 31 of each year"."""

    month: int
    day: int
    start: int
    end: int

    def in_year(self, year: int) -> date | None:
        return _date(year, self.month, self.day)


class DateFault(StrEnum):
    NOT_A_DATE = "not_a_date"
    AMBIGUOUS = "ambiguous"  # 03/04/2026, when nothing says whether the day or the month comes first.


class DateError(ValueError):
    """Typed text that is not exactly one date. `reason` says why."""

    def __init__(self, reason: DateFault) -> None:
        super().__init__(reason)
        self.reason = reason


def find_dates(text: Scan | str, start: int = 0, end: int | None = None) -> list[DateMention]:
    """The dates with a day, a month and a year that begin between two offsets, in the order of the text.

    A date such as 03/04/2026 is left out unless the text shows whether it puts the day or the month first.
    """
    scan = scan_of(text)
    end = len(scan.folded) if end is None else end
    within = Place(max(start, 0), end + _LONGEST)
    in_figures = {
        match.end(): _in_figures(scan, match) for match in _IN_FIGURES.finditer(scan.folded, *within)
    }
    in_words = [_before_year(scan, *year) for year in _years(scan, within) if not in_figures.get(year[2])]
    found = [*in_figures.values(), *in_words]
    return sorted((day for day in found if day and start <= day.start < end), key=lambda day: day.start)


def has_ambiguous_date(scan: Scan, start: int, end: int) -> bool:
    """Whether `find_dates` left out a date here because its day and month could not be told apart."""
    return scan.language not in ("ru", "be") and any(
        _in_figures(scan, match, day_first=True) and not _in_figures(scan, match)
        for match in _IN_FIGURES.finditer(scan.folded, start, end)
    )


def find_days_of_year(scan: Scan, start: int, end: int) -> Iterator[DayOfYear]:
    """Each day and named month that is written without a year, such as «1 марта» or "March 1st"."""
    tokens = _tokens(scan.folded, start, end)
    for index, token in enumerate(tokens):
        if month_number(token[0]):
            day_then_month, month_then_day = tokens[max(index - 2, 0) : index + 1], tokens[index : index + 2]
            day = _day_and_month(day_then_month) or _day_and_month(month_then_day)
            if day and day.in_year(2000) and not _YEAR_FOLLOWS.match(scan.folded, day.end):
                yield _with_quote(scan.folded, day)


def parse_date(typed: str, day_first: bool | None = None) -> date:
    """The one date that a person typed. `day_first` settles 03/04/2026, which is otherwise refused."""
    text, value = _plain(typed), None
    if (found := _TYPED_YEAR_FIRST.fullmatch(text)) and len(text) >= 8:
        value = _date(int(found[1]), int(found[3]), int(found[4]))
    elif found := _TYPED_YEAR_LAST.fullmatch(text):
        first, second = int(found[1]), int(found[3])
        if day_first is None and _is_ambiguous(first, second, found[2]):
            raise DateError(DateFault.AMBIGUOUS)
        is_swapped = second > 12 or (first <= 12 and day_first is False)
        value = _date(_full_year(found[4]), *((first, second) if is_swapped else (second, first)))
    elif tokens := [token for token in _tokens(text, 0, len(text)) if token[0] not in _WEEKDAYS]:
        year = tokens.pop(0 if _YEAR.fullmatch(tokens[0][0]) else -1)[0]
        day = _day_and_month(tokens)
        if day and day.start == tokens[0].start() and year.isdecimal() and len(year) in (2, 4):
            value = day.in_year(_full_year(year))
    if not (value and 1900 <= value.year <= 2200):
        raise DateError(DateFault.NOT_A_DATE)
    return value


def day_first_in(typed: Iterable[str]) -> bool | None:
    """Whether the day comes first in a column of typed dates, if its unambiguous dates agree."""
    in_figures = filter(None, (_TYPED_YEAR_LAST.fullmatch(_plain(text)) for text in typed))
    orders = {order_shown_by(int(found[1]), int(found[3])) for found in in_figures} - {None}
    return orders.pop() if len(orders) == 1 else None


def _plain(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", typed[:_LONGEST]).lower().split())
    return _TIME_OR_YEAR_WORD.sub("", fold_letters(text))


def _is_ambiguous(first: int, second: int, mark: str) -> bool:
    """Whether day and month could be either way round. A date with dots always has the day first."""
    return mark != "." and first != second and all(1 <= number <= 12 for number in (first, second))


def _in_figures(scan: Scan, match: re.Match[str], day_first: bool | None = None) -> DateMention | None:
    """Read 01.03.2026, 1/3/26 or 2026-03-01. Russian and Belarusian always put the day first."""
    parts, mark = _DIGITS.findall(match[0]), match["mark"]
    if not mark:
        return _mention(scan, _date(*map(int, parts)), *match.span())
    if len(parts[2]) == 2:
        like_a_clause_number = mark != "/" and len(match[0]) != 8
        if like_a_clause_number or scan.search(_CLAUSE_BEFORE, match.start() - 12, match.start()):
            return None
        if mark == "-" and scan.search(_PHONE_BEFORE, match.start() - 30, match.start()):
            return None
    day, month = int(parts[0]), int(parts[1])
    if scan.language not in ("ru", "be"):
        if _is_ambiguous(day, month, mark) and (day_first := day_first or is_day_first(scan)) is None:
            return None
        if month > 12 or day_first is False:
            day, month = month, day
    return _mention(scan, _date(_full_year(parts[2]), month, day), *match.span())


def _years(scan: Scan, within: Place) -> Iterator[tuple[int, int, int]]:
    """Each year with its start and end: 2026, «26 г.» and «две тысячи двадцать шестого года»."""
    for year in _YEAR.finditer(scan.folded, *within):
        if not scan.folded[year.start() - 1 : year.start()].isdigit():
            yield int(year[0].replace(" ", "")), *year.span()
    if scan.language != "en":
        for year in _SHORT_YEAR.finditer(scan.folded, *within):
            yield _full_year(year[1]), year.start() + 1, year.end()
    if scan.folded.find("ве тысяч", *within) >= 0:
        for year in scan.every(_YEAR_IN_WORDS, *within):
            if year[2] in ORDINALS:
                yield 2000 + int(VALUES.get(year[1], 0)) + ORDINALS[year[2]], *year.span()


def _before_year(scan: Scan, year: int, start: int, end: int) -> DateMention | None:
    """The date that ends in this year: «01» марта 2026 г., March 1st, 2026, the first day of March, 2026."""
    folded, window = scan.folded, max(start - _BEFORE_YEAR, 0)
    if (said := _DAY_REPEATED.search(folded, window, start)) and (month := month_number(said[2])):
        return _mention(scan, _date(year, month, int(said[1])), said.start(), end)
    if day := _day_and_month(_tokens(folded, window, start)):
        return _mention(scan, day.in_year(year), _with_quote(folded, day).start, end)
    if (said := _LAST_OF_RANGE.search(folded, window, start)) and (month := month_number(said[1])):
        return _mention(scan, _date(year, month, int(said[2])), said.start(2), end)
    if said := _MONTH_IN_FIGURES.search(folded, max(start - 11, 0), start):
        return _mention(scan, _date(year, int(said[2]), int(said[1])), said.start(), end)
    return None


def _with_quote(folded: str, day: DayOfYear) -> DayOfYear:
    """Extend a day's start to include the opening quotation mark of «01» марта."""
    is_quoted = folded[day.start - 1 : day.start] == '"' and '"' in folded[day.start : day.end]
    return day._replace(start=day.start - is_quoted)


def _tokens(folded: str, start: int, end: int) -> list[re.Match[str]]:
    return [token for token in _TOKEN.finditer(folded, start, end) if token[0] not in _FILLERS]


def _day_and_month(tokens: Sequence[re.Match[str]]) -> DayOfYear | None:
    """The day and the named month with which the tokens end. Only English may put the month first."""
    if len(tokens) < 2:
        return None
    if month := month_number(tokens[-1][0]):
        day = tokens[-2][0]
    elif tokens[-2][0].isascii() and (month := month_number(tokens[-2][0])):
        day = tokens[-1][0]
    else:
        return None
    number = int(day) if day.isascii() and day.isdigit() else ORDINALS.get(day, 0)
    start = tokens[-2].start()
    if day in ORDINALS and len(tokens) > 2 and (tens := VALUES.get(tokens[-3][0])) in (20, 30):
        number, start = number + int(tens), tokens[-3].start()
    return DayOfYear(month, number, start, tokens[-1].end()) if 1 <= number <= 31 else None


def _full_year(written: str) -> int:
    year = int(written)
    return year if len(written) > 2 else year + (2000 if year < 70 else 1900)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _mention(scan: Scan, value: date | None, start: int, end: int) -> DateMention | None:
    if value is None:
        return None
    suffix = scan.match(_YEAR_WORD, end)
    return DateMention(value, start, suffix.end() if suffix else end)
