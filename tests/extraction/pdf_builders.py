"""Small PDFs with text, rules and pictures at stated places."""

import functools

import pymupdf

from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from contract_assets.language.text import DocumentText, ParagraphKind
from tests.extraction import scanner

CLAUSES = [
    "Поставщик обязуется передать товар в собственность покупателя.",
    "Цена договора составляет 480 000 рублей.",
    "За просрочку оплаты начисляется пеня.",
    "Споры разрешаются в арбитражном суде по месту нахождения истца.",
]
_font = functools.cache(pymupdf.Font)


def line(text, x=72, y=100, size=11, bold=False, **style):
    def draw(page):
        writer = pymupdf.TextWriter(page.rect)
        writer.append((x, y), text, _font("tibo" if bold else "tiro"), size)
        writer.write_text(page, **style)

    return draw


def lines(texts, x=72, y=100, step=14, **style):
    return together(*(line(text, x, y + step * index, **style) for index, text in enumerate(texts)))


def together(*drawings):
    def draw(page):
        for drawing in drawings:
            drawing(page)

    return draw


def rule(x0, y0, x1, y1):
    return lambda page: page.draw_line((x0, y0), (x1, y1))


def picture(image, place=None):
    return lambda page: page.insert_image(place or page.rect, stream=scanner.saved(image))


def pdf(*pages, size=(595, 842), **saving):
    """A PDF with one page for each drawing."""
    document = pymupdf.open()
    for draw in pages:
        draw(document.new_page(width=size[0], height=size[1]))
    return document.tobytes(**saving)


def printed(texts=CLAUSES, size=(595, 842), dpi=150):
    """The picture of a page that bears these lines."""
    return scanner.picture(pdf(lines(texts, x=40, y=50, step=22, size=12), size=size), dpi=dpi)


def texts(reading, kinds=frozenset(ParagraphKind) - {ParagraphKind.NOTE}):
    return [p.text for p in DocumentText.of(reading.blocks).paragraphs if p.kind in kinds]


def notes(reading):
    return texts(reading, {ParagraphKind.NOTE})


def read_typed(*pages, **options):
    """Reads with OCR off, so that a test fails if a typed page is taken for a scan."""
    return read(pdf(*pages, **options), Limits(ocr=False))
