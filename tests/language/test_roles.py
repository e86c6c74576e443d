import pytest

from contract_assets.language.roles import Capacity, also_pays, capacity_of, is_role


@pytest.mark.parametrize(
    ("role", "capacity"),
    [
        ("«Заёмщик»", Capacity.CUSTOMER),
        ("Генеральный подрядчик", Capacity.PROVIDER),
        ("Пазыкадаўца", Capacity.PROVIDER),
        ("LICENSEE", Capacity.CUSTOMER),
        ("Работник", None),
    ],
)
def test_who_pays(role, capacity):
    assert capacity_of(role) is capacity


@pytest.mark.parametrize(("role", "pays"), [("Агент", True), ("Lender", True), ("Поставщик", False)])
def test_some_providers_pay_too(role, pays):
    assert also_pays(role) is pays


@pytest.mark.parametrize(
    "words",
    [
        "the Investor",
        "“Buyer”",
        "Party A",
        "Lenders",
        "Продавцу",
        "«Лизингодатель»",
        "Выканаўца",
        "Сторона 1",
    ],
)
def test_a_role_is_no_name(words):
    assert is_role(words)


@pytest.mark.parametrize("words", ["Buyer Direct Ltd", "Фонд «Ольха»", "Агентура", "Bank of Norland", ""])
def test_a_name_is_no_role(words):
    assert not is_role(words)
