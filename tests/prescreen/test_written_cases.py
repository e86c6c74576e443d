import pytest

from tests.prescreen.builders import read, shown
from tests.prescreen.written import written_cases


@pytest.mark.parametrize(
    ("text", "right"), [pytest.param(text, right, id=clause[:60]) for clause, text, right in written_cases()]
)
def test_reads_the_terms_of_a_written_clause(text, right):
    terms = read(text)
    assert {field: shown(getattr(terms, field)) for field in right} == right
