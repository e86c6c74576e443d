"""Reads the lines of one table as commitments, and gathers their faults."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TypeVar

from contract_assets.features.funds.rules import totals, values
from contract_assets.features.funds.rules.columns import Column
from contract_assets.features.funds.rules.faults import Fault
from contract_assets.features.funds.rules.reading import SheetReading, SkippedRow
from contract_assets.features.funds.rules.sheets import Cell
from contract_assets.features.funds.rules.table import Line, Table, row_unit
from contract_assets.features.funds.rules.unit_wording import Unit, unit_named
from contract_assets.language.currencies import currency_code, may_stand_for
from contract_assets.language.dates import day_first_in
from contract_assets.language.money import TypedAmount
from contract_assets.language.names import has_legal_form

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
    """Reads a table's lines in order, and gathers their faults."""

    def __init__(self, table: Table, default_fund: str | None) -> None:
        self.faults: list[Fault] = []
        self._table = table
        self._decimal_mark = values.decimal_mark_of(table.cells(Column.AMOUNT))
        self._day_first = day_first_in(cell.text for cell in table.cells(Column.DATE))
        self._fund = default_fund
        self._amounts: list[Decimal] = []
        self._skipped = dict(table.skipped_rows)
        units = map(row_unit, table.cells(Column.UNIT) + table.cells(Column.CURRENCY))
        self._rows_state_scales = any(unit and unit.scale > 1 for unit in units)
        self._has_row_units = self._rows_state_scales or any(
            map(values.has_own_scale, table.cells(Column.AMOUNT))
        )
        # Merged cells come out of a CSV export as one name above blanks. Where the names
        # are repeated on other rows, a blank is an omission instead.
        names = [cell.text for cell in table.cells(Column.FUND) or table.cells(Column.SLUG)]
        self._names_head_groups = len(names) == len(set(names))

    def rows(self) -> list[RegisterRow]:
        rows = []
        for line in self._table.lines:
            if damage := list(_damage(line)):
                self.faults += [Fault(line.number, message) for message in damage]
            elif row := self._row(line):
                rows.append(row)
        return self._without_totals(rows)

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

    def _row(self, line: Line) -> RegisterRow | None:
        investor = line.text(Column.INVESTOR)
        unit = self._unit(line)
        amount = self._amount(line, unit.scale)
        if amount and self._is_plain_total(investor, amount.value):
            self._skipped[line.number] = ", ".join(cell.text for cell in line.cells.values())
            return None
        if not investor and {Column.AMOUNT, Column.TYPE, Column.GROUP} & set(line.cells):
            self._fault(line, "The investor is missing. Name it, or clear the rest of the row.")
        self._amounts += [amount.value] if amount else []
        currency = self._currency(line, amount, unit)
        slug = self._read(line, Column.SLUG, _read_slug)
        closing_date = self._read(line, Column.DATE, lambda cell: values.read_date(cell, self._day_first))
        if named := line.text(Column.FUND) or line.text(Column.SLUG):
            self._fund = named
        if not self._fund or not (named or self._names_head_groups):
            self._fault(line, "The fund is missing. Name it on this row.")
            return None
        return RegisterRow(
            row=line.number,
            fund_name=self._fund,
            fund_slug=slug,
            investor=investor,
            amount=amount.value if amount else None,
            currency=currency,
            investor_type=line.text(Column.TYPE),
            affiliate_group=line.text(Column.GROUP),
            closing_date=closing_date,
        )

    def _unit(self, line: Line) -> Unit:
        """The row's own scale and currency. Without a scale of its own, it has the table's."""
        stated = self._table.stated.unit.scale
        own = self._read(line, Column.UNIT, _read_unit)
        beside = unit_named(line.text(Column.CURRENCY) or "")
        scales = {unit.scale for unit in (beside, self._table.stated.unit) if unit and unit.scale > 1}
        scales |= {own.scale} if own else set()
        if len(scales) > 1:
            self._fault(line, "This row's unit differs from another that is stated for it. Keep one.")
        elif self._rows_state_scales and Column.AMOUNT in line.cells and not scales:
            is_blank = Column.UNIT not in line.cells if Column.UNIT in self._table.columns else not beside
            if is_blank and line.text(Column.INVESTOR):
                self._fault(line, "The unit is missing, and other rows have one. State it on this row.")
        return Unit(max(scales, default=stated), own.currency if own else None)

    def _amount(self, line: Line, scale: int) -> TypedAmount | None:
        amount = self._read(
            line, Column.AMOUNT, lambda cell: values.read_amount(cell, self._decimal_mark, scale)
        )
        if amount and self._has_row_units and scale == 1 and amount.value < _SMALLEST_IN_FULL:
            self._fault(line, f"The commitment {amount.value} has no unit, and other rows have one. Add it.")
        return amount

    def _is_plain_total(self, investor: str | None, amount: Decimal) -> bool:
        """A sum with no label, or a bare "Total" that is no smaller than the row above it."""
        if not investor:
            return totals.is_sum_of_last(amount, self._amounts)
        return totals.is_bare_total(investor) and amount >= max(self._amounts[-1:], default=0)

    def _without_totals(self, rows: list[RegisterRow]) -> list[RegisterRow]:
        """Where a name such as "Total Capital" may be a label, the amounts decide."""
        by_fund: dict[str, list[RegisterRow]] = defaultdict(list)
        for row in rows:
            by_fund[row.fund_name].append(row)
        sums = {fund: sum(row.amount or 0 for row in own) for fund, own in by_fund.items()}
        whole = sum(sums.values())
        kept: list[RegisterRow] = []
        above: list[Decimal] = []
        for row in rows:
            if row.amount and row.investor and _may_be_label(row):
                own = by_fund[row.fund_name]
                adds_up = totals.is_sum_of_last(row.amount, above)
                if adds_up and row is own[-1]:
                    self._skipped[row.row] = f"{row.investor}, {row.amount}"
                    whole -= row.amount
                    continue
                others = (sums[row.fund_name] - row.amount, whole - row.amount)
                is_near = any(totals.is_about(row.amount, total) for total in others)
                if adds_up or is_near or totals.is_bare_total(row.investor):
                    message = (
                        f"{row.investor!r} may be an investor or a total of other rows. "
                        "Remove the row if it is a total. If not, give the investor's type or closing date."
                    )
                    self.faults.append(Fault(row.row, message))
            kept.append(row)
            above += [row.amount] if row.amount else []
        return kept

    def _currency(self, line: Line, amount: TypedAmount | None, unit: Unit) -> str | None:
        code = self._read(line, Column.CURRENCY, _read_currency)
        if not amount:
            return code
        for written in filter(None, (unit.currency, self._table.stated.unit.currency, amount.currency)):
            code = code or currency_code(written)
            if code and not may_stand_for(written, code):
                self._fault(line, f"The commitment is given both in {written} and in {code}. Keep one.")
                break
        return code

    def _read(self, line: Line, column: Column, read: Callable[[Cell], _Value]) -> _Value | None:
        try:
            return read(line.cells[column]) if column in line.cells else None
        except ValueError as error:
            self._fault(line, f"The {column} {line.cells[column].text[:40]!r} {error}")
            return None

    def _fault(self, line: Line, message: str) -> None:
        self.faults.append(Fault(line.number, message))


