"""Confirming and correcting a cell. A term is corrected in the contract's record, as on its page."""

import re
from datetime import date
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection

from contract_assets.features.grid.queries import columns, grids
from contract_assets.features.grid.queries.cells import Cells
from contract_assets.features.grid.rules.answers import STATUS, UNTIL
from contract_assets.features.grid.rules.models import (
    Cell,
    Column,
    ColumnKind,
    Kept,
    Quote,
    State,
    Verdict,
    verdict_key,
)
from contract_assets.features.grid.tables import grid_verdicts
from contract_assets.features.review.acts import term_edits
from contract_assets.features.review.acts.places import Place
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, facts, results
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.messages import Message
from contract_assets.settings import Settings

LONGEST_ANSWER, LONGEST_QUOTE = 500, 4000


class Judgement(Frozen):
    """What a person says of one cell."""

    column: str
    action: Literal["confirm", "correct", "not_found", "reset"]
    answer: str = Field("", description="For `correct`.")
    quote: str = Field("", description="For `correct`: the document's words that say so.")
    on: date | None = Field(None, description="The day of the grid. By default today.")
    seen: str | None = Field(None, description="The pages send a fingerprint of the cell that they showed.")


def judge(db: Connection, settings: Settings, document_id: str, said: Judgement, reviewer: str) -> Cell:
    """Append the verdict, and return the cell as it then shows."""
    document, day = documents.get(db, document_id, lock=True), said.on or today()
    [column] = columns.named(db, settings, [said.column], document.kind)
    if column.kind is ColumnKind.TERM and column.name in (STATUS, UNTIL):
        raise _invalid(Message("grid.follows_from_terms"))
    cells, shown = Cells(db, [document.id], [column], day), cell_of(db, document.id, column, day)
    machine = cells.of(cells.records[0], column)
    if said.seen not in (None, shown.fingerprint):
        raise ReviewRefused("stale_cell", Message("grid.stale"))
    act, cell = Act(document.id, reviewer), None
    if said.action == "confirm":
        if shown.verdict:
            return shown
        if shown.state is State.NOT_READ:
            raise _invalid(Message("grid.nothing_to_confirm"))
        cell = shown.model_copy(update={"verdict": Verdict(action="confirmed", reviewer=reviewer, at=now())})
    elif said.action == "reset":
        if machine.verdict:
            term_edits.restore(db, act, column.name, settings)
    else:
        cell = _corrected(db, cells, machine, said, act)
        if column.kind is ColumnKind.TERM:
            if machine.addendum:
                raise _invalid(Message("grid.term_is_amended", id=machine.addendum))
            typed = str(cell.answer) if cell.state is State.FOUND else ""
            places = [Place(start=quote.span.start, end=quote.span.end) for quote in cell.quotes]
            term_edits.correct(db, act, column.name, typed, settings, places)
            cell = None
    kept = cell and Kept(cell=cell, text_digest=document.text_digest, machine=machine.answer)
    facts.append(db, grid_verdicts, document.id, verdict_key(column, machine), kept, reviewer)
    return cell_of(db, document.id, column, day)


def cell_of(db: Connection, document_id: str, column: Column, day: date) -> Cell:
    return next(grids.rows_of(db, [document_id], [column], day)).cells[0]


def _corrected(db: Connection, cells: Cells, machine: Cell, said: Judgement, act: Act) -> Cell:
    own = {
        "verdict": Verdict(action="corrected", reviewer=act.reviewer, at=now()),
        "addendum": machine.addendum,
    }
    if said.action == "not_found":
        return Cell.not_found().model_copy(update=own)
    if not 0 < len(answer := one_line(said.answer)) <= LONGEST_ANSWER or len(said.quote) > LONGEST_QUOTE:
        raise _invalid(Message("grid.bad_answer", answer=LONGEST_ANSWER, quote=LONGEST_QUOTE))
    quotes = (
        (cells.numbered(_placed(db, act.document_id, machine, said.quote)),) if one_line(said.quote) else ()
    )
    return Cell(state=State.FOUND, answer=Message.verbatim(answer), quotes=quotes).model_copy(update=own)


def _placed(db: Connection, document_id: str, machine: Cell, typed: str) -> Quote:
    """Where the typed words stand, whatever their case and spacing: as the machine's quote, or first."""
    for quote in machine.quotes:
        if one_line(quote.span.quote) == one_line(typed):
            return quote
    words = re.compile(r"\s".join(map(re.escape, one_line(typed).split())), re.IGNORECASE)
    for key in filter(None, (document_id, machine.addendum)):
        if documents.get(db, key).text_digest:
            text = results.load_extraction(db, key).text
            if found := words.search(text.text):
                return Quote(document=key, span=text.span(*found.span()))
    raise _invalid(Message("grid.no_such_words"))


def forget_amendment(db: Connection, addendum: str) -> None:
    """Erase the verdicts that hold a deleted addendum's words."""
    db.execute(grid_verdicts.delete().where(grids.resting_on(addendum)))


def _invalid(message: Message) -> ReviewRefused:
    return ReviewRefused("invalid_value", message)
