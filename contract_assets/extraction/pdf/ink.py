"""Tells, without OCR, how much of the ink in an area of a PDF page is lines of print."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from contract_assets.extraction.layout.sheet import Sheet
from contract_assets.extraction.pdf.content import Area, Content
from contract_assets.extraction.pdf.rendering import View

Mask = NDArray[np.bool_]

_ZOOM = 2
_STRIP = 70 * _ZOOM  # Lines are looked for in strips this wide, so that a tilt or a seal hides only some.
_LOWEST, _HIGHEST = 3 * _ZOOM, 22 * _ZOOM  # The height of a line.
_RULE = 26 * _ZOOM  # No letter has so long a stroke.


class Print(NamedTuple):
    area: Area  # Of all the ink.
    letters: int  # An estimate.
    words: int  # An estimate, if it is one line.
    is_one_line: bool
    is_plain: bool  # Black, with little but print and rules.
    is_stamp: bool  # Coloured, and in a frame.


def print_in(content: Content, area: Area, sheet: Sheet) -> Print | None:
    """The print in an area, apart from the page's text. None if there is no ink."""
    view = View(content, (area[0] - 1, area[1] - 1, area[2] + 1, area[3] + 1), _ZOOM, text=False, colour=True)
    red, green, blue = (
        np.frombuffer(view.samples, np.uint8).reshape(view.height, view.width, 3).transpose(2, 0, 1)
    )
    darkest = np.minimum(np.minimum(red, green), blue)
    brightest = np.maximum(np.maximum(red, green), blue)
    paper = int(np.median(darkest[::3, ::3]))
    if paper > 110:
        marks = darkest < paper - 75
    elif np.median(green[::3, ::3]) > 200:  # A highlighter's colour.
        marks = green < 150
    else:
        marks = darkest > paper + 75
    for piece in (piece for row in sheet.rows for piece in row if getattr(piece, "alpha", 1) == 0):
        # Invisible text stands for the ink under it.
        left, top, right, bottom = (
            edge * view.zoom for edge in (piece.left, piece.top, piece.right, piece.bottom)
        )
        marks[_slice(top - view.top, bottom - view.top), _slice(left - view.left, right - view.left)] = False
    across, upright = _long_runs(marks), _long_runs(marks.T).T
    ink = marks & ~across & ~upright
    rows, columns = np.flatnonzero(marks.any(axis=1)), np.flatnonzero(marks.any(axis=0))
    if not ink.any():
        return None
    letters = printed = 0
    for start in range(columns[0], columns[-1] + 1, _STRIP):
        for line in _lines(ink[:, start : start + _STRIP]):
            if count := _letters(line):
                letters, printed = letters + count, printed + int(line.sum())
    is_tinted = brightest - darkest > 60
    is_coloured = bool(is_tinted[ink].mean() > 0.4)
    is_framed = across[rows[0] : rows[0] + 6].any() and upright[:, columns[0] : columns[0] + 6].any()
    left, right = ((view.left + int(x)) / view.zoom for x in (columns[0], columns[-1] + 1))
    top, bottom = ((view.top + int(y)) / view.zoom for y in (rows[0], rows[-1] + 1))
    share = printed / int(ink.sum())
    if share <= 0.3 and letters <= 120:
        letters = 0
    if not is_coloured and max(right - left, bottom - top) > 0.4 * sheet.width and share < 0.7:
        # Print that is tilted or turned has no clear lines, but far more strokes than a signature.
        strokes = int((ink[:, 1:] & ~ink[:, :-1]).sum())
        letters = max(letters, strokes // 20 if strokes > 2500 else 0)
    return Print(
        (left, top, right, bottom),
        letters,
        words=1 + int((np.diff(columns) > 0.27 * (rows[-1] - rows[0]) + 1).sum()),
        is_one_line=share > 0.7 and bottom - top < _HIGHEST / _ZOOM,
        is_plain=share > 0.8 and bool(is_tinted[marks].mean() < 0.15),
        is_stamp=is_coloured and right - left < 0.5 * sheet.width and (bool(is_framed) or share < 0.7),
    )


def _slice(start: float, stop: float) -> slice:
    return slice(max(int(start) - 2, 0), max(int(stop) + 3, 0))


def _long_runs(marks: Mask) -> Mask:
    """The marks that are part of a long level stroke."""
    edges = np.diff(marks, axis=1, prepend=False, append=False)
    rows, columns = np.nonzero(edges)
    starts, stops = columns[::2], columns[1::2]
    runs = np.zeros_like(marks)
    is_long = stops - starts >= _RULE
    for row, start, stop in zip(rows[::2][is_long], starts[is_long], stops[is_long], strict=True):
        runs[max(row - 1, 0) : row + 2, start:stop] = True
    return runs


def _lines(strip: Mask) -> Iterator[Mask]:
    """The bands of ink, with white above and below, that are as high as a line of print."""
    edges = np.flatnonzero(np.diff(strip.sum(axis=1) > 1, prepend=False, append=False))
    for top, bottom in zip(edges[::2], edges[1::2], strict=True):
        if _LOWEST <= bottom - top <= _HIGHEST:
            yield strip[top:bottom]


def _letters(line: Mask) -> int:
    """About how many letters a band holds, or 0 if it is a flourish: print has many close, short strokes."""
    inked = np.asarray(line.any(axis=0))
    strokes = int((line[:, 1:] & ~line[:, :-1]).sum(axis=1).max())
    gaps = int((inked[1:] & ~inked[:-1]).sum()) + int(inked[0])
    width = int(inked.sum())
    is_print = (
        strokes * len(line) > 1.3 * width and 2.5 * gaps * len(line) > width and line[:, inked].mean() > 0.16
    )
    return max(gaps, round(strokes / 1.7)) if is_print else 0
