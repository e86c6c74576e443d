"""Finds a scan's ruled lines, which make its tables and blanks, and which OCR would read as letters."""

import cv2
import numpy as np

from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, Blot, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels, block

_FAINT = 205  # A thin line is paler than print.
_SLACK = 10  # Pixels by which lines that meet may miss each other.


def without_rules(grey: Pixels, height: float) -> tuple[Pixels, list[Rule], list[Rule]]:
    """The page without ruled lines, and the level and the upright ones. `height` is that of a word."""
    ink = grey < _FAINT
    smudges = _smudges(long_runs(ink, 3 * height), height)
    level = long_runs(ink & ~smudges, 3 * height)
    # A shaded row of a table is no line. Its shade is taken off, and its print stays.
    shaded = cv2.morphologyEx(level.view(np.uint8), cv2.MORPH_OPEN, block(1, 0.6 * height)).view(np.bool_)
    if shaded.any():
        grey = np.where(shaded & (grey > 110), 255, grey)
        ink = grey < _FAINT
        level = long_runs(ink & ~smudges, 3 * height)
    across = list(blots(level, gap=(_SLACK, 0)))
    horizontals = [Rule((area.top + area.bottom) / 2, area.left, area.right) for area, _ in across]
    # An upright stroke that meets no line across is a tall letter or a bracket.
    down = [
        blot
        for blot in blots(long_runs(ink, 1.1 * height, upright=True), gap=(0, _SLACK))
        if blot.area.height > 5 * height or _lines_met(blot, horizontals) >= 2
    ]
    lines = np.zeros(ink.shape, dtype=np.bool_)
    for area, own in across:
        lines[area.pixels] |= own
    # A letter that a line cuts keeps its stroke.
    reach = block(1, height / 4)
    rest = (ink & ~lines).view(np.uint8)
    lines &= cv2.morphologyEx(rest, cv2.MORPH_CLOSE, reach) == 0
    for area, own in down:
        lines[area.pixels] |= own
    clean = grey.copy()
    clean[lines] = 255
    edge = grey.shape[1] / 25  # The paper's edge is no border of the table beside it.
    down = [b for b in down if edge < b.area.left < grey.shape[1] - edge or _lines_met(b, horizontals) >= 2]
    return clean, horizontals, [Rule((a.left + a.right) / 2, a.top, a.bottom) for a, _ in down]


def _smudges(level: Mask, height: float) -> Mask:
    """The words that are so blurred that they make a bar: too thick for a line, and too small for a shade."""
    thick = cv2.morphologyEx(level.view(np.uint8), cv2.MORPH_OPEN, block(1, 0.4 * height)).view(np.bool_)
    found = np.zeros_like(level)
    for area, _ in blots(thick):
        found[area.grown(0, 2).pixels] = area.height < height and area.width < 8 * height
    return found


def long_runs(ink: Mask, length: float, *, upright: bool = False) -> Mask:
    """The pixels of straight lines of at least this length, and those along their edges."""
    along, across = (block(1, length), block(3, 1)) if upright else (block(length, 1), block(1, 3))
    # A line that is not quite straight steps from one row to the next.
    thick = cv2.dilate(ink.view(np.uint8), across[:2, :2])
    found = cv2.morphologyEx(thick, cv2.MORPH_OPEN, along, borderType=cv2.BORDER_CONSTANT, borderValue=(0,))
    return cv2.dilate(found, across[:2, :2], anchor=(0, 0)).astype(np.bool_)


def _lines_met(upright: Blot, horizontals: list[Rule]) -> int:
    left, top, right, bottom = upright.area.grown(_SLACK, _SLACK)
    return sum(top < at < bottom and start < right and left < end for at, start, end in horizontals)


def blanks_of(page: Pixels, print_only: Pixels, verticals: list[Rule]) -> tuple[list[Area], list[Area]]:
    """The lines on which something may be written: those that are clear of the ink over them, and all.

    The blank for a day is as short as two letters.
    """
    lines = [
        area
        for area, _ in blots(long_runs(page < _FAINT, 0.85 * LINE_HEIGHT), gap=(_SLACK, 0))
        if area.top > 3 and area.height < LINE_HEIGHT / 2
        if (print_only[area.bottom + 2 : area.bottom + 3, area.left : area.right] < INK).sum()
        < 0.2 * area.width
        if not any(_meet(area, rule) for rule in verticals)
    ]
    # The feet of bold letters run together too, but have the letters right against them.
    long = (area for area in lines if area.width >= 1.3 * LINE_HEIGHT)
    return [a for a in long if (print_only[a.top - 3, a.left : a.right] < INK).mean() < 0.25], lines


def _meet(line: Area, upright: Rule) -> bool:
    left, top, right, bottom = line.grown(_SLACK, _SLACK)
    return left < upright.at < right and upright.start < bottom and top < upright.end
