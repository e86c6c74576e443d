"""Deadlines on a stated day."""

from collections.abc import Iterator
from datetime import date

from dateutil.relativedelta import relativedelta

from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import Duty
from contract_assets.features.calendar.rules.sentence import Sentence, Timing, on
from contract_assets.language.dates import DateMention, find_dates, find_days_of_year
from contract_assets.language.months import month_number
from contract_assets.language.partial_dates import ends_of_periods, sharing_a_year
from contract_assets.language.scan import Place

_QUARTERS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "1": 1, "2": 2, "3": 3, "4": 4}


def dates(sentence: Sentence) -> list[DateMention]:
    """The sentence's dates in order, with those whose year stands elsewhere, and the ends of named months."""
    scan, place = sentence.scan, Place(sentence.start, sentence.end)
    found = find_dates(scan, *place)
    partial = [
        *ends_of_periods(scan, place, sentence.signed.year if sentence.signed else None),
        *(
            day
            for day in (sharing_a_year(scan, place, found) if found else ())
            if _opens_range(sentence, day)
        ),
    ]
    for day in partial:
        is_over = sentence.signed and day.value < sentence.signed and not found  # So another year is meant.
        if not is_over and not any(day.start < other.end and other.start < day.end for other in found):
            found.append(day)
    return sorted(found, key=lambda day: day.start)


def stated_days(sentence: Sentence) -> Iterator[Timing]:
    """Each date that is not cited, past, or the start of something. A range is due on its last day."""
    found = dates(sentence)
    for earlier, day in zip([None, *found], found, strict=False):
        link = earlier and sentence.after(says.RANGE, earlier.end)
        if earlier and link and link.end() == day.start and earlier.value < day.value:
            days = (day.value - earlier.value).days
            duty = on(Duty(opens=-days if days <= 999 else None), day.value)
            yield Timing(duty, Place(earlier.start, day.end), is_bare=True)
        elif cue := sentence.before(says.BY, day.start):
            named = sentence.naming(day.start)
            offset = -1 if sentence.after(says.STRICTLY_BEFORE, cue.start()) else 0
            yield Timing(on(Duty(offset=offset), day.value), Place(cue.start(), day.end), named=named)
        elif (named := sentence.naming(day.start)) and not _is_no_deadline(sentence, day):
            yield Timing(on(Duty(), day.value), day.place, named=named)
        elif not (_is_no_deadline(sentence, day) or (sentence.signed and day.value <= sentence.signed)):
            is_cued = sentence.scan.folded.startswith(("до ", "да "), day.start)  # «до конца июня 2026 года»
            yield Timing(on(Duty(), day.value), day.place, is_bare=not is_cued)
    yield from _whole_periods(sentence)
    yield from _without_a_year(sentence)


def _whole_periods(sentence: Sentence) -> Iterator[Timing]:
    """A month, a quarter or a year in which something is to be done is due on its last day."""
    ends = [(said, month_number(said["month"])) for said in sentence.every(says.MONTH_OF_YEAR)]
    ends += [(said, 3 * _QUARTERS[said["quarter"]]) for said in sentence.every(says.QUARTER_OF_YEAR)]
    for said, month in (*ends, *((said, 12) for said in sentence.every(says.END_OF_YEAR))):
        named, cue = sentence.naming(said.start()), sentence.before(says.DURING, said.start())
        if month and (named or cue) and not find_dates(sentence.scan, said.start() - 12, said.end()):
            last = date(int(said["year"]), month, 1) + relativedelta(day=31)
            if not sentence.signed or last > sentence.signed:
                yield Timing(on(Duty(), last), Place(*said.span()), is_bare=not named, named=named)


def _without_a_year(sentence: Sentence) -> Iterator[Timing]:
    """Deadlines such as "by 1 June and 1 December". They name no year, so their dates are asked for."""
    listed = None
    for yearless in find_days_of_year(sentence.scan, sentence.start, sentence.end):
        cue = sentence.before(says.BY, yearless.start)
        if cue or (listed and listed.end() == yearless.start):
            yield Timing(Duty(), Place(cue.start() if cue else yearless.start, yearless.end))
            listed = sentence.after(says.AND, yearless.end)


def _is_no_deadline(sentence: Sentence, day: DateMention) -> bool:
    is_for_a_year = sentence.scan.folded.startswith("на ", day.start)  # «план на 2026 год»
    return is_for_a_year or _opens_range(sentence, day) or bool(sentence.before(says.NO_DEADLINE, day.start))


def _opens_range(sentence: Sentence, day: DateMention) -> bool:
    link = sentence.after(says.RANGE, day.end)
    return bool(link and find_dates(sentence.scan, link.end(), link.end() + 1))
