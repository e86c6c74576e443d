"""The kinds of value that a field can hold, and how each is parsed when a person types it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from contract_assets.language.currencies import parse_currency
from contract_assets.language.dates import parse_date
from contract_assets.language.money import CENT, parse_amount
from contract_assets.language.text import one_line
from contract_assets.messages import Message

T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)

_LONGEST_VALUE = 500
_RUSSIAN_ANSWERS = {"да": "yes", "нет": "no"}


class Label(NamedTuple):
    """A name in English and in Russian."""

    en: str
    ru: str


@dataclass(frozen=True, eq=False)
class ValueKind(Generic[T]):
    """What fields with the same sort of value share."""

    type: type[T]
    parser: Callable[[str], T] | None = None  # Without one, a field cannot be corrected or filtered by.
    expects: str = "a_choice"  # Bad input is refused with `expected_a_choice` of messages.yaml.
    width: int = 12  # Of its column in a spreadsheet, in characters.
    choices: Mapping[str, Label] = field(default_factory=dict)  # The values, if there is a fixed set.

    @property
    def is_ordered(self) -> bool:
        """Whether a list can be sorted by it, and filtered by a range."""
        return self.type in (int, Decimal, date)

    def parse(self, typed: str) -> T | None:
        """The value that a person typed, or None for a blank. A ValueError says how to write it."""
        if not (self.parser and (line := one_line(typed))):
            return None
        if len(line) > _LONGEST_VALUE:
            raise ValueError(Message("prescreen.value_too_long", limit=_LONGEST_VALUE))
        try:
            return self.parser(line)
        except ValueError:
            raise ValueError(Message(f"prescreen.expected_{self.expects}")) from None


def _one_of(values: type[T]) -> Callable[[str], T]:
    return lambda typed: TypeAdapter(values).validate_python(typed.lower())


def _yes_or_no(typed: str) -> bool:
    return _one_of(bool)(_RUSSIAN_ANSWERS.get(typed.lower(), typed))


def _count(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", typed):
        raise ValueError(typed)
    return int(typed)


def choice(values: type[Choice], labels: Mapping[Choice, Label]) -> ValueKind[Choice]:
    """The kind whose values are the members of a `StrEnum`."""
    return ValueKind(
        values, _one_of(values), width=15, choices={str(value): labels[value] for value in labels}
    )


TEXT = ValueKind(str, str, width=24)
PARTY_NAME = ValueKind(str, str, width=36)
MONEY = ValueKind(Decimal, lambda typed: parse_amount(typed).value.quantize(CENT), "an_amount", width=17)
CURRENCY = ValueKind(str, parse_currency, "a_currency", width=10)  # An ISO 4217 code.
DATE = ValueKind(date, parse_date, "a_date", width=15)
DAYS = ValueKind(int, _count, "days")
MONTHS = ValueKind(int, _count, "months")
CLAUSE = ValueKind(bool, _yes_or_no, "yes_or_no")  # Whether the contract has a certain clause.
