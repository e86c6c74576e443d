from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.features.calendar.rules.models import LAST_DAY, Duty
from contract_assets.features.calendar.rules.occurrences import occurrences
from contract_assets.language.working_days import calendar_named, working_days

YEAR = {"rhythm": "recurring", "starts": "2025-02-10", "ends": "2025-12-31", "year_end": 12}
RENT = {"rhythm": "recurring", "months": 1, "starts": "2025-03-01", "ends": "2025-05-31"}
QUARTERS = YEAR | {"months": 3, "base": "period_end", "offset": 45}


def due(until=LAST_DAY, events=(), **fields):
    return occurrences(Duty(what="Pay", debtor="A", creditor="B", **fields), until, events)


@pytest.mark.parametrize(
    ("fields", "dates"),
    [
        (QUARTERS, "2025-05-15 2025-08-14 2025-11-14 2026-02-14"),
        (QUARTERS | {"skips_last_period": True}, "2025-05-15 2025-08-14 2025-11-14"),
        (QUARTERS | {"months": 12, "year_end": 6, "offset": 90}, "2025-09-28 2026-09-28"),
        (QUARTERS | {"year_end": None}, ""),
        (
            YEAR | {"months": 1, "base": "period_start", "day": 5, "ends": "2025-05-04"},
            "2025-03-05 2025-04-05",
        ),
        (
            YEAR | {"months": 1, "base": "period_start", "day": 30, "ends": "2025-03-31"},
            "2025-02-28 2025-03-30",
        ),
        (RENT | {"base": "before_period", "day": 31}, "2025-02-28 2025-03-31 2025-04-30"),
        (RENT | {"base": "period_start", "offset": -5}, "2025-02-24 2025-03-27 2025-04-26"),
        (RENT | {"base": "date", "date": "2025-05-12", "weeks": 1}, "2025-05-12 2025-05-19 2025-05-26"),
        (YEAR | {"months": 12, "base": "period_end", "day": 1, "month": 3}, "2026-03-01"),
        (
            {
                "rhythm": "recurring",
                "base": "date",
                "date": "2027-02-28",
                "months": 12,
                "offset": -1,
                "ends": "2028-12-31",
            },
            "2027-02-27 2028-02-28",
        ),
        ({"date": "2025-12-31", "offset": -1, "unit": "month"}, "2025-11-30"),
        ({"date": "2025-05-09", "calendar": "RU", "day_off": "next"}, "2025-05-12"),
        ({"date": "2025-05-09", "calendar": "RU", "day_off": "previous"}, "2025-05-07"),
    ],
)
def test_due_dates(fields, dates):
    assert [str(occurrence.due) for occurrence in due(**fields)] == dates.split()


@pytest.mark.parametrize(
    ("calendar", "start", "count", "end"),
    [
        ("RU", "2025-10-31", 1, "2025-11-01"),  # A working Saturday.
        ("RU", "2025-10-31", 2, "2025-11-05"),  # For which Monday is off.
        ("RU", "2024-12-27", 2, "2025-01-09"),
        ("BY", "2025-04-25", 1, "2025-04-26"),
        ("BY", "2025-04-25", 2, "2025-04-30"),
        (calendar_named("United Kingdom"), "2025-04-17", 1, "2025-04-22"),
        ("US-NY", "2025-07-07", -1, "2025-07-03"),
        ("GB-ENG+LU", "2025-06-20", 1, "2025-06-24"),
    ],
)
def test_working_days(calendar, start, count, end):
    working_days.cache_clear()
    assert str(working_days(calendar).shift(date.fromisoformat(start), count)) == end


@pytest.mark.parametrize(
    ("fields", "allowed_until"),
    [
        ({"date": "2025-05-09", "calendar": "RU"}, date(2025, 5, 12)),
        ({"date": "2025-05-13", "calendar": "RU"}, None),
        ({"date": "2025-05-19", "offset": -10, "calendar": "RU"}, None),
        ({"date": "2025-05-10", "calendar": "GB-ENG"}, None),
        ({"date": "2025-05-10"}, None),
    ],
)
def test_the_law_may_allow_the_next_working_day(fields, allowed_until):
    assert [occurrence.allowed_until for occurrence in due(**fields)] == [allowed_until]


def test_a_states_own_holiday_never_makes_a_date_later():
    [found] = due(date="2025-11-26", offset=1, unit="working_day", calendar="US-CA")
    assert (found.due, found.provisional) == (date(2025, 11, 28), True)


@pytest.mark.parametrize("calendar", ["RU", "BY", "KZ", "CN"])
def test_a_year_without_its_decree_is_provisional(calendar):
    found = due(
        events=[date(2090, 3, 1), date(2025, 3, 3)],
        rhythm="event",
        offset=2,
        unit="working_day",
        calendar=calendar,
    )
    assert [(occurrence.key, occurrence.provisional) for occurrence in found] == [
        ("2025-03-03", False),
        ("2090-03-01", True),
    ]


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("ru", "RU"),
        ("Беларусь", "BY"),
        ("Cayman Islands + Delaware", "KY+US-DE"),
        ("Hong Kong + UK", "HK+GB-ENG"),
        ("US-XX", None),
        ("", None),
    ],
)
def test_a_calendar_is_named_as_people_do(written, code):
    assert calendar_named(written) == code


@given(st.sampled_from([1, 3, 6, 12]), st.integers(1, 12), st.integers(0, 200), st.integers(0, 200))
def test_another_offset_moves_the_dates_and_keeps_their_keys(months, year_end, one, other):
    first, second = (
        due(**QUARTERS | {"months": months, "year_end": year_end, "offset": n}) for n in (one, other)
    )
    assert [a.key for a in first] == [b.key for b in second] == sorted({a.key for a in first})
    assert {(b.due - a.due).days for a, b in zip(first, second, strict=True)} == {other - one}
