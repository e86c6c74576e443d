"""The flat, level and scaled picture that Tesseract gets, and the way back from it to the page."""

from dataclasses import dataclass

import cv2
import numpy as np

from contract_assets.extraction.layout.sheet import Affine
from contract_assets.extraction.ocr import cleaning, curves
from contract_assets.extraction.ocr.cleaning import Pixels
from contract_assets.extraction.ocr.perspective import Matrix, Numbers, flattening

LONGEST_SIDE = 5000  # Pixels.
_CAPITAL = 28  # The height of a capital, in pixels, at which Tesseract reads best.
_LEGIBLE = range(19, 35)  # Heights that read about as well, and so are not worth scaling.


@dataclass(frozen=True)
class View:
    pixels: Pixels
    from_page: Matrix  # From the pixels of the original picture.
    original: tuple[int, int]  # Its width and height.
    sag: Numbers | None = None  # Of a curved page, whose lines were pulled straight after that map.

    def of(self, picture: Pixels) -> Pixels:
        """Another picture of the original page, in the same view."""
        size = self.pixels.shape[1::-1]
        if not np.allclose(self.from_page, np.eye(3)):
            picture = cv2.warpPerspective(picture, self.from_page, size, borderMode=cv2.BORDER_REPLICATE)
        return picture if self.sag is None else curves.straightened(picture, self.sag)

    def sag_at(self, x: float, y: float) -> float:
        if self.sag is None:
            return 0
        height, width = self.pixels.shape[:2]
        return float(curves.sag_at(self.sag, np.array([[x / width]]), np.array([[y / height]])).item())

    def to_page(self) -> tuple[Affine, tuple[float, float]]:
        """The map to fractions of the original page, as a `Sheet` keeps it: `to_page` and `depth`."""
        back = np.diag([1 / self.original[0], 1 / self.original[1], 1]) @ np.linalg.inv(self.from_page)
        height, width = self.pixels.shape[:2]
        (a, c, e), (b, d, f), (g, h, _) = (back / (back[2] @ (width / 2, height / 2, 1))).tolist()
        return (a, b, c, d, e, f), (g, h)


def view_of(page: Pixels, turn: float) -> View:
    """The page turned anticlockwise by so many degrees, and then flattened and scaled."""
    grey = cleaning.grey_of(page)
    matrix = np.vstack([cv2.getRotationMatrix2D((0, 0), turn, 1).round(12), (0, 0, 1)])
    level, matrix = _mapped(grey, matrix, cv2.INTER_LINEAR)
    height = _capital_height(level)
    flat = flattening(level, height)
    if flat[2, :2].any():
        level, matrix = _mapped(grey, flat @ matrix, cv2.INTER_LINEAR)
        height = _capital_height(level)
    scale = 1 if round(height) in _LEGIBLE else min(max(_CAPITAL / height, 0.4), 4)
    if scale < 0.7:  # Or thin strokes would fall between the pixels that are kept.
        page = cv2.GaussianBlur(page, (0, 0), 0.35 / scale)
    pixels, matrix = _mapped(page, np.diag([scale, scale, 1]) @ matrix, cv2.INTER_CUBIC)
    if (sag := curves.sag_of(cleaning.grey_of(pixels))) is not None:
        pixels = curves.straightened(pixels, sag)
    return View(pixels, matrix, (page.shape[1], page.shape[0]), sag)


def _capital_height(level: Pixels) -> float:
    return min(cleaning.capital_height(level) or _CAPITAL, max(level.shape) / 8)


def _mapped(pixels: Pixels, matrix: Matrix, interpolation: int) -> tuple[Pixels, Matrix]:
    """The picture under this map, whole and of a bounded size, and the map with the shift that this took."""
    if np.allclose(matrix, np.eye(3)):
        return pixels, matrix
    height, width = pixels.shape[:2]
    corners = matrix @ [(0, width - 1, 0, width - 1), (0, 0, height - 1, height - 1), (1, 1, 1, 1)]
    corners = corners[:2] / corners[2]
    (left, top), extent = corners.min(axis=1), np.ptp(corners, axis=1) + 1
    fit = min(LONGEST_SIDE / extent.max(), 1)
    matrix = np.array([[fit, 0, -left * fit], [0, fit, -top * fit], [0, 0, 1]]) @ matrix
    size = [max(round(side * fit), 1) for side in extent]
    return cv2.warpPerspective(pixels, matrix, size, flags=interpolation, borderValue=(255,) * 3), matrix
