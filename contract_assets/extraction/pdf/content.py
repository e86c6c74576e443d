"""What a PDF page draws: its lines of text, its shapes and its pictures, turned so that the text is level."""

import re
from bisect import bisect_right
from collections import Counter
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import pymupdf

from contract_assets.extraction.layout.sheet import Sheet
from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.translucency import fade_groups
from contract_assets.extraction.refusals import check_limit

Raw = dict[str, Any]  # A block, a line, a span or a character as PyMuPDF gives it.
Area = tuple[float, float, float, float]  # Left, top, right, bottom.

WHITE = 0xFFFFFF
# Without the flags that preserve them, ligatures become letters and an unknown glyph becomes U+FFFD.
# A lazy shape is listed after the line that it interrupts, so that an underline splits no line.
_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_COLLECT_VECTORS | pymupdf.TEXT_LAZY_VECTORS
_SMALL_PICTURE = 40_000  # Pixels.
_TEXT, _IMAGE = pymupdf.mupdf.FZ_STEXT_BLOCK_TEXT, pymupdf.mupdf.FZ_STEXT_BLOCK_IMAGE
_WORD_END = re.compile(r"\S[^\s.)] +\S")
_SPACES = (0x20, 0xA0)
_SYNTHETIC = pymupdf.mupdf.FZ_STEXT_SYNTHETIC  # A space that MuPDF has put into a gap.
_TURNS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}


class Shape(NamedTuple):
    """A filled or stroked path. A path of level and upright strokes is one shape for each of them."""

    area: Area
    colour: int
    alpha: int
    is_stroked: bool
    is_box: bool
    after: int  # How many lines of text are drawn before it.


class Content:
    """One pass over a page. Shapes and pictures are placed on the sheet, and raw lines on the page."""

    def __init__(self, page: pymupdf.Page, limits: Limits) -> None:
        self.page = page
        self._text_page = page.get_textpage(flags=_FLAGS | pymupdf.TEXT_PRESERVE_IMAGES)
        pictures, self._text_blocks = _blocks(self._text_page)
        most_pixels = max((pixels for _, pixels in pictures), default=0)
        check_limit("pixels", most_pixels, limits.pixels)
        if most_pixels > _SMALL_PICTURE or len(pictures) > 20:  # Or each would be decoded with the text.
            self._text_page = page.get_textpage(flags=_FLAGS)
            _, self._text_blocks = _blocks(self._text_page)
        self.lines: list[Raw] = []
        self._block_starts: list[int] = []  # The index of each text block's first line.
        paths: list[tuple[Raw, int]] = []
        for block in self._text_page.extractDICT()["blocks"]:
            if block["type"] == pymupdf.mupdf.FZ_STEXT_BLOCK_VECTOR:
                paths.append((block, len(self.lines)))
            elif "lines" in block:
                self._block_starts.append(len(self.lines))
                self.lines += block["lines"]

        fade_groups(page, self.lines)
        shown, rotation = page.rect, page.rotation
        self.direction = _main_direction(self.lines, rotation)
        width, height = shown.width, shown.height
        self._to_page = (1 / width, 0.0, 0.0, 1 / height, 0.0, 0.0)
        self.width, self.height = (height, width) if rotation % 180 else (width, height)
        self.turn: pymupdf.Matrix | None = None  # From the page without its rotation to the sheet.
        if rotation or self.direction != (1, 0):
            turn = pymupdf.Matrix(_TURNS[self.direction])
            frame = pymupdf.Rect(0, 0, self.width, self.height) * turn
            self.turn = turn * pymupdf.Matrix(1, 0, 0, 1, -frame.x0, -frame.y0)
            self.width, self.height = frame.width, frame.height
            self._to_page = tuple(~self.turn * page.rotation_matrix * pymupdf.Matrix(self._to_page))
        self.pictures = [self.placed(area) for area, _ in pictures]
        self.shapes = [
            Shape(self.placed(p["bbox"]), p["color"], p["alpha"], p["stroked"], p["isrect"], after)
            for p, after in paths
            if p["alpha"]
        ]

    def blank_sheet(self, number: int) -> Sheet:
        return Sheet(number, self.width, self.height, self._to_page, [])

    @cached_property
    def is_writers(self) -> bool:
        """Whether LibreOffice Writer drew the page upright, and no other program has added to it."""
        facts = self.page.parent.metadata or {}
        is_made = "LibreOffice" in (facts.get("producer") or "") and facts.get("creator") == "Writer"
        return is_made and self.turn is None and len(self.page.get_contents()) == 1

    def placed(self, area: Area) -> Area:
        """Where an area of the page lies on the sheet."""
        if self.turn is None:
            return area
        (x0, y0), (x1, y1) = self.point(area[:2]), self.point(area[2:])
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def point(self, point: tuple[float, float]) -> tuple[float, float]:
        if (turn := self.turn) is None:
            return point
        x, y = point
        return turn.a * x + turn.c * y + turn.e, turn.b * x + turn.d * y + turn.f

    @cached_property
    def spelled_lines(self) -> list[Raw]:
        """The same lines with the place of each character, which takes five times as long."""
        blocks = self._text_page.extractRAWDICT()["blocks"]
        return [line for block in blocks for line in block.get("lines", ())]

    @cached_property
    def paths(self) -> list[Raw]:
        """Each path with its parts, for which MuPDF interprets the page again."""
        return list(self.page.get_cdrawings())

    def room_before(self, index: int, position: int) -> float:
        """The gap before one character of a level line. It is much quicker than spelling all the lines."""
        char = self._char(index, position - 1)
        return float(char.next.origin.x - char.quad.lr.x) if char and char.next else 0.0

    def stretch_of_spaces(self, index: int) -> float:
        """How much wider than its glyph each space of a level line is, judged by the first after a word."""
        found = _WORD_END.search("".join([span["text"] for span in self.lines[index]["spans"]]))
        earlier = self._char(index, found.start()) if found else None
        if earlier is None or (letter := earlier.next) is None:
            return 0
        char, spaces = letter.next, 0.0
        while char is not None and char.c in _SPACES:
            spaces += 0 if char.flags & _SYNTHETIC else char.quad.lr.x - char.origin.x
            char = char.next
        gap: float = char.origin.x - letter.quad.lr.x - spaces if char and spaces else 0
        # Letters that are spaced out are so around a space too.
        return gap - 2 * max(float(letter.origin.x - earlier.quad.lr.x), 0) if gap > 0.1 else 0

    def _char(self, index: int, position: int) -> Any:
        """MuPDF's own character at this place in a line, or None."""
        at = bisect_right(self._block_starts, index) - 1
        line = pymupdf.mupdf.FzStextBlock(self._text_blocks[at]).begin().m_internal
        for _ in range(index - self._block_starts[at]):
            line = line and line.next
        char = line and line.first_char
        for _ in range(position):
            char = char and char.next
        return char

    @cached_property
    def own_line_count(self) -> int:
        """How many of the lines are the page's own. Those of its annotations are drawn after them."""
        mupdf = pymupdf.mupdf
        text_page = mupdf.FzStextPage(mupdf.fz_bound_page(self.page.this))
        device = mupdf.fz_new_stext_device(text_page, mupdf.FzStextOptions(_FLAGS))
        mupdf.fz_run_page_contents(self.page.this, device, mupdf.FzMatrix(), mupdf.FzCookie())
        mupdf.fz_close_device(device)
        return sum(
            len(block.get("lines", ())) for block in pymupdf.TextPage(text_page).extractDICT()["blocks"]
        )


