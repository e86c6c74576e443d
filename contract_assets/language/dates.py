"""Every calendar date in a text, however it is spelled."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from contract_assets.language.folding import fold_letters
from contract_assets.language.months import month_number
from contract_assets.language.numerals import VALUES
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Found, Place, Scan, Stems, Wording, scan_of

_MONTH_NAMES = (
    "января январь январе янв студзеня january jan",
    "февраля февраль феврале фев февр лютага february feb",
    "марта март марте мар сакавіка march mar",
    "апреля апрель апреле апр красавіка april apr",
    "мая май мае траўня may",
    "июня июнь июне июн чэрвеня june jun",
    "июля июль июле июл ліпеня july jul",
    "августа август августе авг жніўня august aug",
    "сентября сентябрь сентябре сен сент верасня september sept sep",
    "октября октябрь октябре окт кастрычніка october oct",
    "ноября ноябрь ноябре ноя нояб лістапада november nov",
    "декабря декабрь декабре дек снежня december dec",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in fold_letters(names).split()}
_ORDINAL_STEMS = (
    "перв first,втор second,трет third,четверт fourth,пят fifth,шест sixth,седьм seventh,восьм eighth,"
    "девят ninth,десят tenth,одиннадцат eleventh,двенадцат twelfth,тринадцат thirteenth,"
    "четырнадцат fourteenth,пятнадцат fifteenth,шестнадцат sixteenth,семнадцат seventeenth,"
    "восемнадцат eighteenth,девятнадцат nineteenth,двадцат twentieth"
)
_BELARUSIAN_ORDINAL_STEMS = fold_letters(
    "перш друг трэц чацвёрт пят шост сём восьм дзявят дзясят адзінаццат дванаццат трынаццат чатырнаццат "
    "пятнаццат шаснаццат сямнаццат васямнаццат дзевятнаццат дваццат"
)
ORDINALS = {
    stem + ending: value
    for value, stems in (*enumerate(_ORDINAL_STEMS.split(","), 1), (30, "тридцат thirtieth"))
    for stem in stems.split()
    for ending in (("",) if stem.isascii() else ("ое", "ого", "ье", "ьего"))
} | {
    stem + ending: value
    for value, stem in (*enumerate(_BELARUSIAN_ORDINAL_STEMS.split(), 1), (30, "трыццат"))
    for ending in ("ае", "ага", "ое", "ога", "яе", "яга")
}

_LONGEST = 80
_MOST_CUES = 60
_YEAR = lazy(r"(?:19|20 ?)[0-9]{2}(?![0-9])")
_NUMERIC = lazy(
    r"[0-9](?<![0-9./][0-9])(?:(?<!-[0-9])"
    r"|(?<=\.[0-9]{4}-[0-9]))(?:[0-9]? ?([./-]) ?[0-9]{1,2} ?[./,-] ?(?:(?:19|20)[0-9]{2}|[0-9]{2})"
    r"|[0-9](?<=19|20)[0-9]{2}[./-][0-9]{2}[./-][0-9]{2})(?![0-9]|[./][0-9]"
    r"|-(?![0-9]{2}\.[0-9]{2}\.)[0-9])"
)
_DIGITS = lazy("[0-9]+")
_TOKEN = lazy(r"[0-9]+|[^\W\d_]+|[()|;:]|(?<!\w)_{3,}(?!\w)")  # «__02__» is a blank filled in.
# What may stand between a day and its month. PDFs split a raised "th" into two words.
_FILLERS = frozenset(
    {"st", "nd", "rd", "th", "t", "h", "s", "n", "r", "d", "day", "of", "го", "е", "ое", "га"}
)
_MONTH_IN_FIGURES = lazy(r'"[0-9]{1,2}" ?[01][0-9][. ]{1,2}$')  # «02» 03 2026 г.
_YEAR_WORD = Wording(r" ?(?:года?\b|г\b\.?)")
_YEAR_IN_WORDS = Wording(r"(?:две тысячи|дзве тысячы) (?:(\w+) )?(\w+) (?:года|г\b\.?)")
# «9 февраля 26 г.» and «20_26_ г.». A bare «20 г.» is a form that was not filled in.
_SHORT_YEAR = lazy(r" (?<=[а-я.] )(?:'|20_+)?(?!20)([0-9]{2})(?=_* ?(?:года?|г)\b)_*")
_DAY_REPEATED = lazy(r'"?([0-9]{1,2})"? \([а-я ]{5,25}\) ([а-я]+) $')  # 01 (первого) марта
_CLAUSE_BEFORE = Wording(r"(?:\bпп?\.|пункт\w*|section|clause|№) ?$")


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


def find_dates(text: Scan | str, start: int = 0, end: int | None = None) -> list[DateMention]:
    """The dates with a day, a month and a year that begin between two offsets, in the order of the text."""
    scan = scan_of(text)
    end = len(scan.folded) if end is None else end
    within = Place(max(start, 0), end + _LONGEST)
    found = [*_numeric(scan, within), *_with_month_name(scan, within), *_in_words(scan, within)]
    return sorted((day for day in found if start <= day.start < end), key=lambda day: day.start)


def dates_near(scan: Scan, stems: Stems, before: int, after: int) -> list[DateMention]:
    """The dates within so many characters of any of some words, in the order of the text."""
    offsets = scan.offsets(stems)[:_MOST_CUES]
    days = {day for offset in offsets for day in find_dates(scan, offset - before, offset + after)}
    return sorted(days, key=lambda day: day.start)


def _numeric(scan: Scan, within: Place) -> Iterator[DateMention]:
    """01.03.2026, 1/3/26 and 2026-03-01. English puts the month first, unless dots or the numbers forbid."""
    for match in _NUMERIC.finditer(scan.folded, *within):
        parts = _DIGITS.findall(match[0])
        day, month, year = map(int, reversed(parts) if match[1] is None else parts)
        if year < 100:
            like_a_clause_number = match[1] != "/" and len(match[0]) != 8
            if like_a_clause_number or scan.search(_CLAUSE_BEFORE, match.start() - 12, match.start()):
                continue
            year = _full_year(year)
        if scan.language == "en" and match[1] and (month > 12 or (match[1] != "." and day <= 12)):
            day, month = month, day
        yield from _mention(scan, (year, month, day), *match.span())


def _with_month_name(scan: Scan, within: Place) -> Iterator[DateMention]:
    """«01» марта 2026 г., March 1st, 2026, and the first day of March, 2026."""
    for year in _YEAR.finditer(scan.folded, *within):
        if not scan.folded[year.start() - 1 : year.start()].isdigit():
            yield from _before_year(scan, int(year[0].replace(" ", "")), *year.span())
    if scan.language != "en":
        for year in _SHORT_YEAR.finditer(scan.folded, *within):
            yield from _before_year(scan, _full_year(int(year[1])), year.start() + 1, year.end())


def _full_year(short: int) -> int:
    return short + (2000 if short < 70 else 1900)


def _in_words(scan: Scan, within: Place) -> Iterator[DateMention]:
    """A notary's date: «первое марта две тысячи двадцать шестого года»."""
    if scan.folded.find("ве тысяч", *within) >= 0:
        for year in scan.every(_YEAR_IN_WORDS, *within):
            if year[2] in ORDINALS:
                number = 2000 + VALUES.get(year[1], 0) + ORDINALS[year[2]]
                yield from _before_year(scan, number, *year.span())


