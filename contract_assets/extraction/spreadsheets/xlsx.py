"""Reads an XLSX workbook with openpyxl, once its parts have been checked against the limits."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from datetime import date, time, timedelta
from functools import partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.numbers import BUILTIN_FORMATS_REVERSE
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, to_excel

from contract_assets.extraction.docx.drawings import crop_of
from contract_assets.extraction.docx.names import R
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.colours import BLACK, WHITE
from contract_assets.extraction.office.content import PAGE_NUMBER, Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import (
    MAX_NODES_IN_MEMORY,
    Element,
    Package,
    count_nodes,
    packed,
    parse,
)
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.sizes import size_in_emu
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.refusals import check_limit, corrupt
from contract_assets.extraction.spreadsheets.sheets import (
    MAX_CELLS,
    Cell,
    Sheet,
    add_sheet,
    is_russian,
    unsized_picture,
)

warnings.filterwarnings("ignore", module=r"openpyxl\.")  # About features that it would drop on saving.

_LAST_COLUMN = 16_384
_PAGE_CODE, _CODE = re.compile("&[PN]"), re.compile("&[A-Z]")  # In a header.
_THEME_COLOURS = {0: WHITE, 1: BLACK}


def read(data: bytes, limits: Limits, *, only_active: bool = False) -> Reading:
    """Read the visible sheets, or only the one in front, which is all that an embedded workbook shows."""
    package, content = Package(data, limits), Content(limits)
    checked = _checked_parts(package, content)
    try:
        with redirect_stdout(io.StringIO()):  # openpyxl prints about a damaged style.
            book = load_workbook(
                io.BytesIO(packed(checked)), data_only=True, rich_text=True, keep_links=False
            )
        sheets = {source.title: _sheet(source, only_active) for source in book.worksheets}
    except MemoryError:
        raise
    except Exception:  # openpyxl raises whatever the damaged part leads it to.
        raise corrupt("document") from None
    main, russian = Part.main(package), is_russian(sheets.values())
    parts = {
        tab.get("name"): main.target(tab.get(R + "id")) for tab in package.xml(main.name).iter("{*}sheet")
    }
    for title, sheet in sheets.items():
        add_sheet(sheet, content, russian=russian, from_1904=book.epoch == MAC_EPOCH)
        if not sheet.is_hidden and (name := parts.get(title)):
            _add_drawings(Part(package, name), sheet, content)
    return content.reading()


def _checked_parts(package: Package, content: Content) -> dict[str, bytes]:
    """The parts for openpyxl. It makes an object of each cell in a range, so ranges count towards a limit."""
    parts, nodes, cells = {}, 0, 0
    for name in package.names():
        parts[name] = b""
        if not name.lower().endswith((".xml", ".rels")):
            continue
        parts[name] = package.read(name)
        nodes += count_nodes(parts[name])
        check_limit("markup", nodes, MAX_NODES_IN_MEMORY)
        root = parse([parts[name] or b"<empty/>"])
        cells += sum(
            _area(each.get("ref", "")) for each in root.iter("{*}mergeCell", "{*}hyperlink", "{*}comment")
        )
        check_limit("cells", cells, MAX_CELLS // 4)
        for formula in root.iter("{*}f"):
            cell = formula.getparent()
            if cell is not None and cell.get("r") and cell.get("t") != "str" and not cell.findtext("{*}v"):
                content.caveats.add(Caveat.UNCALCULATED)
    return parts


def _area(reference: str) -> int:
    try:
        left, top, right, bottom = range_boundaries(reference)
    except ValueError:
        raise corrupt("document") from None
    return (abs((right or _LAST_COLUMN) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)


def _sheet(source: Any, only_active: bool) -> Sheet:
    sheet = Sheet(source.sheet_state != "visible" or (only_active and source is not source.parent.active))
    is_plain = not source.conditional_formatting and not source.tables  # Both paint cells in their own way.
    # The public iter_rows() would create every empty cell up to the farthest one.
    for (row, column), cell in source._cells.items():
        if cell.comment:
            sheet.comments.append((cell.comment.author or "", cell.comment.text or ""))
        if cell.value is not None:
            fill = getattr(cell.fill, "patternType", "gradient")
            background = _colour(cell.fill.fgColor) if fill == "solid" else None if fill else WHITE
            is_rich = isinstance(cell.value, CellRichText)
            sheet.cells[row - 1, column - 1] = Cell(
                value=sheet.shown(_runs(cell), background if is_plain else None) if is_rich else _value(cell),
                code=cell.number_format,
                built_in=BUILTIN_FORMATS_REVERSE.get(cell.number_format, 0),
                is_struck=(bool(cell.font.strike) and not is_rich) or _is_crossed(cell.border),
                colour=_colour(cell.font.color) if is_plain and not is_rich else None,
                background=background,
                size=0 if is_rich else cell.font.sz or 0,
            )
    fonts = (rule.dxf.font for area in source.conditional_formatting for rule in area.rules if rule.dxf)
    sheet.has_striking_rule = any(font and font.strike for font in fonts)
    sheet.hidden_rows = {
        row - 1
        for row, size in source.row_dimensions.items()
        if size.hidden or (size.ht is not None and size.ht < 1)
    }
    for size in source.column_dimensions.values():
        if (size.hidden or size.width < 0.2) and size.min and size.max:
            sheet.hidden_columns.update(range(size.min - 1, min(size.max, _LAST_COLUMN)))
    parts = (
        part for edge in (source.oddHeader, source.oddFooter) for part in (edge.left, edge.center, edge.right)
    )
    sheet.margins = [_CODE.sub("", _PAGE_CODE.sub(PAGE_NUMBER, part.text)) for part in parts if part.text]
    sheet.merges = [
        (range(merge.min_row - 1, merge.max_row), range(merge.min_col - 1, merge.max_col))
        for merge in source.merged_cells.ranges
    ]
    return sheet


def _is_crossed(border: Any) -> bool:
    return bool(border.diagonalUp and border.diagonalDown and border.diagonal and border.diagonal.style)


def _is_date(cell: Any) -> bool:
    return isinstance(cell.value, date | time | timedelta)


def _runs(cell: Any) -> Iterator[tuple[str, bool, str | None, float]]:
    for run in cell.value:
        font = run.font if isinstance(run, TextBlock) else cell.font
        yield str(run), bool(font.strike), _colour(font.color), font.sz or 0


def _value(cell: Any) -> str | float:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if _is_date(cell):
        return float(to_excel(value, cell.parent.parent.epoch))  # type: ignore[no-untyped-call]
    return value if isinstance(value, str) else float(value)


def _colour(colour: Any) -> str | None:
    if colour is None or colour.tint:
        return None
    if colour.type == "theme":
        return _THEME_COLOURS.get(colour.theme)
    if colour.type == "indexed":
        return str(COLOR_INDEX[colour.indexed])[-6:] if 0 <= colour.indexed < len(COLOR_INDEX) else None
    return str(colour.rgb)[-6:] if colour.type == "rgb" else None


def _drawn_text(text: Element) -> str:
    look = text.find("../{*}rPr[@strike]")
    return (text.text or "") if look is None or look.get("strike") == "noStrike" else struck(text.text or "")


def _add_drawings(sheet: Part, cells: Sheet, content: Content) -> None:
    """Add the text boxes and pictures that lie over a sheet, after its cells."""
    if sheet.name_of("oleObject") or sheet.name_of("package"):
        content.caveats.add(Caveat.OBJECTS)
    if (name := sheet.name_of("drawing")) is None:
        return
    drawing = Part(sheet.package, name)
    if drawing.name_of("chart"):
        content.caveats.add(Caveat.OBJECTS)
    for element in sheet.package.xml(name).iter("{*}p", "{*}pic", "{*}spPr"):
        if element.tag.endswith("}spPr"):
            if element.find("{*}solidFill") is not None:
                content.caveats.add(Caveat.COVERED)
        elif element.tag.endswith("}p"):
            content.body += content.paragraph("".join(map(_drawn_text, element.iter("{*}t"))))
        elif (image := element.find(".//{*}blip")) is not None and (
            file := drawing.target(image.get(R + "embed"))
        ):
            extent = element.find("..//{*}ext[@cx]")
            load = partial(sheet.package.read, file)
            picture = (
                unsized_picture(load())
                if extent is None
                else Picture(size_in_emu(extent.get("cx"), extent.get("cy")), load)
            )
            row, column = (
                whole_number(element.findtext("../{*}from/{*}" + name), -1) for name in ("row", "col")
            )
            if picture.size.is_word and (row, column) in cells.cells:
                content.caveats.add(Caveat.COVERED)
            content.body += content.paragraph(content.pictures.mark(picture._replace(crop=crop_of(image))))
