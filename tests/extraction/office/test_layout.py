"""How tables, line breaks, headings and margins become paragraphs, in whichever format."""

import pytest

from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.content import PAGE_NUMBER, Content
from contract_assets.extraction.office.tables import table_blocks
from contract_assets.language.text import Block, ParagraphKind
from tests.extraction.word_builders import cell, lines, p, read, row, table

RUSSIAN = "Поставщик обязуется передать товар в собственность покупателя в срок."
ENGLISH = "The Supplier shall transfer the goods into the ownership of the Buyer on time."


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["Goods", "Price,¶USD"], ["Linen", "5"]], ["Goods | Price, USD", "Linen | 5"]),
        ([["Right", "Yes", "No"], ["Audit", "", "X"]], ["Right | Yes | No", "Audit |  | X"]),
        ([["Minsk", "", "1 March"], ["", "", ""]], ["Minsk | 1 March"]),
        ([["1.", "Linen¶white¶grade A", "10", "500"]], ["1. | Linen white grade A | 10 | 500"]),
        ([["4.2.", "The price is fixed."]], ["4.2. The price is fixed."]),
        ([["1.", "Предмет", "1.", "Subject"]], ["1. Предмет", "1. Subject"]),
        ([["Предмет", "Subject"], [RUSSIAN, ENGLISH]], ["Предмет", "Subject", RUSSIAN, ENGLISH]),
        ([[f"{RUSSIAN}¶Цена.", f"{ENGLISH}¶Price."]], [RUSSIAN, "Цена.", ENGLISH, "Price."]),
        ([["Seller¶Acme Ltd", "Buyer¶Beta LLC"]], ["Seller", "Acme Ltd", "Buyer", "Beta LLC"]),
        ([["Delivery", ENGLISH]], [f"Delivery | {ENGLISH}"]),
        ([["One¶Two"], ["Three"]], ["One", "Two", "Three"]),
        ([["г. Тверь", "", "1 марта"]], ["г. Тверь 1 марта"]),
        ([["ИНН", "1", "ИНН", "2"], ["БИК", "3", "", ""]], ["ИНН 1", "БИК 3", "ИНН 2"]),
        (
            [["ООО «Ольха»", "АО «Ясень»"], ["ИНН 1", "ИНН 2"]],
            ["ООО «Ольха»", "ИНН 1", "АО «Ясень»", "ИНН 2"],
        ),
        (
            [["Лён", "500"], ["____/А", "____/Б"], ["М.П.", "М.П."]],
            ["Лён | 500", "____/А", "М.П.", "____/Б", "М.П."],
        ),
        ([["ИНН", "____"], ["БИК", "____"]], ["ИНН | ____", "БИК | ____"]),
        ([["", "Поставщик", "Покупатель"], ["ИНН", "1", "2"]], ["Поставщик | Покупатель", "ИНН | 1 | 2"]),
    ],
)
def test_tables(rows, expected):
    cells = [[[Block(text) for text in cell.split("¶") if text] for cell in row] for row in rows]
    assert [block.text for block in table_blocks(cells)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("в соответствии с\nДоговором", ["в соответствии с Договором"]),
        ("в г.\nМоскве по п.\n4.2 договора", ["в г. Москве по п. 4.2 договора"]),
        ("Terms\n1.1. The price is fixed.\nIt is net.", ["Terms", "1.1. The price is fixed.", "It is net."]),
        ("It shall:\n(a) pay;\n(b) report", ["It shall:", "(a) pay;", "(b) report"]),
        ("Title\n\ntext", ["Title", "text"]),
        ("Поставщик передаёт\nПокупателю товар.", ["Поставщик передаёт Покупателю товар."]),
        ("ПОРЯДОК СДАЧИ\nИ ПРИЁМКИ", ["ПОРЯДОК СДАЧИ И ПРИЁМКИ"]),
        ("Директор\n_____ /Орлов/\nМ.П.", ["Директор", "_____ /Орлов/", "М.П."]),
    ],
)
def test_line_breaks_part_clauses_and_not_sentences(text, expected):
    assert [block.text for block in Content(Limits()).paragraph(text)] == expected


