"""Correcting a document's term, its kind, the parties' roles or our side, and taking a correction back."""

from collections.abc import Sequence

from pydantic import JsonValue
from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.features.review.acts import companies
from contract_assets.features.review.acts.places import Place, spans_at
from contract_assets.features.review.acts.typed_values import FIELDS, read_value, value_in
from contract_assets.in_force.corrections import KIND, OUR_SIDE, Correction, corrected
from contract_assets.language.text import DocumentText
from contract_assets.ledger import corrections, decisions, documents, facts, progress, results
from contract_assets.ledger.columns import now
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import term_corrections
from contract_assets.messages import Message
from contract_assets.pipeline import rebuilding
from contract_assets.prescreen.models import Terms
from contract_assets.settings import Settings

_DECIDE_WHAT_IS_LIVE = (KIND, "document_form")  # So they cannot change under a confirmation.


def correct(
    db: Connection, act: Act, field: str, value: JsonValue, settings: Settings, places: Sequence[Place] = ()
) -> None:
    """Record a correction, and draw its consequences. `value` is as typed; a blank means unknown."""
    document = _begin(db, act, field)
    text, machine = results.load_extraction(db, document.id).text, results.load_prescreen(db, document)
    fixes = corrections.corrections_of(db, [document.id])[document.id]
    earlier = next((each for each in fixes if each.field == field), None)
    given = read_value(
        field, "" if value is None else str(value), text, machine and corrected(machine, fixes)
    )
    read = _uncorrected(field, earlier, document, text, machine)
    evidence = machine.evidence.get(field, ()) if machine and given == read else ()
    correction = Correction(
        field=field,
        value=given,
        machine_value=read,
        spans=spans_at(text, places) if places else evidence,
        reviewer=act.reviewer,
        corrected_at=now(),
    )
    if earlier and (earlier.value, earlier.spans) == (given, correction.spans):
        return
    if machine and field in ("start_date", "end_date"):
        _check_dates(corrected(machine, [*fixes, correction]))
    facts.append(db, term_corrections, document.id, field, correction, act.reviewer)
    document = decisions.log(
        db, document, act.reviewer, "correct_term", subject=field, machine_value=read, person_value=given
    )
    if field == OUR_SIDE:
        companies.remember(db, document, str(given or ""), act.reviewer)
    _follow(db, document, field, given, settings)


def restore(db: Connection, act: Act, field: str, settings: Settings) -> None:
    """Take a correction back, so that the machine's value counts again."""
    document = _begin(db, act, field)
    if taken := corrections.take_back(db, document.id, field, act.reviewer):
        text, machine = results.load_extraction(db, document.id).text, results.load_prescreen(db, document)
        value = _uncorrected(field, taken, document, text, machine)
        document = decisions.log(
            db, document, act.reviewer, "restore_term", subject=field, machine_value=value, person_value=value
        )
        if field == OUR_SIDE:
            companies.remember(db, document, None, act.reviewer)
        _follow(db, document, field, value, settings)


def _begin(db: Connection, act: Act, field: str) -> Document:
    if field not in FIELDS:
        raise ReviewRefused("invalid_term", Message("review.unknown_term", terms=list(FIELDS)))
    document = documents.get(db, act.document_id, lock=True)
    # A correction may queue the document for analysis. Further corrections are allowed meanwhile.
    if field == OUR_SIDE or (document.has_correctable_terms and field not in _DECIDE_WHAT_IS_LIVE):
        decisions.check_revision(document, act.revision)
    else:  # It refuses a confirmed or rejected document.
        document = decisions.begin(db, act, at_rest=False)
    if document.text_digest is None or (
        document.prescreen_result_id is None and field not in (KIND, OUR_SIDE)
    ):
        raise ReviewRefused("not_ready", Message("review.not_prescreened"))
    return document


def _uncorrected(
    field: str, earlier: Correction | None, document: Document, text: DocumentText, machine: Terms | None
) -> JsonValue:
    if field in (KIND, OUR_SIDE):  # The document's row holds the corrected one.
        return earlier.machine_value if earlier else getattr(document, field)
    return value_in(machine, field, text) if machine else None


def _check_dates(terms: Terms) -> None:
    if terms.start_date and terms.end_date and terms.end_date < terms.start_date:
        start, end = Message.day(terms.start_date), Message.day(terms.end_date)
        raise ReviewRefused("invalid_value", Message("review.ends_before_start", start=start, end=end))


def _follow(db: Connection, before: Document, field: str, value: JsonValue, settings: Settings) -> None:
    """Rebuild the terms in force and the findings, route again, and queue what work that calls for."""
    document = before
    if field == OUR_SIDE:
        document = documents.update(db, document, our_side=value)
    elif field == KIND and value != document.kind:  # Its clauses are of another catalogue.
        document = documents.update(db, document, kind=Kind(str(value)), report_outdated=True)
    rebuilding.reread_family(db, document)
    rebuilding.rebuild(db, document, settings)
    if machine := results.load_prescreen(db, document):
        document = corrections.route_again(db, document, machine, settings.routing)
    progress.reconsider(db, progress.follow_change(db, before, document))
