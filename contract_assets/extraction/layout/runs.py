"""The parts into which a page's text is put in reading order: runs of lines, and rows of tables."""

from dataclasses import dataclass
from enum import Enum, auto

from contract_assets.extraction.layout.grids import Cell, Grid
from contract_assets.extraction.layout.sheet import Piece, Sheet, joined, rows_of


class Lane(Enum):
    MAIN = auto()
    TRANSLATION = auto()  # The right-hand language of a bilingual page, or the second party's details.


@dataclass(slots=True)
class Run:
    """Lines that follow one another down one column, between its two margins."""

    sheet: Sheet
    lines: list[Piece]
    left: float
    right: float
    lane: Lane = Lane.MAIN
    beside: bool = False  # Another column stands next to it.
    fresh: bool = False  # Its first line always starts a new paragraph.
    wraps_at: float | None = None  # How far right the lines of an unruled cell may reach at most.


@dataclass(slots=True)
class TableRow:
    cells: list[Run]
    opens_table: bool = False


Part = Run | TableRow


def ruled_rows(sheet: Sheet, grid: Grid, *, is_first: bool) -> list[TableRow]:
    """A ruled table's rows. The first thing on a page may go on with the table of the page before."""
    rows = [TableRow([_cell(sheet, cell) for cell in row]) for row in grid.rows]
    rows[0].opens_table = not is_first
    return rows


def _cell(sheet: Sheet, cell: Cell) -> Run:
    lines = [joined(row) for row in rows_of(cell.pieces)]
    padding = min([sheet.width / 105, *(line.left - cell.left for line in lines)])
    left = min((line.left for line in lines), default=cell.left)
    return Run(sheet, lines, cell.left + padding if sheet.is_in_order else left, cell.right - padding)
