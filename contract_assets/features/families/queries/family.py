"""Reading a contract's family: its members in order, what each changes, and what is missing."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.amendments.applying import conform
from contract_assets.amendments.conformed import Conformed, Outcome, Sourced
from contract_assets.amendments.describing import describe
from contract_assets.amendments.models import Identity, Relation
from contract_assets.amendments.series import missing
from contract_assets.in_force.changes import Amends, DraftChange
from contract_assets.in_force.models import InForce
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, families, family_readings, records, results
from contract_assets.ledger.columns import today
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.messages import Message

_SERIES = (Relation.ADDENDUM, Relation.TERMINATION, Relation.RESTATEMENT)


class DescribedChange(DraftChange):
    description: Message
    problem: Message | None = None  # Why it is not, or would not be, applied to the contract.


class Member(Frozen):
    """A document on a family's timeline."""

    id: str
    filename: str
    name: Message
    day: date | None
    review: Review
    revision: int
    amends: Amends | None
    is_applied: bool  # It is confirmed and linked, so its accepted changes hold from their days.
    changes: tuple[DescribedChange, ...]

    @property
    def serial(self) -> int | None:
        """Its number among the contract's addenda. Annexes and acts are numbered apart."""
        amends = self.amends
        counts = (
            amends and amends.document and amends.relation in _SERIES and self.review is not Review.REJECTED
        )
        return amends.serial if amends and counts else None


class Family(Frozen):
    contract: Member | None  # None while the base is not stored, or not settled.
    in_force: InForce | None
    members: tuple[Member, ...]  # By date.
    missing: tuple[int, ...]  # The numbers of addenda that come before a stored one.

    @property
    def gaps(self) -> Message | None:
        numbers = list(map(str, self.missing))
        return Message("families.missing", n=len(numbers), numbers=numbers) if numbers else None

    def missing_before(self, member: Member) -> list[int]:
        """The missing numbers whose place on the timeline is just before this member."""
        series = [each for each in self.members if each.serial]
        return [n for n in self.missing if member is next((m for m in series if (m.serial or 0) > n), None)]


def _name_of(record: Record, own: Identity) -> Message:
    """Such as "Addendum No. 2 of 2026-09-01"."""
    amends = record.amends
    what = Message(f"families.relation_{(amends.relation or 'other') if amends else 'contract'}")
    number = (amends and amends.serial) or own.number
    parts = [what, *([Message("families.numbered", number=str(number))] if number else [])]
    if own.date:
        parts.append(Message("families.dated", day=Message.day(own.date)))
    return Message.joined(parts)


def family_of(db: Connection, document_id: str, on: date | None = None) -> Family:
    """The family of a contract, or the one that a document belongs to."""
    contract = _contract_of(db, document_id, on)
    if contract.in_force is None:
        return Family(contract=None, in_force=None, members=(_member(db, contract, {}),), missing=())
    key = str(contract.id)
    versions = families.versions_of(db, key)
    near = ([*families.linked_to(db, each), *family_readings.may_cite(db, each)] for each in versions)
    ids = sorted({member for members in near for member in members} - {key})
    loaded = (
        r
        for chunk in documents.in_chunks(ids, 100)
        for r in records.load(db, chunk, text=False, drafts=False)
    )
    related = [record for record in loaded if record.amends and _may_belong(record.amends, versions)]
    problems = _problems(db, contract, related)
    members = sorted((_member(db, record, problems) for record in related), key=_place)
    serials = [member.serial for member in members]
    bound = sum(part.kind == "amendment" for part in contract.prescreen.parts) if contract.prescreen else 0
    return Family(
        contract=_member(db, contract, problems),
        in_force=contract.in_force,
        members=tuple(members),
        missing=tuple(missing([*range(1, bound + 1), *serials])),
    )


def work_on(db: Connection, document_id: str) -> list[Message]:
    """What people have linked to a document, which its deletion would undo."""
    return [Message("families.linked_documents", n=len(families.linked_to(db, document_id)))]


def _contract_of(db: Connection, document_id: str, on: date | None) -> Record:
    [record] = records.load(db, [documents.get(db, document_id).id], text=False, drafts=False, on=on)
    amends = record.amends
    is_member = record.in_force is None or not families.linked_to(db, document_id)
    if amends and (base := amends.document) and is_member:
        while restated := families.restated_by(db, base):
            base = restated
        return records.load(db, [base], text=False, drafts=False, on=on)[0]
    return record


def _may_belong(amends: Amends, versions: list[str]) -> bool:
    is_undecided = amends.document is None and not amends.linked
    return amends.document in versions or (is_undecided and any(key in amends.candidates for key in versions))


def conformed_with(db: Connection, contract: Record, changes: list[Sourced]) -> Conformed:
    text, terms = results.load_extraction(db, str(contract.id)).text, contract.own_terms
    assert terms is not None, "only a prescreened document is a contract"
    return conform(str(contract.id), text, terms, changes)


def _problems(db: Connection, contract: Record, related: list[Record]) -> dict[tuple[str, str], Message]:
    """Why changes do not apply. A document's drafts are tried among the confirmed changes, by their days."""
    confirmed = families.confirmed_changes(db, str(contract.id))
    outcomes: list[Outcome] = list(conformed_with(db, contract, confirmed).outcomes) if confirmed else []
    for record in [*related, *([] if contract.amends else [contract])]:
        own = [Sourced(str(record.id), each) for each in record.changes if each.state != "rejected"]
        if own and all(each.document != record.id for each in confirmed):
            tried = sorted([*confirmed, *own], key=lambda each: each.change.effective or today())
            outcomes += [
                each for each in conformed_with(db, contract, tried).outcomes if each.document == record.id
            ]
    return {
        (each.document, each.change.id): each.problem
        for each in outcomes
        if each.problem and isinstance(each.change, DraftChange)
    }


def _member(db: Connection, record: Record, problems: dict[tuple[str, str], Message]) -> Member:
    key, amends = str(record.id), record.amends
    own = family_readings.identities_of(db, [key]).get(key, Identity())
    is_placed = amends is None or (amends.linked and amends.document is not None)
    return Member(
        id=key,
        filename=record.filename,
        name=_name_of(record, own),
        day=own.date,
        review=record.review,
        revision=record.revision,
        amends=amends,
        is_applied=is_placed
        and any(change.state != "pending" for change in record.changes)
        and record.review is Review.CONFIRMED,
        changes=tuple(
            DescribedChange(**dict(each), description=describe(each), problem=problems.get((key, each.id)))
            for each in record.changes
        ),
    )


def _place(member: Member) -> tuple[date, int, str]:
    return member.day or date.max, (member.amends and member.amends.serial) or 0, member.id
