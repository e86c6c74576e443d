"""Dates, numbers and plurals as the pages write them."""

from datetime import date
from decimal import Decimal

import pytest

from contract_assets.web.language import Translator, catalogue


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["5 Sep 2026", "1,234", "1,234,567.50 USD", "33", "September"]),
        ("ru", ["05.09.2026", "1 234", "1 234 567,50 USD", "33", "Сентябрь"]),
    ],
)
def test_dates_and_numbers(language, written):
    _ = Translator(language)
    shown = [_.day(date(2026, 9, 5)), _.number(1234), _.money(Decimal("1234567.5"), "USD"), _.number(100 / 3)]
    assert [*shown, _.months()[8]] == [text.replace(" ", "\u00a0") for text in written]


@pytest.mark.parametrize(
    ("language", "forms"), [("en", {0: 1, 1: 0, 21: 1}), ("ru", {0: 2, 1: 0, 3: 1, 12: 2, 21: 0, 111: 2})]
)
def test_plurals(language, forms, monkeypatch):
    monkeypatch.setitem(catalogue(), "count.forms", {"en": ["0", "1"], "ru": ["0", "1", "2"]})
    assert {n: int(Translator(language)("count.forms", n=n)) for n in forms} == forms
