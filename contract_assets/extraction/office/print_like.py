"""A quick look at a picture's pixels that tells lines of print from a photograph, a seal or a signature."""

import numpy as np

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.messages.failures import Failure

_WIDEST = 2000  # Pixels.
_CONTRAST = 60  # How far ink is from the paper, in shades of 255.
_MOST_INK = 0.45
# How many strokes a row of pixels crosses. A letter has about two.
_STROKES_IN_A_LINE = 8
_STROKES_IN_A_PASSAGE = 20


def looks_like_print(data: bytes, limits: Limits, *, is_line: bool) -> bool | None:
    """Whether OCR is worth running on the picture, or None if it cannot be opened."""
    try:
        image, frames = images.opened(data, limits)
        grey = images.as_displayed(image, frames[0], "L")
    except (Failure, *images.DAMAGE):
        return None
    shades = np.asarray(grey.reduce(-(-grey.width // _WIDEST)), dtype=np.int16)
    ink = np.abs(shades - np.median(shades)) > _CONTRAST
    strokes = (ink[:, 1:] & ~ink[:, :-1]).sum(axis=1)
    busy = strokes >= (_STROKES_IN_A_LINE if is_line else _STROKES_IN_A_PASSAGE)
    return bool(ink.mean() < _MOST_INK and busy.sum() >= 3)
