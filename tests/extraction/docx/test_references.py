import pytest

from tests.extraction.word_builders import CLAUSES, field, lines, p, read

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
