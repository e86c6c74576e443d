"""Sums of money in prose and as typed."""

from decimal import Decimal

import pytest

from contract_assets.language.money import AmountError, AmountFault, find_amounts, find_numbers, parse_amount


@pytest.mark.parametrize(
    ("words", "value", "currency", "agrees"),
    [
        ("1 500 000 (один миллион пятьсот тысяч) рублей 00 копеек", "1500000.00", "RUB", True),
        ("1\u00a0500\u2009000,50 руб.", "1500000.50", "RUB", None),
        ("1.500.000,00 руб.", "1500000.00", "RUB", None),
        ("1500000-50 руб.", "1500000.50", "RUB", None),
        ("1,5 млн руб.", "1500000.00", "RUB", None),
        ("1,250 млн рублей", "1250000.00", "RUB", None),
        ("250 тыс. бел. руб.", "250000.00", "BYN", None),
        ("700 ₽", "700.00", "RUB", None),
        ("150 000 (сто пятьдесят тысяч рублей 20 копеек)", "150000.00", "RUB", False),
        ("1 200 руб. 50 коп. (одна тысяча двести рублей пятьдесят копеек)", "1200.50", "RUB", True),
        ("1 200,50 (одна тысяча двести) рублей 50 копеек", "1200.50", "RUB", True),
        ("1 200,50 BYN (одна тысяча двести белорусских рублей 50 копеек)", "1200.50", "BYN", True),
        ("90 000 (девяти тысяч) рублей", "90000.00", "RUB", False),
        ("сто (100) рублей", "100.00", "RUB", True),
        ("полтора миллиона рублей", "1500000.00", "RUB", None),
        ("300 (трыста) беларускіх рублёў", "300.00", "BYN", True),
        ("1 5ОО 000 py6лей", "1500000.00", "RUB", None),
        ("$2.5 million", "2500000.00", "USD", None),
        ("USD 1,250,000.75", "1250000.75", "USD", None),
        ("Two Hundred Fifty Thousand Dollars ($250,000)", "250000.00", "USD", True),
        ("40 у.е.", "40.00", None, None),
        ("3 000 000 (трём миллионам) рублей", "3000000.00", "RUB", True),
        ("2 000 000 000 (двум миллиардам) рублей", "2000000000.00", "RUB", True),
        ("8 000 (восемью тысячами) рублей", "8000.00", "RUB", True),
        ("ONE MILLION, SEVEN HUNDRED THOUSAND DOLLARS ($1,700,000)", "1700000.00", "USD", True),
        ("twenty-five million dollars ($25M)", "25000000.00", "USD", True),
        ("$1.5bn", "1500000000.00", "USD", None),
        ("$500K", "500000.00", "USD", None),
        ("USD 5 mln", "5000000.00", "USD", None),
        ("USD 2.5 M", "2500000.00", "USD", None),
        ("EUR 3 mn", "3000000.00", "EUR", None),
        ("2.5m euros", "2500000.00", "EUR", None),
        ("US$ 1,250 million", "1250000000.00", "USD", None),
        ("$1.250 million", "1250000.00", "USD", None),
        ("EUR 1,0 Mio.", "1000000.00", "EUR", None),
        ("USD 4,50,000", "450000.00", "USD", None),
        ("Rs. 1,25,00,000/-", "12500000.00", "INR", None),
        ("INR 2 crore", "20000000.00", "INR", None),
        ("1 250 000,- руб.", "1250000.00", "RUB", None),
        ("1 250 000= рублей", "1250000.00", "RUB", None),
        ("CHF 1'500.-", "1500.00", "CHF", None),
        ("трёмястами сорока тысячами рублей", "340000.00", "RUB", None),
        ("пятьюдесятью двумя тысячами рублей", "52000.00", "RUB", None),
        ("двухстах двадцати тысячах рублей", "220000.00", "RUB", None),
        ("трымастамі тысячамі беларускіх рублёў", "300000.00", "BYN", None),
        ("два с половиной миллиона рублей", "2500000.00", "RUB", None),
        ("полмиллиона долларов США", "500000.00", "USD", None),
        ("half a million dollars", "500000.00", "USD", None),
        ("one and a half million euros", "1500000.00", "EUR", None),
        ("5 (пять) миллионов рублей", "5000000.00", "RUB", True),
        ("5 000 (пять) тысяч рублей", "5000.00", "RUB", True),
        ("1 млн 200 тыс. 500 рублей", "1200500.00", "RUB", None),
        ("50 т.р.", "50000.00", "RUB", None),
        ("HK$5", "5.00", "HKD", None),
        ("100 руб. РБ", "100.00", "BYN", None),
    ],
)
def test_an_amount_is_found_with_all_its_words(words, value, currency, agrees):
    text = f"2.1. Итак, {words} к оплате"
    [amount] = find_amounts(text)
    assert (str(amount.value), amount.currency, amount.agrees) == (value, currency, agrees)
    assert text[amount.start : amount.end] == words


