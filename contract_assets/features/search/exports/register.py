"""The exported register: a row for each document, with its terms as corrected."""

from collections.abc import Iterable
from datetime import date

from contract_assets.exports.sheets import Sheet
from contract_assets.ledger.records import Record


def register_sheet(records: Iterable[Record]) -> Sheet:
    from contract_assets.features.search.queries.register import COLUMNS, frame_of_records  # Loads pandas.

    frame = frame_of_records(record for record in records if not record.belongs_to)
    days = {column.name: frame[column.name].dt.date for column in COLUMNS if column.type is date}
    cells = frame.assign(**days).to_numpy(dtype=object, copy=True)
    cells[frame.isna().to_numpy()] = None
    return Sheet("Register", [(column.name, column.width) for column in COLUMNS], cells.tolist())
