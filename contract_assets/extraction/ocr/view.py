"""The deskewed, scaled picture that Tesseract gets, and the mapping of its coordinates to the page."""

import math
from dataclasses import dataclass

from PIL import Image

from contract_assets.extraction.layout.sheet import Affine, Rule
from contract_assets.extraction.ocr import cleaning

LONGEST_SIDE = 5000  # Pixels.
LINE_HEIGHT = 30  # The height of a line, in pixels, that Tesseract reads best.


@dataclass(frozen=True)
class View:
    """A deskewed and scaled page, with the angle by which it was turned."""

    image: Image.Image
    turn: float
    scale: float
    horizontals: list[Rule]
    verticals: list[Rule]


def view_of(image: Image.Image, turn: float, enlargement: float = 1) -> View:
    level = image.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    height = min(cleaning.line_height(level) or LINE_HEIGHT, max(level.size) / 8)
    scale = enlargement * (1 if 0.8 < LINE_HEIGHT / height < 1.25 else min(max(LINE_HEIGHT / height, 0.6), 4))
    scale = min(scale, LONGEST_SIDE / max(level.size))
    if scale != 1:
        size = (max(round(level.width * scale), 1), max(round(level.height * scale), 1))
        level = level.resize(size, Image.Resampling.LANCZOS)
    level, horizontals, verticals = cleaning.without_rules(level, max(height * scale, LINE_HEIGHT))
    return View(level, turn, scale, horizontals, verticals)


def to_page(view: View, original: tuple[int, int]) -> Affine:
    """The map from the view's pixels to fractions of the original page, undoing scale and rotation."""
    width, height = original
    cos, sin = math.cos(math.radians(view.turn)) / view.scale, math.sin(math.radians(view.turn)) / view.scale
    a, b, c, d = cos / width, sin / height, -sin / width, cos / height
    x, y = view.image.width / 2, view.image.height / 2
    return a, b, c, d, 0.5 - a * x - c * y, 0.5 - b * x - d * y
