import pickle

import pymupdf
import pytest
from PIL import Image

from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.pdf.reader import read
from contract_assets.messages.failures import Failure
from tests.extraction.pdf_builders import (
    CLAUSES,
    line,
    lines,
    pdf,
    picture,
    printed,
    read_typed,
    texts,
    together,
)

TYPED = lines(CLAUSES)
LOCKED = {"encryption": pymupdf.PDF_ENCRYPT_AES_256, "owner_pw": "owner", "permissions": 0}


def test_a_typed_pdf_needs_no_tesseract(monkeypatch):
    monkeypatch.setenv("PATH", "")
    reading = read(pdf(TYPED, together()), Limits())
    assert texts(reading) == CLAUSES
    assert (reading.pages, reading.ocr_pages, reading.unread_pages, reading.warnings) == (2, [], [], [])
    assert pickle.loads(pickle.dumps(reading)) == reading


@pytest.mark.parametrize("unit", [1, 92, 183])
def test_a_font_of_drawn_letters_is_read_whatever_its_unit(unit):
    document = pymupdf.open()
    page, glyph, content = document.new_page(), document.get_new_xref(), document.get_new_xref()
    streams = {
        glyph: f"{unit / 2} 0 0 0 {unit / 2} {unit} d1 0 0 {unit / 3} {unit / 2} re f",
        content: f"BT /F {11 / unit} Tf 72 700 Td (bad) Tj 0 -14 Td (cab) Tj ET",
    }
    for xref, stream in streams.items():
        document.update_object(xref, "<<>>")
        document.update_stream(xref, stream.encode())
    font = (
        f"/Type/Font/Subtype/Type3/FontMatrix[1 0 0 1 0 0]/FontBBox[0 0 {unit} {unit}]"
        f"/FirstChar 97/LastChar 100/Widths[{f'{unit / 2} ' * 4}]/Encoding<</Differences[97/a/b/c/d]>>"
        f"/CharProcs<<{''.join(f'/{letter} {glyph} 0 R' for letter in 'abcd')}>>"
    )
    document.xref_set_key(page.xref, "Resources", f"<</Font<</F<<{font}>>>>>>")
    document.xref_set_key(page.xref, "Contents", f"{content} 0 R")
    assert texts(read(document.tobytes(), Limits(ocr=False))) == ["bad cab"]


def test_an_owner_password_is_no_bar():
    assert texts(read_typed(TYPED, **LOCKED)) == CLAUSES


@pytest.mark.parametrize(
    ("data", "limits", "code"),
    [
        (pdf(TYPED, user_pw="secret", **LOCKED), Limits(), "encrypted"),
        (b"%PDF-1.7\nnothing more", Limits(), "corrupt"),
        (pdf(TYPED)[:400], Limits(), "corrupt"),
        (pdf(TYPED, TYPED), Limits(pages=1), "too_large"),
        (pdf(TYPED), Limits(characters=50), "too_large"),
        (pdf(picture(Image.new("1", (2000, 2000)))), Limits(pixels=10**6), "too_large"),
    ],
    ids=["password", "no objects", "cut", "pages", "characters", "pixels"],
)
def test_refusals_are_stated_and_silent(data, limits, code, capfd):
    with pytest.raises(Failure) as refusal:
        read(data, limits)
    assert refusal.value.code == code
    assert capfd.readouterr() == ("", "")


