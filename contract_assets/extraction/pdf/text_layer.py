"""Reads a PDF page's text layer into a `Sheet` for layout analysis."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pymupdf

from contract_assets.extraction.layout.gutters import closed_up
from contract_assets.extraction.layout.sheet import Piece, Row, Sheet, rows_of
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.symbols import raised
from contract_assets.extraction.pdf.rules import rules_of, strikes_through
from contract_assets.extraction.refusals import check_limit

# Without the flags that preserve them, ligatures become letters and an unknown glyph becomes U+FFFD.
_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP
_SMALL_PICTURE = 40_000  # Pixels.
_SMALLEST_SIZE = 3  # Points.
_WHITE = 0xFFFFFF
_TURNS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_TYPED_RULE = re.compile(r"[-=\s]{3,}")
_BLANK = re.compile(r"_{2,}|\.{5,}| {4,}")
_PRIVATE_BULLET = re.compile("^[\ue000-\uf8ff](?=\\s|$)")  # Word's bullets, from Symbol and Wingdings.
_INNER_SOFT_HYPHEN = re.compile("\u00ad(?![-\u2010]?$)")
_TICKS = str.maketrans(dict.fromkeys("3458lnuH✓✔✗✘●■", "☒"))

Raw = dict[str, Any]  # A line or a span as PyMuPDF gives it.


@dataclass
class TextLayer:
    sheet: Sheet
    pictures: list[pymupdf.Rect]  # On the page as it is displayed.
    is_invisible: bool  # The text is an invisible layer, such as OCR software puts over a scan.
    has_hidden_text: bool
    has_struck_text: bool

    @cached_property
    def text(self) -> str:
        return " ".join([piece.text for row in self.sheet.rows for piece in row])


def text_layer(page: pymupdf.Page, number: int, limits: Limits) -> TextLayer:
    text_page = page.get_textpage(flags=_FLAGS | pymupdf.TEXT_PRESERVE_IMAGES)
    pictures = text_page.extractIMGINFO() if _has_pictures(text_page) else []
    most_pixels = max((picture["width"] * picture["height"] for picture in pictures), default=0)
    check_limit("pixels", most_pixels, limits.pixels)
    if most_pixels > _SMALL_PICTURE or len(pictures) > 20:  # Or each would be decoded along with the text.
        text_page = page.get_textpage(flags=_FLAGS)
    lines = [line for block in text_page.extractDICT()["blocks"] for line in block.get("lines", ())]

    is_invisible, has_hidden_text = _drop_hidden(page, lines)
    direction = _main_direction(lines)
    shown, rotation = page.rect, page.rotation
    width, height = (shown.height, shown.width) if rotation % 180 else (shown.width, shown.height)
    to_page = (1 / shown.width, 0.0, 0.0, 1 / shown.height, 0.0, 0.0)
    turn = None
    if rotation or direction != (1, 0):
        turn = pymupdf.Matrix(_TURNS[direction])
        frame = pymupdf.Rect(0, 0, width, height) * turn
        turn *= pymupdf.Matrix(1, 0, 0, 1, -frame.x0, -frame.y0)
        width, height = frame.width, frame.height
        to_page = tuple(~turn * page.rotation_matrix * pymupdf.Matrix(to_page))

    pieces: list[Piece] = []
    asides: list[Piece] = []
    underlines: list[float] = []
    for line in lines:
        piece = _piece(line, turn)
        if piece is None:
            has_hidden_text |= any(span["text"].strip() for span in line["spans"])
        elif piece.text[0] in "-=" and _TYPED_RULE.fullmatch(piece.text):
            underlines.append(piece.baseline)
        else:
            piece.drawn = len(pieces)
            along = line["dir"][0] * direction[0] + line["dir"][1] * direction[1]
            (pieces if along > 0.99 else asides).append(piece)
    rows = [_without_overprint(row) if len(row) > 1 else row for row in rows_of(pieces)]
    sheet = Sheet(
        number, width, height, to_page, rows, asides=asides, underlines=underlines, exact=not is_invisible
    )
    if _may_have_table(rows):
        sheet.horizontals, sheet.verticals = rules_of(page, turn)
    is_struck = turn is None and _has_struck_text(page, lines, sheet)
    places = [pymupdf.Rect(picture["bbox"]) * page.rotation_matrix & shown for picture in pictures]
    return TextLayer(sheet, places, is_invisible, has_hidden_text, is_struck)


def _has_pictures(text_page: pymupdf.TextPage) -> bool:
    """Whether the page has images. MuPDF's own block list is ten times faster than PyMuPDF's wrappers."""
    block = text_page.this.m_internal.first_block
    while block is not None and block.type == pymupdf.mupdf.FZ_STEXT_BLOCK_TEXT:
        block = block.next
    return block is not None


def _drop_hidden(page: pymupdf.Page, lines: list[Raw]) -> tuple[bool, bool]:
    """Drop invisible text on blank paper. Returns (the page has an OCR layer, some text was dropped)."""
    suspects = [s for line in lines for s in line["spans"] if s["color"] == _WHITE or not s["alpha"]]
    suspects = [span for span in suspects if span["text"].strip()]
    if not suspects:
        return False, False
    # Invisible words over ink are that ink's text, and white words on a dark ground are plain to see.
    pixmap = page.get_pixmap(colorspace=pymupdf.csGRAY)
    samples, stride, rotation = pixmap.samples, pixmap.stride, page.rotation_matrix
    over_ink, hidden = 0, False
    for span in suspects:
        left, top, right, bottom = (pymupdf.Rect(span["bbox"]) * rotation).irect & pixmap.irect
        under = b"".join(samples[y * stride + left : y * stride + right] for y in range(top, bottom))
        if under and min(under) > 245:
            span["text"], hidden = "", True
        elif not span["alpha"]:
            over_ink += len(span["text"])
    return 2 * over_ink > sum(len(span["text"]) for line in lines for span in line["spans"]), hidden


def _has_struck_text(page: pymupdf.Page, lines: list[Raw], sheet: Sheet) -> bool:
    """Whether text is struck through. For speed, only pages with colour or review marks are searched."""
    spans = [span for line in lines for span in line["spans"]]
    if page.first_annot is None:
        spans = [span for span in spans if span["color"] and not _is_grey(span["color"])]
    spans = [span for span in spans if span["text"].strip()]
    return bool(spans) and strikes_through(sheet.horizontals or rules_of(page, None)[0], spans)


def _is_grey(colour: int) -> bool:
    channels = (colour & _WHITE).to_bytes(3)
    return max(channels) - min(channels) < 32


def _main_direction(lines: list[Raw]) -> tuple[int, int]:
    if all(line["dir"] == (1, 0) for line in lines):
        return 1, 0
    letters: Counter[tuple[int, int]] = Counter()
    for line in lines:
        letters[round(line["dir"][0]), round(line["dir"][1])] += sum(len(s["text"]) for s in line["spans"])
    return max(_TURNS, key=letters.__getitem__)


def _piece(line: Raw, turn: pymupdf.Matrix | None) -> Piece | None:
    spans = line["spans"]
    if len(spans) == 1:
        main = spans[0]
        raw, bold = main["text"], main["flags"] & pymupdf.TEXT_FONT_BOLD
    elif spans:
        main = max(spans, key=lambda span: len(span["text"].strip()))
        raw = "".join([_span_text(span) for span in spans])
        bold = all(s["flags"] & pymupdf.TEXT_FONT_BOLD or len(s["text"].strip()) < 6 for s in spans)
        bold = bold and main["flags"] & pymupdf.TEXT_FONT_BOLD
    else:
        return None
    text, size = raw.strip(), main["size"]
    if size < _SMALLEST_SIZE:  # A Type 3 font may have any unit, so the line's box gives the size.
        left, top, right, bottom = line["bbox"]
        size = max(size, bottom - top if abs(line["dir"][0]) > 0.7 else right - left)
    if not text or not size > 0.1:
        return None
    if "\u00ad" in text:  # A soft hyphen matters only at the end of a line.
        text = _INNER_SOFT_HYPHEN.sub("", text).replace("\u00ad-", "\u00ad").replace("\u00ad\u2010", "\u00ad")
    if text[0] >= "\ue000":
        text = _PRIVATE_BULLET.sub("•", text)
    elif len(text) == 1 and main["font"].startswith(("Zapf", "ZaDb", "Dingbats")):
        text = text.translate(_TICKS)
    left, _, right, _ = line["bbox"]
    baseline = main["origin"][1]
    if turn is not None:
        left, _, right, _ = pymupdf.Rect(line["bbox"]) * turn
        baseline = (pymupdf.Point(main["origin"]) * turn).y
    if len(text) != len(raw):  # Typed indents are part of the line's box.
        mean = (right - left) / len(raw)
        space = mean if main["flags"] & pymupdf.TEXT_FONT_MONOSPACED else min(mean, 0.26 * size)
        left += space * (len(raw) - len(raw.lstrip()))
        right -= space * (len(raw) - len(raw.rstrip()))
    return Piece(text, left, max(left, right), baseline, size, bool(bold))


def _span_text(span: Raw) -> str:
    """A span's text with superscript digits kept raised, so a footnote cannot turn "500" into "5001"."""
    text: str = span["text"]
    return raised(text) if span["flags"] & pymupdf.TEXT_FONT_SUPERSCRIPT and len(text) < 4 else text


def _without_overprint(row: Row) -> Row:
    """Merges overlapping text: drops copies drawn to fake bold, and puts form values in their blanks."""
    kept = [row[0]]
    for piece in row[1:]:
        under = kept[-1]
        if piece.left > under.right - piece.size / 2 and piece.left - under.left > 0.15 * piece.size:
            kept.append(piece)
        elif piece.text == under.text and piece.left - under.left < 0.15 * piece.size:
            under.bold = True
        elif blanks := list(_BLANK.finditer(under.text)):
            place = len(under.text) * (piece.left - under.left) / max(under.right - under.left, 1)
            blank = min(blanks, key=lambda blank: max(blank.start() - place, place - blank.end()))
            under.text = f"{under.text[: blank.start()]} {piece.text} {under.text[blank.end() :]}".strip()
            under.right = max(under.right, piece.right)
        else:
            kept.append(piece)
    return kept


def _may_have_table(rows: list[Row]) -> bool:
    """Whether any texts stand side by side. Only then are ruled lines worth the time to find."""
    baseline = float("-inf")
    for row in rows:
        if (len(row) > 1 and len(closed_up(row)) > 1) or row[0].baseline - baseline < 0.9 * row[0].size:
            return True
        baseline = row[0].baseline
    return False
