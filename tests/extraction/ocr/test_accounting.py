"""Black-and-white and grey scans: all their ink is read, or is shown as an unread place."""

import functools

import cv2
import numpy as np
import pymupdf
import pytest
from PIL import Image

from contract_assets.extraction.extract import extract
from tests.extraction import scanner
from tests.extraction.ocr.test_reading import (  # noqa: F401
    BLACK,
    LEAD,
    START,
    STEP,
    TAIL,
    paragraphs,
    reasons,
    tesseract,
)
from tests.extraction.pdf_builders import CLAUSES, box, line, lines, pdf, together

pytestmark = pytest.mark.integration


def grey(drawing, height):
    return np.asarray(scanner.picture(pdf(drawing, size=(450, height))))


def read(pixels):
    return extract(scanner.saved(Image.fromarray(cv2.GaussianBlur(pixels.astype(np.uint8), (0, 0), 0.5))))


def pen(*strokes):
    """Strokes through points that are counted from the start of the sum, on its baseline."""

    def draw(page, y):
        for stroke in strokes:
            points = [(START + across, y - up) for across, up in stroke]
            page.draw_polyline(points, color=BLACK, width=0.8, closePath=False)

    return lambda y: lambda page: draw(page, y)


def over(text, mark, width=35):
    return lambda y: together(line(LEAD + text, 40, y, 12), mark(y), line(TAIL, START + width + 4, y, 12))


def seven(x, foot, head):
    return [(x, head), (x + 5.5, head), (x + 1.5, foot)]


def four(x, foot, head):
    return [(x + 1.5, head), (x, 3.5), (x + 5.5, 3.5)], [(x + 4.8, head), (x + 4.3, foot)]


MARKED = {
    "a cross on a sum": over("84 500", pen([(-1, -1), (34, 9)], [(-1, 9), (34, -1)])),
    "a cross on two digits": over("30", pen([(-1, -1), (13, 9)], [(-1, 9), (13, -1)]), 13),
    "a cross on a word": over("двести", pen([(-1, -1), (35, 8)], [(-1, 8), (35, -1)])),
    "a scribble": over("84 500", pen([(3 * n, 10 * (n % 2) - 1) for n in range(12)])),
    "blacked out": over("84 500", lambda y: box((START - 1, y - 8, START + 35, y + 1), BLACK)),
    "a digit written over": over("8451", pen(seven(18, -1.5, 10)), 25),
    "a digit added": over("845", pen(*four(19, -1, 10)), 25),
    "neat upright handwriting": over("", pen(seven(0, 0, 9), *four(8, -1.2, 8), seven(16, 0.8, 10.3)), 22),
}


@functools.cache
def marked_page():
    cases = [*MARKED.values(), over("84 500", pen())]
    drawing = together(*(case(40 + STEP * row) for row, case in enumerate(cases)))
    return read(grey(drawing, 60 + STEP * len(cases)))


@pytest.mark.parametrize("name", MARKED)
def test_what_a_black_pen_has_touched_is_not_given_as_a_value(name):
    row = list(MARKED).index(name)
    assert paragraphs(marked_page())[row] in (f"{LEAD}[…] {TAIL}", f"Цена товара […] {TAIL}")
    middle = (36 + STEP * row) / (60 + STEP * (len(MARKED) + 1))
    assert any(place.box.top < middle < place.box.bottom for place in marked_page().facts.unread_places)


def test_the_untouched_figure_among_them_is_read():
    assert paragraphs(marked_page())[-1] == f"{LEAD}84 500 {TAIL}"
    assert any("could not be read with confidence" in warning for warning in marked_page().facts.warnings)


def clauses(step=22):
    return lines(CLAUSES, x=40, y=50, step=step, size=12)


def test_print_that_fades_across_the_page_is_read():
    page = 255.0 - grey(clauses(), 160)
    page *= np.interp(np.arange(page.shape[1]), (350, 550), (1, 0.14))
    extraction = read(255 - page)
    assert (paragraphs(extraction), reasons(extraction)) == (CLAUSES, [])


def test_the_back_of_the_sheet_is_not_darkened():
    back = grey(lines(CLAUSES * 3, x=40, y=39, step=22, size=12), 330)[:, ::-1]
    extraction = read(grey(clauses(), 330) * (0.88 + 0.12 * back / 255))
    assert (paragraphs(extraction), reasons(extraction)) == (CLAUSES, [])


def test_a_word_that_is_smudged_away_leaves_its_mark():
    page = grey(together(clauses(), over("84 500", pen())(150)), 180).copy()
    smudge = np.s_[385:430, int(START * 200 / 72) - 6 : int(START * 200 / 72) + 104]
    page[smudge] = cv2.GaussianBlur(page[smudge], (0, 0), 5)
    assert paragraphs(read(page))[-1] == f"{LEAD}[…] {TAIL}"


def test_an_unread_last_line_is_marked_in_the_text():
    page = together(clauses(16), box((40, 106, 110, 116), BLACK))
    assert read(grey(page, 160)).text.text.endswith("[…]")


@pytest.mark.parametrize("shade", [0, 0.55], ids=["black", "grey"])
def test_a_seal_without_colour_gives_no_words(shade):
    def seal(page):
        for radius in (50, 47, 32):
            page.draw_circle((300, 200), radius, color=(shade,) * 3, width=1.2)
        writer = pymupdf.Font("tiro")
        for index, letter in enumerate("ОБЩЕСТВО * ОГРН 1027700112233 * "):
            text = pymupdf.TextWriter(page.rect)
            text.append((297, 164), letter, writer, 10)
            turn = pymupdf.Point(300, 200), pymupdf.Matrix(-11.25 * index)
            text.write_text(page, color=(shade,) * 3, morph=turn)
        line("№ 417", 286, 204, 11, color=(shade,) * 3)(page)

    extraction = read(grey(together(clauses(), seal), 270))
    assert (paragraphs(extraction), reasons(extraction), extraction.facts.warnings) == (CLAUSES, ["seal"], ())


def test_a_black_cross_over_whole_clauses_gives_a_warning():
    def cross(page):
        for ends in (((60, 35), (260, 125)), ((60, 125), (260, 35))):
            page.draw_line(*ends, color=BLACK, width=1)

    assert "over_text" in reasons(read(grey(together(clauses(), cross), 160)))


def test_a_page_that_curls_is_read_and_its_boxes_lie_on_the_curve():
    flat = grey(lines(CLAUSES * 2, x=40, y=70, step=16, size=12), 260)
    xs, ys = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in flat.shape[::-1]))
    curled = cv2.remap(flat, xs, ys + 110 * (1 - xs / 600).clip(0) ** 2, cv2.INTER_CUBIC, borderValue=255)
    extraction = read(curled)
    assert (" ".join(paragraphs(extraction)), reasons(extraction)) == (" ".join(CLAUSES * 2), [])
    top = np.flatnonzero((curled < 128).any(axis=1))[0] / len(curled)
    assert extraction.text.paragraphs[0].boxes[0].top == pytest.approx(top, abs=0.025)
