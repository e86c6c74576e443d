"""The account of how a register's sheet was read, which every import shows."""

from contract_assets.language.frozen import Frozen

_SCALE_NAMES = {10**3: "thousands", 10**6: "millions", 10**9: "billions"}


class SkippedRow(Frozen):
    row: int
    text: str


class SheetReading(Frozen):
    sheet: str | None  # A CSV file has no name for it.
    has_amounts: bool
    scale: int  # What the amounts were multiplied by, unless a row has its own unit.
    currency: str | None  # As written for the whole column.
    unit_source: str | None  # The header, title or note that states the unit.
    has_row_units: bool
    skipped_columns: tuple[str, ...]
    skipped_rows: tuple[SkippedRow, ...]

    @property
    def unit_name(self) -> str:
        if not self.has_amounts:
            return "no amounts in the file"
        return _SCALE_NAMES.get(self.scale, "as written on each row" if self.has_row_units else "as written")
