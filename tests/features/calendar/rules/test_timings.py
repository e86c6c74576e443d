"""Deadlines that rest on the language layer's durations and days of the year."""

import pytest

from contract_assets.features.calendar.rules.sentence import Sentence
from contract_assets.features.calendar.rules.timings import find_timings
from contract_assets.language.scan import Scan


@pytest.mark.parametrize(
    ("text", "timings"),
    [
        ("Подрядчик устраняет недостатки в двухнедельный срок.", [(2, "week", None, None)]),
        ("Заказчик извещает не менее чем за сутки до отправки.", [(-1, "day", None, None)]),
        ("The Seller shall reply within forty-eight hours.", [(2, "day", None, None)]),
        ("The Buyer shall pay within 30 banking days.", [(30, "working_day", None, None)]),
        ("The Seller shall report by the 1st of April of each year.", [(0, "day", 1, 4)]),
        ("Арендатор ежегодно до «15» мая представляет отчёт.", [(0, "day", 15, 5)]),
        ("The Seller shall give talks of not more than one hour in duration.", []),
    ],
)
def test_a_deadline(text, timings):
    duties = [timing.duty for timing in find_timings(Sentence(Scan(text), 0, len(text)))]
    assert [(duty.offset, duty.unit, duty.day, duty.month) for duty in duties] == timings
