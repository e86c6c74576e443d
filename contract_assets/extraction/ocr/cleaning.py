"""Prepares the picture of a page for OCR: evens the lighting, deskews it and removes ruled lines."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from contract_assets.extraction.layout.sheet import Rule

Mask = NDArray[np.bool_]

_INK = 150  # Darker than this is ink, once the lighting is even.
_MOST_SKEW = 20  # Degrees.
_STRIP = 256  # Rows worked on at once, where copies of a whole page would take tens of megabytes each.


def evenly_lit(image: Image.Image) -> Image.Image:
    """The page with its paper white and its ink black, through shadows, tints and faint print."""
    small = image.reduce(max(max(image.size) // 400, 3))
    # Estimate the bare paper: the max filter erases letters, and the larger min filter hides its edge.
    paper = (
        small.filter(ImageFilter.MaxFilter(7))
        .filter(ImageFilter.MinFilter(11))
        .filter(ImageFilter.BoxBlur(1))
    )
    light = np.asarray(paper.resize(image.size, Image.Resampling.BILINEAR))
    share = np.add(np.asarray(image), 12, dtype=np.float32)
    for top in range(0, len(share), _STRIP):
        share[top : top + _STRIP] /= np.add(light[top : top + _STRIP], 12, dtype=np.float32)
    sample = share[::2, ::2]
    white = min(float(np.median(sample)), 1.0)
    dark = sample[sample < white - 0.15]
    black = min(float(np.percentile(dark, 20)), white - 0.3) if dark.size else 0.0
    share -= black
    share *= 255 / (0.94 * white - black)
    return Image.fromarray(share.clip(0, 255, out=share).astype(np.uint8))


def ink_of(image: Image.Image) -> Mask:
    return np.asarray(image) < _INK


def strokes(ink: Mask) -> int:
    """The count of vertical strokes: a measure of how much print there is, little affected by specks."""
    edges = ink[:, 1:] & ~ink[:, :-1]
    tall = ink[:-4, 1:] & ink[2:-2, 1:] & ink[4:, 1:] & ink[1:-3, 1:] & ink[3:-1, 1:]
    return int((edges[2:-2] & tall).sum())


def tilt(image: Image.Image) -> float:
    """The anticlockwise turn, in degrees, that makes the lines level. They may then be upside down."""
    ink = ink_of(image)
    # Corners of strokes only: a ruled line or the page's edge has few, and a letter has many.
    corners = (ink[1:, 1:] ^ ink[1:, :-1]) & (ink[1:, 1:] ^ ink[:-1, 1:])
    places = np.flatnonzero(corners)
    if len(places) < 100:
        return 0.0
    np.random.default_rng(0).shuffle(places)
    ys, xs = np.divmod(places[:25_000], corners.shape[1])
    step = max(image.size) / 700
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


def line_height(image: Image.Image) -> float | None:
    """The usual height of a level line of print in pixels, from the top of "b" to the foot of "p"."""
    heights: list[int] = []
    for strip in np.array_split(ink_of(image), 6, axis=1):
        inked = strip.sum(axis=1) > 0.015 * strip.shape[1]
        edges = np.flatnonzero(np.diff(inked, prepend=False, append=False))
        heights += [height for height in (edges[1::2] - edges[::2]).tolist() if height > 4]
    return float(np.median(heights)) if len(heights) >= 4 else None


def without_rules(image: Image.Image, height: float) -> tuple[Image.Image, list[Rule], list[Rule]]:
    """The page without ruled lines, which OCR would read as letters, and the lines that were removed."""
    pixels = np.array(image)
    ink = pixels < 200
    across, horizontals = _long_runs(ink, int(3 * height))
    down, verticals = _long_runs(ink.T, int(1.35 * height))
    # An upright stroke that meets no line across is a tall letter or a bracket.
    verticals = [
        rule
        for rule in verticals
        if rule.end - rule.start > 5 * height
        or sum(
            abs(h.at - end) < 8 and h.start - 8 < rule.at < h.end + 8 for h in horizontals for end in rule[1:]
        )
        >= 2
    ]
    pixels[across] = 255
    for at, start, end in verticals:
        region = np.s_[int(start) : int(end), max(int(at) - 8, 0) : int(at) + 9]
        pixels[region][down.T[region]] = 255
    return Image.fromarray(pixels), horizontals, verticals


def _long_runs(ink: Mask, length: int) -> tuple[Mask, list[Rule]]:
    """Finds horizontal ruled lines of at least `length` pixels. Returns their pixel mask, and the lines."""
    mask = np.zeros(ink.shape, dtype=np.bool_)
    bands: list[list[int]] = []  # First row, last row, start, end.
    for row, start, end in _runs(ink, length):
        mask[max(row - 1, 0) : row + 1, start:end] = True
        for band in reversed(bands[-40:]):
            if row - band[1] <= 1 and start <= band[3] and band[2] <= end:
                band[1:] = row, min(band[2], start), max(band[3], end)
                break
        else:
            bands.append([row, row, start, end])
    return mask, [Rule((first + last) / 2, start, end) for first, last, start, end in bands]


def _runs(ink: Mask, length: int) -> Iterator[tuple[int, int, int]]:
    """The row, start and end of each horizontal run of ink."""
    for top in range(0, len(ink), _STRIP):
        # A line that is not quite level steps from one row to the next.
        rows = np.arange(top, min(top + _STRIP, len(ink)))
        thick = ink[rows] | ink[np.maximum(rows - 1, 0)]
        at, columns = np.nonzero(np.diff(thick, axis=1, prepend=False, append=False))
        long = columns[1::2] - columns[::2] >= length
        yield from zip(
            rows[at[::2][long]].tolist(),
            columns[::2][long].tolist(),
            columns[1::2][long].tolist(),
            strict=True,
        )


def is_speckled(image: Image.Image) -> bool:
    """Whether lone dots of ink are all over the page."""
    ink = ink_of(image)
    lone = ink[1:-1, 1:-1] & ~(ink[:-2, 1:-1] | ink[2:, 1:-1] | ink[1:-1, :-2] | ink[1:-1, 2:])
    return bool(lone.mean() > 0.001)


def denoised(image: Image.Image) -> Image.Image:
    """The page without specks and grain, and with broken strokes closed."""
    return image.filter(ImageFilter.MedianFilter(3)).filter(ImageFilter.GaussianBlur(0.8))


def dark_on_light(image: Image.Image) -> Image.Image:
    """Invert a page that is light on dark, such as a dark screen or a fax with its colours swapped."""
    pixels = np.asarray(image)
    height, width = pixels.shape
    middle = pixels[height // 4 : -height // 4 : 2, width // 4 : -width // 4 : 2]
    darkest, usual, lightest = np.percentile(middle, (0.2, 50, 99.8))
    return (
        Image.fromarray(255 - pixels)
        if usual < 70 and lightest - usual > 4 * (usual - darkest) + 60
        else image
    )
