"""Reads the value that a reviewer typed for a correction, and refuses one that cannot be."""

import re
from typing import TypeVar

from pydantic import JsonValue

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import OurSide
from contract_assets.analysis.reading.sides import Side, our_sides, read_sides
from contract_assets.in_force.corrections import FORM, KIND, OUR_SIDE, PARTIES, RENEWAL_MONTHS, ROLES, type_of
from contract_assets.in_force.renewal import read_renewal
from contract_assets.language.folding import fold
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText, one_line
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.terms import read_terms
from contract_assets.prescreen.value_kinds import MONTHS, TEXT, ValueKind
from contract_assets.prescreen.values import DocumentForm

T = TypeVar("T")
FIELDS = (*CORRECTABLE, OUR_SIDE, KIND, ROLES, FORM, RENEWAL_MONTHS)
_CHOICES = {KIND: [each.value for each in Kind], FORM: [each.value for each in DocumentForm]}
_SWAP = "swap"


def parse(kind: ValueKind[T], typed: str) -> T | None:
    """Parse a value that a reviewer typed, or refuse it with advice on how to write it."""
    try:
        return kind.parse(typed)
    except ValueError as error:
        advice = Message("review.one_of", values=list(kind.choices)) if kind.choices else error.args[0]
        raise _refused(advice) from None


def read_value(field: str, typed: str, text: DocumentText, terms: Terms | None) -> JsonValue:
    """The value as a correction stores it. `terms` are the document's, as corrected so far."""
    if field in _CHOICES:
        if (choice := one_line(typed).lower()) not in _CHOICES[field]:
            raise _refused(Message("review.one_of", values=_CHOICES[field]))
        return choice
    if field == RENEWAL_MONTHS:
        return parse(MONTHS, typed) or None
    if field == OUR_SIDE:
        return (side := parse(TEXT, typed)) and _our_side(side, text, terms or read_terms(text))
    if field == ROLES:
        return _roles(parse(TEXT, typed) or "", text, terms or Terms())
    value: JsonValue = type_of(field).dump_python(parse(CORRECTABLE[field].kind, typed), mode="json")
    return value


def value_in(machine: Terms, field: str, text: DocumentText) -> JsonValue:
    """What the machine read for a field, as a correction would store it."""
    if field == ROLES:
        return {**_roles_now(text, machine)[0]}
    if field == RENEWAL_MONTHS:
        return read_renewal(machine.evidence.get("auto_renewal", ()), machine).months
    value: JsonValue = machine.model_dump(mode="json", include={field})[field]
    return value


def _our_side(typed: str, text: DocumentText, terms: Terms) -> str:
    side: str = (getattr(terms, typed) if typed in PARTIES else None) or typed
    sides = read_sides(Scan(text), terms.parties)
    if not our_sides(sides, OurSide.of(side)):
        if not sides:
            raise _refused(Message("review.no_parties"))
        raise _refused(Message("review.not_a_party", name=side, parties=list(map(_described, sides))))
    return side


def _described(side: Side) -> str:
    return f"{side.party.name} ({side.label})" if side.party and side.has_role else side.label


def _roles_now(text: DocumentText, terms: Terms) -> tuple[dict[str, str | None], list[str]]:
    """The roles of the first two parties as the playbook takes them, and the roles that have no party."""
    sides = read_sides(Scan(text), terms.parties)
    held = {side.party.name: side.label for side in sides if side.party and side.has_role}
    spare = [side.label for side in sides if side.party is None]
    return {party.name: held.get(party.name) for party in terms.parties[:2]}, spare


def _roles(typed: str, text: DocumentText, terms: Terms) -> JsonValue:
    held, spare = _roles_now(text, terms)
    if not held:
        raise _refused(Message("review.no_parties"))
    if typed.lower() == _SWAP:
        roles = [*held.values(), *spare, None][:2][::-1]
        if not any(roles[: len(held)]):
            raise _refused(Message("review.no_roles_to_swap"))
        return dict(zip(held, roles, strict=False))
    given = [role.strip('«»"“” ') for role in re.split("[,;]", typed)]
    if len(given) != len(held) or len({role.lower() for role in given} - {""}) != len(given):
        raise _refused(Message("review.expected_roles", parties=list(held)))
    folded = Scan(text).folded
    if unknown := [role for role in given if fold(role).text not in folded]:
        raise _refused(Message("review.role_not_in_text", role=unknown[0]))
    return {name: role[0].upper() + role[1:] for name, role in zip(held, given, strict=True)}


def _refused(message: Message) -> ReviewRefused:
    return ReviewRefused("invalid_value", message)
