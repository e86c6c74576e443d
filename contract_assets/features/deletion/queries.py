"""What deleting a document would destroy, what it would leave, and which runs it touches."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.queries import activity as calendar
from contract_assets.features.compliance import queries as compliance
from contract_assets.features.families.queries import family
from contract_assets.features.grid.queries import grids
from contract_assets.features.mfn.queries import activity as mfn
from contract_assets.features.negotiation.queries import activity as negotiation
from contract_assets.ledger import companions, documents, facts, outbox, tables
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.dismissals import DISMISS
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Companion, DraftState, Review
from contract_assets.messages import Message
from contract_assets.settings import Settings

_NO_WORK = ("send_to_analysis", DISMISS)
# After a withdrawal, a draft that nobody touched is still marked as reviewed.
_IS_WORKED_ON = (
    (tables.drafts.c.state != DraftState.PENDING)
    | tables.drafts.c.proposal.is_not(None)
    | tables.drafts.c.confidence.is_(None)
)


def persons_work(db: Connection, document: Document) -> list[Message]:
    """What people have confirmed or entered that would be deleted with the document: "2 live clauses"."""

    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return count_rows(db, table, table.c.document_id == document.id, *conditions)

    is_confirmed = document.review is Review.CONFIRMED  # A confirmation marks every draft as reviewed.
    drafts = 0 if is_confirmed else count(tables.drafts, tables.drafts.c.reviewed, _IS_WORKED_ON)
    counted = [
        Message("deletion.live_clauses", n=count(tables.clauses, tables.clauses.c.withdrawn_at.is_(None))),
        Message("deletion.reviewed_drafts", n=drafts),
        Message(
            "deletion.corrected_terms",
            n=count(tables.term_corrections, facts.stands(tables.term_corrections)),
        ),
        *(
            work
            for feature in (calendar, compliance, family, grids, negotiation, mfn)
            for work in feature.work_on(db, document.id)
        ),
    ]
    work = [Message("deletion.confirmation")] if is_confirmed else []
    work += [Message("deletion.rejection")] if document.review is Review.REJECTED else []
    work += [message for message in counted if message.parameters["n"]]
    # A decision that was undone is still in the log, with the values that were typed.
    if not work and (logged := count(tables.decisions, tables.decisions.c.action.not_in(_NO_WORK))):
        return [Message("deletion.logged_decisions", n=logged)]
    return work


def twins_of(db: Connection, document: Document) -> list[str]:
    """The ids of the other documents that have the same bytes."""
    rows = tables.documents.c
    return list(db.scalars(select(rows.id).where(rows.sha256 == document.sha256, rows.id != document.id)))


def what_stays(db: Connection, document: Document, deleted_with: Sequence[str]) -> list[Message]:
    """Sentences on the documents and records that share its content and are kept."""
    links = tables.attachments.c
    is_page = document.companion is Companion.PAGE
    joined_into = companions.owners_of(db, [document.id])[document.id] if is_page else []
    related = {
        "attachments": documents.attachments_of(db, [document.id]),
        "container": db.scalars(select(links.mail_id).where(links.document_id == document.id)).all(),
        "joined": joined_into,
        "twins": twins_of(db, document),
    }
    sentences = [
        Message(f"deletion.stays_{relation}", ids=kept)
        for relation, ids in related.items()
        if (kept := sorted(set(ids) - {document.id, *deleted_with}))
    ]
    if document.kind in (Kind.ISL, Kind.MSL):
        sentences.append(Message("deletion.register_stays"))
    return sentences


def runs_of(db: Connection, ids: Sequence[str]) -> set[str]:
    """The runs that attempted a stage of these documents, or left events for them in the outbox."""
    attempts = tables.attempts.c
    attempted = db.scalars(select(attempts.run_id).where(attempts.document_id.in_(ids)))
    return {*attempted, *(event.run_id for event in outbox.unsent(db, ids))}


def out_of_reach(settings: Settings) -> list[Message]:
    """Sentences on the copies that no deletion reaches."""
    return [Message("deletion.out_of_reach"), *[Message("deletion.on_postgres")] * settings.on_postgres]
