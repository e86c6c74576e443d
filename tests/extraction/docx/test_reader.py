import io
from unittest import mock

import mammoth
import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.extraction.docx import parts, reader
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.content import Caveat
from contract_assets.language.text import ParagraphKind, one_line
from tests.extraction.word_builders import (
    CHANGE,
    cell,
    deleted,
    docx,
    field,
    inserted,
    instruction,
    lines,
    note,
    note_reference,
    p,
    read,
    row,
    run,
    section,
    style,
    table,
    text_box,
)
from tests.extraction.word_samples import CONTRACT_LINES, contract

DELETED_MARK = f"<w:del {CHANGE}/>"
HIDDEN = "<w:vanish/>"


def control(inside):
    return f'<w:sdt><w:sdtPr><w:alias w:val="Name"/></w:sdtPr><w:sdtContent>{inside}</w:sdtContent></w:sdt>'


def math(name, **operands):
    parts = "".join(f"<m:{key}><m:r><m:t>{text}</m:t></m:r></m:{key}>" for key, text in operands.items())
    return f"<m:oMath><m:{name}>{parts}</m:{name}></m:oMath>"


def test_a_whole_contract():
    assert lines(reader.read(contract(), Limits())) == CONTRACT_LINES


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            p("A", "<w:r><w:tab/><w:t>B</w:t><w:noBreakHyphen/><w:t>C</w:t><w:softHyphen/></w:r>", "D"),
            ["A B-CD"],
        ),
        (p(f'<w:fldSimple w:instr="REF a">{run("4.2")}</w:fldSimple>', field("REF b", " 4.3")), ["4.2 4.3"]),
        (
            p(field(instruction("IF ") + field("MERGEFIELD a", "inner") + instruction(" = 1"), "outer")),
            ["outer"],
        ),
        (p('<w:r><w:fldChar w:fldCharType="begin"/></w:r>') + p("Kept"), ["Kept"]),
        (p(field("FORMCHECKBOX", form="<w:checkBox><w:checked/></w:checkBox>"), " Yes"), ["☒ Yes"]),
        (
            p(
                field(
                    "FORMDROPDOWN",
                    form='<w:ddList><w:result w:val="1"/><w:listEntry w:val="USD"/><w:listEntry w:val="EUR"/>'
                    "</w:ddList>",
                )
            ),
            ["EUR"],
        ),
        (p(field("MACROBUTTON NoMacro [Name]"), field('XE "Entry"')), ["[Name]"]),
        (control(p("A ", control(run("B")), f"<w:hyperlink>{run(' C')}</w:hyperlink>")), ["A B C"]),
        (p("A", text_box(p("Box", text_box(p("Inner")))), " B"), ["A B", "Box", "Inner"]),
        (
            p('<w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>'),
            ["≥☒"],
        ),
        (p(run("a", '<w:rFonts w:ascii="Symbol"/>'), " 5 \uf0b0"), ["α 5 °"]),
        (p(math("f", num="1", den="300"), " × ", math("sSup", e="1+r", sup="n")), ["1/300 × (1+r)^n"]),
        (p(run("Seen", '<w:vanish w:val="0"/>'), run(" too", "<w:webHidden/>")), ["Seen too"]),
        (p("Heading.", mark=HIDDEN + "<w:specVanish/>") + p(" Its text."), ["Heading. Its text."]),
        (table(control(row(control(cell("A")), "B"))), ["A | B"]),
        (table(row("A", cell("unseen", properties="<w:vMerge/>"), "B")), ["A | B"]),
    ],
)
def test_text(body, expected):
    reading = read(body)
    assert (lines(reading), reading.warnings) == (expected, [])


@pytest.mark.parametrize(
    ("body", "expected", "caveat"),
    [
        (p("A ", deleted("old"), inserted("new")), ["A new"], Caveat.CHANGES.message),
        (p("A", f"<w:ins {CHANGE}>{deleted('second thoughts')}</w:ins>"), ["A"], Caveat.CHANGES.message),
        (
            p(f"<w:moveFrom>{run('B')}</w:moveFrom>", "A", f"<w:moveTo>{run('B')}</w:moveTo>"),
            ["AB"],
            Caveat.CHANGES.message,
        ),
        (
            p("A", mark=DELETED_MARK) + p("B", mark=DELETED_MARK) + p("C") + p("D"),
            ["ABC", "D"],
            Caveat.CHANGES.message,
        ),
        (p("A", mark=DELETED_MARK) + table(row("B", "C")), ["A", "B | C"], Caveat.CHANGES.message),
        (table(row("A", "B"), row("C", "D", properties=DELETED_MARK)), ["A | B"], Caveat.CHANGES.message),
        (p("A", f"<w:del {CHANGE}>{note_reference(1)}</w:del>"), ["A"], Caveat.CHANGES.message),
        (p("A", run("x", HIDDEN)), ["A"], Caveat.HIDDEN.message),
        (
            p("A", run("x", '<w:rStyle w:val="Aside"/>')) + p("x", style="Guidance"),
            ["A"],
            Caveat.HIDDEN.message,
        ),
        (p("A", run(" B", "<w:strike/>")), ["A"], Caveat.STRUCK.message),
        (p("A", "<w:r><w:object><o:OLEObject/></w:object></w:r>"), ["A"], Caveat.OBJECTS.message),
        (p("A", field("LISTNUM Unknown")), ["A"], Caveat.UNNUMBERED.message),
    ],
)
def test_caveats(body, expected, caveat):
    styles = style("Aside", characters=HIDDEN, kind="character") + style("Guidance", characters=HIDDEN)
    reading = read(body, styles=styles, footnotes=note(1, "Note"))
    assert (lines(reading), reading.warnings) == (expected, [caveat])


