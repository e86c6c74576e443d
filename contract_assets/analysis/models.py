"""The input and output of an analysis engine, and the report that is stored for a document."""

from dataclasses import dataclass
from enum import StrEnum
from operator import not_
from pathlib import Path
from typing import Literal, Self

from pydantic import ConfigDict, Field

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition, LetterDate, Restatement, Traits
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


class ProposedClause(Frozen):
    """A clause that an engine found. It becomes a draft for a person to review."""

    category: str
    confidence: float
    spans: tuple[Span, ...]
    clause_number: str | None = None
    condition: Condition | None = None
    traits: Traits | None = None


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Edit(Frozen):
    """Our words in place of a range of the document's text. An empty range is an insertion."""

    start: int
    end: int
    text: str


class Elsewhere(Frozen):
    """A range of the text of `document`."""

    document: str
    start: int
    end: int


class Finding(Frozen):
    """A risk in a document. It has no spans when the risk is that a clause is missing."""

    rule: str
    severity: Severity
    message: Message
    spans: tuple[Span, ...] = ()
    clause_number: str | None = None
    fallback_wording: str | None = None
    legal_reference: str | None = None
    edits: tuple[Edit, ...] = ()  # What turns the first span into `fallback_wording`, if that repairs it.
    # The repair as a sentence of its own, for when another finding replaces the words that `edits` change.
    wording_apart: str | None = Field(None, exclude_if=not_)
    # Words that cannot stay beside our wording. If the first span is one, the wording needs its own clause.
    displaced: tuple[Span, ...] = Field((), exclude_if=not_)
    amendment: Elsewhere | None = None  # The new words that raise it. `spans` has only the contract's own.


class NotChecked(StrEnum):
    """Why a rule was not applied to a document."""

    SWITCHED_OFF = "switched_off"
    NOT_A_CONTRACT = "not_a_contract"
    OTHER_TYPE = "other_type"
    OTHER_LANGUAGE = "other_language"
    OTHER_LAW = "other_law"
    MAIN_CONTRACT = "main_contract"  # What an addendum or an annex lacks may be in its contract.
    SIDE_UNKNOWN = "side_unknown"
    PAGES_UNREAD = "pages_unread"

    @property
    def message(self) -> Message:
        return Message(f"analysis.not_checked_{self}")


class Checklist(Frozen):
    """What came of each rule of the playbook, by its id. Each rule is in exactly one part."""

    risk: tuple[str, ...] = ()
    fine: dict[str, Span] = Field(default_factory=dict)  # With the words that settle the matter.
    absent: tuple[str, ...] = ()  # Nothing of the kind was found in the text.
    not_checked: dict[NotChecked, tuple[str, ...]] = Field(default_factory=dict)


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
    """The user's own company names and tax ids, which tell the playbook which party to protect."""

    names: tuple[str, ...] = ()
    tax_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, name_or_id: str) -> Self:
        is_id = name_or_id.isalnum() and sum(map(str.isdigit, name_or_id)) >= 7
        return cls(tax_ids=(name_or_id,)) if is_id else cls(names=(name_or_id,))


class ContractSide(Frozen):
    """A party as the playbook takes it. An offer or a blank form knows one only by its role."""

    name: str | None
    role: str | None
    is_ours: bool


class RegisteredFund(Frozen):
    slug: str
    name: str | None
    investors: tuple[str, ...]


class Circumstances(Frozen):
    """What analysis needs besides the text: the user's side, rules folder and register of funds."""

    our_side: OurSide = OurSide()
    rules_folder: Path | None = None  # Holds files that replace the built-in rules and prompts.
    fund: str | None = None  # The slug of the fund that the document was uploaded to.
    register_of_funds: tuple[RegisteredFund, ...] = ()


@dataclass(frozen=True)
class Question:
    """The input of an analysis engine."""

    text: DocumentText
    kind: Kind
    catalogue: Catalogue
    terms: Terms | None  # None when the prescreen is switched off.


class Answer(Frozen):
    """The output of an analysis engine, built-in or model."""

    engine: str  # "builtin" or "model".
    version: str  # The version of the engine's weights, or of its prompt.
    model: str | None = None
    clauses: tuple[ProposedClause, ...]
    findings: tuple[Finding, ...] = ()
    investor: Mention | None = None
    fund: Mention | None = None
    co_investors: tuple[Mention, ...] = ()  # The other investors of a letter to several.
    dated: LetterDate | None = None
    restates: Restatement | None = None
    tokens: Tokens | None = None
    rejected_quotes: int = 0  # A model's quotes that were not in the paragraphs it named.
    warnings: tuple[Message, ...] = ()


class Report(Answer):
    """An engine's answer with the playbook's findings, the register's matches and the coverage."""

    coverage: Coverage
    catalogue_version: str
    playbook_version: str | None = None
    checklist: Checklist | None = None  # None for a side letter, and in a report of the first release.
    sides: tuple[ContractSide, ...] | None = None  # None where `checklist` is.


class Assessed(Frozen):
    """The part of a report that follows from the terms in force."""

    model_config = ConfigDict(extra="ignore")

    findings: tuple[Finding, ...] = ()
    warnings: tuple[Message, ...] = ()
    checklist: Checklist | None = None
    sides: tuple[ContractSide, ...] | None = None
    playbook_version: str | None = None

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(**{name: getattr(report, name) for name in cls.model_fields})
