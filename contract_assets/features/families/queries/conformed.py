"""Reading a contract as amended on a day, with a note on the source of each change."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection

from contract_assets.amendments.conformed import Conformed, Outcome
from contract_assets.amendments.describing import describe
from contract_assets.features.families.queries.family import conformed_with, family_of
from contract_assets.in_force.changes import day_of
from contract_assets.ledger import families, records
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.messages import Message


class ConformedText(NamedTuple):
    record: Record  # The contract's, on that day.
    conformed: Conformed
    names: dict[str, Message]  # Of the amending documents, by id.
    caption: Message
    warnings: tuple[Message, ...]  # What the text leaves out.

    @property
    def nowhere(self) -> list[Outcome]:
        """The changes that belong to no one clause."""
        placed = {index for paragraph in self.conformed.paragraphs for index in paragraph.changes}
        return [each for index, each in enumerate(self.conformed.outcomes) if index not in placed]

    def noted_at(self, position: int) -> list[Outcome]:
        """The changes to note after a paragraph. One that runs over several is noted after the last."""
        paragraphs = self.conformed.paragraphs
        going_on = paragraphs[position + 1].changes if position + 1 < len(paragraphs) else ()
        return [self.conformed.outcomes[i] for i in paragraphs[position].changes if i not in going_on]

    def note_on(self, outcome: Outcome) -> Message:
        name, change = self.names[outcome.document], outcome.change
        if outcome.problem:
            return Message("families.not_applied", name=name, problem=outcome.problem)
        day = Message.day(change.effective or date.min)
        return Message("families.changed_by", name=name, day=day, change=describe(change))


def conformed_text(db: Connection, document_id: str, on: date | None = None) -> ConformedText:
    """The contract with the confirmed changes that are in effect on a day, by default today."""
    family, day = family_of(db, document_id, on), on or today()
    if (contract := family.contract) is None:
        raise ReviewRefused("not_a_contract", Message("families.no_contract", id=document_id))
    [record] = records.load(db, [contract.id], text=False, drafts=False, on=day)
    changes = families.confirmed_changes(db, contract.id)
    held = [each for each in changes if day_of(each) <= day]
    names = {member.id: member.name for member in family.members} | {contract.id: Message("families.bound")}
    drafts = [
        names[member.id]
        for member in (*([] if contract.amends else [contract]), *family.members)
        if member.changes and not member.is_applied and member.review is not Review.REJECTED
    ]
    warnings = (
        family.gaps,
        Message("families.unconfirmed", names=drafts) if drafts else None,
        Message("families.later_changes", n=later) if (later := len(changes) - len(held)) else None,
    )
    caption = Message("families.caption", day=Message.day(day))
    return ConformedText(
        record, conformed_with(db, record, held), names, caption, tuple(filter(None, warnings))
    )
