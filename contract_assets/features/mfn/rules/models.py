"""The data that MFN rules work on: a fund's investors, confirmed clauses, and people's entries about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span

MFN = "mfn"


class SizeRule(StrEnum):
    """Whose terms an investor may elect, judged by the size of their commitment against its own."""

    ANY = "any"
    SAME_OR_SMALLER = "same_or_smaller"
    SMALLER = "smaller"


class Affiliates(StrEnum):
    """Whose affiliates' commitments are added in when sizes are compared."""

    NONE = "none"
    OWN = "own"
    BOTH = "both"


class Parameters(Frozen):
    """What an MFN clause grants."""

    size: SizeRule = SizeRule.ANY
    size_only_for: tuple[str, ...] = ()  # If set, the size rule applies only to these categories.
    affiliates: Affiliates = Affiliates.NONE
    carved_out: tuple[str, ...] = ()
    only: tuple[str, ...] = ()  # If set, only terms of these categories may be elected.
    status_carved_out: bool = False  # A term given for a legal or tax status needs that status.
    days: Annotated[int, Field(ge=1, le=1000)] | None = None  # Calendar days from issue to deadline.


class Investor(Frozen):
    id: int  # The id of its commitment in the register.
    name: str
    amount: Decimal | None  # Before any transfer.
    currency: str | None
    investor_type: str | None = None
    affiliate_group: str | None = None
    closing_date: date | None = None


class Clause(Frozen):
    id: int
    document_id: str
    category: str
    number: str | None
    wording: str
    digest: str  # A hash of the wording. Clauses with the same digest are one term.
    spans: tuple[Span, ...]
    condition: Condition | None = None
    owner: int | None = None  # The investor whose side letter has the clause. None for a master letter.


class Source(StrEnum):
    """How an investor came by a clause."""

    OWN_LETTER = "own_letter"
    MASTER_LETTER = "master_letter"
    ELECTION = "election"
    TRANSFER = "transfer"


class Holding(NamedTuple):
    """A period in which one investor has one clause."""

    investor: int
    clause: int
    origin: Source
    first_day: date
    last_day: date | None = None
    passed_by: int | None = None  # The transferor.
    elected: bool = False  # True if it was elected, even if it has been transferred since.

    def covers(self, day: date) -> bool:
        return self.first_day <= day and (self.last_day is None or day <= self.last_day)


class Amendment(NamedTuple):
    """From `day` the clause no longer applies to the investor, and its replacement does."""

    id: int
    investor: int
    clause: int
    day: date
    replacement: int | None = None


class Transfer(NamedTuple):
    id: int
    seller: int
    buyer: int
    day: date
    amount: Decimal | None = None  # In the seller's currency. None means the whole commitment.
    with_terms: bool = False


class Ruling(NamedTuple):
    allowed: bool
    note: str
    by: str


@dataclass(frozen=True)
class Book:
    """Everything that the ledger knows about one fund's MFN elections, loaded at once."""

    slug: str
    name: str
    investors: Mapping[int, Investor]
    clauses: Mapping[int, Clause]
    assignments: tuple[Holding, ...]
    amendments: tuple[Amendment, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    base_currency: str | None = None
    rates: Mapping[str, Decimal] = field(default_factory=dict)  # One unit, in the base currency.
    # What people have confirmed, by clause.
    parameters: Mapping[int, Parameters] = field(default_factory=dict)
    statuses: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # Empty if no status is needed.
    wordings: Mapping[int, str] = field(default_factory=dict)  # Approved to show to other investors.
    rulings: Mapping[tuple[int, int], Ruling] = field(default_factory=dict)  # By investor and clause.

    def label(self, clause: Clause) -> str:
        """The name by which people refer to a clause: `Alder Trust:4`, `master:2`."""
        owner = "master" if clause.owner is None else self.investors[clause.owner].name
        return f"{owner}:{clause.number or f'#{clause.id}'}"
