"""Tables of what people decide. A row is appended and never changed; the last under its key stands.

A row without content takes the earlier ones back. Only deleting the document erases rows.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    MetaData,
    Select,
    Table,
    Text,
    bindparam,
    exists,
    select,
)

from contract_assets.ledger.columns import UtcTime, now, part_of, required, row_id


def fact_table(name: str, metadata: MetaData) -> Table:
    return Table(
        name,
        metadata,
        row_id(),
        part_of("document_id", "documents.id"),
        required("key"),
        Column("content", Text),
        required("reviewer"),
        required("recorded_at", UtcTime),
    )


def append(
    db: Connection, table: Table, document_id: str, key: str, value: BaseModel | None, reviewer: str
) -> None:
    """Record a value under a key, or with None take it back."""
    content = value and value.model_dump_json(round_trip=True)
    row = {"document_id": document_id, "key": key, "content": content, "reviewer": reviewer}
    db.execute(table.insert(), {**row, "recorded_at": now()})


def standing(db: Connection, table: Table, document_ids: Sequence[str]) -> dict[str, dict[str, str]]:
    """The JSON of each fact that stands, by document and key, in the order of the keys."""
    last = {row[:2]: row.content for row in db.execute(_rows_of(table), {"ids": document_ids})}
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for (document_id, key), content in sorted(last.items()):
        if content:
            found[document_id][key] = content
    return found


def history(db: Connection, table: Table, document_id: str) -> list[tuple[str, str | None]]:
    """Every key and JSON that was ever recorded for a document, oldest first."""
    return [(row.key, row.content) for row in db.execute(_rows_of(table), {"ids": [document_id]})]


@cache
def _rows_of(table: Table) -> Select[Any]:
    wanted = table.c.document_id.in_(bindparam("ids", expanding=True))
    return select(*table.c["document_id", "key", "content"]).where(wanted).order_by(table.c.id)


@cache
def stands(table: Table) -> ColumnElement[bool]:
    """The condition that a row has been neither replaced nor taken back."""
    later = table.alias()
    same = (later.c.document_id == table.c.document_id, later.c.key == table.c.key)
    return table.c.content.is_not(None) & ~exists().where(*same, later.c.id > table.c.id)
