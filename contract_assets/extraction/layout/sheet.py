"""A `Sheet` is one page for layout analysis: its text pieces and ruled lines, turned upright."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from operator import attrgetter, truediv
from typing import NamedTuple

from contract_assets.language.text import Box

# The map (x, y) -> (a*x + c*y + e, b*x + d*y + f), in PDF's order: a, b, c, d, e, f.
Affine = tuple[float, float, float, float, float, float]
_TAB = 2  # Font sizes. A wider gap in a line is kept as a tab.


@dataclass(slots=True)
class Piece:
    """Adjacent words on one line. `size` is the font size, in which most distances are measured."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    drawn: int = 0  # Its position in the PDF's drawing order, if known.
    ends_in_space: bool = field(default=False, kw_only=True)
    stretch: float = field(default=0, kw_only=True)  # What justification added to its width, if known.
    typed_indent: float = field(default=0, kw_only=True)  # The width of the spaces before it, if known.
    ends_in_typed_hyphen: bool = field(default=False, kw_only=True)  # It is known to be a part of the word.

    @staticmethod
    def filling(text: str, area: tuple[float, float, float, float]) -> "Piece":
        """A piece whose box is this left, top, right and bottom, however many lines its text had."""
        left, top, right, bottom = area
        size = max(bottom - top, 1) / 1.1
        return Piece(text, left, right, top + 0.85 * size, size)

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


class Deletion(NamedTuple):
    """Struck-out words of one line. They are not in the sheet's rows."""

    words: Piece
    lead: str  # What is read before them in their line.
    is_whole_line: bool


class Mark(StrEnum):
    """Ink in a scan that is not read as its text."""

    HANDWRITING = auto()
    ILLEGIBLE = auto()
    STRIKE = auto()
    SEAL = auto()  # Or a signature.
    OVER_TEXT = auto()  # A seal or a large stroke of a pen, across a clause.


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
    deletions: list[Deletion] = field(default_factory=list)
    exact: bool = True  # False after OCR, where sizes and places are estimates.
    is_in_order: bool = False  # It is drawn in reading order, and its lines show where they wrapped.
    has_doubtful_order: bool = False  # Some text stands beside other text, and its turn is a guess.
    marks: list[tuple[Mark, Piece]] = field(default_factory=list)  # Each with a piece that fills its place.
    # A photo's perspective: what `to_page` gives is divided by 1 + these times the offsets from the middle.
    depth: tuple[float, float] = (0, 0)
    sag: Callable[[float, float], float] | None = None  # How much lower a point lay on a curved page.

    def box(self, pieces: list[Piece]) -> Box:
        """The bounding box of these pieces on the displayed page."""
        first = last = pieces[0]
        left, right = first.left, first.right
        for piece in pieces[1:]:  # This is twice as quick as `min` and `max`.
            left = piece.left if piece.left < left else left
            right = piece.right if piece.right > right else right
            first = piece if piece.baseline < first.baseline else first
            last = piece if piece.baseline > last.baseline else last
        top, bottom = first.top, last.bottom
        a, b, c, d, e, f = self.to_page
        if not (b or c or self.sag or any(self.depth)) and a > 0 < d:  # A level page, which most are.
            left, right = _fraction(a * left + e), _fraction(a * right + e)
            return Box(self.number, left, _fraction(d * top + f), right, _fraction(d * bottom + f))
        corners = [(left, top), (left, bottom), (right, top), (right, bottom)]
        if self.sag:
            corners += [((left + right) / 2, y) for y in (top, bottom)]
            corners = [(x, y + self.sag(x, y)) for x, y in corners]
        xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
        if any(self.depth):
            g, h = self.depth
            far = [1 + g * (x - self.width / 2) + h * (y - self.height / 2) for x, y in corners]
            xs, ys = list(map(truediv, xs, far)), list(map(truediv, ys, far))
        return Box(self.number, *map(_fraction, (min(xs), min(ys), max(xs), max(ys))))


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
    """Join the pieces of one line into a single piece."""
    if len(row) == 1:
        return row[0]
    parts, right = [row[0].text], row[0].right
    for piece in row[1:]:
        gap = (piece.left - right) / piece.size
        parts += ("" if abs(gap) < 0.1 else " " if gap < _TAB else " \t ", piece.text)
        right = max(right, piece.right)
    main = max(row, key=lambda piece: len(piece.text))
    bold = main.bold and all(piece.bold or len(piece.text) < 8 for piece in row)
    line = Piece("".join(parts), row[0].left, right, main.baseline, main.size, bold, main.drawn)
    line.ends_in_space, line.ends_in_typed_hyphen = row[-1].ends_in_space, row[-1].ends_in_typed_hyphen
    line.stretch, line.typed_indent = row[-1].stretch, row[0].typed_indent
    return line
