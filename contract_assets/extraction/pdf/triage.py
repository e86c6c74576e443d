"""Decides whether a PDF page's text layer holds all its visible text, or the page needs OCR."""

from enum import Enum, auto

import pymupdf

from contract_assets.extraction.pdf.garbled import is_garbled
from contract_assets.extraction.pdf.text_layer import TextLayer

_LARGE_PICTURE = 0.5  # A share of the page. Smaller pictures are read as patches.
_LITTLE_TEXT = 600  # Characters.
_MANY_OUTLINES = 1000  # Letters drawn as shapes: most of a page.
_GLANCE = 800  # The longer side, in pixels, of the preview in which print is looked for.
_LEVELS = [bytes(grey < level for grey in range(256)) for level in (60, 100, 140, 180, 215)]


class Need(Enum):
    NOTHING = auto()
    WHOLE_PAGE = auto()  # The text layer is missing or worthless.
    THE_REST = auto()  # The text layer is sound, and there is print beside it.


def need_of(page: pymupdf.Page, layer: TextLayer) -> Need:
    text, content = layer.text, layer.content
    to_shown = (
        pymupdf.Matrix(layer.sheet.to_page) * pymupdf.Matrix(page.rect.width, page.rect.height)
        if content.pictures
        else None
    )
    pictures = [pymupdf.Rect(area) * to_shown & page.rect for area in content.pictures]
    if not text and not layer.sheet.asides:
        drawn = pictures or (any(not shape.is_box for shape in content.shapes) and _curves(page) > 8)
        return (
            Need.WHOLE_PAGE if drawn and _print_beside_text(page, layer, [page.rect]) > 10 else Need.NOTHING
        )
    if is_garbled(text):
        return Need.WHOLE_PAGE

    covered = sum(picture.get_area() for picture in pictures) / (layer.sheet.width * layer.sheet.height)
    if covered >= _LARGE_PICTURE:
        places = pictures if len(pictures) < 20 else [page.rect]
        unexplained = _print_beside_text(page, layer, places)
        if layer.is_invisible:  # A letter has about six edges in the preview.
            return Need.WHOLE_PAGE if unexplained > max(3 * len(text), 1500) else Need.NOTHING
        # Beside much text, a little print in a picture is a letterhead or a seal.
        if unexplained <= min(100 + 2 * len(text), 2500):
            return Need.NOTHING
        return Need.THE_REST
    if (
        len(text) < _LITTLE_TEXT
        and sum(not shape.is_box for shape in content.shapes) > _MANY_OUTLINES
        and _print_beside_text(page, layer, [page.rect]) > 300 + len(text) / 2
    ):
        return Need.THE_REST
    return Need.NOTHING


def _curves(page: pymupdf.Page) -> int:
    """Counts the path segments in a page's complex filled shapes. Many suggest letters drawn as outlines."""
    shapes = [path["items"] for path in page.get_cdrawings() if "f" in path["type"]]
    return sum(len(items) for items in shapes if len(items) > 5 and items[0][0] != "re")


def _print_beside_text(page: pymupdf.Page, layer: TextLayer, places: list[pymupdf.Rect]) -> int:
    """Estimate the print in these areas outside the known text, as a count of light-to-dark edges."""
    zoom = _GLANCE / max(page.rect.width, page.rect.height)
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=pymupdf.csGRAY)
    width, height, sheet = pixmap.width, pixmap.height, layer.sheet
    samples, edges = bytearray(pixmap.samples), 0
    for row in sheet.rows:
        for piece in row:
            box = sheet.box([piece])
            left, right = int(box.left * width), min(int(box.right * width) + 2, width)
            for y in range(int(box.top * height), min(int(box.bottom * height) + 2, height)):
                samples[y * width + left : y * width + right] = b"\xff" * (right - left)
    for place in places:
        left, top, right, bottom = (place * zoom).irect & pixmap.irect
        area = b"".join(samples[y * width + left : y * width + right] for y in range(top, bottom))
        edges += _edges(area)
    return edges


def _edges(grey: bytes) -> int:
    """Count light-to-dark edges at several thresholds: a photo's paper can be darker than faint ink."""
    return max(grey.translate(darker).count(b"\0\1") for darker in _LEVELS)
