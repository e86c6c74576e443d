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
FRAME = '<w:framePr w:w="2500" w:wrap="around" w:vAnchor="text" w:hAnchor="margin" w:x="6000" w:y="300"/>'
RULED = "".join(
    f'<w:{side} w:val="single" w:sz="4"/>'
    for side in ("top", "left", "bottom", "right", "insideH", "insideV")
)
CLAUSE = (
    "Поставщик передаёт товар по заявке в полном объёме и в согласованный срок, а Покупатель принимает его "
    "на своём складе и платит по счёту не позднее пяти рабочих дней со дня приёмки."
)
ADDRESS = "Адрес: 170100, Тверская область, г. Тверь, набережная Тихой Речки, д. 14, помещение 27"
TRANSLATION = (
    "The Supplier delivers the goods in full and on time, and the Buyer accepts them at its warehouse "
    "and pays the invoice within five working days."
)
DETAILS = [
    ("Общество с ограниченной ответственностью «Ольха»", ADDRESS, "ИНН 6900000001"),
    ("Акционерное общество Торговый Дом «Ясень»", "ИНН 6900000002"),
]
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
    "justified cells": grid(
        row(*PARTIES[0]),
        row(*(cell(*(p(text, properties=JUSTIFIED) for text in side)) for side in DETAILS)),
        widths=(3300, 3300),
    ),
    "unruled prices": grid(
        row("№", "Товар", "Ед. изм.", "Сумма"),
        row("1", "Полотно льняное отбелённое для столового белья", "м", "12 000"),
        row("2", "Нить", "кг", "300"),
        widths=(600, 3000, 1200, 1500),
    ),
    "two languages over a page's end": grid(
        *(row(f"{n}. {CLAUSE}", f"{n}. {TRANSLATION}") for n in range(3, 22)), widths=(4000, 4000)
    ),
    "a head on each page": grid(
        row("Товар", "Мест", "Сумма", properties="<w:tblHeader/>"),
        *(row("Лён", str(n), "500") for n in range(70)),
        widths=(3000, 1400, 1500),
        borders=RULED,
    ),
    "sentences that end with their lines": "".join(
        p(f"{'Срок идёт. ' * count}{CLAUSE} " * 3, properties=JUSTIFIED) for count in range(8)
    ),
    "default tabs": "".join(p(label, TAB, TAB, "нет") for label in ("Аванс", "Пеня", "Залог")),
    "signs from another font": p("Цена: 500 ₽ за метр, ☐ с доставкой и ☒ без неё, по выбору Покупателя."),
    "typed rule": p("Прочее по закону.") + p("-" * 30) + p("Сноска к пункту."),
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
    files["frame"] = docx(*opening, p("Оплата по счёту.", properties=FRAME), p(CLAUSE), p(f"3. {CLAUSE}"))
    named = {f"{name}.docx": data for name, data in files.items()}
    printed = convert(program("soffice"), tmp_path_factory.mktemp("pairs"), named, "pdf")
    return {name: (data, printed[name]) for name, data in files.items()}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_docx_and_its_pdf_give_the_same_paragraphs(name, pairs):
    original, pdf = map(extract, pairs[name])
    typed, printed = original.text.text.split("\n"), pdf.text.text.split("\n")
    assert typed[:2] == ["ДОГОВОР поставки льна", "г. Тверь 5 мая 2026 г."]
    assert printed == typed
    assert not pdf.facts.warnings


def test_a_frame_beside_the_text_cuts_no_sentence_and_is_warned_of(pairs):
    original, pdf = map(extract, pairs["frame"])
    assert sorted(pdf.text.text.split("\n")) == sorted(original.text.text.split("\n"))
    assert [warning.code for warning in pdf.facts.warnings] == ["extraction.pages_side_by_side"]
