"""Finds the deadlines in a sentence: dates, lengths of time, and days of a recurring period."""

from contract_assets.features.calendar.rules.days import stated_days
from contract_assets.features.calendar.rules.lengths import lengths
from contract_assets.features.calendar.rules.periodic import days_of_period, days_of_year, frequencies
from contract_assets.features.calendar.rules.sentence import Sentence, Timing


def find_timings(sentence: Sentence) -> list[Timing]:
    """A sentence's deadlines, in order. A bare «ежемесячно» counts only if no day of the period is said."""
    found = list[Timing]()
    for read in (days_of_period, days_of_year, lengths, stated_days):
        for timing in read(sentence):
            if not any(t.place.start < timing.place.end and timing.place.start < t.place.end for t in found):
                found.append(timing)
    if not any(timing.duty.months or (timing.duty.offset or 0) > 0 for timing in found):
        found += list(frequencies(sentence))[:1]
    return sorted(found, key=lambda timing: timing.place)
