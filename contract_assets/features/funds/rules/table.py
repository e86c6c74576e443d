"""Finds the register's table in a sheet: its header, its unit and the rows that hold data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from contract_assets.features.funds.rules.columns import (
    DETAILS,
    HEADER_SEARCH_ROWS,
    Column,
    columns_in,
    misspelt_column,
)
from contract_assets.features.funds.rules.faults import Fault, RegisterError
from contract_assets.features.funds.rules.reading import quoted
from contract_assets.features.funds.rules.sheets import Cell, Sheet
from contract_assets.features.funds.rules.skipped_columns import SkippedColumn, doubts_about
from contract_assets.features.funds.rules.table_unit import Note, StatedUnit, unit_of_table
from contract_assets.features.funds.rules.totals import Label, label_of_row
from contract_assets.features.funds.rules.unit_wording import (
    OTHER_MEASURE,
    Unit,
    mentions_in,
    states_scale,
    unit_named,
)
from contract_assets.features.funds.rules.values import looks_like_amount
from contract_assets.language.folding import fold_case
from contract_assets.messages import Message

_NO_VALUE = re.compile(r"[-–—?]+|n/?a|n\.a\.|none|null|nan|tb[cd]|unknown|нет|н/д", re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"\*{1,3}|[†‡¹²³]|\(\d\)|\[\d\]")
_FOOTNOTE = re.compile(
    rf"{_FOOTNOTE_MARK.pattern}|\d\) |n\.?b\b\.?[: ]|(?:notes?|source|примечани\w|источник|прим\.)\s?[:\d]"
    r"|(?:units?|ед\. ?изм\.?|единиц\w измерения)(?::|$)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"#|```|\(?\d+ (?:rows?|records?)|page \d|(?:confidential|notes|примечания)$"
    r"|(?:generated|exported|prepared|printed)(?::| (?:on|by|at|from|for|\d+)\b)"
    r"|(?:as (?:of|at)|выгружено|сформировано|подготовлено)\b"
    r"|(?:\S+ ){3,40}(?-i:[a-zа-яё]{4,30})\.$",  # A sentence.
    re.IGNORECASE,
)

_Row = tuple[int, list[Cell]]  # A row's number and its cells.


class Line(NamedTuple):
    """A row's filled cells, by column."""

    number: int
    cells: dict[Column, Cell]
    overflows: bool  # It has values to the right of the header's last cell.
    label: Label

    def text(self, column: Column) -> str | None:
        return self.cells[column].text if column in self.cells else None


@dataclass(frozen=True)
class Table:
    sheet: str
    columns: frozenset[Column]
    lines: list[Line]
    stated: StatedUnit
    skipped_columns: list[Message]
    skipped_rows: dict[int, str]  # The text of the totals and notes beneath the header, by row number.

    def cells(self, column: Column) -> list[Cell]:
        return [line.cells[column] for line in self.lines if column in line.cells]


def header_row(sheet: Sheet) -> int | None:
    """The index of the row that names the most columns, or None if the sheet holds no register."""
    headers = [columns_in([cell.text for cell in row]) for row in sheet.rows[:HEADER_SEARCH_ROWS]]
    usable = [
        i for i, found in enumerate(headers) if {Column.FUND, Column.SLUG, Column.INVESTOR} & set(found)
    ]
    if not usable:
        return None
    top = max(usable, key=lambda index: len(headers[index]))
    if len(headers[top]) == 1 and any(len(r) > 1 and r[1].text for r in sheet.rows[top:] if r and r[0].text):
        # A lone "Fund" in a row of other things is a label, unless a misspelt header stands beside it.
        return top if any(misspelt_column(cell.text) for cell in sheet.rows[top]) else None
    return top