def _before_year(scan: Scan, year: int, start: int, end: int) -> Iterator[DateMention]:
    repeated = _DAY_REPEATED.search(scan.folded, max(start - 45, 0), start)
    if repeated and repeated[2] in MONTHS:
        yield from _mention(scan, (year, MONTHS[repeated[2]], int(repeated[1])), repeated.start(), end)
        return
    tokens = [t for t in _TOKEN.finditer(scan.folded, max(start - 45, 0), start) if t[0] not in _FILLERS]
    if len(tokens) < 2:
        return
    if tokens[-1][0] in MONTHS:
        month, day = tokens[-1], tokens[-2]
    elif tokens[-2][0] in MONTHS and tokens[-2][0].isascii():
        month, day = tokens[-2], tokens[-1]
    elif _MONTH_IN_FIGURES.search(scan.folded, max(start - 11, 0), start):
        yield from _mention(scan, (year, int(tokens[-1][0]), int(tokens[-2][0])), tokens[-2].start() - 1, end)
        return
    else:
        return
    first = tokens[-2].start()
    number = int(day[0]) if day[0].isascii() and day[0].isdigit() else ORDINALS.get(day[0], 0)
    if day[0] in ORDINALS and len(tokens) > 2 and VALUES.get(tokens[-3][0]) in (20, 30):
        number, first = number + VALUES[tokens[-3][0]], tokens[-3].start()
    first -= scan.folded[first - 1 : first] == '"' and scan.folded[day.end() : day.end() + 1] == '"'
    yield from _mention(scan, (year, MONTHS[month[0]], number), first, end)


