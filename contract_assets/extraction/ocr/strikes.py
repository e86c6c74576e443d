"""Finds the strokes through words in a scan, whether printed or drawn with a pen."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.ocr.accounting import is_bullet
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, Blot, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels, block, runs
from contract_assets.extraction.ocr.colour import Inks
from contract_assets.extraction.ocr.tesseract import Word

_THIN = 8  # Pixels: the thickest stroke.
_STEEPEST = 0.7
_ONE_FIGURE = LINE_HEIGHT  # Two figures are wider.
_SURE = 0.85
_HAS_OWN_BAR = re.compile(r"[4AА+]|[^\W\d]{2}")


class Strike(NamedTuple):
    area: Area  # Of the struck letters.
    letters: Pixels  # Their picture without the stroke.
    is_exact: bool = True  # False if the stroke may have caught a letter of the next word.


def strikes_of(page: Pixels, inks: Inks, clean: Pixels, rules: list[Rule], words: list[Word]) -> list[Strike]:
    """The struck words, from the grey page as it is, its inks apart, and its print without these `rules`."""
    near_pen = cv2.dilate(inks.pen.view(np.uint8), block(5, 5))
    unsealed = np.where(near_pen, page, inks.print)
    unsealed[inks.sealed] = 255
    found = list(_by_shape(unsealed, inks.pen, words))
    rest = [word for word in words if not any(word.area.share_in(strike.area) > 0.3 for strike in found)]
    found += _by_colour(clean, inks.pen, rest)
    rest = [word for word in rest if not any(word.area.share_in(strike.area) > 0.3 for strike in found)]
    return [*found, *_by_rule(clean, [rule for rule in rules if _is_unbroken(page, rule)], rest)]


def _is_unbroken(page: Pixels, rule: Rule) -> bool:
    """The heads of blurred letters make a line too, but it pales between them."""
    at, start, end = map(round, rule)
    darkest = page[max(at - 5, 0) : at + 6, start:end].min(axis=0)
    return bool(np.percentile(darkest, 97) < INK + 10)


def _by_rule(grey: Pixels, rules: list[Rule], words: list[Word]) -> Iterator[Strike]:
    """Long strokes, single or double, which were taken for ruled lines. A real one runs on past the words."""
    for at, start, end in rules:
        crossed = [
            area
            for area in (word.area for word in words if any(map(str.isalnum, word.text)))
            if 0.25 < (at - area.top) / max(area.height, 1) < 0.7
            and start < (area.left + area.right) / 2 < end
        ]
        if sum(area.width for area in crossed) > 0.6 * (end - start):
            yield from (Strike(area, grey[area.pixels].copy()) for area in crossed)
            words = [word for word in words if word.area not in crossed]


def _by_shape(grey: Pixels, pen: Mask, words: list[Word]) -> Iterator[Strike]:
    """Strokes of any dark ink. Such a stroke makes one blot of the letters that it crosses."""
    ink = grey < INK + 30
    for word in words:
        # The bars of "нен" line up too, so a word that reads well needs a stroke through all of it.
        if word.confidence > _SURE and _is_mostly_letters(word):
            middle = ink[word.area.grown(0, -word.area.height // 4).pixels]
            if middle.size and middle.mean(axis=1).max() < 0.95:
                ink[word.area.pixels] = False
    for blot in blots(ink, least=LINE_HEIGHT // 2):
        if blot.area.width > 0.45 * LINE_HEIGHT and 0.4 * LINE_HEIGHT < blot.area.height < 2 * LINE_HEIGHT:
            is_handwriting = pen[blot.area.pixels][blot.ink].mean() > 0.5
            if is_handwriting or is_bullet(blot.ink):
                continue
            strike = next(filter(None, (_along(path, blot, grey) for path in _paths(blot.ink))), None)
            if strike and not _is_barred_letter(strike.area, words):
                yield strike


def _is_mostly_letters(word: Word) -> bool:
    return sum(map(str.isalpha, word.text)) > len(word.text) / 2


def _is_barred_letter(area: Area, words: list[Word]) -> bool:
    """Whether these are signs with bars of their own: a few in a long word, a "4", or a small asterisk."""
    near = [word for word in words if area.share_in(word.area.grown(3 * LINE_HEIGHT, 0))]
    if area.width >= _ONE_FIGURE:
        return any(
            area.share_in(word.area.grown(-LINE_HEIGHT // 2, 0)) == 1
            and area.width < 0.35 * word.area.width
            and (word.text.isalpha() or "44" in word.text)
            for word in near
        )
    return any(
        area.height < 0.6 * word.area.height
        or (
            area.share_in(word.area) > 0.8
            and (area.width < 0.3 * word.area.width or _HAS_OWN_BAR.search(word.text))
        )
        for word in near
    )


def _outline(ink: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Where each column's ink begins, and how far it reaches."""
    tops = ink.argmax(axis=0)
    return tops, len(ink) - ink[::-1].argmax(axis=0) - tops


