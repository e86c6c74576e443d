"""Reads two parties' details or signatures that stand side by side, one party after the other.

They may be set with a table, with tabs or with spaces. A page does not show which, so all give the same text.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from contract_assets.extraction.wording import DETAIL_LABEL
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE, ENGLISH_ROLE
from contract_assets.language.text import Block, ParagraphKind

_LONGEST_DETAIL = 300  # Characters in one paragraph of a party's details.
_LONGEST_PAIR = 250  # Characters in a line that holds both parties, with the spaces between them.
_MOST_BLANKS = 8  # Lines of a block that is told by its blanks alone.

_HEAD = lazy(rf"(?i)[«\"]?(?:{CYRILLIC_ROLE}|{ENGLISH_ROLE})[»\"]?(?: \w+)?\s*(?::.*)?")  # «Продавец:»
_MARK = lazy(rf"(?i){DETAIL_LABEL}|____")
_SIGNED = lazy(r"/|[А-ЯA-Z]\. ?[А-ЯA-Z]\.|(?i:подпис|signature)")  # Beside a blank.
_OF_SIGNING = {"____", "/", "/s/", "м.п."}
_FIGURE = lazy(r"\d[\d ,.]*+\D{0,8}")  # "12 000 руб."
_GAP = re.compile(r"\t|    ")


def are_parties(left: Sequence[str], right: Sequence[str]) -> bool:
    """Whether two columns of lines are headed by roles, or have the same details or places to sign."""
    one, other = _marks(left), _marks(right)
    if (one & other) - {"____"}:
        return True
    if left and right and is_head(left[0]) and is_head(right[0]):
        return bool(one or other) or left[0].endswith(":")
    is_short = max(len(left), len(right)) <= _MOST_BLANKS
    return bool(one & other) and is_short and not any(map(str.isdigit, "".join([*left, *right])))


def is_head(line: str) -> bool:
    """Whether a line is a party's role, as over its details."""
    return _HEAD.fullmatch(line.strip()) is not None


def _marks(lines: Sequence[str]) -> set[str]:
    """The labels that open these lines, and "/" for a place to sign."""
    found = ((line, mark[0]) for line in lines if (mark := _MARK.match(line)))
    return {
        "/" if mark == "____" and _SIGNED.search(line) else mark.lower().replace(" ", "")
        for line, mark in found
    }


def in_one_cell(cells: Sequence[list[Block]]) -> list[Block]:
    """The paragraphs of neighbouring cells, where each cell goes on from the last line of the one before."""
    blocks: list[Block] = []
    for cell in filter(None, cells):
        blocks[-1:] = [blocks[-1].joined(cell[0]), *cell[1:]] if blocks else cell
    return blocks


def parties_in(rows: list[list[list[Block]]]) -> tuple[int, list[Block]]:
    """The row at which a table turns to two parties, and its left and then its right half from there.

    A half may be a label and its value. A table without parties gives its length and no blocks.
    """
    start = len(rows)
    while start and _may_hold_parties(rows[start - 1]):
        start -= 1
    if not any(
        _MARK.match(b.text) or b.text[-1:] == ":" for row in rows[start:] for cell in row for b in cell
    ):
        return len(rows), []
    middles = ((row, max(len(row) // 2, 1)) for row in rows[start:])
    pairs = [(in_one_cell(row[:middle]), in_one_cell(row[middle:])) for row, middle in middles]
    first = _first_of_parties([([b.text for b in left], [b.text for b in right]) for left, right in pairs])
    return start + first, [block for side in (0, 1) for pair in pairs[first:] for block in pair[side]]


def _may_hold_parties(row: list[list[Block]]) -> bool:
    if len(row) > 5 or (len(row) in (3, 5) and all(row)):
        return False
    blocks = (block for cell in row for block in cell)
    return all(
        block.kind is not ParagraphKind.TABLE_ROW and len(block.text) <= _LONGEST_DETAIL for block in blocks
    )


def _first_of_parties(rows: Sequence[tuple[list[str], list[str]]]) -> int:
    """The first of these rows that is the parties', or their number if none is. Prices may stand above."""
    for first, (left, right) in enumerate(rows):
        if left and right and is_head(left[0]) and is_head(right[0]):
            break
        if any(map(_MARK.match, left + right)):
            # Names and addresses come before the first label, and posts before a place to sign.
            labels = _marks([line for row in rows[first:] for line in row[0]]) - _OF_SIGNING
            above = [line for row in rows[:first] for half in row for line in half]
            if first <= (6 if labels else 2) and not any(map(_FIGURE.fullmatch, above)):
                first = 0
            break
    else:
        return len(rows)
    left, right = ([line for row in rows[first:] for line in row[side]] for side in (0, 1))
    return first if are_parties(left, right) else len(rows)


def in_columns(blocks: list[Block]) -> list[Block]:
    """The blocks, with the lines that hold both parties taken apart."""
    reached = 0
    parted: list[Block] = []
    for at, block in enumerate(blocks):
        text = block.text
        if at < reached or len(text) > _LONGEST_PAIR or ("\t" not in text and "    " not in text):
            continue
        following = (_halves(blocks[each]) for each in range(at, len(blocks)))
        rows = list(takewhile(lambda halves: len(halves) == 2, following))
        first = _first_of_parties([([left], [right]) for left, right in rows])
        parted += blocks[reached : at + first]
        reached = at + len(rows)
        parted += [
            blocks[at + each]._replace(text=rows[each][side])
            for side in (0, 1)
            for each in range(first, len(rows))
        ]
    return parted + blocks[reached:]


def _halves(block: Block) -> list[str]:
    if block.kind in (ParagraphKind.TABLE_ROW, ParagraphKind.NOTE) or len(block.text) > _LONGEST_PAIR:
        return []
    return [half for half in map(str.strip, _GAP.split(block.text)) if half]
