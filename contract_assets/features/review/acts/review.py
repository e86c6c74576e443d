"""Confirming or rejecting a document, and withdrawing that. Only a confirmation makes drafts live."""

from datetime import date

from pydantic import JsonValue
from sqlalchemy import Connection, select

from contract_assets.analysis.builtin.side_letters.conditions import applies_to
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition
from contract_assets.features.families import acts as families
from contract_assets.features.review.acts.draft_edits import set_state
from contract_assets.features.review.queries import letters
from contract_assets.features.review.queries.acceptance import drafts_to_accept
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents, live, progress, records, results, tables
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.funds import Commitment
from contract_assets.ledger.states import DraftState, Origin, Review
from contract_assets.messages import Message
from contract_assets.settings import Settings


class Choices(Frozen):
    """What a person says when they confirm a document."""

    revision: int | None = None  # The revision they saw. If it is outdated, the confirmation is refused.
    rejected_drafts: tuple[str, ...] = ()  # The ids of drafts, or of changes.
    fund: str | None = None  # A slug, for a side letter that was not uploaded to a fund.
    investor: str | None = None  # The name in the register, if the letter's name has no exact match.
    effective_from: date | None = None  # By default the letter's own date, or else today.


class Confirmation(Choices):
    reviewer: str


class Confirmed(Frozen):
    """What a confirmation did."""

    changed: bool
    clauses: int = 0
    assignments: int = 0
    effective_from: date | None = None  # The day from which the assignments hold.
    is_undated: bool = False  # No date was given or found, so the assignments hold from today.
    undecided: tuple[Message, ...] = ()  # Master clauses left unassigned for lack of data on an investor.
    amended: str | None = None  # The contract that its changes apply to.


def confirm(
    db: Connection, document_id: str, confirmation: Confirmation, settings: Settings | None = None
) -> Confirmed:
    """Make the drafts live, except rejected ones and boilerplate, and assign a letter's to its investors.

    An addendum's changes apply to its contract, which is rebuilt by `settings` or else the environment's.
    """
    document = documents.get(db, document_id, lock=True)
    if document.review is Review.CONFIRMED:
        return Confirmed(changed=False)
    document = decisions.begin(db, Act(document.id, confirmation.reviewer, confirmation.revision))
    [record] = records.load(db, [document.id], text=False)
    listed = record.drafts
    if (
        unknown := set(confirmation.rejected_drafts)
        - {each.id for each in listed}
        - {each.id for each in record.changes}
    ):
        raise ReviewRefused("unknown_draft", Message("review.unknown_drafts", ids=sorted(unknown)))
    accepted = [draft for draft in drafts_to_accept(record) if draft.id not in confirmation.rejected_drafts]
    amended = families.confirm(
        db,
        record,
        confirmation.reviewer,
        settings,
        left_out=confirmation.rejected_drafts,
        effective=confirmation.effective_from,
    )
    document = documents.get(db, document.id)
    kept = {draft.id for draft in accepted}
    rejected = [draft.id for draft in listed if draft.id not in kept]
    fund, holders = letters.holders(db, document, confirmation.fund, confirmation.investor)
    text = results.load_extraction(db, document.id).text
    stated = confirmation.effective_from or letters.date_of(text, record.terms)
    effective = stated or today()
    lasting = [draft for draft in accepted if live.goes_live(draft)]
    assigned, undecided = 0, list[Message]()
    for draft in lasting:
        clause_id = _add_clause(db, document, draft, fund, confirmation.reviewer)
        for holder in holders:
            applies = document.kind is Kind.ISL or _applies(draft.condition, holder)
            if applies is None:
                clause = draft.clause_number or draft.category
                undecided.append(
                    Message("review.clause_for_investor", clause=clause, investor=holder.investor)
                )
            elif applies:
                _assign(db, document, clause_id, holder, effective)
                assigned += 1
    is_undated = bool(assigned) and stated is None
    set_state(db, [draft.id for draft in accepted], DraftState.ACCEPTED)
    set_state(db, rejected, DraftState.REJECTED)
    decision: JsonValue = {
        "accepted": [draft.id for draft in accepted],
        "rejected": [*rejected],
        "fund": fund,
        "investor": holders[0].investor if document.kind is Kind.ISL else None,
        "effective_from": effective.isoformat(),
        "is_undated": is_undated,
        "undecided": [str(case) for case in undecided],
        "undecided_message": Message.joined(undecided, "; ").stored() if undecided else None,
    }
    proposed: JsonValue = {"drafts": [draft.id for draft in listed if draft.confidence is not None]}
    _settle(db, document, Review.CONFIRMED, confirmation.reviewer, "confirm", proposed, decision)
    return Confirmed(
        changed=True,
        clauses=len(lasting),
        assignments=assigned,
        effective_from=effective if assigned else None,
        is_undated=is_undated,
        undecided=tuple(undecided),
        amended=amended,
    )


