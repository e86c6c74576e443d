"""Reads an Excel 97-2003 workbook with xlrd."""

import io
import re
import struct
from itertools import pairwise
from typing import Any

import xlrd

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.colours import WHITE
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.refusals import check_limit, corrupt, encrypted
from contract_assets.extraction.spreadsheets.sheets import (
    MAX_CELLS,
    Cell,
    Sheet,
    add_sheet,
    is_russian,
    unsized_picture,
)
from contract_assets.messages.failures import Failure

_TWIPS_IN_A_POINT = 20
_SOLID = 1
_CONTINUE, _PICTURE_STORE, _TEXT_BOX, _OBJECT = 0x003C, 0x00EB, 0x01B6, 0x005D  # Kinds of record.
_CONDITION = 0x01B1
_SHAPES = (b"\x02", b"\x03", b"\x09", b"\x1e")  # Kinds of object: a rectangle, an oval, a polygon, any other.
_PICTURE_LIST = b"\x01\xf0"
_PICTURE = re.compile(rb"(?<=\xff)(?:\x89PNG\r\n|\xff\xd8\xff[\xe0\xe1])")


def read(data: bytes, limits: Limits, *, only_active: bool = False) -> Reading:
    """Read the visible sheets, or only the one in front, which is all that an embedded workbook shows."""
    with open_compound(data, "document") as compound:
        stream = compound.stream("Workbook") or compound.stream("Book")
    if not stream:
        raise corrupt("document")
    try:
        book = _open(stream, None)
        if book.codepage is None and book.biff_version < 80:  # As 1C writes it.
            book = _open(stream, "cp1251")
        sheets = _sheets(book, only_active)
    except (Failure, MemoryError):
        raise
    except Exception as error:  # xlrd raises whatever the damaged record leads it to.
        raise (encrypted if "encrypted" in str(error) else corrupt)("document") from None
    content, russian = Content(limits), is_russian(sheets)
    for sheet in sheets:
        add_sheet(sheet, content, russian=russian, from_1904=bool(book.datemode))
    _add_drawings(stream, sum(len(sheet.comments) for sheet in sheets), content)
    return content.reading()


def _add_drawings(stream: bytes, comments: int, content: Content) -> None:
    """Add the workbook's pictures after its cells, and warn of its shapes. xlrd reads neither."""
    store, boxes, at, kind = bytearray(), 0, 0, 0
    while at + 4 <= len(stream):
        record, size = struct.unpack_from("<HH", stream, at)
        kind = kind if record == _CONTINUE else record
        store += stream[at + 4 : at + 4 + size] if kind == _PICTURE_STORE else b""
        boxes += record == _TEXT_BOX
        if record == _OBJECT and stream[at + 8 : at + 9] in _SHAPES:
            content.caveats.add(Caveat.COVERED)
        if record == _CONDITION and _strikes_out(stream[at + 4 : at + 4 + size]):
            content.caveats.add(Caveat.STRUCK_BY_RULE)
        at += 4 + size
    starts = [found.start() for found in _PICTURE.finditer(store)]
    for start, stop in pairwise([*starts, len(store)]):
        picture = unsized_picture(bytes(store[start:stop]))
        if picture.size.is_word:  # Its place is not known, and it may be a correction over a cell.
            content.caveats.add(Caveat.COVERED)
        content.body += content.paragraph(content.pictures.mark(picture))
    if boxes > comments or (_PICTURE_LIST in store[:200] and not starts):
        content.caveats.add(Caveat.OBJECTS)


def _strikes_out(rule: bytes) -> bool:
    """Whether a conditional format has a font, and that is struck out."""
    return len(rule) > 80 and bool(rule[9] & 0x04 and rule[80] & 0x80)


def _open(stream: bytes, encoding: str | None) -> Any:
    return xlrd.open_workbook(
        file_contents=stream,
        logfile=io.StringIO(),
        encoding_override=encoding,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )


def _sheets(book: Any, only_active: bool) -> list[Sheet]:
    sheets, cells, active = [], 0, 0
    for index in range(book.nsheets):
        source = book.sheet_by_index(index)
        cells += sum(source.row_len(row) + 1 for row in range(source.nrows))
        check_limit("cells", cells, MAX_CELLS)
        sheets.append(_sheet(source))
        active = index if source.sheet_visible and not active else active
        book.unload_sheet(index)
    for index, sheet in enumerate(sheets):
        sheet.is_hidden |= only_active and index != active
    return sheets


def _sheet(source: Any) -> Sheet:
    sheet = Sheet(
        is_hidden=bool(source.visibility),
        hidden_rows={row for row, size in source.rowinfo_map.items() if size.hidden or 0 < size.height < 20},
        hidden_columns={
            column for column, size in source.colinfo_map.items() if size.hidden or size.width < 50
        },
        merges=[(range(top, end), range(left, right)) for top, end, left, right in source.merged_cells],
        comments=[(note.author, note.text) for note in source.cell_note_map.values()],
    )
    sheet.cells = {
        (row, column): _cell(source, row, column, sheet)
        for row in range(source.nrows)
        for column, kind in enumerate(source.row_types(row))
        if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
    }
    return sheet


def _cell(source: Any, row: int, column: int, sheet: Sheet) -> Cell:
    book, cell = source.book, source.cell(row, column)
    look = book.xf_list[cell.xf_index]
    fill = look.background
    solid = _colour(book, fill.pattern_colour_index) if fill.fill_pattern == _SOLID else None
    background = solid if fill.fill_pattern else WHITE
    if runs := source.rich_text_runlist_map.get((row, column)):
        pieces = (
            (
                cell.value[start:end],
                book.font_list[font].struck_out,
                _colour(book, book.font_list[font].colour_index),
                book.font_list[font].height / _TWIPS_IN_A_POINT,
            )
            for (start, font), (end, _) in pairwise([(0, look.font_index), *runs, (None, 0)])
        )
        return Cell(sheet.shown(pieces, background))
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = str(bool(value)).upper()
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code.get(value, "#N/A")
    font, number_format = book.font_list[look.font_index], book.format_map.get(look.format_key)
    return Cell(
        value=value,
        code=(number_format and number_format.format_str) or "General",
        built_in=look.format_key,
        is_struck=bool(font.struck_out or (look.border.diag_up and look.border.diag_down)),
        colour=_colour(book, font.colour_index),
        background=background,
        size=font.height / _TWIPS_IN_A_POINT,
    )


def _colour(book: Any, index: int) -> str | None:
    parts = book.colour_map.get(index)
    return bytes(parts).hex() if parts else None
