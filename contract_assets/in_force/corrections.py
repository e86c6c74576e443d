"""A person's correction, and how corrections change the terms that the machine read."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from pydantic import JsonValue, TypeAdapter

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import Doubt, PrescreenResult, Routing, Terms
from contract_assets.prescreen.values import DocumentForm, Party

# What a person may correct besides the fields of the prescreen.
KIND, OUR_SIDE, ROLES, FORM, RENEWAL_MONTHS = "kind", "our_side", "roles", "document_form", "renewal_months"
PARTIES = ("party_a", "party_b")


class Correction(Frozen):
    """The value that a person gave for one field."""

    field: str
    value: JsonValue  # As the prescreen's JSON would give it. None: the document does not say.
    machine_value: JsonValue  # What the machine said when it was corrected.
    spans: tuple[Span, ...] = ()
    reviewer: str
    corrected_at: datetime


@cache
def type_of(field: str) -> TypeAdapter[Any]:
    """Converts a field's value to and from JSON."""
    annotation: Any = Terms.model_fields[field].annotation
    return TypeAdapter(annotation)


def corrected(
    machine: PrescreenResult, corrections: Sequence[Correction], routing: Routing | None = None
) -> PrescreenResult:
    """The prescreen's result with the corrections' values and evidence applied."""
    if not corrections:
        return machine
    given = {c.field: c.value for c in corrections}
    if given.get("contract_type"):  # Only a contract has a type.
        given.setdefault(FORM, DocumentForm.CONTRACT)
    elif given.get(FORM, DocumentForm.CONTRACT) != DocumentForm.CONTRACT:
        given["contract_type"] = None
    terms = with_values(machine, given, {c.field: c.spans for c in corrections})
    if isinstance(roles := given.get(ROLES), dict):
        cautions = tuple(each for each in terms.cautions if each.doubt is not Doubt.UNCLEAR_ROLES)
        terms = terms.model_copy(update={"parties": _with_roles(terms.parties, roles), "cautions": cautions})
    if routing:
        from contract_assets.prescreen.screen import routed

        terms = routed(terms, routing)
    return terms


def with_values(
    terms: PrescreenResult, given: Mapping[str, JsonValue], spans: Mapping[str, tuple[Span, ...]]
) -> PrescreenResult:
    """The terms with other values, and without the machine's evidence and doubts about the old ones."""
    known = (name for name in given if name in fields.BY_NAME or name == FORM)
    values = {name: type_of(name).validate_python(given[name]) for name in known}
    evidence = terms.evidence | {name: spans.get(name, ()) for name in values}
    changes = values | {
        "evidence": {name: each for name, each in evidence.items() if each},
        "confidence": {name: each for name, each in terms.confidence.items() if name not in values},
        "runners_up": {name: each for name, each in terms.runners_up.items() if name not in values},
        "derived": tuple(name for name in terms.derived if name not in values),
        "from_model": tuple(name for name in terms.from_model if name not in values),
        "conflicts": tuple(conflict for conflict in terms.conflicts if conflict.field not in values),
    }
    terms = terms.model_copy(update=changes)
    is_mended = values.keys() & {"start_date", "end_date"} and not _ends_before_start(terms)
    follows = {
        "confidence_score": terms.share_found,
        "parties": _renamed(terms) if values.keys() & PARTIES else terms.parties,
        "cautions": tuple(
            c for c in terms.cautions if not (is_mended and c.doubt is Doubt.ENDS_BEFORE_START)
        ),
    }
    return terms.model_copy(update=follows)


def _ends_before_start(terms: Terms) -> bool:
    return bool(terms.start_date and terms.end_date and terms.end_date < terms.start_date)


def _renamed(terms: Terms) -> tuple[Party, ...]:
    """The parties as `party_a` and `party_b` name them. One that only changed places keeps its details."""
    names, parties = (terms.party_a, terms.party_b), list(terms.parties)
    if names[0] == names[1]:
        return terms.parties
    for place, name in enumerate(names):
        at = next((at for at, party in enumerate(parties) if party.name == name), None)
        if at is not None and place < len(parties):
            parties[place], parties[at] = parties[at], parties[place]
    for place, name in enumerate(names):
        if name and place < len(parties):
            parties[place] = parties[place].model_copy(update={"name": name})
        elif name and all(party.name != name for party in parties):
            parties.append(Party(name=name, spans=terms.evidence.get(PARTIES[place], ())))
    return tuple(parties)


def _with_roles(parties: tuple[Party, ...], roles: Mapping[str, JsonValue]) -> tuple[Party, ...]:
    """Give each party the role under its name. A party that was renamed since takes one that is left."""
    left = [role for name, role in roles.items() if all(party.name != name for party in parties)]
    return tuple(
        party.model_copy(
            update={"role": roles[party.name] if party.name in roles else left.pop(0), "role_corrected": True}
        )
        if party.name in roles or left
        else party
        for party in parties
    )