@pytest.mark.parametrize(
    "text",
    [
        "п. 2.1 (три экземпляра)",
        "10 рубашек",
        "р/с 40702810000000000001 руб.",
        "5 %",
        "в тысячах рублей",
        "500 pounds",
        "500 kgs",
    ],
)
def test_other_numbers_are_no_amounts(text):
    assert find_amounts(text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("in 2026 $500 and $5 $ 10", [500, 5, 10]),
        ("$500\nB. Payment", [500]),
        ("a) $5 b) $6", [5, 6]),
        ("$10 K-1 fee", [10]),
        ("$250,000 M shares", [250_000]),
    ],
)
def test_a_sum_takes_nothing_from_its_neighbours(text, values):
    assert [amount.value for amount in find_amounts(text)] == values


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("$25-50 million", [(25_000_000, "USD"), (50_000_000, "USD")]),
        ("от 100 до 300 млн рублей", [(100_000_000, "RUB"), (300_000_000, "RUB")]),
        ("between 25 and 50 million pounds", [(25_000_000, "GBP"), (50_000_000, "GBP")]),
        ("Section 5 and $50 million", [(5, None), (50_000_000, "USD")]),
        ("SAR 60m or sixteen million", [(60_000_000, "SAR"), (16_000_000, None)]),
        ("fifty million dollars ($50,000,000)", [(50_000_000, "USD")]),
    ],
)
def test_where_sums_are_expected_they_need_no_currency(text, numbers):
    assert [(number.value, number.currency) for number in find_numbers(text)] == numbers


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1 500 000,50 руб.", "1500000.50"),
        ("1,250 млн руб.", "1250000"),
        ("USD 5 mln", "5000000"),
        ("USD 2.5 M", "2500000"),
        ("USD 4,50,000", "450000"),
        ("1 250 000,- руб.", "1250000"),
    ],
)
def test_a_sum_reads_the_same_typed_and_in_prose(typed, value):
    assert parse_amount(typed).value == find_amounts(typed)[0].value == Decimal(value)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1,500", AmountFault.AMBIGUOUS),
        ("1.250m", AmountFault.AMBIGUOUS),
        ("-5", AmountFault.NEGATIVE),
        ("1.23457E+11", AmountFault.ROUNDED),
        ("9e40", AmountFault.TOO_LARGE),
        *(
            (typed, AmountFault.NOT_AN_AMOUNT)
            for typed in ("", "1,5,0", "about 5", "10-20m", "5" + " " * 90 + "x")
        ),
    ],
)
def test_typed_text_that_is_not_one_definite_sum_is_refused(typed, reason):
    with pytest.raises(AmountError) as caught:
        parse_amount(typed)
    assert caught.value.reason is reason


def test_a_known_decimal_mark_settles_a_typed_sum():
    assert [parse_amount("1,500", mark).value for mark in ".,"] == [1500, Decimal("1.5")]
