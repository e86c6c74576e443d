"""Finds gutters: vertical strips of white space that separate columns or a borderless table's cells."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from contract_assets.extraction.layout.sheet import Piece, Row, joined
from contract_assets.extraction.office.parties import is_head
from contract_assets.extraction.wording import PARTY_BLOCK, is_list_marker, starts_clause

_NARROWEST = 0.35  # All widths here are in font sizes.
_WIDE = 2.0  # Justified lines seldom leave so much between words.
_MOST_TRIED = 60


class Gutter(NamedTuple):
    """White space from `left` to `right` in `rows[start:stop]`, with `support` or more lines on each side."""

    support: int
    width: float
    start: int
    stop: int
    left: float
    right: float


def closed_up(row: Row) -> Row:
    """The row with touching pieces made one, and each hanging clause number joined to its clause."""
    if len(row) == 1:
        return row
    pieces = [row[0]]
    for piece in row[1:]:
        last = pieces[-1]
        gap = (piece.left - last.right) / piece.size
        numbered = is_list_marker(last.text) and (last.text == "•" or not piece.text[0].isdigit())
        if gap < _NARROWEST or (gap < 9 and numbered) or (gap < 2.5 and is_bare_number(row)):
            pieces[-1] = joined([last, piece])
        else:
            pieces.append(piece)
    return pieces


def is_bare_number(row: Row) -> bool:
    """Whether the row is a clause whose number has no full stop, and not a table's row."""
    number, words = row[0].text, row[-1].text
    return (
        len(row) == 2
        and len(number) < 3
        and number.isdigit()
        and words[0].isupper()
        and (words.count(" ") > 5 or words[-1] in ".:")
    )


def best_gutter(rows: list[Row]) -> Gutter | None:
    """The gutter with the most text on both sides, if any is more than a chance alignment of spaces."""
    tried: list[Gutter] = []
    for index, row in enumerate(rows):
        pieces = row
        if len(row) == 1:
            # Lines of neighbouring columns need not share a baseline.
            after = rows[index + 1][0] if index + 1 < len(rows) else None
            if after is None or after.baseline - row[0].baseline > row[0].size:
                continue
            pieces = sorted([row[0], after], key=lambda piece: piece.left)
        for left, right in pairwise(pieces):
            if right.left - left.right >= _NARROWEST * left.size and not any(
                g.start <= index < g.stop and left.right <= g.left and g.right <= right.left and g.support
                for g in tried[-_MOST_TRIED:]
            ):
                tried.append(_grown(rows, index, left.right, right.left, left.size))
                if not tried[-1].support and len(row) == 2:
                    tried += _between_parties(rows, index)
    return max((gutter for gutter in tried if gutter.support), default=None)


def _between_parties(rows: list[Row], at: int) -> Iterator[Gutter]:
    """The gutters of two signatures, which the lines around them may narrow to nothing, and of two heads.

    Under the heads only the left party's details may be filled in.
    """
    left, right = rows[at]
    if PARTY_BLOCK.match(left.text) and PARTY_BLOCK.match(right.text):
        start = at - (at > 0 and len(rows[at - 1]) == 2)
        stop = at + sum(1 for _ in takewhile(lambda row: len(row) == 2, rows[at:]))
        own = _grown(rows[start:stop], at - start, left.right, right.left, left.size)
        yield own._replace(start=start + own.start, stop=start + own.stop)
    if is_head(left.text) and is_head(right.text):
        middle = (left.left + left.right + right.left + right.right) / 4 - left.size
        reach, edge, stop = left.right, right.left, at + 1
        if at + 1 < len(rows) and left.left > rows[at + 1][0].left + left.size:  # The heads are centred.
            edge = min(edge, middle + 5 * left.size)
        for above, row in pairwise(rows[at:]):
            ends = max([reach, *(piece.right for piece in row if piece.left < middle)])
            starts = min([edge, *(piece.left for piece in row if piece.left >= middle)])
            is_apart = row[0].baseline - above[0].baseline > 5 * left.size
            if ends >= starts or is_apart or starts_clause(row[0].text):
                break
            reach, edge, stop = ends, starts, stop + 1
        if any(PARTY_BLOCK.match(row[0].text) for row in rows[at + 1 : stop]):
            yield Gutter(1, _WIDE, at, stop, reach, edge)


def _grown(rows: list[Row], seed: int, left: float, right: float, size: float) -> Gutter:
    start, stop = seed, seed + 1
    while stop < len(rows) and (white := _white(rows[stop], left, right, size)):
        (left, right), stop = white, stop + 1
    while start and (white := _white(rows[start - 1], left, right, size)):
        (left, right), start = white, start - 1

    before = [i for i in range(start, stop) if rows[i][0].right <= left]
    after = [i for i in range(start, stop) if rows[i][-1].left >= right]
    support = min(len(before), len(after))
    if support < 2:
        return Gutter(0, 0, start, stop, left, right)
    # What stands above the start of either side is not yet in columns.
    first = rows[max(before[0], after[0])][0].baseline
    while rows[start][0].baseline < first - 1.05 * size:
        start += 1
    if _is_heading(rows, start, right):
        start += 1
    width = (right - left) / size
    edges = [next(p.left for p in rows[i] if p.left >= right) for i in after]
    aligned = sum(edge - right < 0.12 * size for edge in edges)
    if width < _WIDE and not (aligned >= 3 and 2 * aligned >= len(after)) and (support < 6 or width < 0.7):
        support = 0
    return Gutter(support, width, start, stop, left, right)


def _is_heading(rows: list[Row], at: int, right: float) -> bool:
    """Whether a row is a centred heading over the columns: it is drawn before the left one starts."""
    row, below = rows[at], rows[min(at + 1, len(rows) - 1)]
    is_apart = below[0].baseline - row[0].baseline > 1.05 * row[0].size
    return row[0].left >= right and is_apart and len(below) > 1 and 0 < row[-1].drawn < below[0].drawn


def _white(row: Row, left: float, right: float, size: float) -> tuple[float, float] | None:
    """The widest part of the strip that this row's text does not cover."""
    best, edge = (0.0, 0.0), left
    for piece in row:
        if piece.right > left and piece.left < right:
            if piece.left - edge > best[1] - best[0]:
                best = (edge, piece.left)
            edge = max(edge, piece.right)
    if right - edge > best[1] - best[0]:
        best = (edge, right)
    return best if best[1] - best[0] >= _NARROWEST * size else None


def parted_at(row: Row, gutter: Gutter) -> Row | None:
    """A line in two pieces, if it crosses the gutter with nothing but typed spaces."""
    piece = row[0]
    halves = [half.strip() for half in piece.text.split(" " * 8) if half.strip()] if len(row) == 1 else []
    if len(halves) != 2 or not piece.left < gutter.left < gutter.right < piece.right:
        return None
    return [
        replace(piece, text=halves[0], right=gutter.left, ends_in_space=False),
        replace(piece, text=halves[1], left=gutter.right),
    ]


def column_starts(pieces: list[Piece], gutter: Gutter) -> list[float]:
    """Where each column after the first starts: at this gutter and at every other clear gap."""
    ordered = sorted(pieces, key=lambda piece: piece.left)
    starts, reach = [], ordered[0].right
    for index, piece in enumerate(ordered):
        aligned = index + 2 < len(ordered) and ordered[index + 2].left - piece.left < 0.1 * piece.size
        if (
            piece.left - reach >= (_NARROWEST if aligned else 0.8) * piece.size
            or reach <= gutter.left < gutter.right <= piece.left
        ):
            starts.append(piece.left)
        reach = max(reach, piece.right)
    return starts
