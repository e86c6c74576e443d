"""Reads pages that are drawn in reading order, and gathers their rows of cells into unruled tables."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import mode

from contract_assets.extraction.layout.drawn_rows import Band, bands_of, tabbed
from contract_assets.extraction.layout.line_ends import may_wrap
from contract_assets.extraction.layout.grids import lift_grids
from contract_assets.extraction.layout.runs import Part, Run, TableRow, ruled_rows
from contract_assets.extraction.layout.sheet import Piece, Sheet
from contract_assets.extraction.office.parties import are_parties, is_head
from contract_assets.extraction.wording import PARTY_BLOCK, RUNNING, starts_clause

Span = tuple[float, float]  # A left and a right edge.
_PADDING = 10.8  # Points between the texts of two cells, by default.
_FULL_PAGE = 0.8  # Of its height. A table that reaches so far down may go on overleaf.
_HALF_PAGE = 0.55  # Or so far, if the next row is not to be split.
_DEFAULT_TABS = (35.4, 35.45, 36)  # Points.
_MOST_COMPARED = 100
_TALL = 6  # Lines.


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
            table = _table_from(items, at)
            count = len(table)
            if _is_table(table, items[at + count : at + count + 1]):
                for part in _parts(table, margins[item.sheet.number]):
                    pages[(part if isinstance(part, Run) else part.cells[0]).sheet.number].append(part)
            else:
                for band in table:
                    _add_line(pages[band.sheet.number], band, margins[band.sheet.number])
        at += count
    return list(pages.values())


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
    clear = {round(cell[0].left) for row in rows if _has_clear_cells(row) for cell in row.cells[1:]}
    for row in rows:
        line = [cell[0] for cell in row.cells]
        if _has_clear_cells(row) or any(round(piece.left) in clear for piece in line[1:]):
            continue
        lefts = [own[0].left - own[0].typed_indent for own in row.sheet.rows[:_MOST_COMPARED]] or [0]
        origins = line[0].left - line[0].typed_indent, mode(lefts), min(lefts)  # A cell's edge or the margin.
        if all(_is_at_tab_stop(piece, origins) for piece in line[1:]):
            row.cells = [[tabbed(line)]]


def _is_at_tab_stop(piece: Piece, origins: tuple[float, ...]) -> bool:
    start = piece.left - piece.typed_indent
    return any((start - origin + 0.11) % step < 0.22 for origin in origins for step in _DEFAULT_TABS)


def _has_clear_cells(row: Band) -> bool:
    return any(len(cell) > 1 or abs(cell[0].baseline - row.top) > 0.3 * cell[0].size for cell in row.cells)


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
        left = min(left, lefts[sheet.width]) if len(ends[sheet.number]) < _TALL else left
        own = sorted(ends[sheet.number] if len(ends[sheet.number]) >= _TALL else by_width[sheet.width])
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


def _span(cell: list[Piece]) -> Span:
    return min(line.left for line in cell), max(line.right for line in cell)


def _gutters(band: Band) -> list[Span]:
    return [(left[1], right[0]) for left, right in pairwise(map(_span, band.cells))]


def _narrowed(gutters: list[Span], band: Band) -> list[Span]:
    """What is left of these gutters beside the band's cells. A cell inside one is taken for the right side's."""
    for left, right in map(_span, band.cells):
        gutters = [
            (start, end) if right <= start or end <= left else (right, end) if left < start else (start, left)
            for start, end in gutters
        ]
    return [(start, end) for start, end in gutters if end - start > 1]


def _table_from(items: list[Band | TableRow], start: int) -> list[Band]:
    """The bands that share a gutter with this row, up to the last that is clearly in a cell."""
    bands = takewhile(lambda item: isinstance(item, Band), (items[at] for at in range(start, len(items))))
    table: list[Band] = []
    gutters: list[Span] = []
    count = 0
    for band in bands:
        assert isinstance(band, Band)
        gutters = _narrowed(gutters, band) if table else _gutters(band)
        if table and (not gutters or _is_apart(table[-1], table[count - 1], band)):
            break
        table.append(band)
        if len(band.cells) > 1 or (count == len(table) - 1 and _is_in_cell(band, table[:count], gutters)):
            count = len(table)
    return table[:count]


def _is_apart(above: Band, row: Band, band: Band) -> bool:
    """Whether a band cannot be in the table of the one above it. `row` is the last that is known to be."""
    if band.sheet is not above.sheet:
        is_full = above.bottom > (_FULL_PAGE if len(band.cells) == 1 else _HALF_PAGE) * above.sheet.height
        return not is_full or band.sheet.width != above.sheet.width
    drop = (band.top - above.bottom) / band.cells[0][0].size
    is_unlike = min(len(band.cells), len(row.cells)) > 1 and abs(len(band.cells) - len(row.cells)) > 1
    return band.opens_frame or (is_unlike and drop > 2.2)


def _is_in_cell(band: Band, table: list[Band], gutters: list[Span]) -> bool:
    """Whether a lone line under a table is set as one of its cells is. At the margin, only overleaf."""
    line = band.cells[0][0]
    if line.left < gutters[0][0]:
        if band.sheet is table[-1].sheet and _is_left_partys(line, table):
            return True
        last = next((own for own in reversed(table) if own.sheet is not band.sheet), None)
        is_rest = last and all(len(own.cells) == 1 for own in table if own.sheet is band.sheet)
        if not (last and is_rest and last.cells[0][-1].baseline > _FULL_PAGE * last.sheet.height):
            return False
    return any(
        abs(own.left - line.left) < 1 or abs(own.left + own.right - line.left - line.right) < 1
        for row in table[-_TALL:]
        for cell in row.cells
        for own in cell[-_TALL:]
    )


def _is_left_partys(line: Piece, table: list[Band]) -> bool:
    """Whether a line goes on with the left party's details, where the right party has none beside it."""
    drop = (line.baseline - table[-1].bottom) / line.size
    heads = [cell[0].text for cell in table[0].cells]
    if len(heads) != 2 or not all(map(is_head, heads)) or starts_clause(line.text):
        return False
    is_unfilled = all(len(row.cells) == 1 for row in table[1:]) and len(table[0].cells[1]) == 1
    is_aligned = abs(line.left - table[-1].cells[0][-1].left) < 1
    return (is_unfilled and drop < 8) or (is_aligned and drop < 2.2 and PARTY_BLOCK.match(line.text) is not None)


