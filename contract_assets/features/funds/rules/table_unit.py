"""Decides the unit of a table's amounts from the texts around it, and refuses a doubtful one."""

from collections.abc import Iterable
from typing import NamedTuple

from contract_assets.features.funds.rules.faults import RegisterError, refusal
from contract_assets.features.funds.rules.unit_wording import Mention, Unit, mentions_in
from contract_assets.language.currencies import currency_code, may_stand_for
from contract_assets.messages import Message


class Note(NamedTuple):
    """A text outside the table's data: a title, a footnote, the sheet's name."""

    row: int | None
    text: str
    covers_table: bool = True  # False if its place suggests that it is about other rows or columns.


class StatedUnit(NamedTuple):
    unit: Unit
    source: str | None  # The text that states it.


def unit_of_table(header: Note, notes: Iterable[Note], *, rows_name_currencies: bool) -> StatedUnit:
    """The unit that the header and notes state. Raises RegisterError if they disagree or are unclear."""
    own = [(header, mention) for mention in mentions_in(header.text, is_header=True)]
    others = [
        (note, mention if note.covers_table else mention._replace(plain=False))
        for note in notes
        for mention in mentions_in(note.text)
        if _bears_on_amounts(note, mention, rows_name_currencies)
    ]
    if any(mention.unit.currency for _, mention in own):  # The header's currency overrules one in a title.
        others = [(note, m) for note, m in others if m.unit.scale > 1 or not m.plain]
    plain = [(note, mention.unit) for note, mention in own + others if mention.plain]
    scaled = [(note, unit) for note, unit in plain if unit.scale > 1]
    priced = [(note, unit.currency) for note, unit in plain if unit.currency]
    scale = scaled[0][1].scale if scaled else 1
    header_settles_it = bool(scaled) and scaled[0][0] is header
    for note, mention in own if header_settles_it else own + others:
        if not mention.plain and (scale == 1 or mention.unit.scale != scale or not note.covers_table):
            raise refusal(Message("funds.unclear_unit", text=_excerpt(note)), note.row)
    for note, unit in scaled:
        if unit.scale != scale:
            raise _disagreement(scaled[0][0], note)
    for note, currency in priced:
        if not _may_be_one_currency(priced[0][1], currency):
            raise _disagreement(priced[0][0], note)
    # Prefer an ISO code: "CAD" is more precise than "$", and "BYN" than "руб.".
    named = max(
        (currency for _, currency in priced), key=lambda c: c.upper() == currency_code(c), default=None
    )
    source = scaled[0][0].text if scaled else priced[0][0].text if priced else None
    return StatedUnit(Unit(scale, named), source)


def _bears_on_amounts(note: Note, mention: Mention, rows_name_currencies: bool) -> bool:
    if mention.unit.scale > 1 or not mention.plain:
        return True
    if note.row is None:  # A currency in a sheet's name, footer or comment is too weak a hint.
        return False
    return not rows_name_currencies or (note.covers_table and mention.for_every_row)


def _may_be_one_currency(one: str, other: str) -> bool:
    return may_stand_for(one, currency_code(other) or "") or may_stand_for(other, currency_code(one) or "")


def _excerpt(note: Note) -> str:
    return note.text if len(note.text) <= 200 else f"{note.text[:200]}…"


def _disagreement(first: Note, second: Note) -> RegisterError:
    if first is second:
        return refusal(Message("funds.two_units_in_a_text", text=_excerpt(first)), first.row)
    return refusal(Message("funds.two_units", first=_excerpt(first), second=_excerpt(second)), second.row)
