"""Builds a grid: which documents are its rows, and their cells with people's verdicts laid over them."""

from collections.abc import Iterator, Sequence
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.grid.queries.cells import Cells, digests_of, model_answers
from contract_assets.features.grid.rules.models import (
    Cell,
    Column,
    ColumnKind,
    Grid,
    Kept,
    Quote,
    Row,
    verdict_key,
)
from contract_assets.features.grid.tables import grid_verdicts
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.selection import Selection
from contract_assets.language.text import Span
from contract_assets.ledger import facts, families
from contract_assets.ledger.database import Ledger, count_rows
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.tables import documents, terms_in_force, texts
from contract_assets.messages import Message

_AT_ONCE = 250
_CAUTIONS = ("grid.as_signed", "grid.unplaced")  # They are of the day, not of the verdict.


def row_ids(db: Connection, which: Filter) -> list[str]:
    """The filter's documents, but for side letters and for the addenda that a contract's row stands for."""
    selection = Selection(db, which)
    rows = selection.rows(documents.c.kind, terms_in_force.c.is_contract)
    kept = {key for key, kind, _ in rows if which.kind or kind in (None, Kind.CONTRACT)}
    for chunk in in_chunks([key for key, _, is_contract in rows if not is_contract]):
        kept -= {key for key, link in families.links_of(db, chunk).items() if link.base}
    return [key for key in selection.ids() if key in kept]


def grid_of(ledger: Ledger, which: Filter, columns: Sequence[Column], *, paged: bool = False) -> Grid:
    """Every row, or with `paged` those of the filter's page."""
    with ledger.reading() as db:
        ids, notes = row_ids(db, which), tuple(listing.notes(db, which))
    rows: list[Row] = []
    for chunk in in_chunks(ids[which.offset :][: which.limit] if paged else ids, _AT_ONCE):
        with ledger.reading() as db:
            rows += rows_of(db, chunk, columns, which.day)
    return Grid(on=which.day, columns=tuple(columns), rows=tuple(rows), total=len(ids), notes=notes)


def rows_of(db: Connection, ids: Sequence[str], columns: Sequence[Column], day: date) -> Iterator[Row]:
    machine, verdicts = Cells(db, ids, columns, day), facts.standing(db, grid_verdicts, ids)
    for record in machine.records:
        key, cells = str(record.id), []
        for column in columns:
            cell = machine.of(record, column)
            if not cell.verdict and (stored := verdicts[key].get(verdict_key(column, cell))):
                cell = _judged(db, cell, Kept.model_validate_json(stored), machine.digests[key])
            cells.append(cell)
        yield Row(id=key, filename=record.filename, cells=tuple(cells))


def _judged(db: Connection, machine: Cell, kept: Kept, text_digest: str | None) -> Cell:
    """The person's cell stands. It says so if the machine has come to another answer since."""
    own = [note for note in kept.cell.notes if note.code not in ("grid.confidence", *_CAUTIONS)]
    notes = (*own, *(note for note in machine.notes if note.code in _CAUTIONS))
    cell = kept.cell.model_copy(update={"notes": notes})
    if cell.addendum or kept.text_digest != text_digest:
        cell = cell.model_copy(update={"quotes": tuple(_found_again(db, quote) for quote in cell.quotes)})
    if machine.answer not in (kept.machine, cell.answer):
        return cell.noting(Message("grid.machine_differs", answer=machine.answer))
    return cell


def _found_again(db: Connection, quote: Quote) -> Quote:
    text, words = (
        db.scalar(select(texts.c.text).where(texts.c.document_id == quote.document)),
        quote.span.quote,
    )
    if quote.span.matches(text or ""):
        return quote
    if (start := (text or "").find(words)) < 0:
        return quote.model_copy(update={"is_placed": False})
    return quote.model_copy(update={"span": Span(start=start, end=start + len(words), quote=words)})


def unasked(
    db: Connection, which: Filter, columns: Sequence[Column], model: str | None
) -> list[tuple[str, Column]]:
    """Each document and question that this model has not answered on the text as it stands."""
    questions, due = [column for column in columns if column.kind is ColumnKind.QUESTION], []
    for chunk in in_chunks(row_ids(db, which) if questions else []):
        digests, answers = digests_of(db, chunk), model_answers(db, chunk)
        for key in filter(digests.get, chunk):
            for question in questions:
                kept = answers[key].get(question.key.casefold())
                if not kept or (kept.text_digest, kept.model) != (digests[key], model):
                    due.append((key, question))
    return due


def resting_on(addendum: str) -> ColumnElement[bool]:
    """The verdicts that may hold an addendum's words. Each names it, in its key or in a note."""
    key, content = grid_verdicts.c["key"], grid_verdicts.c.content
    return key.startswith(f"{addendum}@", autoescape=True) | content.contains(addendum, autoescape=True)


def work_on(db: Connection, document_id: str) -> list[Message]:
    """The verdicts that deleting a document would erase: those on its row, and those on its words."""
    its = (grid_verdicts.c.document_id == document_id) | resting_on(document_id)
    return [Message("grid.judged_cells", n=count_rows(db, grid_verdicts, its, facts.stands(grid_verdicts)))]
