import pytest

from contract_assets.extraction.extract import extract, to_markdown
from contract_assets.extraction.office import package
from tests.extraction.word_builders import CLAUSES, docx, field, lines, note, note_reference, p, read
from tests.extraction.word_samples import convert
from tests.programs import program

BOOKMARK = '<w:bookmarkStart w:id="1" w:name="price"/><w:bookmarkEnd w:id="1"/>'


@pytest.mark.parametrize(
    ("code", "stored", "shown"),
    [
        (r"REF price \r \h", "1.3", "1.2"),
        (r"REF price \n", "1.3.", "1.2."),
        (r"REF price \r \h", "1.2", "1.2"),
        (r"REF price \h", "1.3", "1.3"),
        (r"REF gone \r \h", "1.3", "1.3"),
        (r"REF price \n", "3", "3"),
    ],
)
def test_a_reference_gives_the_number_that_its_clause_has_and_a_stale_one_is_warned_of(code, stored, shown):
    reading = read(
        p("See ", field(code, stored), item=(1, 1)), p(BOOKMARK, "Price.", item=(1, 1)), numbering=CLAUSES
    )
    assert lines(reading) == [f"1.1. See {shown}", "1.2. Price."]
    assert ["1.2" in each and "1.3" in each for each in reading.warnings] == [True] * (stored != shown)


REFERENCE = field(r"REF price \r \h", "1.3")
STALE = docx(p("See ", REFERENCE, item=(1, 1)), p(BOOKMARK, "Price.", item=(1, 1)), numbering=CLAUSES)


@pytest.mark.parametrize(
    "target", [None, *(pytest.param(name, marks=pytest.mark.integration) for name in ("doc", "rtf", "odt"))]
)
def test_every_format_and_a_body_that_is_read_in_pieces_are_brought_up_to_date(target, tmp_path, monkeypatch):
    data = convert(program("soffice"), tmp_path, {"a.docx": STALE}, target)["a"] if target else STALE
    monkeypatch.setattr(package, "CHUNK_BYTES", 200)
    found = extract(data)
    assert found.text.text == "1.1. See 1.2\n1.2. Price."
    assert ["1.3" in warning for warning in found.facts.warnings] == [True]


def test_a_footnotes_reference_and_a_letter_are_brought_up_to_date():
    footnote = note(1, "See ").replace("</w:p>", field(r"REF price \n", "(c)") + "</w:p>")
    reading = read(
        p(BOOKMARK, "Price.", note_reference(1), item=(1, 2)), numbering=CLAUSES, footnotes=footnote
    )
    assert lines(reading) == ["(a) Price.[1]", "[1] See (a)"]


def test_markdown_has_each_paragraph_once():
    assert to_markdown(STALE).replace("\\", "") == "1.1. See 1.2\n\n1.2. Price.\n"
