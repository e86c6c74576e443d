"""A quick look at a picture's pixels that tells lines of print from a photograph, a seal or a signature."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.sizes import HIGHEST_LINE, Crop, Size
from contract_assets.messages.failures import Failure

_WIDEST = 2000  # Pixels.
_WIDEST_SEAL = 10  # Centimetres, with a signature beside it.
_CONTRAST = 60  # How far ink is from the paper, in shades of 255.
_MOST_INK = 0.45
# How many strokes a row of pixels crosses. A letter has about two.
_STROKES_IN_A_LINE = 8
_STROKES_IN_A_PASSAGE = 20
_STROKES_IN_A_FIGURE = 3
_PIXELS_IN_A_CENTIMETRE = 120
_RULED = 0.85  # A row or a column of pixels with so much ink is a frame's or a table's line.
_THICKEST_RULE = 12  # Pixels.
_SOLID = 0.65
_USUAL_PRINT, _LARGE_PRINT = 0.35, 0.6  # Centimetres.


def pixels_of(data: bytes, limits: Limits, longest: int = 5000) -> Image | None:
    """The picture in colour, or None if it cannot be opened."""
    try:
        image, frames = images.opened(data, limits)
        return images.as_displayed(image, frames[0], "RGB", longest)
    except (Failure, *images.DAMAGE):
        return None


def as_shown(data: bytes, limits: Limits, crop: Crop, turn: float) -> bytes:
    """The part of a picture that the page shows, turned by the nearest right angle."""
    quarters = round(turn / 90) % 4
    if (max(crop) < 0.02 and not quarters) or (whole := pixels_of(data, limits)) is None:
        return data
    left, top, right, bottom = (max(share, 0) for share in crop)
    if left + right >= 1 or top + bottom >= 1:
        return data
    x, y = int(left * whole.width), int(top * whole.height)
    box = x, y, max(round((1 - right) * whole.width), x + 1), max(round((1 - bottom) * whole.height), y + 1)
    whole.crop(box).rotate(-90 * quarters, expand=True).save(saved := io.BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()


def is_only_print(data: bytes, limits: Limits, size: Size) -> bool:
    """Whether all the ink stands in level lines of letters, unlike an emblem, a seal or a signature."""
    if (shown := pixels_of(data, limits, int(max(size) * _PIXELS_IN_A_CENTIMETRE) + 1)) is None:
        return False
    shades = np.asarray(shown.convert("L"), dtype=np.int16)
    ink = np.abs(shades - np.median(shades[::4, ::4])) > _CONTRAST
    for view in (ink, ink.T):
        for rule in _stretches(view.mean(axis=1) > _RULED):
            view[rule] &= rule.stop - rule.start > _THICKEST_RULE
    lines, scale = _stretches(ink.any(axis=1)), size.height / shown.height
    if not lines or any((line.stop - line.start) * scale > HIGHEST_LINE for line in lines):
        return False
    if not all(_are_letters(ink[line]) for line in lines if (line.stop - line.start) * scale > _LARGE_PRINT):
        return False
    if (
        len(_stretches(ink.any(axis=0))) == len(lines) == 1
        and (lines[0].stop - lines[0].start) * scale > _USUAL_PRINT
    ):
        return False  # One mark.
    strokes = (ink[:, 1:] & ~ink[:, :-1]).sum(axis=1)
    return bool(ink.mean() < _MOST_INK and (strokes >= _STROKES_IN_A_FIGURE).sum() >= 4)


def _stretches(is_inked: NDArray[np.bool_] | np.bool_) -> list[slice]:
    edges = np.flatnonzero(np.diff(is_inked, prepend=False, append=False))
    return [slice(start, stop) for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def _are_letters(line: NDArray[np.bool_]) -> bool:
    """Whether a high line's marks stand apart and are open. A signature is one mark, an emblem is solid."""
    marks = (line[:, across] for across in _stretches(line.any(axis=0)))
    wide = [mark for mark in marks if mark.shape[1] > 0.7 * len(line)]
    return not any(mark.shape[1] > 2.2 * len(line) or mark.mean() > _SOLID for mark in wide)


def looks_like_print(data: bytes, limits: Limits, size: Size) -> bool | None:
    """Whether OCR is worth running on the picture, or None if it cannot be opened."""
    if (shown := pixels_of(data, limits)) is None:
        return None
    shown = shown.reduce(-(-shown.width // _WIDEST))
    shades = np.asarray(shown.convert("L"), dtype=np.int16)
    ink = np.abs(shades - np.median(shades)) > _CONTRAST
    if (
        size.width < min(_WIDEST_SEAL, 3 * size.height) and not size.is_line
    ):  # Seals, signatures and logos are mostly in colour.
        ink &= np.ptp(np.asarray(shown), axis=2) < _CONTRAST
    strokes = (ink[:, 1:] & ~ink[:, :-1]).sum(axis=1)
    busy = strokes >= (_STROKES_IN_A_LINE if size.is_line else min(_STROKES_IN_A_PASSAGE, 6 * size.width))
    return bool(ink.mean() < _MOST_INK and busy.sum() >= 3)
