"""The rows of an OpenDocument table, with its repeated and covered cells."""

from collections.abc import Callable, Iterator

from contract_assets.extraction.odt.names import TABLE
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.tables import Cell, Row

_ROW_GROUPS = tuple(TABLE + name for name in ("table-header-rows", "table-rows", "table-row-group"))
_WIDEST = 16_384
_MOST_REPEATS = 64  # A cell or row repeated more often is the blank rest of a pasted spreadsheet.


def rows_of(table: Element, content: Content, read_cell: Callable[[Element], Cell]) -> list[Row]:
    """The rows, without the hidden rows and columns that a spreadsheet may have."""
    hidden: list[bool] = []
    for column in table.iter(TABLE + "table-column"):
        if len(hidden) < _WIDEST and next(column.iterancestors(table.tag)) is table:
            hidden += [_is_hidden(column)] * min(
                whole_number(column.get(TABLE + "number-columns-repeated"), 1), _WIDEST
            )
    columns = {at for at, is_hidden in enumerate(hidden) if is_hidden}
    rows: list[Row] = []
    for element in _row_elements(table):
        if _is_hidden(element):
            leave_out(element, content)
        elif any(row := _row(element, content, read_cell, columns)):
            rows += [row] * _repeats(element, "rows", [block for cell in row for block in cell], content)
    return rows


def leave_out(cells: Element, content: Content) -> None:
    content.omit("".join(map(str, cells.itertext())), Caveat.HIDDEN_CELLS)


def _is_hidden(line: Element) -> bool:
    return line.get(TABLE + "visibility") in ("collapse", "filter")


def _row_elements(table: Element) -> Iterator[Element]:
    for element in table:
        if element.tag in _ROW_GROUPS:
            yield from _row_elements(element)
        elif element.tag.endswith("}table-row"):
            yield element


def _row(row: Element, content: Content, read_cell: Callable[[Element], Cell], hidden: set[int]) -> Row:
    cells: Row = []
    spanned = column = 0
    for cell in row:
        repeats = whole_number(cell.get(TABLE + "number-columns-repeated"), 1)
        column += repeats
        if column - 1 in hidden and column - repeats in hidden:
            leave_out(cell, content)
            spanned = max(spanned - repeats, whole_number(cell.get(TABLE + "number-columns-spanned"), 1) - 1)
        elif cell.tag.endswith("}table-cell"):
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
        content.spend(times * sum(len(block.text) for block in blocks), times * len(blocks) or 1)
    return times
