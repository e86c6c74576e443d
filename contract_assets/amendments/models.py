"""What is read from a member of a contract's family, and how it matches the stored contracts."""

import datetime as dt
from decimal import Decimal
from enum import StrEnum

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message
from contract_assets.prescreen.values import Party


class Relation(StrEnum):
    """What a document is to its base."""

    ADDENDUM = "addendum"
    ANNEX = "annex"
    SPECIFICATION = "specification"
    ACT = "act"
    TERMINATION = "termination"  # An agreement to terminate, or a notice.
    RESTATEMENT = "restatement"  # A whole contract that takes its base's place.


class Identity(Frozen):
    """What a contract is known by: as it calls itself, or as another document cites it."""

    title: str | None = None
    number: str | None = None
    date: dt.date | None = None
    start_date: dt.date | None = None  # Only its own. English contracts are often cited by this day.
    parties: tuple[str, ...] = ()
    tax_ids: tuple[str, ...] = ()


class Citation(Identity):
    """The base as a document names it. The parties are those of the citing document."""

    spans: tuple[Span, ...] = ()


class Action(StrEnum):
    REPLACE = "replace"  # A clause or an annex, or the `portion` of it.
    REPLACE_WORDS = "replace_words"
    ADD = "add"
    DELETE = "delete"  # A clause, its `portion`, or the `old` words.
    EXTEND = "extend"  # Moves the end, to `value` or by `step`.
    PRICE = "price"  # Changes the total, to `value` or by `step`.
    RATE = "rate"  # Changes the rent, fee or unit price that `old` names, to `value` or by `step`.
    DEADLINE = "deadline"  # Moves the deadline that `old` names, to the day or the period in `new`.
    RENUMBER = "renumber"  # Gives the clause the number in `value`.
    PARTY = "party"  # Puts the party named `value` in the place of the `old` one.
    TERMINATE = "terminate"  # `effective` is the day that the document names.
    RESTATE = "restate"
    NOT_UNDERSTOOD = "not_understood"


class Portion(Frozen):
    """Some sentences or paragraphs of a clause, counted from 1. The last is -1."""

    of_sentences: bool
    first: int
    last: int


class Edge(StrEnum):
    START = "start"
    END = "end"


class StepUnit(StrEnum):
    MONEY = "money"
    PERCENT = "percent"
    MONTH = "month"
    DAY = "day"


class Step(Frozen):
    """By how much a term moves. A reduction is negative."""

    size: Decimal
    unit: StepUnit


class Change(Frozen):
    """One thing that an amendment does. Its spans point into the amendment's text."""

    action: Action
    clause: str | None = None  # "2.1", "3.2(g)", or the name of an annex.
    annex: str | None = None  # The annex that holds the clause. Equal to `clause` for a whole annex.
    name: str | None = None  # The defined term, or the heading, of the part that is changed.
    portion: Portion | None = None
    edge: Edge | None = None  # Where in that part. With `after`, the start means before those words.
    is_new: bool = False  # Whether an addition brings this clause, rather than adds words to it.
    old: Span | None = None  # The words that go.
    new: Span | None = None  # The words that come.
    after: Span | None = None  # The words after which the new ones go.
    field: str | None = None  # The term that it sets, as far as the amendment alone shows.
    value: str | None = None  # Written as a correction takes it.
    currency: str | None = None  # Of a new total.
    step: Step | None = None
    successor: Party | None = None  # Another company, with its tax ids. None if a party is only renamed.
    effective: dt.date | None = None  # None if the amendment is undated, or waits for an event.
    spans: tuple[Span, ...] = ()  # The instruction with its wording, then the words that give its day.


class Reading(Frozen):
    """All that one document says about its family."""

    own: Identity = Identity()
    relation: Relation | None = None  # None, like `base`, if it names no base.
    serial: int | None = None  # The 2 of "Amendment No. 2".
    base: Citation | None = None
    changes: tuple[Change, ...] = ()  # With no `base`: of the amendments bound into the contract's file.


class Match(StrEnum):
    EXACT = "exact"
    PROBABLE = "probable"
    AMBIGUOUS = "ambiguous"
    NONE = "none"


class Matched(Frozen):
    """Which stored contract a citation means, and why."""

    match: Match
    document: str | None = None  # Set for an exact or a probable match.
    candidates: tuple[str, ...] = ()  # Those worth offering to a person, likeliest first.
    reasons: tuple[Message, ...] = ()
