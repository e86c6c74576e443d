import pymupdf
import pytest
from PIL import Image

from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from tests.extraction.pdf_builders import (
    CLAUSES,
    at_words,
    box,
    line,
    lines,
    pdf,
    picture,
    printed,
    read_typed,
    texts,
    together,
    turned,
)

TYPED = lines(CLAUSES)
WARNING = "Text that is covered up on page 1 was left out."


def square_annotation(place):
    def draw(page):
        annotation = page.add_rect_annot(place)
        annotation.set_colors(stroke=(1, 1, 1), fill=(1, 1, 1))
        annotation.update()

    return draw


def tape(place):
    y = (place.y0 + place.y1) / 2
    return lambda page: page.draw_line((place.x0, y), (place.x1, y), color=(1, 1, 1), width=13)


def new_price(place):
    return line("975 000", x=place.x0, y=114, size=10)


COVERS = {
    "white box": box,
    "black box": lambda place: box(place, (0, 0, 0)),
    "rounded yellow box": lambda place: box(place, (1, 1, 0.6), radius=0.1),
    "picture": lambda place: picture(
        Image.new("L", (round(place.width * 4), round(place.height * 4)), 250), place
    ),
    "annotation": square_annotation,
    "correction tape": tape,
}


@pytest.mark.parametrize("cover", COVERS)
def test_covered_words_are_not_read(cover):
    reading = read_typed(together(TYPED, at_words("480 000", COVERS[cover])))
    assert texts(reading) == [CLAUSES[0], "Цена договора составляет рублей.", *CLAUSES[2:]]
    assert reading.warnings == [WARNING]


@pytest.mark.parametrize("degrees", [0, 90, 180])
@pytest.mark.parametrize("cover", ["white box", "picture", "correction tape"])
def test_words_typed_on_the_cover_take_their_place(cover, degrees):
    page = together(
        TYPED, at_words("480 000", lambda place: together(COVERS[cover](place), new_price(place)))
    )
    reading = read(turned(pdf(page), degrees), Limits(ocr=False))
    assert texts(reading) == [clause.replace("480", "975") for clause in CLAUSES]


def test_a_text_box_with_a_white_ground_replaces_the_words_under_it():
    def text_box(place):
        return lambda page: page.add_freetext_annot(place, "975 000", fontsize=9, fill_color=(1, 1, 1))

    reading = read_typed(together(TYPED, at_words("480 000", text_box)))
    assert (texts(reading)[1], reading.warnings) == ("Цена договора составляет 975 000 рублей.", [WARNING])


def test_one_covered_digit_is_replaced_within_its_number():
    page = together(TYPED, at_words("8", lambda place: together(box(place), line("9", x=place.x0, y=114))))
    assert texts(read_typed(page))[1] == "Цена договора составляет 490 000 рублей."


def test_a_covered_clause_gives_way_to_the_one_typed_over_it():
    page = together(TYPED, box((70, 118, 500, 132)), line("Пеня не начисляется ни в каком случае.", y=128))
    assert texts(read_typed(page)) == [*CLAUSES[:2], "Пеня не начисляется ни в каком случае.", CLAUSES[3]]


def test_black_words_on_a_black_ground_are_not_read():
    assert texts(read_typed(together(box((70, 118, 500, 132), (0, 0, 0)), TYPED))) == [
        *CLAUSES[:2],
        CLAUSES[3],
    ]


@pytest.mark.parametrize(
    "page",
    [
        together(box((60, 80, 500, 160), (0.8, 0.8, 0.8)), TYPED),
        together(TYPED, box((60, 80, 500, 160), (1, 1, 0), fill_opacity=0.4)),
        together(TYPED, lambda page: page.add_highlight_annot(page.search_for("480 000"))),
        together(TYPED, lambda page: page.draw_rect((60, 80, 500, 160), radius=0.1)),
        together(TYPED, lambda page: page.insert_image((150, 80, 250, 160), pixmap=clear())),
    ],
    ids=["shading", "translucent box", "highlight", "frame", "clear picture"],
)
def test_words_that_show_through_are_read(page):
    reading = read_typed(page)
    assert (texts(reading), reading.warnings) == (CLAUSES, [])


def clear():
    return pymupdf.Pixmap(pymupdf.csRGB, 20, 20, bytes([0, 0, 90, 90] * 400), True)


def test_text_behind_a_scan_is_its_ocr_layer():
    reading = read_typed(together(lines(CLAUSES, x=40, y=50, step=22, size=12), picture(printed())))
    assert (texts(reading), reading.ocr_pages) == (CLAUSES, [1])


STAMP = lines(["Документ подписан электронной подписью"] * 3, x=150, y=110, step=7, size=7, color=(0, 0, 1))


def test_an_opaque_stamp_hides_all_the_words_under_it():
    reading = read_typed(together(TYPED, box((70, 104, 300, 132)), STAMP))
    assert texts(reading) == [CLAUSES[0], CLAUSES[3]]


@pytest.mark.parametrize("style", [{"radius": 0.1}, {"fill": (0.8, 0.8, 1), "fill_opacity": 0.4}])
def test_a_clear_stamp_hides_nothing(style):
    frame = lambda page: page.draw_rect((148, 102, 285, 134), color=(0, 0, 1), **style)  # noqa: E731
    reading = read_typed(together(TYPED, frame, STAMP))
    assert (texts(reading), reading.warnings) == (CLAUSES, [])
