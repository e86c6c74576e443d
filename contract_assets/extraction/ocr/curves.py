"""Finds how the lines of a curved or creased page sag, so that they can be pulled straight."""

import cv2
import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, blots
from contract_assets.extraction.ocr.cleaning import INK, Pixels, shrunk
from contract_assets.extraction.ocr.perspective import Numbers

_ROWS, _COLUMNS = 8, 16  # Of the grid of points at which the sag is worked out.
_STEP = LINE_HEIGHT // 2  # Pixels at half size: a line is measured every two letters.
_LEAST_SAG = 0.3 * LINE_HEIGHT  # Tesseract follows a line that sags less.
_STIFFNESS = 0.5
_FEWEST_LINES = 4


def sag_of(grey: Pixels) -> Numbers | None:
    """How far below its straight place the print lies, on a grid over the page. None if it is flat."""
    lines = _courses(shrunk(grey, 2))
    if sum(len(line) > 8 for line in lines) < _FEWEST_LINES:
        return None
    weights = [_weights(line, grey.shape) for line in lines]
    # The height of each line is unknown, so only the differences along it count.
    terms = np.vstack([own - own.mean(axis=0) for own in weights])
    drops = np.concatenate([line[:, 1] - line[:, 1].mean() for line in lines])
    prior, trust = _prior(np.vstack(weights)), np.ones(len(drops))
    for _ in range(4):  # Capitals and tails pull single points off their line.
        sag = np.linalg.solve((terms.T * trust) @ terms + prior, terms.T @ (trust * drops))
        trust = 1 / (1 + np.square((drops - terms @ sag) / 3))
    bent = sum(np.ptp(own @ sag) > _LEAST_SAG for own in weights)
    if bent < _FEWEST_LINES or np.abs(drops - terms @ sag).mean() > 0.8 * np.abs(drops).mean():
        return None
    return _by_straight_place(sag.reshape(_ROWS, _COLUMNS), len(grey))


def straightened(pixels: Pixels, sag: Numbers) -> Pixels:
    height, width = pixels.shape[:2]
    xs, ys = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    drops = sag_at(sag, xs / width, ys / height)
    return cv2.remap(pixels, xs, ys + drops, cv2.INTER_CUBIC, borderValue=(255,) * 3)


def sag_at(sag: Numbers, across: Pixels, down: Pixels) -> Pixels:
    """The sag at these fractions of the page's width and height."""
    grid = sag.astype(np.float32)
    xs, ys = (across * (_COLUMNS - 1)).astype(np.float32), (down * (_ROWS - 1)).astype(np.float32)
    return cv2.remap(grid, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _courses(small: Pixels) -> list[Numbers]:
    """Points along the middle of each line of print, in pixels of the whole page."""
    courses = []
    for area, ink in blots(small < INK + 30, gap=(_STEP, 0), least=4 * _STEP):
        ys, xs = np.nonzero(ink)
        steps = xs // _STEP
        counts = np.maximum(np.bincount(steps), 1)
        x, y = np.bincount(steps, xs) / counts, np.bincount(steps, ys) / counts
        spread = np.sqrt(np.bincount(steps, np.square(ys - y[steps])) / counts)
        is_print = (counts > _STEP) & (spread > 0.06 * _STEP) & (spread < 0.45 * _STEP)
        if is_print.sum() > 3 and is_print.mean() > 0.7:
            courses.append(2 * np.stack([area.left + x, area.top + y], axis=1)[is_print])
    return courses


def _weights(points: Numbers, shape: tuple[int, ...]) -> Numbers:
    """For each point, how much each point of the grid adds to its sag."""
    across, down = (
        np.maximum(1 - np.abs(places[:, None] / side * (count - 1) - np.arange(count)), 0)
        for places, side, count in zip(points.T, shape[::-1], (_COLUMNS, _ROWS), strict=True)
    )
    return np.asarray(down[:, :, None] * across[:, None, :]).reshape(len(points), -1)


def _prior(weights: Numbers) -> Numbers:
    """The cost of a sag in itself: paper bends smoothly, and a row as a whole stays where it is."""
    rows, columns = np.eye(_ROWS), np.eye(_COLUMNS)
    inked = weights.reshape(-1, _ROWS, _COLUMNS).mean(axis=0).sum(axis=0)
    costs = np.vstack(
        [
            0.3 * np.kron(rows, np.diff(columns, 2, axis=0)),
            _STIFFNESS * np.kron(np.diff(rows, 2, axis=0), columns),
            0.1 * np.kron(np.diff(rows, axis=0), columns),
            100 * np.kron(rows, inked),
        ]
    )
    return np.asarray(costs.T @ costs)


def _by_straight_place(sag: Numbers, height: int) -> Numbers:
    """The sag was measured where the print lies. This gives it for the place where the print belongs."""
    ys = np.linspace(0, height, _ROWS)
    return np.stack([np.interp(ys, ys - column, column) for column in sag.T], axis=1)
