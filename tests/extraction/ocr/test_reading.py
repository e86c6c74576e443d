"""Each page holds a table of cases, a line to each, and is recognised once."""

import functools
import random

import pymupdf
import pytest

from contract_assets.extraction.extract import extract
from contract_assets.language.text import UNREAD
from tests.every import every
from tests.extraction import scanner
from tests.extraction.pdf_builders import CLAUSES, box, line, lines, pdf, rule, together
from tests.prescreen.builders import terms_of
from tests.programs import program

pytestmark = pytest.mark.integration

BLACK, BLUE, RED = (0, 0, 0), (0.1, 0.15, 0.65), (0.8, 0.1, 0.1)
LEAD, TAIL = "Цена товара составляет ", "рублей за штуку."
START = 40 + pymupdf.Font("tiro").text_length(LEAD, 12)
STEP = 26


@pytest.fixture(autouse=True)
def tesseract():
    program("tesseract")


def scanned(drawing, height):
    return extract(scanner.in_colour(pdf(drawing, size=(450, height))))


def paragraphs(extraction):
    return [paragraph.text for paragraph in extraction.text.paragraphs]


def page_of(cases):
    return scanned(
        together(*(case(40 + STEP * row) for row, case in enumerate(cases))), 60 + STEP * len(cases)
    )


def reasons(extraction):
    return [place.reason.code.removeprefix("extraction.mark_") for place in extraction.facts.unread_places]


def struck(old, gap=" ", colour=BLACK, rise=0, heights=(3.4,)):
    end = START + pymupdf.Font("tiro").text_length(old, 12)

    def stroke(y):
        return lambda page: page.draw_line((START, y + rise), (end, y - rise), color=colour, width=0.7)

    return lambda y: together(
        line(f"{LEAD}{old}{gap}75 000 {TAIL}", 40, y, 12), *(stroke(y - height) for height in heights)
    )


STRUCK = {
    "a sum": struck("90 000"),
    "against its replacement": struck("90 000", gap=""),
    "two figures": struck("15"),
    "one figure": struck("5"),
    "aslant": struck("300", rise=2),
    "in red": struck("90 000", colour=RED),
    "aslant in blue": struck("60", colour=BLUE, rise=3),
    "twice": struck("1 250 000", heights=(2.6, 4.6)),
    "words": struck("не более сорока тысяч"),
}


@functools.cache
def struck_page():
    return page_of(STRUCK.values())


@pytest.mark.parametrize("name", STRUCK)
def test_struck_words_leave_only_their_replacement(name):
    assert paragraphs(struck_page())[list(STRUCK).index(name)] == f"{LEAD}75 000 {TAIL}"


def test_struck_words_stay_on_record_where_they_stood():
    facts, text = struck_page().facts, struck_page().text.text
    assert [words.text for words in facts.struck[:3]] == ["90 000", "90 000", "15"]
    assert every(text[: words.offset].endswith("составляет") for words in facts.struck)
    assert set(reasons(struck_page())) == {"strike"}
    assert "struck through" in facts.warnings[0]


def by_hand(text, x, y, colour):
    """Slanted figures that differ in size and keep to no baseline."""

    def draw(page):
        chance, font, left = random.Random(1), pymupdf.Font("tiit"), x
        for letter in text:
            writer, size = pymupdf.TextWriter(page.rect), chance.uniform(13, 17)
            writer.append((left, y + chance.uniform(-2.5, 0)), letter, font, size)
            turn = pymupdf.Point(left, y), pymupdf.Matrix(chance.uniform(-14, 6))
            writer.write_text(page, color=colour, morph=turn)
            left += font.text_length(letter, size)

    return draw


def filled_in(value, *, blank=False):
    return lambda y: together(
        line(LEAD, 40, y, 12),
        value(y),
        line(TAIL, START + 54, y, 12),
        *([rule(START, y + 1.5, START + 50, y + 1.5)] if blank else []),
    )


def hand(colour):
    return lambda y: by_hand("48 500", START + 4, y, colour)


def neat(y):
    """Upright figures of the print's size on its baseline, each a stroke of a pen."""
    four, seven = [(4.5, 0), (4.5, 8.2), (0, 2.5), (6, 2.5)], [(0, 8.4), (5.5, 8.4), (1.5, 0)]
    two = [(0.3, 6.2), (1, 7.6), (3, 8), (4.8, 7.2), (4.8, 5.2), (0, 0), (5.6, 0)]

    def draw(page):
        for at, digit in enumerate([two, four, seven, two]):
            points = [(START + 10 + 8 * at + x, y - 0.5 - up) for x, up in digit]
            page.draw_polyline(points, width=0.8, lineJoin=1, closePath=False)

    return draw


def typed(colour):
    return lambda y: line("1 248 500", START, y, 12, color=colour)


def corrected(y):
    return together(typed(BLACK)(y), by_hand("9", START + 5, y + 1, BLUE))


def highlighted(y):
    return together(box((START - 2, y - 10, START + 52, y + 3), (0.3, 1, 0.3)), typed(BLACK)(y))


