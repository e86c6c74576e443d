"""What an engine is asked and answers, and the report made of its answer."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import Literal, Self

from contract_assets.analysis.kinds import Kind
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms


class Category(Frozen):
    id: str
    name: str
    name_ru: str
    description: str
    keywords: tuple[str, ...] = ()  # Phrases by which the built-in engine finds a category of the user's own.


class Catalogue(Frozen):
    """The categories that a kind of document's clauses may have."""

    version: str
    categories: tuple[Category, ...]


class Condition(Frozen):
    """Whom a clause of a master side letter applies to."""

    min_commitment: Decimal | None = None
    min_inclusive: bool = True  # False for "more than".
    max_commitment: Decimal | None = None
    max_inclusive: bool = False  # True for "up to and including".
    currency: str | None = None
    investor_types: tuple[str, ...] = ()
    spans: tuple[Span, ...]


class ProposedClause(Frozen):
    """A clause as an engine sees it. It becomes a draft."""

    category: str
    confidence: float
    spans: tuple[Span, ...]
    clause_number: str | None = None
    condition: Condition | None = None


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Finding(Frozen):
    """A risk. One without spans is about a clause that is absent."""

    rule: str
    severity: Severity
    message: Message
    spans: tuple[Span, ...] = ()
    clause_number: str | None = None
    fallback_wording: str | None = None
    legal_reference: str | None = None


class Mention(Frozen):
    """A side letter's investor or fund as written, and how it matches the register."""

    name: str
    match: Literal["exact", "probable", "ambiguous", "none"] = "none"
    spans: tuple[Span, ...]
    candidates: tuple[str, ...] = ()  # The register's names that it may stand for, best first.


class Coverage(Frozen):
    paragraphs: int
    covered: int
    uncovered: int
    uncovered_paragraphs: tuple[int, ...] = ()


class Tokens(Frozen):
    prompt: int = 0
    completion: int = 0
    cached_answers: int = 0


class OurSide(Frozen):
    """Our names and tax ids, by which a playbook tells our duties from theirs."""

    names: tuple[str, ...] = ()
    tax_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, name_or_id: str) -> Self:
        is_id = name_or_id.isalnum() and sum(map(str.isdigit, name_or_id)) >= 7
        return cls(tax_ids=(name_or_id,)) if is_id else cls(names=(name_or_id,))


class RegisteredFund(Frozen):
    slug: str
    name: str | None
    investors: tuple[str, ...]


class Circumstances(Frozen):
    """What the user has told us around a document."""

    our_side: OurSide = OurSide()
    rules_folder: Path | None = None  # Its catalogues, playbook and prompts replace ours.
    fund: str | None = None  # The slug of the fund that the document was uploaded to.
    register_of_funds: tuple[RegisteredFund, ...] = ()


@dataclass(frozen=True)
class Question:
    """What an engine is given."""

    text: DocumentText
    kind: Kind
    catalogue: Catalogue
    terms: Terms | None  # None when the prescreen is switched off.


class Answer(Frozen):
    """What an engine returns."""

    engine: str  # "builtin" or "model".
    version: str  # Of the weights, or of the prompt.
    model: str | None = None
    clauses: tuple[ProposedClause, ...]
    findings: tuple[Finding, ...] = ()
    investor: Mention | None = None
    fund: Mention | None = None
    tokens: Tokens | None = None
    rejected_quotes: int = 0  # A model's quotes that were not in the paragraphs it named.
    warnings: tuple[Message, ...] = ()


class Report(Answer):
    """An engine's answer with the playbook's findings, the register's matches and the coverage."""

    coverage: Coverage
    catalogue_version: str
    playbook_version: str | None = None
