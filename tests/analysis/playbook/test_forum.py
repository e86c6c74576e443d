import pytest

from tests.analysis.playbook.builders import BUYER, found, russian


@pytest.mark.parametrize(
    ("court", "address", "is_theirs"),
    [
        ("Арбитражном суде Республики Коми", "г. Сыктывкар, ул. Лесная, 4", True),
        ("Арбитражном суде Приморского края", "г. Владивосток, ул. Лесная, 4", True),
        ("районном суде г. Бузулука", "г. Бузулук, ул. Лесная, 4", True),
        ("Арбитражном суде Томской области", "г. Омск, ул. Лесная, 4", False),
        ("Арбитражном суде Московской области", "г. Москва, ул. Лесная, 4", False),
    ],
)
def test_a_court_is_theirs_if_their_address_is_in_its_region(court, address, is_theirs):
    details = f"\n3. Реквизиты\nООО «Липа», {address}, ИНН 7460918233"
    contract = russian(f"Разрешение спорных вопросов происходит в {court}.") + details
    assert bool(found("counterparty_forum", contract, BUYER)) is is_theirs


@pytest.mark.parametrize(("tax_id", "is_theirs"), [("6612345670", True), ("7460918233", False)])
def test_without_an_address_the_tax_id_tells_the_region(tax_id, is_theirs):
    region = "Свердловской" if is_theirs else "Челябинской"  # In the second, both parties are at home.
    contract = russian(f"Споры решает Арбитражный суд {region} области.", seller_id=f" (ИНН {tax_id})")
    assert bool(found("counterparty_forum", contract, BUYER)) is is_theirs
