"""The building blocks: amounts, dates, durations, tax ids and VAT, wherever they stand in a text."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum.by import unp
from stdnum.ru import inn

from contract_assets.language.dates import find_dates
from contract_assets.language.durations import find_durations
from contract_assets.language.money import find_amounts
from contract_assets.language.scan import Scan
from contract_assets.prescreen.cautions import blanks
from contract_assets.prescreen.tax_ids import IdKind, find_tax_ids, is_valid
from contract_assets.prescreen.vat import find_vat
from tests.prescreen.builders import shown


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
    ],
)
def test_an_amount_is_found_with_all_its_words(words, value, currency, agrees):
    text = f"2.1. Итак, {words} к оплате"
    [amount] = find_amounts(text)
    assert (str(amount.value), amount.currency, amount.agrees) == (value, currency, agrees)
    assert text[amount.start : amount.end] == words


@pytest.mark.parametrize(
    "text", ["п. 2.1 (три экземпляра)", "10 рубашек", "р/с 40702810000000000001 руб.", "5 %"]
)
def test_other_numbers_are_no_amounts(text):
    assert find_amounts(text) == []


@pytest.mark.parametrize(
    "words",
    [
        "«21» марта 2026 г.",
        "21 МАРТА 2026 года",
        "21.03.2026",
        "21/03/26",
        "2026-03-21",
        "21 сакавіка 2026 года",
        "двадцать первое марта две тысячи двадцать шестого года",
        "21 мaрта 2О26 г.",
        "March 21st, 2026",
        "21st day of March, 2026",
        "3/21/2026",
    ],
)
def test_a_date_is_found_with_all_its_words(words):
    text = (
        f"made on the {words}, see"
        if words[-1].isdigit() and words[:3] not in ("21.", "21/")
        else f"от {words} и"
    )
    [found] = find_dates(text)
    assert (found.value, text[found.start : found.end]) == (date(2026, 3, 21), words)


@pytest.mark.parametrize(
    "text", ["31.02.2026", "п. 10.11.12", "1.2.10 Договора", "в марте 2026 года", "«__» мая 2026"]
)
def test_what_is_no_whole_date_is_left(text):
    assert find_dates(text) == []


@pytest.mark.parametrize(
    ("text", "number", "unit", "in_words"),
    [
        ("в течение 30 (тридцати) календарных дней", 30, "day", 30),
        ("10 (пяти) банковских дней", 10, "working_day", 5),
        ("в течение 3-х месяцев", 3, "month", None),
        ("на двадцать пять лет", 25, "year", None),
        ("полтора года", 18, "month", None),
        ("сроком на год", 1, "year", None),
        ("на працягу двух гадоў", 2, "year", None),
        ("forty-five (45) business days", 45, "working_day", 45),
        ("a two-week period", 2, "week", None),
        ("на полгода", 6, "month", None),
    ],
)
def test_durations(text, number, unit, in_words):
    assert [(d.number, d.unit, d.in_words) for d in find_durations(text)] == [(number, unit, in_words)]


def test_the_year_of_a_date_is_no_duration():
    assert find_durations("до 1 мая 2026 года") == []


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("1 месяц", "2026-01-31", "2026-02-28"),
        ("1 год", "2024-02-29", "2025-02-28"),
        ("5 рабочих дней", "2026-01-01", None),
    ],
)
def test_a_duration_leads_to_a_date(text, start, end):
    assert shown(find_durations(text)[0].after(date.fromisoformat(start))) == end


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
