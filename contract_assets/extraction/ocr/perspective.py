"""Finds the perspective of a photographed page from its print, so the paper's edges need not be in view.

On a flat page the lines are parallel, and so are the letters' stems. In a photo each of the two fans out.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from contract_assets.extraction.ocr.areas import blots
from contract_assets.extraction.ocr.cleaning import INK, Pixels, shrunk

Matrix = NDArray[np.float64]  # A projective map of the plane, three by three.
Numbers = NDArray[np.float64]

_LEAST_FAN = 0.02  # The change of slope across the print, about one degree, that is worth correcting.
_MOST_FAN = 0.8
_FEWEST_LINES = 6


def flattening(grey: Pixels, capital: float) -> Matrix:
    """The map that makes a roughly level page flat. A scan, or too little print, gives the identity."""
    times = max(int(capital / 14), 1)
    small = shrunk(grey, times)
    height = capital / times
    lines, inside = _lines(small, height)
    if len(lines) < _FEWEST_LINES:
        return np.eye(3)
    x, y, slopes, lengths = lines.T
    middle = np.array([np.average(x, weights=lengths), np.average(y, weights=lengths)])
    x, y = x - middle[0], y - middle[1]
    slope, rise = _trend(y - slopes * x, slopes, lengths**2, (0.1, 0.03, 0.015, 0.01))
    if not _sharpens(np.nonzero(inside), middle, slope, rise):
        slope = rise = 0  # Figures and capitals at one end of a line make it seem to slope.
    x, y, leans, strengths = _stems(small, inside)
    x, y = x - middle[0], y - middle[1]
    if len(x) < 1000:
        return np.eye(3)
    lean, spread = _trend(x - leans * y, leans, strengths, (0.4, 0.3, *[0.2] * 4, *[0.1] * 10))
    fan = max(abs(rise) * np.ptp(y) / _LEAST_FAN, abs(spread) * np.ptp(x) / (2 * _LEAST_FAN))
    if not 1 < fan < _MOST_FAN / _LEAST_FAN:
        return np.eye(3)
    # The first two columns are the points where the lines, and the stems, would meet.
    bend = np.array([[1, lean, 0], [slope, 1, 0], [-rise / times, -spread / times, 1]])
    centre = np.array([[1, 0, middle[0] * times], [0, 1, middle[1] * times], [0, 0, 1]])
    flat: Matrix = centre @ np.linalg.inv(centre @ bend)
    # The horizon must be far from every corner of the picture.
    depths = [flat[2] @ (x, y, 1) for x in (0, grey.shape[1]) for y in (0, grey.shape[0])]
    return flat if min(depths) > 0.4 else np.eye(3)


def _lines(grey: Pixels, height: float) -> tuple[Numbers, Pixels]:
    """The middle, slope and length of each long line of print, and the mask of their letters."""
    found, inside = [], np.zeros(grey.shape, dtype=np.bool_)
    for area, ink in blots(grey < INK + 30, gap=(int(height), 0), least=int(8 * height)):
        ys, xs = np.nonzero(ink)
        if area.width > 2 * area.height:
            slope, start = np.polyfit(xs, ys, 1)
            if 0.08 * height < np.std(ys - slope * xs - start) < 0.45 * height:
                found.append((area.left + xs.mean(), area.top + ys.mean(), slope, area.width))
                inside[area.pixels] |= ink
    return np.array(found), inside


def _sharpens(ink: tuple[Pixels, ...], middle: Numbers, slope: float, rise: float) -> bool:
    """Whether the ink gathers more closely into lines of these slopes than into level ones."""
    x = ink[1] - middle[0]
    y = (
        ink[0] - middle[1] + np.random.default_rng(0).random(len(x))
    )  # Or whole rows would favour level lines.
    level, sloped = (
        np.square(np.bincount((heights - heights.min()).astype(np.intp))).sum()
        for heights in (y, (y - slope * x) / np.maximum(1 + rise * x, 0.1))
    )
    return bool(sloped > 1.03 * level)


def _stems(grey: Pixels, inside: Pixels) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """The place, lean and strength of each point on a nearly upright edge of a letter."""
    soft = cv2.GaussianBlur(grey, (0, 0), 0.9)
    ys, xs = np.nonzero(inside)
    across, down = (cv2.Scharr(soft, cv2.CV_16S, *axis)[ys, xs].astype(float) for axis in ((1, 0), (0, 1)))
    steep = np.abs(across) > np.maximum(2 * np.abs(down), 300)
    return xs[steep] * 1.0, ys[steep] * 1.0, -down[steep] / across[steep], across[steep] ** 2


def _trend(places: Numbers, values: Numbers, weights: Numbers, reaches: tuple[float, ...]) -> Numbers:
    """The value at place zero and its rate of change. Each round heeds only the values within its reach."""
    terms = np.stack([np.ones(len(places)), places])
    trend = np.array([np.median(values), 0])
    for reach in reaches:
        weighted = terms * weights * np.exp(-np.square((values - trend @ terms) / reach))
        trend = np.linalg.lstsq(weighted @ terms.T, weighted @ values, rcond=None)[0]
    return trend
