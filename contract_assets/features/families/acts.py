"""Recording which contract a document belongs to, and which of its changes hold."""

from collections.abc import Collection, Iterable
from datetime import date

from sqlalchemy import Connection

from contract_assets.amendments.models import Action, Match
from contract_assets.analysis.kinds import Kind
from contract_assets.in_force.changes import Confirmed, DraftChange
from contract_assets.ledger import decisions, documents, facts, families, family_readings, records
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.ledger.families import CONFIRMED, Link, Linking
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import change_decisions, family_links
from contract_assets.messages import Message
from contract_assets.pipeline import rebuilding
from contract_assets.settings import Settings, load_settings


def link(db: Connection, act: Act, base_id: str, settings: Settings) -> bool:
    """Settle a document's contract, which a confirmed one then changes. False if it was so already."""
    document, record = _begin(db, act)
    _check_base(db, document, base_id)
    if _link_of(db, document.id) == (wanted := Link(Linking.LINKED, base_id)):
        return False
    if document.review is Review.CONFIRMED and any(change.state == "pending" for change in record.changes):
        _accept(db, record, act.reviewer)  # It was confirmed before changes were read.
    _relink(db, document, wanted, act.reviewer, settings)
    # The log names no base, since it would outlive that base's deletion.
    decisions.log(db, documents.get(db, document.id), act.reviewer, "link")
    return True


def unlink(db: Connection, act: Act, settings: Settings) -> bool:
    """Settle that a document belongs to none of the stored contracts. False if nothing changed."""
    document, record = _begin(db, act)
    if record.amends is None or _link_of(db, document.id) == (wanted := Link(Linking.ALONE, None)):
        return False
    _relink(db, document, wanted, act.reviewer, settings)
    decisions.log(db, documents.get(db, document.id), act.reviewer, "unlink")
    return True


def decide_change(db: Connection, act: Act, change_id: str, *, left_out: bool) -> None:
    """Leave a change out of the coming confirmation, or put it back."""
    document = decisions.begin(db, act)
    changes = families.memberships(db, [document.id]).get(document.id, families.Membership()).changes
    if not (change := next((each for each in changes if each.id == change_id), None)):
        raise NotFound(Message("families.unknown_change", id=change_id))
    if left_out != (change.state == "rejected"):
        facts.append(db, change_decisions, document.id, change.id, change if left_out else None, act.reviewer)
        action = "reject_change" if left_out else "reopen_change"
        decisions.log(db, document, act.reviewer, action, subject=change.id)


def confirm(
    db: Connection,
    record: Record,
    reviewer: str,
    settings: Settings | None,
    *,
    left_out: Collection[str] = (),
    effective: date | None = None,
) -> str | None:
    """The family's part of a confirmation. Returns the contract that it changed, if any."""
    amends, key = record.amends, str(record.id)
    if needs_link(record):
        assert amends is not None
        raise ReviewRefused("needs_link", Message(f"families.needs_link_{amends.match}", id=key))
    if (
        amends
        and amends.match is Match.EXACT
        and not amends.linked
        and not _descends(db, amends.document, key)
    ):
        _append(db, key, Link(Linking.BY_CONFIRMING, amends.document), reviewer)
    if not record.changes:
        return None
    _accept(db, record, reviewer, left_out, effective)
    link = _link_of(db, key)
    _amend(db, [key, link.base if link else None], settings)
    return link.base if link else key


def needs_link(record: Record) -> bool:
    """Whether a document changes a contract, and which one is neither sure nor settled by a person."""
    amends = record.amends
    is_open = amends is not None and amends.match is not Match.EXACT and not amends.linked
    return is_open and bool(record.changes) and record.in_force is None


def withdraw(db: Connection, document: Document, reviewer: str, settings: Settings | None) -> None:
    """Take back what a locked document's confirmation did to its family."""
    link = _link_of(db, document.id)
    if link and link.how is Linking.BY_CONFIRMING:
        _append(db, document.id, Link(Linking.OPEN, None), reviewer)
    if CONFIRMED in facts.standing(db, change_decisions, [document.id])[document.id]:
        facts.append(db, change_decisions, document.id, CONFIRMED, None, reviewer)
        _amend(db, [document.id, link.base if link else None], settings)


def _accept(
    db: Connection,
    record: Record,
    reviewer: str,
    left_out: Collection[str] = (),
    effective: date | None = None,
) -> None:
    """A day that the person gives holds for all changes. One that has no day holds from today.

    A termination that has none must be given one, and the changes with days of their own keep those.
    """
    key = str(record.id)
    kept = [change for change in record.changes if change.id not in left_out and change.state != "rejected"]
    waits = any(change.action is Action.TERMINATE and not change.effective for change in kept)
    if waits and not effective and _link_of(db, key) != Link(Linking.ALONE, None):
        raise ReviewRefused("needs_day", Message("families.needs_day"))

    def decided(change: DraftChange) -> DraftChange:
        day = (change.effective or effective) if waits else (effective or change.effective)
        if change.action is not Action.TERMINATE:
            day = day or today()
        return change.model_copy(
            update={"state": "accepted" if change in kept else "rejected", "effective": day}
        )

    confirmed = Confirmed(
        is_own=record.in_force is not None and not (record.amends and record.amends.relation),
        serial=record.amends.serial if record.amends else None,
        signed=family_readings.identities_of(db, [key])[key].date,
        changes=tuple(map(decided, record.changes)),
    )
    facts.append(db, change_decisions, key, CONFIRMED, confirmed, reviewer)


def _begin(db: Connection, act: Act) -> tuple[Document, Record]:
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    if document.prescreen_result_id is None:
        raise ReviewRefused("not_ready", Message("families.not_prescreened"))
    if document.kind is not Kind.CONTRACT:
        raise ReviewRefused("invalid_link", Message("families.side_letter"))
    return document, records.load(db, [document.id], text=False, drafts=False)[0]


def _check_base(db: Connection, document: Document, base_id: str) -> None:
    if _descends(db, base_id, document.id):
        raise ReviewRefused("invalid_link", Message("families.own_base"))
    base = documents.get(db, base_id)
    in_force = records.load(db, [base.id], text=False, drafts=False)[0].in_force
    if in_force is None and not families.restated_by(db, base.id):
        raise ReviewRefused("invalid_link", Message("families.base_is_no_contract", id=base.id))


def _descends(db: Connection, member: str | None, ancestor: str) -> bool:
    """Whether links lead from a document to another, or it is that other."""
    seen = {None, ancestor}
    while member not in seen:
        seen.add(member)
        member = above.base if (above := _link_of(db, str(member))) else None
    return member == ancestor


def _link_of(db: Connection, document_id: str) -> Link | None:
    return families.links_of(db, [document_id]).get(document_id)


def _relink(db: Connection, document: Document, link: Link, reviewer: str, settings: Settings) -> None:
    earlier = _link_of(db, document.id)
    _append(db, document.id, link, reviewer)
    if document.review is Review.CONFIRMED:
        _amend(db, [document.id, link.base, earlier.base if earlier else None], settings)


def _amend(db: Connection, ids: Iterable[str | None], settings: Settings | None) -> None:
    for key in sorted(set(filter(None, ids))):
        rebuilding.amend(db, key, settings or load_settings())


def _append(db: Connection, document_id: str, link: Link, reviewer: str) -> None:
    row = {"document_id": document_id, "base_id": link.base, "how": link.how, "reviewer": reviewer}
    db.execute(family_links.insert(), {**row, "recorded_at": now()})