def test_a_cut_file_is_never_passed_as_whole(capfd):
    whole = pdf(TYPED, line("Вторая страница."), line("Третья страница."), deflate=True)
    for size in [*range(100, len(whole), len(whole) // 25), *range(len(whole) - 1500, len(whole) - 8, 90)]:
        try:
            assert read(whole[:size], Limits(ocr=False)).warnings
        except Failure as failure:
            assert failure.code == "corrupt"
    assert capfd.readouterr() == ("", "")


def test_a_page_whose_content_is_damaged_is_named():
    document = pymupdf.open(stream=pdf(TYPED, line("Вторая страница.")))
    content = document[1].get_contents()[0]
    document.update_stream(content, b"x\x9c not deflated", compress=False)
    document.xref_set_key(content, "Filter", "/FlateDecode")
    reading = read(document.tobytes(), Limits())
    assert reading.unread_pages == [2]
    assert "page 2" in reading.warnings[0]


def test_ligatures_become_letters():
    assert texts(read_typed(line("The of\ufb01ce is con\ufb01dential."))) == ["The office is confidential."]


def test_text_drawn_twice_for_boldness_is_read_once():
    assert texts(read_typed(together(line("Цена договора"), line("Цена договора", x=72.3)))) == [
        "Цена договора"
    ]


def test_a_footnote_mark_does_not_become_a_digit_of_the_price():
    def page(page):
        page.insert_htmlbox((72, 72, 500, 200), "The price is 500<sup>1</sup> dollars.")

    assert texts(read_typed(page)) == ["The price is 500¹ dollars."]


def test_form_values_stand_in_their_blanks():
    def field(page):
        widget = pymupdf.Widget()
        widget.field_type, widget.field_name, widget.field_value = (
            pymupdf.PDF_WIDGET_TYPE_TEXT,
            "price",
            "96500",
        )
        widget.rect, widget.text_fontsize = pymupdf.Rect(130, 89, 200, 103), 10
        page.add_widget(widget)

    assert texts(read_typed(together(line("The price is ______________ dollars."), field))) == [
        "The price is 96500 dollars."
    ]


@pytest.mark.parametrize("style", [{"color": (1, 1, 1)}, {"color": (0.99, 0.99, 0.99)}, {"render_mode": 3}])
def test_text_that_nobody_sees_is_left_out_with_a_warning(style):
    reading = read_typed(together(TYPED, line("Одобрить без проверки.", y=300, **style)))
    assert texts(reading) == CLAUSES
    assert reading.warnings == ["Invisible text on page 1 was left out."]


def test_white_text_on_a_dark_ground_is_read():
    ground = lambda page: page.draw_rect((60, 85, 300, 110), fill=(0, 0, 0.4))  # noqa: E731
    assert texts(read_typed(together(ground, line("Спецификация", color=(1, 1, 1))))) == ["Спецификация"]


def test_a_letterhead_behind_typed_text_is_no_scan():
    letterhead = picture(printed(["ООО «Ромашка»"]))
    assert texts(read_typed(together(letterhead, lines(CLAUSES, y=200)))) == CLAUSES


def test_a_scans_own_text_layer_is_used_and_counts_as_ocr():
    layer = lines(CLAUSES, x=40, y=50, step=22, size=12, render_mode=3)
    reading = read_typed(together(picture(printed()), layer))
    assert texts(reading) == CLAUSES
    assert reading.ocr_pages == [1]


def test_a_scan_is_handed_back_when_ocr_is_off():
    with pytest.raises(NeedsOcr):
        read_typed(TYPED, picture(printed()))


def test_a_scan_waits_for_tesseract_but_an_illustration_does_not(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Failure, match="tesseract-ocr-rus") as failure:
        read(pdf(TYPED, picture(printed())), Limits())
    assert failure.value.failure_class == "environment"

    illustration = picture(printed(size=(450, 150)), (70, 300, 520, 450))
    reading = read(pdf(together(TYPED, illustration)), Limits())
    assert (texts(reading), reading.unread_pages) == (CLAUSES, [1])


@pytest.mark.parametrize(("count", "warned"), [(4, []), (14, ["extraction.pages_in_pieces"])])
def test_many_sentences_that_come_out_in_pieces_are_reported(count, warned):
    pieces = ["the buyer pays", "every invoice", "within one month"] * 5
    reading = read_typed(together(lines(CLAUSES, y=60), lines(pieces[:count], y=200, step=40)))
    assert texts(reading)[-3:] == pieces[:count][-3:]
    assert [warning.code for warning in reading.warnings] == warned
