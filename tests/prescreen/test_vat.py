import pytest

from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Scan
from contract_assets.prescreen.vat import find_vat
from tests.prescreen.builders import shown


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
    [vat] = find_vat(Scan(text), find_amounts(text))
    assert (vat.treatment, shown(vat.rate), shown(vat.amount and vat.amount.value)) == (
        treatment,
        rate,
        amount,
    )