def reject(db: Connection, act: Act, reason: str = "") -> None:
    """Reject a document: none of its drafts goes live, and it leaves the review queue."""
    document = decisions.begin(db, act)
    _settle(
        db, document, Review.REJECTED, act.reviewer, "reject", document.routing, {"reason": one_line(reason)}
    )


def withdraw(db: Connection, act: Act, reason: str, settings: Settings | None = None) -> None:
    """Undo a confirmation or a rejection. Clauses and assignments stay on record, marked withdrawn."""
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    if document.review is Review.PENDING:
        raise ReviewRefused("not_settled", Message("review.not_settled"))
    if not (reason := one_line(reason)):
        raise ReviewRefused("invalid_value", Message("review.reason_needed"))
    clauses, assignments = tables.clauses, tables.assignments
    own = select(clauses.c.id).where(clauses.c.document_id == document.id, clauses.c.withdrawn_at.is_(None))
    ids = list(db.scalars(own.with_for_update()))
    held = assignments.update().where(assignments.c.clause_id.in_(ids), assignments.c.withdrawn_at.is_(None))
    db.execute(held.values(withdrawn_at=now()))
    db.execute(clauses.update().where(clauses.c.id.in_(ids)).values(withdrawn_at=now()))
    families.withdraw(db, document, act.reviewer, settings)
    document = documents.get(db, document.id)
    decision: JsonValue = {"reason": reason, "was": document.review, "clauses": [*ids]}
    _settle(db, document, Review.PENDING, act.reviewer, "withdraw", None, decision)


def send_to_analysis(db: Connection, act: Act, with_model: bool = False) -> None:
    """Send a document on, whatever its routing. `with_model` says whether a model is set to read it."""
    document = decisions.begin(db, act)
    if progress.gains_by_sending(db, document, with_model=with_model) or not progress.is_sent(document):
        decisions.log(db, document, act.reviewer, "send_to_analysis", machine_value=document.routing)
        progress.send_to_analysis(db, document.id, with_model=with_model)


def _settle(
    db: Connection,
    document: Document,
    to: Review,
    by: str,
    action: str,
    machine: JsonValue,
    person: JsonValue,
) -> None:
    """Change a document's review state, log the decision, and update the status that follows from it."""
    document = documents.update(db, document, review=to)
    if to is Review.PENDING:  # An approval is not judged while a confirmation stands.
        document = progress.follow_change(db, document, document)
    progress.reconsider(
        db, decisions.log(db, document, by, action, machine_value=machine, person_value=person)
    )


def _applies(condition: Condition | None, holder: Commitment) -> bool | None:
    return condition is None or applies_to(condition, holder.amount, holder.currency, holder.investor_type)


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
        "traits": draft.traits and draft.traits.model_dump_json(),
        "confirmed_by": reviewer,
        "confirmed_at": now(),
    }
    return int(db.execute(tables.clauses.insert().returning(tables.clauses.c.id), row).scalar_one())


def _assign(db: Connection, document: Document, clause_id: int, holder: Commitment, effective: date) -> None:
    """Give a live clause to an investor. A master letter's clause never holds before their closing."""
    is_master = document.kind is Kind.MSL
    row = {
        "commitment_id": holder.id,
        "clause_id": clause_id,
        "origin": Origin.MASTER_LETTER if is_master else Origin.OWN_LETTER,
        "effective_from": max(effective, holder.closing_date or effective) if is_master else effective,
    }
    db.execute(tables.assignments.insert(), row)
