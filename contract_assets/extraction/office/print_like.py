"""A quick look at a picture's pixels that tells lines of print from a photograph, a seal or a signature."""

import numpy as np
from PIL.Image import Image

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.sizes import Size
from contract_assets.messages.failures import Failure

_WIDEST = 2000  # Pixels.
_WIDEST_SEAL = 10  # Centimetres, with a signature beside it.
_CONTRAST = 60  # How far ink is from the paper, in shades of 255.
_MOST_INK = 0.45
# How many strokes a row of pixels crosses. A letter has about two.
_STROKES_IN_A_LINE = 8
_STROKES_IN_A_PASSAGE = 20


def pixels_of(data: bytes, limits: Limits) -> Image | None:
    """The picture in colour, or None if it cannot be opened."""
    try:
        image, frames = images.opened(data, limits)
        return images.as_displayed(image, frames[0], "RGB")
    except (Failure, *images.DAMAGE):
        return None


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
