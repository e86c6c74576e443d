"""Reads the lines of one table as commitments, and gathers their faults."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TypeVar

from contract_assets.features.funds.rules import values
from contract_assets.features.funds.rules.columns import DETAILS, Column
from contract_assets.features.funds.rules.faults import Fault
from contract_assets.features.funds.rules.reading import SheetReading, SkippedRow
from contract_assets.features.funds.rules.sheets import Cell
from contract_assets.features.funds.rules.table import Line, Table, row_unit
from contract_assets.features.funds.rules.totals import Label, is_about, is_sum_of_last
from contract_assets.features.funds.rules.unit_wording import Unit, unit_named
from contract_assets.language.currencies import currency_code, may_stand_for
from contract_assets.language.dates import day_first_in
from contract_assets.language.money import TypedAmount
from contract_assets.language.names import has_legal_form
from contract_assets.messages import Message

_Value = TypeVar("_Value")
_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZА-Я/0]+[!?]|N/A|Н/Д|#+)")
_LONGEST_VALUE = 300
_SMALLEST_IN_FULL = 1000  # Beside "25m", a bare "40" has more likely lost its unit.


@dataclass(frozen=True)
class RegisterRow:
    """An investor's commitment to a fund. A row with no investor only declares the fund."""

    row: int
    fund_name: str
    fund_slug: str | None
    investor: str | None
    amount: Decimal | None
    currency: str | None
    investor_type: str | None
    affiliate_group: str | None
    closing_date: date | None


