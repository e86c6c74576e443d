"""The clauses of categories and topics in a few hundred contracts, as they stand on a day."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, cached_property

from sqlalchemy import Connection, select

from contract_assets.features.families.queries.family import conformed_with
from contract_assets.features.grid.rules import answers, gists
from contract_assets.features.grid.rules.amended import WORDINGS, Amended, Found
from contract_assets.features.grid.rules.models import Cell, Column, ColumnKind, Quote, State
from contract_assets.features.topics.queries import taught
from contract_assets.features.topics.queries.answers import Outline, answers_of
from contract_assets.in_force.changes import day_of
from contract_assets.language.text import Span
from contract_assets.ledger import documents, families, text_search
from contract_assets.ledger.drafts import STANDS
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import drafts, sources
from contract_assets.messages import Message, in_language


class Clauses:
    def __init__(
        self,
        db: Connection,
        records: Sequence[Record],
        columns: Sequence[Column],
        day: date,
        outline_of: Callable[[str], Outline],
    ) -> None:
        self._db, self._columns, self._outline_of = db, columns, outline_of
        ids = [str(record.id) for record in records]
        self.changes = {  # Of those that are amended.
            key: [each for each in families.confirmed_changes(db, key) if day_of(each) <= day]
            for key in text_search.new_keys_by_document(db, ids, day)
        }
        self._ids = list({*ids, *(each.document for own in self.changes.values() for each in own)})
        self._records = {str(record.id): record for record in records}
        self._amended, self._proposals, self._subject = (
            cache(self._amend),
            cache(self._propose),
            cache(self._of),
        )

    def cell(self, record: Record, column: Column) -> Cell:
        """Some quotes have no clause number yet."""
        key = str(record.id)
        if column.kind is ColumnKind.TOPIC and key not in self._proposals(column.name):
            return Cell.not_read(
                Message("grid.waits") if self._proposals(column.name) else Message("grid.untaught")
            )
        found = self._found(key, column)
        if column.kind is ColumnKind.CATEGORY and not (found or record.analysis):
            return Cell.not_read(Message("grid.not_analysed"))
        if key not in self.changes:
            return answers.present(found, self._subject(column))
        amended = self._amended(key)
        addenda = [each for each in dict.fromkeys(it.document for it in amended.outcomes) if each != key]
        found += (each for addendum in addenda for each in self._found(addendum, column))
        standing, removing = amended.standing(found)
        cell = answers.present(standing, self._subject(column))
        if cell.state is State.NOT_FOUND and column.kind is ColumnKind.CATEGORY:
            for addendum, change, _, _ in amended.outcomes:
                if change.action in WORDINGS and not documents.get(self._db, addendum).report_id:
                    return Cell.not_read(Message("grid.addendum_not_analysed", id=addendum))
        made = [index for each in standing[: answers.MOST_QUOTES] for index in each.changes]
        return answers.as_amended(cell, amended.outcomes, made, removing)

    def _amend(self, key: str) -> Amended:
        return Amended(key, conformed_with(self._db, self._records[key], self.changes[key]))

    def _found(self, key: str, column: Column) -> list[Found]:
        if column.kind is ColumnKind.TOPIC:
            return list(self._proposals(column.name).get(key, ()))
        return list(self._drafted[key, column.name])

    def _of(self, column: Column) -> gists.Subject:
        titles = [in_language(column.title, language) for language in ("en", "ru")]
        if column.kind is ColumnKind.CATEGORY:
            return gists.Subject.of_category(column.name, titles)
        return gists.Subject.of_topic(column.name, self._examples(column.name))

    def _examples(self, name: str) -> list[str]:
        return [
            it.span.quote for it in taught.verdicts_on(self._db, taught.get(self._db, name)) if it.verdict
        ]

    def _propose(self, name: str) -> dict[str, list[Found]]:
        """Empty for a topic without an example, which could find nothing."""
        if not self._examples(name):
            return {}
        found = answers_of(self._db, taught.get(self._db, name), self._ids, self._outline_of)
        return {
            key: [
                Found.of(
                    Quote(document=key, span=each.span, clause_number=each.clause_number),
                    None if each.verdict else each.confidence,
                )
                for each in own
            ]
            for key, own in found.items()
        }

    @cached_property
    def _drafted(self) -> dict[tuple[str, str], list[Found]]:
        """By document and category: each draft's longest span, a person's first and then the surest."""
        wanted = [column.name for column in self._columns if column.kind is ColumnKind.CATEGORY]
        columns = drafts.c["document_id", "category", "clause_number", "confidence", "reviewed"]
        rows = select(*columns, sources).join(sources)
        rows = rows.where(drafts.c.document_id.in_(self._ids), drafts.c.category.in_(wanted), STANDS)
        spans = self._db.execute(rows.order_by(sources.c.start_offset.desc())).all()
        first = {row.draft_id: row for row in spans}  # The draft's number is that of its first span.
        longest = {row.draft_id: row for row in sorted(spans, key=lambda row: len(row.quote))}
        found: dict[tuple[str, str], list[Found]] = defaultdict(list)
        for row in sorted(
            longest.values(), key=lambda r: (not r.reviewed, -(r.confidence or 1), r.start_offset)
        ):
            span = Span(start=row.start_offset, end=row.end_offset, quote=row.quote)
            number = row.clause_number if row is first[row.draft_id] else None
            quote = Quote(document=row.document_id, span=span, clause_number=number)
            found[row.document_id, row.category].append(
                Found.of(quote, None if row.reviewed else row.confidence)
            )
        return found
