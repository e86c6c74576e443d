import pymupdf
import pytest

from contract_assets.language.text import ParagraphKind
from tests.extraction.pdf_builders import line, lines, notes, read_typed, rule, texts, together

FULL = "Поставщик обязуется передать товар покупателю в полном объёме и в согласованный срок, указанный"
OTHER = "Покупатель обязуется принять товар и оплатить его по цене, которую стороны указали в приложении"


@pytest.mark.parametrize(
    ("written", "paragraphs"),
    [
        ([FULL, "в заявке."], [f"{FULL} в заявке."]),
        ([FULL, "Покупателем."], [f"{FULL} Покупателем."]),
        ([f"{FULL} в п.", "4.2. Договора."], [f"{FULL} в п. 4.2. Договора."]),
        ([f"{FULL} сто", "(100) дней."], [f"{FULL} сто (100) дней."]),
        ([f"1.1. {FULL}.", f"1.2. {OTHER}."], None),
        (["Цена твёрдая.", "Срок не меняется."], None),
        (["Поставщик обязан:", "а) передать товар;", "б) выставить счёт."], None),
        (["Поставщик обязан:", "- передать товар", "- выставить счёт"], None),
    ],
)
def test_lines_join_into_paragraphs(written, paragraphs):
    assert texts(read_typed(lines(written))) == (paragraphs or written)


def test_order_is_that_of_the_page_not_of_the_drawing():
    page = together(
        line("Третий.", y=160), line("часть.", x=112, y=100), line("Второй.", y=130), line("Первая")
    )
    assert texts(read_typed(page)) == ["Первая часть.", "Второй.", "Третий."]


def test_numbers_in_the_margin_join_their_clauses():
    page = together(
        lines([FULL, "в заявке.", "Цена твёрдая."], x=90), line("1.1", x=40), line("1.2", x=40, y=128)
    )
    reading = read_typed(page)
    assert texts(reading) == [f"1.1 {FULL} в заявке.", "1.2 Цена твёрдая."]
    assert not reading.has_tables


def test_a_paragraph_crosses_pages_past_header_footer_and_number():
    def page(number, body):
        return together(line("Договор № 17", y=40), body, line(f"Стр. {number} из 2", x=280, y=810))

    reading = read_typed(page(1, lines([OTHER, FULL], y=740)), page(2, line("в заявке.")))
    assert texts(reading) == [f"{OTHER} {FULL} в заявке."]
    assert notes(reading) == ["Договор № 17"]
    assert reading.blocks[0].page == 1
    assert [box.page for box in reading.blocks[0].boxes] == [1, 2]


@pytest.mark.parametrize("opening", ["Приложение № {}", "{}. Цена твёрдая.", "Цена партии {} твёрдая."])
def test_pages_that_open_alike_keep_their_openings(opening):
    pages = [together(line(opening.format(n), y=60), line(f"Партия {n} оплачена.")) for n in range(1, 6)]
    assert texts(read_typed(*pages))[::2] == [opening.format(n) for n in range(1, 6)]


@pytest.mark.parametrize("value", ["500", "B-12", "1/3"])
@pytest.mark.parametrize("rest", [[], ["Срок не меняется."]], ids=["last", "inner"])
def test_a_lone_figure_that_counts_no_pages_stays(value, rest):
    written = ["Количество:", value, *rest]
    assert texts(read_typed(lines(written, step=30))) == written


def test_the_page_numbers_of_a_reprint_go_wherever_they_stand():
    def page(before, number, after):
        return together(line(before), line(number, x=280, y=150), line(after, y=200))

    reading = read_typed(page("Цена твёрдая.", "7", "Срок месяц."), page("Суд в Москве.", "8", "Всё."))
    assert texts(reading) == ["Цена твёрдая.", "Срок месяц.", "Суд в Москве.", "Всё."]


def test_a_footnote_does_not_break_the_clause_above_it():
    first = together(lines([OTHER, FULL], y=700), line("1 Без учёта налога.", y=770, size=8))
    reading = read_typed(first, line("в заявке."))
    assert texts(reading) == [f"{OTHER} {FULL} в заявке."]
    assert notes(reading) == ["1 Без учёта налога."]


def test_a_watermark_is_a_note():
    mark = line("ПРОЕКТ", x=150, y=200, size=60, morph=(pymupdf.Point(150, 200), pymupdf.Matrix(40)))
    reading = read_typed(together(lines([FULL, "в заявке."]), mark))
    assert (texts(reading), notes(reading)) == ([f"{FULL} в заявке."], ["ПРОЕКТ"])


def test_headings_are_told_by_type_and_by_wording():
    page = together(
        line("Предмет договора", bold=True),
        lines(
            [FULL, "в заявке.", "2. ЦЕНА", "Цена твёрдая.", "3. Порядок расчётов", "Оплата после поставки."],
            y=114,
        ),
    )
    assert texts(read_typed(page), {ParagraphKind.HEADING}) == [
        "Предмет договора",
        "2. ЦЕНА",
        "3. Порядок расчётов",
    ]


def test_columns_whose_baselines_differ_are_read_one_after_the_other():
    left = [
        "Поставщик передаёт товар в срок, который",
        "стороны указали в заявке, и несёт все",
        "расходы на его перевозку до склада, а",
    ]
    right = ["покупатель принимает товар по акту и", "оплачивает его в течение десяти дней", "после приёмки."]
    page = together(lines(right, x=310, y=107), lines(left))
    assert texts(read_typed(page)) == [" ".join(left + right)]


