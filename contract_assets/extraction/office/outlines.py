"""Makes a picture of a drawing's filled outlines, which may be letters."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.sizes import Size

FEWEST_OUTLINES = 4  # A drawing with fewer is an arrow, a frame or an icon.
_OUTLINES_OF_A_PASSAGE = 12  # One with more is warned of, if it cannot be read.
_PATH = re.compile(r"[MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]{1,2000000}+")
_PIXELS_IN_A_CENTIMETRE = 120
_MOST_PIXELS = 3000  # On a side.
_BORDER = 16


def count_in(paths: Iterable[str]) -> int:
    return sum(path.count("M") + path.count("m") for path in paths)


def mark(paths: list[str], count: int, size: Size, content: Content) -> str:
    """What stands in the text for a drawing of so many outlines.

    `paths` are they as SVG writes them, in one system of coordinates. Without them it can only be reported.
    """
    if count < FEWEST_OUTLINES:
        return ""
    is_passage = count > _OUTLINES_OF_A_PASSAGE
    if size.area and paths and all(map(_PATH.fullmatch, paths)):
        load = partial(_drawn, " ".join(paths), size)
        return content.pictures.mark(Picture(size, load, is_fragment=True, must_be_read=is_passage))
    if is_passage and (size.has_room_for_words or not size.area):
        content.caveats.add(Caveat.OBJECTS)
        return ""
    return content.pictures.mark(Picture(size, bytes, is_linked=True)) if size.is_word else ""


def _drawn(path: str, size: Size) -> bytes:
    from contract_assets.extraction.pdf.opening import DAMAGE, quietly

    with quietly(), suppress(*DAMAGE):
        return _as_png(path, size)
    return b""


def _as_png(path: str, size: Size) -> bytes:
    import pymupdf

    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><path d="{path}"/></svg>'
    with pymupdf.open(stream=svg.encode(), filetype="svg") as drawing:
        inked = next((pymupdf.Rect(box) for _, box in drawing[0].get_bboxlog()), pymupdf.Rect())
    if inked.is_empty or inked.is_infinite:
        return b""
    scale = min(
        max(size.width, 1) * _PIXELS_IN_A_CENTIMETRE / inked.width,
        _MOST_PIXELS / max(inked.width, inked.height),
    )
    width, height = (side * scale + 2 * _BORDER for side in (inked.width, inked.height))
    move = f"matrix({scale} 0 0 {scale} {_BORDER - inked.x0 * scale} {_BORDER - inked.y0 * scale})"
    svg = svg.replace(
        'width="99" height="99"><path', f'width="{width}" height="{height}"><path transform="{move}"'
    )
    with pymupdf.open(stream=svg.encode(), filetype="svg") as drawing:
        return bytes(drawing[0].get_pixmap().tobytes())
