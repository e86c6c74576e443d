"""The rows of an OpenDocument table, with its repeated and covered cells."""

from collections.abc import Callable

from contract_assets.extraction.odt.names import TABLE
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element, whole_number
from contract_assets.extraction.office.tables import Cell, Row

_ROW_GROUPS = tuple(TABLE + name for name in ("table-header-rows", "table-rows", "table-row-group"))
_MOST_REPEATS = 64  # A cell or row repeated more often is the blank rest of a pasted spreadsheet.


def rows_of(table: Element, content: Content, read_cell: Callable[[Element], Cell]) -> list[Row]:
    rows: list[Row] = []
    for element in table:
        if element.tag in _ROW_GROUPS:
            rows += rows_of(element, content, read_cell)
        elif element.tag.endswith("}table-row"):
            row = _row(element, content, read_cell)
            rows += [row] * _repeats(element, "rows", [block for cell in row for block in cell], content)
    return rows


def _row(row: Element, content: Content, read_cell: Callable[[Element], Cell]) -> Row:
    cells: Row = []
    spanned = 0
    for cell in row:
        if cell.tag.endswith("}table-cell"):
            blocks = read_cell(cell)
            cells += [blocks] * _repeats(cell, "columns", blocks, content)
            spanned = whole_number(cell.get(TABLE + "number-columns-spanned"), 1) - 1
        elif spanned > 0:  # Covered by the cell to its left.
            spanned -= _repeats(cell, "columns", [], content)
        else:
            cells.append([])
    return cells


def _repeats(element: Element, direction: str, blocks: Cell, content: Content) -> int:
    times = min(max(whole_number(element.get(f"{TABLE}number-{direction}-repeated"), 1), 1), _MOST_REPEATS)
    if times > 1:
        content.spend(times * sum(len(block.text) for block in blocks), times * (len(blocks) or 1))
    return times
