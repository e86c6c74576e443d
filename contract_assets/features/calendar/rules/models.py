"""The data of an obligation: who owes what to whom, when, and which questions are still open."""

import datetime as dt
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from contract_assets.language.durations import Unit
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span, one_line
from contract_assets.messages import Message

VERSION = "3"  # Raise it when the patterns change, so that stored proposals are read again.
LONGEST_TEXT = 1500
EACH_PARTY, OTHER_PARTY = "Each party", "The other party"

Words = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(one_line)]
Day = Annotated[dt.date, Field(ge=dt.date(1970, 1, 1), le=dt.date(2199, 12, 31))]
Month = Annotated[int, Field(ge=1, le=12)]


class Nature(StrEnum):
    DUTY = "duty"
    RIGHT = "right"  # A right that lapses unless used in time. Its holder is stored as the debtor.
    RENEWAL = "renewal"  # The last day on which notice stops a renewal.
    EXPIRY = "expiry"


TERM_KEYS = (Nature.RENEWAL, Nature.EXPIRY)


class Rhythm(StrEnum):
    ONCE = "once"
    RECURRING = "recurring"
    EVENT = "event"  # Falls due each time that a person records its event.


class Base(StrEnum):
    """The point in each period from which a recurring duty's deadline is counted."""

    PERIOD_START = "period_start"  # With `day`: that day of the period's first month.
    PERIOD_END = "period_end"  # With `day`: that day of the month after it.
    DATE = "date"  # `date`, and again each period after it.


class DayOff(StrEnum):
    """How to move a deadline that falls on a weekend or a holiday."""

    STAYS = "stays"
    NEXT = "next"
    PREVIOUS = "previous"


class Question(StrEnum):
    """A fact that a person must supply. Each value names the field of `Duty` that holds the answer."""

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

    @property
    def asked(self) -> Message:
        return Message(f"calendar.ask_{self}")


class Duty(Frozen):
    """One obligation. Its due date is a base date plus `offset` times `unit`. None means unknown."""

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
    year_end: Month | None = None  # The fiscal year's last month, from which quarters are counted.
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
        """The required fields that are still empty. A duty cannot be confirmed while there are any."""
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
    """A duty as read from a document. `evidence` has the quotes for `what`, `when` and other fields."""

    key: str  # The offset of the deadline's words, or one of TERM_KEYS. It stays the same on rereading.
    duty: Duty
    clause_number: str | None = None
    parties: tuple[str, ...] = ()  # The choices offered for debtor and creditor.
    evidence: dict[str, tuple[Span, ...]] = Field(default_factory=dict)
