"""Reads which contract a document belongs to, and which of its changes a person has confirmed."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from contract_assets.amendments.conformed import Sourced
from contract_assets.amendments.models import Action, Match, Reading
from contract_assets.in_force.changes import Amends, Confirmed, DraftChange, as_drafts, in_order
from contract_assets.ledger import facts, family_readings
from contract_assets.ledger.tables import change_decisions, family_links

CONFIRMED = "confirmed"  # The key of a document's `Confirmed`. Any other key is a change that is left out.
_later = family_links.alias()
_IS_LAST = ~exists().where(
    _later.c.document_id == family_links.c.document_id, _later.c.id > family_links.c.id
)
_LINKED_TO = select(family_links.c.document_id).where(family_links.c.base_id == bindparam("base"), _IS_LAST)


class Linking(StrEnum):
    """What a row of `family_links` says."""

    LINKED = "linked"
    BY_CONFIRMING = "by_confirming"  # It goes when the confirmation is withdrawn.
    ALONE = "alone"  # The document belongs to none of the stored contracts.
    OPEN = "open"  # The earlier rows are taken back.


class Link(NamedTuple):
    how: Linking
    base: str | None


class Membership(NamedTuple):
    """A document's place in a family, as its record shows it."""

    amends: Amends | None = None
    changes: tuple[DraftChange, ...] = ()


def links_of(db: Connection, document_ids: Sequence[str]) -> dict[str, Link]:
    """The links that stand. One whose base was deleted does not."""
    last = select(family_links).where(family_links.c.document_id.in_(document_ids), _IS_LAST)
    rows = (row for row in db.execute(last) if row.base_id or row.how == Linking.ALONE)
    return {row.document_id: Link(Linking(row.how), row.base_id) for row in rows}


def linked_to(db: Connection, base_id: str) -> list[str]:
    return list(db.scalars(_LINKED_TO, {"base": base_id}))


def ever_linked_to(db: Connection, document_id: str) -> list[str]:
    """The contracts that a document belongs or belonged to, and those that they restate."""
    found, new = {document_id}, {document_id}
    while new:
        bases = select(family_links.c.base_id).where(family_links.c.document_id.in_(new))
        new = set(filter(None, db.scalars(bases))) - found
        found |= new
    return sorted(found - {document_id})


def restated_by(db: Connection, document_id: str) -> str | None:
    """The contract whose text this document has become, by a confirmed restatement."""
    link = links_of(db, [document_id]).get(document_id)
    return link.base if link and any(map(_restates, _confirmed(db, [document_id]).values())) else None


def versions_of(db: Connection, contract_id: str) -> list[str]:
    """A contract and its confirmed restatements. An addendum to any of them amends the contract."""
    found = [contract_id]
    for key in found:
        found += [member for member, each in _confirmed(db, linked_to(db, key)).items() if _restates(each)]
    return found


def memberships(db: Connection, document_ids: Sequence[str]) -> dict[str, Membership]:
    """Of those documents that have been prescreened."""
    links, decided = links_of(db, document_ids), facts.standing(db, change_decisions, document_ids)
    return {
        key: Membership(_amends(db, key, reading, links.get(key)), _changes(reading, decided[key]))
        for key, reading in family_readings.readings_of(db, document_ids).items()
    }


def confirmed_changes(db: Connection, contract_id: str) -> list[Sourced]:
    """The changes that apply to a contract, in order: of its confirmed addenda, and those in its own file."""
    members = [member for key in versions_of(db, contract_id) for member in linked_to(db, key)]
    confirmed = _confirmed(db, [contract_id, *members])
    return in_order({key: each for key, each in confirmed.items() if each.is_own == (key == contract_id)})


def _confirmed(db: Connection, document_ids: Sequence[str]) -> dict[str, Confirmed]:
    stored = facts.standing(db, change_decisions, document_ids) if document_ids else {}
    return {
        key: Confirmed.model_validate_json(of[CONFIRMED]) for key, of in stored.items() if CONFIRMED in of
    }


def _restates(confirmed: Confirmed) -> bool:
    accepted = (change.action for change in confirmed.changes if change.state == "accepted")
    return not confirmed.is_own and Action.RESTATE in accepted


def _changes(reading: Reading, decided: dict[str, str]) -> tuple[DraftChange, ...]:
    if CONFIRMED in decided:
        return Confirmed.model_validate_json(decided[CONFIRMED]).changes
    return as_drafts(reading.changes, decided)


def _amends(db: Connection, document_id: str, reading: Reading, link: Link | None) -> Amends | None:
    base, said = reading.base, {"relation": reading.relation, "serial": reading.serial}
    cited = Amends.model_validate(said | {n: value for n, value in base or () if n in Amends.model_fields})
    if link and link.base:
        return cited.model_copy(update={"document": link.base, "match": Match.EXACT, "linked": True})
    if base is None:
        return None
    found = dict(family_readings.matched(db, document_id, base))
    alone = {"document": None, "match": Match.NONE, "linked": True, "reasons": ()} if link else {}
    return cited.model_copy(update=found | alone)
