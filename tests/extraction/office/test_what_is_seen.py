"""The text is what the page shows: without struck, white or covered words, and with its notes apart."""

import pytest

from contract_assets.extraction.extract import extract, to_markdown
from contract_assets.extraction.office.content import BLANK, Caveat
from contract_assets.language.scan import Scan
from tests.extraction.odt_builders import odt
from tests.extraction.office_samples import (
    MARKED_BODY,
    MARKED_STRUCK,
    STRIKE,
    WATERMARK,
    WHITE,
    floating,
    marked_contract,
    shading,
)
from tests.extraction.word_builders import cell, docx, field, note, note_reference, p, row, run, style, table
from tests.extraction.word_samples import convert
from tests.programs import program

RTF = r"{\rtf1{\colortbl;\red255\green255\blue255;\red0\green0\blue128;}%s\par}"
TINY = '<w:sz w:val="2"/>'


def rtf(body):
    return (RTF % body).encode()


def page(body):
    return f"<html><body>{body}</body></html>".encode()


def markdown(body):
    return f"# {body}".encode()


def parts(data):
    """The body's lines, and the notes."""
    paragraphs = extract(data).text.paragraphs
    return tuple(
        [each.text for each in paragraphs if (each.kind == "note") == is_note] for is_note in (False, True)
    )


@pytest.mark.parametrize(
    "target", [None, *(pytest.param(name, marks=pytest.mark.integration) for name in ("doc", "rtf", "odt"))]
)
def test_a_marked_up_contract_reads_the_same_in_every_format(tmp_path, target):
    data = marked_contract()
    data = convert(program("soffice"), tmp_path, {"a.docx": data}, target)["a"] if target else data
    (body, notes), facts = parts(data), extract(data).facts
    # LibreOffice writes no tick box to RTF.
    assert body == [line.removeprefix("☒ ") if target == "rtf" else line for line in MARKED_BODY]
    assert sorted(text.rpartition(": ")[2] for text in notes) == ["Мало времени", "✎ Спорно"]
    assert [words.text for words in facts.struck] == MARKED_STRUCK
    assert facts.warnings[:3] == (Caveat.UNSEEN.message, Caveat.COVERED.message, Caveat.STRUCK.message)
    assert "«Мало времени»" in "".join(facts.warnings[3:])


@pytest.mark.parametrize(
    "data",
    [
        docx(p("Pay ", run("70", STRIKE), run(" 000", STRIKE), "65 000 now")),
        rtf(r"Pay \strike 70 000\strike0 65 000 now"),
        rtf(r"Pay {\striked1 70 000} 65 000 now"),
        page("Pay <s>70 000</s>65 000 now"),
        page("Pay <strike><b>70</b> 000</strike> 65 000 now"),
        page("<style>.old {text-decoration-line: line-through}</style>Pay <i class=old>70 000</i>65 000 now"),
        page("<style>[data-old] {text-decoration: line-through}</style>Pay <i data-old>70 000</i>65 000 now"),
        page(
            "<style>b:first-child{text-decoration:line-through}</style><p>Pay <b>70 000</b><b>65 000</b> now"
        ),
        page(
            "<style>u + b {text-decoration: line-through}</style><p><u>Pay </u><b>70 000</b><b>65 000</b> now"
        ),
        page("<p>Pay <i>70 000</i>65 000 now</p><style>i {text-decoration: line-through}</style>"),
        markdown("Pay ~~70 000~~65 000 now"),
        markdown("Pay <s>70 000</s> 65 000 now"),
    ],
    ids=range(12),
)
def test_a_struck_figure_leaves_the_text_and_keeps_its_place(data):
    extraction = extract(data)
    assert extraction.text.text == "Pay 65 000 now"
    assert [(words.text, words.offset) for words in extraction.facts.struck] == [("70 000", 3)]
    assert extraction.facts.warnings == (Caveat.STRUCK.message,)
    assert to_markdown(data).endswith("Pay ~~70 000~~ 65 000 now\n")


def test_a_tables_style_may_strike_its_text_out():
    struck = table(row("Fee", cell(p("9", run("7", '<w:strike w:val="0"/>'))))).replace(
        "<w:tblPr/>", '<w:tblPr><w:tblStyle w:val="T"/></w:tblPr>'
    )
    assert parts(docx(struck, styles=style("T", characters=STRIKE, kind="table")))[0] == ["7"]


def test_a_rule_that_strikes_out_and_cannot_be_applied_is_warned_of():
    data = page("<style>b:last-child {text-decoration: line-through}</style>Pay <b>70</b>")
    assert extract(data).facts.warnings == (Caveat.STRUCK_BY_RULE.message,)


def test_figures_that_only_struck_words_part_stay_apart():
    assert parts(docx(p("5", run(" or ", STRIKE), "10 days")))[0] == ["5 10 days"]


