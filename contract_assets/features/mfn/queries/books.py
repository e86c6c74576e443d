"""Loads a fund's `Book` from the ledger."""

from dataclasses import fields
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from contract_assets.features.mfn import tables as mfn_tables
from contract_assets.features.mfn.queries import issued
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.models import Book, Parameters, Ruling
from contract_assets.features.mfn.rules.redaction.redactor import Letter, Redactor
from contract_assets.language.text import Span
from contract_assets.ledger import documents, holdings, results, tables
from contract_assets.ledger.columns import today
from contract_assets.ledger.states import Review

_CLAUSES = tables.clauses


def eligibility(db: Connection, fund: str, day: date | None = None) -> Eligibility:
    return Eligibility(load(db, fund), day or today())


def load(db: Connection, fund: str) -> Book:
    """Loads the fund's facts and the entries about its live clauses."""
    facts = holdings.load(db, fund)

    def of_live_clauses(table: Table) -> list[Row[Any]]:
        joined = select(table).join(_CLAUSES, _CLAUSES.c.id == table.c.clause_id)
        is_live = _CLAUSES.c.fund == fund, _CLAUSES.c.withdrawn_at.is_(None)
        return list(db.execute(joined.where(*is_live).order_by(*table.primary_key)))

    readings = of_live_clauses(mfn_tables.readings)
    return Book(
        **{field.name: getattr(facts, field.name) for field in fields(facts)},
        parameters={r.clause_id: Parameters(**r.parameters) for r in readings if r.parameters is not None},
        statuses={r.clause_id: tuple(r.statuses) for r in readings if r.statuses is not None},
        wordings={r.clause_id: r.wording for r in readings if r.wording},
        offered={r.clause_id: r.offered for r in readings if r.offered is not None},
        doubts={r.clause_id: _spans(r.doubts) for r in readings if r.doubts},
        rulings={
            (row.commitment_id, row.clause_id): Ruling(
                row.allowed, row.note, row.ruled_by, row.last_form or 0
            )
            for row in of_live_clauses(mfn_tables.rulings)
        },
        rounds=tuple(issued.rounds_of(db, fund)),
        forms=tuple(issued.forms_of(db, facts)),
    )


def answered_doubts(db: Connection, document_id: str) -> dict[str, tuple[Span, ...]]:
    """By draft, the words of a letter on which a person has said whether its clause may be offered."""
    readings = mfn_tables.readings
    query = select(_CLAUSES.c.draft_id, readings.c.doubts).join_from(readings, _CLAUSES)
    rows = db.execute(query.where(_CLAUSES.c.document_id == document_id, readings.c.offered.is_not(None)))
    return {row.draft_id: _spans(row.doubts) for row in rows}


def _spans(stored: list[object] | None) -> tuple[Span, ...]:
    return tuple(map(Span.model_validate, stored or ()))


def redactor(db: Connection, book: Book) -> Redactor:
    """A redactor that knows the register's names, and all that the letters say."""
    letters = {}
    for key in book.letters:
        report = results.load_report(db, documents.get(db, key))
        written = [it.name for it in (report.investor, *report.co_investors) if it] if report else []
        text = db.scalar(select(tables.texts.c.text).where(tables.texts.c.document_id == key)) or ""
        letters[key] = Letter(text, tuple(written))
    return Redactor(book, letters)


def unconfirmed_letters(db: Connection, fund: str) -> int:
    """Counts the side letters that await review and belong to this fund or to no fund yet."""
    letter = tables.documents.c
    waiting = letter.kind.in_(["isl", "msl"]), letter.review == Review.PENDING
    return db.scalar(select(func.count()).where(*waiting, (letter.fund == fund) | letter.fund.is_(None))) or 0
