"""A DOCX and the PDF that LibreOffice makes of it give the same paragraphs."""

import pytest

from contract_assets.extraction.extract import extract
from tests.extraction.word_builders import cell, docx, p, row, run, table
from tests.extraction.word_samples import convert
from tests.programs import program

pytestmark = pytest.mark.integration

TAB, BREAK = "<w:r><w:tab/></w:r>", "<w:r><w:br/></w:r>"
CENTRED, JUSTIFIED = '<w:jc w:val="center"/>', '<w:jc w:val="both"/>'
HALFWAY = '<w:tabs><w:tab w:val="left" w:pos="4800"/></w:tabs>'
RULED = "".join(
    f'<w:{side} w:val="single" w:sz="4"/>'
    for side in ("top", "left", "bottom", "right", "insideH", "insideV")
)
CLAUSE = (
    "Поставщик передаёт товар по заявке в полном объёме и в согласованный срок, а Покупатель принимает его "
    "на своём складе и платит по счёту не позднее пяти рабочих дней со дня приёмки."
)
ADDRESS = "Адрес: 170100, Тверская область, г. Тверь, набережная Тихой Речки, д. 14, помещение 27"
PARTIES = [
    ("Поставщик", "Покупатель"),
    ("ООО «Ольха»", "АО «Ясень»"),
    ("ИНН 6900000001", "ИНН 6900000002"),
    ("________ /Орлов/", "________ /Котова/"),
]


def grid(*rows, widths=(4500, 4500), borders=""):
    columns = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    head = f'<w:tblPr><w:tblBorders>{borders}</w:tblBorders><w:tblLayout w:type="fixed"/></w:tblPr>'
    return table(*rows, columns=0).replace("<w:tblPr/><w:tblGrid>", f"{head}<w:tblGrid>{columns}")


ENDINGS = {
    "unruled": grid(*(row(*pair) for pair in [*PARTIES[:2], (ADDRESS, "Адрес:"), *PARTIES[2:]])),
    "ruled": grid(
        row(*PARTIES[0]), row(*(cell(*side) for side in zip(*PARTIES[1:], strict=True))), borders=RULED
    ),
    "tabs": "".join(p(left, TAB, right, properties=HALFWAY) for left, right in PARTIES),
    "one side": grid(row(*PARTIES[0]), row(cell("ООО «Ольха»", ADDRESS, "ИНН 6900000001"), cell())),
    "line breaks": p("Директор", BREAK, "________ /Орлов/", BREAK, "М.П."),
    "hyphens": grid(
        row("Товар", "Число упако-вочных мест", "Срок постав\u00adляемой партии"),
        row("Лён", "4", "5"),
        widths=(3000, 1400, 1500),
        borders=RULED,
    ),
}


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    opening = [
        p(run("Договор", "<w:caps/>"), BREAK, "поставки льна", properties=CENTRED),
        grid(row("г. Тверь", cell(p("5 мая 2026 г.", properties='<w:jc w:val="right"/>')))),
        p(f"1. {CLAUSE}", properties=JUSTIFIED),
        p(f"2. {CLAUSE}"),
        p(),
    ]
    files = {name: docx(*opening, ending, p()) for name, ending in ENDINGS.items()}
    named = {f"{name}.docx": data for name, data in files.items()}
    printed = convert(program("soffice"), tmp_path_factory.mktemp("pairs"), named, "pdf")
    return {name: (data, printed[name]) for name, data in files.items()}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_docx_and_its_pdf_give_the_same_paragraphs(name, pairs):
    typed, printed = (extract(data).text.text.split("\n") for data in pairs[name])
    assert typed[:2] == ["ДОГОВОР поставки льна", "г. Тверь 5 мая 2026 г."]
    assert printed == typed
