import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.office.libreoffice import convert
from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from tests.extraction.word_builders import (
    CLAUSES,
    docx,
    field,
    note,
    note_reference,
    p,
    row,
    run,
    section,
    table,
)
from tests.programs import program

PAY = "1.1. Покупатель платит за товар в течение десяти дней."
DETAILS = ["Поставщик | Покупатель", "ИНН 7701000001 | ИНН 7702000002", "Иванов | Петров"]
COLUMNS = ["Поставщик", "ИНН 7701000001", "Иванов", "Покупатель", "ИНН 7702000002", "Петров"]


def notable(old, new):
    return [change.status for change in compare_texts(old, new) if change.is_notable]


def typed(*lines):
    kinds = {"[1] ": ParagraphKind.NOTE, "Форм": ParagraphKind.NOTE}
    return DocumentText.of(
        Block(line, ParagraphKind.TABLE_ROW if "|" in line else kinds.get(line[:4], ParagraphKind.BODY))
        for line in lines
    )


def printed(*lines):
    return DocumentText.of(Block(line, page=1) for line in lines)


@pytest.mark.parametrize(
    ("theirs", "on_paper", "is_same"),
    [
        (DETAILS, COLUMNS, True),
        (DETAILS, [COLUMNS[at] for at in (0, 4, 2, 3, 1, 5)], False),
        (DETAILS, [line.replace("02", "03") for line in COLUMNS], False),
        (DETAILS, COLUMNS[:-1], False),
        (["Он вправе уйти", "Она не вправе"], ["Он не вправе уйти", "Она вправе"], False),
        (["Число соедини-тельных линий"], ["Число соединительных линий"], True),
        (["Платит сам Покупатель"], ["Платит сам ПОКУПАТЕЛЬ"], True),
        (["Платит сам Покупатель."], ["Платит сам покупатель."], False),
        (["1.2. Адрес склада ."], ["1.2. Адрес склада", "."], True),
        (["1.2. Срок 30[1] дней.", "[1] Рабочих."], ["1.2. Срок 30¹", "1 Рабочих. дней."], True),
        (["1.2. Срок 30[1] дней.", "[1] Рабочих."], ["1.2. Срок 30¹ дней.", "1 Любых."], False),
        (["1.2. Срок год.", "Форма завода"], ["Форма завода", "1.2. Срок год."], True),
        (["1.2. Срок год.", "1.3. Тара наша."], ["1.2. Срок", "год. 1.3. Тара", "наша."], True),
        (["1.2. Срок год.", "1.3. Тара наша."], ["1.2. Срок", "год. 1.3. Тара", "ваша."], False),
        (["1.2. Срок год.", "1.3. Тара наша."], ["1.3. Тара наша.", "1.2. Срок год."], False),
        (["1.2. В лице ________", "--------"], ["1.2. В лице ____", "____"], True),
        (["1.2. В лице ________"], ["1.2. В лице ____", "Иванова"], False),
        (["Директор Директор", "Иванов Петров"], ["Директор", "Иванов", "Директор", "Петров"], True),
    ],
)
def test_printing_is_no_change_but_a_change_in_print_is_one(theirs, on_paper, is_same):
    versions = typed(PAY, *theirs), printed(PAY, *on_paper)
    assert (not notable(*versions), not notable(*reversed(versions))) == (is_same, is_same)


def test_a_struck_clause_is_a_change_and_a_comment_is_none():
    clauses = [PAY, "1.2. Тара возврату не подлежит."]
    plain = extract(docx(*map(p, clauses))).text
    struck = docx(p(PAY), p(run(clauses[1], "<w:strike/>")))
    commented = docx(
        p(PAY, '<w:r><w:commentReference w:id="1"/></w:r>'),
        p(clauses[1]),
        comments=f'<w:comment w:id="1" w:author="Нина">{p("Срок мал.")}</w:comment>',
    )
    assert extract(commented).text.paragraphs[-1].is_comment
    assert [notable(plain, extract(data).text) for data in (struck, commented)] == [["removed"], []]


@pytest.mark.integration
def test_a_docx_against_its_own_pdf_shows_no_change():
    program("soffice")
    clause = "Поставщик передаёт партию {} по заявке, а Покупатель принимает её и платит в срок по счёту."
    data = docx(
        p(run("Договор поставки № 5", "<w:caps/>")),
        *(p(clause.format(n), *[note_reference(1)] * (n == 3), item=(1, 0)) for n in range(45)),
        table(*(row(*cells.split(" | ")) for cells in DETAILS)).replace('2000"', '4500"'),
        section(header1="default", footer1="default"),
        numbering=CLAUSES,
        footnotes=note(1, "Дни считаются рабочими."),
        header1=p("Договор поставки № 5"),
        footer1=p("Поставщик ________ Стр. ", field("PAGE", "1")),
    )
    pdf = convert(data, "MS Word 2007 XML", "pdf", 300)
    assert notable(extract(data).text, extract(pdf).text) == []
