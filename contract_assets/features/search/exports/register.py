"""The exported register: a row for each document, with its terms as corrected."""

from collections.abc import Iterable
from enum import StrEnum
from typing import cast

from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.features.search.queries.register import COLUMNS, record_row
from contract_assets.ledger.records import Record


def register_sheet(records: Iterable[Record]) -> Sheet:
    rows = (record_row(record) for record in records if not record.belongs_to)
    cells = ([_plain(row.get(column.name)) for column in COLUMNS] for row in rows)
    return Sheet("Register", [(column.name, column.width) for column in COLUMNS], cells)


def _plain(value: object) -> Cell:
    return str(value) if isinstance(value, StrEnum) else cast(Cell, value)
