"""The report on how a register's sheet was read: its unit, and what was skipped. Every import shows it."""

from collections.abc import Iterable, Iterator

from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message


class SkippedRow(Frozen):
    row: int
    text: str


class SheetReading(Frozen):
    sheet: str | None  # None for a CSV file.
    has_amounts: bool
    scale: int  # What the amounts were multiplied by, unless a row has its own unit.
    currency: str | None  # The currency stated for the whole column, as written.
    unit_source: str | None  # The header, title or note that states the unit.
    has_row_units: bool
    skipped_columns: tuple[Message, ...]
    skipped_rows: tuple[SkippedRow, ...]

    def lines(self) -> Iterator[Message]:
        scale = "by_row" if self.scale == 1 and self.has_row_units else self.scale
        unit = [
            Message(f"funds.scale_{scale if self.has_amounts else 'none'}"),
            *filter(None, [self.currency]),
        ]
        if self.unit_source:
            yield Message("funds.unit_from", unit=unit, source=self.unit_source)
        else:
            yield Message("funds.unit", unit=unit)
        yield Message("funds.skipped_columns", names=quoted(self.skipped_columns) or Message("funds.none"))
        for skipped in self.skipped_rows:
            yield Message("funds.skipped_row", row=skipped.row, text=skipped.text)


def quoted(names: Iterable[str]) -> list[Message]:
    return [Message("funds.quoted", text=name) for name in names]
