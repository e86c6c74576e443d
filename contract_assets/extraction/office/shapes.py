"""Judges a floating shape by its place: a watermark, a remark in the margin, or a patch over the text.

A paragraph's size is estimated from its length. All lengths are in centimetres.
"""

import math
import re
from typing import NamedTuple

from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.sizes import Size
from contract_assets.extraction.wording import opens_as, starts_clause
from contract_assets.language.text import Block, one_line

OUTLINES_IN_A_DRAWING = 12  # One with more may be letters.
_WATERMARK = re.compile("watermark|водяной знак|подложка", re.I)
_COLUMN = 15.5  # The narrowest usual width of the text.
_WIDEST_MARGIN = 5
_USUAL_MARGIN = 2.5
_LETTER = 0.19
_LINE = 0.45
_SLACK = 0.2
_SAME_PLACE = 0.4
_HIGHEST_LABEL = 1.5
_SMALLEST_PATCH = Size(1, 0.3)  # A smaller box is a tick box or a rule.


class Shape(NamedTuple):
    size: Size
    left: float | None = None  # From the text's left edge, if that is known.
    top: float | None = None  # From the top of its paragraph, if that is known.
    name: str = ""
    turn: float = 0  # In degrees.
    is_opaque: bool = False  # Filled, in front of the text, and with no text flowing round it.
    is_empty: bool = False
    is_line: bool = False
    is_wrapped: bool = False  # Filled, but text should flow round it. LibreOffice writes a patch so in RTF.

    @property
    def is_watermark(self) -> bool:
        return 10 < self.turn % 90 < 80 or bool(_WATERMARK.search(self.name))

    @property
    def is_aside(self) -> bool:
        """Whether its words are a watermark's, or stand in the margin."""
        is_beside = self.left is not None and (self.left + self.size.width <= _SLACK or self.left >= _COLUMN)
        return self.is_watermark or (is_beside and self.size.width < _WIDEST_MARGIN)


def in_margin(from_edge: float, width: float) -> float | None:
    """The `left` of a shape that is placed from the page's edge. It is known only for one in a margin."""
    left = from_edge - _USUAL_MARGIN
    return left if width and (left + width <= _SLACK or left >= _COLUMN + 1) else None


def frame(left: float | None, width: float, *, is_from_page: bool) -> Shape:
    """The place of a paragraph that is set in a frame."""
    if left is None or not width:
        return Shape(Size(width, 0))
    return Shape(Size(width, 0), in_margin(left, width) if is_from_page else left)


def drop_overprint(text: str, floating: list[Block], shapes: list[Shape]) -> None:
    """Take out a text box that prints its paragraph's words again in the same place."""
    if one_line(" ".join(block.text for block in floating)) == one_line(text):
        on_top = [
            shape
            for shape in shapes
            if shape.left is not None and shape.top is not None and not shape.is_empty
            if abs(shape.left) < _SAME_PLACE and abs(shape.top) < _SAME_PLACE
        ]
        if on_top and floating:
            floating.clear()
            shapes.remove(on_top[0])


def in_flow(shape: Shape | None, blocks: list[Block], content: Content, *, in_header: bool) -> list[Block]:
    """A shape's paragraphs, unless they are a watermark, a stamp or a remark. Those are kept as notes."""
    if shape is None or not blocks:
        return blocks
    text = " ".join(block.text for block in blocks)
    is_mark = opens_as(text, "stamp_titles") or (opens_as(text, "watermarks") and text.count(" ") < 3)
    if not is_mark and not shape.is_aside:
        return blocks
    is_remark = sum(map(str.isalpha, text)) > 3 and not (shape.turn or in_header or starts_clause(text))
    if is_remark and not is_mark and not shape.is_watermark:
        content.comment("", text)
    else:
        content.aside(text)
    return []


def is_covered(text: str, shapes: list[Shape], content: Content) -> bool:
    """Whether a shape hides the whole paragraph. For one that may hide less, pages are laid out."""
    length = len(text.strip()) * _LETTER
    width, height = min(length, _COLUMN), math.ceil(length / _COLUMN) * _LINE
    for line in (shape for shape in shapes if shape.is_line and "__" not in text and not content.in_note):
        middle = (line.top or 0) + line.size.height / 2
        content.has_boxes |= line.size.width > _SLACK and 0.1 < middle < height  # It may strike words out.
    if any(shape.is_wrapped and _is_within(shape, width, height) for shape in shapes):
        content.caveats.add(Caveat.COVERED)
        content.has_boxes |= not content.in_note
    for shape in filter(lambda shape: shape.is_opaque and not shape.is_aside, shapes):
        size, left, top = shape.size, shape.left, shape.top
        is_patch = size.width >= _SMALLEST_PATCH.width and size.height >= _SMALLEST_PATCH.height
        is_over = is_patch and shape.is_empty  # It may lie over another paragraph.
        if length and left is not None and top is not None:
            right, bottom = left + size.width, top + size.height
            is_over |= _is_within(shape, width, height)
            if left <= _SLACK and top <= _SLACK and right >= width and bottom >= height:
                content.omit(text, Caveat.COVERED)
                content.has_boxes |= bottom - top > height + 2 * _LINE
                return True
        if is_over:
            content.caveats.add(Caveat.COVERED)
        is_label = is_patch and size.width < _COLUMN and size.height < _HIGHEST_LABEL
        content.has_boxes |= (is_over or is_label) and not content.in_note
    return False


def _is_within(shape: Shape, width: float, height: float) -> bool:
    """Whether a shape reaches into a paragraph of this size."""
    size, left, top = shape.size, shape.left, shape.top
    if not width or left is None or top is None:
        return False
    is_across = left < width and left + size.width > _SLACK
    return is_across and top < height - _SLACK and top + size.height > _SLACK
