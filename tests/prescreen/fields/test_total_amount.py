from tests.prescreen.builders import ENGLISH, shown, terms_of

TABLE = (
    "Спецификация\n№ | Наименование | Кол-во | Цена, руб. | Сумма, руб.\n1 | Стол | 10 | 5 000,00 "
    "| 50 000,00\n"
)


def test_two_prices_are_shown_as_a_conflict():
    terms = terms_of("Цена Договора — 40 000 рублей.\n" + TABLE + "Итого | 50 000,00")
    [conflict] = terms.conflicts
    assert (conflict.field, conflict.values) == ("total_amount", ("40000.00", "50000.00"))
    assert [span.quote for span in conflict.spans] == ["40 000 рублей", "50 000,00"]


def test_one_fee_of_a_long_english_contract_is_not_its_total():
    fee, filler = "Customer shall pay a fee of $4,000.", ["Provider shall keep true records."] * 700
    assert shown(terms_of(fee, **ENGLISH).total_amount) == "4000.00"
    assert terms_of(fee, *filler, **ENGLISH).total_amount is None


def test_a_run_of_hundreds_does_not_overflow():
    assert terms_of("The total fee is one " + "hundred " * 20 + "dollars.", **ENGLISH).currency == "USD"