def test_struck_words_keep_their_places_in_tables_and_notes():
    body = p("Fee", note_reference(1)), table(row("Fee", cell(p(run("9", STRIKE), "7"))), row("Fee", "8"))
    data = docx(*body, footnotes=note(1, "Net").replace("</w:p>", run(" of tax", STRIKE) + "</w:p>"))
    assert to_markdown(data) == (
        "Fee\\[1\\]\n\n| Fee ~~9~~ | 7 |\n| --- | --- |\n| Fee | 8 |\n\n\\[1\\] Net ~~of tax~~\n"
    )


DARK_TABLE = (
    '<w:style w:type="table" w:styleId="Dark"><w:tblStylePr>'
    f"<w:tcPr>{shading('000080')}</w:tcPr></w:tblStylePr></w:style>"
)


@pytest.mark.parametrize(
    ("data", "text", "caveat"),
    [
        (docx(p("A", run(" B", '<w:color w:val="FEFEFE"/>'))), "A", Caveat.UNSEEN),
        (
            docx(
                p(run("A", '<w:color w:val="000000"/>'), " B", style="W"), styles=style("W", characters=WHITE)
            ),
            "A",
            Caveat.UNSEEN,
        ),
        (
            docx(p("A", run(" B", '<w:color w:val="C0C0C0"/>'), properties=shading("C0C0C0"))),
            "A",
            Caveat.UNSEEN,
        ),
        (docx(p("A", run(" B", '<w:highlight w:val="black"/>'))), "A", Caveat.UNSEEN),
        (docx(p("A", run(" B", WHITE + '<w:highlight w:val="red"/>'))), "A B", None),
        (
            docx(
                table(row(cell(p(run("A", WHITE))))).replace(
                    "<w:tblPr/>", '<w:tblPr><w:tblStyle w:val="Dark"/></w:tblPr>'
                ),
                styles=DARK_TABLE,
            ),
            "A",
            None,
        ),
        (docx(p(floating(behind=1, fill="000080"), run("A", WHITE))), "A", Caveat.PALE),
        (
            docx(p("A", run(" B", '<w:color w:val="000000"/><w:shd w:val="solid" w:color="000000"/>'))),
            "A",
            Caveat.UNSEEN,
        ),
        (docx(p("A 7\u03360\u0336 B")), "A B", Caveat.STRUCK),
        (page("A <div style='max-height:0;overflow:hidden'>B</div>"), "A", Caveat.HIDDEN),
        (page("A <i style='font-size:1px'>B</i>"), "A", Caveat.HIDDEN),
        (page("<p style='position:absolute;left:-9999px'>B</p>A"), "A", Caveat.HIDDEN),
        (
            page("A <i style=position:relative>B<i style='position:absolute;left:0;background:#fff'>C"),
            "A C",
            Caveat.COVERED,
        ),
        (page("A <object data=prices.xlsx></object>"), "A", Caveat.OBJECTS),
        (markdown("A <span style='color:white'>B</span>"), "A", Caveat.UNSEEN),
        (markdown("A {~~B~>C~~}"), "A C", Caveat.STRUCK),
        (docx(p(floating(p("B"), top=3), "A")), "A\nB", None),
        (rtf(r"A{\cf1  B}"), "A", Caveat.UNSEEN),
        (rtf(r"A{\cf1\chcbpat2  B}"), "A B", None),
        (page("A <font color=white>B</font>"), "A", Caveat.UNSEEN),
        (page("<p style='background:#123'>A <i style='color:#112233'>B</i>"), "A", Caveat.UNSEEN),
        (page("<p style='background:navy'>A <i style='color:#fff'>B</i>"), "A B", None),
        (page("<link rel=stylesheet href=a.css>A <i style='color:#fff'>B</i>"), "A B", Caveat.PALE),
        (docx(p("A", run(" B", TINY))), "A", Caveat.UNSEEN),
        (
            docx(p(run("A", '<w:sz w:val="20"/>'), " B", style="T"), styles=style("T", characters=TINY)),
            "A",
            Caveat.UNSEEN,
        ),
        (docx(p("A", run(" ", TINY), run("B", '<w:sz w:val="8"/>'), mark=TINY)), "A B", None),
        (rtf(r"A{\fs2  B}\fs1  \plain C"), "A C", Caveat.UNSEEN),
        (docx(p(floating(p("A B"), width=3), "A B")), "A B", None),
        (docx(p(floating(p("A B"), left=9, width=3, height=2), "A B")), "A B\nA B", None),
    ],
    ids=range(29),
)
def test_text_that_cannot_be_seen_is_left_out(data, text, caveat):
    extraction = extract(data)
    assert (extraction.text.text, extraction.facts.warnings) == (text, (caveat.message,) if caveat else ())


