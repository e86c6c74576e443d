"""The review boundary: the one transaction in which a person makes drafts live."""

from datetime import date

from sqlalchemy import Connection, select

from contract_assets.analysis.builtin.side_letters.conditions import applies_to
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Condition
from contract_assets.features.review.queries import letters
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents, drafts, live, progress, records, results, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.funds import Commitment
from contract_assets.ledger.states import DraftState, Origin, Review


class Choices(Frozen):
    """What a person says when they confirm a document."""

    revision: int | None = None  # The one they saw. A later one refuses the confirmation.
    rejected_drafts: tuple[str, ...] = ()
    fund: str | None = None  # A slug, for a side letter that was not uploaded to a fund.
    investor: str | None = None  # As the register names it, where the letter's own match is not exact.
    effective_from: date | None = None  # By default the letter's own date, or else today.


class Confirmation(Choices):
    reviewer: str


class Confirmed(Frozen):
    changed: bool
    clauses: int = 0
    assignments: int = 0
    effective_from: date | None = None  # Of the assignments.
    is_undated: bool = False  # No date was given or found, so they run from today.
    undecided: tuple[str, ...] = ()  # Master clauses that the register says too little to assign.


def confirm(db: Connection, document_id: str, confirmation: Confirmation) -> Confirmed:
    """Every draft that is not rejected becomes a live clause, but for boilerplate."""
    document = documents.get(db, document_id, lock=True)
    if document.review is Review.CONFIRMED:
        return Confirmed(changed=False)
    document = decisions.begin(db, Act(document.id, confirmation.reviewer, confirmation.revision))
    listed = drafts.drafts_of(db, [document.id])[document.id]
    if unknown := set(confirmation.rejected_drafts) - {draft.id for draft in listed}:
        raise ReviewRefused("unknown_draft", f"The document has no draft {', '.join(sorted(unknown))}.")
    rejected = [
        d.id for d in listed if d.id in confirmation.rejected_drafts or d.state is DraftState.REJECTED
    ]
    accepted = [draft for draft in listed if draft.id not in rejected]
    fund, holders = letters.holders(db, document, confirmation.fund, confirmation.investor)
    stated = confirmation.effective_from or _date_of(db, document)
    effective = stated or now().astimezone().date()
    lasting = [draft for draft in accepted if live.goes_live(draft)]
    assigned, undecided = 0, list[str]()
    for draft in lasting:
        clause_id = _add_clause(db, document, draft, fund, confirmation.reviewer)
        for holder in holders:
            applies = document.kind is Kind.ISL or _applies(draft.condition, holder)
            if applies is None:
                undecided.append(f"{draft.clause_number or draft.category} for {holder.investor}")
            elif applies:
                _assign(db, document, clause_id, holder, effective)
                assigned += 1
    is_undated = bool(assigned) and stated is None
    for state, ids in (
        (DraftState.ACCEPTED, [draft.id for draft in accepted]),
        (DraftState.REJECTED, rejected),
    ):
        db.execute(
            tables.drafts.update().where(tables.drafts.c.id.in_(ids)).values(state=state, reviewed=True)
        )
    document = decisions.log(
        db,
        documents.update(db, document, review=Review.CONFIRMED),
        confirmation.reviewer,
        "confirm",
        machine_value={"drafts": [draft.id for draft in listed if draft.confidence is not None]},
        person_value={
            "accepted": [draft.id for draft in accepted],
            "rejected": [*rejected],
            "fund": fund,
            "investor": holders[0].investor if document.kind is Kind.ISL else None,
            "effective_from": effective.isoformat(),
            "is_undated": is_undated,
            "undecided": [*undecided],
        },
    )
    progress.reconsider(db, document)
    return Confirmed(
        changed=True,
        clauses=len(lasting),
        assignments=assigned,
        effective_from=effective if assigned else None,
        is_undated=is_undated,
        undecided=tuple(undecided),
    )


def reject(db: Connection, act: Act, reason: str = "") -> None:
    """Nothing of the document goes live, and it no longer waits for anyone."""
    document = documents.update(db, decisions.begin(db, act), review=Review.REJECTED)
    said = {"reason": one_line(reason)}
    document = decisions.log(
        db, document, act.reviewer, "reject", machine_value=document.routing, person_value={**said}
    )
    progress.reconsider(db, document)


def withdraw(db: Connection, act: Act, reason: str) -> None:
    """Undo a confirmation or a rejection. Clauses and assignments stay on record, marked withdrawn."""
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    if document.review is Review.PENDING:
        raise ReviewRefused("not_settled", "The document is neither confirmed nor rejected.")
    if not (reason := one_line(reason)):
        raise ReviewRefused("invalid_value", "Say why the decision is withdrawn.")
    clauses, assignments = tables.clauses, tables.assignments
    own = select(clauses.c.id).where(clauses.c.document_id == document.id, clauses.c.withdrawn_at.is_(None))
    ids = list(db.scalars(own.with_for_update()))
    held = assignments.update().where(assignments.c.clause_id.in_(ids), assignments.c.withdrawn_at.is_(None))
    db.execute(held.values(withdrawn_at=now()))
    db.execute(clauses.update().where(clauses.c.id.in_(ids)).values(withdrawn_at=now()))
    document = decisions.log(
        db,
        documents.update(db, document, review=Review.PENDING),
        act.reviewer,
        "withdraw",
        person_value={"reason": reason, "was": document.review, "clauses": [*ids]},
    )
    progress.reconsider(db, document)


def send_to_analysis(db: Connection, act: Act) -> None:
    document = decisions.begin(db, act)
    if document.report_id is None:
        decisions.log(db, document, act.reviewer, "send_to_analysis", machine_value=document.routing)
        progress.send_to_analysis(db, document.id)


def _applies(condition: Condition | None, holder: Commitment) -> bool | None:
    return condition is None or applies_to(condition, holder.amount, holder.currency, holder.investor_type)


def _date_of(db: Connection, document: Document) -> date | None:
    [record] = records.load(db, [document.id], text=False, drafts=False)
    return letters.date_of(results.load_extraction(db, document.id).text, record.terms)


def _add_clause(db: Connection, document: Document, draft: Draft, fund: str | None, reviewer: str) -> int:
    row = {
        "document_id": document.id,
        "draft_id": draft.id,
        "fund": fund,
        "category": draft.category,
        "clause_number": draft.clause_number,
        "wording": live.wording_of(draft),
        "wording_digest": live.wording_digest(draft),
        "spans": [span.model_dump() for span in draft.spans],
        "condition": draft.condition and draft.condition.model_dump_json(),
        "confirmed_by": reviewer,
        "confirmed_at": now(),
    }
    return int(db.execute(tables.clauses.insert().returning(tables.clauses.c.id), row).scalar_one())


def _assign(db: Connection, document: Document, clause_id: int, holder: Commitment, effective: date) -> None:
    """A master letter reaches an investor no earlier than that investor's closing."""
    is_master = document.kind is Kind.MSL
    row = {
        "commitment_id": holder.id,
        "clause_id": clause_id,
        "origin": Origin.MASTER_LETTER if is_master else Origin.OWN_LETTER,
        "effective_from": max(effective, holder.closing_date or effective) if is_master else effective,
    }
    db.execute(tables.assignments.insert(), row)
