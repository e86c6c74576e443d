"""The rows of a fund's compliance register."""

from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Self

from dateutil.relativedelta import relativedelta

from contract_assets.holdings.fund import MASTER
from contract_assets.holdings.models import Origin
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message

QUARTER = r"^(19[7-9]|2[01]\d)\d-?[Qq][1-4]$"  # 2026-Q2


def in_words(label: str) -> Message:
    """A clause's label for a reader: `master:2` is "Master letter, § 2"."""
    owner, _, number = label.rpartition(":")
    named = Message("compliance.origin_master_letter") if owner == MASTER else owner
    return Message("compliance.clause_of", owner=named, number=number) if owner else Message.verbatim(number)


class Period(NamedTuple):
    first_day: date
    last_day: date

    @classmethod
    def quarter_of(cls, day: date) -> Self:
        first = date(day.year, day.month - (day.month - 1) % 3, 1)
        return cls(first, first + relativedelta(months=2, day=31))

    @classmethod
    def chosen(cls, quarter: str | None, first_day: date | None, last_day: date | None, today: date) -> Self:
        """A quarter whose name fits `QUARTER`, or else today's. Either end may be given in its place."""
        whole = cls.quarter_of(
            date(int(quarter[:4]), int(quarter[-1]) * 3, 1) if quarter else last_day or today
        )
        return cls(first_day or whole.first_day, last_day or whole.last_day)


class Trigger(StrEnum):
    """What sets off a duty that has no date of its own."""

    PERIOD = "period"
    KEY_PERSON = "key_person"
    LITIGATION = "litigation"
    DISTRIBUTION = "distribution"
    BORROWING = "borrowing"
    CO_INVESTMENT = "co_investment"
    TRANSFER = "transfer"
    CLOSING = "closing"
    AMENDMENT = "amendment"
    MEETING = "meeting"
    INVESTMENT = "investment"
    REQUEST = "request"
    OTHER = "other"
    ALWAYS = "always"


class Promise(Frozen):
    """One duty of the fund's side, in one clause."""

    id: str
    clause_id: int
    clause: str  # Its label, such as `master:2`.
    category: str
    document_id: str
    words: Span
    when: Message | None = None  # Its deadline, if it has one.
    trigger: Trigger | None = None  # None if the calendar alone says when it is due.
    obligation_id: str | None = None  # Its entry in the calendar.
    unconfirmed: bool = False  # Nobody has confirmed that entry, so its dates are only the machine's reading.
    questions: tuple[Message, ...] = ()  # What a person must answer there before it has any dates.
    owner: str | None = None

    @property
    def occasion(self) -> Message:
        return Message(f"compliance.trigger_{self.trigger or 'date'}")

    @property
    def remark(self) -> Message | None:
        if self.questions:
            return Message("compliance.has_no_dates", questions=Message.joined(self.questions))
        return Message("compliance.unconfirmed") if self.unconfirmed else None


class Tick(Frozen):
    """A person's record that an investor got what it was owed."""

    id: int | None  # None for a mark that was made in the calendar.
    delivered_on: date
    note: str
    recorded_by: str
    recorded_at: datetime


class State(StrEnum):
    OPEN = "open"
    OVERDUE = "overdue"
    DELIVERED = "delivered"
    LATE = "late"


class Delivery(Frozen):
    """What one investor is owed by one day. For a duty without a date, one time that it was performed."""

    investor_id: int
    investor: str
    origin: Origin
    duty: Promise
    occurrence: str
    due: date | None
    state: State
    tick: Tick | None


class Holder(Frozen):
    investor_id: int
    investor: str
    origin: Origin
    first_day: date
    last_day: date | None


class Listing(Frozen):
    """A duty with the investors to whom it is owed in the period."""

    duty: Promise
    holders: tuple[Holder, ...]


class StandardRates(Frozen):
    """What an investor without a side letter pays, in per cent."""

    fee: Decimal | None = None
    carry: Decimal | None = None


class RateTerm(Frozen):
    """A clause on the fee or the carry. Its figures are null if it gives no single standing number."""

    clause: str
    category: str
    document_id: str
    words: Span
    origin: Origin
    fee_reduction: Decimal | None
    fee_rate: Decimal | None
    carry_rate: Decimal | None


class Economics(Frozen):
    investor_id: int
    investor: str
    fee_reduction: Decimal  # Basis points, summed.
    fee: Decimal | None  # Per cent a year, after them. Null while the rate that they come off is unknown.
    carry: Decimal | None
    terms: tuple[RateTerm, ...]
    warnings: tuple[Message, ...]


class Register(Frozen):
    fund: str
    first_day: date
    last_day: date
    rates_on: date
    standard: StandardRates
    deliveries: tuple[Delivery, ...]  # Those of the period, and earlier ones that were not made before it.
    duties: tuple[Listing, ...]  # The dated ones, and then the others by their trigger.
    economics: tuple[Economics, ...]