def test_a_character_style_raises_figures_and_strikes_words():
    styles = (
        style("Raised", characters='<w:vertAlign w:val="superscript"/>', kind="character")
        + style("Mark", based_on="Raised", kind="character")
        + style("Gone", characters="<w:strike/>", kind="character")
    )
    mark, level = '<w:rStyle w:val="Mark"/>', '<w:vertAlign w:val="baseline"/>'
    body = p("500", run("1, 2", mark), run(" 7", mark + level), run(" net", '<w:rStyle w:val="Gone"/>'))
    reading = read(body, styles=styles)
    assert (lines(reading), reading.warnings) == (["500¹, ² 7"], [Caveat.STRUCK.message])


def test_notes_margins_and_comments_follow_the_body():
    reading = read(
        p("A", note_reference(9), note_reference(4), '<w:r><w:commentReference w:id="0"/></w:r>'),
        section(footer1="default", header1="default", header2="first", header3="even"),
        footnotes=note(4, "Second") + note(9, "First") + note(5, "Unused"),
        comments=f'<w:comment w:id="0">{p("Comment")}</w:comment>',
        settings="<w:evenAndOddHeaders/>",
        header1=p('<w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>'),
        header2=p("Switched off"),
        header3=p("Even"),
        footer1=p("Foot ", field("PAGE", "7")),
    )
    assert lines(reading) == ["A[1][2]", "[1] First", "[2] Second", "DRAFT", "Even", "Foot", "✎ Comment"]
    assert {block.kind for block in reading.blocks[1:]} == {ParagraphKind.NOTE}


def test_headings():
    styles = style("1", name="heading 1") + style("Own", based_on="1")
    body_level = '<w:outlineLvl w:val="9"/>'
    body = (
        p("A", style="Own"),
        p("B", style="1", properties=body_level),
        p("C", properties='<w:outlineLvl w:val="2"/>'),
    )
    assert [block.kind for block in read(*body, styles=styles).blocks] == ["heading", "body", "heading"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", docx(p("Вставка"))),
        ("a.rtf", r"{\rtf1\ansicpg1251 Вставка}".encode("cp1251")),
        ("a.html", "Вста<b>вка</b>"),
        ("a.mht", "MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\n\n<p>Вставка</p>"),
        ("a.txt", "Вставка"),
    ],
    ids=lambda value: value[:6] if isinstance(value, str) else "",
)
def test_an_inserted_file_is_read_in_its_place(name, content):
    reading = read(p("A"), f'<w:altChunk r:id="{name}"/>', p("B"), files={name: content})
    assert lines(reading) == ["A", "Вставка", "B"]


WORDS = st.text("aЖ9 &<.", min_size=1).map(lambda text: f" {text}")
PIECES = st.one_of(
    WORDS.map(run),
    WORDS.map(inserted),
    WORDS.map(lambda text: control(run(text, "<w:b/>"))),
    WORDS.map(lambda text: field("REF a", text)),
    st.just(deleted("old")),
)


@given(st.lists(st.lists(PIECES, max_size=5), max_size=5))
def test_unnumbered_paragraphs_agree_with_mammoth(paragraphs):
    data = docx(*(p("Item", *pieces) for pieces in paragraphs))
    expected = map(one_line, mammoth.extract_raw_text(io.BytesIO(data)).value.split("\n"))
    assert lines(reader.read(data, Limits())) == list(filter(None, expected))


FORMATS = [
    "",
    "<w:b/>",
    '<w:sz w:val="24"/><w:i/>',
    HIDDEN,
    "<w:strike/>",
    '<w:vertAlign w:val="superscript"/>',
]
RUNS = st.builds(run, st.text("1a ]>&", min_size=1), st.sampled_from(FORMATS))


@given(st.lists(st.one_of(RUNS, RUNS, PIECES), max_size=12))
def test_merging_runs_changes_nothing(pieces):
    merged = read(p(*pieces))
    with mock.patch.object(parts, "merge_plain_runs", lambda xml, _: xml):
        assert read(p(*pieces)) == merged
