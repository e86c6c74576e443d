"""Removes the numbers that count a page's lines in its margin, and spares those of clauses and table rows."""

import re
from dataclasses import replace
from itertools import pairwise

from contract_assets.extraction.layout.sheet import Piece, Row, Sheet, joined
from contract_assets.extraction.wording import NUMBERED_LINE, ends_item, leads_on

_TYPED = re.compile(r" {0,9}\[?(\d{1,4})(?:[.:\]]| ?\|)?(?:\s++|$)")
_SUBCLAUSE = re.compile(r"\d\d?\.\d\d?\.?\s")
_PLEADING = 20  # Ruled legal paper has at least so many numbers, whatever is typed beside them.


def lift_line_numbers(sheets: list[Sheet]) -> None:
    """Move each page's line numbers to its asides. A short page is judged by the other pages."""
    for end in (0, -1):
        columns = [(sheet, column) for sheet in sheets if (column := _column(sheet, end))]
        places = [column[0][end].right for sheet, column in columns if _counts_lines(sheet, column, end)]
        for sheet, column in columns:
            numbers = [row[end] for row in column]
            if any(abs(numbers[0].right - place) < 1.2 * numbers[0].size for place in places):
                area = numbers[-1].left, numbers[0].top, numbers[-1].right, numbers[-1].bottom
                sheet.asides.append(Piece.filling(" ".join(number.text for number in numbers), area))
                for row in column:
                    del row[end]
                sheet.rows = [row for row in sheet.rows if row]
    for sheet in sheets:
        _lift_typed_numbers(sheet)


def typed_numbers(lines: list[str]) -> dict[int, re.Match[str]]:
    """The numbers that open nearly every line of running text, by the line's index. Otherwise none."""
    typed = {at: found for at, line in enumerate(lines) if (found := _TYPED.match(line))}
    steps = [int(after[1]) - int(found[1]) for found, after in pairwise(typed.values())]
    if len(typed) < 5 or steps.count(1) < 0.7 * sum(map(bool, map(str.strip, lines))):
        return {}
    texts = [found.string[found.end() :].rstrip() for found in typed.values()]
    wrapped = [above for above, line in pairwise(texts) if line[:1].islower() and above.count(" ") > 4]
    wrapped = [above for above in wrapped if not ends_item(above)]
    # A list's items may lack their stops too, but none ends in "of" or "and", or has a second number.
    is_running = any(map(leads_on, wrapped)) or sum(bool(_SUBCLAUSE.match(text)) for text in texts) > 1
    return typed if 5 * len(wrapped) >= len(typed) and is_running else {}


def _lift_typed_numbers(sheet: Sheet) -> None:
    """Move to the asides the numbers that are typed as a part of their lines, or with a stop after them."""
    rows = sheet.rows
    if len(rows) < 5 or not all(row[0].text[0] in "[0123456789" for row in rows[len(rows) // 2 :][:3]):
        return
    if not (typed := typed_numbers([joined(row).text for row in rows])):
        return
    first, last = rows[min(typed)][0], rows[max(typed)][0]
    for at, found in typed.items():
        line, *others = rows[at]
        rest = replace(line, text=line.text[found.end() :], left=line.left + 2 * line.size)
        rows[at] = [rest, *others] if rest.text else others
    area = last.left, first.top, last.left + last.size, last.bottom
    sheet.asides.append(Piece.filling(" ".join(found[1] for found in typed.values()), area))
    sheet.rows = [row for row in rows if row]


def _column(sheet: Sheet, end: int) -> list[Row]:
    """The rows that open (or end) with figures that rise evenly, and stand clear of all the other text."""
    rows = [row for row in sheet.rows if row[end].text.isdecimal() and len(row[end].text) < 6]
    if not rows:
        return []
    outermost = (max if end else min)(rows, key=lambda row: row[end].left)[end]
    rows = [row for row in rows if abs(row[end].left - outermost.left) < 1.7 * outermost.size]
    steps = [int(after[end].text) - int(row[end].text) for row, after in pairwise(rows)]
    # The count may start again with a section, and by fives it may start at 1.
    if len({step for step in steps[1:] if step > 0}) > 1 or sum(step <= 0 for step in steps) > len(steps) / 6:
        return []
    numbers = {id(row[end]) for row in rows}
    left, right = min(row[end].left for row in rows), max(row[end].right for row in rows)
    is_clear = not any(
        piece.right > left if end else piece.left < right
        for row in sheet.rows
        if 0.07 < row[0].baseline / sheet.height < 0.92
        and not (row is sheet.rows[-1] and row[0].baseline > rows[-1][0].baseline + 0.2 * sheet.height)
        for piece in row
        if id(piece) not in numbers
    )
    is_in_table = any(
        (rule.at > right if end else rule.at < left)
        and rule.start < outermost.baseline < rule.end
        and rule.end - rule.start < 0.95 * sheet.height
        for rule in sheet.verticals
    )
    return rows if is_clear and not is_in_table else []


def _counts_lines(sheet: Sheet, column: list[Row], end: int) -> bool:
    """Whether the numbers stand where no clause or table row would start."""
    if len(column) < 2:  # A short page has only its fifth or tenth line numbered.
        [row] = column
        rest = [piece for piece in row if piece is not row[end]]
        at = next(index for index, other in enumerate(sheet.rows) if other is row)
        number = int(row[end].text)
        if number not in (5, 10) or not number // 2 <= at < number or not rest:
            return False
        is_subclause = bool(_SUBCLAUSE.match(rest[0].text)) and at == number - 1
        return is_subclause or _wraps(sheet.rows[at - 1], rest)
    step = int(column[-1][end].text) - int(column[-2][end].text)
    beside = {id(row): [piece for piece in row if piece is not row[end]] for row in column}
    if len(column) >= _PLEADING and step == 1 and sum(not rest for rest in beside.values()) > 2:
        return True
    indexes = [index for index, row in enumerate(sheet.rows) if id(row) in beside]
    if step > 1:  # Every fifth line, of which some may be empty or share a table's row.
        return (
            step <= 10
            and all(int(row[end].text) % step == 0 for row in column[1:])
            and all(step / 2 <= after - index <= 2 * step for index, after in pairwise(indexes[-3:]))
        )
    if 2 * len(indexes) < indexes[-1] - indexes[0]:
        return False
    lines = [beside.get(id(row), row) for row in sheet.rows]
    wrapped = sum(_wraps(lines[index - 1], lines[index]) for index in indexes if index)
    numbered = sum(
        1
        for rest in beside.values()
        if rest and rest[0].text[0].isdigit() and NUMBERED_LINE.match(rest[0].text)
    )
    return wrapped + (0 if end else numbered) >= max(1, len(column) / 10)


def _wraps(above: Row, row: Row) -> bool:
    return (
        len(row) == len(above) == 1
        and row[0].text[0].islower()
        and above[0].text.count(" ") > 4
        and not ends_item(above[0].text)
    )
