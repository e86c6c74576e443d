import pytest
from PIL import Image

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from tests.extraction.pdf_builders import (
    at_words,
    box,
    line,
    lines,
    pdf,
    picture,
    read_typed,
    rule,
    texts,
    together,
    turned,
)

PRICE = line("Цена составляет 90 00075 000 рублей.")
STROKES = {
    "black line": lambda place: rule(place.x0, 97, place.x1, 97),
    "thin box": lambda place: box((place.x0, 96.5, place.x1, 97.2), (0.5, 0.5, 0.5)),
    "thick bar": lambda place: box((place.x0, 95, place.x1, 98.2), (0, 0, 0)),
    "dashes": lambda place: together(
        *(rule(x, 97, x + 2.2, 97) for x in (place.x0 + n * (place.width - 2.2) / 7 for n in range(8)))
    ),
    "double line": lambda place: together(*(rule(place.x0, y, place.x1, y) for y in (95.8, 97.8))),
    "by hand": lambda place: (
        lambda page: page.draw_line((place.x0 - 1, 98.5), (place.x1 + 1, 95), color=(1, 0, 0))
    ),
    "thin picture": lambda place: picture(Image.new("L", (60, 1)), (place.x0, 96.5, place.x1, 97.2)),
    "annotation": lambda place: lambda page: page.add_strikeout_annot(place),
    "line annotation": lambda place: lambda page: page.add_line_annot((place.x0, 97), (place.x1, 97)),
}


@pytest.mark.parametrize("degrees", [None, 90, 180, 270])
@pytest.mark.parametrize("stroke", STROKES)
def test_struck_words_leave_the_text_and_stay_on_record(stroke, degrees):
    data = pdf(together(PRICE, at_words("90 000", STROKES[stroke])))
    found = extract(turned(data, degrees) if degrees else data, Limits(ocr=False))
    assert found.text.text.strip() == "Цена составляет 75 000 рублей."
    assert [(s.text, s.offset, s.page) for s in found.facts.struck] == [("90 000", len("Цена составляет"), 1)]
    assert found.facts.warnings == ("Struck-through text on page 1 was left out, and is kept on record.",)


@pytest.mark.parametrize(
    "stroke",
    [
        lambda place: line("-" * 8, x=place.x0),
        lambda place: together(rule(place.x0, 102, place.x1, 90), rule(place.x0, 90, place.x1, 102)),
        lambda place: rule(place.x0, 101, place.x1, 91),
        lambda place: (
            lambda page: page.draw_polyline(
                [(place.x0, 100), (place.x1, 93), (place.x1, 94), (place.x0, 101)], color=None, fill=(1, 0, 0)
            )
        ),
        lambda place: line("XXXX", x=place.x0, size=10),
        lambda place: line("/" * 10, x=place.x0),
    ],
    ids=["typed dashes", "a cross", "a slanted line", "a slanted bar", "typed crosses", "typed slashes"],
)
def test_words_are_struck_by(stroke):
    page = together(line("Цена 90 000 75 000 рублей."), at_words("90 000", stroke))
    assert texts(read_typed(page)) == ["Цена 75 000 рублей."]


def test_an_annotation_strikes_on_a_page_that_is_shown_on_its_side():
    page = together(PRICE, at_words("90 000", STROKES["annotation"]), lambda page: page.set_rotation(90))
    assert texts(read_typed(page)) == ["Цена составляет 75 000 рублей."]


@pytest.mark.parametrize(
    "mark",
    [
        rule(72, 101, 150, 101),
        rule(72, 99.8, 150, 99.8),
        rule(72, 90, 150, 90),
        rule(40, 97, 560, 97),
        together(rule(70, 97, 160, 97), rule(70, 97, 70, 140), rule(160, 97, 160, 140)),
        lambda page: page.add_underline_annot(page.search_for("90 000")),
        lambda page: page.draw_line((72, 97), (150, 97), color=(1, 1, 1), width=0.2),
    ],
    ids=["underline", "on the baseline", "overline", "long rule", "frame", "underline annotation", "white"],
)
def test_other_lines_strike_nothing(mark):
    reading = read_typed(together(line("Цена: 90 000 руб."), mark))
    assert (texts(reading), reading.struck, reading.warnings) == (["Цена: 90 000 руб."], [], [])


def test_a_sentence_closes_over_its_struck_lines():
    written = [
        "Поставщик обязуется передать товар покупателю в полном объёме и в согласованный срок, а",
        *(
            f"равно {n} раз возместить покупателю все расходы, которые тот понёс при приёмке товара,"
            for n in "2345"
        ),
        "Покупатель обязуется оплатить товар.",
    ]
    strokes = [
        at_words(text, lambda place: lambda page: page.add_strikeout_annot(place)) for text in written[1:5]
    ]
    found = extract(pdf(together(lines(written), *strokes)))
    assert found.text.text.strip() == f"{written[0]} {written[5]}"
    assert [(s.text, s.offset) for s in found.facts.struck] == [(" ".join(written[1:5]), len(written[0]))]


def test_a_rule_across_the_page_strikes_the_clause_that_it_is_drawn_on():
    page = together(
        lines(["Пеня за каждый день просрочки не начисляется.", "Цена твёрдая."]), rule(40, 97, 560, 97)
    )
    assert texts(read_typed(page)) == ["Цена твёрдая."]


@pytest.mark.parametrize(("y", "size"), [(91, 8), (87, 11), (110, 8)])
def test_a_figure_typed_above_or_below_a_struck_one_takes_its_place(y, size):
    def correction(place):
        return together(STROKES["black line"](place), line("75 000", x=place.x0, y=y, size=size))

    page = together(line("Цена составляет 90 000 рублей."), at_words("90 000", correction))
    assert texts(read_typed(page)) == ["Цена составляет 75 000 рублей."]


@pytest.mark.parametrize(
    "mark",
    [
        rule(72, 90, 340, 130),
        lambda page: page.add_ink_annot([[(90, 92), (130, 120), (150, 95), (190, 125)]]),
    ],
    ids=["slanted line", "scribble"],
)
def test_a_clause_that_is_crossed_out_by_hand_is_warned_of(mark):
    clause = lines(["Покупатель вправе в любое время отказаться от товара."] * 3)
    reading = read(pdf(together(clause, mark)), Limits(ocr=False))
    assert "crosses the text on page 1" in reading.warnings[0]
