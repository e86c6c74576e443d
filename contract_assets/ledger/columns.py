"""Column helpers, column types that behave alike on SQLite and Postgres, and the ledger's clock."""

import json
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import Column, DateTime, Dialect, ForeignKey, Integer, Text, TypeDecorator

from contract_assets.messages import Message


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    """The date in this machine's time zone."""
    return now().astimezone().date()


def row_id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def required(name: str, type_: Any = Text, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, **options)


def part_of(name: str, target: str, *, key: bool = False) -> Column[Any]:
    """A foreign key to a parent row. Deleting the parent deletes this row too."""
    link = ForeignKey(target, ondelete="CASCADE")
    return Column(name, link, nullable=False, primary_key=key, index=not key)


class UtcTime(TypeDecorator[datetime]):
    """An aware datetime, stored in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Money(TypeDecorator[Decimal]):
    """A Decimal, stored as text because SQLite would round it to a float. Cast the column to sort by it."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: Dialect) -> str | None:
        return None if value is None else f"{value:f}"

    def process_result_value(self, value: str | None, dialect: Dialect) -> Decimal | None:
        return None if value is None else Decimal(value)


class MessageText(TypeDecorator[Message]):
    """A message with its code and parameters, as JSON. One without a code is kept as plain text."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if isinstance(value, Message) and value.code:
            return json.dumps(value.stored(), ensure_ascii=False)
        return value and str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Message | None:
        if value is None:
            return None
        return Message.restore(json.loads(value) if value.startswith('{"text": ') else value)
