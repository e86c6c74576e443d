"""Decides the unit of a table's amounts from the texts around it, and refuses a doubtful one."""

from collections.abc import Iterable
from typing import NamedTuple

from contract_assets.features.funds.rules.faults import Fault, RegisterError
from contract_assets.features.funds.rules.unit_wording import Mention, Unit, mentions_in
from contract_assets.language.currencies import currency_code, may_stand_for

_REMEDY = (
    "State the unit in the header of the amounts, such as Commitment (USD millions). "
    "If they are written in full, remove these words."
)


class Note(NamedTuple):
    """A text outside the table's data: a title, a footnote, the sheet's name."""

    row: int | None
    text: str
    covers_table: bool = True  # False if its place suggests that it is about other rows or columns.


class StatedUnit(NamedTuple):
    unit: Unit
    source: str | None  # The text that states it.


def unit_of_table(header: Note, notes: Iterable[Note], *, rows_name_currencies: bool) -> StatedUnit:
    """Raises RegisterError if two texts disagree, or if a text may or may not state a unit."""
    own = [(header, mention) for mention in mentions_in(header.text, is_header=True)]
    others = [
        (note, mention if note.covers_table else mention._replace(plain=False))
        for note in notes
        for mention in mentions_in(note.text)
        if _bears_on_amounts(note, mention, rows_name_currencies)
    ]
    if any(mention.unit.currency for _, mention in own):  # It overrules the currency in a fund's name.
        others = [(note, m) for note, m in others if m.unit.scale > 1 or not m.plain]
    plain = [(note, mention.unit) for note, mention in own + others if mention.plain]
    scaled = [(note, unit) for note, unit in plain if unit.scale > 1]
    priced = [(note, unit.currency) for note, unit in plain if unit.currency]
    scale = scaled[0][1].scale if scaled else 1
    header_settles_it = bool(scaled) and scaled[0][0] is header
    for note, mention in own if header_settles_it else own + others:
        if not mention.plain and (scale == 1 or mention.unit.scale != scale or not note.covers_table):
            message = f"{_quoted(note)} may state the unit of the commitments, but not plainly. {_REMEDY}"
            raise RegisterError([Fault(note.row, message)])
    for note, unit in scaled:
        if unit.scale != scale:
            raise _disagreement(scaled[0][0], note)
    for note, currency in priced:
        if not _may_be_one_currency(priced[0][1], currency):
            raise _disagreement(priced[0][0], note)
    # "CAD" says more than "$", and "BYN" more than "руб.".
    named = max(
        (currency for _, currency in priced), key=lambda c: c.upper() == currency_code(c), default=None
    )
    source = scaled[0][0].text if scaled else priced[0][0].text if priced else None
    return StatedUnit(Unit(scale, named), source)


def _bears_on_amounts(note: Note, mention: Mention, rows_name_currencies: bool) -> bool:
    if mention.unit.scale > 1 or not mention.plain:
        return True
    if note.row is None:  # A currency away from the table's own rows says too little.
        return False
    return not rows_name_currencies or (note.covers_table and mention.for_every_row)


def _may_be_one_currency(one: str, other: str) -> bool:
    return may_stand_for(one, currency_code(other) or "") or may_stand_for(other, currency_code(one) or "")


def _quoted(note: Note) -> str:
    return repr(note.text if len(note.text) <= 200 else f"{note.text[:200]}…")


def _disagreement(first: Note, second: Note) -> RegisterError:
    texts = f"{_quoted(first)} states" if first is second else f"{_quoted(first)} and {_quoted(second)} state"
    message = f"{texts} different units. Keep one, or write each amount with its own, such as EUR 5m."
    return RegisterError([Fault(second.row, message)])
