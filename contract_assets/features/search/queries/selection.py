"""Works out which documents pass a `Filter`, and their order."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, case, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Severity
from contract_assets.features.search.queries.filters import Filter, View
from contract_assets.features.search.queries.term_filters import FILTERS, SORTABLE, order_by
from contract_assets.language.search_keys import keys_of
from contract_assets.language.search_terms import Search
from contract_assets.ledger import fund_tables, parties, terms_sql
from contract_assets.ledger.dismissals import IS_DISMISSED
from contract_assets.ledger.documents import STANDS_ALONE
from contract_assets.ledger.queue import UNFINISHED
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Mode, Review
from contract_assets.ledger.tables import (
    document_categories,
    documents,
    parties_in_force,
    prescreen_results,
    terms_in_force,
)
from contract_assets.ledger.text_search import Lookup
from contract_assets.prescreen.fields.governing_law import jurisdiction_called
from contract_assets.prescreen.models import Decision
from contract_assets.prescreen.value_kinds import PARTY_NAME, TEXT

_PENDING = documents.c.review == Review.PENDING
_APPROVED = and_(
    documents.c.routing.is_not_distinct_from(Decision.AUTO_APPROVE), documents.c.mode != Mode.FULL
)
IN_VIEW: dict[View, ColumnElement[bool]] = {
    View.WAITING: and_(documents.c.status.in_(FINISHED), _PENDING, ~_APPROVED),
    View.MOVING: UNFINISHED,
    View.FAILED: and_(documents.c.status.in_(FAILED_FOR_GOOD), ~IS_DISMISSED),
    View.CONFIRMED: documents.c.review == Review.CONFIRMED,
}
_GRAVITY = {severity.value: rank for rank, severity in enumerate(Severity)}
_ORDERS: dict[str, ColumnElement[Any]] = {
    "oldest": documents.c.created_at.asc(),
    "severity": case(_GRAVITY, value=terms_in_force.c.severity, else_=len(_GRAVITY)),  # The gravest first.
    "confidence": prescreen_results.c.confidence_score.asc().nulls_last(),
    "name": func.lower(documents.c.filename),
}
_OWN_COLUMNS = {"status", "review", "routing", "kind"}


class Selection:
    """The documents that pass a filter, within one transaction.

    Words are matched by their search keys and give sets of ids. All else is a condition in SQL.
    """

    def __init__(self, db: Connection, which: Filter) -> None:
        self._db, self._which = db, which
        self._lookup = Lookup(db, Search.of(which.q), which.day) if which.q else None
        sets = list(self._sets())
        self._among = set.intersection(*sets) if sets else None
        self._passes = and_(STANDS_ALONE, *self._conditions())
        if which.topic:  # It is the costliest, so it looks only into what has passed the rest.
            from contract_assets.features.topics.queries.holders import holders_of

            self._among = holders_of(db, which.topic, [row[0] for row in self.rows()])

    def ids(self) -> list[str]:
        """All the ids, in order."""
        ids = [row[0] for row in self._kept(self._ordered())]
        return self._lookup.ranked(ids) if self._lookup and self._which.sort == "relevance" else ids

    def page(self) -> tuple[list[str], int]:
        """The ids on the filter's page, and how many there are on all pages."""
        first, size = self._which.offset, self._which.limit
        if self._among is not None:
            ids = self.ids()
            return ids[first : first + size], len(ids)
        total = self._db.scalar(select(func.count()).select_from(self._select().subquery()))
        return list(self._db.scalars(self._ordered().offset(first).limit(size))), total or 0

    def rows(
        self, *columns: ColumnElement[Any], where: ColumnElement[bool] | None = None
    ) -> Sequence[Row[Any]]:
        """Each id with columns of `documents`, `terms_in_force` or `document_categories`, in no order."""
        query = self._select(*columns)
        return self._kept(query if where is None else query.where(where))

    def _kept(self, query: Select[Any]) -> Sequence[Row[Any]]:
        if (among := self._among) is None:
            return self._db.execute(query).all()
        if len(among) <= 1000:
            return self._db.execute(query.where(documents.c.id.in_(among))).all()
        return [row for row in self._db.execute(query).all() if row[0] in among]

    def _select(self, *columns: ColumnElement[Any], order: Sequence[ColumnElement[Any]] = ()) -> Select[Any]:
        """It joins only the tables that are read."""
        read = select(*columns, *order, self._passes.label("passes")).columns_clause_froms
        query = select(documents.c.id, *columns).select_from(documents)
        for table, on in (
            (terms_in_force, terms_sql.on_day(self._which.day)),
            (document_categories, document_categories.c.document_id == documents.c.id),
            (prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id),
        ):
            query = query.outerjoin(table, on) if table in read else query
        return query.where(self._passes).order_by(*order)

    def _ordered(self) -> Select[Any]:
        which, order = self._which, [documents.c.created_at.desc(), documents.c.id.asc()]
        if which.sort == "ends":
            return self._select(
                order=[terms_sql.until(which.ends[0] if which.ends else which.day).nulls_last(), *order]
            )
        if which.sort in SORTABLE:
            return self._select(order=[order_by(SORTABLE[which.sort]), *order])
        return self._select(order=[_ORDERS[which.sort], *order] if which.sort in _ORDERS else order)

    def _terms(self) -> Iterator[tuple[str, Any]]:
        return ((name, value) for name, value in self._which if name in FILTERS and value is not None)

    def _sets(self) -> Iterator[set[str]]:
        db, which = self._db, self._which
        if self._lookup:
            yield self._lookup.matches()
        if which.party:
            named = set(db.scalars(parties.documents_naming(which.party, which.day)).all())
            # A letter has no preamble to take parties from, so its whole text is searched.
            letters = set(db.scalars(select(documents.c.id).where(documents.c.kind != Kind.CONTRACT)))
            yield named | (letters and letters & Lookup(db, Search.of(which.party)).matches())
        for name, typed in self._terms():
            field = FILTERS[name].field
            if field.kind is PARTY_NAME:
                yield set(db.scalars(parties.documents_naming(typed, which.day, int(name == "party_b"))))
            elif field.kind is TEXT:
                named_law = field.name == "governing_law" and jurisdiction_called(typed)
                yield self._with_words(field.name, named_law or typed)

    def _with_words(self, field: str, typed: str) -> set[str]:
        search, value = Search.of(typed), terms_sql.term(field)
        matches = cache(lambda stated: stated == typed or search.matches(keys_of(stated)))
        rows = select(documents.c.id, value).join(terms_in_force, terms_sql.on_day(self._which.day))
        return {key for key, stated in self._db.execute(rows).all() if stated and matches(stated)}

    def _conditions(self) -> Iterator[ColumnElement[bool]]:
        which = self._which
        for name, value in which.model_dump(include=_OWN_COLUMNS, exclude_none=True).items():
            yield documents.c[name] == value
        if which.fund:  # A letter may have come with no fund, and been given one when it was confirmed.
            placed = select(fund_tables.letters.c.document_id).where(fund_tables.letters.c.fund == which.fund)
            yield (documents.c.fund == which.fund) | documents.c.id.in_(placed)
        if which.view:
            yield IN_VIEW[which.view]
        for name, value in self._terms():
            if FILTERS[name].field.kind not in (PARTY_NAME, TEXT):
                yield FILTERS[name].condition(value)
        if which.contract_status:
            yield terms_sql.status(which.day) == which.contract_status
        if which.ends:
            yield terms_sql.ends_to(which.ends[1], which.ends[0])
            yield terms_sql.ends_from(which.ends[0], which.ends[0])
        if which.severity:
            yield terms_in_force.c.severity == which.severity
        yield from map(terms_sql.raises, which.rules)
        for category in which.categories:
            yield document_categories.c.categories.contains(f" {category} ", autoescape=True)
        if which.counterparty:
            is_theirs = parties_in_force.c.key.in_(
                parties.keys_of_company(self._db, which.counterparty, which.day)
            )
            theirs = select(parties_in_force.c.document_id).where(parties.on_day(which.day), is_theirs)
            yield documents.c.id.in_(theirs)
