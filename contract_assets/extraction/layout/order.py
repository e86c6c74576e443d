"""Puts a page's text in reading order, finding its columns and the rows of its tables."""

import re
from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise, takewhile
from statistics import median

from contract_assets.extraction.layout.grids import lift_grids
from contract_assets.extraction.layout.gutters import Gutter, best_gutter, closed_up, column_starts, parted_at
from contract_assets.extraction.layout.runs import Lane, Part, Run, TableRow, ruled_rows
from contract_assets.extraction.layout.sheet import Piece, Row, Sheet, joined, rows_of
from contract_assets.extraction.layout.unruled import table_rows
from contract_assets.extraction.office.parties import are_parties
from contract_assets.extraction.wording import (
    NUMBERED_LINE,
    PARTY_BLOCK,
    ends_item,
    is_mid_sentence,
    leads_on,
)

_DEEPEST = 40  # How many times a page may be split again at a gutter.
_MOST_PIECES = 3000  # A page with more is a map or a chart, where finding columns would take minutes.


def parts_of(sheet: Sheet, before: list[Part]) -> list[Part]:
    """The sheet's text in reading order. `before` is the result for the previous page."""
    grids = lift_grids(sheet)
    rows = [closed_up(row) for row in sheet.rows]
    margins = _margins(rows, sheet)
    parts: list[Part] = []
    if before and not grids:
        parts, rows = _carried_over(sheet, rows, before)
    for grid in grids:
        above = bisect_right(rows, grid.top, key=lambda row: row[0].top)
        parts += _flow(sheet, rows[:above], margins)
        parts += ruled_rows(sheet, grid, is_first=grid is grids[0])
        rows = rows[above:]
    parts += _flow(sheet, rows, margins)
    _take_heads(before, parts)
    return parts


def _take_heads(before: list[Part], parts: list[Part]) -> None:
    """If two parties' details open the page, their first line may be the last of the page before."""
    match before[-1:], parts[:2]:
        case [Run(wraps_at=None, lines=[*_, line]) as last], [Run() as left, Run(wraps_at=float()) as right]:
            row = closed_up(last.sheet.rows[-1])
            is_cut_off = line.baseline > 0.85 * last.sheet.height and line.left == row[0].left
            if is_cut_off and len(row) == 2 and abs(row[1].left - right.left) < line.size:
                last.lines.pop()
                heads = [
                    replace(run, sheet=last.sheet, lines=[piece])
                    for run, piece in zip((left, right), row, strict=True)
                ]
                before += heads
                for run in (*heads, left, right):
                    run.beside = run is not heads[0]


def _carried_over(sheet: Sheet, rows: list[Row], before: list[Part]) -> tuple[list[Part], list[Row]]:
    """Reads the top of a page as the continuation of the previous page's two languages or parties.

    Returns those columns, of which one may be empty, and the remaining rows.
    """
    last = before[-1]
    if not isinstance(last, Run) or last.lane is not Lane.TRANSLATION or not isinstance(before[-2], Run):
        return [], rows
    edge = last.left - 0.2 * rows[0][0].size if rows else 0
    count = sum(1 for _ in takewhile(lambda row: not any(p.left < edge < p.right for p in row), rows))
    columns = _columns(sheet, rows[:count], [edge])
    if last.wraps_at is not None:
        # Only the left party's details may be filled in, and go on alone.
        is_alone = len(last.lines) == 1 and count == len(rows) and not columns[1].lines
        above = before[-2].lines if is_alone else last.lines
        is_cut_off = above and above[-1].baseline > 0.85 * last.sheet.height
        if not is_cut_off or not (is_alone or all(len(column.lines) > 1 for column in columns)):
            return [], rows
    elif not count or (len(columns[1].lines) > 3 and not _is_bilingual(columns)):
        return [], rows
    for column, earlier in zip(columns, (before[-2], last), strict=True):
        column.left, column.right, column.lane = earlier.left, max(earlier.right, column.right), earlier.lane
        column.wraps_at = earlier.wraps_at
    return list(columns), rows[count:]