class TableReader:
    """Reads one table. Call `rows` first: it fills `faults`, and finds the totals that `reading` reports."""

    def __init__(self, table: Table, default_fund: str | None) -> None:
        self.faults: list[Fault] = []
        self._table = table
        self._decimal_mark = values.decimal_mark_of(table.cells(Column.AMOUNT))
        self._day_first = day_first_in(cell.text for cell in table.cells(Column.DATE))
        self._fund = default_fund
        self._without_fund: set[int] = set()
        self._skipped = dict(table.skipped_rows)
        units = map(row_unit, table.cells(Column.UNIT) + table.cells(Column.CURRENCY))
        self._rows_state_scales = any(unit and unit.scale > 1 for unit in units)
        self._has_row_units = self._rows_state_scales or any(
            map(values.has_own_scale, table.cells(Column.AMOUNT))
        )
        # A CSV export turns merged cells into one fund name above blank cells, so a blank takes the name
        # above it. If any name is repeated, the cells were not merged and a blank is a mistake.
        names = [cell.text for cell in table.cells(Column.FUND) or table.cells(Column.SLUG)]
        self._names_head_groups = len(names) == len(set(names))

    def rows(self) -> list[RegisterRow]:
        read = []
        for line in self._table.lines:
            if damage := list(_damage(line)):
                self.faults += [Fault(line.number, message) for message in damage]
            else:
                read.append((line, self._row(line)))
        self._find_totals(read)
        self.faults = [fault for fault in self.faults if fault.row not in self._skipped]
        return [row for _, row in read if row.row not in self._skipped and row.row not in self._without_fund]

    def reading(self) -> SheetReading:
        (scale, currency), source = self._table.stated
        return SheetReading(
            sheet=self._table.sheet or None,
            has_amounts=Column.AMOUNT in self._table.columns,
            scale=scale,
            currency=currency,
            unit_source=source,
            has_row_units=self._has_row_units,
            skipped_columns=tuple(self._table.skipped_columns),
            skipped_rows=tuple(
                SkippedRow(row=n, text=text[:200]) for n, text in sorted(self._skipped.items())
            ),
        )

    def _row(self, line: Line) -> RegisterRow:
        investor = line.text(Column.INVESTOR)
        unit = self._unit(line)
        amount = self._amount(line, unit.scale)
        if not investor and {Column.AMOUNT, Column.TYPE, Column.GROUP} & set(line.cells):
            self._fault(line, Message("funds.row_without_investor"))
        currency = self._currency(line, amount, unit)
        slug = self._read(line, Column.SLUG, _read_slug)
        closing_date = self._read(line, Column.DATE, lambda cell: values.read_date(cell, self._day_first))
        if named := line.text(Column.FUND) or line.text(Column.SLUG):
            self._fund = named
        if not self._fund or not (named or self._names_head_groups):
            self._fault(line, Message("funds.no_fund"))
            self._without_fund.add(line.number)
        return RegisterRow(
            row=line.number,
            fund_name=self._fund or "",
            fund_slug=slug,
            investor=investor,
            amount=amount.value if amount else None,
            currency=currency,
            investor_type=line.text(Column.TYPE),
            affiliate_group=line.text(Column.GROUP),
            closing_date=closing_date,
        )

    def _unit(self, line: Line) -> Unit:
        """The row's scale and currency. A row that states no scale takes the table's."""
        stated = self._table.stated.unit.scale
        own = self._read(line, Column.UNIT, _read_unit)
        beside = unit_named(line.text(Column.CURRENCY) or "")
        scales = {unit.scale for unit in (beside, self._table.stated.unit) if unit and unit.scale > 1}
        scales |= {own.scale} if own else set()
        if len(scales) > 1:
            self._fault(line, Message("funds.row_unit_differs"))
        elif self._rows_state_scales and Column.AMOUNT in line.cells and not scales:
            is_blank = Column.UNIT not in line.cells if Column.UNIT in self._table.columns else not beside
            if is_blank and line.text(Column.INVESTOR):
                self._fault(line, Message("funds.no_row_unit"))
        return Unit(max(scales, default=stated), own.currency if own else None)

    def _amount(self, line: Line, scale: int) -> TypedAmount | None:
        amount = self._read(
            line, Column.AMOUNT, lambda cell: values.read_amount(cell, self._decimal_mark, scale)
        )
        if amount and self._has_row_units and scale == 1 and amount.value < _SMALLEST_IN_FULL:
            self._fault(line, Message("funds.lost_unit", amount=str(amount.value)))
        return amount

    def _find_totals(self, read: list[tuple[Line, RegisterRow]]) -> None:
        """Skip each row that its amount proves to be a total, and add a fault for each that may be one."""
        investors = [row for line, row in read if row.investor and row.amount and line.label < Label.LIKELY]
        last_rows = {row.fund_name: row for row in investors}
        sums: dict[str, Decimal] = defaultdict(Decimal)
        for row in investors:
            sums[row.fund_name] += row.amount or 0
        whole = sum(sums.values(), Decimal(0))
        above: list[Decimal] = []
        for line, row in read:
            amount = row.amount or Decimal(0)
            own = amount if line.label < Label.LIKELY else 0
            others = (sums[row.fund_name] - own, whole - own)  # The rest of its fund, and of the table.
            ends_with_sum = row is last_rows.get(row.fund_name) and amount in others
            is_near = bool(amount) and any(is_about(amount, total) for total in others)
            if not row.investor:
                is_total, is_doubtful = is_sum_of_last(amount, above), False
            elif line.label is Label.LIKELY:
                is_total, is_doubtful = is_near or is_sum_of_last(amount, above, rounded=True), True
            elif line.label is Label.POSSIBLE:
                adds_up = is_sum_of_last(amount, above)
                is_total, is_doubtful = adds_up and ends_with_sum, adds_up or is_near
            else:  # It may be a total in unknown words. A sum of only two rows is too often a coincidence.
                is_total = False
                is_doubtful = ends_with_sum and amount > sum(above[-2:]) > 0 and _is_bare_name(line)
            if is_total:
                self._skipped[row.row] = ", ".join(cell.text for cell in line.cells.values())
                whole -= own if row.investor else 0
                continue
            if is_doubtful:
                self._fault(line, Message("funds.investor_or_total", name=row.investor or ""))
            above += [amount] if amount else []

    def _currency(self, line: Line, amount: TypedAmount | None, unit: Unit) -> str | None:
        code = self._read(line, Column.CURRENCY, _read_currency)
        if not amount:
            return code
        for written in filter(None, (unit.currency, self._table.stated.unit.currency, amount.currency)):
            code = code or currency_code(written)
            if code and not may_stand_for(written, code):
                self._fault(line, Message("funds.two_currencies", written=written, code=code))
                break
        return code

    def _read(self, line: Line, column: Column, read: Callable[[Cell], _Value]) -> _Value | None:
        try:
            return read(line.cells[column]) if column in line.cells else None
        except ValueError as error:
            text = line.cells[column].text[:40]
            self._fault(line, Message("funds.bad_cell", column=column.label, text=text, fault=error.args[0]))
            return None

    def _fault(self, line: Line, message: Message) -> None:
        self.faults.append(Fault(line.number, message))


def _is_bare_name(line: Line) -> bool:
    return not (line.cells.keys() & DETAILS or has_legal_form(line.text(Column.INVESTOR) or ""))


def _damage(line: Line) -> Iterator[Message]:
    if line.overflows:
        yield Message("funds.too_many_values")
    for column, cell in line.cells.items():
        if cell.uncalculated:
            yield Message("funds.uncalculated", column=column.label)
        elif _SPREADSHEET_ERROR.fullmatch(cell.text):
            yield Message("funds.spreadsheet_error", column=column.label, text=cell.text[:12])
        elif "\ufffd" in cell.text or "???" in cell.text:
            yield Message("funds.lost_letters", column=column.label)
        elif len(cell.text) > _LONGEST_VALUE:
            yield Message("funds.too_long", column=column.label, limit=_LONGEST_VALUE)


def _read_slug(cell: Cell) -> str:
    if not _SLUG.fullmatch(cell.text.lower()):
        raise ValueError(Message("funds.bad_slug"))
    return cell.text.lower()


def _read_unit(cell: Cell) -> Unit:
    if not (unit := row_unit(cell)):
        raise ValueError(Message("funds.unknown_unit"))
    return unit


def _read_currency(cell: Cell) -> str:
    unit = unit_named(cell.text)
    if not (code := unit and currency_code(unit.currency or "")):
        raise ValueError(Message("funds.unknown_currency"))
    return code
