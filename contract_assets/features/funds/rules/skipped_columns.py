"""Finds unrecognised columns that may hold commitments or currencies, and so must not be skipped."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from contract_assets.features.funds.rules.columns import Column, is_loose_header, misspelt_column
from contract_assets.features.funds.rules.sheets import Cell
from contract_assets.features.funds.rules.unit_wording import OTHER_MEASURE
from contract_assets.features.funds.rules.values import looks_like_amount
from contract_assets.language.currencies import currency_code
from contract_assets.messages import Message, in_language

# Headers of numbers that are not money.
_NOT_MONEY = re.compile(
    r"[#№%]|\b(?:n|no|nr|num|number|row|index|id|ref|code|tin|ein|lei|tax|phone|tel|fax|zip|postcode|account"
    r"|year|vintage|date|clos(?:e|ing)|percent\w*|pct|share|rate|units|shares|votes|rank|tier"
    r"|номер|п/п|код|инн|унп|кпп|огрн\w*|тел\w*|индекс|сч[её]т|год|дата|доля|ставка|количество|кол-во)\b",
    re.IGNORECASE,
)
_COMMITMENT = re.compile(r"commit|subscri|обязательств|коммитмент|подписк", re.IGNORECASE)
_SUPERSEDED = re.compile(r"original|initial|previous|prior|первоначальн|прежн", re.IGNORECASE)


class SkippedColumn(NamedTuple):
    place: int
    header: str
    cells: list[Cell]  # Only those that are not empty.

    @property
    def name(self) -> Message:
        return Message.verbatim(self.header) or Message("funds.unnamed_column", number=self.place + 1)

    def may_hold_money(self) -> bool:
        numbers = [cell for cell in self.cells if cell.uncalculated or looks_like_amount(cell)]
        counts_rows = [cell.text for cell in self.cells] in (
            [str(n) for n in range(first, first + len(self.cells))] for first in (0, 1)
        )
        is_other = _NOT_MONEY.search(self.header.replace("_", " ")) or (counts_rows and not self.header)
        return 2 * len(numbers) >= len(self.cells) > 0 and not is_other


def doubts_about(skipped: Sequence[SkippedColumn], headers: Mapping[Column, str]) -> Iterator[Message]:
    """Each reason not to skip a column, with its remedy. `headers` are those of the columns that are read."""
    amounts = headers.get(Column.AMOUNT)
    for column in skipped:
        meant = misspelt_column(column.header)
        if meant and (meant not in headers or is_loose_header(headers[meant])):
            header = Message.bilingual(meant.capitalize(), in_language(meant.label, "ru"))
            if meant in headers:
                yield Message("funds.misspelt_rival", name=column.name, column=header, rival=headers[meant])
            else:
                yield Message("funds.misspelt", name=column.name, column=header)
        elif Column.INVESTOR not in headers:
            continue
        elif Column.CURRENCY not in headers and all(currency_code(cell.text) for cell in column.cells):
            yield Message("funds.unheaded_currencies", name=column.name)
        elif column.may_hold_money() and amounts is None:
            yield Message("funds.unheaded_amounts", name=column.name)
        elif column.may_hold_money() and amounts and _rivals(column.header.replace("_", " "), amounts):
            yield Message("funds.two_amount_columns", name=column.name, rival=amounts)


def _rivals(header: str, amounts: str) -> bool:
    if OTHER_MEASURE.search(header):
        return False
    return is_loose_header(amounts) or bool(_COMMITMENT.search(header) and not _SUPERSEDED.search(header))