FILLED = {
    "blue pen on a blank": (filled_in(hand(BLUE), blank=True), "[…]"),
    "black pen on a blank": (filled_in(hand(BLACK), blank=True), "[…]"),
    "blue pen": (filled_in(hand(BLUE)), "[…]"),
    "black pen": (filled_in(hand(BLACK)), "[…]"),
    "print corrected with a pen": (filled_in(corrected), "[…]"),
    "print on a blank": (filled_in(typed(BLACK), blank=True), "1 248 500"),
    "blue print": (filled_in(typed(BLUE)), "1 248 500"),
    "red print on a blank": (filled_in(typed(RED), blank=True), "1 248 500"),
    "highlighted print": (filled_in(highlighted), "1 248 500"),
    "neat black pen on a blank": (filled_in(neat, blank=True), "[…]"),
}


@functools.cache
def filled_page():
    return page_of([case for case, _ in FILLED.values()])


@pytest.mark.parametrize("name", FILLED)
def test_print_is_read_and_handwriting_is_not_guessed(name):
    assert paragraphs(filled_page())[list(FILLED).index(name)] == f"{LEAD}{FILLED[name][1]} {TAIL}"


def test_handwriting_is_shown_with_its_place():
    facts = filled_page().facts
    assert reasons(filled_page()) == ["handwriting"] * 6
    place = facts.unread_places[0].box
    assert (place.page, place.left, place.right) == pytest.approx(
        (1, (START + 4) / 450, (START + 46) / 450), abs=0.02
    )
    assert "Handwriting on page 1" in facts.warnings[0]


@pytest.mark.parametrize("colour", [(0.25, 0.3, 0.85), (0.85, 0.2, 0.3)], ids=["blue", "red"])
def test_the_print_under_a_seal_is_read(colour):
    def seal(page):
        for radius in (50, 46, 30):
            page.draw_circle((200, 85), radius, color=colour, width=1.5)
        line("ДЛЯ ДОГОВОРОВ", 160, 76, 10, bold=True, color=colour)(page)

    extraction = scanned(together(seal, lines(CLAUSES, x=40, y=50, step=22, size=12)), 160)
    assert (paragraphs(extraction), reasons(extraction)) == (CLAUSES, ["over_text"])


def test_a_page_printed_in_one_colour_is_read():
    extraction = scanned(lines(CLAUSES, x=40, y=50, step=22, size=12, color=BLUE), 160)
    assert (paragraphs(extraction), extraction.facts.warnings) == (CLAUSES, ())


@pytest.mark.parametrize("colour", [BLACK, BLUE], ids=["black", "blue"])
def test_a_ruled_table_keeps_its_cells(colour):
    rows = [("Номер", "Товар", "Штук", "Цена"), ("1", "Стеллаж", "4", "950"), ("2", "Полка", "9", "")]
    xs, ys = (40, 100, 250, 310, 400), (60, 82, 104, 126)

    def grid(page):
        for ends in [*(((x, ys[0]), (x, ys[-1])) for x in xs), *(((xs[0], y), (xs[-1], y)) for y in ys)]:
            page.draw_line(*ends, color=colour, width=0.6)

    cells = (
        line(text, x + 6, y + 15, 12)
        for row, y in zip(rows, ys, strict=False)
        for text, x in zip(row, xs, strict=False)
        if text
    )
    shade = box((xs[0], ys[0], xs[-1], ys[1]), (0.8, 0.8, 0.8))
    page = together(line(CLAUSES[0], 40, 40, 12), shade, grid, *cells, by_hand("3 500", 325, 121, BLUE))
    extraction = scanned(page, 160)
    assert paragraphs(extraction)[1:] == [
        "Номер | Товар | Штук | Цена",
        "1 | Стеллаж | 4 | 950",
        "2 | Полка | 9 | […]",
    ]
    assert extraction.facts.has_tables


def test_an_english_page_with_a_struck_sum():
    start = 40 + pymupdf.Font("tiro").text_length("The price is ", 12)
    written = [
        "The Supplier shall deliver the goods within 30 days.",
        "The price is 9,400 7,500 dollars in all.",
    ]
    page = together(lines(written, x=40, y=50, step=26, size=12), rule(start, 72.6, start + 27, 72.6))
    assert paragraphs(scanned(page, 120)) == [written[0], "The price is 7,500 dollars in all."]


def test_a_seal_beside_the_text_is_shown_without_a_warning():
    page = together(
        lines(CLAUSES[1:3], x=40, y=50, step=22, size=12),
        lambda page: page.draw_circle((360, 90), 50, color=BLUE, width=2),
    )
    extraction = scanned(page, 160)
    assert (paragraphs(extraction), reasons(extraction)) == (CLAUSES[1:3], ["seal"])
    assert not extraction.facts.warnings


def test_the_sign_of_handwriting_hides_no_printed_term():
    clauses = f"Цена договора составляет {UNREAD} рублей.", "Договор действует до 30 апреля 2026 года."
    terms = terms_of(*clauses, title=f"ДОГОВОР № {UNREAD}")
    assert (terms.total_amount, str(terms.end_date)) == (None, "2026-04-30")
