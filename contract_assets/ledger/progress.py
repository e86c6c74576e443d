"""Works out a document's next stage and status from the results that it has."""

from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.in_force.corrections import KIND, OUR_SIDE
from contract_assets.ledger import approvals, corrections, documents, results
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Arrival, Document
from contract_assets.ledger.states import FINISHED, Companion, Lane, Mode, Review, Stage, Status
from contract_assets.ledger.tables import attempts
from contract_assets.prescreen.models import Decision


def wants_analysis(document: Document) -> bool:
    """Whether the document is to be analysed: all are, unless the fast mode stops them after a prescreen."""
    return document.mode is not Mode.FAST or document.routing is None or document.report_id is not None


def is_sent(document: Document) -> bool:
    """Whether the routing or a person has sent the document to deep analysis. Only then is a model asked.

    It has no routing if the prescreen was switched off.
    """
    if document.mode is Mode.FULL or document.routing is None:
        return True
    is_letter = document.kind in (Kind.ISL, Kind.MSL)
    return wants_analysis(document) and (is_letter or document.routing is Decision.DEEP_ANALYSIS)


def next_stage(document: Document, *, prescreen: bool) -> Stage | None:
    if document.companion:  # A page's words are read in the document that it was joined into.
        is_read = document.text_digest is not None or document.companion is Companion.PAGE
        return None if is_read else Stage.EXTRACTED_TEXT
    if document.text_digest is None:
        return Stage.EXTRACTED_TEXT
    if prescreen and document.prescreen_result_id is None:
        return Stage.PRESCREEN_RESULTS
    is_left_alone = document.review is not Review.PENDING and not (document.report_id or is_sent(document))
    if wants_analysis(document) and not is_left_alone:
        if document.report_id is None or document.report_outdated:
            return Stage.ANALYSIS
        if document.drafted_report_id != document.report_id:
            return Stage.REVIEW_DRAFTS
    return None


def resting_status(document: Document) -> Status:
    """The status of a document that the machine has finished with."""
    waits = (
        document.routing is Decision.MANUAL_REVIEW
        and not document.companion
        and not is_sent(document)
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


def follow_change(db: Connection, before: Document, document: Document) -> Document:
    """Draw the consequences of a change to a locked document's terms, mode, kind or side."""
    if document.report_id is not None and is_sent(document) and not is_sent(before):
        document = documents.update(db, document, report_outdated=True)  # It is owed a model, if one is set.
    return approvals.recheck(db, before, document)


def reconsider(db: Connection, document: Document) -> Document:
    """Requeue a finished document if a change of its mode, kind, routing or review calls for more work.

    An unfinished document needs nothing here: the change is noticed when its current stage ends.
    """
    if document.status not in FINISHED:
        return document
    if stage := next_stage(document, prescreen=False):
        return documents.queue_at(db, document, stage)
    return documents.update(db, document, status=resting_status(document))


def gains_by_sending(db: Connection, document: Document, *, with_model: bool) -> bool:
    """Whether sending the document to analysis would give it a report that it lacks."""
    return document.report_id is None or (with_model and not results.is_by_model(db, document))


def send_to_analysis(db: Connection, document_id: str, *, with_model: bool) -> Document:
    """Treat a document as if it were routed to deep analysis. `with_model` says whether a model is set."""
    before = documents.get(db, document_id, lock=True)
    outdated = before.report_outdated or gains_by_sending(db, before, with_model=with_model)
    document = documents.update(db, before, mode=Mode.FULL, report_outdated=outdated)
    return reconsider(db, approvals.recheck(db, before, document))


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


def may_be_behind(arrival: Arrival, document: Document) -> bool:
    """Whether a document that comes again lacks an analysis, or has an approval that may be out of date."""
    is_open = document.status in FINISHED and document.review is Review.PENDING
    is_doubtful = document.report_id is None or document.routing is Decision.AUTO_APPROVE
    return is_open and is_doubtful and arrival.mode is not Mode.FAST


def arrive_again(db: Connection, document_id: str, arrival: Arrival, version: str | None = None) -> None:
    """Apply the options with which a stored document was submitted again, and queue the work that it lacks.

    An approval is judged again if the analysis that granted it was not of this `version`.
    """
    before = documents.get(db, document_id, lock=True)
    changes, is_behind = changes_from(arrival, before), may_be_behind(arrival, before)
    if is_behind and version not in (None, _analysed_by(db, document_id)):
        changes["report_outdated"] = True
    for field in changes.keys() & {KIND, OUR_SIDE}:  # The option is a person's word too, and the later one.
        corrections.take_back(db, document_id, field, arrival.source)
    if changes or is_behind:
        document = documents.update(db, before, **changes) if changes else before
        reconsider(db, follow_change(db, before, document))


def _analysed_by(db: Connection, document_id: str) -> str | None:
    """The version of the document's last successful analysis."""
    own = (attempts.c.document_id == document_id, attempts.c.stage == Stage.ANALYSIS)
    latest = select(attempts.c.version).where(*own, attempts.c.version.is_not(None))
    version: str | None = db.scalar(latest.order_by(attempts.c.id.desc()).limit(1))
    return version
