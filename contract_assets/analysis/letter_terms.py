"""What a side letter says about who gets a clause, from when, and what ends it."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from fractions import Fraction

from pydantic import Field

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span


class Condition(Frozen):
    """Which investors a clause applies to. An investor must pass every test that is set.

    "$50 million or a governmental plan" is `any_of` two conditions, and "other than banks" is `none_of` one.
    """

    min_commitment: Decimal | None = None
    min_inclusive: bool = True  # False for "more than". It holds for `min_share` too.
    max_commitment: Decimal | None = None
    max_inclusive: bool = False  # True for "up to and including". It holds for `max_share` too.
    currency: str | None = None
    investor_types: tuple[str, ...] = ()  # Any one of them will do.
    min_share: Decimal | None = None  # Per cent of all commitments.
    max_share: Decimal | None = None
    largest: int | None = Field(None, ge=1)  # Among this many largest investors.
    with_affiliates: bool = False  # Size, share and rank count the investor's affiliates.
    first_closing: bool = False
    closed_from: date | None = None  # Admitted on or after this day.
    closed_by: date | None = None  # Admitted on or before this day.
    investors: tuple[str, ...] = ()  # Any one of these, by name.
    all_of: tuple["Condition", ...] = ()
    any_of: tuple["Condition", ...] = ()
    none_of: tuple["Condition", ...] = ()
    not_understood: bool = False  # Its words restrict the clause in a way that was not read.
    spans: tuple[Span, ...] = ()

    def parts(self) -> Iterator["Condition"]:
        """This condition and all those within it."""
        yield self
        for part in (*self.all_of, *self.any_of, *self.none_of):
            yield from part.parts()

    @property
    def is_understood(self) -> bool:
        return not any(part.not_understood for part in self.parts())

    def without_spans(self) -> "Condition":
        """The tests alone, by which two conditions are compared."""
        inner = {
            name: tuple(part.without_spans() for part in getattr(self, name))
            for name in ("all_of", "any_of", "none_of")
        }
        return self.model_copy(update={**inner, "spans": ()})


class Traits(Frozen):
    """What a clause, or its letter, says about passing it on, losing it and paying for it."""

    personal: bool = False  # It never passes to a buyer.
    for_types: tuple[str, ...] = ()  # It was given for this status, and passes only to a buyer that has it.
    lapses_on_transfer: bool = False
    transfer_allowed: Fraction = Fraction(0)  # The part that may be sold first. 1 ends it when all is sold.
    affiliates_excepted: bool = False  # A transfer to an affiliate does not count towards that part.
    lapses_on_default: bool = False  # It does not apply while the investor is in default.
    not_electable: bool = False
    not_disclosable: bool = False
    is_burden: bool = False  # It only binds the investor.
    goes_with: tuple[str, ...] = ()  # The numbers of the letter's clauses that are its price.
    fee_reduction: Decimal | None = None  # Basis points off the management fee.
    fee_rate: Decimal | None = None  # The management fee itself, per cent a year.
    carry_rate: Decimal | None = None  # The carried interest itself, per cent.
    spans: tuple[Span, ...] = ()

    def is_shown(self, category: str) -> bool:
        """Whether other investors may see the clause. A promise of secrecy would tell them of a secret."""
        return not (self.not_disclosable or (self.not_electable and category == "confidentiality"))


class Doubts(Frozen):
    """Words that may be riders of a clause, and that its traits do not account for."""

    bars: tuple[Span, ...] = ()  # They may keep it from other investors.
    riders: tuple[Span, ...] = ()  # They may keep it personal, end it or set its price.


class LetterDate(Frozen):
    """The day from which a letter applies."""

    value: date
    spans: tuple[Span, ...]


class Restatement(Frozen):
    """A letter's words that it replaces an earlier one entirely."""

    dated: date | None = None  # The earlier letter's date, if it is named.
    spans: tuple[Span, ...]
