"""A filter and a sort order for each field of the registry, as it is in force."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from operator import eq, ge, le
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator
from sqlalchemy import ColumnElement, and_

from contract_assets.ledger.terms_sql import term
from contract_assets.prescreen import fields
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import MONEY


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


def order_by(field: Field[Any]) -> ColumnElement[Any]:
    """The sort order for a field: amounts descending, other values ascending, unknown values last."""
    value = term(field.name)
    return (value.desc() if field.kind is MONEY else value.asc()).nulls_last()


def _filters_of(field: Field[Any]) -> Iterator[tuple[str, TermFilter]]:
    yield field.parameter, TermFilter(field, eq)
    if field.kind.is_ordered:
        yield f"{field.parameter}_from", TermFilter(field, ge)
        yield f"{field.parameter}_to", TermFilter(field, le)


FILTERS = dict(pair for field in fields.CORRECTABLE.values() for pair in _filters_of(field))
SORTABLE = {field.parameter: field for field in fields.CORRECTABLE.values() if field.kind.is_ordered}