@pytest.mark.parametrize(
    ("paragraphs", "is_one"),
    [
        ([RUSSIAN[:-1], "и без недостатков."], True),
        (["АКТ", "приёмки работ"], True),
        (["Срок указан в", "заявке."], True),
        ([RUSSIAN, "иные условия"], False),
        (["ДОГОВОР", "город Тверь"], False),
        (["Адрес", "телефон"], False),
        ([RUSSIAN[:-1].lower(), "платить в срок"], False),
        ([RUSSIAN[:-1], "а) платить в срок"], False),
    ],
)
def test_a_sentence_or_a_title_that_a_paragraphs_mark_cuts_is_made_whole(paragraphs, is_one):
    assert lines(read(*map(p, paragraphs))) == ([" ".join(paragraphs)] if is_one else paragraphs)


def test_figures_typed_above_the_signatures_stay_in_their_lines():
    typed = ["5 000\t1%", "9 000\t2%", "By: /s/ Ann\tBy: /s/ Bob"]
    assert lines(read(*map(p, typed))) == ["5 000 1%", "9 000 2%", "By: /s/ Ann", "By: /s/ Bob"]


@pytest.mark.parametrize(("last", "expected"), [("руб.", "Цена | 70 руб."), ("500", "Цена | 70 | 500")])
def test_a_unit_with_no_line_before_it_is_a_part_of_its_figures_cell(last, expected):
    borders = '<w:tcBorders><w:left w:val="%s"/><w:right w:val="%s"/></w:tcBorders>'
    sides = ("single", "single"), ("single", "nil"), ("nil", "single")
    cells = (
        cell(text, properties=borders % own) for text, own in zip(("Цена", "70", last), sides, strict=True)
    )
    assert lines(read(table(row(*cells)))) == [expected]


@pytest.mark.parametrize(("text", "kind"), [("Price.", ParagraphKind.HEADING), (ENGLISH, ParagraphKind.BODY)])
def test_a_sentence_in_a_heading_style_is_body(text, kind):
    assert Content(Limits()).paragraph(text, "1. ", heading=True) == [Block(f"1. {text}", kind)]


@pytest.mark.parametrize(
    ("footer", "kept"),
    [
        ("#", []),
        ("- # -", []),
        ("Страница # из #", []),
        ("Page 3 of 12", []),
        ("Contract No. 17 page # of 9", ["Contract No. 17"]),
        ("Seller ____ | #", ["Seller ____"]),
        ("2026", ["2026"]),
    ],
)
def test_page_numbers_are_dropped_and_a_repeated_footer_is_read_once(footer, kept):
    content = Content(Limits())
    content.margins["footer"] += [Block(footer.replace("#", PAGE_NUMBER))] * 2
    assert content.reading().blocks == [Block(text, ParagraphKind.NOTE) for text in kept]


@pytest.mark.parametrize(
    "body",
    [
        [
            p("Продавец:", "<w:r><w:tab/></w:r>", "Покупатель:"),
            p("ООО «Ольха»", "<w:r><w:tab/></w:r>", "АО «Ясень»"),
            p("ИНН 1", "<w:r><w:tab/></w:r>", "ИНН 2"),
        ],
        [
            table(
                row("Продавец:", "Покупатель:"),
                row(cell("ООО «Ольха»", "ИНН 1"), cell("АО «Ясень»", "ИНН 2")),
            )
        ],
        [table(row("Продавец:", "Покупатель:"), row("ООО «Ольха»", "АО «Ясень»"), row("ИНН 1", "ИНН 2"))],
        [p("Продавец:      Покупатель:"), p("ООО «Ольха»    АО «Ясень»"), p("ИНН 1          ИНН 2")],
    ],
    ids=["tabs", "a table", "a row for each line", "spaces"],
)
def test_parties_side_by_side_are_read_one_after_the_other(body):
    assert lines(read(*body)) == ["Продавец:", "ООО «Ольха»", "ИНН 1", "Покупатель:", "АО «Ясень»", "ИНН 2"]