@pytest.mark.parametrize(
    "data",
    [
        docx(p("Pay ", WATERMARK, "now")),
        docx(p("Pay ", floating(p("ОБРАЗЕЦ"), turn=315, behind=1), "now")),
        page("<p>Pay <span class=watermark style='position:fixed'>ОБРАЗЕЦ</span>now"),
        docx(p("Pay ", floating(p("ОБРАЗЕЦ"), behind=1), "now")),
    ],
    ids=range(4),
)
def test_watermarks_and_remarks_are_notes(data):
    assert parts(data) == (["Pay now"], ["ОБРАЗЕЦ"])


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (rtf(r"\pard\dropcapli2\dropcapt1 P\par\pard ay now"), "Pay now"),
        (page("<p><span style='float:left;display:block'>P</span>ay now"), "Pay now"),
        (page("<div style='float:left'>P</div><p>ay now"), "Pay now"),
        (page("<p>In <select><option>5<option selected>10<option>15</select> days"), "In 10 days"),
        (page("<p><input type=checkbox checked> A <input type=checkbox> B"), "☒ A ☐ B"),
        (page("<p><font face=Wingdings>þ</font> A <font face=Wingdings>¨</font> B"), "☒ A ☐ B"),
        (b"# T\n\n- [x] A\n- [ ] B", "T\n☒ A\n☐ B"),
        (page("<p>Pay <input placeholder='100 dollars'>"), f"Pay {BLANK}"),
        (odt("<text:p>Pay <text:placeholder>100 dollars</text:placeholder></text:p>"), f"Pay {BLANK}"),
    ],
    ids=range(9),
)
def test_drop_caps_tick_boxes_and_blanks(data, text):
    assert extract(data).text.text == text


@pytest.mark.parametrize(
    "data",
    [
        docx(p("Pay now", floating(p("Too soon"), left=16.5, width=2))),
        docx(p("Too soon", properties='<w:framePr w:w="1000" w:hAnchor="page" w:x="200"/>'), p("Pay now")),
        page("<p>Pay <span class=sidenote style='float:right'>Too soon</span>now"),
        markdown("Pay {>>Too soon<<}now"),
        rtf(r"\pard\phpg\posx200\absw1000 Too soon\par\pard Pay now"),
        rtf(r"\pard\posnegx-1300\absw1000 Too soon\par\pard Pay now"),
    ],
    ids=range(6),
)
def test_a_remark_in_the_margin_is_a_comment_with_a_warning(data):
    assert parts(data) == (["Pay now"], ["✎ Too soon"])
    assert "Too soon" in extract(data).facts.warnings[0]


def test_a_signatures_stamp_in_a_box_is_a_note():
    stamp = floating(
        p("Документ подписан электронной подписью"), p("Владелец Осипов"), left=8, width=6, behind=1
    )
    assert parts(docx(p("Pay", stamp))) == (
        ["Pay"],
        ["Документ подписан электронной подписью Владелец Осипов"],
    )


def test_a_comment_is_a_note_that_no_pattern_reads():
    data = page("<p>Pay $5</p><div style='mso-element:comment'><p class=MsoCommentText>Pay $900</div>")
    assert parts(data) == (["Pay $5"], ["✎ Pay $900"])
    scan = Scan(extract(data).text)
    assert (scan.folded.rstrip("✎ \n"), len(scan.folded)) == ("pay $5", len(scan.text))


def test_a_frame_within_the_text_is_read():
    assert parts(rtf(r"\pard\phpg\posx4000\absw2000 Net\par\pard Pay now")) == (["Net", "Pay now"], [])


@pytest.mark.integration
@pytest.mark.parametrize("target", ["rtf", "odt", "pdf"])
def test_tiny_print_and_a_frame_in_the_margin_stay_out_of_the_body_in_other_formats(tmp_path, target):
    remark = p("Too soon", properties='<w:framePr w:w="1000" w:hAnchor="page" w:x="200"/>')
    clause = p("The Buyer shall pay the price within ten days.", run(" A fine is due.", TINY))
    source = docx(clause) if target == "pdf" else docx(remark, clause)
    data = convert(program("soffice"), tmp_path, {"a.docx": source}, target)["a"]
    assert parts(data)[0] == ["The Buyer shall pay the price within ten days."]
    assert len(extract(data).facts.warnings) == (1 if target == "pdf" else 2)


@pytest.mark.parametrize(
    "data",
    [
        docx(p(run("The Buyer", "<w:caps/>"), " pays")),
        docx(
            p("The Buyer", run(" pays", '<w:smallCaps w:val="0"/>'), style="Party"),
            styles=style("Party", characters="<w:smallCaps/>"),
        ),
        rtf(r"{\caps The }\scaps Buyer\scaps0  pays"),
        odt(
            '<text:p><text:span text:style-name="C">The Buyer</text:span> pays</text:p>',
            '<style:style style:name="C" style:family="text">'
            '<style:text-properties fo:text-transform="uppercase"/></style:style>',
        ),
    ],
)
def test_capitals_by_formatting_are_read_as_capitals(data):
    assert parts(data) == (["THE BUYER pays"], [])


@pytest.mark.parametrize(
    "data",
    [
        docx(p("The fee is ", field("FORMTEXT", "\u2002" * 5), " euros")),
        rtf(r"The fee is {\field{\*\fldinst FORMTEXT}{\fldrslt %s}} euros" % (r"\u8194?" * 5)),
        page("The fee is <input name=fee> euros"),
    ],
    ids=range(3),
)
def test_an_empty_field_without_a_prompt_is_a_blank(data):
    found = extract(data)
    assert (found.text.text, len(found.facts.warnings)) == (f"The fee is {BLANK} euros", 1)
