"""The machine's cells for a few hundred documents, before any verdict on them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache, cached_property

from sqlalchemy import Connection, select

from contract_assets.analysis.structure import Clause, clause_number_at, cut_into_clauses
from contract_assets.features.grid.rules import answers
from contract_assets.features.grid.rules.models import Cell, Column, ColumnKind, Kept, Quote, State, Verdict
from contract_assets.features.grid.tables import grid_answers
from contract_assets.features.search.queries.passages import passage_of
from contract_assets.features.topics.queries import taught
from contract_assets.features.topics.queries.answers import answers_of
from contract_assets.features.topics.rules.models import Answer
from contract_assets.in_force.changes import day_of
from contract_assets.language.text import Span
from contract_assets.ledger import facts, families, records, results
from contract_assets.ledger.drafts import STANDS
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import documents, drafts, family_links, sources
from contract_assets.messages import Message

Drafted = list[tuple[Quote, float | None]]


class Cells:
    """It reads what its columns need once, for all the documents."""

    def __init__(self, db: Connection, ids: Sequence[str], columns: Sequence[Column], day: date) -> None:
        self._db, self._ids, self._columns, self._day = db, ids, columns, day
        self.records = records.load(db, ids, text=False, drafts=False, on=day)
        self.digests = digests_of(db, ids)
        self._clauses, self._proposals = cache(self._cut), cache(self._propose)

    def of(self, record: Record, column: Column) -> Cell:
        if record.extraction is None:
            error = record.error
            return Cell.not_read(
                Message("grid.failed", why=error.message) if error else Message("grid.waits")
            )
        cell = self._read(record, column)
        if cell.state is State.NOT_FOUND and not cell.verdict and (pages := record.extraction.unread_pages):
            return Cell.not_read(Message("grid.unread_pages", pages=list(map(str, pages))))
        is_as_signed = column.kind not in (ColumnKind.TERM, ColumnKind.RULE) and record.id in self._amended
        return cell.noting(Message("grid.as_signed")) if is_as_signed else cell

    def numbered(self, quote: Quote) -> Quote:
        number = quote.clause_number or clause_number_at(self._clauses(quote.document), quote.span.start)
        return quote.model_copy(update={"clause_number": number})

    def _cut(self, document_id: str) -> Sequence[Clause]:
        return cut_into_clauses(results.load_extraction(self._db, document_id).text)

    def _read(self, record: Record, column: Column) -> Cell:
        key = str(record.id)
        if column.kind is ColumnKind.QUESTION:
            kept = self._answers[key].get(column.key.casefold())
            is_current = kept and kept.text_digest == self.digests[key]
            return kept.cell if kept and is_current else Cell.not_read(Message("grid.not_asked"))
        if column.kind is ColumnKind.TOPIC:
            return self._topic(key, column.name)
        read = {ColumnKind.TERM: self._term, ColumnKind.CATEGORY: self._category, ColumnKind.RULE: self._rule}
        cell = read[column.kind](record, column.name)
        return cell.model_copy(update={"quotes": tuple(map(self.numbered, cell.quotes))})

    def _propose(self, name: str) -> dict[str, list[Answer]]:
        """Empty for a topic without an example, which could find nothing."""
        topic = taught.get(self._db, name)
        has_example = any(each.verdict for each in taught.verdicts_on(self._db, topic))
        return answers_of(self._db, topic, self._ids) if has_example else {}

    def _topic(self, key: str, name: str) -> Cell:
        if (found := self._proposals(name).get(key)) is None:
            return Cell.not_read(
                Message("grid.untaught") if not self._proposals(name) else Message("grid.waits")
            )
        quotes = [Quote(document=key, span=each.span, clause_number=each.clause_number) for each in found]
        return answers.present(quotes, found[0].confidence if found and not found[0].verdict else None)

    def _category(self, record: Record, name: str) -> Cell:
        found = self._drafted[str(record.id), name]
        if not (found or record.analysis):
            return Cell.not_read(Message("grid.not_analysed"))
        return answers.present([quote for quote, _ in found], found[0][1] if found else None)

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
        findings = [each for each in analysis.findings if each.rule == rule][: answers.MOST_QUOTES]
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
        # A cell quotes one addendum at most, so that deleting it erases the verdicts that hold its words.
        addendum = next((quote.document for quote in quotes if quote.document != key), None)
        cell = answers.risk_cell(findings, [quote for quote in quotes if quote.document in (key, addendum)])
        return answers.amended_by(cell, addendum) if addendum else cell

    @cached_property
    def _drafted(self) -> dict[tuple[str, str], Drafted]:
        """By document and category: each draft's longest span, a person's first and then the surest."""
        wanted = [column.name for column in self._columns if column.kind is ColumnKind.CATEGORY]
        columns = drafts.c["document_id", "category", "clause_number", "confidence", "reviewed"]
        rows = select(*columns, sources).join(sources)
        rows = rows.where(drafts.c.document_id.in_(self._ids), drafts.c.category.in_(wanted), STANDS)
        spans = self._db.execute(rows.order_by(sources.c.start_offset.desc())).all()
        first = {row.draft_id: row for row in spans}  # The draft's number is that of its first span.
        longest = {row.draft_id: row for row in sorted(spans, key=lambda row: len(row.quote))}
        found: dict[tuple[str, str], Drafted] = defaultdict(list)
        for row in sorted(
            longest.values(), key=lambda r: (not r.reviewed, -(r.confidence or 1), r.start_offset)
        ):
            span = Span(start=row.start_offset, end=row.end_offset, quote=row.quote)
            number = row.clause_number if row is first[row.draft_id] else None
            quote = Quote(document=row.document_id, span=span, clause_number=number)
            found[row.document_id, row.category].append((quote, None if row.reviewed else row.confidence))
        return found

    @cached_property
    def _answers(self) -> dict[str, dict[str, Kept]]:
        return model_answers(self._db, self._ids)

    @cached_property
    def _amended(self) -> set[str]:
        bases = self._db.scalars(select(family_links.c.base_id).where(family_links.c.base_id.in_(self._ids)))
        return {
            base
            for base in set(bases)
            if any(day_of(change) <= self._day for change in families.confirmed_changes(self._db, base))
        }


def digests_of(db: Connection, ids: Sequence[str]) -> dict[str, str | None]:
    """Each document's digest of its text, or None if it has no text."""
    rows = select(documents.c.id, documents.c.text_digest).where(documents.c.id.in_(ids))
    return dict(db.execute(rows).tuples().all())


def model_answers(db: Connection, ids: Sequence[str]) -> dict[str, dict[str, Kept]]:
    """By document, and by the column's key in lower case."""
    stored = facts.standing(db, grid_answers, ids)
    return {key: {name: Kept.model_validate_json(it) for name, it in stored[key].items()} for key in ids}
