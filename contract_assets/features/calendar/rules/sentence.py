"""A deadline as it is read, and the sentence in which it is looked for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from contract_assets.features.calendar.rules import period_wording as periods
from contract_assets.features.calendar.rules import timing_wording as says
from contract_assets.features.calendar.rules.models import FIRST_DAY, LAST_DAY, Duty, Nature
from contract_assets.language.dates import ORDINALS, find_dates
from contract_assets.language.months import month_number
from contract_assets.language.scan import Place, Scan, Wording


class Timing(NamedTuple):
    """One deadline. Only `duty`'s time fields are set. `term` is the key term that gives its date, if any."""

    duty: Duty
    place: Place
    term: str | None = None
    aside: Place | None = None  # A subordinate clause that names the event.
    is_notice: bool = False  # How long ahead a notice must be given.
    is_bare: bool = False  # No word such as "by" or "within" makes it a deadline, so the sentence must.
    named: tuple[Nature, Place] | None = None  # Its own words say whose it is: «срок оплаты», "shall have".


@dataclass(frozen=True)
class Sentence:
    """A sentence of a scan, with searches that stay inside it."""

    scan: Scan
    start: int
    end: int
    signed: date | None = None  # The document's own date.

    def before(self, wording: Wording, offset: int) -> re.Match[str] | None:
        return self.scan.search(wording, max(self.start, offset - 60), offset)

    def after(self, wording: Wording, offset: int) -> re.Match[str] | None:
        return self.scan.match(wording, offset, self.end)

    def every(self, wording: Wording) -> Iterator[re.Match[str]]:
        return self.scan.every(wording, self.start, self.end)

    def months(self, start: int, end: int) -> int | None:
        """The length in months of the first period that is named: 3 for "quarter"."""
        within = start, min(end, self.end)
        named = ((self.scan.search(wording, *within), months) for months, wording in periods.PERIODS.items())
        return min(((found.start(), months) for found, months in named if found), default=(0, None))[1]

    def first_day(self) -> date | None:
        """When a recurring duty starts: «начиная с июня 2026 года», "commencing on 1 June 2026"."""
        for said in self.every(periods.COMMENCING):
            stated = [day.value for day in find_dates(self.scan, said.end(), said.end() + 2)]
            if (named := self.after(periods.MONTH_AND_YEAR, said.end())) and (
                month := month_number(named[1])
            ):
                stated.append(date(int(named[2]), month, 1))
            return on(Duty(), stated[0]).date if stated else None
        return None

    def naming(self, offset: int) -> tuple[Nature, Place] | None:
        """Words before an offset that call what follows a deadline: «Срок оплаты — »."""
        said = self.scan.search(says.NAMES_A_DEADLINE, max(self.start, offset - 160), offset)
        if said is None:
            return None
        is_right = self.scan.search(says.OF_A_RIGHT, *said.span())
        return Nature.RIGHT if is_right else Nature.DUTY, Place(*said.span())

    def frequency(self) -> int | None:
        said = next(self.every(periods.REGULARLY), None)
        return self.months(*said.span()) if said else None


def ordinal(word: str) -> int | None:
    """The number of a day. "Last" is 31, which later stands for the end of any month."""
    if digits := re.match(r"\d+", word):
        return int(digits[0])
    if word.startswith(("last", "последн", "апошн")):
        return 31
    return 1 if word.startswith(("next", "следующ", "наступн", "перш")) else ORDINALS.get(word)


def on(duty: Duty, day: date) -> Duty:
    """The duty with this date. A year that must be misread leaves the date unknown."""
    return duty.model_copy(update={"date": day if FIRST_DAY <= day <= LAST_DAY else None})
