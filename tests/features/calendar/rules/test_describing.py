import pytest

from contract_assets.features.calendar.rules.describing import describe
from contract_assets.features.calendar.rules.models import Duty
from contract_assets.messages import in_language

YEARLY = {"rhythm": "recurring", "months": 12, "base": "period_start", "day": 1, "month": 3}


@pytest.mark.parametrize(
    ("fields", "english", "russian"),
    [
        ({"date": "2026-03-31"}, "on 2026-03-31", "не позднее 31.03.2026"),
        ({"offset": -1, "unit": "week"}, "1 week before ?", "за 1 неделю до ?"),
        ({"offset": None, "rhythm": "event"}, "? days after an event", "через ? дней после события"),
        ({"offset": 22, "rhythm": "event"}, "22 days after an event", "через 22 дня после события"),
        ({"rhythm": "recurring", "months": 2}, "each 2 months", "в течение каждого периода в 2 мес."),
        (YEARLY, "on 1 March of each year", "не позднее 1 марта каждого года"),
    ],
)
def test_a_due_date_is_described_in_both_languages(fields, english, russian):
    described = describe(Duty(**fields))
    assert (described, in_language(described, "ru")) == (english, russian)
