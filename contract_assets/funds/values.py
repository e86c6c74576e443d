"""Reads amounts and dates as people type them, and refuses those that can be read in two ways."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from contract_assets.funds.sheets import Cell
from contract_assets.funds.units import CURRENCY, SCALE, scale_of

# "$25m", "1 500 000,00 руб.", "EUR 2.5 million", "2.5E+07"
_AMOUNT = re.compile(
    rf"(?P<before>{CURRENCY})? ?\$?\+?(?P<digits>\d(?:[\d.,' ]*\d)?)(?:e\+?(?P<power>\d\d?))?(?:[.,]-?)?"
    rf" ?(?P<scale>{SCALE})? ?(?P<after>{CURRENCY})?",
    re.IGNORECASE,
)
_GROUPED = r"\d+|[1-9]\d{0,2}(?P<mark>[%s' ])(?:\d\d(?P=mark))*\d{3}(?:(?P=mark)\d{3})*"
_NUMBER_WITH = {
    ".": re.compile(rf"(?P<whole>{_GROUPED % ','})(?:\.(?P<part>\d+))?"),
    ",": re.compile(rf"(?P<whole>{_GROUPED % '.'})(?:,(?P<part>\d+))?"),
}
_LARGEST_AMOUNT = 10**15
_LARGEST_SCALED = 10**12  # Above this, an amount under "in millions" was most likely written in full.
_DIGITS_WHEN_ROUNDED = 6  # A spreadsheet saves 123456789012 as 1.23457E+11.
_CENT = Decimal("0.01")

_MONTHS = (
    "jan|янв", "feb|фев", "mar|мар", "apr|апр", "may|ма[йя]", "jun|июн",
    "jul|июл", "aug|авг", "sep|сен", "oct|окт", "nov|ноя", "dec|дек",
)  # fmt: skip
_TIME = re.compile(r"(?:t|,? )\d\d?:\d\d.*| ?(?:г\.?|года)$")
_YEAR_FIRST = re.compile(r"(\d{4})([-./]?)(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_SERIAL_DAYS = range(29_221, 73_051)  # 1980 to 2099, as a spreadsheet counts days.
_SERIAL_ZERO = date(1899, 12, 30)


class Amount(NamedTuple):
    value: Decimal
    currency: str | None  # As written.


def decimal_mark_of(cells: Iterable[Cell]) -> str | None:
    """The decimal mark that a column's unambiguous amounts agree on."""
    marks = set()
    for cell in cells:
        if cell.typed is None and (found := _AMOUNT.fullmatch(_plain(cell.text))):
            readings = _readings(found["digits"])
            marks |= set(readings) if len(readings) == 1 else set()
    return marks.pop() if len(marks) == 1 else None


def read_amount(cell: Cell, decimal_mark: str | None, column_scale: int) -> Amount:
    """Raises ValueError with the cause and the remedy."""
    if isinstance(cell.typed, Decimal):
        return _typed_amount(cell.typed, cell.number_format, column_scale)
    text = _plain(cell.text)
    found = _AMOUNT.fullmatch(text)
    readings = _readings(found["digits"]) if found else {}
    if not found or not readings:
        if re.match(r"\D{0,4}[-−(]\D{0,4}\d", text):
            raise ValueError("is negative. Give the commitment as a sum above zero.")
        raise ValueError("is not an amount. Write it like 1500000.50, or leave the cell empty.")
    if len(set(readings.values())) > 1 and decimal_mark is None:
        low, high = sorted(readings.values())
        raise ValueError(
            f"may mean {high.normalize():f} or {low.normalize():f}. Write it with no thousands separator."
        )
    number = readings.get(decimal_mark or "", next(iter(readings.values())))
    if found["power"]:
        if len(number.as_tuple().digits) == _DIGITS_WHEN_ROUNDED and number != round(number, 4):
            raise ValueError("may have lost digits to a spreadsheet's rounding. Write it in full.")
        number *= 10 ** int(found["power"])
    value = number * scale_of(found["scale"]) if found["scale"] else _scaled(number, column_scale)
    return Amount(_checked(value), found["after"] or found["before"])


def looks_like_amount(cell: Cell) -> bool:
    found = _AMOUNT.fullmatch(_plain(cell.text))
    return isinstance(cell.typed, Decimal) or bool(found and _readings(found["digits"]))


