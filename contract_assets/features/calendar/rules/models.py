"""The data of an obligation: who owes what to whom, when, and which questions are still open."""

import datetime as dt
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from contract_assets.language.durations import Unit
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span, one_line
from contract_assets.messages import Message

VERSION = "5"  # Raise it when the patterns change, so that stored proposals are read again.
LONGEST_TEXT = 1500
FIRST_DAY, LAST_DAY = dt.date(1970, 1, 1), dt.date(2199, 12, 31)
ADDED = "added"  # The prefix of the key of a proposal that a person added.
EACH_PARTY, OTHER_PARTY = "Each party", "The other party"

Words = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(one_line)]
Day = Annotated[dt.date, Field(ge=FIRST_DAY, le=LAST_DAY)]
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
    BEFORE_PERIOD = "before_period"  # With `day`: that day of the month before it.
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
    opens: int | None = Field(None, ge=-999, le=999, description="The offset of a window's first day.")
    opens_unit: Unit = Unit.DAY

    months: int | None = Field(None, ge=1, le=120, description="The length of a period.")
    weeks: int | None = Field(None, ge=1, le=52, description="In place of `months`, counted from `date`.")
    days: int | None = Field(None, ge=1, le=366, description="The same, in days.")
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
    def cycle(self) -> int | None:
        """The days in a period that is not counted in months."""
        return 7 * self.weeks if self.weeks else self.days

    @property
    def needs_calendar(self) -> bool:
        return Unit.WORKING_DAY in (self.unit, self.opens_unit) or self.day_off is not DayOff.STAYS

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
            Question.MONTHS: by_periods or (recurs and not self.cycle),
            Question.BASE: recurs,
            Question.STARTS: by_periods,
            Question.YEAR_END: by_periods and self.months != 1,
            Question.CALENDAR: self.needs_calendar,
        }
        return tuple(field for field in Question if needed[field] and getattr(self, field) in (None, ""))


class Quote(Span):
    """Words of the obligation's own document, or of the amendment that `document` names."""

    document: str | None = None

    def meets(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


class Proposal(Frozen):
    """A duty as read from a document. `evidence` has the quotes for `what`, `when` and other fields."""

    key: str  # Where the deadline's words stand, or one of TERM_KEYS. It stays the same on rereading.
    duty: Duty
    clause_number: str | None = None
    parties: tuple[str, ...] = ()  # The choices offered for debtor and creditor.
    evidence: dict[str, tuple[Quote, ...]] = Field(default_factory=dict)
    follows: tuple[str, ...] = ()  # The fields that the terms in force give. They move after confirming too.
    renews: bool = False  # For the end of a term: the contract goes on after it.
    is_moved: bool = False  # It is counted from an end that an amendment gives.
    replaced_on: dt.date | None = None  # For a single deadline that falls before an amendment replaces it.

    @property
    def words(self) -> tuple[Quote, ...]:
        """The words that state the deadline."""
        return self.evidence.get("when") or self.evidence.get("what", ())

    def is_within(self, spans: Iterable[Span]) -> bool:
        """Whether the deadline is stated in one of these spans of its own document."""
        return any(words.document is None and words.meets(span) for span in spans for words in self.words)

    def kept_current(self, confirmed: Duty, latest: Duty) -> Duty:
        """A confirmed duty with what the terms in force give: its wording, names and dates."""
        named = (*self.parties, EACH_PARTY, OTHER_PARTY)
        renamed = [name for name in ("debtor", "creditor") if getattr(confirmed, name) not in named]
        fields = {"what", *self.follows, *(name for name in renamed if getattr(latest, name))}
        return confirmed.model_copy(update={name: getattr(latest, name) for name in fields})

    def without(self, amendment: str) -> "Proposal":
        """The proposal with none of this amendment's words."""
        kept = {name: tuple(q for q in own if q.document != amendment) for name, own in self.evidence.items()}
        what = self.duty.what if self.key in TERM_KEYS else " ".join(words.quote for words in kept["what"])
        duty = self.duty.model_copy(update={"what": (what or "")[:LONGEST_TEXT]})
        return self.model_copy(update={"duty": duty, "evidence": kept})


def quotes(spans: Iterable[Span], document: str | None = None) -> tuple[Quote, ...]:
    return tuple(Quote(start=s.start, end=s.end, quote=s.quote, document=document) for s in spans)
