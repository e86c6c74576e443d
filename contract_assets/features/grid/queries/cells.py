"""The machine's cells for a few hundred documents, before any verdict on them."""

from collections.abc import Sequence
from datetime import date
from functools import cache, cached_property

from sqlalchemy import Connection, select

from contract_assets.analysis.structure import clause_number_at
from contract_assets.features.grid.queries.clauses import Clauses
from contract_assets.features.grid.rules import answers
from contract_assets.features.grid.rules.models import Cell, Column, ColumnKind, Kept, Quote, State, Verdict
from contract_assets.features.grid.tables import grid_answers
from contract_assets.features.search.queries.passages import passage_of
from contract_assets.features.topics.queries.answers import read_outline
from contract_assets.ledger import facts, finding_verdicts, records
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import documents
from contract_assets.messages import Message


class Cells:
    """It reads what its columns need once, for all the documents."""

    def __init__(self, db: Connection, ids: Sequence[str], columns: Sequence[Column], day: date) -> None:
        self._db, self._ids = db, ids
        self.records = records.load(db, ids, text=False, drafts=False, on=day)
        self.digests = digests_of(db, ids)
        self._outline_of = cache(lambda key: read_outline(db, key))
        self._clauses = Clauses(db, self.records, columns, day, self._outline_of)
        self._dismissed = finding_verdicts.dismissed_in(db, ids)

    def of(self, record: Record, column: Column) -> Cell:
        if record.extraction is None:
            error = record.error
            return Cell.not_read(
                Message("grid.failed", why=error.message) if error else Message("grid.waits")
            )
        cell = self._read(record, column)
        if cell.state is State.NOT_FOUND and not cell.verdict and (pages := record.extraction.unread_pages):
            return Cell.not_read(Message("grid.unread_pages", pages=list(map(str, pages))))
        is_as_signed = column.kind is ColumnKind.QUESTION and record.id in self._clauses.changes
        return cell.noting(Message("grid.as_signed")) if is_as_signed else cell

    def numbered(self, quote: Quote) -> Quote:
        number = quote.clause_number or clause_number_at(
            self._outline_of(quote.document)[1], quote.span.start
        )
        return quote.model_copy(update={"clause_number": number})

    def _read(self, record: Record, column: Column) -> Cell:
        key = str(record.id)
        if column.kind is ColumnKind.QUESTION:
            kept = self._answers[key].get(column.key.casefold())
            is_current = kept and kept.text_digest == self.digests[key]
            return kept.cell if kept and is_current else Cell.not_read(Message("grid.not_asked"))
        if column.kind is ColumnKind.TERM:
            cell = self._term(record, column.name)
        elif column.kind is ColumnKind.RULE:
            cell = self._rule(record, column.name)
        else:
            cell = self._clauses.cell(record, column)
        return cell.model_copy(update={"quotes": tuple(map(self.numbered, cell.quotes))})

    def _term(self, record: Record, name: str) -> Cell:
        if (terms := record.terms) is None:
            return Cell.not_read(Message("grid.no_terms"))
        cell = answers.term_cell(str(record.id), name, terms, record.in_force)
        for each in record.corrections:
            if each.field == name and not cell.addendum:
                verdict = Verdict(action="corrected", reviewer=each.reviewer, at=each.corrected_at)
                return cell.model_copy(update={"verdict": verdict})
        return cell

    def _rule(self, record: Record, rule: str) -> Cell:
        key, analysis = str(record.id), record.analysis
        if analysis is None:
            return Cell.not_read(Message("grid.not_analysed"))
        dismissed = self._dismissed[key]
        raised = {name: each for name, each in finding_verdicts.keyed(analysis.findings) if each.rule == rule}
        standing = [each for name, each in raised.items() if name not in dismissed]
        findings = (standing or list(raised.values()))[: answers.MOST_QUOTES]
        if not findings:
            if analysis.checklist is None:
                return Cell.not_read(Message("grid.not_checked", why=Message("grid.earlier_playbook")))
            return answers.checked_cell(key, rule, analysis.checklist)
        passages = [passage_of(self._db, key, finding) for finding in findings]
        quotes = [
            Quote(
                document=p.document, span=p.span, clause_number=p.clause_number if p.document == key else None
            )
            for p in passages
            if p.span
        ]
        addendum = next((quote.document for quote in quotes if quote.document != key), None)
        cell = answers.risk_cell(findings, quotes)
        if not standing:
            cell = cell.model_copy(update={"answer": Message("grid.dismissed")})
            cell = cell.noting(
                Message("grid.dismissed_by", names=sorted({dismissed[name] for name in raised}))
            )
        return answers.amended_by(cell, addendum) if addendum else cell

    @cached_property
    def _answers(self) -> dict[str, dict[str, Kept]]:
        return model_answers(self._db, self._ids)


def digests_of(db: Connection, ids: Sequence[str]) -> dict[str, str | None]:
    """Each document's digest of its text, or None if it has no text."""
    rows = select(documents.c.id, documents.c.text_digest).where(documents.c.id.in_(ids))
    return dict(db.execute(rows).tuples().all())


def model_answers(db: Connection, ids: Sequence[str]) -> dict[str, dict[str, Kept]]:
    """By document, and by the column's key in lower case."""
    stored = facts.standing(db, grid_answers, ids)
    return {key: {name: Kept.model_validate_json(it) for name, it in stored[key].items()} for key in ids}