def has_own_scale(cell: Cell) -> bool:
    """True for "$25m"."""
    found = _AMOUNT.fullmatch(_plain(cell.text))
    return bool(found and found["scale"])


def _typed_amount(number: Decimal, number_format: str, column_scale: int) -> Amount:
    """A format may add a unit to the number (0.0"m"), and each comma at its end hides three digits."""
    positive = re.sub(r"[_*].", "", number_format[:255]).partition(";")[0]
    words = re.sub(r"\[\$|-\w+\]|\[[^$\]]*\]|\"", " ", positive.replace("\\", ""))
    if "%" in words:
        raise ValueError("is a percentage. Give the commitment as a sum of money.")
    sign = re.search(CURRENCY, words, re.IGNORECASE)
    suffix = re.search(rf"(?<![^\W\d_]){SCALE}", words, re.IGNORECASE)
    commas = re.search(r"[0#](,+)(?![,0#])", positive)
    shown = number / 1000 ** len(commas[1]) if commas else number
    if suffix:
        number = shown * scale_of(suffix[0])
    elif column_scale > 1:
        number = _scaled(shown, column_scale)
    return Amount(_checked(number), sign[0] if sign else None)


def _scaled(number: Decimal, scale: int) -> Decimal:
    if scale > 1 and number * scale >= _LARGEST_SCALED:
        raise ValueError(
            f"would be {number * scale:,.0f} in the unit that the file states. "
            "Write the amounts in full, and remove the unit."
        )
    return number * scale


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:80]).replace("’", "'")


def _readings(digits: str) -> dict[str, Decimal]:
    """The number that these digits make under each decimal mark that fits them."""
    return {
        mark: Decimal(re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or "0"))
        for mark, pattern in _NUMBER_WITH.items()
        if (found := pattern.fullmatch(digits))
    }


def _checked(amount: Decimal) -> Decimal:
    if not _CENT <= amount < _LARGEST_AMOUNT:
        raise ValueError("is not a possible commitment. Give a sum above zero, or leave the cell empty.")
    return amount.quantize(Decimal(1) if amount == amount.to_integral_value() else _CENT)


def day_first_in(cells: Iterable[Cell]) -> bool | None:
    """Whether the day comes first, where a column's unambiguous dates agree on it."""
    orders = set()
    for cell in cells:
        if found := _YEAR_LAST.fullmatch(_TIME.sub("", cell.text.lower())):
            first, second = int(found[1]), int(found[3])
            orders |= {first > 12} if (first > 12) != (second > 12) else set()
    return orders.pop() if len(orders) == 1 else None


def read_date(cell: Cell, day_first: bool | None) -> date:
    """Raises ValueError with the cause and the remedy."""
    if isinstance(cell.typed, date):
        return cell.typed
    text = _TIME.sub("", _plain(cell.text).lower())
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text) and int(text[:5]) in _SERIAL_DAYS:
        return _SERIAL_ZERO + timedelta(days=int(text[:5]))
    year, month, day = _date_parts(text, day_first)
    try:
        read = date(year if year > 99 else year + (2000 if year < 70 else 1900), month, day)
    except ValueError:
        read = date.min
    if not 1900 <= read.year <= 2200:
        raise ValueError("is not a date. Write it like 2026-03-31, or leave the cell empty.")
    return read


def _date_parts(text: str, day_first: bool | None) -> tuple[int, int, int]:
    """Year, month and day, or zeros."""
    if (found := _YEAR_FIRST.fullmatch(text)) and len(text) >= 8:
        return int(found[1]), int(found[3]), int(found[4])
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if max(first, second) > 12 or first == second:
            day_first = first > 12
        elif day_first is None and found[2] != ".":  # Dotted dates put the day first everywhere.
            raise ValueError("may have the day or the month first. Write it like 2026-03-31.")
        return (year, first, second) if day_first is False else (year, second, first)
    months = [n for n, name in enumerate(_MONTHS, 1) if re.search(rf"(?<![^\W\d])(?:{name})", text)]
    numbers = re.findall(r"\d+", text)
    if len(months) != 1 or len(numbers) != 2:
        return 0, 0, 0
    day_text, year_text = numbers[::-1] if len(numbers[0]) == 4 else numbers
    return (int(year_text), months[0], int(day_text)) if len(day_text + year_text) <= 6 else (0, 0, 0)
