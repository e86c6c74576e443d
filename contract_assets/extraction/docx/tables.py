"""A Word table's rows, with the cells that the page shows."""

from collections.abc import Callable
from itertools import pairwise
from typing import cast

from lxml import etree

from contract_assets.extraction.docx.names import MAIN_NAMESPACE, VALUE, W, child, number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.parties import in_one_cell
from contract_assets.extraction.office.tables import Cell, Row

_ACROSS, _DOWN = W + "hMerge", W + "vMerge"
_LEFT, _RIGHT = (W + "left", W + "start"), (W + "right", W + "end")
_NONE = ("nil", "none")
_PROPERTIES = {W + "tblPr", W + "tblGrid", W + "tblPrEx", W + "trPr"}
_PARTLY_RULED = etree.XPath(
    "w:tr[w:tc[position() < last()]/w:tcPr/w:tcBorders/w:right[@w:val = 'nil' or @w:val = 'none']]",
    namespaces={"w": MAIN_NAMESPACE},
)


def rows_of(table: Element, read: Callable[[Element], Cell]) -> list[Row]:
    partly_ruled = set(cast(list[Element], _PARTLY_RULED(table)))
    covered: dict[Element | None, str] = {}  # The cells that a merge covers, from their left or from above.
    for merge in table.iter(_ACROSS, _DOWN):
        if merge.get(VALUE) != "restart":
            cell = next(merge.iterancestors(W + "tc"), None)
            is_current = merge.getparent() is child(cell, "tcPr")  # And no record of a tracked change.
            if is_current and covered.get(cell) != _ACROSS:
                covered[cell] = str(merge.tag)
    return [_row(row, read, covered, row in partly_ruled) for row in members(table, W + "tr")]


def _row(
    row: Element, read: Callable[[Element], Cell], covered: dict[Element | None, str], is_partly_ruled: bool
) -> Row:
    cells: Row = [[] for _ in range(min(number(row, "trPr", "gridBefore"), 63))]
    elements = members(row, W + "tc")
    unruled = _with_no_line_before(elements) if is_partly_ruled else ()
    for element in elements:
        if covered.get(element) == _ACROSS:
            continue
        cell = [] if element in covered else read(element)
        if element in unruled and cells and _goes_on(cells[-1], cell):
            cells[-1] = in_one_cell([cells[-1], cell])
        else:
            cells.append(cell)
    return cells


def _with_no_line_before(cells: list[Element]) -> set[Element]:
    """The cells that look like a part of their left neighbour, in a row whose other cells are ruled off."""
    borders = {cell: (_border(before, _RIGHT), _border(cell, _LEFT)) for before, cell in pairwise(cells)}
    if not any(side not in (None, *_NONE) for sides in borders.values() for side in sides):
        return set()
    return {cell for cell, sides in borders.items() if all(side in _NONE for side in sides)}


def _border(cell: Element, names: tuple[str, str]) -> str | None:
    borders = child(cell, "tcPr", "tcBorders")
    return None if borders is None else next((side.get(VALUE) for side in borders.iterchildren(*names)), None)


def _goes_on(before: Cell, cell: Cell) -> bool:
    """Whether two cells can be one: either is empty, or the second is a unit such as «руб.»."""
    return not (before and cell) or (len(cell) == 1 and cell[0].text[0].isalpha() and len(cell[0].text) < 12)


def members(parent: Element, tag: str) -> list[Element]:
    """The nearest descendants with this tag, looking through any wrapper elements."""
    found: list[Element] = []
    for element in parent:
        if (own := element.tag) == tag:
            found.append(element)
        elif own not in _PROPERTIES:
            found += members(element, tag)
    return found
