"""Takes seals, signatures and handwriting in coloured ink off a page, and leaves the print under them."""

from dataclasses import dataclass, field
from itertools import chain

import cv2
import numpy as np

from contract_assets.extraction.ocr import cleaning
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels, block
from contract_assets.extraction.ocr.handwriting import is_print
from contract_assets.extraction.ocr.rules import long_runs

_LEAST_CHROMA = 14  # Between the brightest and the darkest of red, green and blue.
_LEAST_SATURATION = 0.36  # Chroma over darkness. A scanner tints black print, but less.
_FAINT = 225
_SEAL = 5 * LINE_HEIGHT  # No handwritten word is so wide and so tall.


@dataclass
class Inks:
    """A page's print, and what was taken off it."""

    print: Pixels
    pen: Mask  # Handwriting, and strokes through words.
    sealed: Mask  # The ink of the seals.
    seals: list[Area] = field(default_factory=list)  # With signatures, which mostly run into them.
    coloured_print: list[Area] = field(default_factory=list)  # It is left on the page.


def has_colour(pixels: Pixels) -> bool:
    return pixels.ndim == 3 and int(np.count_nonzero(_coloured(pixels))) > 20


def separated(pixels: Pixels) -> Inks:
    grey = cleaning.grey_of(pixels)
    inks = Inks(grey.copy(), *np.zeros((2, *grey.shape), dtype=np.bool_))
    if pixels.ndim < 3:
        return inks
    coloured = cv2.resize(_coloured(pixels).view(np.uint8), grey.shape[::-1], interpolation=cv2.INTER_NEAREST)
    ink = coloured.view(np.bool_) & (grey < _FAINT)
    is_dark = grey < INK + 30
    if not ink.any() or np.count_nonzero(is_dark & ink) > 0.9 * np.count_nonzero(is_dark):
        return inks  # With no black ink, the colour is that of the print.
    rules = long_runs(ink, 7 * LINE_HEIGHT) | long_runs(ink, 4 * LINE_HEIGHT, upright=True)
    for area, own in blots(rules, least=7 * LINE_HEIGHT):
        if (
            min(area.width, area.height) > LINE_HEIGHT
        ):  # A table or a frame. A lone line may strike words out.
            ink[area.pixels] &= ~own
    for area, own in _seals(ink):
        inks.seals.append(area)
        # Close to black letters a seal's lines keep little of their colour.
        inks.sealed[area.pixels] |= own & (ink[area.pixels] | (np.ptp(pixels[area.pixels], axis=2) > 20))
        _lift(pixels, inks.print, area, own)
        ink[area.pixels] &= ~own
    for area, own in list(blots(ink, gap=(LINE_HEIGHT // 2, LINE_HEIGHT), least=3 * LINE_HEIGHT)):
        is_flourish = area.height > 3 * LINE_HEIGHT and own.mean() < 0.08
        if is_flourish and area.width < 2 * _SEAL and join_seal(inks.seals, area, 0):
            _lift(pixels, inks.print, area, own)
            ink[area.pixels] &= ~own
    for area, own in blots(ink, gap=(LINE_HEIGHT, 0), least=LINE_HEIGHT // 3):
        dark = own & is_dark[area.pixels]
        if np.median(own.sum(axis=0)[own.any(axis=0)]) < 6 and _is_fringe(pixels, area, own):
            continue
        if _is_highlight(own):
            inks.print[area.pixels] = pixels[area.pixels].max(axis=2)
        elif is_print(dark):
            inks.coloured_print.append(area)
        else:
            _lift(pixels, inks.print, area, own)
            if dark.sum() > 0.15 * own.sum() or not join_seal(inks.seals, area, 3 * LINE_HEIGHT):
                inks.pen[area.pixels] |= own
    return inks


def join_seal(seals: list[Area], area: Area, reach: int) -> bool:
    """Widen the seal or signature, if any, that this scrap lies by. Print and weak ink break one up."""
    for index, seal in enumerate(seals):
        if area.share_in(seal.grown(reach, reach)):
            seals[index] = Area.around([seal, area])
            return True
    return False


def _coloured(pixels: Pixels) -> Mask:
    """Where the ink has a colour, at half the size. Blurring cancels the fringes around black letters."""
    red, green, blue = cv2.split(cv2.GaussianBlur(cleaning.shrunk(pixels, 2), (0, 0), 1.2))
    darkest = cv2.min(cv2.min(red, green), blue)
    chroma = cv2.max(cv2.max(red, green), blue) - darkest
    least = np.maximum((255 - np.arange(256)) * _LEAST_SATURATION, _LEAST_CHROMA).astype(np.uint8)
    return np.asarray(chroma > cv2.LUT(darkest, least))


def _seals(ink: Mask) -> list[tuple[Area, Mask]]:
    """The area of each seal or signature, and its outline filled in."""
    hulls = np.zeros(ink.shape, dtype=np.uint8)
    # A ring is broken wherever it crosses black letters.
    rings = (
        blot for blot in blots(ink, gap=(LINE_HEIGHT, LINE_HEIGHT), least=int(_SEAL)) if _is_ring(blot.ink)
    )
    for area, own in chain(blots(ink, gap=(7, 7), least=int(_SEAL)), rings):
        if min(area.width, area.height) > _SEAL and not _is_paragraph(own):
            hull = cv2.convexHull(cv2.findNonZero(own.view(np.uint8))) + np.array(area[:2], dtype=np.int32)
            cv2.fillConvexPoly(hulls, hull, (1,))
            cv2.polylines(hulls, [hull], True, (1,), LINE_HEIGHT // 2)
    return list(blots(hulls.view(np.bool_)))


def _is_ring(ink: Mask) -> bool:
    """Whether there is ink along most of the oval that would fill this area."""
    ys, xs = np.nonzero(ink)
    points = (2 * xs / ink.shape[1] - 1) + 1j * (2 * ys / len(ink) - 1)
    sectors = np.histogram(np.angle(points[abs(abs(points) - 0.96) < 0.06]), 48, (-np.pi, np.pi))[0]
    return bool((sectors > 0).mean() > 0.7 and (abs(points) > 1.1).mean() < 0.05)


def _is_paragraph(ink: Mask) -> bool:
    """Whether this is lines of coloured print, set so close that they make one blot."""
    lines = blots(ink, gap=(LINE_HEIGHT, 0), least=LINE_HEIGHT)
    printed = sum(int(own.sum()) for area, own in lines if area.height < 3 * LINE_HEIGHT and is_print(own))
    return bool(printed > 0.6 * ink.sum())


def _is_fringe(pixels: Pixels, area: Area, ink: Mask) -> bool:
    """Whether this is only the coloured edge that a scanner gives to black letters."""
    around = area.grown(0, 6)
    patch = (255 - pixels[around.pixels]).sum(
        axis=0, dtype=int
    )  # The edges above and below a letter cancel out.
    darkness, chroma = patch.max(axis=1), np.ptp(patch, axis=1)
    return bool(np.count_nonzero((chroma > 0.35 * darkness) & (darkness > 150) & ink.any(axis=0)) < 3)


def _is_highlight(ink: Mask) -> bool:
    filled = cv2.morphologyEx(ink.view(np.uint8), cv2.MORPH_CLOSE, block(5, 5))
    return len(ink) > 0.6 * LINE_HEIGHT and filled.mean() > 0.85 and ink.mean() > 0.65


def _lift(pixels: Pixels, page: Pixels, area: Area, ink: Mask) -> None:
    """Whiten this ink on the page. In its own colour's channel it is pale, and print under it is dark."""
    around = area.grown(4, 4)
    near = np.zeros(page[around.pixels].shape, dtype=np.uint8)
    top, left = area.top - around.top, area.left - around.left
    near[top : top + area.height, left : left + area.width] = ink
    red, green, blue = cv2.split(pixels[around.pixels])
    brightest = cv2.max(cv2.max(red, green), blue)
    core = near.view(np.bool_) & (brightest - cv2.min(cv2.min(red, green), blue) > 50)
    level = float(np.percentile(brightest[core], 15)) if core.any() else _FAINT
    lifted = cleaning.stretched(brightest, 0.35 * level, 0.9 * level)
    # What is left of the ink is specks and pale edges, while print has a dark core.
    cores = cv2.morphologyEx((lifted < INK + 30).view(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    lifted[cv2.dilate(cores, block(7, 7)) == 0] = 255
    np.copyto(page[around.pixels], lifted, where=cv2.dilate(near, block(5, 5)).view(np.bool_))
