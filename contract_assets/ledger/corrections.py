"""People's corrections of terms. They are stored apart from the prescreen's result and survive reruns."""

from collections.abc import Sequence

from sqlalchemy import Connection

from contract_assets.in_force.corrections import KIND, OUR_SIDE, Correction, corrected
from contract_assets.ledger import documents, facts, results
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import corrected_terms, term_corrections
from contract_assets.prescreen.models import PrescreenResult, RoutingPolicy


def corrections_of(db: Connection, document_ids: Sequence[str]) -> dict[str, list[Correction]]:
    """The corrections that stand for each of these documents, by its id."""
    stored = facts.standing(db, term_corrections, document_ids)
    return {key: list(map(Correction.model_validate_json, stored[key].values())) for key in document_ids}


def own_terms(db: Connection, document: Document) -> PrescreenResult | None:
    """The document's terms as corrected, before any amendment."""
    machine = results.load_prescreen(db, document)
    return machine and corrected(machine, corrections_of(db, [document.id])[document.id])


def take_back(db: Connection, document_id: str, field: str, reviewer: str) -> Correction | None:
    """Take back a field's correction, if one stands, and return it."""
    found = next((c for c in corrections_of(db, [document_id])[document_id] if c.field == field), None)
    if found:
        facts.append(db, term_corrections, document_id, field, None, reviewer)
    return found


def route_again(
    db: Connection, document: Document, machine: PrescreenResult, policy: RoutingPolicy
) -> Document:
    """Route a locked document by its corrected terms, after a correction or a new prescreen.

    The caller must then call `progress.follow_change`, which holds an approval that is not earned.
    """
    from contract_assets.prescreen.routing import route

    db.execute(corrected_terms.delete().where(corrected_terms.c.document_id == document.id))
    corrections = corrections_of(db, [document.id])[document.id]
    if all(each.field in (KIND, OUR_SIDE) for each in corrections):
        return documents.update(db, document, routing=machine.routing_decision)
    routing = route(corrected(machine, corrections), policy)
    row = {"document_id": document.id, "routing": routing.model_dump_json(round_trip=True)}
    db.execute(corrected_terms.insert(), row)
    return documents.update(db, document, routing=routing.decision)
