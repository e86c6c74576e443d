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


def box(place, fill=(1, 1, 1), **style):
    return lambda page: page.draw_rect(place, color=None, fill=fill, **style)


def at_words(words, draw):
    """Draws something at the place where the page shows these words."""
    return lambda page: draw(page.search_for(words)[0])(page)


def turned(data, degrees):
    """The same first page, drawn on its side or upside down, and with a /Rotate that sets it upright."""
    source, document = pymupdf.open(stream=data), pymupdf.open()
    source.bake()
    width, height = source[0].rect.br
    page = document.new_page(
        **dict(
            zip(("height", "width") if degrees % 180 else ("width", "height"), (width, height), strict=True)
        )
    )
    page.show_pdf_page(page.rect, source, rotate=degrees)
    page.set_rotation(degrees)
    return document.tobytes()


def outlined(draw, size=(595, 842)):
    """The same drawing with its letters as shapes."""
    svg = pymupdf.open(stream=pdf(draw, size=size))[0].get_svg_image(text_as_path=True)
    shapes = pymupdf.open(stream=pymupdf.open(stream=svg.encode(), filetype="svg").convert_to_pdf())
    return lambda page: page.show_pdf_page(page.rect, shapes)


def pasted(draw, place, dpi=200, **options):
    """A picture of this part of the drawing, in the same place."""
    pixmap = pymupdf.open(stream=pdf(draw))[0].get_pixmap(dpi=dpi, clip=place, **options)
    return lambda page: page.insert_image(place, pixmap=pixmap)
