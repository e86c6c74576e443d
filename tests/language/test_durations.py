"""Lengths of time, and the dates that they lead to."""

from datetime import date

import pytest

from contract_assets.language.durations import find_durations, find_hours
from contract_assets.language.scan import Scan


@pytest.mark.parametrize(
    ("text", "number", "unit", "in_words"),
    [
        ("в течение 30 (тридцати) календарных дней", 30, "day", 30),
        ("10 (пяти) банковских дней", 10, "working_day", 5),
        ("на працягу 5 рабочых дзён", 5, "working_day", None),
        ("forty-five (45) business days", 45, "working_day", 45),
        ("в течение 3-х месяцев", 3, "month", None),
        ("на двадцать пять лет", 25, "year", None),
        ("на працягу двух гадоў", 2, "year", None),
        ("a two-week period", 2, "week", None),
        ("сроком на год", 1, "year", None),
        ("в течение суток", 1, "day", None),
        ("within a week", 1, "week", None),
        ("в 10-дневный срок", 10, "day", None),
        ("в 3-х дневный срок", 3, "day", None),
        ("в десятидневный срок", 10, "day", None),
        ("в двухнедельный срок", 2, "week", None),
        ("в месячный срок", 1, "month", None),
        ("у пяцідзённы тэрмін", 5, "day", None),
        ("на полгода", 6, "month", None),
        ("for half a year", 6, "month", None),
        ("полтора года", 18, "month", None),
        ("1,5 (полтора) года", 18, "month", None),
        ("for a year and a half", 18, "month", None),
        ("two years and a half", 30, "month", None),
        ("two and a half years", 30, "month", None),
        ("two and one-half (2 1/2) years", 30, "month", None),
        ("2.5 years", 30, "month", None),
        ("2½ years", 30, "month", None),
        ("два с половиной года", 30, "month", None),
        ("2 с половиной года", 30, "month", None),
        ("два з паловай гады", 30, "month", None),
        ("2 года и 6 месяцев", 30, "month", None),
        ("полтора месяца", 45, "day", None),
    ],
)
def test_a_duration(text, number, unit, in_words):
    assert [(d.number, d.unit, d.in_words) for d in find_durations(text)] == [(number, unit, in_words)]


@pytest.mark.parametrize("text", ["до 1 мая 2026 года", "for a week and a half", "2.5 days"])
def test_what_is_no_whole_length_is_left(text):
    assert find_durations(text) == []


@pytest.mark.parametrize(("text", "days"), [("ten working days", 14), ("2 недели", 14), ("3 месяца", 90)])
def test_lengths_compare_in_calendar_days(text, days):
    assert find_durations(text)[0].days == days


@pytest.mark.parametrize(
    ("text", "months"),
    [("18 месяцев", 18), ("ten years", 120), ("1,5 года", 18), ("полтора месяца", None), ("90 days", None)],
)
def test_only_months_and_years_have_a_length_in_months(text, months):
    assert find_durations(text)[0].months == months


@pytest.mark.parametrize(
    ("text", "day", "before", "after"),
    [
        ("1 месяц", date(2026, 1, 31), date(2025, 12, 31), date(2026, 2, 28)),
        ("1 год", date(2024, 2, 29), date(2023, 2, 28), date(2025, 2, 28)),
        ("a month and a half", date(2026, 2, 1), date(2025, 12, 17), date(2026, 3, 16)),
        ("5 рабочих дней", date(2026, 1, 1), None, None),
    ],
)
def test_a_duration_leads_to_a_date(text, day, before, after):
    [length] = find_durations(text)
    assert (length.before(day), length.after(day)) == (before, after)


@pytest.mark.parametrize("words", ["48 (сорока восьми) часов", "forty-eight (48) hours", "forty-eight hours"])
def test_hours(words):
    assert list(find_hours(Scan(words), 0, len(words))) == [(48, (0, len(words)))]
