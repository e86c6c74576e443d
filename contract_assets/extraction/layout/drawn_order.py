"""Reads pages that are drawn in reading order, as LibreOffice Writer's are."""

from bisect import bisect_right
from collections.abc import Iterator
from statistics import mode

from contract_assets.extraction.layout.drawn_rows import Band, bands_of, tabbed
from contract_assets.extraction.layout.drawn_tables import Span, is_table, table_from, table_parts
from contract_assets.extraction.layout.grids import lift_grids
from contract_assets.extraction.layout.runs import Part, Run, TableRow, ruled_rows
from contract_assets.extraction.layout.sheet import Piece, Sheet
from contract_assets.extraction.wording import RUNNING, is_mid_sentence

_DEFAULT_TABS = (35.4, 35.45, 36)  # Points.
_MOST_COMPARED = 100
_FEW = 6  # Lines.


def parts_as_drawn(sheets: list[Sheet]) -> list[list[Part]]:
    """The text of each of these consecutive sheets, in reading order."""
    items = [item for sheet in sheets for item in _items(sheet)]
    _close_tabbed_lines([item for item in items if isinstance(item, Band) and len(item.cells) > 1])
    margins = _margins(sheets, [item for item in items if isinstance(item, Band) and len(item.cells) == 1])
    pages: dict[int, list[Part]] = {sheet.number: [] for sheet in sheets}
    at = 0
    while at < len(items):
        item, count = items[at], 1
        if isinstance(item, TableRow):
            pages[item.cells[0].sheet.number].append(item)
        elif len(item.cells) == 1:
            _add_line(pages[item.sheet.number], item, margins[item.sheet.number])
        else:
            table = table_from(items, at)
            count = len(table)
            if is_table(table, items[at + count : at + count + 1]):
                parts = table_parts(table, margins[item.sheet.number])
                table[-1].sheet.has_doubtful_order |= _cuts_sentence(
                    parts[-1], items[at + count : at + count + 1]
                )
                for part in parts:
                    pages[(part if isinstance(part, Run) else part.cells[0]).sheet.number].append(part)
            else:
                for band in table:
                    _add_line(pages[band.sheet.number], band, margins[band.sheet.number])
        at += count
    return list(pages.values())


def _cuts_sentence(last: Part, following: list[Band | TableRow]) -> bool:
    """Whether a table's left cell seems to go on overleaf, in lines that are not taken for the table's."""
    match last, following:
        case TableRow(cells=[Run(lines=[*_, line]) as cell, *_]), [Band(cells=[[after]]) as band]:
            return band.sheet is not cell.sheet and is_mid_sentence(line.text, after.text)
    return False


def _items(sheet: Sheet) -> Iterator[Band | TableRow]:
    grids = lift_grids(sheet)
    rows = sheet.rows
    for grid in grids:
        above = bisect_right(rows, grid.top, key=lambda row: row[0].top)
        yield from bands_of(sheet, rows[:above])
        yield from ruled_rows(sheet, grid, is_first=grid is grids[0])
        rows = rows[above:]
    yield from bands_of(sheet, rows)


def _close_tabbed_lines(rows: list[Band]) -> None:
    """Make one line of each row that default tab stops explain, unless a clear cell starts there too."""
    clear = {round(cell[0].left) for row in rows if row.has_clear_cells for cell in row.cells[1:]}
    for row in rows:
        line = [cell[0] for cell in row.cells]
        if row.has_clear_cells or any(round(piece.left) in clear for piece in line[1:]):
            continue
        lefts = [own[0].left - own[0].typed_indent for own in row.sheet.rows[:_MOST_COMPARED]] or [0]
        origins = line[0].left - line[0].typed_indent, mode(lefts), min(lefts)  # A cell's edge or the margin.
        if all(_is_at_tab_stop(piece, origins) for piece in line[1:]):
            row.cells = [[tabbed(line)]]


def _is_at_tab_stop(piece: Piece, origins: tuple[float, ...]) -> bool:
    start = piece.left - piece.typed_indent
    return any((start - origin + 0.11) % step < 0.22 for origin in origins for step in _DEFAULT_TABS)


def _margins(sheets: list[Sheet], bands: list[Band]) -> dict[int, Span]:
    """Each sheet's margins. Where few of its lines wrap, the other sheets of its width show the right one."""
    ends: dict[int, list[float]] = {sheet.number: [] for sheet in sheets}
    by_width: dict[float, list[float]] = {sheet.width: [] for sheet in sheets}
    lefts = {sheet.width: sheet.width for sheet in sheets}
    for band in bands:
        line, sheet = band.cells[0][0], band.sheet
        lefts[sheet.width] = min(lefts[sheet.width], line.left)
        if len(line.text) > RUNNING and (line.stretch or (line.ends_in_space and line.text[-1].isalpha())):
            ends[sheet.number].append(line.right)
            by_width[sheet.width].append(line.right)
    margins = {}
    for sheet in sheets:
        left = min([row[0].left for row in sheet.rows], default=0)
        left = min(left, lefts[sheet.width]) if len(ends[sheet.number]) < _FEW else left
        own = sorted(ends[sheet.number] if len(ends[sheet.number]) >= _FEW else by_width[sheet.width])
        right = own[-1 - len(own) // 20] if own else 0
        margins[sheet.number] = left, right if right > 0.7 * sheet.width else sheet.width - min(left, 57)
    return margins


def _add_line(parts: list[Part], band: Band, margins: Span) -> None:
    line = tabbed([cell[0] for cell in band.cells])
    last = parts[-1] if parts else None
    if isinstance(last, Run) and not last.beside and not band.opens_frame:
        last.lines.append(line)
    else:
        parts.append(Run(band.sheet, [line], *margins, fresh=band.opens_frame))
