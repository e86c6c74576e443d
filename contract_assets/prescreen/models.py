"""The terms of a document, the routing policy, and the prescreen's result."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import TYPE_CHECKING

from pydantic import ConfigDict, Field, create_model

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.prescreen.values import ContractType, DocumentForm, ForumKind, Party, Vat

FIELDS = tuple(field.name for field in fields.KEY)  # The names of the ten key terms.
DOUBTFUL_BELOW = 0.8  # A value whose confidence is lower needs a person's look.


class Decision(StrEnum):
    """Where a document goes after the prescreen."""

    AUTO_APPROVE = "auto_approve"
    MANUAL_REVIEW = "manual_review"
    DEEP_ANALYSIS = "deep_analysis"


class Conflict(Frozen):
    """Different values that a document gives for one field; `spans[i]` states `values[i]`."""

    field: str
    values: tuple[str, ...]
    spans: tuple[Span, ...]


class RunnerUp(Frozen):
    """A value that was considered for a field and not chosen. `value` is written as a correction takes it."""

    value: str
    confidence: float
    spans: tuple[Span, ...]


class Doubt(StrEnum):
    """The reasons why a contract with harmless terms may still need a person to read it."""

    OCR = "ocr"
    UNREAD_PAGES = "unread_pages"
    READ_WITH_WARNINGS = "read_with_warnings"
    GARBLED_TEXT = "garbled_text"
    BLANKS = "blanks"
    WORDS_DISAGREE = "words_disagree"
    LARGER_AMOUNT = "larger_amount"
    OTHER_CURRENCY = "other_currency"
    OPEN_PRICE = "open_price"
    PENALTY_WORDING = "penalty_wording"
    ARBITRATION_WORDING = "arbitration_wording"
    INVALID_TAX_ID = "invalid_tax_id"
    UNCLEAR_ROLES = "unclear_roles"
    ENDS_BEFORE_START = "ends_before_start"
    AMENDMENT = "amendment"


class Caution(Frozen):
    """A reason not to approve a contract automatically, with the words that gave rise to it."""

    doubt: Doubt
    spans: tuple[Span, ...] = ()


class PartKind(StrEnum):
    COVERING_LETTER = "covering_letter"
    CONTRACT = "contract"
    AMENDMENT = "amendment"


class Part(Frozen):
    """One of the documents in a file that holds several: `text[start:end]`, which begins on `page`."""

    kind: PartKind
    start: int
    end: int
    page: int | None
    title: Span


class _Declared(Frozen):
    """Declares the released fields for mypy, and fixes their order in the record's JSON.

    A new field needs no line here. It is added below, and `FIELD.value_in(terms)` reads it with its type.
    """

    contract_type: ContractType | None = None
    party_a: str | None = None
    party_b: str | None = None
    total_amount: Decimal | None = None  # With two decimal places.
    currency: str | None = None  # ISO 4217.
    start_date: date | None = None
    end_date: date | None = None
    has_penalty_clause: bool | None = None
    has_termination_clause: bool | None = None
    has_arbitration: bool | None = None

    document_form: DocumentForm | None = None
    contract_number: str | None = None
    contract_date: date | None = None
    parties: tuple[Party, ...] = ()
    governing_law: str | None = None
    forum: str | None = None
    forum_kind: ForumKind | None = None
    vat: Vat | None = None
    auto_renewal: bool | None = None
    renewal_notice_days: int | None = None
    language: str | None = None  # "ru", "be" or "en".
    amount_matches_words: bool | None = None  # None when the amount is not also given in words.


if TYPE_CHECKING:

    class _Values(_Declared): ...

else:
    _Values = create_model(
        "_Values",
        __base__=_Declared,
        **{f.name: (f.kind.type | None, None) for f in fields.ALL if f.name not in _Declared.model_fields},
    )


class Terms(_Values):
    """What a document states. An unknown value is None. Any value but None and False has `evidence`."""

    evidence: dict[str, tuple[Span, ...]] = Field(default_factory=dict)
    confidence: dict[str, float] = Field(default_factory=dict)  # The chance that each value is right.
    runners_up: dict[str, tuple[RunnerUp, ...]] = Field(default_factory=dict)
    derived: tuple[str, ...] = ()  # Fields computed or inferred from the text, not written out.
    conflicts: tuple[Conflict, ...] = ()
    cautions: tuple[Caution, ...] = ()
    parts: tuple[Part, ...] = ()  # Empty unless the file holds a letter or an amendment with its contract.
    from_model: tuple[str, ...] = ()  # Fields that a model filled after the patterns missed them.

    @property
    def covering_letter_end(self) -> int:
        """Where a letter that is bound in before the contract ends, or 0 if there is none."""
        return next((part.end for part in self.parts if part.kind is PartKind.COVERING_LETTER), 0)

    @property
    def doubtful(self) -> tuple[str, ...]:
        """The fields whose value may well be wrong, or that are null though a runner-up may well be right."""
        nulls = {
            name: 1 - sum(other.confidence for other in others)
            for name, others in self.runners_up.items()
            if getattr(self, name, None) is None
        }
        return tuple(name for name, chance in (self.confidence | nulls).items() if chance < DOUBTFUL_BELOW)

    @property
    def share_found(self) -> float:
        """The share of the key terms that have a value: the record's `confidence_score`."""
        return sum(getattr(self, name) is not None for name in FIELDS) / len(FIELDS)


class RoutingPolicy(Frozen):
    """The user's thresholds for routing, and whether automatic approval is on."""

    auto_approve: bool = False
    confidence_threshold: float = 0.75
    high_value_threshold: Decimal = Decimal(100_000)
    high_value_by_currency: dict[str, Decimal] = Field(default_factory=dict)


class Routing(Frozen):
    """A routing decision and its reasons."""

    decision: Decision
    reasons: tuple[Message, ...]
    approval_grounds: tuple[Message, ...] = ()  # Why the terms allow an approval that is being held.

    @property
    def grounds(self) -> tuple[Message, ...]:
        """Why the terms alone allow approval. Empty if they do not."""
        return self.reasons if self.decision is Decision.AUTO_APPROVE else self.approval_grounds


class PrescreenResult(Terms):
    """The record's `prescreen`: the terms, their routing and, for an approved contract, a short report."""

    model_config = ConfigDict(extra="ignore")  # A stored result may hold a field that was since removed.

    confidence_score: float
    routing_decision: Decision
    reasons: tuple[Message, ...]
    extractor_version: str
    processing_ms: int
    auto_summary: Message | None = None
    auto_findings: tuple[Message, ...] = ()
    approval_grounds: tuple[Message, ...] = ()  # Why the terms allow an approval that is being held.

    @property
    def routing(self) -> Routing:
        return Routing(
            decision=self.routing_decision, reasons=self.reasons, approval_grounds=self.approval_grounds
        )
