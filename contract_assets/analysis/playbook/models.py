"""The schema of a playbook file."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Literal

from pydantic import Field

from contract_assets.analysis.models import Severity
from contract_assets.language.frozen import Frozen
from contract_assets.language.roles import Capacity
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


class Rule(Frozen):
    """One rule of the playbook. It has a `wording`, or else a check in `checks/` named for its id."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,63}$")
    enabled: bool = True
    severity: Severity
    types: tuple[ContractType, ...] = ()  # Empty for all.
    except_types: tuple[ContractType, ...] = ()
    languages: tuple[Literal["ru", "be", "en"], ...] = ()  # Empty for all.
    laws: tuple[str, ...] = ()  # Empty for any.
    matters_to: Capacity | None = None  # Whom it is against, where the clause itself does not say.
    report_for: tuple[Burden, ...] = (Burden.OURS, Burden.UNKNOWN)
    parameters: dict[str, Decimal] = Field(default_factory=dict)
    wording: WordingRule | None = None
    message: Texts
    fallback: Texts = Texts()
    references: dict[str, str] = Field(default_factory=dict)  # By governing law.


class VatRates(Frozen):
    """A country's VAT rates in per cent, in force from the day `since`."""

    since: date
    standard: Decimal
    others: tuple[Decimal, ...] = ()


class Playbook(Frozen):
    version: str = Field(min_length=1)
    vat_rates: dict[str, tuple[VatRates, ...]] = Field(default_factory=dict)
    rules: tuple[Rule, ...] = Field(min_length=1)
