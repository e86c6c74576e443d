"""Prepares the picture of a page for OCR: evens the lighting, and measures the tilt and size of its print."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Mask = NDArray[np.bool_]
Pixels = NDArray[Any]  # Bytes in rows: grey, or with a third axis of red, green and blue.

INK = 150  # Darker than this is ink, once the lighting is even.
_MOST_MERGED = 0.25  # The share of the ink that may be in runs of letters that touch.
_MOST_SKEW = 20  # Degrees.

cv2.setNumThreads(0)  # Pages run in parallel, so OpenCV's own threads would only compete for the cores.


def grey_of(pixels: Pixels) -> Pixels:
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) if pixels.ndim == 3 else pixels


def block(width: float, height: float) -> Pixels:
    """A rectangle with odd sides, by which to widen or narrow ink without shifting it."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def widened(ink: Mask, width: float, height: float) -> Mask:
    return cv2.dilate(ink.view(np.uint8), block(width, height)).view(np.bool_)


def shrunk(pixels: Pixels, times: int) -> Pixels:
    height, width = (max(side // times, 1) for side in pixels.shape[:2])
    whole = pixels[: height * times, : width * times]
    return cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)


def evenly_lit(pixels: Pixels) -> Pixels:
    """The page with its paper white and its ink black, through shadows, tints and faint print."""
    small = shrunk(pixels, max(max(pixels.shape) // 400, 3))
    # Estimate the bare paper: dilating erases letters, and the larger erosion hides its edge.
    paper = cv2.blur(cv2.erode(cv2.dilate(small, block(7, 7)), block(11, 11)), (3, 3))
    floor = np.maximum(np.arange(256), 16).astype(np.uint8)  # Black is its own paper, not noise.
    light = cv2.resize(cv2.LUT(paper, floor), pixels.shape[1::-1])
    share = cv2.divide(cv2.LUT(pixels, floor), light, scale=255)
    if pixels.ndim == 3:
        _mend_edges_of_fills(share, paper)
    sample = grey_of(share)[::3, ::3]
    white = float(np.median(sample))
    dark = sample[sample < white - 40]
    black = min(float(np.percentile(dark, 20)), white - 80) if dark.size else 0.0
    return stretched(share, black, 0.94 * white)


def _mend_edges_of_fills(share: Pixels, paper: Pixels) -> None:
    """A highlight or a shaded cell counts as paper, and its edge would be left over as a coloured stroke."""
    tint = paper / np.maximum(np.median(paper[::4, ::4], axis=(0, 1)), 1)
    fills = np.ptp(tint, axis=2) > 0.25
    if fills.any():
        edges = cv2.morphologyEx(fills.view(np.uint8), cv2.MORPH_GRADIENT, block(7, 7))
        where = cv2.resize(edges, share.shape[1::-1], interpolation=cv2.INTER_NEAREST).view(np.bool_)
        share[where] = share[where].max(axis=1, keepdims=True)


def stretched(pixels: Pixels, black: float, white: float) -> Pixels:
    """The picture with these two levels made black and white."""
    levels = (np.arange(256) - black) * 255 / max(white - black, 1)
    return cv2.LUT(pixels, levels.clip(0, 255).astype(np.uint8))


def strokes(ink: Mask) -> int:
    """The count of vertical strokes: a measure of how much print there is, little affected by specks."""
    edges = ink[:, 1:] & ~ink[:, :-1]
    tall = ink[:-4, 1:] & ink[2:-2, 1:] & ink[4:, 1:] & ink[1:-3, 1:] & ink[3:-1, 1:]
    return int(np.count_nonzero(edges[2:-2] & tall))


def tilt(grey: Pixels) -> float:
    """The anticlockwise turn, in degrees, that makes the lines level. They may then be upside down."""
    ink = grey < INK
    # Corners of strokes only: a ruled line or the page's edge has few, and a letter has many.
    corners = (ink[1:, 1:] ^ ink[1:, :-1]) & (ink[1:, 1:] ^ ink[:-1, 1:])
    places = np.flatnonzero(corners)
    if len(places) < 100:
        return 0.0
    np.random.default_rng(0).shuffle(places)
    ys, xs = np.divmod(places[:25_000], corners.shape[1])
    step = max(grey.shape) / 700
    x, y = xs / step, ys / step
    window = np.ones(15) / 15

    def sharpness(degrees: float) -> float:
        heights = y * np.cos(np.radians(degrees)) - x * np.sin(np.radians(degrees))
        profile = np.bincount((heights - heights.min()).astype(np.intp), minlength=16).astype(float)
        return float(np.square(profile - np.convolve(profile, window, "same")).sum())

    tilts = np.arange(-_MOST_SKEW, _MOST_SKEW + 0.1, 0.5)
    level, sideways = max(tilts, key=sharpness), max(tilts + 90, key=sharpness)
    rough = sideways if sharpness(sideways) > 1.2 * sharpness(level) else level
    best = float(max(rough + np.arange(-0.4, 0.45, 0.1), key=sharpness))
    square = 90.0 * round(best / 90)
    return square if abs(best - square) < 0.15 else best


def capital_height(grey: Pixels) -> float | None:
    """The usual height of a capital or a figure, in pixels. Most letters are smaller, and few are taller."""
    boxes = cv2.connectedComponentsWithStats((grey < INK).view(np.uint8))[2][1:]
    heights = boxes[
        (boxes[:, cv2.CC_STAT_HEIGHT] > 4) & (boxes[:, cv2.CC_STAT_AREA] > 12), cv2.CC_STAT_HEIGHT
    ]
    return float(np.percentile(heights, 92)) if len(heights) >= 8 else None


def thinned(pixels: Pixels) -> Pixels:
    """The page with thinner strokes, if blur has run its letters together. They would look struck out."""
    middle = grey_of(pixels[len(pixels) // 5 : -len(pixels) // 5])
    for level in range(INK + 30, 50, -30):
        boxes = cv2.connectedComponentsWithStats((middle < level).view(np.uint8))[2][1:]
        _, _, widths, heights, sizes = boxes[(boxes[:, 3] > 8) & (boxes[:, 3] < 60)].T
        if sizes[widths > 2.2 * heights].sum() <= _MOST_MERGED * sizes.sum():
            return pixels if level > INK else stretched(pixels, 0, 255 * level / (INK + 30))
    return pixels


def runs(flags: ArrayLike) -> list[tuple[int, int]]:
    """The start and end of each stretch of true values."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def is_speckled(grey: Pixels) -> bool:
    """Whether lone dots of ink are all over the page."""
    ink = grey < INK
    lone = ink[1:-1, 1:-1] & ~(ink[:-2, 1:-1] | ink[2:, 1:-1] | ink[1:-1, :-2] | ink[1:-1, 2:])
    return bool(np.count_nonzero(lone) > 0.001 * lone.size)


def denoised(pixels: Pixels) -> Pixels:
    """The page without specks and grain, and with broken strokes closed."""
    return cv2.GaussianBlur(cv2.medianBlur(pixels, 3), (0, 0), 0.8)


def dark_on_light(pixels: Pixels) -> Pixels:
    """Invert a page that is light on dark, such as a dark screen or a fax with its colours swapped."""
    height, width = pixels.shape[:2]
    middle = grey_of(pixels[height // 4 : -height // 4 : 2, width // 4 : -width // 4 : 2])
    darkest, usual, lightest = np.percentile(middle, (0.2, 50, 99.8))
    return 255 - pixels if usual < 70 and lightest - usual > 4 * (usual - darkest) + 60 else pixels
