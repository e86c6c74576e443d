import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.extraction.models import Limits
from contract_assets.extraction.plain.reader import read_text
from tests.extraction.samples import ENGLISH, RUSSIAN, texts

FILLER = "The parties shall meet each quarter to review the work done. "


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\u2028"])
@pytest.mark.parametrize("contract", [RUSSIAN, ENGLISH])
def test_a_paragraph_a_line_is_left_so(contract, end):
    assert texts(end.join(contract)) == contract


@pytest.mark.parametrize("layout", [{}, {"initial_indent": "    "}, {"subsequent_indent": "     "}])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("contract", [RUSSIAN, ENGLISH])
def test_text_wrapped_at_any_width_is_rejoined(contract, gap, layout):
    for width in range(40, 121):
        wrapped = gap.join(textwrap.fill(paragraph, width, **layout) for paragraph in contract)
        assert texts(wrapped) == contract, width


@pytest.mark.parametrize(
    "lines",
    [
        ["ДОГОВОР ОКАЗАНИЯ КОНСУЛЬТАЦИОННЫХ УСЛУГ № 17", "г. Минск", "1 марта 2026 года"],
        ["Исполнитель обязуется:", "вести учет,", "сдавать отчеты,", "хранить документы."],
        ["Общество с ограниченной ответственностью «Лён»", "ул. Садовая, д. 5", "тел. 200-00-00"],
        [
            "Адрес: 220030, город Минск, улица Садовая, дом 5",
            "р/с BY00 0000 0000 в банке «Пример»",
            "Директор",
        ],
        ["Seller: Northwind Traders Limited of London", "e-mail: sales@example.com", "Buyer: Contoso LLC"],
    ],
)
def test_short_lines_are_not_taken_for_wrapped_text(lines):
    assert texts("\n".join(lines)) == lines


def test_a_dash_at_the_margin_starts_no_list():
    sentence = "Цена товара с доставкой до склада Покупателя и разгрузкой — 480 000 рублей, она не меняется."
    items = ["Покупатель вправе:", "— проверить товар;", "— вернуть брак."]
    wrapped = f"{textwrap.fill(RUSSIAN[2], 58)}\n\n{textwrap.fill(sentence, 58)}\n" + "\n".join(items)
    assert "\n— 480" in wrapped
    assert texts(wrapped) == [RUSSIAN[2], sentence, *items]


def test_a_word_broken_at_the_margin_is_mended():
    wrapped = (
        "За просрочку Покупатель уплачивает неус-\nтойку в размере, указанном в договоре купли-\nпродажи."
    )
    assert texts(wrapped) == [
        "За просрочку Покупатель уплачивает неустойку в размере, указанном в договоре купли-продажи."
    ]


@pytest.mark.parametrize(
    ("page_break", "notes"),
    [
        ("\n\f", []),
        ("\n\n7\n\n\n\n\n\n", ["7"]),
        ("\n\n- 7 -\n\n", ["- 7 -"]),
        ("\nСтраница 2 из 9\n", ["Страница 2 из 9"]),
        (
            "\n\n7\n\nSource: ACME CORP, 10-K, 3/1/2019\n\n\n\n\n\n",
            ["7", "Source: ACME CORP, 10-K, 3/1/2019"],
        ),
    ],
)
def test_a_sentence_goes_on_over_a_page_break(page_break, notes):
    text = f"{FILLER * 4}The fee is due within{page_break}ten days."
    assert texts(text) == [f"{FILLER * 4}The fee is due within ten days.", *notes]
    assert texts(text, "note") == notes


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_running_footer_becomes_a_note(gap):
    words = ["fee", "rent", "price", "levy"]
    pages = [
        f"{FILLER * 12}Pay the {word}{gap}Acme Storage Terms, Confidential {n}"
        for n, word in enumerate(words)
    ]
    text = "\n\n\n\n\n\n".join(pages)
    assert texts(text, "note") == [f"Acme Storage Terms, Confidential {n}" for n in range(4)]
    assert "Acme" not in " ".join(texts(text, "body"))


def test_clauses_run_together_are_parted_but_references_are_not():
    clauses = [
        "STORAGE AGREEMENT",
        f"This Agreement is made today. {FILLER}".strip(),
        "WHEREAS the Owner has goods.",
        "1. TERM",
        f"1.1 {FILLER * 2}It ends under Section 3.2 Termination, or Order No. 4. Nothing else ends it.",
        f"1.2 Renewal. (a) {FILLER * 2}".strip(),
        "(b) The Owner may refuse.",
        "2. Fees. The fee is 2.5 Euro a day.",
    ]
    assert texts(" ".join(clauses)) == clauses


