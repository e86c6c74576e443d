import pymupdf
import pytest

from contract_assets.extraction.models import Limits
from contract_assets.extraction.plain.reader import read_text
from tests.extraction.pdf_builders import box, line, lines, notes, pdf, read_typed, texts, together

WRITTEN = [
    "4.1. Поставщик обязуется передать товар покупателю в полном объёме и",
    "в согласованный срок, а покупатель обязуется принять его и оплатить по",
    "цене, которую стороны указали в приложении к настоящему договору, не",
    "позднее пяти дней.",
    "4.2. Споры решает арбитражный суд.",
]
BODY = lines(WRITTEN, y=200)
PARAGRAPHS = [" ".join(WRITTEN[:4]), WRITTEN[4]]
BLUE, RED, PALE = (0.1, 0.2, 0.8), (0.8, 0, 0), (0.85, 0.85, 0.85)
STAMP = ["ДОКУМЕНТ ПОДПИСАН", "ЭЛЕКТРОННОЙ ПОДПИСЬЮ", "Сертификат 7F3A90C2D1E04B55", "Владелец Осипов П. Р."]


def slanted(text, degrees, **style):
    return line(text, x=120, y=240, morph=(pymupdf.Point(120, 240), pymupdf.Matrix(degrees)), **style)


def faded(drawing, opacity):
    """The drawing as a group that is translucent as a whole, as a browser prints it."""

    def draw(page):
        document = page.parent
        group = page.show_pdf_page(page.rect, pymupdf.open(stream=pdf(drawing)))
        document.xref_set_key(group, "Group", "<</S/Transparency>>")
        resources = int(document.xref_get_key(page.xref, "Resources")[1].split()[0])
        document.xref_set_key(resources, "ExtGState/Faint", f"<</ca {opacity}>>")
        stream = page.get_contents()[-1]
        document.update_stream(stream, b"q /Faint gs " + document.xref_stream(stream) + b" Q")

    return draw


ASIDES = {
    "translucent watermark": (line("Экземпляр банка", x=150, y=214, size=14, opacity=0.3), "Экземпляр банка"),
    "pale watermark": (line("Экземпляр банка", x=100, y=230, size=40, color=PALE), "Экземпляр банка"),
    "pale, between lines": (line("Выгрузил Осипов", x=300, y=249, color=PALE), "Выгрузил Осипов"),
    "red watermark": (line("ПРОЕКТ", x=150, y=230, size=48, color=RED), "ПРОЕКТ"),
    "slanted watermark": (slanted("DRAFT", 40, size=50, opacity=0.2), "DRAFT"),
    "in other words": (line("Электронно подписано", x=330, y=258, color=BLUE), "Электронно подписано"),
    "in a translucent group": (faded(line("Экземпляр банка", x=300, y=249), 0.2), "Экземпляр банка"),
    "stamp without a title": (
        lines(STAMP[2:], x=300, y=270, step=9, size=7, color=BLUE),
        " ".join(STAMP[2:]),
    ),
    "stamp with the signer's name": (
        together(
            line("Ida Marsh", x=330, y=258, size=16),
            line("Digitally signed by Ida Marsh", x=410, y=258, size=7),
        ),
        "Ida Marsh Digitally signed by Ida Marsh",
    ),
    "narrow stamp": (lines(["Документ", "подписан ЭП"], x=300, y=214), "Документ подписан ЭП"),
    "barely slanted": (slanted("Экземпляр банка", 5, size=30, color=PALE), "Экземпляр банка"),
    "stamp on the text": (lines(STAMP, x=250, y=205, step=9, size=7, color=BLUE), " ".join(STAMP)),
    "black stamp": (lines(STAMP, x=250, y=205, step=10, size=8), " ".join(STAMP)),
    "stamp in the text's type": (lines(STAMP, x=300, y=242), " ".join(STAMP)),
    "stamp with a rule": (
        together(
            lines(STAMP, x=250, y=205, step=9, size=7, color=BLUE),
            lambda page: page.draw_line((72, 211), (420, 211), color=BLUE),
        ),
        " ".join(STAMP),
    ),
    "envelope": (
        line("DocuSign Envelope ID: 5C1D77AB-90E2-4F10", x=20, y=20, size=8),
        "DocuSign Envelope ID: 5C1D77AB-90E2-4F10",
    ),
    "line numbers": (lines(list("12345"), x=40, y=200, size=9), "1 2 3 4 5"),
    "line numbers that go on": (lines(["98", "99", "100", "101", "102"], x=36, y=200), "98 99 100 101 102"),
    "line numbers on the right": (lines(list("12345"), x=540, y=200), "1 2 3 4 5"),
    "every second line": (lines(list("24"), x=40, y=214, step=28), "2 4"),
    "ruled legal paper": (
        lines([str(n) for n in range(1, 29)], x=40, y=80, step=24),
        " ".join(map(str, range(1, 29))),
    ),
}


