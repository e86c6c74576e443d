"""Who gets each clause of a side letter, and what a person must still say before it is confirmed."""

from datetime import date

from pydantic import Field
from sqlalchemy import Connection

from contract_assets.features.funds.queries.outlook import Outlook, letter_outlook
from contract_assets.features.review.queries.acceptance import drafts_to_accept
from contract_assets.features.review.queries.doubts import LetterDoubts, doubts_of, unanswered
from contract_assets.features.review.queries.placement import LetterChoices, Placement, as_confirmed
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, live
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.records import Record
from contract_assets.messages import Message


class Preview(Frozen):
    effective_from: date | None = None
    clauses: tuple[Outlook, ...] = ()
    # The same investors' live letters by id, with their first days.
    other_letters: dict[str, date] = Field(default_factory=dict)
    restates: tuple[str, ...] = ()  # Those of them that it replaces, or is replaced by.
    questions: dict[str, Message] = Field(default_factory=dict)  # By the code of their refusals.
    warnings: tuple[Message, ...] = ()
    doubts: LetterDoubts = LetterDoubts()


def preview(db: Connection, record: Record, choices: LetterChoices | None = None) -> Preview:
    """Without `choices`, a confirmed letter is shown as it stands."""
    document = documents.get(db, str(record.id))
    drafts = list(filter(live.goes_live, drafts_to_accept(record)))
    doubts = unanswered(db, document.id, drafts, doubts_of(db, document.id, drafts) if drafts else {})
    if choices is None and (standing := as_confirmed(db, document)):
        clauses = tuple(letter_outlook(db, document.id))
        return Preview(
            effective_from=standing.effective_from,
            clauses=clauses,
            restates=standing.restates or (),
            doubts=doubts,
        )
    try:
        placed = Placement(db, document, choices or LetterChoices())
    except ReviewRefused as refused:
        return Preview(questions={refused.code: refused.message}, doubts=doubts)
    return Preview(
        effective_from=placed.letter.first_day if placed.is_dated else None,
        clauses=tuple(placed.outlook(drafts)),
        other_letters={key: letter.first_day for key, letter in placed.others.items()},
        restates=placed.ended,
        questions={question.code: question.message for question in reversed(placed.questions)},
        warnings=tuple(placed.warnings),
        doubts=doubts,
    )
