import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from contract_assets.extraction.extract import to_markdown
from contract_assets.extraction.markdown_writer import write
from contract_assets.language.text import DocumentText
from tests.extraction.samples import texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("The **Buyer** _shall_\npay `now`.", ["The Buyer shall pay now."]),
        ("1. a\n1. b\n   1. c\n1. d", ["1. a", "2. b", "1. c", "3. d"]),
        ("4. a\n7. b\n\n- c", ["4. a", "7. b", "• c"]),
        (
            "**1.1.** One.\n1.2. Two, see\nclause\n1.1. Above.",
            ["1.1. One.", "1.2. Two, see clause 1.1. Above."],
        ),
        ("Seller  \nBuyer<br>Agent", ["Seller", "Buyer", "Agent"]),
        ("    1.1. Indented **clause**.", ["1.1. Indented clause."]),
        ("Article 317<sup>1</sup>", ["Article 317¹"]),
        ("> Quoted.", ["Quoted."]),
        ("See [terms](https://example.com/t).", ["See terms (https://example.com/t)."]),
        ("| a | b |\n|---|---|\n| **c** | d \\| e | f |", ["a | b", "c | d | e | f"]),
        ("<table><tr><td>a<td>b</table>", ["a | b"]),
    ],
)
def test_markup_goes_and_numbers_stay(source, expected):
    assert texts(f"# Title\n\n{source}") == ["Title", *expected]


@pytest.mark.parametrize(
    "line",
    [
        "The fee is [**] a unit and [***] a year, or $*** and 2*3*4.",
        "«__» ________ 20__ г., __.__.2026, № __",
        "<Наименование> and <Buyer> agree",
        "[1]: Annex",
        "C:\\Contracts\\a_b_c.txt, AT&T",
    ],
)
def test_a_contracts_own_signs_are_kept(line):
    assert texts(f"# Title\n\n{line}") == ["Title", line]


def test_text_nested_past_the_parsers_depth_is_not_lost():
    assert "deep" in texts(f"# Title\n\n{'> ' * 60}deep")[-1]


def test_any_format_is_written_with_headings_and_tables():
    page = b"<h1>Lease</h1><p>1. The fee is *fixed*.<table><tr><td>Fees<tr><td>a<td>b</table>"
    assert (
        to_markdown(page)
        == "# Lease\n\n1\\. The fee is \\*fixed\\*.\n\n| Fees |  |\n| --- | --- |\n| a | b |\n"
    )


@given(
    st.lists(st.sampled_from([*"#*_-+=>[]()!`~|\\<&;. 1a", "&amp;", "<b>", "1. "]), min_size=1).map("".join)
)
def test_a_documents_words_never_become_markup(line):
    text = DocumentText.of_lines(f"{line}a")
    _, inline, _ = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(write(text.paragraphs))
    assert [(token.type, token.content) for token in inline.children] == [("text", text.text)]
