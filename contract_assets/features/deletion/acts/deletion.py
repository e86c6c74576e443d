"""Deletes a document's rows from the ledger, unless that would destroy a person's work unasked."""

from collections.abc import Sequence

from sqlalchemy import Connection, exists, select

from contract_assets.features.calendar import acts as calendar
from contract_assets.features.deletion.queries import persons_work, twins_of
from contract_assets.features.funds.acts import assignments
from contract_assets.features.funds.acts.erasure import forget_letter
from contract_assets.features.grid.acts import verdicts as grid
from contract_assets.features.mfn.acts.erasure import keep_elections
from contract_assets.features.negotiation import acts as negotiation
from contract_assets.ledger import counters, documents, families, live, our_companies, tables
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message
from contract_assets.pipeline import rebuilding
from contract_assets.settings import Settings, load_settings


def check_deletable(db: Connection, found: Sequence[Document], *, force: bool) -> None:
    """Refuse, unless forced, if a person has worked on any of these documents."""
    if force:
        return
    worked_on = {document.id: work for document in found if (work := persons_work(db, document))}
    if worked_on:
        is_live = tables.clauses.c.document_id.in_(worked_on), tables.clauses.c.withdrawn_at.is_(None)
        said = Message.joined(
            Message("deletion.has_work", id=key, work=work) for key, work in worked_on.items()
        )
        raise ReviewRefused(
            "has_live_clauses" if db.scalar(select(exists().where(*is_live))) else "has_reviewed_work",
            Message("deletion.needs_force", documents=said),
        )


def delete(db: Connection, document_id: str, *, force: bool, settings: Settings | None = None) -> str | None:
    """Delete the rows. Returns the hash of the stored file to delete, or None if another document uses it."""
    document = documents.get(db, document_id, lock=True)
    check_deletable(db, [document], force=force)
    forget_letter(db, document.id)
    keep_elections(db, document.id)
    fund = live.fund_of(db, document.id)
    our_companies.remember(db, document.id, None, "deletion")  # Lists the contracts that relied on it.
    members = families.linked_to(db, document.id)
    calendar.forget_contract(db, members)
    restatements = [member for member in members if families.restated_by(db, member)]
    contracts = families.ever_linked_to(db, document.id)
    for table in (tables.clauses, tables.reports):
        db.execute(table.delete().where(table.c.document_id == document.id))
    db.execute(tables.documents.delete().where(tables.documents.c.id == document.id))
    if fund:  # What the letter had replaced applies again.
        assignments.rebuild(db, fund)
    grid.forget_amendment(db, document.id)
    for contract in contracts:
        for amendment in (document.id, *members):  # A restatement's addenda leave the contract with it.
            calendar.forget_amendment(db, contract, amendment)
            negotiation.forget_amendment(db, contract, amendment)
    for contract in (*contracts, *restatements):
        rebuilding.amend(db, contract, settings or load_settings())
    counters.add(db, [counters.count(counters.DELETIONS)])
    return None if twins_of(db, document) else document.sha256
