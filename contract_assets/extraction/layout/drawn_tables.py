"""Gathers the rows of cells on pages that are drawn in reading order into unruled tables."""

from dataclasses import replace
from itertools import pairwise

from contract_assets.extraction.layout.drawn_rows import Band
from contract_assets.extraction.layout.line_ends import ends_short, may_wrap
from contract_assets.extraction.layout.order import language_of
from contract_assets.extraction.layout.runs import Part, Run, TableRow
from contract_assets.extraction.layout.sheet import Piece, Sheet
from contract_assets.extraction.office.parties import are_parties, is_head
from contract_assets.extraction.wording import PARTY_BLOCK, starts_clause

Span = tuple[float, float]  # A left and a right edge.
_PADDING = 10.8  # Points between the texts of two cells, by default.
_FULL_PAGE = 0.8  # Of its height. A table that reaches so far down may go on overleaf.
_HALF_PAGE = 0.55  # Or so far, if the next row is not to be split.
_MOST_COMPARED = 10  # Rows.
_TALL = 6  # Lines.


def _span(cell: list[Piece]) -> Span:
    return min(line.left for line in cell), max(line.right for line in cell)


def _gutters(band: Band) -> list[Span]:
    return [(left[1], right[0]) for left, right in pairwise(map(_span, band.cells))]


def _narrowed(gutters: list[Span], band: Band) -> list[Span]:
    """What is left of these gutters beside the band's cells."""
    for left, right in map(_span, band.cells):
        gutters = [
            (start, end) if right <= start or end <= left else (right, end) if left < start else (start, left)
            for start, end in gutters
        ]
    return [(start, end) for start, end in gutters if end - start > 1]


def table_from(items: list[Band | TableRow], start: int) -> list[Band]:
    """The bands that share a gutter with this row, up to the last that is clearly in a cell."""
    table: list[Band] = []
    gutters: list[Span] = []
    count = 0
    for at in range(start, len(items)):
        if not isinstance(band := items[at], Band):
            break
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
    return (is_unfilled and drop < 8) or (
        is_aligned and drop < 2.2 and PARTY_BLOCK.match(line.text) is not None
    )


def is_table(bands: list[Band], following: list[Band | TableRow]) -> bool:
    """Whether these are cells. A few lines that could as well be set with tabs are not."""
    rows = [band.cells for band in bands if len(band.cells) > 1]
    if any(band.has_clear_cells for band in bands):
        return True
    if len(rows) == len(bands) and any(
        isinstance(band, Band) and " " * 8 in band.cells[0][0].text for band in following
    ):
        return False  # They go on with spaces.
    if len(rows) > 2 or (len(rows) == 2 and len(rows[0]) > 2):
        return True
    return len(bands) > 1 and _are_parties(bands, _gutters(bands[0])[0][1])


def table_parts(bands: list[Band], margins: Span) -> list[Part]:
    columns = _with_parties_balanced(_columns(bands), bands)
    rows: list[TableRow] = []
    for above, band in pairwise([bands[0], *bands]):
        spans = list(map(_span, band.cells))
        places = [_column_of(span, columns) for span in spans]
        if len(set(places)) < len(places):
            rows.append(TableRow(_cells(band.sheet, band.cells, spans, margins)))
        elif (
            len(band.cells) == len(above.cells) == 1
            and band.sheet is above.sheet
            and rows[-1].cells[places[0]].lines
        ):
            rows[-1].cells[places[0]].lines += band.cells[0]
        else:
            cells = dict(zip(places, band.cells, strict=True))
            rows.append(
                TableRow(
                    _cells(band.sheet, [cells.get(at, []) for at in range(len(columns))], columns, margins)
                )
            )
    rows[0].opens_table = True
    for column in zip(*(row.cells for row in rows if len(row.cells) == len(columns)), strict=True):
        if sum(map(_count_wraps, column[:_MOST_COMPARED])) > 2:  # Then its widest line shows where it ends.
            for cell in column:
                cell.wraps_at = min(cell.wraps_at or 0, cell.right + _PADDING)
    if _are_text_columns(bands):
        return [replace(run, beside=True, wraps_at=None) for row in rows for run in row.cells]
    return list(rows)


def _count_wraps(cell: Run) -> int:
    return sum(
        may_wrap(line) and after.text[0].islower() and not ends_short(cell, line, after)
        for line, after in pairwise(cell.lines)
    )


def _columns(bands: list[Band]) -> list[Span]:
    """The extents of a table's columns: those of its fullest row, widened by the cells that span no two."""
    fullest = max(bands, key=lambda band: len(band.cells))
    columns = list(map(_span, fullest.cells))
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
    return are_parties(
        *([line.text for line in lines if (line.right < edge) is side] for side in (True, False))
    )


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
    pairs = [pair for band in rows for pair in pairwise(band.cells)]
    left, right = pairs[0]
    if len(left) < _TALL or len({band.sheet.number for band in rows}) < len(rows):
        return False
    texts = [[line.text for line in cell] for cell in (left, right)]
    if language_of(" ".join(texts[0])) != language_of(" ".join(texts[1])) or are_parties(*texts):
        return False
    if may_wrap(left[-1]) and right[0].text[0].islower():
        return True
    return len(right) >= _TALL and all(
        len(column) > 3 * _TALL and 3 * sum(map(may_wrap, column)) > len(column)
        for column, _ in pairs[:-1] or pairs
    )