def _is_table(bands: list[Band], following: list[Band | TableRow]) -> bool:
    """Whether these are cells. A few lines that could as well be set with tabs are not."""
    rows = [band.cells for band in bands if len(band.cells) > 1]
    if any(map(_has_clear_cells, bands)):
        return True
    if len(rows) == len(bands) and any(
        isinstance(band, Band) and " " * 8 in band.cells[0][0].text for band in following
    ):
        return False  # They go on with spaces.
    if len(rows) > 2 or (len(rows) == 2 and len(rows[0]) > 2):
        return True
    return len(bands) > 1 and _are_parties(bands, _gutters(bands[0])[0][1])


def _parts(bands: list[Band], margins: Span) -> Iterator[Part]:
    columns = _with_parties_balanced(_columns(bands), bands)
    starts = [left for left, _ in columns]
    rows: list[TableRow] = []
    for above, band in pairwise([bands[0], *bands]):
        spans = list(map(_span, band.cells))
        places = [_column_of(span, columns) for span in spans]
        if len(set(places)) < len(places):
            rows.append(TableRow(_cells(band.sheet, band.cells, spans, margins)))
        elif len(band.cells) == len(above.cells) == 1 and band.sheet is above.sheet and rows[-1].cells[places[0]].lines:
            rows[-1].cells[places[0]].lines += band.cells[0]
        else:
            cells = dict(zip(places, band.cells, strict=True))
            rows.append(TableRow(_cells(band.sheet, [cells.get(at, []) for at in range(len(starts))], columns, margins)))
    rows[0].opens_table = True
    if _are_text_columns(bands):
        return (Run(run.sheet, run.lines, run.left, run.right, beside=True) for row in rows for run in row.cells)
    return iter(rows)


def _columns(bands: list[Band]) -> list[Span]:
    """The extents of a table's columns: those of its fullest row, widened by the cells that span no two."""
    columns = list(map(_span, max((band.cells for band in bands), key=len)))
    for span in (_span(cell) for band in bands for cell in band.cells):
        if sum(left < span[1] and span[0] < right for left, right in columns) < 2:
            at = _column_of(span, columns)
            columns[at] = min(columns[at][0], span[0]), max(columns[at][1], span[1])
    return columns


def _with_parties_balanced(columns: list[Span], bands: list[Band]) -> list[Span]:
    """Three columns with an empty fourth, if they are two parties' labels and only one party's values."""
    if len(columns) != 3:
        return columns
    middle = bands[0].sheet.width / 2
    at = min((1, 2), key=lambda at: abs(columns[at][0] - middle))
    if not _are_parties(bands, columns[at][0]):
        return columns
    edge = columns[1][0] if at == 1 else bands[0].sheet.width
    return [columns[0], (edge - 1, edge - 1), *columns[1:]] if at == 1 else [*columns, (edge, edge)]


def _are_parties(bands: list[Band], edge: float) -> bool:
    """Whether the lines that end before this edge are one party's, and the others another's."""
    lines = [line for band in bands for cell in band.cells for line in cell]
    return are_parties(*([line.text for line in lines if (line.right < edge) is side] for side in (True, False)))


def _column_of(span: Span, columns: list[Span]) -> int:
    """The last column that a cell reaches into, or else the nearest."""
    gaps = [max(left - span[1], span[0] - right, 0) for left, right in columns]
    return min(range(len(gaps)), key=lambda at: (gaps[at], -at))


def _cells(sheet: Sheet, cells: list[list[Piece]], columns: list[Span], margins: Span) -> list[Run]:
    limits = [*(left - _PADDING for left, _ in columns[1:]), margins[1]]
    middle = sum(margins) / 2
    if len(columns) == 2 and columns[0][1] < middle < limits[0]:  # The right cell's text may be set in.
        limits[0] = middle
    return [
        Run(sheet, list(lines), left, right, wraps_at=max(limit, right))
        for lines, (left, right), limit in zip(cells, columns, limits, strict=True)
    ]


def _are_text_columns(bands: list[Band]) -> bool:
    """Whether each page has one row, in which the text runs from the foot of a column on into the next."""
    rows = [band for band in bands if len(band.cells) > 1]
    if len({band.sheet.number for band in rows}) < len(rows):
        return False
    pairs = [pair for band in rows for pair in pairwise(band.cells)]
    scripts = {" ".join(line.text for line in cell).upper().count("О") > len(cell) for pair in pairs for cell in pair}
    if len(scripts) > 1 or are_parties(*([line.text for line in cell] for cell in pairs[0])):
        return False
    return any(len(left) >= _TALL and may_wrap(left[-1]) and right[0].text[0].islower() for left, right in pairs[:1]) or all(
        len(left) > 3 * _TALL and sum(map(may_wrap, left)) > len(left) / 3 for left, _ in pairs[:-1] or pairs
    )
