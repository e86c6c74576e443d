"""Turns the bytes of a CSV or XLSX file into rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from contract_assets.extraction.decoding import decode_register
from contract_assets.features.funds.rules.columns import HEADER_SEARCH_ROWS, columns_in
from contract_assets.features.funds.rules.faults import RegisterError, refusal
from contract_assets.language.text import one_line
from contract_assets.messages import Message

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MAX_BYTES = 10 * 2**20
MAX_ROWS = 50_000
_MAX_UNPACKED_BYTES = 60 * 2**20
_MAX_CELLS = 2_000_000
_DELIMITERS = ",;\t|"


class Cell(NamedTuple):
    """A cell's text. `typed` is the number or date that a workbook stores, which needs no parsing."""

    text: str = ""
    typed: Decimal | date | None = None
    number_format: str = ""
    uncalculated: bool = False  # A formula whose result was never saved.


class Sheet(NamedTuple):
    name: str
    rows: list[list[Cell]]  # Empty rows stay, so that a row's index gives its number.
    margins: tuple[str, ...] = ()  # The headers and footers of the printed page.
    comments: tuple[str, ...] = ()
    hidden: bool = False  # The rows of a hidden sheet are not read.


def read_sheets(data: bytes) -> list[Sheet]:
    """The sheets of a workbook, or the one sheet of a CSV file. The content tells which it is."""
    if len(data) > MAX_BYTES:
        raise _too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(Message("funds.old_workbook"))
    if data.startswith(b"PK\x03\x04"):
        return _workbook_sheets(data)
    try:
        text = decode_register(data).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeError:
        raise refusal(Message("funds.unclear_encoding")) from None
    if not text.strip():
        raise refusal(Message("funds.empty_file"))
    if "\0" in text or text.lstrip().startswith(("%PDF", "{\\rtf", "<")):
        raise refusal(Message("funds.not_a_table"))
    return [Sheet("", _csv_rows(text))]


def _too_large() -> RegisterError:
    return refusal(Message("funds.too_large", megabytes=MAX_BYTES >> 20, rows=MAX_ROWS))


def _csv_rows(text: str) -> list[list[Cell]]:
    # A first line such as "sep=;" names the delimiter. Excel hides it, so it gets no row number.
    if stated := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _columns_found(text, candidate))
    rows: list[list[Cell]] = []
    try:
        for record in _records(text, delimiter):
            if any("\n" in value and value.count(delimiter) > 2 for value in record):
                raise csv.Error  # A quotation mark left open has swallowed the rows below.
            rows.append([Cell(_unguarded(one_line(value))) for value in record])
            if len(rows) > MAX_ROWS and any(record):
                raise _too_large()
    except csv.Error:
        raise refusal(Message("funds.open_quote"), len(rows) + 1) from None
    return rows


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _columns_found(text: str, delimiter: str) -> int:
    try:
        records = list(islice(_records(text[:100_000], delimiter), HEADER_SEARCH_ROWS))
    except csv.Error:
        return 0
    return max((len(columns_in(record)) for record in records), default=0)


def _unguarded(value: str) -> str:
    """Remove the ="…" or the apostrophe that exports add to stop a spreadsheet from converting a value."""
    value = re.sub(r"""(?<=[,;])'(?=[ "]*[-=+@])""", "", value)
    guarded = re.fullmatch(r'="(.*)"|\'([\d=+@-].*)', value)
    return (guarded[1] or guarded[2] or "") if guarded else value


def _workbook_sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise _too_large()
            has_formulas = any(b"</f>" in archive.read(name) for name in archive.namelist())
        with warnings.catch_warnings(action="ignore"):
            values = load_workbook(io.BytesIO(data), data_only=True)
            formulas = load_workbook(io.BytesIO(data)) if has_formulas else values
    except RegisterError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        raise refusal(Message("funds.damaged_workbook")) from None
    return [_sheet_of(sheet, formulas[sheet.title]) for sheet in values.worksheets]


def _sheet_of(sheet: "Worksheet", formulas: "Worksheet") -> Sheet:
    if sheet.sheet_state != "visible":
        return Sheet(sheet.title, [], hidden=True)
    stored: dict[tuple[int, int], Any] = sheet._cells
    margins: list[Any] = [sheet.oddHeader, sheet.oddFooter]
    parts = [part for margin in margins for part in (margin.left, margin.center, margin.right)]
    return Sheet(
        sheet.title,
        _sheet_rows(sheet, formulas),
        margins=tuple(one_line(part.text) for part in parts if part.text),
        comments=tuple(one_line(cell.comment.text) for cell in stored.values() if cell.comment),
    )


def _sheet_rows(sheet: "Worksheet", formulas: "Worksheet") -> list[list[Cell]]:
    # Formatting alone can stretch a sheet to a million rows, so only the stored cells are walked.
    stored: dict[tuple[int, int], Any] = sheet._cells
    cells = {}
    for (row, column), cell in stored.items():
        if cell.value is not None:
            cells[row, column] = _cell_of(cell.value, cell.number_format)
        elif cell.data_type == "n" and formulas.cell(row, column).data_type == "f":
            cells[row, column] = Cell(uncalculated=True)
    height = max((row for row, _ in cells), default=0)
    width = max((column for _, column in cells), default=0)
    if height > MAX_ROWS or height * width > _MAX_CELLS:
        raise _too_large()
    for merged in sheet.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            for row in range(merged.min_row + 1, min(merged.max_row, height) + 1):
                cells[row, merged.min_col] = first
    empty = Cell()
    return [
        [cells.get((row, column), empty) for column in range(1, width + 1)] for row in range(1, height + 1)
    ]


def _cell_of(value: object, number_format: str) -> Cell:
    if isinstance(value, date):
        day = value.date() if isinstance(value, datetime) else value
        return Cell(day.isoformat(), day)
    if isinstance(value, int | float) and not isinstance(value, bool):
        number = Decimal(f"{value:.15g}")  # The digits that a spreadsheet keeps.
        return Cell(f"{number:f}", number, number_format)
    return Cell(one_line(str(value)))
