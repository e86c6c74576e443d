"""Tables that are drawn with ruled lines, and the text in each of their cells."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise

from contract_assets.extraction.layout.sheet import Piece, Rule, Sheet


@dataclass(slots=True)
class Cell:
    left: float
    right: float
    pieces: list[Piece]


@dataclass(slots=True)
class Grid:
    top: float
    bottom: float
    rows: list[list[Cell]]


def lift_grids(sheet: Sheet) -> list[Grid]:
    """Take the text of the ruled tables off the sheet, and return them from the top."""
    if not sheet.verticals or not sheet.horizontals:
        return []
    slack = sheet.width / 200
    horizontals = merged(sheet.horizontals, slack)
    verticals = [rule for rule in merged(sheet.verticals, slack) if rule.end - rule.start > 2.5 * slack]
    grids = []
    for group in _overlapping(verticals):
        top, bottom = min(rule.start for rule in group), max(rule.end for rule in group)
        across = [
            rule
            for rule in horizontals
            if top - slack <= rule.at <= bottom + slack
            # An underlined word reaches no border.
            and sum(rule.start - slack <= side.at <= rule.end + slack for side in group) >= min(2, len(group))
        ]
        inside = [row for row in sheet.rows if top < row[0].baseline - 0.3 * row[0].size < bottom]
        if not across or not inside:
            continue
        rows = _cells([piece for row in inside for piece in row], group, across, top, bottom, slack)
        if any(
            sum(sheet.is_in_order or bool(cell.pieces) for cell in row) > 1 for row in rows
        ):  # Else a mere frame.
            grids.append(Grid(top, bottom, rows))
            taken = set(map(id, inside))
            sheet.rows = [row for row in sheet.rows if id(row) not in taken]
    return grids


def merged(rules: list[Rule], slack: float) -> list[Rule]:
    """Join touching strokes on one line into one rule, since borders are drawn cell by cell."""
    lines: list[list[Rule]] = []
    for rule in sorted(rules):
        if lines and rule.at - lines[-1][0].at <= slack:
            lines[-1].append(rule)
        else:
            lines.append([rule])
    return [
        Rule(line[0].at, chain[0].start, max(rule.end for rule in chain))
        for line in lines
        for chain in _overlapping(line, slack)
    ]


def _overlapping(rules: list[Rule], slack: float = 0) -> list[list[Rule]]:
    """Group the rules whose extents overlap, or are at most `slack` apart."""
    groups: list[list[Rule]] = []
    reach = float("-inf")
    for rule in sorted(rules, key=lambda rule: rule.start):
        if rule.start > reach + slack:
            groups.append([])
        groups[-1].append(rule)
        reach = max(reach, rule.end)
    return groups


def _cells(
    pieces: list[Piece],
    verticals: list[Rule],
    horizontals: list[Rule],
    top: float,
    bottom: float,
    slack: float,
) -> list[list[Cell]]:
    levels = [top, *sorted({r.at for r in horizontals if top + slack < r.at < bottom - slack}), bottom]
    far_left = min(rule.start for rule in horizontals)
    far_right = max(rule.end for rule in horizontals)
    rows: list[list[Cell]] = []
    for upper, lower in pairwise(levels):
        middle = (upper + lower) / 2
        inner = {
            r.at
            for r in verticals
            if r.start < middle < r.end and far_left + slack < r.at < far_right - slack
        }
        rows.append(
            [Cell(left, right, []) for left, right in pairwise([far_left, *sorted(inner), far_right])]
        )

    ceilings = {level: [rule for rule in horizontals if rule.at == level] for level in levels}
    for whole in pieces:
        level = min(max(bisect_right(levels, whole.baseline - 0.3 * whole.size) - 1, 0), len(rows) - 1)
        for piece in _split_at_borders(whole, rows[level]):
            index, x = level, (piece.left + piece.right) / 2
            # A cell that spans rows has no line above its lower parts, and belongs to its first row.
            while index and not any(rule.start <= x <= rule.end for rule in ceilings[levels[index]]):
                index -= 1
            row = rows[index]
            row[max(bisect_right(row, x, key=lambda cell: cell.left) - 1, 0)].pieces.append(piece)
    # A double border leaves a sliver that is no cell.
    filled = (row for row in rows if any(cell.pieces for cell in row))
    return [[cell for cell in row if cell.pieces or cell.right - cell.left > 2 * slack] for row in filled]


def _split_at_borders(piece: Piece, row: list[Cell]) -> list[Piece]:
    """Split text that spans several narrow cells, at the spaces nearest to the cell borders."""
    parts = []
    for cell in row[1:]:
        text, width = piece.text, piece.right - piece.left
        if piece.left + 0.3 * piece.size < cell.left < piece.right - 0.3 * piece.size and " " in text:
            guess = len(text) * (cell.left - piece.left) / width
            _, cut = min((abs(index + 0.5 - guess), index) for index, char in enumerate(text) if char == " ")
            parts.append(
                Piece(text[:cut].strip(), piece.left, cell.left, piece.baseline, piece.size, piece.bold)
            )
            piece = Piece(text[cut:].strip(), cell.left, piece.right, piece.baseline, piece.size, piece.bold)
    return [*parts, piece]