def test_columns_of_short_clauses_are_no_table():
    left, right = ["1. Цена твёрдая.", "2. Срок месяц."], ["3. Суд в Москве.", "4. Право русское."]
    assert texts(read_typed(together(lines(left), lines(right, x=320)))) == left + right


def test_each_partys_details_stay_together():
    supplier = ["Поставщик:", "ООО «Ромашка»", "ИНН 7701234567"]
    buyer = ["Покупатель:", "АО «Вектор»", "ИНН 7807654321"]
    assert texts(read_typed(together(lines(supplier), lines(buyer, x=330)))) == supplier + buyer


def test_an_unruled_table_is_read_by_row():
    reading = read_typed(
        together(lines(["Товар", "Срок", "Цена"]), lines(["Вал", "30 дней", "96 500"], x=300))
    )
    assert texts(reading, {ParagraphKind.TABLE_ROW}) == ["Товар | Вал", "Срок | 30 дней", "Цена | 96 500"]
    assert reading.has_tables


def test_merged_cells_are_read_once_and_whole():
    across = [rule(60, y, 400, y) for y in (85, 125, 145)] + [rule(200, 105, 400, 105)]
    down = [rule(60, 85, 60, 145), rule(400, 85, 400, 145), rule(200, 85, 200, 125)]
    words = [lines(["Вал", "приводной", "Итого две партии"], step=20), lines(["Март", "Май"], x=210, step=20)]
    rows = texts(read_typed(together(*across, *down, *words)))
    assert rows == ["Вал приводной | Март", "Май", "Итого две партии"]


def test_a_frame_round_the_page_is_no_table():
    frame = together(
        lambda page: page.draw_rect((30, 30, 565, 812)), line("г. Минск"), line("1 марта", x=450)
    )
    reading = read_typed(together(frame, lines([FULL, "в заявке."], y=130)))
    assert texts(reading) == ["г. Минск 1 марта", f"{FULL} в заявке."]
    assert not reading.has_tables


def test_wrapped_cells_of_an_unruled_table_stay_in_their_row():
    rows = [
        (["Товар"], ["Изготовитель"], ["Цена"]),
        (["Стеллаж складской", "СТ-200"], ["Завод", "Металлист"], ["18 000"]),
        (["Полка"], ["Артель"], ["1 200"]),
    ]
    cells = [
        lines(cell, x=x, y=y)
        for row, y in zip(rows, (100, 114, 142), strict=True)
        for cell, x in zip(row, (72, 250, 400), strict=True)
    ]
    assert texts(read_typed(together(*cells))) == [" | ".join(map(" ".join, row)) for row in rows]


@pytest.mark.parametrize(
    ("written", "whole"),
    [
        (["Количеств", "о"], "Количество"),
        (["штук/пачек/", "коробок"], "штук/пачек/коробок"),
        (["Стоимость", "работ"], "Стоимость работ"),
    ],
)
def test_a_word_that_is_broken_in_a_narrow_cell_is_whole(written, whole):
    edge = 76 + pymupdf.Font("tiro").text_length(written[0], 11) + 4
    frame = [rule(72, y, 400, y) for y in (85, 125)] + [rule(x, 85, x, 125) for x in (72, edge, 400)]
    assert texts(read_typed(together(lines(written, x=76), line("Срок", x=300), *frame))) == [
        f"{whole} | Срок"
    ]


def test_a_page_number_in_the_side_margin_stays_out_of_the_sentence():
    pages = [
        together(lines([text, "в заявке."], y=400), line(str(n), x=570, y=400))
        for n, text in ((1, FULL), (2, OTHER))
    ]
    assert texts(read_typed(*pages)) == [f"{FULL} в заявке.", f"{OTHER} в заявке."]


def test_a_title_its_dateline_and_the_preamble_are_three_paragraphs():
    page = together(
        line("Договор поставки № 5", x=240),
        line("г. Тверь", y=114),
        line("3 мая 2026 г.", x=470, y=114),
        lines([FULL, "в заявке."], y=128),
    )
    assert texts(read_typed(page)) == ["Договор поставки № 5", "г. Тверь 3 мая 2026 г.", f"{FULL} в заявке."]


def test_the_parties_details_go_on_in_their_columns_on_the_next_page():
    left = ["Поставщик:", "ИНН 6900000001", "Банк: Волжский", "БИК 040000001"]
    right = ["Покупатель:", "ИНН 7700000002", "Банк: Невский", "БИК 040000002"]
    pages = [
        together(lines(left[n : n + 2], y=y), lines(right[n : n + 2], x=320, y=y))
        for n, y in ((0, 740), (2, 100))
    ]
    assert texts(read_typed(*pages)) == left + right


@pytest.mark.parametrize(("room", "clause"), [(0, "4.2.Цена твёрдая."), (0.8, "4.2. Цена твёрдая.")])
def test_an_automatic_number_that_fills_its_tab_is_a_word_of_its_own(room, clause):
    x = 72 + pymupdf.Font("tiro").text_length("4.2.", 11) + room
    assert texts(read_typed(together(line("4.2."), line("Цена твёрдая.", x=x)))) == [clause]