@pytest.mark.parametrize("is_under", [False, True])
@pytest.mark.parametrize("name", ASIDES)
def test_marks_on_the_page_are_notes_and_no_cause_for_warning(name, is_under):
    mark, note = ASIDES[name]
    reading = read_typed(together(mark, BODY) if is_under else together(BODY, mark))
    assert (texts(reading), notes(reading), reading.warnings) == (PARAGRAPHS, [note], [])


@pytest.mark.parametrize("gap", ["    ", ".  ", ": ", " | "])
def test_line_numbers_that_are_typed_with_their_lines_are_a_note(gap):
    typed = [f"{n}{gap}{text}" for n, text in enumerate(WRITTEN, 1)]
    for reading in (read_typed(lines(typed, y=200)), read_text("\n".join(typed), Limits())):
        assert (texts(reading), notes(reading)) == (PARAGRAPHS, ["1 2 3 4 5"])


def test_every_fifth_lines_number_may_stand_close_to_its_words():
    page = [
        line(text, y=200 + 14 * n) if n % 5 else line(f"{n} {text}", x=69 - 5.5 * len(str(n)), y=200 + 14 * n)
        for n, text in enumerate(WRITTEN * 2, 1)
    ]
    reading = read_typed(together(*page))
    assert (texts(reading), notes(reading)) == (PARAGRAPHS * 2, ["5 10"])


def test_a_watermark_may_be_set_letter_by_letter():
    letters = [line(c, x=100 + 60 * n, y=300 - 40 * n, size=50, color=PALE) for n, c in enumerate("VOID")]
    assert texts(read_typed(together(BODY, *letters))) == PARAGRAPHS


def test_hollow_letters_are_seen():
    hollow = together(
        *(line("75 000", y=300, color=c, render_mode=m) for c, m in (((1, 1, 1), 0), ((0, 0, 0), 1)))
    )
    assert texts(read_typed(together(BODY, hollow))) == [*PARAGRAPHS, "75 000"]


def test_a_stamp_that_outweighs_its_page_is_a_note():
    stamp = [*STAMP, "ОТПРАВЛЕНО", "Директор ООО «Ольха»"]
    reading = read_typed(together(line("М.П."), lines(stamp, y=760, step=9, size=7, color=BLUE)))
    assert (texts(reading), notes(reading)) == (["М.П."], [" ".join(stamp)])


def test_a_lists_numbers_count_no_lines():
    items = [f"{n}. уборка всех помещений заказчика на этаже {n}" for n in range(1, 8)]
    assert texts(read_typed(lines(items, y=200))) == items


COMMENT = "Ask for a longer term"
COMMENTS = {
    "small print": lines(["Ask for a", "longer term"], x=470, y=214, step=9, size=7),
    "small print on the left": lines(["Ask for a", "longer term"], x=5, y=214, step=9, size=7),
    "between the lines": line(COMMENT, x=200, y=220, size=6, color=RED),
    "red": line(COMMENT, x=450, y=214, color=RED),
    "in a balloon on the left": together(
        box((2, 205, 66, 230), (1, 1, 0.6)), lines(["Ask for a", "longer term"], x=5, y=214, step=9, size=7)
    ),
    "in the text's type": together(box((445, 203, 590, 220), (1, 0.9, 0.9)), line(COMMENT, x=450, y=214)),
    "bare, in the text's type": line(COMMENT, x=450, y=214),
    "bare, on the left": lines(["Ask for a", "longer term"], x=5, y=200),
    "labelled": line(f"Commented [A1]: {COMMENT}", x=430, y=214, size=8),
    "sticky note": lambda page: page.add_text_annot((300, 210), COMMENT),
    "text box": lambda page: page.add_freetext_annot((200, 205, 380, 225), COMMENT, fontsize=11),
    "highlight": lambda page: page.add_highlight_annot(page.search_for("пяти")).set_info(content=COMMENT),
}


