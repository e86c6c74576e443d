"""Finds every date and length of time in a text, so that those which became no obligation can be listed."""

from contract_assets.analysis.structure import clause_number_at, cut_into_clauses
from contract_assets.features.calendar.rules import period_wording as periods
from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import Quote, quotes
from contract_assets.language.dates import find_dates, find_days_of_year
from contract_assets.language.durations import find_durations, find_hours
from contract_assets.language.frozen import Frozen
from contract_assets.language.months import month_number
from contract_assets.language.partial_dates import ends_of_periods
from contract_assets.language.scan import Place, Scan, Wording, place_of
from contract_assets.language.text import DocumentText

_AROUND = 300  # How much of a long sentence is shown on each side.
_OTHER_TIMES = Wording(
    r"\d{1,2}/\d{1,2}/\d{2,4}",  # A date whose day and month cannot be told apart.
    ru=r"еже(?:дневно|суточно)|\d{1,2}(?:-?го)? числа|(?:[iv]{1,3}|[1-4]) квартал\w*",
    be=r"штодзень|\d{1,2} чысла",
    en=r"daily|\d{1,2}(?:st|nd|rd|th) (?:\w+ )?day|anniversary",
    frame=r"(?<!\w)...\b",
)


class Mention(Frozen):
    """A date or a length of time, with the sentence that holds it."""

    words: Quote
    sentence: Quote
    clause_number: str | None


def mentions(text: DocumentText) -> list[Mention]:
    scan, clauses = Scan(text), cut_into_clauses(text)
    whole = Place(0, len(scan.text))
    places = [
        *(day.place for day in find_dates(scan)),
        *(length.place for length in find_durations(scan)),
        *(each.place for each in ends_of_periods(scan, whole, None)),
        *(Place(day.start, day.end) for day in find_days_of_year(scan, *whole)),
        *(place for _, place in find_hours(scan, *whole)),
        *(place_of(said) for said in scan.every(says.MONTH_OF_YEAR, *whole) if month_number(said[1])),
        *(
            place_of(said)
            for wording in (periods.REGULARLY, says.WEEKLY, says.BLANK_DAYS, says.NET, _OTHER_TIMES)
            for said in scan.every(wording, *whole)
        ),
    ]
    found: list[Mention] = []
    for place in sorted(places, key=lambda place: (place.start, -place.end)):
        if found and place.start < found[-1].words.end:
            continue
        sentence, line = scan.sentence(place.start), scan.line(place.start)
        start = max(sentence.start, line.start, scan.folded.rfind(" ", 0, max(place.start - _AROUND, 0)) + 1)
        start = max(start, place.start - 2 * _AROUND)
        end = max(min(sentence.end, line.end, place.end + _AROUND), place.end)
        words, around = quotes([scan.span(place), text.span(start, end)])
        found.append(
            Mention(words=words, sentence=around, clause_number=clause_number_at(clauses, place.start))
        )
    return found
