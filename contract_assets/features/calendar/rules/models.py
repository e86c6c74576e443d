"""A duty: who owes what to whom, when, and what a person has still to say about it."""

import datetime as dt
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from contract_assets.language.durations import Unit
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span, one_line

VERSION = "3"  # Raise it when the patterns change, so that stored proposals are read again.
LONGEST_TEXT = 1500
EACH_PARTY, OTHER_PARTY = "Each party", "The other party"

Words = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(one_line)]
Day = Annotated[dt.date, Field(ge=dt.date(1970, 1, 1), le=dt.date(2199, 12, 31))]
Month = Annotated[int, Field(ge=1, le=12)]


class Nature(StrEnum):
    DUTY = "duty"
    RIGHT = "right"  # Lost unless it is used in time. Its debtor is whoever must act.
    RENEWAL = "renewal"  # The last day on which notice stops a renewal.
    EXPIRY = "expiry"


TERM_KEYS = (Nature.RENEWAL, Nature.EXPIRY)


class Rhythm(StrEnum):
    ONCE = "once"
    RECURRING = "recurring"
    EVENT = "event"  # Falls due each time that a person records its event.


class Base(StrEnum):
    """What each turn of a recurring duty is counted from."""

    PERIOD_START = "period_start"  # With `day`: that day of the period's first month.
    PERIOD_END = "period_end"  # With `day`: that day of the month after it.
    DATE = "date"  # `date`, and again each period after it.


class DayOff(StrEnum):
    """Where a deadline goes that falls on a weekend or a holiday."""

    STAYS = "stays"
    NEXT = "next"
    PREVIOUS = "previous"


class Question(StrEnum):
    """Each is the name of the field that answers it."""

    WHAT = "what"
    DEBTOR = "debtor"
    CREDITOR = "creditor"
    DATE = "date"
    OFFSET = "offset"
    MONTHS = "months"
    BASE = "base"
    STARTS = "starts"
    YEAR_END = "year_end"
    CALENDAR = "calendar"


ASKED = {
    Question.WHAT: "What is owed?",
    Question.DEBTOR: "Who must act?",
    Question.CREDITOR: "To whom is it owed?",
    Question.DATE: "From which date is it counted?",
    Question.OFFSET: "How long before or after?",
    Question.MONTHS: "How often does it recur?",
    Question.BASE: "When in each period is it due?",
    Question.STARTS: "From when does it recur?",
    Question.YEAR_END: "In which month does the year end?",
    Question.CALENDAR: "Whose holidays apply?",
}


class Duty(Frozen):
    """Unknown is None. A due date is a base date plus `offset` of `unit`."""

    nature: Nature = Nature.DUTY
    what: Words | None = None
    debtor: Words | None = None
    creditor: Words | None = None

    rhythm: Rhythm = Rhythm.ONCE
    date: Day | None = None
    event: Words | None = None  # In the document's words.
    offset: int | None = Field(0, ge=-999, le=999, description="Negative for a time before.")
    unit: Unit = Unit.DAY

    months: int | None = Field(None, ge=1, le=120, description="The length of a period.")
    base: Base | None = None
    day: int | None = Field(None, ge=1, le=31)
    month: Month | None = None  # With `day`, for a yearly duty.
    year_end: Month | None = None  # Quarters and years are counted from it.
    skips_last_period: bool = False  # "Each of the first three quarters".
    starts: Day | None = None
    ends: Day | None = None

    calendar: Words | None = Field(None, description="Such as RU, BY, US-NY or GB-ENG+LU.")
    day_off: DayOff = DayOff.STAYS

    @property
    def needs_calendar(self) -> bool:
        return self.unit is Unit.WORKING_DAY or self.day_off is not DayOff.STAYS

    @property
    def questions(self) -> tuple[Question, ...]:
        """What must be answered before it can be confirmed."""
        recurs = self.rhythm is Rhythm.RECURRING
        by_periods = recurs and self.base is not Base.DATE
        needed = {
            Question.WHAT: True,
            Question.DEBTOR: self.nature is not Nature.EXPIRY,
            Question.CREDITOR: self.nature is Nature.DUTY,
            Question.DATE: self.rhythm is Rhythm.ONCE or (recurs and not by_periods),
            Question.OFFSET: True,
            Question.MONTHS: recurs,
            Question.BASE: recurs,
            Question.STARTS: by_periods,
            Question.YEAR_END: by_periods and self.months != 1,
            Question.CALENDAR: self.needs_calendar,
        }
        return tuple(field for field in Question if needed[field] and getattr(self, field) in (None, ""))


class Proposal(Frozen):
    """`evidence` has the words behind `what`, `when`, and each field that was read elsewhere."""

    key: str  # Where its words of time begin, or one of TERM_KEYS: the same whatever is read from them.
    duty: Duty
    clause_number: str | None = None
    parties: tuple[str, ...] = ()  # For a person to choose from.
    evidence: dict[str, tuple[Span, ...]] = Field(default_factory=dict)