def _margins(rows: list[Row], sheet: Sheet) -> tuple[float, float]:
    if not rows:
        return 0, sheet.width
    left = min([row[0].left for row in rows])
    ends = sorted([row[-1].right for row in rows], reverse=True)
    right = ends[len(ends) // 12]
    # The long lines show the right margin only if some sentence wraps there.
    for row, after in pairwise(rows):
        if row[-1].right > 0.9 * right and (after[0].text[0].islower() or leads_on(row[-1].text)):
            return left, right
    return left, max(right, sheet.width - max(left, 0.1 * sheet.width))


def _flow(sheet: Sheet, rows: list[Row], margins: tuple[float, float], depth: int = 0) -> list[Part]:
    if not rows:
        return []
    gutter = best_gutter(rows) if depth < _DEEPEST and sum(map(len, rows)) < _MOST_PIECES else None
    if gutter is None:
        return [_read_across(sheet, rows, margins)]
    stop, band = _band(sheet, rows, gutter, margins)
    return [
        *_flow(sheet, rows[: gutter.start], margins, depth + 1),
        *band,
        *_flow(sheet, rows[stop:], margins, depth + 1),
    ]


def _read_across(sheet: Sheet, rows: list[Row], margins: tuple[float, float]) -> Run:
    """The rows as whole lines. The sheet notes it if a sentence is drawn down one side of them."""
    for row, below in pairwise(rows):
        if len(row) > 1 and len(below) > 1 and 0 < below[0].drawn < row[-1].drawn < below[-1].drawn:
            sheet.has_doubtful_order |= any(
                is_mid_sentence(row[side].text, below[side].text) for side in (0, -1)
            )
    return Run(sheet, [joined(row) for row in rows], *margins)


def _band(
    sheet: Sheet, rows: list[Row], gutter: Gutter, margins: tuple[float, float]
) -> tuple[int, list[Part]]:
    """Read the rows along a gutter as columns or as a table. Also returns the index of the next row."""
    stop = _end_of_pairs(rows, gutter)
    band = rows[gutter.start : stop]
    starts = column_starts([piece for row in band for piece in row], gutter)
    columns = _columns(sheet, band, starts)
    if len(columns) > 2 and not all(map(_is_prose, columns)):
        halves = _columns(sheet, band, [gutter.right])
        if _is_bilingual(halves) or all(_is_prose(half) and len(half.lines) > 5 for half in halves):
            starts, columns = [gutter.right], halves

    bilingual = _is_bilingual(columns)
    is_headed = len(band[0]) == 2 and all(p.text[-1] == ":" and p.text.count(" ") < 3 for p in band[0])
    if bilingual or (
        not is_headed and _are_alike(columns) and (all(map(_is_prose, columns)) or _drawn_in_turn(columns))
    ):
        columns = _columns(sheet, rows[gutter.start : gutter.stop], starts)
        if bilingual:
            columns[1].lane = Lane.TRANSLATION
        return gutter.stop, list(columns)
    halves = _columns(sheet, band, [gutter.right])
    is_headed = gutter.support == 1 or (is_headed and len(columns) == 2)
    if is_headed or (len(columns) <= 4 and _are_parties(halves, margins)):
        while stop < len(rows) and (pair := parted_at(rows[stop], gutter)):
            band, stop = [*band, pair], stop + 1
            halves = _columns(sheet, band, [gutter.right])
        for half, edge in zip(halves, (gutter.right - band[0][0].size, margins[1]), strict=True):
            half.wraps_at = max(edge, half.right)
            half.fresh, half.beside, half.right = True, False, half.left + margins[1] - margins[0]
        halves[1].lane = Lane.TRANSLATION
        return stop, list(halves)
    table = table_rows(band)
    if len(table) < (2 if len(columns) > 2 or len(band) > 3 else 3):
        return stop, [_read_across(sheet, band, margins)]
    return stop, [TableRow(_columns(sheet, lines, starts)) for lines in table]


def _end_of_pairs(rows: list[Row], gutter: Gutter) -> int:
    """The index at which side-by-side text ends, counting the lines that wrap in the left column only."""
    if gutter.support == 1:  # The right side has only its head.
        return gutter.stop
    stop = 1 + max(i for i in range(gutter.start, gutter.stop) if rows[i][-1].left >= gutter.right)
    last_drawn = rows[stop - 1][-1].drawn
    while stop < gutter.stop:
        piece = rows[stop][0]
        is_apart = piece.baseline - rows[stop - 1][0].baseline > 1.4 * piece.size
        # What is drawn before the right side belongs to the left one.
        if (is_apart or NUMBERED_LINE.match(piece.text)) and not 0 < piece.drawn < last_drawn:
            break
        stop += 1
    return stop


def _columns(sheet: Sheet, rows: list[Row], starts: list[float]) -> list[Run]:
    groups: list[list[Piece]] = [[] for _ in range(len(starts) + 1)]
    for row in rows:
        for piece in row:
            groups[bisect_right(starts, piece.left)].append(piece)
    return [
        Run(
            sheet,
            [joined(row) for row in rows_of(group)],
            min((piece.left for piece in group), default=0),
            max((piece.right for piece in group), default=0),
            beside=True,
        )
        for group in groups
    ]


def _is_prose(column: Run) -> bool:
    """Whether a column holds running text, as opposed to a table's short labels and values."""
    lines = column.lines
    if len(lines) < 2 or column.right - column.left < 9 * lines[0].size:
        return False
    words = median(len(line.text.split()) for line in lines)
    wrapped = sum(line.text[0].islower() for line in lines[1:])
    sentences = sum(ends_item(line.text) for line in lines)
    return (words >= 2.5 and wrapped >= 0.25 * len(lines) and sentences > 0) or (
        words >= 4 and wrapped + sentences >= 0.4 * len(lines)
    )


def _are_alike(columns: list[Run]) -> bool:
    widths = [column.right - column.left for column in columns]
    return min(widths) > 0.6 * max(widths)


def _drawn_in_turn(columns: list[Run]) -> bool:
    """Whether the PDF draws one column and then the other. A table is drawn row by row instead."""
    turns = [[line.drawn for line in column.lines] for column in columns]
    return all(max(left) < min(right) for left, right in pairwise(turns)) and all(
        median(len(line.text.split()) for line in column.lines) >= 3 for column in columns
    )


def _is_bilingual(columns: list[Run]) -> bool:
    if len(columns) != 2:
        return False
    texts = [" ".join(line.text for line in column.lines) for column in columns]
    languages = {language_of(text) for text in texts}
    shorter, longer = sorted(len(text.split()) for text in texts)
    return len(languages - {""}) == 2 and shorter > max(0.5 * longer, 1.5 * len(columns[0].lines))


def language_of(text: str) -> str:
    """`en` for any text in Latin letters, `be` or `ru` for Cyrillic, and "" for too few letters."""
    latin, cyrillic = len(re.findall("[A-Za-z]", text)), len(re.findall("[А-яІіЎў]", text))
    if latin + cyrillic < 12:
        return ""
    if latin > cyrillic:
        return "en"
    return "be" if len(re.findall("[ІіЎў]", text)) > 0.015 * cyrillic else "ru"


def _are_parties(halves: list[Run], margins: tuple[float, float]) -> bool:
    """Whether these are two parties' details side by side, each to be read from top to bottom."""
    left, right = halves
    if not 0.35 < (right.left - margins[0]) / max(margins[1] - margins[0], 1) < 0.8:
        return False
    labels = [{line.text.split()[0] for line in half.lines if line.text[0].isalpha()} for half in halves]
    signed = [any(PARTY_BLOCK.match(line.text) for line in half.lines) for half in halves]
    if all(signed) or len(labels[0] & labels[1]) >= max(2, len(left.lines) / 3):
        return True
    return are_parties(*([line.text for line in half.lines] for half in halves))
