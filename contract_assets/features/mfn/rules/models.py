"""A fund's book: its investors, their confirmed clauses, and what people have entered about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from contract_assets.analysis.models import Condition
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span

MFN = "mfn"


class SizeRule(StrEnum):
    """Whose terms an MFN clause reaches, by their commitment against the electing investor's."""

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
    size_only_for: tuple[str, ...] = ()  # The categories that the size rule is confined to, if it is.
    affiliates: Affiliates = Affiliates.NONE
    carved_out: tuple[str, ...] = ()
    only: tuple[str, ...] = ()  # The categories that the right is confined to, if it is.
    status_carved_out: bool = False  # A term given for a legal or tax status needs that status.
    days: Annotated[int, Field(ge=1, le=1000)] | None = None  # Calendar days to elect, from the form.


class Investor(Frozen):
    id: int  # Its commitment's.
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
    digest: str  # Equal for equal wordings.
    spans: tuple[Span, ...]
    condition: Condition | None = None
    owner: int | None = None  # The investor whose own letter it is in. None in a master letter.


class Source(StrEnum):
    """How an investor came by a clause."""

    OWN_LETTER = "own_letter"
    MASTER_LETTER = "master_letter"
    ELECTION = "election"
    TRANSFER = "transfer"


class Holding(NamedTuple):
    investor: int
    clause: int
    origin: Source
    first_day: date
    last_day: date | None = None
    passed_by: int | None = None  # The transferor.
    elected: bool = False  # It began as an election, whoever has it now.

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
    amount: Decimal | None = None  # In the seller's currency. None is all that it has.
    with_terms: bool = False


class Ruling(NamedTuple):
    allowed: bool
    note: str
    by: str


@dataclass(frozen=True)
class Book:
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
    statuses: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # Empty: it is tied to none.
    wordings: Mapping[int, str] = field(default_factory=dict)  # Approved for other investors' eyes.
    rulings: Mapping[tuple[int, int], Ruling] = field(default_factory=dict)  # By investor and clause.

    def label(self, clause: Clause) -> str:
        """As a person refers to it: `Alder Trust:4`, `master:2`."""
        owner = "master" if clause.owner is None else self.investors[clause.owner].name
        return f"{owner}:{clause.number or f'#{clause.id}'}"
