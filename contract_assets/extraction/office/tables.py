"""Turns a table into paragraphs. A data row becomes one; cells that lay out prose keep their own."""

import re
from typing import TypeAlias

from contract_assets.extraction.office.parties import in_one_cell, parties_in
from contract_assets.extraction.wording import is_dateline
from contract_assets.language.clause_numbers import DOTTED, NUMBERED
from contract_assets.language.text import CELL_SEPARATOR, Block, ParagraphKind

Cell: TypeAlias = list[Block]
Row: TypeAlias = list[Cell]

_CLAUSE_NUMBER = re.compile(rf"{DOTTED}|{NUMBERED}|\(?\w{{1,4}}\)")  # 4.2  4.  (mm)  б)
_STACKED = re.compile(r"[^\W\d](?: [^\W\d]){3,40}")
_SPACE_AT_SLASH = re.compile(r"(?<=\w\w)/ +(?=\w)")  # A page does not show it where a cell wraps.
_FEWEST_LINES = 8
_YEAR = re.compile(r"(?:[\d_] ?(?:г\.?|года)|\.\d\d\.\d{4})$")
_SENTENCE = 60  # Characters. Shorter cells are labels and values.
_WRAPPED_LABEL = 100  # Two paragraphs this short are one label on two lines: "Price," and "USD".
_LONGEST_ITEM = 400  # Characters. A cell of several paragraphs that is longer is prose.


def table_blocks(rows: list[Row]) -> list[Block]:
    """The table's paragraphs. An empty cell is kept unless it ends a row or its whole column is empty."""
    rows = [row for row in rows if any(row)]
    if len(rows) == 1 and _is_pleading_paper(cells := [cell for cell in rows[0] if cell]):
        return [*cells[1], Block(_words(cells[0]), ParagraphKind.NOTE)]
    start, parties = parties_in(rows)
    rows = rows[:start]
    used = {column for row in rows for column, cell in enumerate(row) if cell}
    filled_rows = [_with_numbers_attached([cell for cell in row if cell]) for row in rows]
    is_layout = len(used) == 1 or _is_side_by_side(filled_rows)
    blocks: list[Block] = []
    for row, filled, below in zip(rows, filled_rows, [*filled_rows[1:], []], strict=False):
        if _heads_parties(filled, below):
            below[:] = [head + details for head, details in zip(filled, below, strict=True)]
        elif is_layout or len(filled) < sum(map(bool, row)) or _holds_prose(filled):
            blocks += [block for cell in filled for block in cell]
        elif len(rows) == 1 and len(filled) > 1 and _is_place_and_date(filled):
            blocks += in_one_cell(filled)
        else:
            places = [column for column, cell in enumerate(row) if cell]
            cells = [row[column] for column in range(places[0], places[-1] + 1) if column in used]
            text = CELL_SEPARATOR.join(map(_words, cells))
            blocks.append(Block(text, ParagraphKind.TABLE_ROW))
    return blocks + parties


def _is_pleading_paper(cells: Row) -> bool:
    """Whether a row is a cell that counts the lines, and beside it a cell of text that does not follow it."""
    if len(cells) != 2 or len(cells[0]) == len(cells[1]):
        return False
    numbers = _words(cells[0]).split()
    return len(numbers) >= _FEWEST_LINES and numbers == [str(n + 1) for n in range(len(numbers))]


def _is_place_and_date(cells: Row) -> bool:
    is_pair = len(cells) == 2 and all(len(cell) == 1 and _length(cell) < _SENTENCE for cell in cells)
    return is_dateline(cells[0][0].text) or (is_pair and _YEAR.search(cells[1][0].text) is not None)


def _heads_parties(cells: Row, below: Row) -> bool:
    """Whether a row is two labels, such as «Покупатель:», each of which opens the details under it."""
    return (
        len(cells) == len(below) == 2
        and all(len(cell) == 1 and cell[0].text.endswith(":") and _length(cell) < _SENTENCE for cell in cells)
        and _holds_prose(below)
    )


def _words(cell: Cell) -> str:
    """A cell's text on one line. Letters that stand one under another, as in a narrow head, make a word."""
    text = " ".join([block.text for block in cell])
    text = _SPACE_AT_SLASH.sub("/", text) if "/ " in text else text
    return "".join(text.split()) if text[1:2] == " " and _STACKED.fullmatch(text) else text


def _length(cell: Cell) -> int:
    return sum(len(block.text) for block in cell)


def _with_numbers_attached(cells: Row) -> Row:
    """Join a cell that holds only a clause's number to the cell of its text, in one language or two."""
    numbers, texts = cells[::2], cells[1::2]
    if len(cells) not in (2, 4) or not all(
        len(number) == 1 and _CLAUSE_NUMBER.fullmatch(number[0].text) and text[0].text[0] not in "0123456789"
        for number, text in zip(numbers, texts, strict=True)
    ):
        return cells
    if len(cells) == 4 and numbers[0][0].text != numbers[1][0].text:  # Data: "1. | Linen | 12.50 | USD".
        return cells
    return [
        [text[0]._replace(text=f"{number[0].text} {text[0].text}"), *text[1:]]
        for number, text in zip(numbers, texts, strict=True)
    ]


def _is_side_by_side(rows: list[Row]) -> bool:
    """Whether most of the table is pairs of passages of like length, as a text and its translation are."""
    paired = total = 0
    for row in rows:
        lengths = [_length(cell) for cell in row]
        total += sum(lengths)
        if len(row) == 2 and min(lengths) >= max(_SENTENCE, max(lengths) / 2):
            paired += sum(lengths)
    return paired > total / 2


def _holds_prose(cells: Row) -> bool:
    if any(block.kind is ParagraphKind.TABLE_ROW for cell in cells for block in cell):
        return True  # A nested table's rows stay rows.
    if len(cells) == 1:
        return len(cells[0]) > 1 or cells[0][0].kind is ParagraphKind.HEADING
    passages = [
        cell for cell in cells if len(cell) > 2 or (len(cell) == 2 and _length(cell) > _WRAPPED_LABEL)
    ]
    if len(cells) == 2:
        # Two parties' details, even short ones, must not run into each other.
        return bool(passages) or all(len(cell) > 1 for cell in cells)
    return len(passages) == len(cells) or any(_length(cell) > _LONGEST_ITEM for cell in passages)
