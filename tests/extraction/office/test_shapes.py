"""A floating shape is judged by the page's own column, and by how it looks."""

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.office import package
from contract_assets.extraction.office.content import Caveat
from tests.extraction.odt_builders import odt
from tests.extraction.office.test_what_is_seen import page, parts, rtf
from tests.extraction.office_samples import floating, ole_object
from tests.extraction.word_builders import cell, docx, p, picture, row, run, section, table, word_2003

CLAUSE, REMARK = "Pay within ten days.", "Ask for thirty"
NARROW = section('<w:pgSz w:w="11906"/><w:pgMar w:left="1701" w:right="4000"/>')
WIDE = section('<w:pgSz w:w="16838"/><w:pgMar w:left="1701" w:right="850"/>')
FRAME = '<w:framePr w:w="2600" w:hAnchor="page" %s/>'
OLD_LINE = '<w:r><w:pict><v:line style="position:absolute" from="0,6pt" to="2cm,6pt"/></w:pict></w:r>'
PALE = '<w:color w:val="D9D9D9"/>'


def rtf_shape(words, **settings):
    stated = "".join(rf"{{\sp{{\sn {name}}}{{\sv {value}}}}}" for name, value in settings.items())
    place = r"\shpleft0\shptop0\shpright5000\shpbottom400\shpwr3\shpwrk0"
    return rf"{{\shp{{\*\shpinst{place}{stated}{{\shptxt {words}\par}}}}}}"


@pytest.mark.parametrize(
    "data",
    [
        docx(p(CLAUSE, floating(p(REMARK), left=11.3, width=5)), NARROW),
        docx(p(CLAUSE, properties=NARROW), p(floating(p(REMARK), left=25.3, width=1)), WIDE),
        docx(p(REMARK, properties=FRAME % 'w:x="8200"'), p(CLAUSE), NARROW),
        docx(p(REMARK, properties=FRAME % 'w:xAlign="right"'), p(CLAUSE), NARROW),
        docx(p(CLAUSE, floating(p(REMARK), width=5).replace('"rect"', '"wedgeRectCallout"'))),
        rtf(rf"\paperw11906\margl1701\margr4000\phmrg\posx6400\absw2400 {REMARK}\par\pard {CLAUSE}"),
        rtf(rf"\paperw11906\sectd\margrsxn3000\phpg\posxr\absw2400 {REMARK}\par\pard {CLAUSE}"),
        rtf(rtf_shape(REMARK, shapeType=61) + CLAUSE),
        odt(
            f'<text:p>{CLAUSE}<draw:custom-shape text:anchor-type="char"><text:p>{REMARK}</text:p>'
            '<draw:enhanced-geometry draw:type="round-callout"/></draw:custom-shape></text:p>'
        ),
        page(f'<p>Pay <span style="float:right;margin-right:-170px">{REMARK}</span>within ten days.'),
        page(
            f'<p>{CLAUSE}<a href="#cmnt1">[a]</a></p><div><p><a href="#cmnt_ref1">[a]</a>{REMARK}</p></div>'
        ),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("chunk", [package.CHUNK_BYTES, 300])
def test_a_remark_beside_the_column_or_in_a_callout_is_a_comment(data, chunk, monkeypatch):
    monkeypatch.setattr(package, "CHUNK_BYTES", chunk)
    assert parts(data) == ([CLAUSE], [f"✎ {REMARK}"])


def test_a_box_inside_a_wide_pages_column_is_text():
    assert parts(docx(p(CLAUSE, floating(p(REMARK), left=19, width=4)), WIDE)) == ([CLAUSE, REMARK], [])


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (docx(p(CLAUSE, floating(p(run("FOR REVIEW", PALE)), behind=1))), "FOR REVIEW"),
        (
            page(f'<p>{CLAUSE}<div style="position:fixed;font-size:70px;color:#ddd">FOR REVIEW</div>'),
            "FOR REVIEW",
        ),
        (
            docx(p(CLAUSE, floating(p("Certificate 7A"), p("Digitally signed"), top=3))),
            "Certificate 7A Digitally signed",
        ),
        (
            page(f'<p>{CLAUSE}</p><div style="position:absolute">Digitally signed<br>Ann Lee</div>'),
            "Digitally signed Ann Lee",
        ),
        (page(f'<style>i::before {{content: "7"; position: absolute}}</style><p><i>{CLAUSE}</i>'), "7"),
    ],
    ids=range(5),
)
def test_pale_words_stamps_and_line_numbers_are_notes(data, note):
    assert parts(data) == ([CLAUSE], [note])