def _mention(scan: Scan, numbers: tuple[int, int, int], start: int, end: int) -> Iterator[DateMention]:
    try:
        value = date(*numbers)
    except (ValueError, OverflowError):
        return
    suffix = scan.match(_YEAR_WORD, end)
    yield DateMention(value, start, suffix.end() if suffix else end)


class DateFault(StrEnum):
    NOT_A_DATE = "not_a_date"
    AMBIGUOUS = "ambiguous"  # 03/04/2026, when nothing says whether the day or the month comes first.


class DateError(ValueError):
    """Typed text that is not exactly one date. The caller puts `reason` into words."""

    def __init__(self, reason: DateFault) -> None:
        super().__init__(reason)
        self.reason = reason


_TIME = lazy(r"(?:t|,? )\d\d?:\d\d.*| ?(?:г\.?|года)$")
_YEAR_FIRST = lazy(r"(\d{4})([-./]?)(\d\d?)\2(\d\d?)")
_YEAR_LAST = lazy(r"(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d)")


def parse_date(typed: str, day_first: bool | None = None) -> date:
    """The one date that a person typed. `day_first` settles 03/04/2026, which is otherwise refused."""
    year, month, day = _date_parts(_plain(typed), day_first)
    try:
        read = date(year if year > 99 else _full_year(year), month, day)
    except ValueError:
        read = date.min
    if not 1900 <= read.year <= 2200:
        raise DateError(DateFault.NOT_A_DATE)
    return read


def day_first_in(typed: Iterable[str]) -> bool | None:
    """Whether the day comes first in a column of typed dates, if its unambiguous dates agree."""
    orders = set()
    for text in typed:
        if found := _YEAR_LAST.fullmatch(_plain(text)):
            first, second = int(found[1]), int(found[3])
            orders |= {first > 12} if (first > 12) != (second > 12) else set()
    return orders.pop() if len(orders) == 1 else None


def _plain(typed: str) -> str:
    return _TIME.sub("", fold_letters(unicodedata.normalize("NFKC", typed[:80]).strip().lower()))


def _date_parts(text: str, day_first: bool | None) -> tuple[int, int, int]:
    """Year, month and day, or zeros."""
    if (found := _YEAR_FIRST.fullmatch(text)) and len(text) >= 8:
        return int(found[1]), int(found[3]), int(found[4])
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if max(first, second) > 12 or first == second:
            day_first = first > 12
        elif day_first is None and found[2] != ".":  # Dotted dates put the day first everywhere.
            raise DateError(DateFault.AMBIGUOUS)
        return (year, first, second) if day_first is False else (year, second, first)
    months = [month for word in re.findall(r"[^\W\d]+", text) if (month := month_number(word))]
    numbers = re.findall(r"\d+", text)
    if len(months) != 1 or len(numbers) != 2:
        return 0, 0, 0
    day_text, year_text = numbers[::-1] if len(numbers[0]) == 4 else numbers
    return (int(year_text), months[0], int(day_text)) if len(day_text + year_text) <= 6 else (0, 0, 0)