def _may_be_label(row: RegisterRow) -> bool:
    """A total has no legal form, and none of an investor's details."""
    name = row.investor or ""
    has_details = row.investor_type or row.affiliate_group or row.closing_date
    return totals.mentions_total(name) and not has_details and not has_legal_form(name)


def _damage(line: Line) -> Iterator[str]:
    if line.overflows:
        yield "There are more values than headers. Put a value that holds the separator in double quotes."
    for column, cell in line.cells.items():
        if cell.uncalculated:
            yield (
                f"The {column} is a formula with no saved result. Open the file in a spreadsheet and save it."
            )
        elif _SPREADSHEET_ERROR.fullmatch(cell.text):
            yield f"The {column} is the spreadsheet error {cell.text[:12]}. Put the value in its place."
        elif "\ufffd" in cell.text or "???" in cell.text:
            yield f"The {column} lost letters when it was saved. Save the original as CSV UTF-8 or as .xlsx."
        elif len(cell.text) > _LONGEST_VALUE:
            yield f"The {column} is over {_LONGEST_VALUE} characters long. Shorten it."


def _read_slug(cell: Cell) -> str:
    if not _SLUG.fullmatch(cell.text.lower()):
        raise ValueError("cannot be part of an address. Use up to 64 Latin letters, digits and hyphens.")
    return cell.text.lower()


def _read_unit(cell: Cell) -> Unit:
    if not (unit := row_unit(cell)):
        raise ValueError("is not known. Write it like USD, thousands or EUR millions.")
    return unit


def _read_currency(cell: Cell) -> str:
    unit = unit_named(cell.text)
    if not (code := unit and currency_code(unit.currency or "")):
        raise ValueError("is not known. Give its ISO code, such as USD, EUR or RUB.")
    return code
