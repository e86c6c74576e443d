"""A grid's columns, rows and cells."""

from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from hashlib import sha256
from typing import Literal, Self

from pydantic import computed_field

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message

_LEAD = 60  # Characters.


class ColumnKind(StrEnum):
    """A name that several kinds have means the first of them."""

    TERM = "term"
    CATEGORY = "category"
    RULE = "rule"
    TOPIC = "topic"
    QUESTION = "question"


class Column(Frozen):
    kind: ColumnKind
    name: str
    title: Message

    @computed_field  # type: ignore[prop-decorator]
    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


class State(StrEnum):
    FOUND = "found"
    NOT_FOUND = "not_found"  # The whole text was read for this column.
    NOT_READ = "not_read"  # The contract may well have it.


class Quote(Frozen):
    """Words of `document`, which is the contract or an addendum to it."""

    document: str
    span: Span
    clause_number: str | None = None
    is_placed: bool = True  # False if the text was read anew, and no place in it has these words.

    def from_answer(self, answer: str) -> str:
        """Its words from a little before those that open a short answer, for a cell that shows only a few."""
        words = self.span.quote
        at = words.find(answer.strip("… ").partition(" …")[0])
        return f"… {words[words.find(' ', at - _LEAD) + 1 :]}" if at > 2 * _LEAD else words


class Verdict(Frozen):
    action: Literal["confirmed", "corrected"]
    reviewer: str
    at: datetime

    @property
    def message(self) -> Message:
        return Message(
            f"grid.was_{self.action}", name=self.reviewer, day=Message.day(self.at.astimezone().date())
        )


class Cell(Frozen):
    state: State
    answer: Message
    number: Decimal | None = None  # The answer, if it is a number.
    currency: str | None = None
    day: date | None = None  # The answer, if it is a date.
    quotes: tuple[Quote, ...] = ()  # The best first.
    notes: tuple[Message, ...] = ()
    verdict: Verdict | None = None
    addendum: str | None = None  # The document that the answer comes from, if not the contract.

    @classmethod
    def not_found(cls, *notes: Message) -> Self:
        return cls(state=State.NOT_FOUND, answer=Message("grid.not_found"), notes=notes)

    @classmethod
    def not_read(cls, why: Message) -> Self:
        return cls(state=State.NOT_READ, answer=Message("grid.not_read"), notes=(why,))

    @property
    def fingerprint(self) -> str:
        """The same while the answer and its words are."""
        return sha256(repr((str(self.answer), [q.span.quote for q in self.quotes])).encode()).hexdigest()[:16]

    @property
    def remarks(self) -> tuple[Message, ...]:
        return (self.verdict.message, *self.notes) if self.verdict else self.notes

    def noting(self, note: Message) -> Self:
        return self.model_copy(update={"notes": (*self.notes, note)})


class Row(Frozen):
    id: str
    filename: str
    cells: tuple[Cell, ...]  # In the order of the columns.


class Grid(Frozen):
    on: date
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    total: int  # The rows of all pages.
    notes: tuple[Message, ...]  # Which documents the filter could not look into.


class Kept(Frozen):
    """A stored cell: a person's, or a model's answer to a question."""

    cell: Cell
    text_digest: str | None
    model: str | None = None
    machine: Message | None = None  # The answer that the person saw.


def verdict_key(column: Column, cell: Cell) -> str:
    """A verdict on the contract's own words does not cover an addendum's, nor the other way round."""
    return f"{cell.addendum or ''}@{column.key.casefold()}"
