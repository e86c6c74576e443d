"""A Word table's rows, with the cells that the page shows."""

from collections.abc import Callable
from typing import cast

from lxml import etree

from contract_assets.extraction.docx.names import MAIN_NAMESPACE, VALUE, W, child, number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.parties import in_one_cell
from contract_assets.extraction.office.tables import Cell, Row

_ACROSS, _DOWN = W + "hMerge", W + "vMerge"
_PROPERTIES = {W + "tblPr", W + "tblGrid", W + "tblPrEx", W + "trPr"}
_NAMES = {"w": MAIN_NAMESPACE}
_DRAWN = "[@w:val != 'nil' and @w:val != 'none']"
_LEFT, _RIGHT = "w:tcPr/w:tcBorders/w:left", "w:tcPr/w:tcBorders/w:right"
_NEIGHBOUR = "preceding-sibling::w:tc[1]"
_RULED_ROW = f"w:tr[w:tc[position() > 1]/{_LEFT}{_DRAWN}]"
# The cells that look like a part of their left neighbour, in a row whose other cells are ruled off.
_UNRULED = f"{_RULED_ROW}/w:tc[position() > 1][not({_LEFT}{_DRAWN} or {_NEIGHBOUR}/{_RIGHT}{_DRAWN})]"
_WITH_NO_LINE = etree.XPath(_UNRULED, namespaces=_NAMES)
_WITH_LINE_TAKEN_OFF = etree.XPath(f"{_UNRULED}[{_LEFT} and {_NEIGHBOUR}/{_RIGHT}]", namespaces=_NAMES)


def rows_of(table: Element, read: Callable[[Element], Cell]) -> list[Row]:
    stated = child(table, "tblPr", "tblBorders"), child(table, "tblPr", "tblStyle")
    find = _WITH_NO_LINE if all(each is None for each in stated) else _WITH_LINE_TAKEN_OFF
    unruled = set(cast(list[Element], find(table)))
    covered: dict[Element | None, str] = {}  # The cells that a merge covers, from their left or from above.
    for merge in table.iter(_ACROSS, _DOWN):
        if merge.get(VALUE) != "restart":
            cell = next(merge.iterancestors(W + "tc"), None)
            is_current = merge.getparent() is child(cell, "tcPr")  # And no record of a tracked change.
            if is_current and covered.get(cell) != _ACROSS:
                covered[cell] = str(merge.tag)
    return [_row(row, read, covered, unruled) for row in members(table, W + "tr")]


def _row(
    row: Element, read: Callable[[Element], Cell], covered: dict[Element | None, str], unruled: set[Element]
) -> Row:
    cells: Row = [[] for _ in range(min(number(row, "trPr", "gridBefore"), 63))]
    for element in members(row, W + "tc"):
        if covered.get(element) == _ACROSS:
            continue
        cell = [] if element in covered else read(element)
        if element in unruled and cells and _goes_on(cells[-1], cell):
            cells[-1] = in_one_cell([cells[-1], cell])
        else:
            cells.append(cell)
    return cells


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
