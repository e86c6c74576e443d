"""The sizes of pictures and shapes on the page, and what a picture of each size may be."""

import io
import re
from typing import NamedTuple

from contract_assets.extraction.office.numerals import whole_number

# In centimetres as laid out. An A4 page has an area of 624, a stamp or a logo of under 30.
PAGE_AREA = 200
FRAGMENT_AREA = 40
COLUMN_WIDTH = 6  # A narrower picture is a logo, a seal or a signature, unless it is one line of print.
_LINE_HEIGHTS = (0.25, 1.2)
_WORD_HEIGHTS = (0.15, 1.5)
HIGHEST_LINE = 1.5  # Of print.
HIGHEST_IN_CELL = 0.8
_WIDEST_WORDS = 8
_NARROWEST_CARD = 2
_WIDEST = 17
_HIGHEST_SNIP = 0.7
_LARGEST_LOGO = (8, 2.5)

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
    def is_snip(self) -> bool:
        """Whether it is as low as one line cut out of a page. Logos are higher."""
        return self.height <= _HIGHEST_SNIP

    @property
    def is_of_logo(self) -> bool:
        return not self.is_snip and self.width < _LARGEST_LOGO[0] and self.height <= _LARGEST_LOGO[1]

    @property
    def is_card(self) -> bool:
        """Whether it is as large as a logo or a seal, and so has room for a few short lines."""
        return self.width >= _NARROWEST_CARD and self.height > _WORD_HEIGHTS[1]

    @property
    def has_room_for_words(self) -> bool:
        """Whether it is larger or longer than an icon or a bullet."""
        return self.is_card or (self.height >= _LINE_HEIGHTS[0] and self.width >= 1.2 * self.height)

    @property
    def may_hold_text(self) -> bool:
        is_wide = self.width >= COLUMN_WIDTH and self.height >= _LINE_HEIGHTS[0]
        return is_wide or self.is_line or self.area >= FRAGMENT_AREA


class Crop(NamedTuple):
    """The shares of a picture that are cut off at each side."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


UNCROPPED = Crop()


def centimetres(length: str) -> float:
    """Convert a length such as "451.3pt" to centimetres. An invalid one is 0."""
    found = _LENGTH.match(length)
    return float(found[1]) * _CENTIMETRES[found[2]] if found else 0


def natural_size(picture: bytes) -> Size | None:
    """A picture's size at a screen's resolution, but no wider than a page. None if it cannot be opened."""
    from PIL import Image

    from contract_assets.extraction.images import DAMAGE

    try:
        across, down = Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")).size
        width = min(across * _CENTIMETRES["px"], _WIDEST)
        return Size(width, width * down / across)
    except DAMAGE:
        return None


def size_in_emu(width: str | None, height: str | None) -> Size:
    return Size(whole_number(width, 0) / _EMU_PER_CENTIMETRE, whole_number(height, 0) / _EMU_PER_CENTIMETRE)
