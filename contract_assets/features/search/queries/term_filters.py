"""SQL for filtering and sorting documents by any field, with people's corrections applied."""

from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from operator import eq, ge, le
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator
from sqlalchemy import JSON, ColumnElement, Date, Double, Text, and_, case, cast, select, type_coerce
from sqlalchemy.types import TypeEngine

from contract_assets.features.search.queries import full_text
from contract_assets.ledger.tables import corrected_terms, documents, prescreen_results, term_corrections
from contract_assets.prescreen import fields
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import MONEY, PARTY_NAME, TEXT


class TermFilter(NamedTuple):
    """One query parameter, which compares a field with the value that the user gave."""

    field: Field[Any]
    compare: Callable[[Any, Any], Any]

    @property
    def annotation(self) -> Any:
        """The parameter's type for pydantic. Text is parsed in the same way as a correction."""
        kind = self.field.kind
        parse = BeforeValidator(lambda given: kind.parse(given) if isinstance(given, str) else given)
        return Annotated[kind.type | None, parse]

    def condition(self, wanted: Any) -> ColumnElement[bool]:
        return and_(self.compare(term(self.field.name), float(wanted) if type(wanted) is Decimal else wanted))


def term(name: str) -> ColumnElement[Any]:
    """A field's current value, in a query that joins documents, prescreen_results and corrected_terms."""
    kind = fields.BY_NAME[name].kind.type
    if name in corrected_terms.c:  # The commonest fields have columns, which are faster than JSON.
        is_corrected = corrected_terms.c.routing.is_not(None)
        value = case((is_corrected, corrected_terms.c[name]), else_=prescreen_results.c[name])
    else:
        own = (term_corrections.c.document_id == documents.c.id, term_corrections.c.field == name)
        correction = select(_in_json(term_corrections.c.content, "value", kind)).where(*own)
        machine = _in_json(prescreen_results.c.content, name, kind)
        value = case((correction.exists(), correction.scalar_subquery()), else_=machine)
    return cast(value, Double) if kind in (int, Decimal) else value


def order_by(field: Field[Any]) -> ColumnElement[Any]:
    """The sort order for a field: amounts descending, other values ascending, unknown values last."""
    value = term(field.name)
    return (value.desc() if field.kind is MONEY else value.asc()).nulls_last()


def _in_json(content: ColumnElement[str], key: str, kind: type) -> ColumnElement[Any]:
    member = _text_as(content, JSON())[key]
    value: ColumnElement[Any] = member.as_boolean() if kind is bool else member.as_string()
    return _text_as(value, Date()) if kind is date else value


def _text_as(text: ColumnElement[str], sql_type: TypeEngine[Any]) -> ColumnElement[Any]:
    """Read a text column as JSON or a date. Only Postgres gets a cast: SQLite would make a number of it."""
    return type_coerce(cast(text, Text().with_variant(sql_type, "postgresql")), sql_type)


def _filters_of(field: Field[Any]) -> Iterator[tuple[str, TermFilter]]:
    yield field.parameter, TermFilter(field, full_text.has_words if field.kind in (TEXT, PARTY_NAME) else eq)
    if field.kind.is_ordered:
        yield f"{field.parameter}_from", TermFilter(field, ge)
        yield f"{field.parameter}_to", TermFilter(field, le)


FILTERS = dict(pair for field in fields.CORRECTABLE.values() for pair in _filters_of(field))
SORTABLE = {field.parameter: field for field in fields.CORRECTABLE.values() if field.kind.is_ordered}
