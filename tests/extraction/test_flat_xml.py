import base64

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.office.content import Caveat
from tests.extraction import odt_builders, samples
from tests.extraction.samples import refusal, texts
from tests.extraction.word_builders import cell, docx, field, p, picture, row, run, table, unzipped, word_2003
from tests.extraction.word_samples import CONTRACT_LINES, contract

SCAN = samples.picture(60, 40)
ENCODED_SCAN = base64.encodebytes(SCAN).decode()
LISTS = (
    '<w:lists><w:listDef w:listDefId="3"><w:lvl w:ilvl="0"><w:start w:val="4"/><w:nfc w:val="1"/>'
    '<w:lvlText w:val="%1."/></w:lvl></w:listDef><w:list w:ilfo="1"><w:ilst w:val="3"/></w:list></w:lists>'
)

WHY = "The file has a comment, kept as a note: «Why?»"


def flat_opc(package):
    def part(name, content):
        if name.endswith(".png"):
            return f"<pkg:binaryData>{base64.encodebytes(content).decode()}</pkg:binaryData>"
        return f"<pkg:xmlData>{content.decode()}</pkg:xmlData>"

    parts = "".join(
        f'<pkg:part pkg:name="/{name}">{part(name, content)}</pkg:part>'
        for name, content in unzipped(package).items()
    )
    namespace = "http://schemas.microsoft.com/office/2006/xmlPackage"
    return f'<pkg:package xmlns:pkg="{namespace}">{parts}</pkg:package>'.encode()


def flat_odt(body):
    return (
        f"<office:document {odt_builders.NAMESPACES} "
        'office:mimetype="application/vnd.oasis.opendocument.text">'
        f"<office:body><office:text>{body}</office:text></office:body></office:document>"
    ).encode()


def annotation(kind, inside=""):
    return f'<aml:annotation w:type="Word.{kind}"><aml:content>{inside}</aml:content></aml:annotation>'


def item(text, list_id, stored=""):
    return p(text, properties=f'<w:listPr><w:ilfo w:val="{list_id}"/><wx:t wx:val="{stored}"/></w:listPr>')


def test_flat_opc_reads_as_its_docx():
    assert texts(flat_opc(contract())) == CONTRACT_LINES


def test_flat_odt():
    assert texts(flat_odt("<text:p>Цена</text:p>")) == ["Цена"]


WORD_2003_CASES = [
    (item("Fees", 1) * 2, ["IV. Fees", "V. Fees"], []),
    (item("Fees", 7, stored="4.2."), ["4.2. Fees"], []),
    (p("317", run("1", '<w:vertAlign w:val="superscript"/>'), field("REF a", " 4.2")), ["317¹ 4.2"], []),
    (p("500", f"<w:r><w:footnote>{p('Net')}</w:footnote></w:r>"), ["500[1]", "[1] Net"], []),
    (p("A") + f'<w:sectPr><w:ftr w:type="odd">{p("Draft")}</w:ftr></w:sectPr>', ["A", "Draft"], []),
    (table(row("A", cell("unseen", properties="<w:vmerge/>"), "B")), ["A | B"], []),
    (p("A", f"<w:r>{annotation('Comment', p('Why?'))}</w:r>"), ["A", "✎ Why?"], [WHY]),
    (
        p(annotation("Deletion", run("90")), annotation("Insertion", run("950"))),
        ["950"],
        [Caveat.CHANGES.message],
    ),
    (p("A", mark=annotation("Deletion")) + p("B"), ["AB"], [Caveat.CHANGES.message]),
    (p("A", run("x", "<w:vanish/>")), ["A"], [Caveat.HIDDEN.message]),
]


@pytest.mark.parametrize(("body", "expected", "warnings"), WORD_2003_CASES)
def test_word_2003_reads_as_docx_does(body, expected, warnings):
    extraction = extract(word_2003(body, LISTS))
    assert (extraction.text.text.split("\n"), list(extraction.facts.warnings)) == (expected, warnings)


@pytest.mark.parametrize(
    "data",
    [
        flat_opc(docx(p(picture("a.png")), files={"a.png": SCAN})),
        flat_odt(
            f"<draw:frame><draw:image><office:binary-data>{ENCODED_SCAN}</office:binary-data></draw:image>"
            "</draw:frame>"
        ),
        word_2003(
            p(
                f'<w:r><w:pict><w:binData w:name="wordml://a.png">{ENCODED_SCAN}</w:binData>'
                '<v:shape><v:imagedata src="wordml://a.png"/></v:shape></w:pict></w:r>'
            )
        ),
    ],
    ids=["Flat OPC", "flat ODT", "Word 2003"],
)
def test_a_scan_inside_goes_to_ocr(data):
    with pytest.raises(NeedsOcr):
        extract(data, Limits(ocr=False))


def test_a_file_with_entities_is_refused_and_not_read_without_them(tmp_path):
    (tmp_path / "other.txt").write_text("other")
    doctype = f'<!DOCTYPE w:wordDocument [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    failure = refusal(extract, word_2003("<w:p><w:r><w:t>Lease &x;</w:t></w:r></w:p>", doctype=doctype))
    assert (failure.code, "entities" in failure.message) == ("corrupt", True)
