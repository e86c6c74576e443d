"""Reads the picture of one page: cleans it, turns it upright and recognises it."""

import math
import time
from dataclasses import dataclass

import numpy as np
from PIL import Image

from contract_assets.extraction.layout.pages import Unread
from contract_assets.extraction.layout.sheet import Sheet
from contract_assets.extraction.ocr import cleaning, colour
from contract_assets.extraction.ocr.lines import sheet_of
from contract_assets.extraction.ocr.reading import read_words
from contract_assets.extraction.ocr.survey import LEGIBLE, upright
from contract_assets.extraction.ocr.tesseract import OutOfTime, confidence_of
from contract_assets.extraction.ocr.view import LONGEST_SIDE

_FEWEST_STROKES = 150  # A short word has more.
_FAINT = 200  # Blurred print is darker than this, and what shows through from the back is lighter.


@dataclass(frozen=True)
class Recognised:
    """A page after OCR. Without a sheet it was blank, or else `fault` says why it is unread."""

    sheet: Sheet | None = None
    confidence: float = 0.0
    letters: int = 0
    fault: Unread | None = None


def recognise(image: Image.Image, number: int, languages: tuple[str, ...], seconds: float) -> Recognised:
    """Recognise a grey or RGB picture of a page, within this many seconds."""
    deadline = time.monotonic() + seconds
    if max(image.size) > LONGEST_SIDE:
        image = image.reduce(math.ceil(max(image.size) / LONGEST_SIDE))
    if min(image.size) < 12:
        return Recognised()
    pixels = cleaning.dark_on_light(np.asarray(image))
    lit = cleaning.evenly_lit(pixels)
    if cleaning.is_speckled(cleaning.grey_of(lit)):
        lit = cleaning.evenly_lit(pixels := cleaning.denoised(pixels))
    grey = cleaning.grey_of(lit)
    marks = grey < _FAINT
    # Lines that are far out of focus melt into bars, which have ink but no strokes.
    if cleaning.strokes(marks) < _FEWEST_STROKES * max(image.size) / 3500 and marks.mean() < 0.01:
        return Recognised()

    try:
        view, sample = upright(lit if colour.has_colour(lit) else grey, deadline)
        page = read_words(
            cleaning.thinned(view.pixels), view.of(cleaning.grey_of(pixels)), sample, languages, deadline
        )
    except OutOfTime:
        return Recognised(fault=Unread.TOO_SLOW)
    confidence = confidence_of(page.words)
    if confidence < LEGIBLE or page.confidence < 0.8 * LEGIBLE:
        return Recognised(fault=Unread.ILLEGIBLE)
    return Recognised(sheet_of(page, view, number), confidence, sum(len(word.text) for word in page.words))
