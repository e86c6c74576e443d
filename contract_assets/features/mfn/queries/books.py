"""Loads a fund's `Book` from the ledger, and finds the investor or clause that a person has named."""

from collections import defaultdict
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from contract_assets.analysis.letter_terms import Condition
from contract_assets.features.mfn import tables as mfn_tables
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.models import (
    Amendment,
    Book,
    Clause,
    Holding,
    Investor,
    Parameters,
    Ruling,
    Source,
    Transfer,
)
from contract_assets.features.mfn.rules.redaction import Redactor, defined_names
from contract_assets.ledger import documents, funds, results, tables
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.states import Origin, Review
from contract_assets.messages import Message

_CLAUSES, _ASSIGNMENTS = tables.clauses, tables.assignments


def eligibility(db: Connection, fund: str, day: date | None = None) -> Eligibility:
    return Eligibility(load(db, fund), day or today())


def load(db: Connection, fund: str) -> Book:
    """Loads the fund's live clauses and the entries about them. Withdrawn clauses are left out."""
    names = funds.names(db)
    if fund not in names:
        raise NotFound(Message("mfn.no_fund", fund=fund))

    def of_live_clauses(table: Table) -> list[Row[Any]]:
        joined = select(table).join(_CLAUSES, _CLAUSES.c.id == table.c.clause_id)
        is_live = _CLAUSES.c.fund == fund, _CLAUSES.c.withdrawn_at.is_(None)
        return list(db.execute(joined.where(*is_live).order_by(*table.primary_key)))

    assigned = [row for row in of_live_clauses(_ASSIGNMENTS) if row.withdrawn_at is None]
    clauses = _clauses(
        db, fund, {r.clause_id: r.commitment_id for r in assigned if r.origin == Origin.OWN_LETTER}
    )
    readings = of_live_clauses(mfn_tables.readings)
    rates = db.execute(select(mfn_tables.rates).where(mfn_tables.rates.c.fund == fund)).all()
    sold = select(mfn_tables.transfers).join(
        tables.commitments, tables.commitments.c.id == mfn_tables.transfers.c.seller_id
    )
    return Book(
        slug=fund,
        name=names[fund] or fund,
        investors={
            c.id: Investor(name=c.investor, **c.model_dump(exclude={"fund", "investor"}))
            for c in funds.commitments_of(db, fund)
        },
        clauses=clauses,
        assignments=tuple(
            Holding(
                row.commitment_id,
                row.clause_id,
                Source(row.origin),
                row.effective_from,
                row.effective_to,
                elected=row.origin == Origin.ELECTION,
            )
            for row in assigned
        ),
        amendments=tuple(
            Amendment(*row)
            for row in of_live_clauses(mfn_tables.amendments)
            if row.replacement_id is None or row.replacement_id in clauses
        ),
        transfers=tuple(Transfer(*row) for row in db.execute(sold.where(tables.commitments.c.fund == fund))),
        base_currency=rates[0].base if rates else None,
        rates={row.currency: row.rate for row in rates},
        parameters={r.clause_id: Parameters(**r.parameters) for r in readings if r.parameters is not None},
        statuses={r.clause_id: tuple(r.statuses) for r in readings if r.statuses is not None},
        wordings={r.clause_id: r.wording for r in readings if r.wording},
        rulings={
            (row.commitment_id, row.clause_id): Ruling(row.allowed, row.note, row.ruled_by)
            for row in of_live_clauses(mfn_tables.rulings)
        },
    )


def _clauses(db: Connection, fund: str, owners: dict[int, int]) -> dict[int, Clause]:
    rows = db.execute(
        select(_CLAUSES)
        .join(tables.documents, tables.documents.c.id == _CLAUSES.c.document_id)
        .where(
            _CLAUSES.c.fund == fund, _CLAUSES.c.withdrawn_at.is_(None), tables.documents.c.kind != "contract"
        )
        .order_by(_CLAUSES.c.id)
    )
    return {
        row.id: Clause(
            id=row.id,
            document_id=row.document_id,
            category=row.category,
            number=row.clause_number,
            wording=row.wording,
            digest=row.wording_digest,
            spans=row.spans,
            condition=row.condition and Condition.model_validate_json(row.condition),
            owner=owners.get(row.id),
        )
        for row in rows
    }


def redactor(db: Connection, book: Book) -> Redactor:
    """A redactor that knows the register's names, and each investor's names in its own letters."""
    other_names: dict[int, list[str]] = defaultdict(list)
    for key, owner in {c.document_id: c.owner for c in book.clauses.values() if c.owner is not None}.items():
        report = results.load_report(db, documents.get(db, key))
        written = [report.investor.name] if report and report.investor else []
        text = db.scalar(select(tables.texts.c.text).where(tables.texts.c.document_id == key)) or ""
        other_names[owner] += [*written, *defined_names(text, [book.investors[owner].name, *written])]
    return Redactor(book, other_names)


def unconfirmed_letters(db: Connection, fund: str) -> int:
    """Counts the side letters that await review and belong to this fund or to no fund yet."""
    letter = tables.documents.c
    waiting = letter.kind.in_(["isl", "msl"]), letter.review == Review.PENDING
    return db.scalar(select(func.count()).where(*waiting, (letter.fund == fund) | letter.fund.is_(None))) or 0


def find_investor(book: Book, name: str) -> Investor:
    """Finds an investor by its whole name, or by a part that no other name has."""
    wanted, everybody = " ".join(name.casefold().split()), book.investors.values()
    found = [i for i in everybody if i.name.casefold() == wanted]
    found = found or [i for i in everybody if wanted and wanted in i.name.casefold()]
    if len(found) == 1:
        return found[0]
    if found:
        raise NotFound(
            Message("mfn.several_investors", name=name, names="; ".join(i.name for i in found[:5]))
        )
    raise NotFound(Message("mfn.no_investor", name=name))


def find_clause(book: Book, reference: str) -> Clause:
    """Finds a clause by its id, by `INVESTOR:NUMBER`, or by `master:NUMBER`."""
    name, _, number = reference.rpartition(":")
    if not name or number.startswith("#"):
        found = [clause for clause in book.clauses.values() if str(clause.id) == number.lstrip("#")]
    else:
        owner = None if name.casefold() == "master" else find_investor(book, name).id
        found = [
            clause for clause in book.clauses.values() if (clause.owner, clause.number) == (owner, number)
        ]
    if len(found) == 1:
        return found[0]
    if found:
        ids = [
            Message("mfn.clause_choice", id=c.id, category=c.category, document=c.document_id) for c in found
        ]
        raise NotFound(Message("mfn.several_clauses", reference=reference, ids=ids))
    raise NotFound(Message("mfn.no_clause", reference=reference))