def _paths(ink: Mask) -> Iterator[NDArray[np.float64]]:
    """The courses that a stroke could take. Between and past the letters it is the only ink."""
    tops, depths = _outline(ink)
    middles, columns = tops + (depths - 1) / 2, np.arange(ink.shape[1])
    bare = [(start + end - 1) // 2 for start, end in runs(depths <= _THIN)]
    for first, last in product(bare[:2], bare[:-4:-1]):
        if last - first > 0.4 * len(columns) and abs(middles[last] - middles[first]) < _STEEPEST * (
            last - first
        ):
            yield middles[first] + (columns - first) * (middles[last] - middles[first]) / (last - first)
    if len(bare) > 3 and len(columns) > 2 * LINE_HEIGHT:  # A pen's stroke bends.
        yield np.polyval(np.polyfit(bare, middles[bare], 2), columns).astype(np.float64)


def _along(path: NDArray[np.float64], blot: Blot, grey: Pixels) -> Strike | None:
    """The letters that are struck, if an unbroken stroke takes this path with ink above and below it."""
    ink, (height, width) = blot.ink, blot.ink.shape
    offsets = np.arange(height)[:, None] - path
    is_inked = (ink & (np.abs(offsets) < 1.3)).any(axis=0)
    start, end = max(runs(is_inked), key=lambda run: run[1] - run[0], default=(0, 0))
    depths = _outline(ink)[1]
    is_bare = depths <= _THIN
    # A letter that the stroke only runs into is not struck.
    letters = [(left, right) for left, right in runs(~is_bare) if start - 2 <= left and right <= end + 2]
    if not letters or end - start < 0.55 * width:
        return None
    first, last = letters[0][0], letters[-1][1]
    half = float(np.median(depths[is_bare])) / 2 + 0.6
    above, below = ((ink & (side * offsets > half + 2))[:, first:last].any(axis=0) for side in (-1, 1))
    if min(above.mean(), below.mean()) < 0.2 or not (above & below).any():
        return None
    if len(runs(above)) < (last - first) / (2 * LINE_HEIGHT):  # The page's edge, or a smudge.
        return None
    # A short stroke shows past an end of its letters, and keeps to their middle.
    if end - start < 3 * LINE_HEIGHT and not (
        (start < first or last < end) and 0.3 < path.mean() / height < 0.7
    ):
        return None
    if end - start < _ONE_FIGURE:  # A "4" has its bar lower, and an "н" has stems at its ends.
        juts_out = start < first and last < end
        before = blot.area._replace(left=blot.area.left - 5, right=blot.area.left)
        begins_a_word = not (grey[before.pixels] < INK).any()
        if not (
            juts_out
            and begins_a_word
            and last - first > 4
            and 0.35 < path.mean() / height < 0.66
            and height > 0.55 * LINE_HEIGHT
        ):
            return None
    stroke = np.abs(offsets) <= half
    picture = np.where(cv2.dilate(ink.view(np.uint8), block(3, 3)), grey[blot.area.pixels], 255)
    cut = cv2.morphologyEx((ink & ~stroke).view(np.uint8), cv2.MORPH_CLOSE, block(1, 2 * half + 2))
    picture[(np.abs(offsets) <= half + 1) & (cut == 0)] = 255
    left, right = (first if start else 0), (last if end < width else width)
    area = blot.area._replace(left=blot.area.left + left, right=blot.area.left + right)
    return Strike(area, picture[:, left:right], bool(np.ptp(path) < 3))


def _by_colour(grey: Pixels, pen: Mask, words: list[Word]) -> Iterator[Strike]:
    """Strokes of a coloured pen, which are off the page already. Over letters they lose their colour."""
    for word in words:
        around = word.area.grown(LINE_HEIGHT // 3, -word.area.height // 8)
        stroke = pen[around.pixels]
        crossed = np.flatnonzero(stroke.any(axis=0))
        if len(crossed) < LINE_HEIGHT // 3 or not any(map(str.isalnum, word.text)):
            continue
        start, end = around.left + int(crossed[0]), around.left + int(crossed[-1])
        # A hand may stop a little short of the word's end.
        left = word.area.left if start - word.area.left < LINE_HEIGHT / 2 else start
        right = word.area.right if word.area.right - end < LINE_HEIGHT / 2 else end
        is_long = min(end, right) - max(start, left) > min(0.6 * word.area.width, 1.2 * LINE_HEIGHT)
        is_thin = np.median(stroke.sum(axis=0)[crossed]) <= _THIN + 3
        if not (is_long and is_thin and len(crossed) > 0.3 * (end - start)):
            continue
        area = word.area._replace(left=left, right=right)
        if (grey[area.grown(0, -area.height // 5).pixels] < INK).any(axis=0).mean() > 0.5:
            yield Strike(area, grey[area.pixels].copy(), is_exact=area == word.area)
