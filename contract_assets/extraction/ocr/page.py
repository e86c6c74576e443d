"""Reads the picture of one page: turns it upright, recognises it, and tries harder when that goes badly."""

import math
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
from PIL import Image

from contract_assets.extraction.layout.pages import Unread
from contract_assets.extraction.layout.sheet import Sheet
from contract_assets.extraction.ocr import cleaning, tesseract
from contract_assets.extraction.ocr.lines import sheet_of
from contract_assets.extraction.ocr.tesseract import OutOfTime, Segmentation, Word
from contract_assets.extraction.ocr.view import LINE_HEIGHT, LONGEST_SIDE, View, view_of

GOOD = 0.85  # A page of lower confidence gets a second pass.
LEGIBLE = 0.5  # Below this the words are noise, and the page counts as unread.
_FEWEST_STROKES = 150  # A short word has more.
_FAINT = 200  # Blurred print is darker than this, and what shows through from the back is lighter.
# Belarusian as the Russian model spells it: "будзе", "аплаціць" as "аплащць", "пастаўкі" as "пастаук".
_BELARUSIAN = re.compile(r"дз[ея]|цца\b|ць\b|шч|[аы]ння\b|ага\b|цы[яю]\b|[аяэ]у\b|дагав|чы")


@dataclass(frozen=True)
class Recognised:
    """A page after OCR. Without a sheet it was blank, or else `fault` says why it is unread."""

    sheet: Sheet | None = None
    confidence: float = 0.0
    letters: int = 0
    fault: Unread | None = None


@dataclass(frozen=True)
class _Pass:
    view: View
    words: list[Word]

    @property
    def letters(self) -> int:
        return sum(len(word.text) for word in self.words)

    @property
    def confidence(self) -> float:
        return _confidence(self.words)

    @property
    def merit(self) -> float:
        """Confident letters minus doubtful ones, so that neither skipped lines nor noise scores well."""
        return self.letters * (self.confidence - 0.4)


def recognise(image: Image.Image, number: int, languages: tuple[str, ...], seconds: float) -> Recognised:
    """Recognise a greyscale picture of a page, within this many seconds."""
    deadline = time.monotonic() + seconds
    if max(image.size) > LONGEST_SIDE:
        image = image.reduce(math.ceil(max(image.size) / LONGEST_SIDE))
    if min(image.size) < 12:
        return Recognised()
    image = cleaning.dark_on_light(image)
    lit = cleaning.evenly_lit(image)
    image = cleaning.evenly_lit(cleaning.denoised(image)) if cleaning.is_speckled(lit) else lit
    marks = np.asarray(image) < _FAINT
    # Lines that are far out of focus melt into bars, which have ink but no strokes.
    if cleaning.strokes(marks) < _FEWEST_STROKES * max(image.size) / 3500 and marks.mean() < 0.01:
        return Recognised()

    best: _Pass | None = None
    try:
        for attempt in _passes(image, languages, deadline):
            if best is None or attempt.merit > best.merit:
                best = attempt
    except OutOfTime:
        if best is None or best.confidence < LEGIBLE:
            return Recognised(fault=Unread.TOO_SLOW)
    if best is None or best.confidence < LEGIBLE:
        return Recognised(fault=Unread.ILLEGIBLE)
    return Recognised(sheet_of(best.words, best.view, number, image.size), best.confidence, best.letters)


def _passes(image: Image.Image, languages: tuple[str, ...], deadline: float) -> Iterator[_Pass]:
    """Yield the best result after each OCR pass. Slower passes run only while the result is poor."""
    view, sample = _upright(image, deadline)
    chosen = _languages_of(sample, languages)
    best = _Pass(view, tesseract.words(view.image, chosen, Segmentation.COLUMNS, deadline))
    yield best
    if "bel" in _languages_of(best.words, languages) and "bel" not in chosen:
        chosen = _languages_of(best.words, languages)
        yield (best := _Pass(view, tesseract.words(view.image, chosen, Segmentation.COLUMNS, deadline)))
    if best.confidence < GOOD and best.words:
        heavier = view_of(cleaning.denoised(image), view.turn, 1.4)
        second = _Pass(heavier, tesseract.words(heavier.image, chosen, Segmentation.COLUMNS, deadline))
        yield (best := max(best, second, key=lambda attempt: attempt.merit))
    if best.confidence >= LEGIBLE or best.letters < 50:
        yield _with_leftovers(best, chosen, deadline)