@pytest.mark.parametrize(
    "data",
    [
        docx(p(floating(p("P"), width=1), CLAUSE[1:])),
        docx(p(*[floating(p(CLAUSE), top=3)] * 2)),
        page('<style>i::after {content: attr(data-n)}</style><p>Pay within <i data-n="ten"></i> days.'),
        docx(p(CLAUSE, floating(p("ten"), left=2.1, width=1))),
        page(f'<table align=left><td><p style="mso-element:dropcap-dropped">P</p></table><p>{CLAUSE[1:]}'),
        page('<p>Pay within five<span style="margin-left:-30px;background:#fff">ten</span> days.'),
    ],
    ids=range(6),
)
def test_what_lies_on_a_line_is_read_once_and_in_its_place(data):
    assert parts(data) == ([CLAUSE], [])


IN_FRONT = (
    picture("a.png", 1, 1)
    .replace("wp:inline>", "wp:anchor>")
    .replace(
        "<wp:docPr",
        '<wp:positionH relativeFrom="column"><wp:posOffset>9</wp:posOffset></wp:positionH><wp:wrapNone/>'
        '<wp:positionV relativeFrom="paragraph"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:docPr',
    )
)


@pytest.mark.parametrize(
    "data",
    [
        rtf(rtf_shape("five", shapeType=202) + CLAUSE * 9),
        docx(p(CLAUSE, floating(left=2, width=2).replace('"rect"', '"ellipse"'))),
        docx(
            p(
                CLAUSE,
                OLD_LINE,
            )
        ),
        docx(p(CLAUSE, IN_FRONT)),
        docx(p(CLAUSE, floating(left=2, width=2).replace('"rect"', '"hexagon"'))),
    ],
    ids=["a box as Word saves it to RTF", "an oval", "an old line", "a picture", "any other form"],
)
def test_whatever_may_hide_or_strike_words_has_the_pages_laid_out(data):
    with pytest.raises(NeedsOcr):
        extract(data, Limits(ocr=False))


def test_a_stamp_in_a_frame_of_several_paragraphs_is_notes():
    stamp = ["Digitally signed", "Certificate 7A"]
    assert parts(docx(p(CLAUSE), *(p(line, properties=FRAME % 'w:x="6000"') for line in stamp))) == (
        [CLAUSE],
        stamp,
    )


def test_a_cell_that_counts_the_lines_is_a_note():
    assert parts(docx(table(row(cell(*"12345678"), CLAUSE)))) == ([CLAUSE], ["1 2 3 4 5 6 7 8"])


def test_a_cell_that_is_crossed_out_is_struck():
    cross = '<w:tcBorders><w:tl2br w:val="single"/><w:tr2bl w:val="single"/></w:tcBorders>'
    found = extract(docx(table(row(CLAUSE, cell("900", properties=cross)))))
    assert (found.text.text, [words.text for words in found.facts.struck]) == (CLAUSE, ["900"])


@pytest.mark.parametrize(
    "data",
    [
        word_2003(p(CLAUSE, OLD_LINE)),
        docx(
            p(ole_object("a.docx", program="Word.Document.12")), files={"a.docx": docx(p(CLAUSE, OLD_LINE))}
        ),
    ],
    ids=["Word 2003 XML", "an embedded document"],
)
def test_where_no_pages_are_laid_out_a_line_over_words_is_warned_of(data):
    assert extract(data).facts.warnings == (Caveat.COVERED.message,)


def test_an_rtf_free_form_that_may_be_letters_is_warned_of():
    data = rtf(CLAUSE + rtf_shape("", fBehindDocument=1, pVerticies="8;200" + ";(5,7)" * 200))
    assert extract(data).facts.warnings == (Caveat.OBJECTS.message,)
