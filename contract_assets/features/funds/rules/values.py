"""Reads a register's cells as commitments and dates, and says how to mend a cell that cannot be read."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from contract_assets.features.funds.rules.sheets import Cell
from contract_assets.language.currencies import CURRENCY
from contract_assets.language.dates import DateError, DateFault, parse_date
from contract_assets.language.money import (
    CENT,
    LARGEST,
    AmountError,
    AmountFault,
    TypedAmount,
    parse_amount,
)
from contract_assets.language.numerals import SCALE, scale_of

_LARGEST_SCALED = 10**12  # Above this, an amount under "in millions" was most likely written in full.
_SERIAL_DAYS = range(29_221, 73_051)  # 1980 to 2099, as a spreadsheet counts days.
_SERIAL_ZERO = date(1899, 12, 30)

_IMPOSSIBLE = "is not a possible commitment. Give a sum above zero, or leave the cell empty."
_AMOUNT_FAULTS = {
    AmountFault.NOT_AN_AMOUNT: "is not an amount. Write it like 1500000.50, or leave the cell empty.",
    AmountFault.NEGATIVE: "is negative. Give the commitment as a sum above zero.",
    AmountFault.AMBIGUOUS: "may mean {1:f} or {0:f}. Write it with no thousands separator.",
    AmountFault.ROUNDED: "may have lost digits to a spreadsheet's rounding. Write it in full.",
    AmountFault.TOO_LARGE: _IMPOSSIBLE,
}
_DATE_FAULTS = {
    DateFault.NOT_A_DATE: "is not a date. Write it like 2026-03-31, or leave the cell empty.",
    DateFault.AMBIGUOUS: "may have the day or the month first. Write it like 2026-03-31.",
}


def decimal_mark_of(cells: Iterable[Cell]) -> str | None:
    """The decimal mark that a column's unambiguous amounts agree on."""
    marks = {amount.decimal_mark for cell in cells if cell.typed is None and (amount := _parsed(cell))}
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None


def read_amount(cell: Cell, decimal_mark: str | None, column_scale: int) -> TypedAmount:
    """Raises ValueError with the cause and the remedy."""
    if isinstance(cell.typed, Decimal):
        return _formatted_number(cell.typed, cell.number_format, column_scale)
    try:
        amount = parse_amount(cell.text, decimal_mark)
    except AmountError as error:
        raise ValueError(_AMOUNT_FAULTS[error.reason].format(*map(Decimal.normalize, error.values))) from None
    value = amount.value if amount.scale > 1 else _scaled(amount.value, column_scale)
    return amount._replace(value=_checked(value))


def looks_like_amount(cell: Cell) -> bool:
    """True also for a number that is refused as ambiguous, rounded or too large."""
    try:
        return isinstance(cell.typed, Decimal) or bool(parse_amount(cell.text))
    except AmountError as error:
        return error.reason not in (AmountFault.NOT_AN_AMOUNT, AmountFault.NEGATIVE)


def has_own_scale(cell: Cell) -> bool:
    """True for "$25m"."""
    amount = _parsed(cell, ".")
    return amount is not None and amount.scale > 1


def read_date(cell: Cell, day_first: bool | None) -> date:
    """Raises ValueError with the cause and the remedy."""
    if isinstance(cell.typed, date):
        return cell.typed
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", cell.text) and int(cell.text[:5]) in _SERIAL_DAYS:
        return _SERIAL_ZERO + timedelta(days=int(cell.text[:5]))
    try:
        return parse_date(cell.text, day_first)
    except DateError as error:
        raise ValueError(_DATE_FAULTS[error.reason]) from None


def _parsed(cell: Cell, decimal_mark: str | None = None) -> TypedAmount | None:
    try:
        return parse_amount(cell.text, decimal_mark)
    except AmountError:
        return None


def _formatted_number(number: Decimal, number_format: str, column_scale: int) -> TypedAmount:
    """A workbook's format may add a unit to a number (0.0"m"), and each final comma hides three digits."""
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
    return TypedAmount(_checked(number), sign[0] if sign else None)


def _scaled(number: Decimal, scale: int) -> Decimal:
    if scale > 1 and number * scale >= _LARGEST_SCALED:
        raise ValueError(
            f"would be {number * scale:,.0f} in the unit that the file states. "
            "Write the amounts in full, and remove the unit."
        )
    return number * scale


def _checked(amount: Decimal) -> Decimal:
    if not CENT <= amount < LARGEST:
        raise ValueError(_IMPOSSIBLE)
    return amount.quantize(Decimal(1) if amount == amount.to_integral_value() else CENT)
