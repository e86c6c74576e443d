"""Reads a register of funds and commitments from a CSV or XLSX file, or lists every fault in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from contract_assets.features.funds.rules.columns import Column
from contract_assets.features.funds.rules.faults import Fault, RegisterError, refusal
from contract_assets.features.funds.rules.reading import SheetReading
from contract_assets.features.funds.rules.rows import RegisterRow, TableReader
from contract_assets.features.funds.rules.sheets import Sheet, read_sheets
from contract_assets.features.funds.rules.table import Table, header_row, read_table
from contract_assets.language.names import name_key
from contract_assets.messages import Message


@dataclass(frozen=True)
class Register:
    """A register file's rows, with an account of how they were read."""

    rows: tuple[RegisterRow, ...]
    sheets: tuple[SheetReading, ...]
    skipped_sheets: tuple[str, ...]
    sha256: str


def read_register(data: bytes, default_fund: str | None = None) -> Register:
    """Read a register. `default_fund` is the fund of a file that names none.

    Raises RegisterError, which lists every fault with its row and its remedy.
    """
    sheets = read_sheets(data)
    tables = _chosen(list(_tables(sheets)), default_fund)
    rows: list[RegisterRow] = []
    faults: list[Fault] = []
    readings = []
    seen = _Seen()
    for table in tables:
        reader = TableReader(table, default_fund)
        for row in reader.rows():
            reader.faults += [Fault(row.row, message) for message in seen.clashes(row)]
            rows.append(row)
        in_order = sorted(reader.faults, key=lambda fault: fault.row or 0)
        faults += [fault._replace(sheet=table.sheet if len(tables) > 1 else None) for fault in in_order]
        readings.append(reader.reading())
    if faults:
        raise RegisterError(faults)
    if not rows:
        raise refusal(Message("funds.no_rows"))
    read = {table.sheet for table in tables}
    return Register(
        rows=tuple(seen.with_fund_as_first_named(row) for row in rows),
        sheets=tuple(readings),
        skipped_sheets=tuple(s.name for s in sheets if s.name not in read and (s.rows or s.hidden)),
        sha256=sha256(data).hexdigest(),
    )


def _tables(sheets: list[Sheet]) -> Iterator[Table]:
    tops = [(sheet, header_row(sheet)) for sheet in sheets]
    without_table = [sheet for sheet, top in tops if top is None]
    for sheet, top in tops:
        if top is not None:
            try:
                yield read_table(sheet, top, without_table)
            except RegisterError as error:
                name = sheet.name if len(sheets) > 1 else None
                raise RegisterError(fault._replace(sheet=name) for fault in error.faults) from None


def _chosen(tables: list[Table], default_fund: str | None) -> list[Table]:
    if not tables:
        raise refusal(Message("funds.no_header"))
    tables = [table for table in tables if table.lines] or tables[:1]
    if any(Column.INVESTOR in table.columns for table in tables):
        # A sheet with amounts but no investors only summarises the other sheets.
        tables = [t for t in tables if Column.INVESTOR in t.columns or Column.AMOUNT not in t.columns]
    unnamed = [table.sheet for table in tables if not {Column.FUND, Column.SLUG} & table.columns]
    if unnamed and len(tables) > 1:
        raise refusal(Message("funds.sheet_without_fund", sheet=unnamed[0]))
    if unnamed and not default_fund:
        raise refusal(Message("funds.no_fund_column"))
    if any(Column.AMOUNT in t.columns and Column.INVESTOR not in t.columns for t in tables):
        raise refusal(Message("funds.no_investor_column"))
    return tables


class _Seen:
    """Remembers the rows read so far, to find repeated investors and conflicting slugs in any spelling."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._slugs: dict[str, str] = {}
        self._owners: dict[str, RegisterRow] = {}
        self._commitments: dict[tuple[str, str], RegisterRow] = {}

    def clashes(self, row: RegisterRow) -> Iterator[Message]:
        fund = name_key(row.fund_name)
        self._names.setdefault(fund, row.fund_name)
        if row.fund_slug:
            if (slug := self._slugs.setdefault(fund, row.fund_slug)) != row.fund_slug:
                yield Message("funds.two_slugs", slug=slug)
            elif name_key((owner := self._owners.setdefault(slug, row)).fund_name) != fund:
                yield Message("funds.slug_taken", slug=slug, row=owner.row)
        if row.investor:
            first = self._commitments.setdefault((fund, name_key(row.investor)), row)
            if first is not row:
                yield Message("funds.repeated_investor", row=first.row)

    def with_fund_as_first_named(self, row: RegisterRow) -> RegisterRow:
        fund = name_key(row.fund_name)
        return replace(row, fund_name=self._names[fund], fund_slug=self._slugs.get(fund))
