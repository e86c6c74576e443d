import struct

import pytest

from contract_assets.extraction.extract import extract, to_markdown
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.content import Caveat
from tests.extraction.mail.outlook_builder import compound_file
from tests.extraction.odt_builders import odt
from tests.extraction.office_samples import SHEET_LINES, ods, ole_object, xls, xlsx
from tests.extraction.samples import picture
from tests.extraction.word_builders import docx, p, unzipped
from tests.extraction.word_samples import convert
from tests.programs import program


def sized(*fields):
    return b"".join(struct.pack("<I", len(field)) + field for field in fields)


def in_docx(data, **how):
    return docx(
        p("Before"),
        p(ole_object("a.bin", **how)),
        p("After"),
        files={"a.bin": data, "view.png": picture(40, 20)},
    )


def in_rtf(data):
    stored = (struct.pack("<II", 0x501, 2) + sized(b"Excel.Sheet.8\0", b"", b"", data)).hex().encode()
    return rb"{\rtf1 Before\par{\object\objemb{\*\objdata %b}{\result Preview}}\par After}" % stored


def in_odt(data):
    files = (
        {f"Object 1/{name}": part for name, part in unzipped(data).items()}
        if data == ods()
        else {"Object 1": data}
    )
    frame = '<draw:frame><draw:object xlink:href="./Object 1"/></draw:frame>'
    return odt(f"<text:p>Before</text:p><text:p>{frame}</text:p><text:p>After</text:p>", files=files)


def dragged_in(data):
    return compound_file(
        {"\x01Ole10Native": sized(b"\2\0a.xlsx\0a.xlsx\0\0\0\3\0" + sized(b"a.xlsx\0", data))}
    )


@pytest.mark.parametrize("host", [in_docx, in_rtf, in_odt])
@pytest.mark.parametrize(
    "data",
    [xlsx(), xls(), ods(), compound_file({"Package": xlsx()}), dragged_in(xlsx())],
    ids=["xlsx", "xls", "ods", "in a container", "dragged in"],
)
def test_an_embedded_sheet_is_read_in_its_place(host, data):
    extraction = extract(host(data))
    assert extraction.text.text.split("\n") == ["Before", *SHEET_LINES, "After"]
    assert extraction.facts.warnings == (Caveat.HIDDEN_CELLS.message,)


@pytest.mark.integration
def test_a_sheet_in_a_doc_is_read_in_its_place(tmp_path):
    source = in_docx(xls(), program="Excel.Sheet.8")
    saved = convert(program("soffice"), tmp_path, {"a.docx": source}, "doc")["a"]
    assert extract(saved).text.text.split("\n") == ["Before", *SHEET_LINES, "After"]


@pytest.mark.parametrize(("aspect", "is_whole"), [("Content", False), ("Icon", True)])
def test_only_the_front_sheet_is_read_unless_the_workbook_is_an_icon(aspect, is_whole):
    data = xlsx(lambda book: book.create_sheet().append(["Behind"]))
    assert ("Behind" in extract(in_docx(data, aspect=aspect)).text.text) == is_whole


def test_an_embedded_document_is_read_and_written_as_markdown():
    assert to_markdown(in_docx(docx(p("Annex")))) == "Before\n\nAnnex\n\nAfter\n"


@pytest.mark.parametrize(
    "data", [b"\0\1\2", xlsx()[:-40], in_docx(docx(p("Deep")))], ids=["unknown", "cut", "deep"]
)
def test_an_object_that_cannot_be_read_is_warned_of(data):
    extraction = extract(in_docx(data), Limits(nesting=1))
    assert Caveat.OBJECTS.message in extraction.facts.warnings
    assert "Deep" not in extraction.text.text
