"""Terms as a person corrected them, which stand beside the machine's and outlive any rerun."""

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
from contract_assets.ledger.tables_review import corrected_terms, term_corrections
from contract_assets.prescreen.models import PrescreenResult, Routing, RoutingPolicy, Terms

CORRECTABLE = (
    "contract_type",
    "contract_number",
    "contract_date",
    "party_a",
    "party_b",
    "total_amount",
    "currency",
    "start_date",
    "end_date",
    "has_penalty_clause",
    "has_termination_clause",
    "has_arbitration",
    "governing_law",
    "forum",
    "auto_renewal",
    "renewal_notice_days",
)


class Correction(Frozen):
    field: str
    value: JsonValue  # As the prescreen's JSON would give it. None: the document does not say.
    machine_value: JsonValue  # What the machine said when it was corrected.
    spans: tuple[Span, ...] = ()
    reviewer: str
    corrected_at: datetime


@cache
def type_of(field: str) -> TypeAdapter[Any]:
    annotation: Any = Terms.model_fields[field].annotation
    return TypeAdapter(annotation)


def corrections_of(db: Connection, document_ids: Sequence[str]) -> dict[str, list[Correction]]:
    found: dict[str, list[Correction]] = defaultdict(list)
    query = select(term_corrections).where(term_corrections.c.document_id.in_(document_ids))
    for key, _, content in db.execute(query.order_by(term_corrections.c.field)):
        found[key].append(Correction.model_validate_json(content))
    return found


def corrected(
    machine: PrescreenResult, corrections: Sequence[Correction], routing: Routing | None = None
) -> PrescreenResult:
    """The machine's terms with a person's values and evidence in their places."""
    if not corrections:
        return machine
    values = {c.field: type_of(c.field).validate_python(c.value) for c in corrections}
    evidence = machine.evidence | {c.field: c.spans for c in corrections}
    changes = values | {
        "evidence": {name: spans for name, spans in evidence.items() if spans},
        "derived": tuple(name for name in machine.derived if name not in values),
        "from_model": tuple(name for name in machine.from_model if name not in values),
        "conflicts": tuple(conflict for conflict in machine.conflicts if conflict.field not in values),
    }
    if routing:
        changes |= {"routing_decision": routing.decision, "reasons": routing.reasons}
    terms = machine.model_copy(update=changes)
    return terms.model_copy(update={"confidence_score": terms.share_found})


def route_again(
    db: Connection, document: Document, machine: PrescreenResult, policy: RoutingPolicy
) -> Document:
    """Route a locked document by its corrected terms, after a correction or a new prescreen."""
    from contract_assets.prescreen.routing import route

    db.execute(corrected_terms.delete().where(corrected_terms.c.document_id == document.id))
    corrections = corrections_of(db, [document.id])[document.id]
    if not corrections:
        return documents.update(db, document, routing=machine.routing_decision)
    terms = corrected(machine, corrections)
    routing = route(terms, policy)
    listed = {name: value for name, value in terms if name in corrected_terms.c}
    row = {**listed, "document_id": document.id, "routing": routing.model_dump_json()}
    db.execute(corrected_terms.insert(), row)
    return documents.update(db, document, routing=routing.decision)
