"""Slips that forms and reused contracts have in their preamble, numbering and annexes."""

import pytest

from tests.analysis.playbook.builders import BUYER, assessed, found, russian

ADVANCE = (
    "Покупатель вносит аванс 90 000 рублей, который состоит из:\n"
    "- 50 000 рублей за сталь;\n- {} рублей за краску."
)
FORM = (
    "ДОГОВОР ОКАЗАНИЯ УСЛУГ\n______, далее «Заказчик», и ______, далее «Исполнитель», заключили договор.\n"
    "1. Исполнитель обязуется убрать склад, а Заказчик обязуется заплатить.\n2. Реквизиты\nИсполнитель: {}"
)
LONG_SECTION = [f"Поставщик красит дверь номер {number}." for number in range(20)]


@pytest.mark.parametrize(
    ("rule", "faulty", "sound"),
    [
        ("sums_do_not_add_up", russian(ADVANCE.format("30 000")), russian(ADVANCE.format("40 000"))),
        ("missing_party_details", FORM.format("ИНН\nПаспорт"), FORM.format("паспорт серия 45 11 № 123456")),
        ("signatory_authority_unstated", russian(authority=", действующего на основании ,"), russian()),
        (
            "duplicate_clause_number",
            russian(*LONG_SECTION) + "\n2.2. Покупатель вывозит мусор.",
            russian(*LONG_SECTION) + "\n2.21. Покупатель вывозит мусор.",
        ),
        (
            "missing_annex",
            russian("Цвета названы в Приложении № 1."),
            russian("Цвета названы в Приложении № 1.")
            + "\nПокупатель ________ Приложение № 1 к договору № 1\nДвери серые.",
        ),
    ],
    ids=lambda given: given if given.isascii() else "",
)
def test_a_slip_is_found_and_its_mended_text_is_not(rule, faulty, sound):
    assert (bool(found(rule, faulty)), found(rule, sound)) == (True, [])


def test_no_price_or_acceptance_is_asked_of_a_contract_under_which_nothing_is_paid():
    contract = (
        "ДОГОВОР на выполнение работ\n"
        "ООО «Липа», далее «Школа», и АО «Ясень», далее «Музей», заключили договор.\n"
        "1. Школа обязуется оформить витрину.\n2. Музей обязуется открыть зал."
    )
    skipped = {rule for rules in assessed(contract, BUYER).checklist.not_checked.values() for rule in rules}
    assert {"no_payment_term", "no_acceptance_procedure", "no_warranty"} <= skipped