def _upright(image: Image.Image, deadline: float) -> tuple[View, list[Word]]:
    """The page turned upright, and a sample of its words. Only a few lines are recognised, for speed."""
    view = view_of(image, cleaning.tilt(image))
    sample = _sample(view.image, deadline)
    for extra in (180, 90, 270) if _confidence(sample) < 0.8 else ():
        words = _sample(view.image.rotate(extra, expand=True), deadline)
        if _confidence(words) > max(_confidence(sample) + 0.1, LEGIBLE) and 3 * len(words) > len(sample):
            return view_of(image, view.turn + extra), words
    return view, sample


def _languages_of(words: list[Word], installed: tuple[str, ...]) -> list[str]:
    """Choose Tesseract's languages, the page's main one first. The others serve only doubtful words."""
    cyrillic = [word.text.lower() for word in words if re.search("[А-я]", word.text)]
    belarusian = sum(_BELARUSIAN.search(word) is not None for word in cyrillic)
    if "bel" in installed and belarusian > max(0.08 * len(cyrillic), 2):
        return ["bel", "rus", "eng"]
    return ["eng", "rus"] if 5 * len(cyrillic) < len(words) else ["rus", "eng"]


def _with_leftovers(reading: _Pass, chosen: list[str], deadline: float) -> _Pass:
    """Add the print that Tesseract's search for columns passed over, such as clause numbers in the margin."""
    pixels = np.array(reading.view.image)
    pixels[pixels > 190] = 255  # With the print gone, the paper's grain would be taken for it.
    reach = LINE_HEIGHT // 2  # A word's box is loose, and half of its "в" would be read as "3".
    for word, after in zip_longest(reading.words, reading.words[1:]):
        near = after and after.line == word.line and after.left - word.right < 2 * LINE_HEIGHT
        right = max(after.left, word.right) if near else word.right
        pixels[max(word.top - 8, 0) : word.bottom + 8, max(word.left - reach, 0) : right + reach] = 255
    rest = Image.fromarray(pixels)
    if cleaning.strokes(cleaning.ink_of(rest)) < LINE_HEIGHT / 3:
        return reading
    found = tesseract.words(rest, chosen, Segmentation.ONE_BLOCK, deadline)
    sure = [
        word._replace(line=("leftover", *word.line))
        for word in found
        # Seals and signatures are left over too.
        if word.confidence > (0.5 if word.text[0].isdigit() else 0.75)
        and word.bottom - word.top > LINE_HEIGHT / 2
        and re.search(r"\d|№|\w\w", word.text)
    ]
    return _Pass(reading.view, reading.words + sure)


def _sample(image: Image.Image, deadline: float) -> list[Word]:
    """The words of the few lines where the print is densest."""
    ink = cleaning.ink_of(image)
    height = min(6 * LINE_HEIGHT, len(ink))
    density = np.convolve((ink[:, 1:] & ~ink[:, :-1]).sum(axis=1), np.ones(height), "valid")
    top = int(density.argmax())
    strip = image.crop((0, top, image.width, top + height))
    words = tesseract.words(strip, ("rus", "eng"), Segmentation.ONE_BLOCK, deadline)
    return [word for word in words if word.top > 0 and word.bottom < height] or words


def _confidence(words: list[Word]) -> float:
    letters = sum(len(word.text) for word in words)
    return sum(word.confidence * len(word.text) for word in words) / letters if letters else 0.0
