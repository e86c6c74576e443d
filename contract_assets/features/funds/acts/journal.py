"""Changes the ledger's rows for a merger or a removal, and keeps what they were, to put them back."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import Column, ColumnElement, Connection, Date, Row, Table, select

from contract_assets.ledger import tables
from contract_assets.ledger.columns import Money, UtcTime
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.fund_tables import tidying_steps
from contract_assets.ledger.schema import whole_schema

Values = Mapping[str, Any]
_PARSERS: dict[type, Any] = {Money: Decimal, Date: date.fromisoformat, UtcTime: datetime.fromisoformat}


def links_to(parent: Table) -> Iterator[Column[Any]]:
    for table in whole_schema().sorted_tables:
        yield from (key.parent for key in table.foreign_keys if key.column.table is parent)


class Journal:
    def __init__(self, db: Connection, tidying: int) -> None:
        self.db, self.tidying = db, tidying

    def insert(self, table: Table, **values: object) -> None:
        """Adds a row, unless it is there."""
        if not count_rows(self.db, table, *_matching(table, values)):
            self.db.execute(table.insert(), values)
            self._note(table, [(None, values)])

    def update(self, table: Table, *conditions: ColumnElement[bool], **values: object) -> None:
        columns = table.c[tuple(dict.fromkeys([*table.primary_key.columns.keys(), *values]))]
        rows = self.db.execute(select(*columns).where(*conditions)).mappings()
        self._note(table, [({**row}, {**row, **values}) for row in rows])
        self.db.execute(table.update().where(*conditions).values(values))

    def delete(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        """Deletes the rows, and those that refer to them."""
        for column in links_to(table):
            [key] = column.foreign_keys
            if count_rows(self.db, column.table, own := column.in_(select(key.column).where(*conditions))):
                self.delete(column.table, own)
        rows = self.db.execute(select(table).where(*conditions)).mappings()
        self._note(table, [({**row}, None) for row in rows])
        self.db.execute(table.delete().where(*conditions))

    def _note(self, table: Table, changes: list[tuple[Values | None, Values | None]]) -> None:
        if not changes or table is tables.assignments:  # Those follow from the facts.
            return
        own_key = {tables.documents: "document_id", tables.clauses: "clause_id"}.get(table)
        steps = [
            {"tidying_id": self.tidying, "table_name": table.name}
            | to_jsonable_python({"old": old, "new": new})
            | {
                name: (old or {}).get("id" if name == own_key else name)
                for name in ("document_id", "clause_id")
            }
            for old, new in changes
        ]
        self.db.execute(tidying_steps.insert(), steps)

    def put_back(self) -> None:
        """Reverses the steps, from the last to the first. A row that has changed since is left as it is."""
        own = select(tidying_steps).filter_by(tidying_id=self.tidying).order_by(tidying_steps.c.id.desc())
        renumbered: dict[tuple[Column[Any], object], int] = {}
        for step in self.db.execute(own).all():
            table = whole_schema().tables[step.table_name]
            old, new = (_parsed(table, values) for values in (step.old, step.new))
            for name, value in old.items():
                for key in table.c[name].foreign_keys:
                    old[name] = renumbered.get((key.column, value), value)
            if not old:
                self.db.execute(table.delete().where(*_matching(table, new)))
            elif new:
                self.db.execute(table.update().where(*_matching(table, new)).values(old))
            elif self._has_parents(table, old) and (row := self._restore(table, old)):
                renumbered[table.c.id, step.old["id"]] = row.id
        self.db.execute(tidying_steps.delete().filter_by(tidying_id=self.tidying))

    def _has_parents(self, table: Table, row: Values) -> bool:
        return all(
            row[key.parent.name] is None
            or count_rows(self.db, key.column.table, key.column == row[key.parent.name])
            for key in table.foreign_keys
        )

    def _restore(self, table: Table, row: dict[str, Any]) -> Row[Any] | None:
        """Inserts a row again. SQLite may have given its id to another: then it returns the new one."""
        if "id" in row and count_rows(self.db, table, table.c.id == row["id"]):
            del row["id"]
            return self.db.execute(table.insert().returning(table.c.id), row).one()
        self.db.execute(table.insert(), row)
        return None


def _parsed(table: Table, values: Values | None) -> dict[str, Any]:
    return {
        name: parse(value) if value and (parse := _PARSERS.get(type(table.c[name].type))) else value
        for name, value in (values or {}).items()
    }


def _matching(table: Table, values: Values) -> list[ColumnElement[bool]]:
    return [table.c[name] == value for name, value in values.items()]
