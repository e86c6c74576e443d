import random
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from contract_assets.in_force.life import Life
from contract_assets.in_force.models import TERMINATED_ON, Period, Renewal, TermInForce
from contract_assets.ledger import periods, terms_sql
from contract_assets.prescreen.models import Terms
from tests import samples

START, END, YEARLY = date(2026, 3, 1), date(2027, 2, 28), Renewal(months=12)


@pytest.mark.parametrize(
    ("life", "day", "status", "until"),
    [
        (Life(START, END, None, None), "2026-02-28", "not_yet_in_force", "2027-02-28"),
        (Life(START, END, None, None), "2027-02-28", "in_force", "2027-02-28"),
        (Life(START, END, None, None), "2027-03-01", "expired", "2027-02-28"),
        (Life(START, END, YEARLY, None), "2027-03-01", "renewed", "2028-02-29"),
        (Life(START, END, YEARLY, None), "2031-02-28", "renewed", "2031-02-28"),
        (Life(START, END, Renewal(months=12, once=True), None), "2028-03-01", "expired", "2028-02-29"),
        (Life(START, END, Renewal(days=30), None), "2027-03-30", "renewed", "2027-03-30"),
        (Life(START, END, Renewal(days=30), None), "2027-03-31", "renewed", "2027-04-29"),
        (Life(START, END, Renewal(days=30, once=True), None), "2027-03-31", "expired", "2027-03-30"),
        (Life(START, END, Renewal(), None), "2040-01-01", "renewed", None),
        (Life(START, END, YEARLY, date(2027, 6, 1)), "2027-05-31", "renewed", "2027-06-01"),
        (Life(START, END, YEARLY, date(2027, 6, 1)), "2027-06-01", "terminated", "2027-06-01"),
        (Life(START, None, None, None), "2040-01-01", "in_force", None),
        (Life(None, None, None, None), "2026-01-01", None, None),
    ],
)
def test_the_status_on_a_day(life, day, status, until):
    day = date.fromisoformat(day)
    assert (life.status(day), life.until(day)) == (status, until and date.fromisoformat(until))


def test_sql_tells_the_same_status_and_end(each_home):
    document, chance = each_home.document(each_home.done(samples.harmless(), mode="fast")), random.Random(18)

    def some_day():  # Near the ends of months, where the arithmetic is hardest.
        return date(chance.randint(2026, 2029), chance.randint(1, 12), 1) - timedelta(chance.randint(0, 4))

    with each_home.ledger.writing() as db:
        for _ in range(120):
            start, end, ended = (some_day() if chance.random() < odds else None for odds in (0.5, 0.9, 0.2))
            months, days = chance.choice((None, None, None, 1, 11, 12)), chance.choice((None, 1, 30, 90, 366))
            renewal = Renewal(months=months, days=None if months else days, once=chance.random() < 0.3)
            amended = {TERMINATED_ON: TermInForce(value=str(ended), document="notice")} if ended else {}
            period = Period(amended=amended, renewal=renewal if chance.random() < 0.8 else None)
            terms, day = Terms(start_date=start, end_date=end), some_day()
            periods.replace(db, document, [periods.Row(period, terms, None)], is_contract=True)
            life = Life.of(terms, period)
            bound = (life.until(day) or day) + timedelta(chance.randint(-1, 1))
            asked = terms_sql.status(day), terms_sql.ends_from(bound, day), terms_sql.ends_to(bound, day)
            until = life.until(day)
            expected = (life.status(day), until and until >= bound, until and until <= bound)
            assert tuple(db.execute(select(*asked)).one()) == expected, (life, day, bound)
