"""What a document needs next, worked out from the results it has."""

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.ledger import documents
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Arrival, Document
from contract_assets.ledger.states import GOT_THROUGH, Lane, Mode, Review, Stage, Status
from contract_assets.prescreen.models import Decision


def wants_analysis(document: Document) -> bool:
    """A document with no routing came through while the prescreen was off."""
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
    """Close a claim: on to the next stage, or to rest."""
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
    """After a change of mode, kind, routing or review: queue a resting document if it now needs more.

    One that is still on its way meets the change when its stage ends.
    """
    if document.status not in GOT_THROUGH:
        return document
    if stage := next_stage(document, prescreen=False):
        return documents.queue_at(db, document, stage)
    return documents.update(db, document, status=resting_status(document))


def send_to_analysis(db: Connection, document_id: str) -> Document:
    return reconsider(db, documents.update(db, documents.get(db, document_id, lock=True), mode=Mode.FULL))


def news_in(arrival: Arrival, document: Document) -> dict[str, object]:
    """What the user now says of a known document that they did not say before.

    A document that a person has confirmed or rejected stays the kind that it was.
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
    document = documents.get(db, document_id, lock=True)
    if changes := news_in(arrival, document):
        reconsider(db, documents.update(db, document, **changes))
