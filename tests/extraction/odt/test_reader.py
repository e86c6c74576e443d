import pytest

from contract_assets.extraction.models import Limits
from contract_assets.extraction.odt import reader
from contract_assets.extraction.office.content import Caveat
from contract_assets.messages.failures import Failure
from tests.extraction.odt_builders import odt
from tests.extraction.samples import zipped
from tests.extraction.word_builders import lines

STYLES = """
<text:list-style style:name="L">
  <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
  <text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"
    style:num-prefix="(" style:num-suffix=")"/>
</text:list-style>
<text:outline-style style:name="Outline">
  <text:outline-level-style text:level="1" style:num-format="I" style:num-prefix="Article "/>
</text:outline-style>
<style:style style:family="paragraph" style:name="Listed" style:list-style-name="L"/>
<style:style style:family="paragraph" style:name="Unnumbered" style:list-style-name=""/>
<style:style style:family="text" style:name="Raised">
  <style:text-properties style:text-position="super 58%"/></style:style>
<style:style style:family="text" style:name="Hidden">
  <style:text-properties text:display="none"/></style:style>
"""
DELETION = (
    '<text:tracked-changes><text:changed-region text:id="c"><text:deletion>{}</text:deletion>'
    "</text:changed-region></text:tracked-changes>"
)


def p(text):
    return f"<text:p>{text}</text:p>"


def listed(*items, attributes='text:style-name="L"'):
    entries = (x if x.startswith("<text:list-") else f"<text:list-item>{x}</text:list-item>" for x in items)
    return f"<text:list {attributes}>{''.join(entries)}</text:list>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            listed(p("A") + p("more") + listed(p("B"), attributes=""), p("C")),
            ["1. A", "more", "(1.a) B", "2. C"],
        ),
        (listed(p("A")) + listed(p("B")), ["1. A", "1. B"]),
        (
            listed(p("A")) + listed(p("B"), attributes='text:style-name="L" text:continue-numbering="true"'),
            ["1. A", "2. B"],
        ),
        (listed(f'<text:list-item text:start-value="7">{p("A")}</text:list-item>', p("B")), ["7. A", "8. B"]),
        (listed(f"<text:list-header>{p('A')}</text:list-header>", p("B")), ["A", "1. B"]),
        (listed('<text:p text:style-name="Listed">A</text:p>', attributes=""), ["1. A"]),
        (
            '<text:h>A</text:h><text:h text:style-name="Unnumbered">B</text:h><text:h>C</text:h>',
            ["Article I A", "B", "Article II C"],
        ),
        (p('A<text:s text:c="999999999"/>B<text:tab/>C.\n<text:a>D</text:a>'), ["A B C. D"]),
        (p('317<text:span text:style-name="Raised"><text:span>1</text:span></text:span>'), ["317¹"]),
        (
            p(f"A<draw:frame><draw:text-box>{p('Box')}</draw:text-box><svg:desc>x</svg:desc></draw:frame>"),
            ["A", "Box"],
        ),
        (
            "<table:table><table:table-header-rows><table:table-row>"
            f'<table:table-cell table:number-columns-repeated="2">{p("A")}</table:table-cell>'
            '<table:table-cell table:number-columns-repeated="999999999"/>'
            "</table:table-row></table:table-header-rows></table:table>",
            ["A | A"],
        ),
    ],
)
def test_text(body, expected):
    reading = reader.read(odt(body, STYLES), Limits())
    assert (lines(reading), reading.warnings) == (expected, [])


@pytest.mark.parametrize(
    ("body", "caveat"),
    [
        (DELETION.format(p("old")) + p('A <text:change text:change-id="c"/>B'), Caveat.CHANGES.message),
        (
            DELETION.format("")
            + p('A <text:change-start text:change-id="c"/>old')
            + p('old<text:change-end text:change-id="c"/>B'),
            Caveat.CHANGES.message,
        ),
        (p('A <text:span text:style-name="Hidden">x</text:span>B'), Caveat.HIDDEN.message),
        (f'<text:section text:display="none">{p("x")}</text:section>' + p("A B"), Caveat.HIDDEN.message),
        (p("A B<draw:frame><draw:object/></draw:frame>"), Caveat.OBJECTS.message),
    ],
)
def test_what_is_left_out_is_warned_of(body, caveat):
    reading = reader.read(odt(body, STYLES), Limits())
    assert (lines(reading), reading.warnings) == (["A B"], [caveat])


def test_only_the_headers_of_pages_in_use_are_read():
    pages = "".join(
        f'<style:master-page style:name="{name}"><style:header>{p(name)}</style:header></style:master-page>'
        for name in ("Envelope", "Standard")
    )
    assert lines(reader.read(odt(p("Body"), pages=pages), Limits())) == ["Body", "Standard"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (odt("", files={"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "encrypted"),
        (odt(p("A"))[:-40], "corrupt"),
        (odt("<text:p>"), "corrupt"),
        (zipped({"content.xml": "<other/>"}), "corrupt"),
    ],
    ids=["password", "cut", "ill-formed", "no body"],
)
def test_refusals(data, code):
    with pytest.raises(Failure, match=f"^{code}"):
        reader.read(data, Limits())


@pytest.mark.parametrize(("is_word_art", "count"), [("true", 1), ("false", 0)])
def test_word_art_is_seen_whatever_size_it_states(is_word_art, count):
    tiny = '<style:style style:name="T" style:family="paragraph"><style:text-properties fo:font-size="1pt"/>'
    shape = (
        '<draw:custom-shape><text:p text:style-name="T">SAMPLE</text:p>'
        f'<draw:enhanced-geometry draw:text-path="{is_word_art}"/></draw:custom-shape>'
    )
    blocks = reader.read(odt(p("Rent is due." + shape), styles=tiny + "</style:style>"), Limits()).blocks
    assert [block.text for block in blocks].count("SAMPLE") == count
