import pymupdf
import pytest

from tests.extraction.pdf_builders import at_words, line, lines, read_typed, rule, texts, together

SENTENCE = "Цена составляет 1100 000 рублей, включая НДС."


@pytest.mark.parametrize(("right", "down"), [(0, 0), (0.3, 0), (0.5, 0.5), (1, 0)])
@pytest.mark.parametrize("words", ["1100 000", "Цена", "НДС.", SENTENCE])
def test_words_drawn_twice_are_read_once(words, right, down):
    again = at_words(words, lambda place: line(words, x=place.x0 + right, y=100 + down))
    reading = read_typed(together(line(SENTENCE), again, again))
    assert (texts(reading), reading.warnings) == ([SENTENCE], [])


def field(value):
    def at(place):
        widget = pymupdf.Widget()
        widget.field_type, widget.field_name = pymupdf.PDF_WIDGET_TYPE_TEXT, "value"
        widget.field_value, widget.rect, widget.text_fontsize = value, place, 10
        return lambda page: page.add_widget(widget)

    return at


def typed(value):
    return lambda place: line(value, x=place.x0 + 1, y=98, size=10, color=(0, 0, 0.7))


def text_box(value):
    return lambda place: lambda page: page.add_freetext_annot(place, value, fontsize=9)


@pytest.mark.parametrize("fill", [field, typed, text_box])
@pytest.mark.parametrize(
    ("form", "blank", "value", "filled"),
    [
        ("__________________, the Seller", "_" * 18, "Acme Ltd", "Acme Ltd, the Seller"),
        ("The price is____________dollars.", "_" * 12, "96 500", "The price is 96 500 dollars."),
        ("Until May 1, 20___ only.", "___", "27", "Until May 1, 2027 only."),
        ("Name: ....................", "." * 20, "Ann Lee", "Name: Ann Lee"),
    ],
)
def test_a_value_replaces_the_blank_under_it(form, blank, value, filled, fill):
    reading = read_typed(together(line(form), at_words(blank, fill(value))))
    assert (texts(reading), reading.warnings) == ([filled], [])


def test_a_text_box_on_a_drawn_line_is_a_value():
    value = text_box("96 500")(pymupdf.Rect(130, 90, 190, 103))
    reading = read_typed(together(line("The price is"), rule(128, 101, 195, 101), value))
    assert (texts(reading), reading.warnings) == (["The price is 96 500"], [])


@pytest.mark.parametrize(
    ("cap", "rest", "opening"),
    [("П", "оставщик", "Поставщик"), ("В", " случае", "В случае"), ("В", "ладелец", "Владелец")],
)
@pytest.mark.parametrize("baseline", [100, 114, 128])
def test_a_drop_cap_opens_its_paragraph(cap, rest, opening, baseline):
    first = " обязуется передать товар покупателю в полном объёме и в согласованный срок, а"
    others = ["покупатель обязуется принять товар и оплатить его по цене, указанной сторонами в", "заявке."]
    page = together(line(cap, y=baseline, size=44), lines([rest + first, *others], x=106))
    assert texts(read_typed(page)) == [" ".join([opening + first, *others])]


@pytest.mark.parametrize("is_ruled", [True, False])
@pytest.mark.parametrize("degrees", [90, -90])
def test_upright_column_heads_stay_in_the_first_row(degrees, is_ruled):
    def head(text, x):
        y = 175 if degrees > 0 else 125
        return line(text, x=x, y=y, morph=(pymupdf.Point(x, y), pymupdf.Matrix(degrees)))

    second_line = 12 if degrees > 0 else -12
    heads = together(
        line("Товар", y=175),
        head("Коли-", 230),
        head("чество", 230 + second_line),
        head("Цена без", 320),
        head("налога", 320 + second_line),
    )
    columns = {72: ["Стеллаж складской", "Полка навесная"], 220: ["40", "200"], 305: ["18 000", "1 200"]}
    cells = together(*(lines(column, x=x, y=195, step=20) for x, column in columns.items()))
    rules = [rule(65, y, 380, y) for y in (110, 183, 201, 221)] + [
        rule(x, 110, x, 221) for x in (65, 200, 290, 380)
    ]
    assert texts(read_typed(together(heads, cells, *(rules if is_ruled else ())))) == [
        "Товар | Количество | Цена без налога",
        "Стеллаж складской | 40 | 18 000",
        "Полка навесная | 200 | 1 200",
    ]
