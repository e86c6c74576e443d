import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum.by import unp
from stdnum.ru import inn

from contract_assets.language.scan import Scan
from contract_assets.prescreen.tax_ids import IdKind, find_tax_ids, is_valid


@pytest.mark.parametrize(
    ("text", "kind", "valid"),
    [
        ("ИНН/КПП 7707083893/770701001", "inn", True),
        ("ИНН: 770708389", "inn", False),
        ("ОГРН 1027700132195", "ogrn", True),
        ("ОГРН 1027700132196", "ogrn", False),
        ("ОГРНИП 304500116000157", "ogrn", True),
        ("ОГРНИП 304500116000100", "ogrn", False),
        ("УНП 200988541", "unp", True),
        ("УНП МА1953684", "unp", True),
    ],
)
def test_tax_ids(text, kind, valid):
    assert [(n.kind, n.valid) for n in find_tax_ids(Scan(text))] == [(kind, valid)]


@given(st.integers(10**10, 10**11 - 1).map(str))
def test_check_digits_agree_with_python_stdnum(digits):
    for last in "0123456789":
        for number in (
            digits[:9] + last,
            digits[:10] + inn.calc_personal_check_digits(digits[:10])[0] + last,
        ):
            assert is_valid(IdKind.INN, number) == inn.is_valid(number)
        assert is_valid(IdKind.UNP, number := "1" + digits[:7] + last) == unp.is_valid(number)
