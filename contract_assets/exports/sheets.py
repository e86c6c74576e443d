"""Writes rows as XLSX or CSV, so that text stays text, sums are numbers and dates are dates."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import IO, Any, NamedTuple

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Cell = str | int | float | bool | Decimal | date | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# A spreadsheet that expects another separator ignores our quotation marks, and starts a cell after each of
# its own separators and line breaks. The keys say whether the file is written with semicolons.
_INNER_FORMULA = {
    semicolons: re.compile(rf'(?<=[{other}\t\r\n])(?=[ "]*[-=+@])')
    for semicolons, other in ((False, ";"), (True, ","))
}
_LONGEST_CELL, _MOST_ROWS = 32_767, 1_048_575  # Excel's limits. The titles take one more row.
_FIRST_EXCEL_DAY = date(1900, 3, 1)
_NUMBER_FORMATS: dict[type, dict[str, str]] = {
    Decimal: {"num_format": "#,##0.00"},
    date: {"num_format": "yyyy-mm-dd"},
    str: {},
}
_WRAPPED = {"text_wrap": True, "valign": "top", "border": 1, "border_color": "#D0D4DC"}
_LINE_HEIGHT, _MOST_LINES = 15, 12  # In points. A longer text shows whole when its cell is opened.


class Sheet(NamedTuple):
    name: str
    columns: Sequence[tuple[str, int]]  # Each one's title and width.
    rows: Iterable[Sequence[Cell]]
    wraps: bool = False  # Whether an XLSX wraps its texts, in rows that are as high as they need.


Wording = Callable[[Sheet], Sheet]  # Puts a sheet into its reader's language.


def write_csv(file: IO[bytes], sheet: Sheet, *, semicolons: bool = False) -> None:
    """Write a CSV that opens with a UTF-8 byte order mark, which Excel needs.

    `semicolons` also selects decimal commas, as an Excel with Russian regional settings expects.
    """
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerow(_as_text(title, semicolons) for title, _ in sheet.columns)
    writer.writerows([_as_text(cell, semicolons) for cell in row] for row in sheet.rows)
    text.detach()


def _as_text(cell: Cell, semicolons: bool) -> str:
    match cell:
        case None:
            return ""
        case bool():
            return "yes" if cell else "no"
        case str():
            text = _INNER_FORMULA[semicolons].sub("'", cell)
            return f"'{text}" if text.lstrip(' "').startswith(_FORMULA_STARTS) else text
        case Decimal() | float():
            number = f"{cell:f}" if isinstance(cell, Decimal) else str(cell)
            return number.replace(".", ",") if semicolons else number
    return str(cell)


def write_xlsx(file: IO[bytes], sheets: Iterable[Sheet]) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        for sheet in sheets:
            style: dict[str, Any] = _WRAPPED if sheet.wraps else {}
            shade = {"bg_color": "#EAECF1"} if sheet.wraps else {}
            bold = book.add_format(style | shade | {"bold": True, "bottom": 1})
            formats = {kind: book.add_format(style | own) for kind, own in _NUMBER_FORMATS.items()}
            formats[type(None)] = formats[str] if sheet.wraps else None  # Without a format none is written.
            page, last_row = book.add_worksheet(sheet.name), 0
            if sheet.wraps:
                page.set_landscape()
                page.repeat_rows(0)
                page.set_row(0, _height([f"{title} ▼" for title, _ in sheet.columns], sheet))
            for column, (title, width) in enumerate(sheet.columns):
                page.set_column(column, column, width)
                page.write_string(0, column, title, bold)
            for last_row, row in enumerate(sheet.rows, 1):
                if last_row > _MOST_ROWS:  # The library would drop the rest in silence.
                    raise Failure.permanent("too_large", Message("exports.too_many_rows"))
                if sheet.wraps:
                    page.set_row(last_row, _height(row, sheet))
                for column, cell in enumerate(row):
                    _write_cell(page, last_row, column, cell, formats)
            page.freeze_panes(1, 1)
            page.autofilter(0, 0, last_row, len(sheet.columns) - 1)


def _height(row: Sequence[Cell], sheet: Sheet) -> int:
    lines = (
        sum(1 + len(line) // (width - 3) for line in cell.split("\n"))
        for cell, (_, width) in zip(row, sheet.columns, strict=True)
        if isinstance(cell, str)
    )
    return _LINE_HEIGHT * min(max(lines, default=1), _MOST_LINES) + 2


def _write_cell(page: Any, row: int, column: int, cell: Cell, formats: dict[type, Any]) -> None:
    """Write a cell by its type. XlsxWriter's `write` would take a text that starts with = for a formula."""
    match cell:
        case None:
            page.write_blank(row, column, None, formats[type(None)])
        case bool():
            page.write_string(row, column, _as_text(cell, semicolons=False), formats[str])
        case int() | float() | Decimal():
            page.write_number(row, column, cell, formats.get(type(cell), formats[str]))
        case date() if cell >= _FIRST_EXCEL_DAY:
            page.write_datetime(row, column, cell, formats[date])
        case _:
            text = str(cell)
            text = text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"
            page.write_string(row, column, text, formats[str])
