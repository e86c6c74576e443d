"""The schema of a playbook file."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from contract_assets.analysis.models import Severity
from contract_assets.analysis.reading.deeds import Mode
from contract_assets.language.frozen import Frozen
from contract_assets.language.roles import Capacity
from contract_assets.messages import Message
from contract_assets.prescreen.values import ContractType


class Burden(StrEnum):
    """Which party a clause works against, from the user's point of view."""

    OURS = "ours"
    THEIRS = "theirs"
    UNKNOWN = "unknown"  # Our side is not known, or the clause does not tell.


class Texts(Frozen):
    """A text in Russian and in English. If only one is given, it is used for every document."""

    ru: str = ""
    en: str = ""

    def in_language(self, language: str) -> str:
        return (self.en or self.ru) if language == "en" else (self.ru or self.en)


class WordingRule(Frozen):
    """A sentence matches if it has one of `phrases`, one of `together_with`, and none of `unless`."""

    phrases: tuple[str, ...] = Field(min_length=1)
    together_with: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    only_if: tuple[str, ...] = ()  # The rule applies only to a contract that has one of these somewhere.
    absent: bool = False  # The finding is that no sentence matches.
    against: Literal["subject", "other"] | None = None  # The sentence's subject, or the other party.


class Question(Frozen):
    """What a statement must be like. A concept is given by its name, and `a|b` means either."""

    model_config = ConfigDict(validate_by_name=True)

    says: str | None = None  # It has this concept.
    act: str | None = None  # It has this concept as something that is done, in one of the `mode`s.
    mode: tuple[Mode, ...] = (Mode.MUST, Mode.MAY, Mode.DOES)
    of: str | None = None  # What the act is done to.
    having: tuple[str, ...] = Field((), alias="with")  # All of these, in it or in its list's opener.
    without: tuple[str, ...] = ()
    unled_by: str | None = None  # This is not before it or just after it. Later, it is another matter.
    outside: str | None = None  # This is neither in its heading nor earlier in its clause.
    rival: str | None = None  # Another act, to which the `with` words must not belong.
    types: tuple[ContractType, ...] = ()  # Asked only of contracts of these types.
    named: bool = False  # The text tells who acts.
    not_by: Capacity | None = None
    against: Literal["subject", "other"] | Capacity | None = None
    # Each names a parameter of the rule.
    days_below: str | None = None
    days_above: str | None = None
    months_below: str | None = None
    percent_above: str | None = None  # Also met when no share is stated.

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, stated: object) -> object:
        return {"says": stated} if isinstance(stated, str) else stated

    @model_validator(mode="after")
    def _has_one_concept(self) -> Self:
        if bool(self.says) == bool(self.act):
            raise ValueError(Message("analysis.question_without_concept"))
        return self

    @property
    def concepts(self) -> set[str]:
        single = (self.says, self.act, self.of, self.unled_by, self.outside, self.rival)
        choices = (*single, *self.having, *self.without)
        return {name for choice in choices if choice for name in choice.split("|")}

    @property
    def parameters(self) -> set[str]:
        return set(filter(None, (self.days_below, self.days_above, self.months_below, self.percent_above)))


class Repair(Frozen):
    """Changes that mend the quoted sentence and keep the rest of its words."""

    figure: Texts | None = None  # In place of the figure that the rule measured.
    ending: Texts | None = None  # Before the full stop.
    # Ours for theirs, unless the sentence would still have one of the rule's `displaces`.
    words: dict[str, str] = Field(default_factory=dict)
    lapses: bool = False  # It has no sense once another finding has replaced the sentence.


class Variant(Frozen):
    """Our wording for a case that the rule's usual one does not suit. All that is given must hold."""

    model_config = ConfigDict(validate_by_name=True)

    having: tuple[str, ...] = Field((), alias="with")  # Concepts that the quoted sentence has,
    without: tuple[str, ...] = ()  # and those that it lacks.
    in_contract: str | None = None  # A concept that any sentence has.
    types: tuple[ContractType, ...] = ()
    we: Capacity | None = None  # Our side.
    fallback: Texts

    @property
    def concepts(self) -> set[str]:
        return set(filter(None, (*self.having, *self.without, self.in_contract)))


class Rule(Frozen):
    """One rule. It asks questions of the reading, or has a `wording`, or a check in `checks/` of its name."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,63}$")
    enabled: bool = True
    title: Texts = Texts()  # Its line in a checklist.
    severity: Severity
    sizes: dict[Severity, Decimal] = Field(default_factory=dict)  # The size from which each severity holds.
    types: tuple[ContractType, ...] = ()  # Empty for all.
    except_types: tuple[ContractType, ...] = ()
    languages: tuple[Literal["ru", "be", "en"], ...] = ()  # Empty for all.
    paid_only: bool = False  # Not asked of a contract under which nothing is paid.
    business_only: bool = False  # Not asked of a contract between private persons.
    laws: tuple[str, ...] = ()  # Empty for any.
    matters_to: Capacity | None = None  # Whom it is against, where the clause itself does not say.
    report_for: tuple[Burden, ...] = (Burden.OURS, Burden.UNKNOWN)
    parameters: dict[str, Decimal] = Field(default_factory=dict)
    wording: WordingRule | None = None
    finds: tuple[Question, ...] = ()  # A statement that answers any of these is a finding.
    missing: bool = False  # If nothing settles the matter and nothing is found, the finding is the silence.
    settled_by: tuple[Question, ...] = ()  # One such statement anywhere makes the rule fine.
    balanced_by: tuple[Question, ...] = ()  # So does one that is not against the same party alone.
    only_if: tuple[Question, ...] = ()
    fine: tuple[Question, ...] = ()  # Words for the checklist, when there is no finding.
    most: int | None = Field(None, ge=1)  # How many findings are worth reading.
    message: Texts
    repair: Repair | None = None
    fallback: Texts = Texts()  # Replaces the sentence, where there is no `repair` or it does not fit.
    variants: tuple[Variant, ...] = ()  # The first that fits is used in place of `repair` and `fallback`.
    displaces: tuple[str, ...] = ()  # Other sentences of the clause that have one of these go with it.
    displaces_nearby: tuple[str, ...] = ()  # So do the next few that have one of these, in any clause.
    references: dict[str, str] = Field(default_factory=dict)  # By governing law.

    @property
    def questions(self) -> tuple[Question, ...]:
        return (*self.finds, *self.settled_by, *self.balanced_by, *self.only_if, *self.fine)

    @property
    def is_data(self) -> bool:
        return bool(self.finds or self.missing or self.wording)


class VatRates(Frozen):
    """A country's VAT rates in per cent, in force from the day `since`."""

    since: date
    standard: Decimal
    others: tuple[Decimal, ...] = ()


class Playbook(Frozen):
    version: str = Field(min_length=1)
    vat_rates: dict[str, tuple[VatRates, ...]] = Field(default_factory=dict)
    concepts: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # Added to the built-in ones.
    rules: tuple[Rule, ...] = Field(min_length=1)
