"""Finds which way up a page is and in what languages, from a sample of a few lines."""

import re

import numpy as np

from contract_assets.extraction.ocr import cleaning, tesseract
from contract_assets.extraction.ocr.areas import LINE_HEIGHT
from contract_assets.extraction.ocr.cleaning import INK, Pixels
from contract_assets.extraction.ocr.tesseract import Segmentation, Word, confidence_of
from contract_assets.extraction.ocr.view import View, view_of

LEGIBLE = 0.5  # Below this confidence the words are noise.
_SAMPLE = 4 * LINE_HEIGHT
# Belarusian as the Russian model spells it: "будзе", "аплаціць" as "аплащць", "пастаўкі" as "пастаук".
_BELARUSIAN = re.compile(r"дз[ея]|цца\b|ць\b|шч|[аы]ння\b|ага\b|цы[яю]\b|[аяэ]у\b|дагав|чы")


def upright(page: Pixels, deadline: float) -> tuple[View, list[Word]]:
    """The page turned upright, and a sample of its words. Other ways up are tried only if it reads badly."""
    turn = cleaning.tilt(cleaning.grey_of(page))
    view = view_of(page, turn)
    grey = cleaning.grey_of(view.pixels)
    sample = _sample(grey, ["rus"], deadline)
    if confidence_of(sample) > 0.88:
        return view, sample
    sample = _sample(grey, ["rus", "eng"], deadline)
    for quarters in (2, 1, 3) if confidence_of(sample) < 0.8 else ():
        words = _sample(np.rot90(grey, quarters), ["rus", "eng"], deadline)
        if confidence_of(words) > max(confidence_of(sample) + 0.1, LEGIBLE) and 3 * len(words) > len(sample):
            return view_of(page, turn + 90 * quarters), words
    return view, sample


def languages_of(words: list[Word], installed: tuple[str, ...]) -> list[str]:
    """The languages of these words as Tesseract names them, the main one first. Each one more costs time."""
    cyrillic = [word.text.lower() for word in words if re.search("[А-я]", word.text)]
    latin = sum(re.search("[A-Za-z]{3}", word.text) is not None for word in words)
    belarusian = sum(_BELARUSIAN.search(word) is not None for word in cyrillic)
    if "bel" in installed and belarusian > max(0.08 * len(cyrillic), 2):
        return ["bel", "rus"]
    if latin > 4 * len(cyrillic):
        return ["eng", "rus"]
    return ["rus", "eng"] if 5 * latin > len(cyrillic) else ["rus"]


def _sample(grey: Pixels, languages: list[str], deadline: float) -> list[Word]:
    """The words of the few lines where the print is densest."""
    ink = grey < INK
    height = min(_SAMPLE, len(ink))
    density = np.convolve(np.count_nonzero(ink[:, 1:] & ~ink[:, :-1], axis=1), np.ones(height), "valid")
    top = int(density.argmax())
    words = tesseract.words(grey[top : top + height], languages, Segmentation.ONE_BLOCK, deadline)
    return [word for word in words if word.area.top > 0 and word.area.bottom < height] or words
