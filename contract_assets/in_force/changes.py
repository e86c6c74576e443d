"""A document's changes as drafts for a person, and the order in which confirmed ones apply."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import Literal

from contract_assets.amendments.conformed import Sourced
from contract_assets.amendments.models import Action, Change, Match, Reading, Relation
from contract_assets.in_force.corrections import FORM, Correction
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import DocumentForm

_SET_BY = {"total_amount": Action.PRICE, "end_date": Action.EXTEND}
OF_CONTRACTS = (None, Relation.RESTATEMENT)  # What a document that is itself a contract may be to another.
Day = date  # `Amends` has a field of that name.


class Amends(Frozen):
    """The record's `amends`: the base as the document names it, and the stored contract that it is."""

    relation: Relation | None = None
    serial: int | None = None
    title: str | None = None
    number: str | None = None
    date: Day | None = None
    spans: tuple[Span, ...] = ()
    document: str | None = None
    match: Match = Match.NONE
    linked: bool = False  # A person has settled it: that it is `document`, or none.
    candidates: tuple[str, ...] = ()
    reasons: tuple[Message, ...] = ()


class DraftChange(Change):
    """One of the record's `changes`."""

    id: str
    state: Literal["pending", "accepted", "rejected"] = "pending"


class Confirmed(Frozen):
    """A document's changes as a person confirmed them, each with its day. No rerun alters them."""

    is_own: bool  # They are bound into the contract's own file.
    serial: int | None
    signed: date | None
    changes: tuple[DraftChange, ...]


def with_corrections(reading: Reading, terms: Terms, corrections: Sequence[Correction]) -> Reading:
    """A person's word that it is a contract holds. An addendum's corrected total or end is its contract's."""
    if terms.document_form is DocumentForm.CONTRACT:
        if reading.relation in OF_CONTRACTS:
            return reading
        if any(each.field == FORM for each in corrections):
            own = {
                "number": terms.contract_number,
                "date": terms.contract_date,
                "start_date": terms.start_date,
            }
            return Reading(own=reading.own.model_copy(update=own))
    changes = list(reading.changes)
    for fix in (each for each in corrections if each.field in _SET_BY):
        read = next((change for change in changes if change.field == fix.field), None)
        if read and read.value == fix.value:
            continue
        changes = [change for change in changes if change.action is not _SET_BY[fix.field]]
        dated = read or next(iter(reading.changes), None)
        if fix.value is not None:
            changes.append(
                Change(
                    action=_SET_BY[fix.field],
                    field=fix.field,
                    value=str(fix.value),
                    currency=terms.currency if fix.field == "total_amount" else None,
                    effective=dated.effective if dated else terms.contract_date,
                    spans=fix.spans,
                )
            )
    return reading.model_copy(update={"changes": tuple(changes)})


def as_drafts(changes: Sequence[Change], left_out: Collection[str]) -> tuple[DraftChange, ...]:
    drafts = (DraftChange(**dict(change), id=_id_of(change)) for change in changes)
    return tuple(
        each.model_copy(update={"state": "rejected"}) if each.id in left_out else each for each in drafts
    )


def _id_of(change: Change) -> str:
    """The same in every run, and whatever value is read."""
    places = [span and span.start for span in (*change.spans[:1], change.old, change.new)]
    return sha256(f"{change.action} {change.clause} {change.field} {places}".encode()).hexdigest()[:8]


def in_order(confirmed: Mapping[str, Confirmed]) -> list[Sourced]:
    """The documents' accepted changes: by their day, then as the documents were signed and numbered."""
    documents = sorted(
        confirmed, key=lambda key: (confirmed[key].signed or date.min, confirmed[key].serial or 0, key)
    )
    accepted = (
        Sourced(key, each) for key in documents for each in confirmed[key].changes if each.state == "accepted"
    )
    return sorted(accepted, key=day_of)


def day_of(sourced: Sourced) -> date:
    return sourced.change.effective or date.min
