"""The sizes of pictures and shapes on the page, and what a picture of each size may be."""

import re
from typing import NamedTuple

from contract_assets.extraction.office.numerals import whole_number

# In centimetres as laid out. An A4 page has an area of 624, a stamp or a logo of under 30.
PAGE_AREA = 200
FRAGMENT_AREA = 40
COLUMN_WIDTH = 6  # A narrower picture is a logo, a seal or a signature, unless it is one line of print.
_LINE_HEIGHTS = (0.25, 1.2)
_WORD_HEIGHTS = (0.15, 1.5)
HIGHEST_IN_CELL = 0.8
_WIDEST_WORDS = 8
_NARROWEST_CARD = 2

_LENGTH = re.compile(r"(-?\d{0,6}\.?\d{1,20})(cm|mm|in|pt|pc|px)")
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "pc": 2.54 / 6, "px": 2.54 / 96}
_EMU_PER_CENTIMETRE = 360_000


class Size(NamedTuple):
    """A picture's size on the page, in centimetres."""

    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def is_line(self) -> bool:
        return _LINE_HEIGHTS[0] <= self.height <= _LINE_HEIGHTS[1] and self.width >= 2.5 * self.height

    @property
    def is_word(self) -> bool:
        """Whether it could stand for a word or a figure in a line of text."""
        return _WORD_HEIGHTS[0] <= self.height <= _WORD_HEIGHTS[1] and 0.1 <= self.width < _WIDEST_WORDS

    @property
    def is_card(self) -> bool:
        """Whether it is as large as a logo or a seal, and so has room for a few short lines."""
        return self.width >= _NARROWEST_CARD and self.height > _WORD_HEIGHTS[1]

    @property
    def may_hold_text(self) -> bool:
        is_wide = self.width >= COLUMN_WIDTH and self.height >= _LINE_HEIGHTS[0]
        return is_wide or self.is_line or self.area >= FRAGMENT_AREA


def centimetres(length: str) -> float:
    """Convert a length such as "451.3pt" to centimetres. An invalid one is 0."""
    found = _LENGTH.match(length)
    return float(found[1]) * _CENTIMETRES[found[2]] if found else 0


def size_in_emu(width: str | None, height: str | None) -> Size:
    return Size(whole_number(width, 0) / _EMU_PER_CENTIMETRE, whole_number(height, 0) / _EMU_PER_CENTIMETRE)
