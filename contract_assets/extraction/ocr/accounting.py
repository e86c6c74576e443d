"""Finds the ink of a page that no word accounts for, so that nothing drops out unmarked."""

from collections.abc import Iterator

import cv2
import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, blots
from contract_assets.extraction.ocr.cleaning import Mask, Pixels, block, shrunk, strokes, widened
from contract_assets.extraction.ocr.rules import long_runs
from contract_assets.extraction.ocr.tesseract import Word

_LARGE = 2.5 * LINE_HEIGHT  # In both directions. No line of print is so tall.
_TIMES = 4  # Patches are looked for in a picture so many times smaller.
_NEAR = 2 * LINE_HEIGHT


def patches(scanned: Pixels) -> Mask:
    """Words that are blacked out or smudged away. Evening the lighting takes them off as shadows."""
    small = cv2.dilate(shrunk(scanned, _TIMES), block(3, 3))  # This erases the letters.

    def darker(share: float, height: float) -> Mask:
        paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, block(1, height / _TIMES))
        return np.asarray(cv2.divide(small, paper, scale=255) < 255 * share)

    found = darker(0.45, 8 * LINE_HEIGHT)
    for area, own in blots(darker(0.9, LINE_HEIGHT)):
        found[area.pixels] |= own & (LINE_HEIGHT < area.width * _TIMES < 8 * LINE_HEIGHT)
    whole = cv2.resize(
        widened(found, 3, 3).view(np.uint8), scanned.shape[::-1], interpolation=cv2.INTER_NEAREST
    )
    return whole.view(np.bool_)


def flourishes(ink: Mask, words: list[Word]) -> Iterator[Area]:
    """Large marks that hang together: a signature, a stamp or a cross over a clause."""
    unread = _without(ink, [word.area for word in words])
    for area, own in blots(ink, gap=(3, 3), least=int(_LARGE)):
        is_large = min(area.width, area.height) > max(_LARGE, area.width / 4) and not _is_at_edge(area, ink)
        if is_large and unread[area.pixels][own].sum() > 8 * LINE_HEIGHT and _is_drawn(own):
            yield area


def left_over(ink: Mask, words: list[Word], known: list[Area]) -> Iterator[Area]:
    """The places with a sign's worth of ink or more that is in no word and no place already known."""
    areas = [word.area for word in words]
    if not areas:
        return
    text = text_area(words)
    rest = _without(ink, [area.grown(3, 5) for area in areas + known])
    for area, own in blots(rest, gap=(LINE_HEIGHT // 2, 0), least=LINE_HEIGHT // 2):
        if area.height < 0.45 * LINE_HEIGHT or area.width < LINE_HEIGHT / 4 or own.sum() < 1.5 * LINE_HEIGHT:
            continue
        if is_bullet(own) or not _has_tall_stroke(own) or _is_at_edge(area, ink):
            continue
        if any(_is_cut_off(area, word) for word in words):
            continue
        is_in_line = area.share_in(text) and any(
            area.is_level_with(word) and area.shared_width(word) > -_NEAR for word in areas
        )
        is_word = area.width > LINE_HEIGHT and area.share_in(text.grown(-3 * LINE_HEIGHT, 0)) > 0.5
        is_note = area.width > 2 * LINE_HEIGHT and strokes(np.pad(own, 2)) > 2 * LINE_HEIGHT
        if is_in_line or is_word or is_note:
            yield area


def text_area(words: list[Word]) -> Area:
    """The part of the page that holds the text and its clause numbers. Outside it are staples and holes."""
    areas = [word.area for word in words if word.signs > 2] or [word.area for word in words]
    return Area.around(areas or [Area(0, 0, 0, 0)]).grown(2 * _NEAR, _NEAR)


def _without(ink: Mask, areas: list[Area]) -> Mask:
    rest = ink.copy()
    for area in areas:
        rest[area.pixels] = False
    return rest


def _is_cut_off(area: Area, word: Word) -> bool:
    """Whether this is the word's own ink, which its box has missed."""
    if not word.digits:
        return area.width < 1.1 * LINE_HEIGHT and area.share_in(word.area.grown(8, 0)) > 0
    if not area.share_in(word.area.grown(LINE_HEIGHT // 2, 0)):
        return False
    signs = 0.75 * word.signs + 0.35 * (len(word.text) - word.signs)
    return Area.around([area, word.area]).width < (signs + 0.4) * area.height


def is_bullet(ink: Mask) -> bool:
    height, width = ink.shape
    return bool(
        max(ink.shape) < 0.8 * LINE_HEIGHT and abs(height - width) < 0.3 * height and ink.mean() > 0.72
    )


def _has_tall_stroke(ink: Mask) -> bool:
    """Specks and what is left of a ruled line have none."""
    return any(area.height > 0.4 * LINE_HEIGHT for area, _ in blots(ink, gap=(3, 3), least=LINE_HEIGHT // 3))


def _is_drawn(ink: Mask) -> bool:
    """Whether this is strokes of a pen, and not the corner of a table."""
    straight = long_runs(ink, 2 * LINE_HEIGHT) | long_runs(ink, 2 * LINE_HEIGHT, upright=True)
    return bool((straight & ink).sum() < 0.6 * ink.sum())


def _is_at_edge(area: Area, page: Mask) -> bool:
    """Whether this may be the shadow of the paper's edge."""
    height, width = page.shape
    return bool(min(area.left, area.top, width - area.right, height - area.bottom) < min(height, width) / 60)
