import pytest

from contract_assets.language.page_numbers import bare_page_number, is_page_number


@pytest.mark.parametrize(
    ("line", "bare"),
    [
        ("7", 7),
        ("A-7", 7),
        ("7 / 12", 7),
        ("- 7 -", None),
        ("[vii]", None),
        ("Page 1007 of 1200", None),
        ("Page: 7", None),
        ("p. 7", None),
        ("7 | P a g e", None),
        ("Стр. 7 из 12", None),
        ("Лист 7", None),
        ("Старонка 7 з 12", None),
        ("<PAGE> 7", None),
    ],
)
def test_page_numbers(line, bare):
    assert is_page_number(line)
    assert bare_page_number(line) == bare


@pytest.mark.parametrize(
    "line", ["", "2026", "7.", "7.1", "VII", "п. 7", "с 7", "Page", "see page 7", "7 days"]
)
def test_other_lines(line):
    assert not is_page_number(line)