def read_table(sheet: Sheet, top: int, other_sheets: Sequence[Sheet] = ()) -> Table:
    """The table beneath the header at index `top`. `other_sheets` hold no table, but may state its unit."""
    header = sheet.rows[top]
    below = [
        (number, row)
        for number, row in enumerate(sheet.rows[top + 1 :], top + 2)
        if any(map(_is_filled, row)) and [cell.text for cell in row] != [cell.text for cell in header]
    ]
    places = _places(header, top + 1, below)
    funds = {fold_case(cell.text) for cell in _column(below, places.get(Column.FUND))}
    lines = {number: _line(number, row, places, len(header), funds) for number, row in below}
    data: list[_Row] = []
    asides: list[_Row] = []
    for number, row in below:
        is_aside = lines[number].label is Label.PLAIN or _is_note(row, places)
        (asides if is_aside else data).append((number, row))
    skipped = [
        SkippedColumn(index, cell.text, cells)
        for index, cell in enumerate(header)
        if index not in places.values() and (cells := _column(data, index))
    ]
    headers = {column: header[index].text for column, index in places.items()}
    if faults := [Fault(top + 1, message) for message in doubts_about(skipped, headers)]:
        raise RegisterError(faults)
    stated = StatedUnit(Unit(), None)
    if Column.AMOUNT in places and Column.INVESTOR in places:
        notes = [
            *_notes_around([*enumerate(sheet.rows[:top], 1), *asides], data, places, skipped),
            *_notes_within((top + 1, header), data, places, skipped),
            *(Note(None, text) for text in (sheet.name, *sheet.margins)),
            *(Note(None, text, covers_table=False) for text in sheet.comments),
            *_notes_elsewhere(other_sheets),
        ]
        own = Note(top + 1, headers[Column.AMOUNT])
        stated = unit_of_table(own, notes, rows_name_currencies=Column.CURRENCY in places)
    read = {number: lines[number] for number, _ in data if lines[number].cells}
    return Table(
        sheet.name,
        frozenset(places),
        list(read.values()),
        stated,
        skipped_columns=[column.name for column in skipped],
        skipped_rows={number: _joined(row) for number, row in below if number not in read},
    )


def _places(header: list[Cell], number: int, below: list[_Row]) -> dict[Column, int]:
    found = columns_in([cell.text for cell in header])
    # A column headed "Unit" may hold departments or counts. It counts only if one of its cells is a unit.
    units = [i for i in found.pop(Column.UNIT, ()) if any(row_unit(cell) for cell in _column(below, i))]
    found |= {Column.UNIT: units} if units else {}
    rivals = {column: quoted(header[i].text for i in at) for column, at in found.items() if len(at) > 1}
    faults = [
        Fault(number, Message("funds.two_headers", first=names[:-1], last=names[-1], column=column.label))
        for column, names in rivals.items()
    ]
    if faults:
        raise RegisterError(faults)
    return {column: places[0] for column, places in found.items()}


def row_unit(cell: Cell) -> Unit | None:
    """Parses a cell of the Unit column, such as «тыс. руб.» or 1000. None if it is no unit."""
    digits = re.sub(r"[ ,]", "", cell.text)
    return Unit(int(digits)) if digits in ("1", "1000", "1000000") else unit_named(cell.text)


def _is_filled(cell: Cell) -> bool:
    return cell.uncalculated or bool(cell.text and not _NO_VALUE.fullmatch(cell.text))


def _at(row: list[Cell], index: int | None) -> Cell:
    return row[index] if index is not None and index < len(row) else Cell()


def _column(rows: list[_Row], index: int | None) -> list[Cell]:
    return [cell for _, row in rows if _is_filled(cell := _at(row, index))]


def _line(number: int, row: list[Cell], places: dict[Column, int], width: int, funds: set[str]) -> Line:
    filled = {column: cell for column, index in places.items() if _is_filled(cell := _at(row, index))}
    fund, investor, amount = (filled.get(c, Cell()) for c in (Column.FUND, Column.INVESTOR, Column.AMOUNT))
    has_details = bool(filled.keys() & DETAILS)
    label = label_of_row(fund.text, investor.text, funds, has_details=has_details)
    if not investor.text:  # A total's label may stand in the first column, whatever that column is.
        first = next((cell.text for cell in row if cell.text), "")
        label = max(label, label_of_row(first, "", funds, has_details=has_details))
    if label is Label.LIKELY and amount.uncalculated:  # "Total" beside a formula.
        label = Label.PLAIN
    return Line(number, filled, any(cell.text for cell in row[width:]), label)


