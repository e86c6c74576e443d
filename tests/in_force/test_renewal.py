from datetime import date

import pytest

from contract_assets.in_force.renewal import read_renewal
from contract_assets.language.text import Span
from contract_assets.prescreen.models import Terms

ELEVEN_MONTHS = Terms(start_date=date(2026, 2, 1), end_date=date(2026, 12, 31))


@pytest.mark.parametrize(
    ("words", "months", "once"),
    [
        ("Если за 30 дней никто не возразит, договор продлевается на каждый следующий год.", 12, False),
        ("Договор считается продлённым на тот же срок, если за 1 месяц до конца нет отказа.", 11, False),
        ("Договор пролонгируется на 6 (шесть) месяцев.", 6, False),
        ("Договор продлевается на следующий календарный год, если за два месяца нет отказа.", 12, False),
        ("Договор однократно продлевается на два года.", 24, True),
        ("Договор считается возобновлённым на неопределённый срок.", None, False),
        ("Договор продлевается автоматически.", None, False),
        ("It renews for further one-year periods unless notice is given 3 months before the end.", 12, False),
        ("It renews automatically, unless either party gives 2 months' notice, for a like term.", 11, False),
        ("It shall renew for one additional term of two (2) years.", 24, True),
        ("After a first term of 3 years it renews from month to month.", 1, False),
    ],
)
def test_the_length_of_a_renewal(words, months, once):
    renewal = read_renewal([Span(start=0, end=len(words), quote=words)], ELEVEN_MONTHS)
    assert (renewal.months, renewal.once) == (months, once)


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("It renews for successive ninety (90) day periods unless notice is given 30 days before.", 90),
        ("Договор продлевается на 30 календарных дней.", 30),
        ("Договор продлевается на 30 рабочих дней.", None),
    ],
)
def test_a_renewal_in_days(words, days):
    renewal = read_renewal([Span(start=0, end=len(words), quote=words)], ELEVEN_MONTHS)
    assert (renewal.months, renewal.days) == (None, days)
