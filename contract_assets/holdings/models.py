"""The facts about a fund from which holdings follow, and a holding itself."""

from datetime import UTC, date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span

# A commitment's amount in each currency: a transfer or an affiliate may add a currency. None if unknown.
Size = dict[str, Decimal] | None
NO_TRAITS = Traits()
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


class Investor(Frozen):
    """An investor as it joined the fund. `Fund.on` has it as it stands on a day."""

    id: int  # The id of its commitment in the register.
    name: str
    amount: Decimal | None
    currency: str | None
    investor_type: str | None = None
    affiliate_group: str | None = None
    closing_date: date | None = None
    former_names: tuple[str, ...] = ()


class Change(NamedTuple):
    """What is true of a commitment from a day. None leaves a value as it was."""

    id: int
    investor: int
    day: date
    amount: Decimal | None = None  # The whole commitment, after any transfers.
    currency: str | None = None
    investor_type: str | None = None
    affiliate_group: str | None = None
    in_default: bool | None = None
    recorded_at: datetime = _LONG_AGO


class Transfer(NamedTuple):
    id: int
    seller: int
    buyer: int
    day: date
    amount: Decimal | None = None  # In the seller's currency. None means the whole commitment.
    with_terms: bool = False
    recorded_at: datetime = _LONG_AGO


class Rate(NamedTuple):
    """What one unit of a currency is worth in the fund's base currency, from a day."""

    currency: str
    base: str
    rate: Decimal
    day: date = date.min


class Letter(NamedTuple):
    first_day: date
    investors: tuple[int, ...] = ()  # Empty for a master letter.
    restates: tuple[str, ...] = ()  # The ids of the letters that it ends.


class Clause(Frozen):
    id: int
    document_id: str
    category: str
    number: str | None
    wording: str
    digest: str  # A hash of the wording. Clauses with the same digest are one term.
    spans: tuple[Span, ...]
    condition: Condition | None = None
    traits: Traits = NO_TRAITS
    owners: tuple[int, ...] = ()  # The investors whose letter has the clause. Empty for a master letter.


class Origin(StrEnum):
    """How an investor came by a clause. Of two ways at once, the first listed counts."""

    OWN_LETTER = "own_letter"
    MASTER_LETTER = "master_letter"
    BY_HAND = "by_hand"
    ELECTION = "election"
    TRANSFER = "transfer"


class Grant(NamedTuple):
    """An election, or a clause that a person gave by hand."""

    id: int
    investor: int
    clause: int
    day: date
    origin: Origin = Origin.ELECTION
    reason: str = ""
    reviewer: str = ""


class Amendment(NamedTuple):
    """From `day` the clause does not apply to the investor, and its replacement does."""

    id: int
    investor: int
    clause: int
    day: date
    replacement: int | None = None
    reason: str = ""


class End(StrEnum):
    """Why a holding has a last day."""

    AMENDED = "amended"
    RESTATED = "restated"
    LEFT = "left"
    LAPSED = "lapsed"
    DEFAULT = "default"
    CONDITION = "condition"
    UNDECIDED = "undecided"
    OTHER_ORIGIN = "other_origin"


class Holding(NamedTuple):
    """A period in which one investor has one clause."""

    investor: int
    clause: int
    origin: Origin
    first_day: date
    last_day: date | None = None
    passed_by: int | None = None  # The seller.
    elected: bool = False  # True if it was elected, even if it has been transferred since.
    end: End | None = None
    grant: Grant | None = None
    amendment: Amendment | None = None

    def covers(self, day: date) -> bool:
        return self.first_day <= day and (self.last_day is None or day <= self.last_day)
