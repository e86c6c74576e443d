"""Judges a floating shape by its place: a watermark, a remark in the margin, or a patch over the text.

A paragraph's size is estimated from its length. All lengths are in centimetres.
"""

import math
import re
from itertools import combinations, starmap
from typing import NamedTuple

from contract_assets.extraction.figures import is_for_signing
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.sizes import Size
from contract_assets.extraction.wording import opens_as, starts_clause
from contract_assets.language.text import Block, one_line

IN_MARGIN = -100.0  # The `left` of a shape that is placed within a side margin.
CALLOUTS = {str(number) for number in (*range(41, 53), 61, 62, 63, 106)}  # Among Office's types of shape.
_WATERMARK = re.compile("watermark|водяной знак|подложка", re.I)
_TICKS = "XХV"
_COLUMN = 15.5  # The narrowest usual width of the text.
_WIDEST_REMARK = 7
_NARROWEST_WATERMARK = 3
_LONGEST_WATERMARK, _LONGEST_STAMP = 80, 1000  # Characters.
_LETTER = 0.19
_LINE = 0.45
_SLACK = 0.2
_SAME_PLACE = 0.4
_HIGHEST_LABEL = 1.5
_SMALLEST_PATCH = Size(1, 0.3)  # A smaller box is a tick box or a rule.


class Column(NamedTuple):
    """Where a page's text stands. The defaults are for a file that does not say."""

    left: float = 2.5  # From the page's edge.
    width: float = _COLUMN
    page: float = 21

    @classmethod
    def between(cls, page: float, left: float, right: float) -> "Column":
        return cls(left, page - left - right, page) if page - left - right >= _WIDEST_REMARK else cls()

    def left_of(self, place: float | str | None, width: float, *, is_from_page: bool) -> float | None:
        """A shape's distance from the text's left edge, given its offset or the side that it keeps to."""
        if isinstance(place, str):
            place = {"left": 0, "right": (self.page if is_from_page else self.width) - width}.get(place)
        return place - self.left if place is not None and is_from_page else place


class Shape(NamedTuple):
    size: Size
    left: float | None = None  # From the text's left edge, if that is known.
    top: float | None = None  # From the top of its paragraph, if that is known.
    column: Column = Column()
    name: str = ""
    turn: float = 0  # In degrees.
    is_opaque: bool = False  # Filled, in front of the text, and with no text flowing round it.
    is_empty: bool = False
    is_line: bool = False
    is_wrapped: bool = False  # Filled, but text should flow round it. LibreOffice writes a patch so in RTF.
    is_callout: bool = False
    is_faint: bool = False  # Its letters are pale, or are WordArt behind the text.
    may_cover: bool = False  # A small picture, a group or a free form in front: only a layout can tell.

    @property
    def is_watermark(self) -> bool:
        is_faint = self.is_faint and self.size.width >= _NARROWEST_WATERMARK
        return is_faint or 10 < self.turn % 90 < 80 or bool(_WATERMARK.search(self.name))

    @property
    def is_aside(self) -> bool:
        """Whether its words are a watermark's or a callout's, or stand in the margin."""
        left, width = self.left, self.size.width
        slack = max(_SLACK, width / 5)
        is_beside = left is not None and (left + width <= slack or left >= self.column.width - slack)
        return self.is_watermark or self.is_callout or (is_beside and 0 < width < _WIDEST_REMARK)


def line_between(x1: float, y1: float, x2: float, y2: float) -> Shape:
    return Shape(Size(abs(x2 - x1), abs(y2 - y1)), min(x1, x2), min(y1, y2), is_line=True)


def merged(text: str, floating: list[Block], shapes: list[Shape], content: Content) -> str:
    """A paragraph's text with a drop cap that floats. A box that prints its words again is taken out."""
    boxed = one_line(" ".join(block.text for block in floating))
    if len(boxed) == 1 and boxed.isupper() and boxed not in _TICKS and text[:1].islower():
        content.omit(boxed)  # It is no word by itself.
        floating.clear()
        shapes.clear()
        return boxed + text
    half = len(floating) // 2
    if floating[:half] == floating[half:] and any(starmap(_coincide, combinations(shapes[:8], 2))):
        del floating[half:]
    start = one_line(text).find(boxed) * _LETTER
    for shape in shapes if start >= 0 else ():
        if shape.top is None or shape.left is None:
            continue
        if abs(shape.top) < _SAME_PLACE and abs(shape.left - start) < _SAME_PLACE + start / 3:
            floating.clear()
            shapes.remove(shape)
            break
    return text


def _coincide(one: Shape, other: Shape) -> bool:
    pairs = (one.left, other.left), (one.top, other.top)
    return all(a is not None and b is not None and abs(a - b) < _SLACK for a, b in pairs)


def is_stamp(blocks: list[Block]) -> bool:
    """Whether a box's paragraphs are the stamp of an electronic signature."""
    if sum(len(block.text) for block in blocks) > _LONGEST_STAMP:
        return False
    titles = [opens_as(block.text, "stamp_titles") for block in blocks]
    return any(titles) and (titles[0] or any(opens_as(block.text, "stamp_details") for block in blocks))


def in_flow(shape: Shape | None, blocks: list[Block], content: Content, *, in_header: bool) -> list[Block]:
    """A shape's paragraphs, unless they are a watermark, a stamp or a remark. Those are kept as notes."""
    if shape is None or not blocks:
        return blocks
    text = " ".join(block.text for block in blocks)
    if len(text) > _LONGEST_WATERMARK:
        shape = shape._replace(is_faint=False)
    # Each paragraph of a frame comes by itself.
    is_stamped = is_stamp(blocks) or (shape.left in content.stamp_places and opens_as(text, "stamp_details"))
    if is_stamped and not shape.size.height:
        content.stamp_places.add(shape.left)
    is_mark = is_stamped or (opens_as(text, "watermarks") and text.count(" ") < 3)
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
    for cover in (shape for shape in shapes if shape.may_cover and not (shape.is_opaque or shape.is_aside)):
        content.has_boxes |= _is_within(cover, width, height) and not (
            content.in_note or is_for_signing(text)
        )
    for line in (shape for shape in shapes if shape.is_line and "__" not in text and not content.in_note):
        middle = (line.top or 0) + line.size.height / 2
        content.has_boxes |= line.size.width > _SLACK and 0.1 < middle < height  # It may strike words out.
    wrapped = [shape for shape in shapes if shape.is_wrapped and not shape.is_aside]
    if any(_is_within(shape, width, height) or (shape.top is None and length) for shape in wrapped):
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