def _joined(row: list[Cell]) -> str:
    """A row as one text. An unquoted "5,000,000" in a CSV title is put together again."""
    return re.sub(r"(?<=\d), (?=\d{3}\b)", ",", ", ".join(cell.text for cell in row if cell.text))


def _is_note(row: list[Cell], places: dict[Column, int]) -> bool:
    texts = [cell.text for cell in row if cell.text]
    amount = _at(row, places.get(Column.AMOUNT))
    if not texts or amount.uncalculated or (looks_like_amount(amount) and amount.text != "000"):
        return False
    if _FOOTNOTE.match(texts[0]) or (len(texts) == 1 and _REMARK.match(texts[0])):
        return True
    if len(texts) > 2 and re.search(r"[1-9]", amount.text) and not unit_named(amount.text):
        return False  # A row of data with a faulty amount, which is refused later.
    if len(texts) == 1 and not any(_at(row, places.get(c)).text for c in (Column.FUND, Column.INVESTOR)):
        return bool(unit_named(texts[0])) or _states_unit(texts[0])
    return _states_unit(texts[0]) or (len(texts) == 2 and states_scale(texts[1]))


def _states_unit(text: str) -> bool:
    """Whether a text may state a unit. A currency needs "in" before it: "Alder Fund (USD)" is a name."""
    return any(
        mention.unit.scale > 1 or not mention.plain or re.search(r"\b(?:in|в) ", text, re.IGNORECASE)
        for mention in mentions_in(text)
    )


def _notes_around(
    rows: list[_Row], data: list[_Row], places: dict[Column, int], skipped: list[SkippedColumn]
) -> Iterator[Note]:
    """The titles, footnotes and totals that mention a unit, and whether each applies to the whole table."""
    other_sums = {column.place for column in skipped if column.may_hold_money()} - {0}
    investors = [cell.text.casefold() for cell in _column(data, places[Column.INVESTOR])]
    marks = {mark for _, row in data for cell in row for mark in _FOOTNOTE_MARK.findall(cell.text)}
    with_amounts = [number for number, row in data if _is_filled(_at(row, places[Column.AMOUNT]))] or [0]
    for number, row in rows:
        own = _at(row, places[Column.AMOUNT]).text
        if other_sums and unit_named(own):  # A second line of the header, with a unit for each column.
            text, is_elsewhere = own, False
        else:
            text = _joined(row)
            is_elsewhere = any(unit_named(_at(row, index).text) for index in other_sums)
        if not any(mentions_in(text)):
            continue
        is_about_some_rows = (
            with_amounts[0] < number < with_amounts[-1]
            or ((mark := _FOOTNOTE_MARK.match(text)) and mark[0] in marks)
            or (number > with_amounts[0] and any(name in text.casefold() for name in investors if name[3:]))
        )
        yield Note(number, text, covers_table=not (is_elsewhere or is_about_some_rows))


def _notes_elsewhere(sheets: Sequence[Sheet]) -> Iterator[Note]:
    """Units stated on a cover sheet. A row of three or more cells is ignored, as part of another table."""
    for sheet in sheets:
        for row in sheet.rows[:HEADER_SEARCH_ROWS]:
            if sum(bool(cell.text) for cell in row) <= 2 and states_scale(text := _joined(row)):
                yield Note(None, text, covers_table=False)


def _notes_within(
    header: _Row, data: list[_Row], places: dict[Column, int], skipped: list[SkippedColumn]
) -> Iterator[Note]:
    """The header cells that may state the unit, and the first cell of each skipped column that does."""
    number, cells = header
    of_other_things = {column.place for column in skipped} | {
        index for column, index in places.items() if column is not Column.CURRENCY
    }
    for index, cell in enumerate(cells):
        if index not in of_other_things and not OTHER_MEASURE.search(cell.text):
            yield Note(number, cell.text)
    for column in skipped:
        for number, row in data:
            if states_scale(text := _at(row, column.place).text):
                yield Note(number, text, covers_table=False)
                break
