"""Tax ids, VAT and unfilled blanks, wherever they stand in a text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum.by import unp
from stdnum.ru import inn

from contract_assets.language.scan import Scan
from contract_assets.prescreen.cautions import blanks
from contract_assets.prescreen.tax_ids import IdKind, find_tax_ids, is_valid
from contract_assets.prescreen.vat import find_vat
from tests.prescreen.builders import shown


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
    assert [(n.kind, n.valid) for n in find_tax_ids(text)] == [(kind, valid)]


@given(st.integers(10**10, 10**11 - 1).map(str))
def test_check_digits_agree_with_python_stdnum(digits):
    for last in "0123456789":
        for number in (
            digits[:9] + last,
            digits[:10] + inn.calc_personal_check_digits(digits[:10])[0] + last,
        ):
            assert is_valid(IdKind.INN, number) == inn.is_valid(number)
        assert is_valid(IdKind.UNP, number := "1" + digits[:7] + last) == unp.is_valid(number)


@pytest.mark.parametrize(
    ("text", "treatment", "rate", "amount"),
    [
        ("120 рублей, в том числе НДС 20 % — 20 рублей", "included", "20", "20.00"),
        ("122 рубля, включая НДС по ставке 22%, что составляет 22 рубля", "included", "22", "22.00"),
        ("Цена с учётом НДС 22 % составляет 122 рубля", "included", "22", None),
        ("100 рублей, кроме того НДС (10%) в сумме 10 рублей", "on_top", "10", "10.00"),
        ("100 рублей, НДС не облагается", "exempt", None, None),
        ("100 рублей, без НДС", "exempt", None, None),
        ("120 рублёў, у тым ліку ПДВ 20 %", "included", "20", None),
        ("EUR 100 plus VAT", "on_top", None, None),
    ],
)
def test_vat(text, treatment, rate, amount):
    [vat] = find_vat(text)
    assert (vat.treatment, shown(vat.rate), shown(vat.amount and vat.amount.value)) == (
        treatment,
        rate,
        amount,
    )


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("[Name of customer]", 1),
        ("[●]", 1),
        ("[***]", 0),
        ("[* * *]", 0),
        ("[Signature page follows]", 0),
        ("[Intentionally omitted]", 0),
        ("[подпись]", 0),
    ],
)
def test_a_redaction_or_an_aside_is_no_blank(words, count):
    assert len(blanks(Scan(f"The fee is agreed. {words}"))) == count