@pytest.mark.parametrize(
    "table",
    [
        "Товар\tЦена\nЛён белёный\t480 000",
        "Товар           Цена\nЛён белёный     480 000",
        "+---+---+\n| Товар | Цена |\n+---+---+\n| Лён белёный | 480 000 |\n+---+---+",
        "┌──┬──┐\n│Товар│Цена│\n├──┼──┤\n│Лён белёный│480 000│\n└──┴──┘",
    ],
)
def test_tables_are_read_by_row_and_not_glued_to_wrapped_text(table):
    text = f"{textwrap.fill(RUSSIAN[2], 50)}\n{table}\nитого без налога"
    assert texts(text) == [RUSSIAN[2], "Товар | Цена", "Лён белёный | 480 000", "итого без налога"]
    assert len(texts(text, "table_row")) == 2


def test_a_cell_wrapped_inside_its_frame_is_one_cell():
    table = "│1│Лён│500│\n│ │белёный│ │\n├─┼─┼─┤\n│2│Шёлк│900│"
    assert texts(table) == ["1 | Лён белёный | 500", "2 | Шёлк | 900"]


def test_a_tab_after_a_number_makes_no_table():
    assert texts("1.1.\tЦена твердая.\n1.2.\tСрок один год.", "body") == [
        "1.1. Цена твердая.",
        "1.2. Срок один год.",
    ]


def test_headings():
    assert texts("\n".join(RUSSIAN), "heading") == ["ДОГОВОР АРЕНДЫ № 8", "1. Предмет договора", "2. Плата"]


PIECES = [
    "1.1. ",
    "(a) ",
    "Цена ",
    "of ",
    FILLER,
    "\n",
    "\n" * 6,
    "\f",
    "7",
    "\t",
    " | ",
    "    ",
    "---",
    "-\n",
    ".",
]


@given(st.lists(st.sampled_from(PIECES), max_size=120).map("".join))
def test_no_letter_or_digit_is_lost(text):
    read = "".join(block.text for block in read_text(text, Limits()).blocks)
    assert sorted(filter(str.isalnum, read)) == sorted(filter(str.isalnum, text))


def test_an_items_code_is_no_page_number():
    assert texts("Pumps.\n\nP.300\n\nValves.\n\nPage 3\n\nPipes.", "note") == ["Page 3"]


def test_an_item_that_ends_in_and_or_is_parted_from_the_next_on_a_long_line():
    first = "5.1 The Buyer pays for " + "the goods and " * 30 + "their delivery; and/or"
    second = "5.2 The Seller keeps the deposit."
    assert [block.text for block in read_text(f"{first} {second}", Limits()).blocks] == [first, second]


UNMARKED = [
    "The Supplier shall deliver the goods to the warehouse that the Buyer names in its order.",
    "The Buyer shall inspect them on the day of their arrival and give notice of all defects found.",
    "Title passes on payment. The risk of loss passes when the goods have been unloaded.",
    "Entire Agreement. This text is all that the parties have agreed on in this whole matter.",
    "Each party bears its own costs, and neither may assign its rights without consent.",
]


def test_wrapped_paragraphs_that_nothing_sets_apart_are_right_or_reported():
    outcomes = set()
    for width in range(40, 70):
        wrapped = "\n".join(textwrap.fill(paragraph, width) for paragraph in UNMARKED)
        outcomes.add((texts(wrapped) == UNMARKED, bool(read_text(wrapped, Limits()).warnings)))
    assert outcomes == {(True, False), (False, True)}


@pytest.mark.parametrize(("line_end", "gap"), [(" \n", "\n"), ("\n", "\n\n")])
def test_spaces_after_wrapped_lines_or_empty_lines_leave_no_doubt(line_end, gap):
    for width in range(40, 70):
        wrapped = gap.join(line_end.join(textwrap.wrap(paragraph, width)) for paragraph in UNMARKED)
        assert (texts(wrapped), read_text(wrapped, Limits()).warnings) == (UNMARKED, []), width


def test_a_sentence_that_ends_at_the_margin_raises_no_doubt_where_paragraphs_have_several():
    paragraphs = [" ".join(UNMARKED[:3]), " ".join(UNMARKED[3:]), " ".join(UNMARKED[:2])]
    for width in range(40, 70):
        wrapped = "\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
        assert read_text(wrapped, Limits()).warnings == [], width
