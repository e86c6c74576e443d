import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, shown, terms_of


@pytest.mark.parametrize(
    ("text", "parts", "amount", "currency"),
    [
        (
            "Агульная сума дагавора складае 4 200 (чатыры тысячы дзвесце) рублёў.",
            BELARUSIAN,
            "4200.00",
            "BYN",
        ),
        ("Кошт тавару — 4 200,50 беларускіх рублёў.", BELARUSIAN, "4200.50", "BYN"),
        ("The total fee is Twelve Thousand Dollars ($12,000).", ENGLISH, "12000.00", "USD"),
        ("The fee for the Services is EUR 900 per month.", ENGLISH, None, "EUR"),
        ("Цена Договора — 700 белорусских рублей.", {}, "700.00", "BYN"),
        ("Цена Договора — 700 рублей. УНП Исполнителя 190000000, г. Минск.", {}, "700.00", "BYN"),
        (
            "Цена Договора — 700 российских рублей. Исполнитель: Республика Беларусь, Минск.",
            {},
            "700.00",
            "RUB",
        ),
        ("Цена Договора — 700 у.е. Одна у.е. равна одному евро.", {}, "700.00", "EUR"),
        ("Цена Договора — 700 у.е. (1 у.е. = 1 доллар США).", {}, "700.00", "USD"),
        ("Цена Договора — 2 000 000 тенге.", {}, "2000000.00", "KZT"),
        ("Расчёты производятся в белорусских рублях.", {}, None, "BYN"),
        ("Валюта платежа — российский рубль.", {}, None, "RUB"),
        ("Уставный капитал Исполнителя составляет 10 000 рублей.", {}, None, None),
        ("The total price is C$40,000.", ENGLISH, "40000.00", "CAD"),
        ("The total price is HK$40,000.", ENGLISH, "40000.00", "HKD"),
        ("The total price is A$40,000.", ENGLISH, "40000.00", "AUD"),
        ("The total price is S$40,000.", ENGLISH, "40000.00", "SGD"),
        ("The total price is 40,000 Hong Kong dollars.", ENGLISH, "40000.00", "HKD"),
        ("The total price is CAD $40,000.", ENGLISH, "40000.00", "CAD"),
        ("The total price is NT$40,000.", ENGLISH, "40000.00", "TWD"),
        ("The total price is R$40,000.", ENGLISH, "40000.00", "BRL"),
    ],
)
def test_currency(text, parts, amount, currency):
    terms = terms_of(text, **parts)
    assert (shown(terms.total_amount), terms.currency) == (amount, currency)
