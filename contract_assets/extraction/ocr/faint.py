"""Finds ink that is much paler than the rest of its page, and darkens it where it is print."""

import cv2
import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, Blot, blots
from contract_assets.extraction.ocr.cleaning import Mask, Pixels, block, widened
from contract_assets.extraction.ocr.handwriting import is_print
from contract_assets.extraction.ocr.rules import long_runs
from contract_assets.extraction.ocr.second_look import Reader, read_scraps
from contract_assets.extraction.ocr.tesseract import confidence_of

_LETTER = LINE_HEIGHT // 2
_LEAST_DEPTH = 11  # Levels of 255 below the paper.
_DARK = 110  # A letter with a core darker than this needs no help.
_SHARP = 0.6  # Of the sharpness of the page's dark print. A smudge has less.
_MANY = 6  # So many pale phrases may be the back of the sheet showing through.
_LEGIBLE = 0.75


def restore(page: Pixels, scanned: Pixels, other_inks: Mask, read: Reader) -> Mask:
    """Darken the pale print of a page in place, and return all its pale ink, darkened or not.

    `scanned` is the same view as it came, before its lighting was evened and its palest shades were lost.
    """
    depth, deepest = _depths(scanned)
    darkened = cv2.LUT(cv2.divide(depth, deepest, scale=255), _curve())
    is_inked = deepest > _LEAST_DEPTH
    ink, is_dark = is_inked & (darkened < 150), cv2.erode(page, block(5, 9)) < _DARK
    dark, pale = ink & is_dark, ink & ~is_dark & ~other_inks
    stems = cv2.erode(pale.view(np.uint8), block(1, 7)).view(np.bool_)  # The paper's grain has none.
    pale &= widened(stems, LINE_HEIGHT, LINE_HEIGHT) & ~long_runs(pale, 2 * LINE_HEIGHT)
    darkened[~is_inked | is_dark | other_inks] = 255
    edges = cv2.divide(cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, block(3, 1)), deepest, scale=255)
    least = _SHARP * _sharpness(edges[::3], dark[::3])

    def is_sharp(blot: Blot) -> bool:
        return _sharpness(edges[blot.area.pixels], blot.ink) > least

    phrases = [
        blot
        for blot in blots(pale, gap=(LINE_HEIGHT, 0), least=LINE_HEIGHT // 3)
        if blot.area.height >= LINE_HEIGHT / 3 and blot.ink.sum() > LINE_HEIGHT
        if is_sharp(blot) or _continues_print(blot.area, dark)
    ]
    found = np.zeros_like(pale)
    for blot in _on_the_front(phrases, darkened, read):
        found[blot.area.pixels] |= blot.ink
        line = blot.area.grown(3 * LINE_HEIGHT, 0)
        if blot.area.height < 2 * LINE_HEIGHT and (is_print(blot.ink) or is_print(ink[line.pixels])):
            around = blot.area.grown(_LETTER // 2, _LETTER // 2).pixels
            page[around] = np.minimum(page[around], darkened[around])
    return found


def _depths(scanned: Pixels) -> tuple[Pixels, Pixels]:
    """How far each pixel is below the paper, and the most of that within a letter's reach."""
    soft = cv2.GaussianBlur(scanned, (0, 0), 0.7)
    paper = cv2.morphologyEx(soft, cv2.MORPH_CLOSE, block(_LETTER, _LETTER))
    depth = cv2.divide(paper - soft, paper, scale=255)
    grain = int(np.median(depth[::5, ::5]))
    depth = cv2.subtract(depth, np.full_like(depth, grain))
    deepest = cv2.dilate(depth, block(9, _LETTER))
    deepest[deepest < 3 * grain] = 0
    return depth, deepest


def _curve() -> Pixels:
    """From a pixel's share of its letter's depth to its grey."""
    return (330 - 1.4 * np.arange(256)).clip(0, 255).astype(np.uint8)


def _sharpness(edges: Pixels, ink: Mask) -> float:
    return float(np.percentile(edges[ink], 80)) if ink.any() else 0


def _continues_print(area: Area, dark: Mask) -> bool:
    """Whether pale ink is in line with dark print, as where the paper lifts off the scanner's glass."""
    rows = dark[area.grown(2 * LINE_HEIGHT, -area.height // 4).pixels].sum(axis=1)
    return area.height < 1.3 * LINE_HEIGHT and len(rows) > 0 and bool(rows.min() > 5)


def _on_the_front(phrases: list[Blot], darkened: Pixels, read: Reader) -> list[Blot]:
    """The phrases that are on this side of the sheet. Those of the back are mirrored, and do not read."""

    def legible(some: list[Blot]) -> list[Blot]:
        areas = [blot.area.grown(4, 4) for blot in some]
        readings = read_scraps([(area, darkened[area.pixels]) for area in areas], read)
        return [blot for blot, words in zip(some, readings, strict=True) if confidence_of(words) > _LEGIBLE]

    long = [blot for blot in phrases if blot.area.width > 3 * LINE_HEIGHT > 2 * blot.area.height]
    if len(long) < _MANY or 2 * len(legible(long[:: len(long) // _MANY][:_MANY])) >= _MANY:
        return phrases
    return legible(long)
