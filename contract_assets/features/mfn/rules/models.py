"""The data that MFN rules work on: a fund's facts, and people's entries about its clauses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from contract_assets.features.mfn.rules.issued import Issued, Round
from contract_assets.holdings.fund import Fund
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


class FirstClosing(StrEnum):
    """Which terms of the first closing are carved out."""

    OPEN = "open"
    GIVEN_FOR_IT = "given_for_it"  # Those that reward joining then.
    GIVEN_TO_THEM = "given_to_them"  # Every term of an investor that joined then.


class Parameters(Frozen):
    """What an MFN clause grants."""

    size: SizeRule = SizeRule.ANY
    size_only_for: tuple[str, ...] = ()  # If set, the size rule applies only to these categories.
    affiliates: Affiliates = Affiliates.NONE
    carved_out: tuple[str, ...] = ()
    only: tuple[str, ...] = ()  # If set, only terms of these categories may be elected.
    status_carved_out: bool = False  # A term given for a legal or tax status needs that status.
    first_closing: FirstClosing = FirstClosing.OPEN
    days: Annotated[int, Field(ge=1, le=1000)] | None = None  # Calendar days from issue to deadline.
    business_days: Annotated[int, Field(ge=1, le=1000)] | None = (
        None  # With these, a person sets the deadline.
    )


class Ruling(NamedTuple):
    allowed: bool
    note: str
    by: str
    last_form: int = 0  # The latest form at the time. What lapses on a later one is not offered again.


@dataclass(frozen=True)
class Book(Fund):
    """A fund's facts, with what people have entered for its MFN elections."""

    # What people have confirmed, by clause.
    parameters: Mapping[int, Parameters] = field(default_factory=dict)
    statuses: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # Empty if no status is needed.
    wordings: Mapping[int, str] = field(default_factory=dict)  # Approved to show to other investors.
    offered: Mapping[int, bool] = field(default_factory=dict)  # Whether others may see and elect it.
    doubts: Mapping[int, tuple[Span, ...]] = field(
        default_factory=dict
    )  # The words that ask for that answer.
    rulings: Mapping[tuple[int, int], Ruling] = field(default_factory=dict)  # By investor and clause.
    rounds: tuple[Round, ...] = ()
    forms: tuple[Issued, ...] = ()  # Oldest first.

    @property
    def open_round(self) -> Round | None:
        return next((it for it in reversed(self.rounds) if it.closed_on is None), None)
