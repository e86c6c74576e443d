"""An election form as it was issued, with what became of it, and the round to which it belongs."""

from datetime import date
from enum import StrEnum

from contract_assets.language.frozen import Frozen


class Item(Frozen):
    number: int
    category: str
    wording: str


class Form(Frozen):
    """The content of the DOCX. It has no ids, labels or reasons, which could reveal other investors."""

    fund: str
    investor: str
    language: str
    issued_on: date
    deadline: date | None
    items: tuple[Item, ...]


class Round(Frozen):
    id: int
    opened_on: date
    deadline: date | None  # For every form, in place of the one that each MFN clause gives.
    closed_on: date | None


class Progress(StrEnum):
    """Where an investor stands in a round. The first three have no form."""

    NOTHING_TO_ELECT = "nothing_to_elect"
    NOT_READY = "not_ready"
    READY = "ready"
    OUTSTANDING = "outstanding"
    ELECTED = "elected"
    DECLINED = "declined"
    EXPIRED = "expired"
    VOID = "void"


class Voiding(Frozen):
    on: date
    by: str
    reason: str


class Issued(Frozen):
    id: int
    investor_id: int
    form: Form  # Nothing changes it, except that deleting a letter blanks that letter's items.
    clauses: dict[int, int]  # The id of each item's source clause, unless that is deleted.
    effective: dict[int, date]  # The day from which each item was elected, even one that is gone.
    gone: tuple[int, ...]  # The items whose source has been withdrawn or deleted. They cannot be elected.
    unfounded: tuple[int, ...]  # Elected items whose MFN clause has been withdrawn, moved or deleted.
    elected: tuple[int, ...]  # The elected items that are not gone.
    lapsed: int  # How many items are gone.
    round: Round | None = None
    declined_on: date | None = None  # The day on which the investor said that it elects nothing.
    void: Voiding | None = None

    def progress(self, day: date) -> Progress:
        if self.void:
            return Progress.VOID
        if self.effective:
            return Progress.ELECTED
        if self.declined_on:
            return Progress.DECLINED
        return Progress.EXPIRED if day > (self.form.deadline or day) else Progress.OUTSTANDING

    def is_over(self, day: date) -> bool:
        """Whether the items that were not elected have lapsed by this day."""
        ends = (self.declined_on, self.round and self.round.closed_on)
        has_ended = day > (self.form.deadline or day) or any(end and end <= day for end in ends)
        return has_ended and not self.void
