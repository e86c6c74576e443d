"""Works out a document's next stage and status from the results that it has."""

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.ledger import documents
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Arrival, Document
from contract_assets.ledger.states import FINISHED, Lane, Mode, Review, Stage, Status
from contract_assets.prescreen.models import Decision


def wants_analysis(document: Document) -> bool:
    """Whether the document is to be analysed. It has no routing if the prescreen was switched off."""
    if document.report_id is not None or document.mode is Mode.FULL:
        return True
    if document.mode is Mode.FAST and document.routing is not None:
        return False
    return document.kind in (Kind.ISL, Kind.MSL) or document.routing in (Decision.DEEP_ANALYSIS, None)


def next_stage(document: Document, *, prescreen: bool) -> Stage | None:
    if document.text_digest is None:
        return Stage.EXTRACTED_TEXT
    if prescreen and document.prescreen_result_id is None:
        return Stage.PRESCREEN_RESULTS
    if wants_analysis(document):
        if document.report_id is None or document.report_outdated:
            return Stage.ANALYSIS
        if document.drafted_report_id != document.report_id:
            return Stage.REVIEW_DRAFTS
    return None


def resting_status(document: Document) -> Status:
    """The status of a document that the machine has finished with."""
    waits = (
        document.routing is Decision.MANUAL_REVIEW
        and document.report_id is None
        and document.review is Review.PENDING
    )
    return Status.MANUAL_REVIEW if waits else Status.DONE


def move_on(db: Connection, document: Document, *, prescreen: bool) -> Document:
    """Release the claim after a stage succeeded, and queue the next stage or mark the document finished."""
    stage = next_stage(document, prescreen=prescreen)
    return documents.update(
        db,
        document,
        status=Status.QUEUED if stage else resting_status(document),
        stage=stage,
        lane=Lane.QUICK,
        attempts=0,
        claim=None,
        changed_at=now(),
        not_before=None,
        **documents.NO_ERROR,
    )


def reconsider(db: Connection, document: Document) -> Document:
    """Requeue a finished document if a change of its mode, kind, routing or review calls for more work.

    An unfinished document needs nothing here: the change is noticed when its current stage ends.
    """
    if document.status not in FINISHED:
        return document
    if stage := next_stage(document, prescreen=False):
        return documents.queue_at(db, document, stage)
    return documents.update(db, document, status=resting_status(document))


def send_to_analysis(db: Connection, document_id: str) -> Document:
    return reconsider(db, documents.update(db, documents.get(db, document_id, lock=True), mode=Mode.FULL))


def changes_from(arrival: Arrival, document: Document) -> dict[str, object]:
    """The changes to a stored document that follow from the options it was submitted with again.

    The kind of a confirmed or rejected document does not change.
    """
    changes: dict[str, object] = {}
    if arrival.mode.deeper_than(document.mode):
        changes["mode"] = arrival.mode
    if arrival.kind and arrival.kind is not document.kind and document.review is Review.PENDING:
        changes |= {"kind": arrival.kind, "kind_given": True, "report_outdated": True}
    if arrival.our_side and arrival.our_side != document.our_side:
        changes |= {"our_side": arrival.our_side, "report_outdated": True}
    return changes


def arrive_again(db: Connection, document_id: str, arrival: Arrival) -> None:
    """Apply the options with which a stored document was submitted again."""
    document = documents.get(db, document_id, lock=True)
    if changes := changes_from(arrival, document):
        reconsider(db, documents.update(db, document, **changes))
