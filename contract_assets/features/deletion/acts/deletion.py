"""Removing a document from the ledger, with everything that was made of it."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, exists, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.queries import activity as calendar
from contract_assets.features.mfn.acts import erasure as mfn_erasure
from contract_assets.features.mfn.queries import activity as mfn
from contract_assets.features.negotiation.queries import activity as negotiation
from contract_assets.ledger import counters, documents, tables, tables_corrections
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Review


def persons_work(db: Connection, document: Document) -> list[str]:
    """What people have confirmed or entered that would be deleted with the document, in words."""
    clauses = tables.clauses

    def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return count_rows(db, table, table.c.document_id == document.id, *conditions)

    is_confirmed = document.review is Review.CONFIRMED  # Which marks all of its drafts as reviewed.
    counts = {
        "live clause": count(clauses, clauses.c.withdrawn_at.is_(None)),
        "reviewed draft": 0 if is_confirmed else count(tables.drafts, tables.drafts.c.reviewed),
        "corrected term": count(tables_corrections.term_corrections),
        **calendar.work_on(db, document.id),
        **negotiation.work_on(db, document.id),
        **mfn.work_on(db, document.id),
    }
    settled = {Review.CONFIRMED: ["a confirmation"], Review.REJECTED: ["a rejection"]}
    if work := settled.get(document.review, []) + _in_words(counts):
        return work
    # What was taken back is still in the log, with the values that were typed.
    logged = count(tables.decisions, tables.decisions.c.action != "send_to_analysis")
    return _in_words({"logged decision": logged})


def _in_words(counts: dict[str, int]) -> list[str]:
    return [f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count]


def check_deletable(db: Connection, found: Sequence[Document], *, force: bool) -> None:
    """Refuse, unless forced, if a person has worked on any of these documents."""
    if force:
        return
    worked_on = {document.id: work for document in found if (work := persons_work(db, document))}
    if worked_on:
        live = tables.clauses.c.document_id.in_(worked_on), tables.clauses.c.withdrawn_at.is_(None)
        said = " ".join(f"{key} has {', '.join(work)}." for key, work in worked_on.items())
        raise ReviewRefused(
            "has_live_clauses" if db.scalar(select(exists().where(*live))) else "has_reviewed_work",
            f"{said} --force deletes that work too.",
        )


def what_stays(db: Connection, document: Document, deleted_with: Sequence[str]) -> list[str]:
    """Sentences on the other documents and records that share its content, and are kept."""
    links, rows = tables.attachments.c, tables.documents.c
    related = {
        "Its attachments are documents of their own, and stay": documents.attachments_of(db, [document.id]),
        "The mail that it came in still holds it": db.scalars(
            select(links.mail_id).where(links.document_id == document.id)
        ).all(),
        "The same file stays, since it was also taken in as": db.scalars(
            select(rows.id).where(rows.sha256 == document.sha256)
        ).all(),
    }
    sentences = [
        f"{sentence}: {', '.join(kept)}."
        for sentence, ids in related.items()
        if (kept := sorted(set(ids) - {document.id, *deleted_with}))
    ]
    if document.kind in (Kind.ISL, Kind.MSL):
        sentences.append("The fund's register keeps its investors, and the MFN log who acted and when.")
    return sentences


def runs_of(db: Connection, document_id: str) -> set[str]:
    """The runs that attempted one of its stages."""
    attempts = tables.attempts.c
    return set(db.scalars(select(attempts.run_id).where(attempts.document_id == document_id)))


def delete(db: Connection, document_id: str, *, force: bool) -> str | None:
    """Returns the hash of its bytes, unless another fund's document has the same ones."""
    document = documents.get(db, document_id, lock=True)
    check_deletable(db, [document], force=force)
    mfn_erasure.forget_letter(db, document.id)
    for table in (tables.clauses, tables.reports):
        db.execute(table.delete().where(table.c.document_id == document.id))
    db.execute(tables.documents.delete().where(tables.documents.c.id == document.id))
    shared = db.scalar(select(exists().where(tables.documents.c.sha256 == document.sha256)))
    if document.review is Review.CONFIRMED:
        counters.add(db, [counters.count(counters.CONFIRMED_DELETIONS)])
    return None if shared else document.sha256
