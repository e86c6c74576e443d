"""A `Sheet` is one page for layout analysis: its text pieces and ruled lines, turned upright."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from contract_assets.language.text import Box

# The map (x, y) -> (a*x + c*y + e, b*x + d*y + f), in PDF's order: a, b, c, d, e, f.
Affine = tuple[float, float, float, float, float, float]


@dataclass(slots=True)
class Piece:
    """Adjacent words on one line. `size` is the font size, in which most distances are measured."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    drawn: int = 0  # Its turn in the order of drawing, where that is known.

    @property
    def top(self) -> float:
        return self.baseline - 0.85 * self.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.25 * self.size


Row = list[Piece]  # The pieces on one baseline, from left to right.


class Rule(NamedTuple):
    """A ruled line: `at` is the y of a horizontal one and the x of a vertical one."""

    at: float
    start: float
    end: float


@dataclass(slots=True)
class Sheet:
    number: int
    width: float
    height: float
    to_page: Affine  # From the sheet to fractions of the page as it is displayed.
    rows: list[Row]
    horizontals: list[Rule] = field(default_factory=list)
    verticals: list[Rule] = field(default_factory=list)
    asides: list[Piece] = field(default_factory=list)  # Outside the flow: watermarks and stamps.
    underlines: list[float] = field(default_factory=list)  # Baselines of typed dashes, which take a line.
    exact: bool = True  # False after OCR, where sizes and places are estimates.

    def box(self, pieces: list[Piece]) -> Box:
        """The place on the displayed page that holds all the pieces."""
        highest = lowest = pieces[0]
        left, right = highest.left, highest.right
        for piece in pieces[1:]:
            left, right = min(left, piece.left), max(right, piece.right)
            if piece.baseline < highest.baseline:
                highest = piece
            elif piece.baseline > lowest.baseline:
                lowest = piece
        top, bottom = highest.top, lowest.bottom
        a, b, c, d, e, f = self.to_page
        x0, x1 = _ordered(a * left, a * right, c * top, c * bottom)
        y0, y1 = _ordered(b * left, b * right, d * top, d * bottom)
        return Box(self.number, _fraction(x0 + e), _fraction(y0 + f), _fraction(x1 + e), _fraction(y1 + f))


def _ordered(x0: float, x1: float, y0: float, y1: float) -> tuple[float, float]:
    """The least and the greatest sum of an x and a y."""
    if x0 > x1:
        x0, x1 = x1, x0
    return (x0 + y0, x1 + y1) if y0 < y1 else (x0 + y1, x1 + y0)


def _fraction(share: float) -> float:
    return int(share * 1e4) / 1e4 if 0 < share < 1 else float(share >= 1)


_BASELINE = attrgetter("baseline")
_LEFT = attrgetter("left")


def rows_of(pieces: Iterable[Piece]) -> list[Row]:
    """The pieces grouped into rows by baseline, from the top, whatever order they were drawn in."""
    rows: list[Row] = []
    reach = float("-inf")
    for piece in sorted(pieces, key=_BASELINE):
        if piece.baseline <= reach:
            rows[-1].append(piece)
        else:
            rows.append([piece])
            reach = piece.baseline + 0.5 * piece.size
    for row in rows:
        if len(row) > 1:
            row.sort(key=_LEFT)
    return rows


def joined(row: Row) -> Piece:
    """The pieces of one line as one."""
    if len(row) == 1:
        return row[0]
    parts, right = [row[0].text], row[0].right
    for piece in row[1:]:
        touching = abs(piece.left - right) < 0.1 * piece.size
        parts.append(piece.text if touching else " " + piece.text)
        right = max(right, piece.right)
    main = max(row, key=lambda piece: len(piece.text))
    bold = main.bold and all(piece.bold or len(piece.text) < 8 for piece in row)
    return Piece("".join(parts), row[0].left, right, main.baseline, main.size, bold, main.drawn)
