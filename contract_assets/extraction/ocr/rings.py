"""Finds round seals by their shape, and takes them off a page that has no colour to tell them by."""

from typing import NamedTuple

import cv2
import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, Blot, blots
from contract_assets.extraction.ocr.cleaning import Mask, Pixels, block, widened
from contract_assets.extraction.ocr.perspective import Numbers

_LEAST_RADIUS, _MOST_RADIUS = 3 * LINE_HEIGHT, 10 * LINE_HEIGHT
_FAINT = 235
_TRIES = 1500
_DRAWN = 0.45  # The least share of a ring that shows. A seal is seldom pressed evenly.
_PALE = 60  # The core of a printed letter is darker.


class Ring(NamedTuple):
    x: float
    y: float
    radius: float

    @property
    def area(self) -> Area:
        x, y, radius = map(round, self)
        return Area(x, y, x, y).grown(radius + 8, radius + 8)

    def depth_of(self, area: Area) -> float:
        """How far inside the ring an area's middle lies: 1 at the centre, 0 on the ring, and less outside."""
        x, y = (area.left + area.right) / 2 - self.x, (area.top + area.bottom) / 2 - self.y
        return 1 - float(np.hypot(x, y)) / self.radius


def rings_of(grey: Pixels) -> list[Ring]:
    """The outer ring of each seal on a page without ruled lines."""
    ink = grey < _FAINT
    found = [
        ring
        for blot in blots(ink, gap=(5, 5), least=_LEAST_RADIUS)
        if min(blot.area.width, blot.area.height) > 2 * LINE_HEIGHT
        for ring in _rings_through(blot, ink)
    ]
    rings: list[Ring] = []
    for ring in sorted(found, key=lambda ring: -ring.radius):
        if all(other.depth_of(ring.area) < 0.5 for other in rings):
            rings.append(_outermost(ring, ink))
    return rings


def _rings_through(blot: Blot, ink: Mask) -> list[Ring]:
    """The rings among the circles through three points of a blot's outline, which are chosen by chance."""
    outlines = cv2.findContours(
        widened(blot.ink, 5, 5).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )[0]
    points = (np.vstack(outlines)[:, 0] + blot.area[:2]) @ np.array([1, 1j])
    a, b, c = np.random.default_rng(0).choice(points, (3, _TRIES))
    with np.errstate(all="ignore"):  # Points in a line have no circle.
        turn = (c - a) / (b - a)
        centres = a + (b - a) * (turn - abs(turn) ** 2) / (2j * turn.imag)
        radii = abs(a - centres) - 3
    fits = (radii > _LEAST_RADIUS) & (radii < _MOST_RADIUS)
    centres, radii = centres[fits], radii[fits]
    if not len(radii):
        return []
    on, outside = (_along(ink, centres, radii + step, 90).mean(axis=1) for step in (0, 9))
    best = (Ring(centres[n].real, centres[n].imag, radii[n]) for n in np.argsort(outside - on)[:8])
    return [ring for ring in best if _is_drawn(ring, ink)]


def _along(picture: Pixels, centres: Numbers, radii: Numbers, points: int, paper: int = 0) -> Pixels:
    """The pixels along each of these circles, a row for each. The centres are complex numbers."""
    places = centres[:, None] + radii[:, None] * np.exp(2j * np.pi * np.arange(points) / points)
    xs, ys = places.real.astype(np.float32), places.imag.astype(np.float32)
    return cv2.remap(picture.view(np.uint8), xs, ys, cv2.INTER_NEAREST, borderValue=(paper,))


def _arcs(ring: Ring, ink: Mask, radii: Numbers) -> Pixels:
    """The lines that follow these circles about a ring's centre. Print only crosses them."""
    band = _along(ink, np.array([complex(ring.x, ring.y)]), radii, round(2 * np.pi * ring.radius))
    return cv2.morphologyEx(cv2.dilate(band, block(1, 3)), cv2.MORPH_OPEN, block(LINE_HEIGHT, 1))


def _is_drawn(ring: Ring, ink: Mask) -> bool:
    arcs = _arcs(ring, ink, ring.radius + np.arange(-4.0, 14))
    return bool(arcs[:9].any(axis=0).mean() - arcs[-1].mean() > _DRAWN)


def _outermost(ring: Ring, ink: Mask) -> Ring:
    """The seal's edge, if this is only the ring inside its lettering."""
    radii = np.arange(ring.radius, 1.5 * ring.radius)
    shares = cv2.dilate(_arcs(ring, ink, radii), block(1, 5)).mean(axis=1)
    return ring._replace(radius=max(radii[shares > 0.7 * _DRAWN], default=ring.radius))


def lift(ring: Ring, page: Pixels) -> None:
    """Whiten a seal in place, if it is paler than print. What is as dark as print stays."""
    radii = ring.radius + np.arange(-8.0, 4)
    edge = _along(page, np.array([complex(ring.x, ring.y)]), radii, 360, paper=255).min(axis=0)
    level = float(np.median(edge[edge < _FAINT]))
    if level < _PALE:
        return
    patch = page[ring.area.pixels]
    ys, xs = np.ogrid[: len(patch), : patch.shape[1]]
    is_inside = np.hypot(xs + ring.area.left - ring.x, ys + ring.area.top - ring.y) < ring.radius + 8
    cores = cv2.morphologyEx((patch < 0.5 * level).view(np.uint8), cv2.MORPH_OPEN, np.ones((1, 2), np.uint8))
    patch[is_inside & ~widened(cores.view(np.bool_), 7, 7)] = 255
