"""A glance at a thumbnail, which tells most logos from print before anything heavy is loaded."""

import io
import warnings
from itertools import groupby

from PIL import Image, ImageChops

from contract_assets.extraction.office.ornaments import Place
from contract_assets.extraction.office.sizes import HIGHEST_LINE, Size

_MOST_PIXELS = 4_000_000
_PIXELS_IN_A_CENTIMETRE = 25
_SMALL_PRINT = 0.5  # Centimetres.
_HIGHEST_FIGURES = 0.37  # Those of 14 points, with the thumbnail's error.
_LONGEST_NAME = 6  # Times its height.
_FAINT = 30  # In shades of 255.
_IS_MARKED = [0] * _FAINT + [255] * (256 - _FAINT)


def is_logo(data: bytes, size: Size, place: Place) -> bool:
    """Whether a picture's ink is higher than print, is a coloured signature, or is set as a name is.

    A name is larger than print, or has a motto under it. In black it counts only where logos stand.
    """
    across, down = (min(int(side * _PIXELS_IN_A_CENTIMETRE), 1000) + 1 for side in map(abs, size))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP"))
        image.draft("RGB", (across, down))
        if image.width * image.height > _MOST_PIXELS:
            return False
        layer = image.convert("RGBA").resize((across, down), Image.Resampling.NEAREST)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False
    shown = Image.new("RGB", layer.size, "white")
    shown.paste(layer, mask=layer)
    shades, (red, _, blue) = shown.convert("L"), shown.split()
    paper = max(range(256), key=shades.histogram().__getitem__)
    ink = ImageChops.difference(shades, Image.new("L", shades.size, paper)).point(_IS_MARKED)
    tint = ImageChops.lighter(ImageChops.difference(red, shades), ImageChops.difference(blue, shades))
    is_coloured = 2 * sum(tint.histogram(ink)[_FAINT:]) > ink.histogram()[255]
    if is_coloured and place.is_by_signature:
        return True
    rows = ink.resize((1, down), Image.Resampling.BOX).tobytes()
    frame = min(rows[down // 8 : down - down // 8])  # A frame's sides ink every row alike.
    heights = [len(list(run)) for is_inked, run in groupby(rows, lambda row: row > frame + 2) if is_inked]
    height, (left, _, right, _) = max(heights, default=0), ink.getbbox() or (0, 0, 0, 0)
    is_short = len(heights) == 1 and right - left < _LONGEST_NAME * height
    is_name = height > (_HIGHEST_FIGURES if is_short else _SMALL_PRINT) * _PIXELS_IN_A_CENTIMETRE
    has_motto = len(heights) == 2 and heights[0] >= 2 * heights[1]
    may_be_name = (is_coloured and not size.is_snip) or (place.is_at_edge and size.is_of_logo)
    return (may_be_name and (is_name or has_motto)) or height > HIGHEST_LINE * _PIXELS_IN_A_CENTIMETRE
