"""A grid's sheets: the whole of it, its answers alone, and every quote on a row of its own."""

from collections.abc import Iterator

from contract_assets.exports import sheets
from contract_assets.exports.sheets import Sheet
from contract_assets.features.grid.rules.models import Cell, Column, ColumnKind, Grid, Row
from contract_assets.messages import Message, in_language
from contract_assets.prescreen import fields
from contract_assets.prescreen.value_kinds import MONEY

_CONTRACT, _ANSWER, _CURRENCY, _QUOTE, _CLAUSE, _NOTES = 30, 20, 11, 60, 14, 60  # Widths, in characters.


def _is_money(column: Column) -> bool:
    field = fields.BY_NAME.get(column.name) if column.kind is ColumnKind.TERM else None
    return bool(field and field.kind is MONEY)


class GridSheets:
    def __init__(self, grid: Grid, language: str) -> None:
        self._grid, self._language = grid, language

    def whole(self) -> Sheet:
        """A row for each contract, with each column's answer, best quote and clause number."""
        return self._by_contract(Message("grid.sheet_grid"), with_words=True)

    def all(self) -> list[Sheet]:
        heads = [("contract", _CONTRACT), ("column", 24), ("answer", 2 * _ANSWER), ("currency", _CURRENCY)]
        heads += [("quote", 80), ("clause", _CLAUSE), ("notes", _NOTES), ("words_from", _CONTRACT)]
        titled = [(self._say(Message(f"grid.head_{name}")), width) for name, width in heads]
        quotes = Sheet(self._say(Message("grid.sheet_quotes")), titled, self._quotes(), wraps=True)
        return [self.whole(), self._by_contract(Message("grid.sheet_answers"), with_words=False), quotes]

    def _by_contract(self, name: Message, *, with_words: bool) -> Sheet:
        heads = [(self._say(Message("grid.head_contract")), _CONTRACT)]
        for column in self._grid.columns:
            is_brief = column.kind in (ColumnKind.TERM, ColumnKind.RULE)
            heads.append((self._say(column.title), _ANSWER if is_brief else 2 * _ANSWER))
            parts = [("currency", _CURRENCY)] * _is_money(column)
            quote = _QUOTE // 2 if column.kind is ColumnKind.TERM else _QUOTE
            parts += [("quote", quote), ("clause", _CLAUSE)] * with_words
            heads += [
                (self._say(Message(f"grid.its_{part}", title=column.title)), width) for part, width in parts
            ]
        if with_words:
            heads += [
                (self._say(Message("grid.head_notes")), _NOTES),
                (self._say(Message("grid.head_id")), _CONTRACT),
            ]
        rows = (list(self._row(row, with_words)) for row in self._grid.rows)
        return Sheet(self._say(name), heads, rows, wraps=True)

    def _row(self, row: Row, with_words: bool) -> Iterator[sheets.Cell]:
        yield row.filename
        notes = []
        for column, cell in zip(self._grid.columns, row.cells, strict=True):
            yield self._answer(column, cell)
            yield from [cell.currency] * _is_money(column)
            if with_words:
                best = cell.quotes[0] if cell.quotes else None
                yield from (best.span.quote, best.clause_number) if best else (None, None)
                if cell.remarks:
                    notes.append(f"{self._say(column.title)}: {self._say(*cell.remarks)}")
        if with_words:
            yield from ("\n".join(notes) or None, row.id)

    def _quotes(self) -> Iterator[list[sheets.Cell]]:
        for row in self._grid.rows:
            for column, cell in zip(self._grid.columns, row.cells, strict=True):
                lead = [row.filename, self._say(column.title), self._answer(column, cell), cell.currency]
                notes = self._say(*cell.remarks) or None
                for quote in cell.quotes:
                    yield [*lead, quote.span.quote, quote.clause_number, notes, quote.document]
                if not cell.quotes:
                    yield [*lead, None, None, notes, None]

    def _answer(self, column: Column, cell: Cell) -> sheets.Cell:
        if cell.number is not None:
            return cell.number if _is_money(column) else int(cell.number)
        return cell.day or self._say(cell.answer)

    def _say(self, *messages: str) -> str:
        return " ".join(in_language(message, self._language) for message in messages)
