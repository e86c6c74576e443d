"""Runs OCR on the PDF pages that need it, and merges the result with their text layer."""

from collections.abc import Iterator

import pymupdf
from PIL import Image

from contract_assets.extraction.layout.pages import Pages, Unread
from contract_assets.extraction.layout.sheet import Piece, Sheet, joined
from contract_assets.extraction.models import Limits
from contract_assets.extraction.ocr.pool import recognise_all
from contract_assets.extraction.pdf.opening import DAMAGE
from contract_assets.extraction.pdf.patch_reading import add_scanned
from contract_assets.extraction.pdf.triage import Need
from contract_assets.messages import Message

_LONGEST_SIDE = 3508  # Pixels: A4 at 300 dpi. A photo's page is often as many points long as it has pixels.


def read_scans(document: pymupdf.Document, needs: dict[int, Need], pages: Pages, limits: Limits) -> None:
    def pictures() -> Iterator[tuple[int, Image.Image]]:
        for number, need in needs.items():
            try:
                yield number, _picture(document[number - 1], need)
            except DAMAGE:
                pages.unread[number] = Unread.DAMAGED.message

    for number, result in recognise_all(pictures(), limits.ocr_page_seconds, len(needs)).items():
        typed = pages.sheets.get(number)
        if result.sheet:
            pages.sheets[number] = _together(typed, result.sheet) if typed else result.sheet
            pages.confidences[number] = (result.confidence, result.letters)
        elif result.fault:
            cause = result.fault.message
            pages.unread[number] = Message("extraction.only_typed_text_read", cause=cause) if typed else cause


def _picture(page: pymupdf.Page, need: Need) -> Image.Image:
    if need is not Need.WHOLE_PAGE:
        # The typed text is known already, and a stamp may lie over the scan's own words.
        page.add_redact_annot(page.rect * page.derotation_matrix, cross_out=False)
        page.apply_redactions(
            images=pymupdf.mupdf.PDF_REDACT_IMAGE_NONE, graphics=pymupdf.mupdf.PDF_REDACT_LINE_ART_NONE
        )
    zoom, is_grey = _as_scanned(page)
    annotated = need is Need.WHOLE_PAGE or (not any(page.annots()) and not page.first_widget)
    space = pymupdf.csGRAY if is_grey else pymupdf.csRGB
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=space, annots=annotated)
    pymupdf.TOOLS.store_shrink(100)  # Empty MuPDF's cache, where decoded scans would pile up.
    return Image.frombytes("L" if is_grey else "RGB", (pixmap.width, pixmap.height), pixmap.samples)


def _as_scanned(page: pymupdf.Page) -> tuple[float, bool]:
    """The zoom to render at, and whether grey will do. A page that is one picture keeps its resolution."""
    most = _LONGEST_SIDE / max(page.rect.width, page.rect.height)
    pictures = page.get_image_info()
    if len(pictures) != 1 or pictures[0]["has-mask"] or any(page.annots()):
        return most, False
    picture = pictures[0]
    area = pymupdf.Rect(picture["bbox"]).get_area()
    if area < 0.8 * page.rect.get_area():
        return most, False
    own = (picture["width"] * picture["height"] / area) ** 0.5
    return min(max(own, 0.66 * most), most), picture["colorspace"] == 1


def _together(typed: Sheet, scanned: Sheet) -> Sheet:
    """Merge a page's text layer and its OCR result into one sheet."""
    turn = pymupdf.Matrix(scanned.to_page) * ~pymupdf.Matrix(typed.to_page)
    lines = [joined(row) for row in typed.rows]
    is_level = turn.a > 0 and abs(turn.b) < 0.1 * turn.a
    if (
        is_level
        and sum(len(line.text) for line in lines)
        > 0.5 * sum(len(p.text) for row in scanned.rows for p in row)
        and len(lines) > 2
    ):
        # A picture among the typed paragraphs is read in its place.
        add_scanned(scanned, typed, turn)
        typed.exact = False
        return typed
    # A stamp on a scan is no part of its clauses.
    scanned.asides = [piece for line in lines + typed.asides for piece in _moved([line], ~turn)]
    return scanned


def _moved(row: list[Piece], turn: pymupdf.Matrix) -> list[Piece]:
    scale = abs(turn.a * turn.d - turn.b * turn.c) ** 0.5
    baseline = (pymupdf.Point(row[0].left, row[0].baseline) * turn).y
    places = [pymupdf.Rect(piece.left, piece.top, piece.right, piece.bottom) * turn for piece in row]
    return [
        Piece(p.text, place.x0, place.x1, baseline, p.size * scale)
        for p, place in zip(row, places, strict=True)
    ]