@pytest.mark.parametrize("name", COMMENTS)
def test_a_reviewers_comment_is_a_note_and_is_quoted_in_a_warning(name):
    reading = read_typed(together(BODY, COMMENTS[name]))
    (note,), (warning,) = notes(reading), reading.warnings
    assert texts(reading) == PARAGRAPHS
    assert note.endswith(COMMENT)
    assert COMMENT in warning


def test_a_sticker_after_a_sentence_is_a_comment():
    sticker = together(box((200, 232, 320, 246), (1, 1, 0.6)), line(COMMENT, x=204, y=242, size=9))
    reading = read_typed(together(BODY, lines(WRITTEN, y=270), sticker))
    assert (texts(reading), notes(reading)) == (PARAGRAPHS * 2, [f"✎ {COMMENT}"])


@pytest.mark.parametrize(
    "beside",
    [line("15 000 руб.", x=450, y=214), line("Порядок оплаты", x=5, y=200, size=9, bold=True)],
    ids=["a sum", "a side heading"],
)
def test_the_contracts_own_words_in_a_margin_are_no_comment(beside):
    reading = read_typed(together(lines(WRITTEN, x=100, y=200), beside))
    assert (notes(reading), reading.warnings) == ([], [])


def test_a_sentence_flows_around_a_text_box():
    flow = [
        "Арендатор вносит плату не позднее",
        "пятого числа каждого месяца на счёт",
        WRITTEN[2],
        "позднее.",
    ]
    reading = read_typed(together(lines(flow, y=200), lines(["Залог равен", "15 000."], x=300, y=200)))
    assert (" ".join(texts(reading)), notes(reading)) == (" ".join(flow), ["Залог равен 15 000."])
    assert reading.warnings


@pytest.mark.parametrize(
    "unseen",
    [
        line("скидка 90%", x=150, y=214, color=(1, 1, 1)),
        line("скидка 90%", x=150, y=214, render_mode=3),
        together(box((300, 290, 420, 310), PALE), line("скидка 90%", x=310, y=304, color=PALE)),
    ],
    ids=["white, on the text", "invisible, on the text", "pale on pale"],
)
def test_unseen_words_are_no_note(unseen):
    reading = read_typed(together(BODY, unseen))
    assert (texts(reading), notes(reading), len(reading.warnings)) == (PARAGRAPHS, [], 1)


def test_other_words_across_the_text_are_a_note_with_a_warning():
    reading = read_typed(together(BODY, line("Согласовано юристом", x=200, y=216, size=13, color=BLUE)))
    assert (texts(reading), notes(reading)) == (PARAGRAPHS, ["Согласовано юристом"])
    assert "printed across the text" in reading.warnings[0]


@pytest.mark.parametrize(
    ("drawing", "kept"),
    [
        (line("Оператор ЭДО передаёт документы сторон.", y=150), ["Оператор ЭДО передаёт документы сторон."]),
        (line("Договор поставки", y=150, size=24, color=(0.6, 0.6, 0.6)), ["Договор поставки"]),
        (line("Приложение № 2", x=470, y=150, size=9), ["Приложение № 2"]),
        (
            together(
                lines(["Предмет договора", "Цена"], x=90, y=120, step=30),
                lines(["1", "2"], x=72, y=120, step=30),
            ),
            ["1 Предмет договора", "2 Цена"],
        ),
    ],
    ids=["a clause about signing", "a grey title", "a corner heading", "clause numbers"],
)
def test_the_contracts_own_lines_stay(drawing, kept):
    reading = read_typed(together(drawing, BODY))
    assert (texts(reading), notes(reading), reading.warnings) == (kept + PARAGRAPHS, [], [])


def test_the_numbers_of_a_tables_rows_are_no_line_numbers():
    columns = {40: list("123"), 90: ["стол", "стул", "шкаф"], 300: ["10", "20", "30"]}
    reading = read_typed(together(*(lines(cells, x=x) for x, cells in columns.items())))
    assert texts(reading) == ["1 | стол | 10", "2 | стул | 20", "3 | шкаф | 30"]