@lru_cache(256)
def lightness(colour: int, alpha: int = 255) -> float:
    """How light a colour looks on white paper, from 0 to 1."""
    red, green, blue = (colour & WHITE).to_bytes(3)
    return 1 - (1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255) * alpha / 255


def is_inside(inner: Area, outer: Area) -> bool:
    left, top, right, bottom = outer
    return left - 1 < inner[0] and top - 1 < inner[1] and inner[2] < right + 1 and inner[3] < bottom + 1


def is_grey(colour: int, tolerance: int = 32) -> bool:
    channels = (colour & WHITE).to_bytes(3)
    return max(channels) - min(channels) < tolerance


def _blocks(text_page: pymupdf.TextPage) -> tuple[list[tuple[Area, int]], list[Any]]:
    """Each picture's place and pixels, and MuPDF's own text blocks. PyMuPDF's wrappers are far slower."""
    pictures, texts = [], []
    block = text_page.this.m_internal.first_block
    while block is not None:
        if (kind := block.type) == _TEXT:
            texts.append(block)
        elif kind == _IMAGE:
            box, image = block.bbox, pymupdf.mupdf.FzStextBlock(block).i_image()
            pictures.append(((box.x0, box.y0, box.x1, box.y1), image.w() * image.h()))
        block = block.next
    return pictures, texts


def _main_direction(lines: list[Raw], rotation: int) -> tuple[int, int]:
    if all(line["dir"] == (1, 0) for line in lines):
        return 1, 0
    letters: Counter[tuple[int, int]] = Counter()
    for line in lines:
        letters[round(line["dir"][0]), round(line["dir"][1])] += sum(len(s["text"]) for s in line["spans"])
    # A table's upright heads may have more letters than its figures, so what is shown level counts more.
    for direction, degrees in _TURNS.items():
        if degrees == rotation and sum(line["dir"] == direction for line in lines) > 3:
            letters[direction] *= 3
    return max(_TURNS, key=letters.__getitem__)
