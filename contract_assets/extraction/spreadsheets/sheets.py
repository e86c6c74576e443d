"""Turns a sheet's cells into tables, whichever kind of workbook they come from."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from contract_assets.extraction.office.colours import gap, is_tiny, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.sizes import Size, natural_size
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.office.tables import Row
from contract_assets.extraction.refusals import check_limit
from contract_assets.extraction.spreadsheets.number_formats import displayed, local_code

MAX_CELLS = 2_000_000  # With the empty ones between filled ones, and those that merges cover.
_USUAL_PICTURE = Size(15, 5)
_CYRILLIC = re.compile("[а-яА-Я]")


class Cell(NamedTuple):
    value: str | float  # In a text, struck parts are marked already.
    code: str = "General"
    built_in: int = 0  # The format's number, if it is one of Excel's own.
    is_struck: bool = False
    colour: str | None = None  # As RRGGBB, if it is known.
    background: str | None = None
    size: float = 0  # In points, if it is known.


@dataclass
class Sheet:
    """Rows and columns count from 0, and ranges leave their end out."""

    is_hidden: bool = False
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[range, range]] = field(default_factory=list)
    comments: list[tuple[str, str]] = field(default_factory=list)  # Author and words.
    margins: list[str] = field(default_factory=list)  # What is printed at the head and foot of its pages.
    has_striking_rule: bool = False  # A conditional format, which is never calculated.
    has_unseen_words: bool = False  # They were left out of a cell that has other words too.

    def shown(self, runs: Iterable[tuple[str, bool, str | None, float]], background: str | None) -> str:
        """A cell's text from its runs, each with whether it is struck, its colour and its size."""
        pieces = []
        for text, is_struck, colour, size in runs:
            is_hidden = is_tiny(size) or is_unseen(colour or "", background or "")
            self.has_unseen_words |= is_hidden and not text.isspace()
            pieces.append(gap(text) if is_hidden else struck(text) if is_struck else text)
        return "".join(pieces)


def unsized_picture(data: bytes) -> Picture:
    """A picture that is sized only by the cells that it spans."""
    return Picture(natural_size(data) or _USUAL_PICTURE, lambda: data, is_fragment=True)


def is_russian(sheets: Iterable[Sheet]) -> bool:
    """Whether to show numbers and dates in the Russian way. A workbook leaves that to its reader."""
    values = (cell.value for sheet in sheets for cell in sheet.cells.values())
    return any(isinstance(value, str) and _CYRILLIC.search(value) for value in values)


def add_sheet(sheet: Sheet, content: Content, *, russian: bool, from_1904: bool) -> None:
    """Add the sheet's visible cells to the body. An empty row ends a table."""
    if sheet.is_hidden:
        if sheet.cells:
            content.caveats.add(Caveat.HIDDEN_CELLS)
        return
    check_limit("cells", sum(len(rows) * len(columns) for rows, columns in sheet.merges), MAX_CELLS)
    beside = {(row, column) for rows, columns in sheet.merges for row in rows for column in columns[1:]}
    below = {(row, columns.start) for rows, columns in sheet.merges for row in rows[1:]}
    texts: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), cell in sorted(sheet.cells.items()):
        if (row, column) in beside or (row, column) in below:
            continue
        if row in sheet.hidden_rows or column in sheet.hidden_columns:
            content.caveats.add(Caveat.HIDDEN_CELLS)
        elif (
            cell.code.replace(" ", "") == ";;;"
            or is_tiny(cell.size)
            or is_unseen(cell.colour or "", cell.background or "")
        ):
            content.caveats.add(Caveat.UNSEEN)
        else:
            texts[row][column] = _text(cell, russian, from_1904)
    columns = sorted({column for cells in texts.values() for column in cells})
    check_limit("cells", len(texts) * len(columns), MAX_CELLS)
    table: list[Row] = []
    previous = -1
    for row, cells in texts.items():
        if table and any(between not in sheet.hidden_rows for between in range(previous + 1, row)):
            content.body += content.table(table)
            table = []
        shown = (column for column in columns if (row, column) not in beside)
        table.append([content.paragraph(cells[column]) if column in cells else [] for column in shown])
        previous = row
    if table:
        content.body += content.table(table)
    if sheet.has_unseen_words:
        content.caveats.add(Caveat.UNSEEN)
    if sheet.has_striking_rule:
        content.caveats.add(Caveat.STRUCK_BY_RULE)
    for words in sheet.margins:
        content.aside(words)
    for author, words in sheet.comments:
        content.comment(author, words)


def _text(cell: Cell, russian: bool, from_1904: bool) -> str:
    if isinstance(cell.value, str):
        text = cell.value
    else:
        code = local_code(cell.built_in, russian=russian) or cell.code
        text = displayed(cell.value, code, russian=russian, from_1904=from_1904)
    return struck(text) if cell.is_struck else text
