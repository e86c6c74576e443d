"""Judges a floating shape by its place: a watermark, a remark in the margin, or a patch over the text.

No page is laid out, so a paragraph's size is estimated from its length. All lengths are in centimetres.
"""

import math
import re
from typing import NamedTuple

from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.pictures import Size

_WATERMARK = re.compile("watermark|водяной знак|подложка", re.I)
_COLUMN = 15.5  # The narrowest usual width of the text.
_WIDEST_MARGIN = 5
_LETTER = 0.19
_LINE = 0.45
_SLACK = 0.2
_SMALLEST_PATCH = Size(1, 0.3)  # A smaller box is a tick box or a rule.


class Shape(NamedTuple):
    size: Size
    left: float | None = None  # From the text's left edge, if that is known.
    top: float | None = None  # From the top of its paragraph, if that is known.
    name: str = ""
    turn: float = 0  # In degrees.
    is_opaque: bool = False  # Filled, in front of the text, and with no text flowing round it.
    is_empty: bool = False

    @property
    def is_aside(self) -> bool:
        """Whether its words are a watermark's, or stand in the margin."""
        is_beside = self.left is not None and (self.left + self.size.width <= _SLACK or self.left >= _COLUMN)
        is_slanted = 10 < self.turn % 90 < 80
        return (
            is_slanted
            or bool(_WATERMARK.search(self.name))
            or (is_beside and self.size.width < _WIDEST_MARGIN)
        )


def is_covered(text: str, shapes: list[Shape], content: Content) -> bool:
    """Whether a shape hides the whole paragraph. One that lies over any of it gives a warning."""
    length = len(text.strip()) * _LETTER
    width, height = min(length, _COLUMN), math.ceil(length / _COLUMN) * _LINE
    for shape in filter(lambda shape: shape.is_opaque, shapes):
        size, left, top = shape.size, shape.left, shape.top
        if shape.is_empty and size.width >= _SMALLEST_PATCH.width and size.height >= _SMALLEST_PATCH.height:
            content.caveats.add(Caveat.COVERED)  # It may lie over another paragraph.
        if not length or left is None or top is None:
            continue
        right, bottom = left + size.width, top + size.height
        if left < width and right > _SLACK and top < height - _SLACK and bottom > _SLACK:
            content.caveats.add(Caveat.COVERED)
        if left <= _SLACK and top <= _SLACK and right >= width and bottom >= height:
            content.omit(text)
            return True
    return False
