import math

import pymupdf
import pytest
from PIL import Image

from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.pdf.reader import read
from tests.extraction.pdf_builders import (
    CLAUSES,
    box,
    line,
    lines,
    outlined,
    pasted,
    pdf,
    picture,
    read_typed,
    texts,
    together,
)
from tests.programs import program

BLUE = (0.1, 0.2, 0.8)
AROUND = together(line(CLAUSES[0], y=200), line(CLAUSES[3], y=260))
CLAUSE, PLACE = line(CLAUSES[2], y=230), (70, 218, 300, 235)
PRICE = together(line("Цена договора составляет", y=230), line("рублей.", x=242, y=230))
FIGURE = line("480 000", x=200, y=230)
PATCHES = {
    "picture": (pasted(CLAUSE, PLACE), CLAUSES[2]),
    "screenshot": (pasted(CLAUSE, PLACE, dpi=110), CLAUSES[2]),
    "clear ground": (pasted(CLAUSE, PLACE, alpha=True), CLAUSES[2]),
    "outlines": (outlined(CLAUSE), CLAUSES[2]),
    "blue outlines": (outlined(line(CLAUSES[2], y=230, color=BLUE)), CLAUSES[2]),
    "a figure as a picture": (together(PRICE, pasted(FIGURE, (198, 220, 239, 233))), CLAUSES[1]),
    "a short red line": (
        pasted(line("Пеня не начисляется.", y=230, color=(1, 0, 0)), PLACE),
        "Пеня не начисляется.",
    ),
    "a figure as outlines": (together(PRICE, outlined(FIGURE)), CLAUSES[1]),
    "highlighted": (pasted(together(box(PLACE, (1, 1, 0)), CLAUSE), PLACE), CLAUSES[2]),
    "white on dark": (
        pasted(together(box(PLACE, (0, 0, 0.3)), line(CLAUSES[2], y=230, color=(1, 1, 1))), PLACE),
        CLAUSES[2],
    ),
    "a short sum as outlines": (outlined(line("15 000", x=200, y=222)), "15 000"),
    "one word as outlines": (
        together(
            line("Пеня", y=230), line("начисляется.", x=111.5, y=230), outlined(line("не", x=98, y=230))
        ),
        "Пеня не начисляется.",
    ),
    "a picture over the old figure": (
        together(PRICE, line("120 000", x=200, y=230), pasted(FIGURE, (198, 220, 239, 233))),
        CLAUSES[1],
    ),
}


@pytest.mark.integration
@pytest.mark.parametrize("name", PATCHES)
def test_print_that_is_no_text_is_read_in_its_place(name):
    program("tesseract")
    patch, clause = PATCHES[name]
    reading = read(pdf(together(AROUND, patch)), Limits())
    assert texts(reading) == [CLAUSES[0], clause, CLAUSES[3]]
    assert (reading.ocr_pages, reading.unread_places) == ([1], [])


def test_a_phrase_in_the_pages_head_is_no_logo():
    with pytest.raises(NeedsOcr):
        read_typed(together(AROUND, pasted(line("Пеня 0,7% в день просрочки", y=40), (70, 28, 220, 45))))


def test_a_patch_is_handed_back_when_ocr_is_off():
    with pytest.raises(NeedsOcr):
        read_typed(together(AROUND, PATCHES["picture"][0]))


def test_without_tesseract_a_patch_is_an_unread_place(monkeypatch):
    monkeypatch.setenv("PATH", "")
    reading = read(pdf(together(AROUND, PATCHES["picture"][0])), Limits())
    (place,) = reading.unread_places
    assert texts(reading) == [CLAUSES[0], CLAUSES[3]]
    assert "Tesseract" in place.reason
    assert place.box == pytest.approx((1, 72 / 595, 222 / 842, 262 / 595, 232 / 842), abs=0.02)


def seal(page):
    for radius in (55, 38):
        page.draw_circle((300, 400), radius, color=BLUE, width=1.5)
    for index, letter in enumerate("ОБЩЕСТВО С ОГРАНИЧЕННОЙ ОТВЕТСТВЕННОСТЬЮ"):
        line(
            letter,
            x=297,
            y=357,
            size=8,
            color=BLUE,
            morph=(pymupdf.Point(300, 400), pymupdf.Matrix(-9 * index)),
        )(page)
    lines(["Ромашка", "Тверь"], x=278, y=398, color=BLUE)(page)


def signature(page):
    points = [
        (200 + 1.5 * n + 9 * math.cos(n / 2), 400 + 12 * math.sin(n / 2) * math.cos(n / 17))
        for n in range(90)
    ]
    page.draw_polyline(points, width=1.2)


LOGO = together(box((72, 60, 100, 85), BLUE), line("Ромашка", x=105, y=80, size=20, bold=True))
ADDRESS = together(
    LOGO, lines(["Общество с ограниченной ответственностью", "Тверь, улица Лесная, дом 4"], x=300, y=70)
)
STAMP = together(
    lambda page: page.draw_rect((300, 380, 480, 430), color=BLUE),
    lines(["ДОКУМЕНТ ПОДПИСАН", "ЭЛЕКТРОННОЙ ПОДПИСЬЮ", "Владелец Осипов Пётр"], x=308, y=394, color=BLUE),
)
ORNAMENTS = {
    "logo": pasted(LOGO, (70, 55, 200, 90)),
    "drawn logo": outlined(LOGO),
    "letterhead": pasted(ADDRESS, (60, 50, 540, 95)),
    "footer": pasted(line(CLAUSES[0], y=820), (70, 808, 420, 826)),
    "seal": pasted(seal, (240, 340, 360, 460), alpha=True),
    "drawn seal": outlined(seal),
    "signature": pasted(signature, (185, 380, 350, 420)),
    "drawn signature": signature,
    "seal and signature": pasted(together(seal, signature), (180, 340, 370, 460)),
    "stamp": pasted(STAMP, (298, 378, 482, 432)),
    "rule": picture(Image.new("L", (900, 12), 0), (70, 300, 520, 306)),
}


@pytest.mark.parametrize("name", ORNAMENTS)
def test_an_ornament_needs_no_ocr_and_no_warning(name):
    reading = read_typed(together(AROUND, ORNAMENTS[name]))
    assert (texts(reading), reading.warnings, reading.unread_places) == ([CLAUSES[0], CLAUSES[3]], [], [])
    assert reading.ornaments or name.startswith(("drawn", "rule"))


def test_a_letterhead_on_every_page_needs_no_ocr():
    pages = [together(ORNAMENTS["letterhead"], line(clause, y=200)) for clause in CLAUSES[:2]]
    assert texts(read_typed(*pages)) == CLAUSES[:2]


def test_stationery_behind_the_whole_page_needs_no_ocr():
    paper = pasted(together(ADDRESS, line(CLAUSES[0], y=790)), (0, 0, 595, 842), dpi=72)
    assert texts(read_typed(together(paper, lines(CLAUSES * 6, y=200)))) == CLAUSES * 6
