import pytest

from tests.prescreen.builders import terms_of


@pytest.mark.parametrize(
    ("title", "number"),
    [
        ("ДОГОВОР ПОСТАВКИ № 17/26-П", "17/26-П"),
        ("Договор №2026-04 аренды", "2026-04"),
        ("ДОГОВОР ПОДРЯДА\nN ЛД-118", "ЛД-118"),
        ("ДОГОВОР ПОДРЯДА № ____", None),
        ("ДОГОВОР ПОДРЯДА", None),
    ],
)
def test_contract_number(title, number):
    assert terms_of(title=title).contract_number == number
