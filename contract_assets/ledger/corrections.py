"""People's corrections of terms. They are stored apart from the prescreen's result and survive reruns."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any

from pydantic import JsonValue, TypeAdapter
from sqlalchemy import Connection, select

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger import documents
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import corrected_terms, term_corrections
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import PrescreenResult, Routing, RoutingPolicy, Terms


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


def corrections_of(db: Connection, document_ids: Sequence[str]) -> dict[str, list[Correction]]:
    """The corrections of these documents, by document id."""
    found: dict[str, list[Correction]] = defaultdict(list)
    query = select(term_corrections).where(term_corrections.c.document_id.in_(document_ids))
    for key, _, content in db.execute(query.order_by(term_corrections.c.field)):
        found[key].append(Correction.model_validate_json(content))
    return found


def corrected(
    machine: PrescreenResult, corrections: Sequence[Correction], routing: Routing | None = None
) -> PrescreenResult:
    """The prescreen's result with the corrections' values and evidence applied."""
    if not corrections:
        return machine
    known = (c for c in corrections if c.field in fields.BY_NAME)  # A field may since have been removed.
    values = {c.field: type_of(c.field).validate_python(c.value) for c in known}
    evidence = machine.evidence | {c.field: c.spans for c in corrections}
    changes = values | {
        "evidence": {name: spans for name, spans in evidence.items() if spans},
        "confidence": {name: each for name, each in machine.confidence.items() if name not in values},
        "runners_up": {name: each for name, each in machine.runners_up.items() if name not in values},
        "derived": tuple(name for name in machine.derived if name not in values),
        "from_model": tuple(name for name in machine.from_model if name not in values),
        "conflicts": tuple(conflict for conflict in machine.conflicts if conflict.field not in values),
    }
    terms = machine.model_copy(update=changes)
    if routing:
        from contract_assets.prescreen.screen import routed

        terms = routed(terms, routing)
    return terms.model_copy(update={"confidence_score": terms.share_found})


def route_again(
    db: Connection, document: Document, machine: PrescreenResult, policy: RoutingPolicy
) -> Document:
    """Route a locked document by its corrected terms, after a correction or a new prescreen.

    The caller must then call `progress.follow_change`, which holds an approval that is not earned.
    """
    from contract_assets.prescreen.routing import route

    db.execute(corrected_terms.delete().where(corrected_terms.c.document_id == document.id))
    corrections = corrections_of(db, [document.id])[document.id]
    if not corrections:
        return documents.update(db, document, routing=machine.routing_decision)
    terms = corrected(machine, corrections)
    routing = route(terms, policy)
    listed = {name: value for name, value in terms if name in corrected_terms.c}
    row = {**listed, "document_id": document.id, "routing": routing.model_dump_json(round_trip=True)}
    db.execute(corrected_terms.insert(), row)
    return documents.update(db, document, routing=routing.decision)
