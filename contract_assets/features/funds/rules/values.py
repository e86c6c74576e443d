"""Reads a register's cells as amounts and dates. A bad cell raises ValueError with a `Message`."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from contract_assets.features.funds.rules.sheets import Cell
from contract_assets.language.currencies import CURRENCY
from contract_assets.language.dates import DateError, parse_date
from contract_assets.language.money import (
    CENT,
    LARGEST,
    AmountError,
    AmountFault,
    TypedAmount,
    parse_amount,
)
from contract_assets.language.numerals import SCALE, scale_of
from contract_assets.messages import Message

_LARGEST_SCALED = 10**12  # Above this, an amount under "in millions" was most likely written in full.
_SERIAL_DAYS = range(29_221, 73_051)  # 1980 to 2099, as a spreadsheet counts days.
_SERIAL_ZERO = date(1899, 12, 30)


def decimal_mark_of(cells: Iterable[Cell]) -> str | None:
    """The decimal mark that a column's unambiguous amounts agree on."""
    marks = {amount.decimal_mark for cell in cells if cell.typed is None and (amount := _parsed(cell))}
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None


def read_amount(cell: Cell, decimal_mark: str | None, column_scale: int) -> TypedAmount:
    """The cell's amount, multiplied by its own scale ("25m") or else by the column's."""
    if isinstance(cell.typed, Decimal):
        return _formatted_number(cell.typed, cell.number_format, column_scale)
    try:
        amount = parse_amount(cell.text, decimal_mark)
    except AmountError as error:
        values = dict(zip(("low", "high"), (f"{v.normalize():f}" for v in error.values), strict=False))
        raise ValueError(Message(f"funds.amount_{error.reason}", **values)) from None
    value = amount.value if amount.scale > 1 else _scaled(amount.value, column_scale)
    return amount._replace(value=_checked(value))


def looks_like_amount(cell: Cell) -> bool:
    """Whether a cell holds a number, even one that would be refused as ambiguous, rounded or too large."""
    try:
        return isinstance(cell.typed, Decimal) or bool(parse_amount(cell.text))
    except AmountError as error:
        return error.reason not in (AmountFault.NOT_AN_AMOUNT, AmountFault.NEGATIVE)


def has_own_scale(cell: Cell) -> bool:
    """Whether an amount states its scale itself, as "$25m" does."""
    amount = _parsed(cell, ".")
    return amount is not None and amount.scale > 1


def read_date(cell: Cell, day_first: bool | None) -> date:
    """The cell's date, which may be written as a spreadsheet's serial day number."""
    if isinstance(cell.typed, date):
        return cell.typed
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", cell.text) and int(cell.text[:5]) in _SERIAL_DAYS:
        return _SERIAL_ZERO + timedelta(days=int(cell.text[:5]))
    try:
        return parse_date(cell.text, day_first)
    except DateError as error:
        raise ValueError(Message(f"funds.date_{error.reason}")) from None


def _parsed(cell: Cell, decimal_mark: str | None = None) -> TypedAmount | None:
    try:
        return parse_amount(cell.text, decimal_mark)
    except AmountError:
        return None


def _formatted_number(number: Decimal, number_format: str, column_scale: int) -> TypedAmount:
    """The amount that a workbook's cell displays under its number format.

    The format may add a unit, as 0.0"m" does, and each comma at its end divides the number by 1,000.
    """
    positive = re.sub(r"[_*].", "", number_format[:255]).partition(";")[0]
    words = re.sub(r"\[\$|-\w+\]|\[[^$\]]*\]|\"", " ", positive.replace("\\", ""))
    if "%" in words:
        raise ValueError(Message("funds.percentage"))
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
        raise ValueError(Message("funds.scaled_too_large", amount=f"{number * scale:,.0f}"))
    return number * scale


def _checked(amount: Decimal) -> Decimal:
    if not CENT <= amount < LARGEST:
        raise ValueError(Message("funds.amount_too_large"))
    return amount.quantize(Decimal(1) if amount == amount.to_integral_value() else CENT)
