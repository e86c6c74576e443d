"""A clause's condition and traits as a person types them, on the page or on the command line."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import Any, Self

from pydantic import BaseModel, Field

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.features.review.acts.typed_values import parse
from contract_assets.language.text import one_line
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message
from contract_assets.prescreen.value_kinds import CURRENCY, MONEY

FLAGS = (
    "personal",
    "lapses_on_transfer",
    "affiliates_excepted",
    "lapses_on_default",
    "not_electable",
    "not_disclosable",
    "is_burden",
)
_RATES = {"fee_reduction": 10_000, "fee_rate": 100, "carry_rate": 100}  # With the highest value of each.


class TypedCondition(BaseModel):
    """An investor must pass all of these tests, or with `any_test` one. The exclusions hold either way."""

    min_commitment: str = ""
    min_inclusive: bool = False
    max_commitment: str = ""
    max_inclusive: bool = False
    currency: str = ""
    min_share: str = ""
    max_share: str = ""
    largest: int | None = Field(None, ge=1, le=100_000)
    with_affiliates: bool = False
    first_closing: bool = False
    closed_from: date | None = None
    closed_by: date | None = None
    investor_types: list[str] = []
    investors: list[str] = []
    any_test: bool = False
    excluded_types: list[str] = []
    excluded_investors: list[str] = []

    @property
    def condition(self) -> Condition | None:
        bounds = self.model_dump(include={"min_inclusive", "max_inclusive"})
        sums = {
            name: parse(MONEY, getattr(self, name).strip()) for name in ("min_commitment", "max_commitment")
        }
        shares = {name: _number(getattr(self, name), 100) for name in ("min_share", "max_share")}
        tests: list[dict[str, Any]] = []
        if any(value is not None for value in sums.values()):
            tests.append({**sums, **bounds, "currency": parse(CURRENCY, self.currency)})
        if any(value is not None for value in shares.values()):
            tests.append({**shares, **bounds})
        tests += [{"largest": self.largest}] if self.largest else []
        tests = [test | {"with_affiliates": self.with_affiliates} for test in tests]
        tests += _given(first_closing=self.first_closing)
        if self.closed_from or self.closed_by:
            tests.append({"closed_from": self.closed_from, "closed_by": self.closed_by})
        tests += _given(investor_types=_types(self.investor_types), investors=_names(self.investors))
        excluded = _given(
            investor_types=_types(self.excluded_types), investors=_names(self.excluded_investors)
        )
        if self.any_test and len(tests) > 1:
            tests = [{"any_of": tests}]
        tests += _given(none_of=excluded)
        return Condition(**{name: value for test in tests for name, value in test.items()}) if tests else None

    @classmethod
    def of(cls, condition: Condition | None) -> Self:
        """The nearest that a form comes to a condition, to start from."""
        typed: dict[str, Any] = {"min_inclusive": True}
        parts = list(condition.parts()) if condition else []
        excluded = [inner for part in parts for negated in part.none_of for inner in negated.parts()]
        for part in (part for part in parts if part not in excluded):
            stated = part.model_dump(mode="json", include=set(cls.model_fields), exclude_defaults=True)
            typed |= stated | ({"any_test": True} if part.any_of else {})
        typed["excluded_types"] = [name for part in excluded for name in part.investor_types]
        typed["excluded_investors"] = [name for part in excluded for name in part.investors]
        return cls(**typed)


class TypedTraits(BaseModel):
    personal: bool = False
    lapses_on_transfer: bool = False
    transfer_allowed: str = ""
    affiliates_excepted: bool = False
    lapses_on_default: bool = False
    not_electable: bool = False
    not_disclosable: bool = False
    is_burden: bool = False
    for_types: list[str] = []
    goes_with: str = ""  # Clause numbers, with commas between them.
    fee_reduction: str = ""
    fee_rate: str = ""
    carry_rate: str = ""

    @property
    def traits(self) -> Traits:
        return Traits(
            **{name: getattr(self, name) for name in FLAGS},
            **{name: _number(getattr(self, name), highest) for name, highest in _RATES.items()},
            transfer_allowed=_part(self.transfer_allowed),
            for_types=_types(self.for_types),
            goes_with=_names(self.goes_with.split(",")),
        )

    @classmethod
    def of_traits(cls, traits: Traits | None) -> Self:
        stated = (traits or Traits()).model_dump(
            mode="json", include=set(cls.model_fields), exclude_defaults=True
        )
        if traits and (part := traits.transfer_allowed):
            stated["transfer_allowed"] = f"{part.numerator}/{part.denominator}"
        return cls(**stated | {"goes_with": ", ".join(stated.get("goes_with", ()))})


def _given(**tests: object) -> list[dict[str, Any]]:
    return [{name: value} for name, value in tests.items() if value]


def _names(typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, typed)))


def _types(typed: Sequence[str]) -> tuple[str, ...]:
    if not set(typed) <= set(TYPE_WORDS.groupindex):
        raise ReviewRefused("invalid_value", Message("review.one_of", values=list(TYPE_WORDS.groupindex)))
    return tuple(typed)


def _number(typed: str, highest: int) -> Decimal | None:
    if not (written := typed.strip(" %").replace(",", ".")):
        return None
    with suppress(InvalidOperation):
        if len(written) < 20 and "e" not in written.lower() and 0 <= (number := Decimal(written)) <= highest:
            return number
    raise ReviewRefused("invalid_value", Message("review.number_up_to", highest=highest))


def _part(typed: str) -> Fraction:
    """Reads "1/3" or "25%"."""
    above, _, below = typed.partition("/")
    if not typed.strip(" 0") or typed.strip().endswith("%"):
        return Fraction(_number(typed, 100) or 0) / 100
    with suppress(ValueError, ZeroDivisionError):
        if 0 <= (part := Fraction(int(above), int(below))) <= 1:
            return part
    raise ReviewRefused("invalid_value", Message("review.part_of_commitment"))


def with_traits(traits: Traits | None, settings: Sequence[str]) -> Traits:
    """The traits with some changed, each as `NAME=VALUE`."""
    typed = TypedTraits.of_traits(traits).model_dump()
    for name, _, value in (setting.partition("=") for setting in settings):
        if name not in typed:
            raise ReviewRefused("invalid_value", Message("review.one_of", values=list(typed)))
        if name in FLAGS and value not in ("yes", "no"):
            raise ReviewRefused(
                "invalid_value", Message("review.one_of", values=[f"{name}=yes", f"{name}=no"])
            )
        typed[name] = list(_names(value.split(","))) if name == "for_types" else value
    return TypedTraits(**typed).traits
