"""The terms in force on a day, and a contract's status on that day."""

from datetime import date
from enum import StrEnum

from pydantic import Field, JsonValue

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message

TERMINATED_ON = "terminated_on"  # The term that only a confirmed termination sets.
MOST_RENEWAL_DAYS = 366


class ContractStatus(StrEnum):
    NOT_YET_IN_FORCE = "not_yet_in_force"
    IN_FORCE = "in_force"
    RENEWED = "renewed"
    EXPIRED = "expired"
    TERMINATED = "terminated"


class TermSource(StrEnum):
    CONTRACT = "contract"
    CORRECTION = "correction"
    AMENDMENT = "amendment"


class TermInForce(Frozen):
    """One term's value, as JSON. `spans` point into the text of `document`."""

    value: JsonValue
    document: str
    spans: tuple[Span, ...] = ()
    source: TermSource = TermSource.CONTRACT
    since: date | None = None  # The day from which an amendment gives it.


class Renewal(Frozen):
    """How a contract renews itself. It has neither length for no fixed term, or for one that was not read."""

    months: int | None = None
    days: int | None = None
    once: bool = False


class Overtaken(Frozen):
    """A place in a contract's own text that an amendment has changed. It is empty where nothing went."""

    start: int
    end: int
    clause: str | None
    document: str
    since: date | None
    is_deleted: bool  # The whole clause.


class Period(Frozen):
    """Days, both ends included, in which the same amendments hold."""

    first: date = date.min
    last: date = date.max
    amended: dict[str, TermInForce] = Field(default_factory=dict)
    renewal: Renewal | None = None  # None if the contract does not renew.
    overtaken: tuple[Overtaken, ...] = ()  # In the order of the changes.


class InForce(Frozen):
    """The record's `in_force`."""

    on: date
    status: ContractStatus | None  # None if the contract states no date to tell it by.
    until: date | None  # The end of the term that runs or ran last, with renewals; or the day of termination.
    renewal: Renewal | None
    terms: dict[str, TermInForce]

    @property
    def amended(self) -> dict[str, TermInForce]:
        return {name: term for name, term in self.terms.items() if term.source is TermSource.AMENDMENT}

    @property
    def standing(self) -> Message:
        """The status in words, such as "Renewed until 2027-12-31"."""
        if self.until and self.status not in (None, ContractStatus.NOT_YET_IN_FORCE):
            return Message(f"in_force.dated_{self.status}", day=Message.day(self.until))
        return Message(f"in_force.status_{self.status or 'unknown'}")
