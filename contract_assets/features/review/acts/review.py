"""Confirming or rejecting a document, and withdrawing that. Only a confirmation makes drafts live."""

from datetime import date

from pydantic import JsonValue
from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.features.families import acts as families
from contract_assets.features.funds.acts import assignments
from contract_assets.features.funds.acts import letters as fund_letters
from contract_assets.features.funds.queries.outlook import letter_outlook
from contract_assets.features.review.acts import live_clauses, offering
from contract_assets.features.review.acts.draft_edits import set_state
from contract_assets.features.review.queries import elections
from contract_assets.features.review.queries.acceptance import drafts_to_accept, settled_unseen
from contract_assets.features.review.queries.doubts import LetterDoubts
from contract_assets.features.review.queries.placement import LetterChoices, Placement
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents, live, progress, records
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import DraftState, Review
from contract_assets.messages import Message
from contract_assets.settings import Settings


class Choices(LetterChoices, offering.Answers):
    """What a person says when they confirm a document."""

    revision: int | None = None  # The revision they saw. If it is outdated, the confirmation is refused.
    rejected_drafts: tuple[str, ...] = ()  # The ids of drafts, or of changes.


class Confirmation(Choices):
    reviewer: str


class Confirmed(Frozen):
    """What a confirmation did."""

    changed: bool
    clauses: int = 0
    assignments: int = 0
    effective_from: date | None = None  # The day from which the assignments hold.
    investors: tuple[str, ...] = ()  # Those of an individual letter.
    undecided: tuple[
        Message, ...
    ] = ()  # Clauses that are not assigned until a person or the register says so.
    restated: tuple[str, ...] = ()  # The letters that it ends.
    restored: tuple[Message, ...] = ()  # The elections that apply again.
    warnings: tuple[Message, ...] = ()
    conditions: tuple[Message, ...] = ()  # How each clause's condition was read.
    doubts: LetterDoubts = LetterDoubts()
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
    lasting = [draft for draft in accepted if live.goes_live(draft)]
    placed = None if document.kind is Kind.CONTRACT else Placement(db, document, confirmation)
    if placed and placed.questions:
        raise placed.questions[0]
    fund = placed.fund.slug if placed else document.fund
    made = live_clauses.make_live(db, document.id, lasting, fund, confirmation.reviewer)
    set_state(db, [draft.id for draft in accepted], DraftState.ACCEPTED)
    set_state(db, rejected, DraftState.REJECTED)
    decision: JsonValue = {
        "accepted": [draft.id for draft in accepted],
        "rejected": [*rejected],
        "fund": fund,
        "investor": "; ".join(placed.investors) or None if placed else None,
        "effective_from": placed.letter.first_day.isoformat() if placed else None,
        "restates": [*placed.ended] if placed else [],
    }
    proposed: JsonValue = {"drafts": [draft.id for draft in listed if draft.confidence is not None]}
    _settle(db, document, Review.CONFIRMED, confirmation.reviewer, "confirm", proposed, decision)
    confirmed = Confirmed(changed=True, clauses=len(lasting), amended=amended)
    if placed:
        confirmed, act = _assign(db, document, placed, confirmed), Act(document.id, confirmation.reviewer)
        doubts = offering.record(db, act, placed.fund.slug, lasting, made, confirmation)
        return confirmed.model_copy(update={"doubts": doubts})
    if confirmation.offer or confirmation.withhold:
        raise ReviewRefused("invalid_value", Message("review.offering_needs_letter"))
    fund_letters.forget(db, document.id)  # It may have been confirmed as a side letter before.
    return confirmed


def _assign(db: Connection, document: Document, placed: Placement, confirmed: Confirmed) -> Confirmed:
    fund_letters.record(db, document.id, placed.fund.slug, placed.letter, placed.restated_by)
    clauses = letter_outlook(db, document.id)
    undecided = (
        Message("review.clause_for_investor", clause=clause.clause_number or clause.category, investor=name)
        for clause in clauses
        for name in clause.undecided
    )
    assigned = sum(len({it.investor for it in clause.recipients}) for clause in clauses)
    found = {
        "assignments": assigned,
        "effective_from": placed.letter.first_day,
        "investors": tuple(placed.investors),
        "undecided": tuple(undecided),
        "conditions": tuple(
            Message("review.read_as_for", clause=it.clause_number or it.category, condition=it.condition)
            for it in clauses
            if it.condition and it.is_understood
        ),
        "restated": tuple(key for key in placed.ended if key not in placed.restated_by),
        "restored": tuple(elections.taken_from(db, document.id)),
        "warnings": tuple(placed.warnings),
    }
    return confirmed.model_copy(update=found)


def reject(db: Connection, act: Act, reason: str = "") -> None:
    """Reject a document: none of its drafts goes live, and it leaves the review queue."""
    document = decisions.begin(db, act)
    _settle(
        db, document, Review.REJECTED, act.reviewer, "reject", document.routing, {"reason": one_line(reason)}
    )


def withdraw(
    db: Connection, act: Act, reason: str, settings: Settings | None = None, *, with_elections: bool = False
) -> None:
    """Undo a confirmation or a rejection. Clauses and assignments stay on record, marked withdrawn.

    If elections rest on a letter, it is refused with their names, unless `with_elections` is set.
    """
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    if document.review is Review.PENDING:
        raise ReviewRefused("not_settled", Message("review.not_settled"))
    if not (reason := one_line(reason)):
        raise ReviewRefused("invalid_value", Message("review.reason_needed"))
    if not with_elections and (touched := elections.touched_by_withdrawal(db, document.id)):
        raise ReviewRefused("touches_elections", Message.joined(touched))
    if document.review is Review.CONFIRMED:
        [record] = records.load(db, [document.id], text=False)
        set_state(db, settled_unseen(record, decisions.decisions_on(db, document.id)), DraftState.PENDING)
    ids = live_clauses.withdraw(db, document.id)
    families.withdraw(db, document, act.reviewer, settings)
    document = documents.get(db, document.id)
    decision: JsonValue = {"reason": reason, "was": document.review, "clauses": [*ids]}
    _settle(db, document, Review.PENDING, act.reviewer, "withdraw", None, decision)
    if fund := live.fund_of(db, document.id):
        assignments.rebuild(db, fund)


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
    document = decisions.log(db, document, by, action, machine_value=machine, person_value=person)
    if to is Review.PENDING:  # An approval is not judged while a confirmation stands.
        document = progress.follow_change(db, document, document)
    progress.reconsider(db, document)
