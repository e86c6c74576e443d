"""Correcting a document's term, and undoing a correction."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import JsonValue
from sqlalchemy import Connection

from contract_assets.features.review.acts.places import Place, spans_at
from contract_assets.ledger import corrections, decisions, progress, results
from contract_assets.ledger.columns import now
from contract_assets.ledger.corrections import Correction, type_of
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import term_corrections
from contract_assets.messages import Message
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import PrescreenResult, RoutingPolicy
from contract_assets.prescreen.value_kinds import ValueKind

T = TypeVar("T")


def correct(
    db: Connection,
    act: Act,
    field: str,
    value: JsonValue,
    policy: RoutingPolicy,
    places: Sequence[Place] = (),
) -> None:
    """Store a correction and route the document again. `value` is as typed; a blank means unknown."""
    document, machine = _begin(db, act, field)
    read = parse(CORRECTABLE[field].kind, "" if value is None else str(value))
    spans = machine.evidence.get(field, ()) if read == getattr(machine, field) else ()
    correction = Correction(
        field=field,
        value=type_of(field).dump_python(read, mode="json"),
        machine_value=_value_in(machine, field),
        spans=spans_at(results.load_extraction(db, document.id).text, places) if places else spans,
        reviewer=act.reviewer,
        corrected_at=now(),
    )
    earlier = corrections.corrections_of(db, [document.id])[document.id]
    if (field, correction.value, correction.spans) in [(c.field, c.value, c.spans) for c in earlier]:
        return
    _forget(db, document, field)
    row = {"document_id": document.id, "field": field, "content": correction.model_dump_json()}
    db.execute(term_corrections.insert(), row)
    document = decisions.log(
        db,
        document,
        act.reviewer,
        "correct_term",
        subject=field,
        machine_value=correction.machine_value,
        person_value=correction.value,
    )
    _route_again(db, document, machine, policy)


def restore(db: Connection, act: Act, field: str, policy: RoutingPolicy) -> None:
    """Remove a correction, so that the prescreen's value counts again."""
    document, machine = _begin(db, act, field)
    if _forget(db, document, field):
        value = _value_in(machine, field)
        document = decisions.log(
            db, document, act.reviewer, "restore_term", subject=field, machine_value=value, person_value=value
        )
        _route_again(db, document, machine, policy)


def parse(kind: ValueKind[T], typed: str) -> T | None:
    """Parse a value that a reviewer typed, or refuse it with advice on how to write it."""
    try:
        return kind.parse(typed)
    except ValueError as error:
        advice = Message("review.one_of", values=list(kind.choices)) if kind.choices else error.args[0]
        raise ReviewRefused("invalid_value", advice) from None


def _begin(db: Connection, act: Act, field: str) -> tuple[Document, PrescreenResult]:
    if field not in CORRECTABLE:
        raise ReviewRefused("invalid_term", Message("review.unknown_term", terms=list(CORRECTABLE)))
    # A correction may queue the document for analysis. Further corrections are allowed meanwhile.
    document = decisions.begin(db, act, at_rest=False)
    machine = results.load_prescreen(db, document)
    if machine is None:
        raise ReviewRefused("not_ready", Message("review.not_prescreened"))
    return document, machine


def _route_again(db: Connection, document: Document, machine: PrescreenResult, policy: RoutingPolicy) -> None:
    routed = corrections.route_again(db, document, machine, policy)
    progress.reconsider(db, progress.follow_change(db, document, routed))


def _value_in(machine: PrescreenResult, field: str) -> JsonValue:
    value: JsonValue = machine.model_dump(mode="json", include={field})[field]
    return value


def _forget(db: Connection, document: Document, field: str) -> bool:
    own = (term_corrections.c.document_id == document.id, term_corrections.c.field == field)
    return bool(db.execute(term_corrections.delete().where(*own)).rowcount)
