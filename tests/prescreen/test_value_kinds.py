import pytest

from contract_assets.messages import in_language
from contract_assets.prescreen import value_kinds


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("MONEY", "1 500 000,5", "1500000.50"),
        ("MONEY", "1.5m", "1500000.00"),
        ("MONEY", "0", "0.00"),
        ("CURRENCY", "руб.", "RUB"),
        ("CURRENCY", "usd", "USD"),
        ("DATE", "31.03.2026", "2026-03-31"),
        ("DAYS", " 30 ", "30"),
        ("MONTHS", "18", "18"),
        ("CLAUSE", "no", "False"),
        ("TEXT", "New\n York", "New York"),
        ("TEXT", "  ", "None"),
    ],
)
def test_a_typed_value_is_parsed_by_its_kind(kind, typed, value):
    assert str(getattr(value_kinds, kind).parse(typed)) == value


@pytest.mark.parametrize(
    ("kind", "typed", "advice"),
    [
        ("MONEY", "1,500", "1500000.50"),
        ("MONEY", "-5", "1500000.50"),
        ("CURRENCY", "shells", "ISO code"),
        ("DATE", "03/04/2026", "2026-03-31"),
        ("DAYS", "1.5", "whole number"),
        ("MONTHS", "a year", "number of months"),
        ("CLAUSE", "maybe", "yes or no"),
        ("TEXT", "x" * 501, "at most 500"),
    ],
)
def test_an_unclear_value_is_refused_with_advice(kind, typed, advice):
    with pytest.raises(ValueError, match=advice) as refusal:
        getattr(value_kinds, kind).parse(typed)
    assert not in_language(refusal.value.args[0], "ru").isascii()
