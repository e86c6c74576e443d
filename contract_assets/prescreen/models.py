"""The terms of a document, the routing policy, and the prescreen's result."""

from datetime import date
from decimal import Decimal
from enum import StrEnum

from pydantic import Field

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span

FIELDS = (
    "contract_type",
    "party_a",
    "party_b",
    "total_amount",
    "currency",
    "start_date",
    "end_date",
    "has_penalty_clause",
    "has_termination_clause",
    "has_arbitration",
)


class ContractType(StrEnum):
    SUPPLY = "supply"
    SERVICES = "services"
    WORKS = "works"
    LEASE = "lease"
    SALE = "sale"
    LOAN = "loan"
    LICENCE = "licence"
    AGENCY = "agency"
    EMPLOYMENT = "employment"
    NDA = "nda"
    TRANSPORT = "transport"
    OTHER = "other"


class Decision(StrEnum):
    AUTO_APPROVE = "auto_approve"
    MANUAL_REVIEW = "manual_review"
    DEEP_ANALYSIS = "deep_analysis"


class DocumentForm(StrEnum):
    """What a document is. Only a `CONTRACT` has a contract type and the three flags."""

    CONTRACT = "contract"
    ADDENDUM = "addendum"
    ANNEX = "annex"
    ACT = "act"
    INVOICE = "invoice"
    POWER_OF_ATTORNEY = "power_of_attorney"
    OTHER = "other"


class ForumKind(StrEnum):
    ARBITRAL_TRIBUNAL = "arbitral_tribunal"  # Третейский суд, МКАС, "arbitration".
    COMMERCIAL_COURT = "commercial_court"  # The state's: арбитражный суд, экономический суд.
    COURT = "court"


class VatTreatment(StrEnum):
    INCLUDED = "included"
    ON_TOP = "on_top"
    EXEMPT = "exempt"


class Vat(Frozen):
    treatment: VatTreatment
    rate: Decimal | None = None  # Per cent.
    amount: Decimal | None = None


class Conflict(Frozen):
    """Different values that a document gives for one field; `spans[i]` states `values[i]`."""

    field: str
    values: tuple[str, ...]
    spans: tuple[Span, ...]


class Doubt(StrEnum):
    """Why the terms, however harmless, are not enough to approve a contract unread."""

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
    ENDS_BEFORE_START = "ends_before_start"


class Caution(Frozen):
    doubt: Doubt
    spans: tuple[Span, ...] = ()


class Party(Frozen):
    """A party with what the register needs of it. An id's `_valid` tells whether its check digit holds."""

    name: str
    role: str | None = None  # As the document calls it: «Поставщик», "Licensor".
    inn: str | None = None
    inn_valid: bool | None = None
    ogrn: str | None = None
    ogrn_valid: bool | None = None
    unp: str | None = None
    unp_valid: bool | None = None
    spans: tuple[Span, ...] = ()


class Terms(Frozen):
    """What a document states. Unknown is None; `evidence` has spans for all but None and False."""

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

    evidence: dict[str, tuple[Span, ...]] = Field(default_factory=dict)
    derived: tuple[str, ...] = ()  # Fields computed from a stated term, not written out.
    conflicts: tuple[Conflict, ...] = ()
    cautions: tuple[Caution, ...] = ()
    from_model: tuple[str, ...] = ()  # Fields that a model filled after the patterns missed them.

    @property
    def share_found(self) -> float:
        return sum(getattr(self, name) is not None for name in FIELDS) / len(FIELDS)


class RoutingPolicy(Frozen):
    auto_approve: bool = False
    confidence_threshold: float = 0.75
    high_value_threshold: Decimal = Decimal(100_000)
    high_value_by_currency: dict[str, Decimal] = Field(default_factory=dict)


class Routing(Frozen):
    decision: Decision
    reasons: tuple[str, ...]


class PrescreenResult(Terms):
    """The record's `prescreen`."""

    confidence_score: float
    routing_decision: Decision
    reasons: tuple[str, ...]
    extractor_version: str
    processing_ms: int
    auto_summary: str | None = None
    auto_findings: tuple[str, ...] = ()
