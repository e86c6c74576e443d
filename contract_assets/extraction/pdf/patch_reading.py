"""Runs OCR on the patches of typed PDF pages, and puts their words among the typed ones."""

from collections.abc import Iterator
from statistics import median

import pymupdf
from PIL import Image, ImageOps

from contract_assets.extraction.layout.pages import Pages, Unread, named
from contract_assets.extraction.layout.sheet import Piece, Rule, Sheet, joined, rows_of
from contract_assets.extraction.models import Limits, UnreadPlace
from contract_assets.extraction.ocr.pool import recognise_all
from contract_assets.extraction.pdf.asides import note_of
from contract_assets.extraction.pdf.content import Area, Content
from contract_assets.extraction.pdf.rendering import View
from contract_assets.extraction.pdf.rules import rules_of
from contract_assets.extraction.wording import opens_as
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

_ZOOM = 300 / 72
_BORDER = 150  # Pixels of white around a patch, which make it look like a page to OCR.
_DARK = 110
_SURE = 0.7  # Less sure words are a drawing or handwriting.


def read_patches(
    document: pymupdf.Document, patches: list[tuple[int, Area]], pages: Pages, limits: Limits
) -> None:
    """Read each (page number, area), or report it as an unread place."""
    to_sheet: dict[int, pymupdf.Matrix] = {}  # From fractions of a patch's picture.
    rules: dict[int, tuple[list[Rule], list[Rule]]] = {}

    def pictures() -> Iterator[tuple[int, Image.Image]]:
        for index, (number, (left, top, right, bottom)) in enumerate(patches):
            content = Content(document[number - 1], limits)
            rules[number] = rules_of(content)
            view = View(content, (left - 1, top - 1, right + 1, bottom + 1), _ZOOM, text=False)
            image = Image.frombytes("L", (view.width, view.height), view.samples)
            paper = int(median(view.samples[::7]))
            ground = sum(image.histogram()[max(paper - 8, 0) : paper + 9]) / (view.width * view.height)
            if paper < _DARK and ground > 0.55:  # Light print, and no photo. The page around it is no ink.
                rim = round(2 * view.zoom) if min(image.size) > 6 * view.zoom else 0
                paper = 255 - paper
                image = ImageOps.expand(ImageOps.invert(ImageOps.crop(image, rim)), rim, paper)
            image = ImageOps.expand(image, _BORDER, paper)
            shift = pymupdf.Matrix(image.width, 0, 0, image.height, view.left - _BORDER, view.top - _BORDER)
            to_sheet[index] = shift * pymupdf.Matrix(1 / view.zoom, 1 / view.zoom)
            yield index, image

    unread: dict[int, Unread] = {}
    try:
        results = recognise_all(pictures(), limits.ocr_page_seconds)
    except Failure as failure:
        # A picture does not make a typed contract wait for Tesseract.
        if failure.failure_class is not FailureClass.ENVIRONMENT:
            raise
        results, unread = {}, dict.fromkeys(range(len(patches)), Unread.NO_TESSERACT)
    for index, result in results.items():
        number = patches[index][0]
        if result.sheet is None or result.confidence < _SURE:
            unread[index] = result.fault or Unread.ILLEGIBLE
            continue
        sheet = pages.sheets[number]
        if not sheet.horizontals:
            sheet.horizontals, sheet.verticals = rules[number]
        add_scanned(result.sheet, sheet, pymupdf.Matrix(result.sheet.to_page) * to_sheet[index])
        pages.count_recognised(number, result.confidence, result.letters)
    report_unread({patches[index]: cause for index, cause in unread.items()}, pages)


def report_unread(unread: dict[tuple[int, Area], Unread], pages: Pages) -> None:
    for (number, area), cause in unread.items():
        reason = Message("extraction.patch_unread", cause=cause.message)
        pages.unread_places.append(
            UnreadPlace(reason=reason, box=pages.sheets[number].box([Piece.filling("", area)]))
        )
        if cause is not Unread.ILLEGIBLE:  # Another try may read it.
            pages.unread[number] = Message("extraction.only_typed_text_read", cause=cause.message)
    if illegible := {number for (number, _), cause in unread.items() if cause is Unread.ILLEGIBLE}:
        pages.warnings.append(
            Message("extraction.pages_with_illegible_pictures", pages=named(list(illegible)))
        )


def add_scanned(scanned: Sheet, sheet: Sheet, turn: pymupdf.Matrix) -> None:
    """Put recognised words, moved by `turn`, among a sheet's typed ones, or aside if they are a stamp."""
    typed = [piece for row in sheet.rows for piece in row]
    usual = median([piece.size for piece in typed] or [0])
    scale = abs(turn.a * turn.d - turn.b * turn.c) ** 0.5
    pieces = []
    for row in scanned.rows:
        baseline = (pymupdf.Point(row[0].left, row[0].baseline) * turn).y
        for piece in row:
            left, _, right, _ = pymupdf.Rect(piece.left, piece.top, piece.right, piece.bottom) * turn
            size = usual if 0.6 * usual < piece.size * scale < 1.4 * usual else piece.size * scale
            # The inset keeps a word from touching, and so joining, the typed one beside it.
            pieces.append(Piece(piece.text, left + 0.15 * size, right - 0.15 * size, baseline, size))
    sheet.marks += [(mark, _placed(piece, turn)) for mark, piece in scanned.marks]
    sheet.deletions += [gone._replace(words=_placed(gone.words, turn)) for gone in scanned.deletions]
    if not pieces:
        return
    is_level = turn.a > 0 and abs(turn.b) < 0.1 * turn.a
    across = sum(any(_overlap(piece, other) for other in typed) for piece in pieces)
    if not is_level or 3 * across > len(pieces) or opens_as(pieces[0].text, "stamp_titles"):
        note = note_of(pieces)
        note.text = " ".join(joined(row).text for row in scanned.rows)
        sheet.asides.append(note)
        return
    sheet.rows = rows_of(typed + pieces)
    sheet.is_in_order &= not pieces
    sheet.horizontals += [
        Rule(at * turn.d + turn.f, a * turn.a + turn.e, b * turn.a + turn.e)
        for at, a, b in scanned.horizontals
    ]
    sheet.verticals += [
        Rule(at * turn.a + turn.e, a * turn.d + turn.f, b * turn.d + turn.f) for at, a, b in scanned.verticals
    ]


def _placed(piece: Piece, turn: pymupdf.Matrix) -> Piece:
    left, top, right, bottom = pymupdf.Rect(piece.left, piece.top, piece.right, piece.bottom) * turn
    return Piece.filling(piece.text, (left, top, right, bottom))


def _overlap(one: Piece, other: Piece) -> bool:
    width = min(one.right, other.right) - max(one.left, other.left)
    return (
        width > one.size
        and abs(one.baseline - other.baseline) < 0.6 * other.size
        and not ("__" in other.text or "   " in other.text)
    )
