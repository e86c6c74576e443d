import pytest

from tests.prescreen.builders import terms_of


@pytest.mark.parametrize(
    ("words", "agrees"), [("(сорок тысяч) ", True), ("(четыреста тысяч) ", False), ("", None)]
)
def test_the_total_is_compared_with_its_words(words, agrees):
    assert terms_of(f"Цена Договора — 40 000 {words}рублей.").amount_matches_words is agrees
