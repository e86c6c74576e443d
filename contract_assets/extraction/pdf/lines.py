"""The lines of a PDF page's text, placed on the sheet, with the type that each is set in."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter

import pymupdf

from contract_assets.extraction.layout.sheet import Piece
from contract_assets.extraction.office.symbols import bullet, is_symbol_font, raised
from contract_assets.extraction.pdf.content import Area, Content, Raw

_SMALLEST_SIZE = 3  # Points.
_PRIVATE_BULLET = re.compile("^[\ue000-\uf8ff](?=\\s|$)")  # Word's bullets, from Symbol and Wingdings.
_INNER_SOFT_HYPHEN = re.compile("\u00ad(?![-\u2010]?$)")
_TIGHT_NUMBER = re.compile(r"(?:\d\d?\.){1,5}(?=[^\W\d_])")
_TICKS = str.maketrans(dict.fromkeys("3458lnuH✓✔✗✘●■", "☒"))


@dataclass(slots=True, eq=False)
class Line(Piece):
    """A piece as the PDF draws it. `drawn` is its index among the content's lines."""

    colour: int = 0
    alpha: int = 255
    font: str = ""
    area: Area = (0, 0, 0, 0)
    is_level: bool = True

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def is_set_like(self, other: "Line") -> bool:
        return self.colour == other.colour and abs(self.size - other.size) < 0.08 * other.size


class Lines:
    """Level lines, ordered so that those at a height are found quickly."""

    def __init__(self, lines: list[Line]) -> None:
        self.all = sorted(lines, key=attrgetter("baseline"))
        self._baselines = [line.baseline for line in self.all]
        self.largest = max([line.size for line in lines], default=0.0)

    def between(self, top: float, bottom: float) -> list[Line]:
        """The lines whose baseline is in this range."""
        return self.all[bisect_left(self._baselines, top) : bisect_right(self._baselines, bottom)]

    def crossed_by(self, line: Line) -> list[Line]:
        """The other lines whose small letters share some space with this one's."""
        return [
            other
            for other in self.between(line.baseline - 0.65 * line.size, line.baseline + 0.65 * self.largest)
            if other is not line
            and other.baseline - 0.65 * other.size < line.baseline
            and min(line.right, other.right) - max(line.left, other.left) > 0.4 * min(line.size, other.size)
        ]


def typical(lines: list[Line]) -> Line:
    """A line in the size and colour that most of the text has."""
    letters: defaultdict[tuple[float, int], int] = defaultdict(int)
    for line in lines:
        letters[line.size, line.colour] += len(line.text)
    style = max(letters, key=letters.__getitem__)
    return next(line for line in lines if (line.size, line.colour) == style)


def line_of(content: Content, index: int) -> Line | None:
    """One of the content's lines, unless it is empty or too small to be seen."""
    line = content.lines[index]
    spans = line["spans"]
    if len(spans) == 1:
        main = spans[0]
        raw, bold = main["text"], main["flags"] & pymupdf.TEXT_FONT_BOLD
    elif spans:
        main = max(spans, key=lambda span: len(span["text"].strip()))
        raw = "".join([span_text(span) for span in spans])
        if spans[0]["size"] > 1.6 * main["size"] and raw[1:2] == " ":
            # MuPDF puts a space of its own into the gap after a large initial.
            chars = [char for span in content.spelled_lines[index]["spans"] for char in span["chars"]]
            raw = raw[0] + raw[2:] if chars[1]["synthetic"] else raw
        bold = all(s["flags"] & pymupdf.TEXT_FONT_BOLD or len(s["text"].strip()) < 6 for s in spans)
        bold = bold and main["flags"] & pymupdf.TEXT_FONT_BOLD
    else:
        return None
    text, size, area, origin = raw.strip(), main["size"], line["bbox"], main["origin"]
    if size < _SMALLEST_SIZE:  # A Type 3 font may have any unit, so the line's box gives the size.
        size = max(size, area[3] - area[1] if abs(line["dir"][0]) > 0.7 else area[2] - area[0])
    if not text or not size > 0.1:
        return None
    if content.turn is not None:
        area, origin = content.placed(area), content.point(origin)
    left, _, right, _ = area
    (x, y), (main_x, main_y) = line["dir"], content.direction
    is_level = x * main_x + y * main_y > 0.99
    if len(text) != len(raw) and is_level:  # Typed indents are part of the line's box.
        mean = (right - left) / len(raw)
        space = mean if main["flags"] & pymupdf.TEXT_FONT_MONOSPACED else min(mean, 0.26 * size)
        left += space * (len(raw) - len(raw.lstrip()))
        right = max(left, right - space * (len(raw) - len(raw.rstrip())))
    if (
        text[0].isdigit()
        and (number := _TIGHT_NUMBER.match(raw))
        and _is_set_off(content, index, number.end(), size)
    ):
        text = f"{number[0]} {text[number.end() :]}"
    font = main["font"]
    if not (text := cleaned(text, font)):
        return None
    return Line(
        text,
        left,
        right,
        origin[1],
        size,
        bool(bold),
        index,
        main["color"],
        main["alpha"],
        font,
        area,
        is_level,
        ends_in_space=raw[-1] == " ",
    )


def _is_set_off(content: Content, index: int, position: int, size: float) -> bool:
    """Whether there is room before a line's character, as after an automatic number that fills its tab."""
    return content.turn is None and content.room_before(index, position) > 0.025 * size


def cleaned(text: str, font: str) -> str:
    """A line's text with its bullet or tick in Unicode, and a soft hyphen only at its end."""
    if "\u00ad" in text:
        text = _INNER_SOFT_HYPHEN.sub("", text).replace("\u00ad-", "\u00ad").replace("\u00ad\u2010", "\u00ad")
    if text >= "\ue000":
        return _PRIVATE_BULLET.sub(lambda sign: bullet(sign[0], font if is_symbol_font(font) else ""), text)
    if len(text) == 1 and font.startswith(("Zapf", "ZaDb", "Dingbats")):
        return text.translate(_TICKS)
    return text


def span_text(span: Raw) -> str:
    """A span's text with superscript digits kept raised, so a footnote cannot turn "500" into "5001"."""
    text: str = span["text"]
    return raised(text) if span["flags"] & pymupdf.TEXT_FONT_SUPERSCRIPT and len(text) < 4 else text
