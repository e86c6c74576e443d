"""Keeps a document's stored routing true to its analysis: `auto_approve` stands only while it is earned.

The prescreen proposes an approval, and only the analysis stage grants one. Any other change of a document
may keep an approval or take it away. Each function runs in the transaction that makes the change.
"""

from sqlalchemy import Connection, bindparam, select

from contract_assets.in_force.corrections import corrected
from contract_assets.ledger import corrections, documents, results
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Mode, Review
from contract_assets.ledger.tables import corrected_terms, decisions
from contract_assets.messages import Message
from contract_assets.prescreen.models import Decision, PrescreenResult, Routing, RoutingPolicy, Terms
from contract_assets.prescreen.routing import awaits_analysis, earned, route

_CORRECTED = select(corrected_terms.c.routing).where(corrected_terms.c.document_id == bindparam("key"))


def grant(db: Connection, document: Document, policy: RoutingPolicy) -> Document:
    """Approve or hold a locked document that has just been analysed."""
    return _judge(db, document, policy)


def recheck(db: Connection, before: Document, document: Document) -> Document:
    """Judge a locked document again after a change.

    One that would gain an approval is analysed again first, since its report may be of an earlier playbook.
    """
    document = _judge(db, document)
    if document.routing is Decision.AUTO_APPROVE and before.routing is not Decision.AUTO_APPROVE:
        return _judge(db, documents.update(db, document, report_outdated=True))
    return document


def what_if(db: Connection, document: Document, terms: Terms, policy: RoutingPolicy) -> Routing:
    """How this policy would route a document, given the analysis that it has. Nothing is stored."""
    routing = route(terms, policy)
    return earned(routing, _holds(db, document, terms)) if routing.grounds else routing


def _holds(
    db: Connection, document: Document, terms: Terms, policy: RoutingPolicy | None = None
) -> tuple[Message, ...]:
    """The reasons not to approve. `policy` is today's, which may be stricter than the prescreen's was."""
    from contract_assets.analysis.approval import reasons_to_hold

    if count_rows(db, decisions, decisions.c.document_id == document.id, decisions.c.action == "withdraw"):
        return (Message("ledger.decision_withdrawn"),)
    report = None if document.report_outdated else results.load_report(db, document)
    if report is None:
        is_stopped = document.mode is Mode.FAST and document.report_id is None
        return (Message("prescreen.fast_never_approves") if is_stopped else awaits_analysis(),)
    if policy and not (today := route(terms, policy)).grounds:
        return today.reasons
    return reasons_to_hold(results.load_extraction(db, document.id).text, terms, report)


def _judge(db: Connection, document: Document, policy: RoutingPolicy | None = None) -> Document:
    from contract_assets.prescreen.screen import routed

    if document.review is Review.CONFIRMED or document.routing is None:
        return document
    machine = results.load_prescreen(db, document)
    assert machine is not None, "a document is routed only by a prescreen"
    routing = machine.routing
    if routing.grounds:
        routing = earned(routing, _holds(db, document, machine, policy))
        results.save_routing(db, document, routed(machine, routing))
    routing = _judge_corrected(db, document, machine, policy) or routing
    if routing.decision is document.routing:
        return document
    return documents.update(db, document, routing=routing.decision)


def _judge_corrected(
    db: Connection, document: Document, machine: PrescreenResult, policy: RoutingPolicy | None
) -> Routing | None:
    """The routing by the corrected terms, or None if no term is corrected."""
    if not (stored := db.scalar(_CORRECTED, {"key": document.id})):
        return None
    routing = Routing.model_validate_json(stored)
    if routing.grounds:
        terms = corrected(machine, corrections.corrections_of(db, [document.id])[document.id])
        routing = earned(routing, _holds(db, document, terms, policy))
        own = corrected_terms.update().where(corrected_terms.c.document_id == document.id)
        db.execute(own.values(routing=routing.model_dump_json(round_trip=True)))
    return routing
