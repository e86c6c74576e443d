import struct

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Border, Color, Font, Side

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.extract import extract
from contract_assets.extraction.office.content import Caveat
from contract_assets.messages.failures import Failure
from tests.extraction.mail.outlook_builder import compound_file
from tests.extraction.odt_builders import odt
from tests.extraction.office_samples import SHEET_LINES, marked_up, ods, xls, xlsx
from tests.extraction.samples import zipped
from tests.extraction.word_builders import unzipped
from tests.extraction.word_samples import convert
from tests.programs import program

SHEET = "xl/worksheets/sheet1.xml"


def edited(old, new):
    parts = unzipped(xlsx())
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


@pytest.mark.parametrize("build", [xlsx, xls, ods])
def test_a_workbook_gives_the_rows_that_it_displays(build):
    extraction = extract(build())
    assert extraction.text.text.split("\n") == SHEET_LINES
    assert {paragraph.kind for paragraph in extraction.text.paragraphs} == {"table_row"}
    assert (extraction.facts.format, extraction.facts.warnings) == (
        build.__name__,
        (Caveat.HIDDEN_CELLS.message,),
    )


@pytest.mark.parametrize("data", [xlsx(marked_up), xls(is_marked_up=True)], ids=["xlsx", "xls"])
def test_struck_and_white_cells_are_left_out(data):
    extraction = extract(data)
    assert extraction.text.text.split("\n")[3] == "Доставка"
    assert [words.text for words in extraction.facts.struck] == ["900"]
    assert {Caveat.STRUCK.message, Caveat.UNSEEN.message} <= set(extraction.facts.warnings)


def test_a_struck_part_of_a_cell_is_left_out():
    rich = CellRichText(TextBlock(InlineFont(strike=True), "70"), "65 дней")
    assert extract(xlsx(lambda book: book.active.append([rich]))).text.text.endswith("\n65 дней")


def test_a_comment_is_a_note_with_a_warning():
    extraction = extract(xlsx(marked_up))
    assert extraction.text.paragraphs[-1][3:5] == ("✎ Юрист: Уточнить", "note")
    assert "«Уточнить»" in extraction.facts.warnings[-1]


def test_a_formula_shows_its_stored_result_or_is_warned_of():
    stored = extract(edited(b"<v>12500.5</v>", b"<f>2*D9</f><v>12500.5</v>"))
    assert stored.text.text.split("\n") == SHEET_LINES
    assert Caveat.UNCALCULATED.message in extract(edited(b"<v>12500.5</v>", b"<f>2*D9</f>")).facts.warnings


def test_a_cell_in_the_far_corner_costs_nothing():
    assert extract(xlsx(lambda book: book.active.cell(1_048_576, 16_384, "Край"))).text.text.endswith(
        "\nКрай"
    )


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (edited(b"A4:B4", b"A4:XFD1048576"), "too_large"),
        (edited(b"</sheetData>", b""), "corrupt"),
        (edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "corrupt"),
        (zipped({"xl/workbook.xml": ""}), "corrupt"),
        (compound_file({"Workbook": b"x"}), "corrupt"),
    ],
    ids=["a vast merge", "cut short", "entities", "no sheets", "no records"],
)
def test_a_workbook_that_cannot_be_read_is_refused(data, code):
    with pytest.raises(Failure) as raised:
        extract(data)
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("number_format", ";;;"),
        ("font", Font(sz=1)),
        ("font", Font(color=Color(indexed=9))),
        ("value", CellRichText(TextBlock(InlineFont(color="FFFFFF"), "Стол"))),
    ],
)
def test_a_cell_that_shows_nothing_is_left_out(name, value):
    found = extract(xlsx(lambda book: setattr(book.active["A2"], name, value)))
    assert ("Стол" in found.text.text, Caveat.UNSEEN.message in found.facts.warnings) == (False, True)


def test_a_sheets_footer_is_a_note():
    found = extract(xlsx(lambda book: setattr(book.active.oddFooter.center, "text", "Без налога &P")))
    assert (found.text.paragraphs[-1].text, found.text.paragraphs[-1].kind) == ("Без налога", "note")


def test_a_box_over_a_sheet_is_warned_of_and_its_words_are_read():
    box = '<table:shapes><draw:rect draw:style-name="W"><text:p>75 000</text:p></draw:rect></table:shapes>'
    cells = "<table:table-row><table:table-cell><text:p>90 000</text:p></table:table-cell></table:table-row>"
    white = (
        '<style:style style:name="W" style:family="graphic">'
        '<style:graphic-properties draw:fill="solid" draw:fill-color="#ffffff"/></style:style>'
    )
    parts = unzipped(odt(f"<table:table>{box}{cells}</table:table>", white))
    parts["content.xml"] = parts["content.xml"].replace(b"office:text", b"office:spreadsheet")
    extraction = extract(zipped(parts | {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}))
    assert (extraction.text.text, extraction.facts.warnings) == ("90 000\n75 000", (Caveat.COVERED.message,))


def test_a_rectangle_over_an_old_workbooks_cells_is_warned_of():
    with open_compound(xls(), "file") as compound:
        stream = compound.stream("Workbook")
    rectangle = struct.pack("<HHHHH", 0x5D, 22, 0x15, 18, 2) + bytes(16)
    whole = stream[: stream.rindex(b"\x0a\0\0\0") + 4]
    assert Caveat.COVERED.message in extract(compound_file({"Workbook": whole + rectangle})).facts.warnings


@pytest.mark.parametrize(
    "target", [None, *(pytest.param(to, marks=pytest.mark.integration) for to in ("xls", "ods"))]
)
def test_a_conditional_format_that_strikes_out_is_warned_of(target, tmp_path):
    rule = FormulaRule(formula=["$D2>1"], font=Font(strike=True))
    data = xlsx(lambda book: book.active.conditional_formatting.add("A2:D2", rule))
    data = convert(program("soffice"), tmp_path, {"a.xlsx": data}, target)["a"] if target else data
    assert Caveat.STRUCK_BY_RULE.message in extract(data).facts.warnings


def test_a_cell_that_is_crossed_out_is_struck():
    cross = Border(diagonal=Side("thin"), diagonalUp=True, diagonalDown=True)
    found = extract(xlsx(lambda book: setattr(book.active["A2"], "border", cross)))
    assert [words.text for words in found.facts.struck] == ["Стол"]
