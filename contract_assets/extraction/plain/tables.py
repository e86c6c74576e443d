"""Finds the tables in plain text, which are drawn with bars, tabs or columns of spaces."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from contract_assets.extraction.plain.lines import Line, Role
from contract_assets.extraction.wording import is_list_marker
from contract_assets.language.text import CELL_SEPARATOR

_BARS = "|│║¦┃"
_RULE = re.compile(r"[-=+:|¦\s─-╿]{3,}")
_GAP = re.compile(r" {3,}")
_WIDEST = 200

_Cells = list[str]


def gather_rows(lines: list[Line]) -> list[Line]:
    """Replace each table's lines with its rows. A table needs two lines of cells, or one and a border."""
    for line in lines:
        if line.role is Role.PROSE and _RULE.fullmatch(line.text):
            line.role = Role.RULE
    cells = [_parted_cells(line.text) if line.role is Role.PROSE else None for line in lines]
    for at, (above, below) in enumerate(pairwise(lines)):
        if not below.blanks_before and "   " in below.text and _are_aligned(above, below):
            cells[at] = cells[at] or _GAP.split(above.text)
            cells[at + 1] = cells[at + 1] or _GAP.split(below.text)
    gathered = []
    for is_table, group in groupby(
        range(len(lines)), lambda at: bool(cells[at]) or lines[at].role is Role.RULE
    ):
        places = list(group)
        rows = [cells[at] for at in places]
        if is_table and len(rows) > 1 and any(rows):
            gathered += [Line(join_cells(row), role=Role.ROW) for row in _unwrap(rows)]
        else:
            gathered += [lines[at] for at in places]
    return gathered


def join_cells(cells: Iterable[str]) -> str:
    """A row's text. An empty cell keeps its place, unless it is at an end."""
    texts = list(cells)
    filled = [column for column, text in enumerate(texts) if text]
    return CELL_SEPARATOR.join(texts[filled[0] : filled[-1] + 1]) if filled else ""


def _parted_cells(text: str) -> _Cells | None:
    if len(text) > 1 and text[0] in _BARS and text[-1] in _BARS:
        return [cell.strip() for cell in re.split(f"[{_BARS}]", text[1:-1])]
    if "\t" in text or CELL_SEPARATOR in text:
        cells = [cell.strip() for cell in re.split(r"\t+| \| ", text)]
        if len(cells) > 2 or not is_list_marker(cells[0]):
            return cells
    return None


def _are_aligned(above: Line, below: Line) -> bool:
    upper, lower = _gaps(above), _gaps(below)
    return len(upper) == len(lower) > 0 and all(
        a < d and c < b for (a, b), (c, d) in zip(upper, lower, strict=True)
    )


def _gaps(line: Line) -> list[tuple[int, int]]:
    """The positions of a line's wide gaps, except in a hanging clause or in text justified with spaces."""
    if line.role is not Role.PROSE or line.width > _WIDEST:
        return []
    cells = _GAP.split(line.text)
    if (len(cells) == 2 and is_list_marker(cells[0])) or sum(cell.count("  ") for cell in cells) > 1:
        return []
    return [(line.indent + gap.start(), line.indent + gap.end()) for gap in _GAP.finditer(line.text)]


def _unwrap(lines: list[_Cells | None]) -> list[_Cells]:
    """Merges the lines of a bordered table into rows. None in `lines` stands for a border.

    A line continues the row above if its first cell is empty and no cell is a number.
    """
    is_framed = None in lines
    rows: list[list[_Cells]] = []
    for above, cells in pairwise([None, *lines]):
        if not cells:
            continue
        has_figure = any(re.fullmatch(r"\d[\d\s.,]*", cell) for cell in cells)
        if is_framed and above and len(above) == len(cells) and not cells[0] and not has_figure:
            rows[-1].append(cells)
        else:
            rows.append([cells])
    return [[" ".join(parts).strip() for parts in zip(*row, strict=True)] for row in rows]
