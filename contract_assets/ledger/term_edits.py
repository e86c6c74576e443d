"""A person corrects a term, or goes back to the machine's value."""

import re
from collections.abc import Sequence
from decimal import Decimal

from pydantic import JsonValue
from sqlalchemy import Connection

from contract_assets.funds.sheets import Cell
from contract_assets.funds.units import currency_code
from contract_assets.funds.values import read_amount, read_date
from contract_assets.language.text import one_line
from contract_assets.ledger import corrections, decisions, progress, results
from contract_assets.ledger.columns import now
from contract_assets.ledger.corrections import CORRECTABLE, Correction, type_of
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.places import Place, spans_at
from contract_assets.ledger.tables_review import term_corrections
from contract_assets.prescreen.models import PrescreenResult, RoutingPolicy

_LONGEST_VALUE = 500


def correct(
    db: Connection,
    act: Act,
    field: str,
    value: JsonValue,
    policy: RoutingPolicy,
    places: Sequence[Place] = (),
) -> None:
    """`value` may be written as people type it. None or an empty text says that the term is unknown."""
    document, machine = _begin(db, act, field)
    read = _read(field, value)
    spans = machine.evidence.get(field, ()) if read == getattr(machine, field) else ()
    correction = Correction(
        field=field,
        value=type_of(field).dump_python(read, mode="json"),
        machine_value=_value_in(machine, field),
        spans=spans_at(results.load_extraction(db, document.id).text, places) if places else spans,
        reviewer=act.reviewer,
        corrected_at=now(),
    )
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
    progress.reconsider(db, corrections.route_again(db, document, machine, policy))


def restore(db: Connection, act: Act, field: str, policy: RoutingPolicy) -> None:
    document, machine = _begin(db, act, field)
    if _forget(db, document, field):
        value = _value_in(machine, field)
        document = decisions.log(
            db, document, act.reviewer, "restore_term", subject=field, machine_value=value, person_value=value
        )
        progress.reconsider(db, corrections.route_again(db, document, machine, policy))


def read_sum(typed: str) -> Decimal:
    """ "1 500 000,50", "1,500,000.50" and "1.5m" are read; "1,500" could be two sums, and is refused."""
    if re.fullmatch(r"0+(?:[.,]0*)?", typed):
        return Decimal("0.00")
    try:
        return read_amount(Cell(typed), None, 1).value.quantize(Decimal("0.01"))
    except ValueError:
        raise ReviewRefused("invalid_value", "Write the amount like 1500000.50.") from None


def read_currency(typed: str) -> str:
    if code := currency_code(typed) or currency_code(typed.rstrip(".")):
        return code
    if re.fullmatch(r"[A-Za-z]{3}", typed):
        return typed.upper()
    raise ReviewRefused("invalid_value", "Give the currency's ISO code, such as RUB or USD.")


def _begin(db: Connection, act: Act, field: str) -> tuple[Document, PrescreenResult]:
    if field not in CORRECTABLE:
        raise ReviewRefused("invalid_term", f"The terms to correct are: {', '.join(CORRECTABLE)}.")
    # One correction may queue the document for analysis, and the next must not have to wait for that.
    document = decisions.begin(db, act, at_rest=False)
    machine = results.load_prescreen(db, document)
    if machine is None:
        raise ReviewRefused("not_ready", "The document was not prescreened, so it has no terms to correct.")
    return document, machine


def _value_in(machine: PrescreenResult, field: str) -> JsonValue:
    value: JsonValue = machine.model_dump(mode="json", include={field})[field]
    return value


def _forget(db: Connection, document: Document, field: str) -> bool:
    own = (term_corrections.c.document_id == document.id, term_corrections.c.field == field)
    return bool(db.execute(term_corrections.delete().where(*own)).rowcount)


def _read(field: str, value: JsonValue) -> object:
    typed = one_line("" if value is None else str(value))
    if not typed:
        return None
    if len(typed) > _LONGEST_VALUE:
        raise ReviewRefused("invalid_value", f"A term's value is at most {_LONGEST_VALUE} characters.")
    if field == "total_amount":
        return read_sum(typed)
    if field == "currency":
        return read_currency(typed)
    if field == "renewal_notice_days" and not re.fullmatch(r"[0-9]{1,4}", typed):
        raise ReviewRefused("invalid_value", "Give a whole number of days.")
    is_date = field.endswith("_date")
    try:
        return read_date(Cell(typed), None) if is_date else type_of(field).validate_python(typed)
    except ValueError:
        message = "Write the date like 2026-03-31." if is_date else "Choose one of the term's values."
        raise ReviewRefused("invalid_value", message) from None
