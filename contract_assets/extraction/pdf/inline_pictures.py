"""Finds and reads the small pictures that stand for words of a typed PDF, in a sentence or a table's cell."""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import pymupdf

from contract_assets.extraction import figures
from contract_assets.extraction.layout.pages import Pages, Unread
from contract_assets.extraction.layout.sheet import Piece, Sheet, joined, rows_of
from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.content import Area, Content, lightness
from contract_assets.extraction.pdf.letters import Letters
from contract_assets.extraction.pdf.lines import Line
from contract_assets.extraction.pdf.patches import gathered
from contract_assets.extraction.pdf.rendering import View
from contract_assets.extraction.pdf.rules import rules_of
from contract_assets.messages.failures import Failure, FailureClass

if TYPE_CHECKING:
    from PIL.Image import Image

_LOWEST, _HIGHEST = 5, 40  # Points.
_HIGHEST_IN_CELL = 22
_WIDEST = 220  # A wider picture is a passage.
_MOST_PICTURES = 200  # A page with more is one picture in tiles.
_MOST_GLYPHS = 60  # More are a passage or a drawing.
_RIM = 2  # Points of paper around outlined letters.
_ZOOM = 4


class Inline(NamedTuple):
    page: int
    area: Area
    baseline: float
    size: float
    is_outlined: bool = False


def inline_pictures(content: Content, sheet: Sheet) -> list[Inline]:
    """The page's pictures that its words lead up to."""
    found = []
    for area in content.pictures if len(content.pictures) < _MOST_PICTURES else ():
        is_small = _LOWEST <= area[3] - area[1] <= _HIGHEST and 3 <= area[2] - area[0] <= _WIDEST
        if is_small and (place := _place(area, sheet)) and _lettering(area, content):
            found.append(Inline(sheet.number, area, *place))
    return found


def inline_outlines(content: Content, sheet: Sheet) -> list[Inline]:
    """The letters that are drawn as shapes in a gap between typed words. Parts each line at that gap."""
    glyphs = [
        shape.area
        for shape in content.shapes
        if not (shape.is_box or shape.is_stroked) and shape.area[3] - shape.area[1] < _HIGHEST_IN_CELL
        if lightness(shape.colour, shape.alpha) < 0.5
    ]
    found, letters = [], Letters(content)
    for left, top, right, bottom in gathered(glyphs) if len(glyphs) < _MOST_GLYPHS else ():
        for row in sheet.rows:
            baseline, size = row[0].baseline, row[0].size
            if not (-0.1 < (bottom - baseline) / size < 0.3 and 0.4 < (baseline - top) / size < 0.85):
                continue
            parts = [
                part
                for piece in row
                for part in (
                    letters.parted(piece, (left + right) / 2)
                    if isinstance(piece, Line) and piece.left < left < piece.right
                    else [piece]
                )
            ]
            if right - left < 4 * size and any(
                -0.1 < (left - one.right) / size < 0.6 and -0.1 < (other.left - right) / size < 0.6
                for one, other in pairwise(parts)
                if one.text[-1] != "_" and figures.awaits_words(one.text, other.text)
            ):
                row[:] = parts
                area = left - _RIM, top - _RIM, right + _RIM, bottom + _RIM
                found.append(Inline(sheet.number, area, baseline, size, is_outlined=True))
    return found


def _lettering(area: Area, content: Content) -> "Image | None":
    from PIL.Image import frombytes

    left, top, right, bottom = area
    view = View(content, (left + 0.4, top + 0.4, right - 0.4, bottom - 0.4), _ZOOM, text=False, colour=True)
    return figures.lettering(frombytes("RGB", (view.width, view.height), view.samples))


def _place(area: Area, sheet: Sheet) -> tuple[float, float] | None:
    """The baseline and the size of the words that the picture stands for, if it stands for any."""
    left, top, right, bottom = area
    above = [row for row in sheet.rows if row[0].baseline <= top + 2]
    beside = [row for row in sheet.rows if top + 2 < row[0].baseline < bottom + 0.2 * row[0].size]
    pieces = [piece for row in beside for piece in row]
    if any(min(piece.right, right) - max(piece.left, left) > piece.size for piece in pieces):
        return None  # A signature over the text, or a ground under it.
    row = beside[-1] if beside else []
    before, after = [p for p in row if p.left < left], [p for p in row if p.left >= left]
    following = after[0].text if after and after[0].left - right < 2 * after[0].size else ""
    if before:
        last = before[-1]
        is_near = left - last.right < 2 * last.size
        if figures.awaits_words(joined(before).text, following) and (is_near or following):
            return last.baseline, last.size
        is_cell = not is_near and bottom - top < _HIGHEST_IN_CELL and 0.1 < top / sheet.height < 0.9
        is_headed = any(p.left < right and left < p.right for r in above[-8:] for p in r[1:])
        if is_cell and is_headed and not figures.is_for_signing(joined(row).text):
            return last.baseline, last.size
    elif above and top - (line := joined(above[-1])).baseline < 2.5 * line.size:
        is_awaited = figures.awaits_words(line.text, following)
        if is_awaited and (following or not after):
            return (after[0].baseline if after else bottom - 0.2 * line.size), line.size
    return None


def read_inline(
    document: pymupdf.Document, pictures: list[Inline], pages: Pages, limits: Limits
) -> dict[tuple[int, Area], Unread]:
    """Put each picture's words among the typed ones. Returns those that were not read, with the cause."""
    unread = {}
    for count, (number, area, baseline, size, is_outlined) in enumerate(pictures):
        content, sheet = Content(document[number - 1], limits), pages.sheets[number]
        left, _, right, _ = area
        if (image := _lettering(area, content)) is None:
            continue
        try:
            fewest = 1 if is_outlined else 2
            found = (
                figures.words_in(image, limits.ocr_page_seconds, fewest)
                if count < figures.MOST_FIGURES
                else None
            )
        except Failure as failure:
            if failure.failure_class is not FailureClass.ENVIRONMENT:
                raise
            unread[number, area] = Unread.NO_TESSERACT
            continue
        if found is None:
            unread[number, area] = Unread.ILLEGIBLE
            continue
        # The inset keeps the words from touching, and so joining, the typed ones beside them.
        # Outlines stand exactly where their letters would, so they join what they touch.
        inset = _RIM - 0.05 * size if is_outlined else 0.12 * size
        words = Piece(found[0], left + inset, right - inset, baseline, size)
        sheet.rows = rows_of([*(piece for row in sheet.rows for piece in row), words])
        sheet.is_in_order = False
        if not sheet.horizontals:
            sheet.horizontals, sheet.verticals = rules_of(content)
        pages.count_recognised(number, found[1], len(found[0]))
    return unread
