"""Removes running headers, footers, page numbers and footnotes from the pages' main text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from contract_assets.extraction.layout.page_numbers import PageNumbers, drop_side_numbers
from contract_assets.extraction.layout.sheet import Piece, Row, Sheet, joined
from contract_assets.extraction.wording import ANNEX_WORD, NUMBERED_LINE, RUNNING, SIGNATURE
from contract_assets.language.clause_numbers import DIVISION
from contract_assets.language.page_numbers import FILING_SOURCE, PAGE_LABEL

_DEPTH = 6  # The most lines that a header or a footer has.
_PAGE_LABEL = re.compile(PAGE_LABEL)
_OUTER_NUMBER = re.compile(r"^\d{1,4}(?=\s)|(?<=[\s-])\d{1,4}$")
_FILING_SOURCE = re.compile(FILING_SOURCE)
_DIVISION = re.compile(rf"(?:{ANNEX_WORD}|{DIVISION})\b", re.I)
_PLACE_TO_SIGN = re.compile(r"____|^м\.\s?п\.", re.I)
_FOOTNOTE_MARK = re.compile(r"\d{1,2}(?![\d.)])|[¹²³⁴⁵⁶⁷⁸⁹*†]|\[\*+\]")


class Note(NamedTuple):
    sheet: Sheet
    lines: list[Piece]


_Edge = tuple[Sheet, bool, list[tuple[Piece, list[str]]]]  # Whether it is the top, and what `_edge` gives.


def lift_running_text(sheets: list[Sheet]) -> list[Note]:
    """Remove page numbers, headers and footers from the pages. Returns each distinct header or footer."""
    drop_side_numbers(sheets)
    seen: defaultdict[tuple[bool, str], set[int]] = defaultdict(set)
    edges = [(sheet, top, list(_edge(sheet, top))) for sheet in sheets for top in (True, False)]
    for sheet, top, lines in edges:
        for _, keys in lines:
            for key in keys:
                seen[top, key].add(sheet.number)

    numbers = PageNumbers(sheets)
    headers = {  # Where the headers that repeat are set. An annex of two pages has its own there once.
        _setting(line)
        for sheet, top, lines in edges
        for line, keys in lines[:1]
        if top and _in_margin(line, sheet) and _runs_on(line, sheet, seen[top, keys[0]], len(sheets))
    }
    reach = _reach_of_body(edges, seen)
    title = next((lines[0][0] for _, _, lines in edges[:1] if lines), None)  # Its first line.
    notes: dict[str, Note] = {}
    for sheet, top, lines in edges:
        running: list[tuple[Piece, str]] = []  # A page number has no key.
        for line, keys in lines:
            key = max(keys, key=lambda key: len(seen[top, key]))
            if numbers.is_number(line, sheet):
                running.append((line, ""))
            elif 2 * len(seen[top, key]) < len(sheets) and _is_within(
                line, reach.get((top, sheet.height)), top
            ):
                break  # Several annexes may open or end with the same lines.
            elif (
                _FILING_SOURCE.fullmatch(line.text)
                or _runs_on(line, sheet, seen[top, key], len(sheets))
                or (_setting(line) in headers and sheet.exact and _is_small_print(line, sheet))
                or (top and _is_over_title(line, sheet, title))
            ):
                running.append((line, key))
            else:
                break
        while running and not _stands_apart(sheet, top, running):
            running.pop()
        if running:
            sheet.rows = sheet.rows[len(running) :] if top else sheet.rows[: -len(running)]
        for line, key in running if top else reversed(running):
            if key:
                notes.setdefault(key, Note(sheet, [line]))
    for sheet in sheets:
        if not sheet.is_in_order:
            numbers.drop_inner(sheet)
        for aside in sheet.asides:
            notes.setdefault(aside.text, Note(sheet, [aside]))
    return list(notes.values())


def _reach_of_body(
    edges: list[_Edge], seen: dict[tuple[bool, str], set[int]]
) -> dict[tuple[bool, float], float]:
    """The baselines at which a word processor's own text starts and ends, by the page's height."""
    found = defaultdict(list)
    for sheet, top, lines in edges:
        own = (line for line, keys in lines if max(len(seen[top, key]) for key in keys) < 2)
        if sheet.is_in_order and (line := next((line for line in own if len(line.text) > RUNNING), None)):
            found[top, sheet.height].append(line.baseline)
    return {key: min(ys) if key[0] else max(ys) for key, ys in found.items()}


def _is_within(line: Piece, reach: float | None, top: bool) -> bool:
    return reach is not None and (line.baseline - reach if top else reach - line.baseline) > -0.5 * line.size


def _is_over_title(line: Piece, sheet: Sheet, title: Piece | None) -> bool:
    """Whether small print stands higher than the first page begins, as a header on one later page does."""
    is_higher = title is not None and line.baseline < min(title.baseline - line.size, 0.06 * sheet.height)
    return sheet.is_in_order and is_higher and _is_small_print(line, sheet) and not _DIVISION.match(line.text)


def _setting(line: Piece) -> tuple[float, float]:
    return round(line.baseline), round(line.size, 1)


def _is_small_print(line: Piece, sheet: Sheet) -> bool:
    return (
        len(sheet.rows) > 1
        and line.size < 0.85 * sheet.rows[1][0].size
        and not NUMBERED_LINE.match(line.text)
    )


def _runs_on(line: Piece, sheet: Sheet, pages: set[int], page_count: int) -> bool:
    """Whether a line that stands at the edge of these pages is a running header or footer."""
    if len(pages) < 2 or (line.text[0].isdigit() and NUMBERED_LINE.match(line.text)):
        return False
    if sheet.number > 1 and sheet.number - 1 not in pages and _DIVISION.match(line.text):
        return False  # The title of a schedule, which then runs on as its header.
    in_a_row = any(sheet.number + step in pages for step in (-2, -1, 1, 2))
    if _PLACE_TO_SIGN.search(line.text) and (2 * len(pages) < page_count or not _in_margin(line, sheet)):
        return False  # Each annex ends with the same signatures.
    if _in_margin(line, sheet):
        return in_a_row and (page_count < 5 or len(pages) > 2) and not line.text.endswith((":", ";", ","))
    # A reprint on longer paper has its footers in the middle of the page.
    return in_a_row and len(pages) >= max(3, min(page_count // 4, 5)) and not SIGNATURE.match(line.text)


def _edge(sheet: Sheet, top: bool) -> Iterator[tuple[Piece, list[str]]]:
    """A page's top or bottom lines, each with normalised texts by which to find it on other pages."""
    for row in sheet.rows[:_DEPTH] if top else sheet.rows[: -_DEPTH - 1 : -1]:
        line = joined(row)
        if sheet.verticals and _is_in_table(line, sheet):
            return  # A table's heading row repeats too.
        text = _PAGE_LABEL.sub("#", line.text.lower())
        keys = [text]
        if (text[0].isdigit() or text[-1].isdigit()) and not _DIVISION.match(text):
            # A number that keeps step with the pages is the page's own.
            keys.append(_OUTER_NUMBER.sub(lambda number: f"#{int(number[0]) - sheet.number}", text))
        size = f"{line.size:.0f}" if sheet.exact else ""
        yield line, [size + "".join(key.split()) for key in keys]


def _is_in_table(line: Piece, sheet: Sheet) -> bool:
    return 0.1 < line.baseline / sheet.height < 0.9 and any(
        rule.start < line.baseline < rule.end and line.left < rule.at < line.right for rule in sheet.verticals
    )


def _in_margin(line: Piece, sheet: Sheet) -> bool:
    return not 0.11 < line.baseline / sheet.height < 0.88


def _stands_apart(sheet: Sheet, top: bool, running: list[tuple[Piece, str]]) -> bool:
    """Whether white space separates the lines from the body. A merely repeated sentence has none."""
    line, key = running[-1]
    if len(running) >= len(sheet.rows):
        return not key or _FILING_SOURCE.fullmatch(line.text) is not None
    body = sheet.rows[len(running) if top else -len(running) - 1][0]
    gap = abs(body.baseline - line.baseline) / min(line.size, body.size)
    if not key:
        return gap > 1.45 or abs(line.left - body.left) > 8 * line.size or not line.text.isdigit()
    in_margin = _in_margin(line, sheet)
    if line.size < 0.93 * body.size and in_margin:
        return True
    if in_margin and len(running) > 1 and "____" in line.text:
        return True  # The parties initial each page above its number.
    body_rows = sheet.rows[len(running) :][:5] if top else sheet.rows[: -len(running)][-5:]
    steps = [(b[0].baseline - a[0].baseline) / body.size for a, b in pairwise(body_rows)]
    if gap < 1.2 * min([step for step in steps if step < 2.6], default=0):
        return False
    beside_number = any(not key for _, key in running)
    return gap > (1.7 if in_margin or beside_number or line.size < body.size else 2.4)


def body_size(sheets: list[Sheet]) -> float:
    """The font size of most of the text."""
    letters: Counter[float] = Counter()
    for sheet in sheets:
        for row in sheet.rows[::3]:
            letters[round(row[0].size, 1)] += len(row[0].text)
    return max(letters, key=letters.__getitem__, default=10.0)


def lift_footnotes(sheet: Sheet, size: float) -> list[Note]:
    """Remove the footnotes: the small print at the page's end, from its first line with a note mark."""
    rows = sheet.rows
    start = len(rows)
    while start and max(piece.size for piece in rows[start - 1]) < 0.92 * size:
        start -= 1
    while start < len(rows) and not _opens_footnote(rows[start]):
        start += 1
    if not sheet.exact or start in (0, len(rows)) or rows[start][0].baseline < 0.5 * sheet.height:
        return []
    if rows[start][0].baseline - rows[start - 1][0].baseline < 1.3 * size:
        return []
    notes: list[Note] = []
    for row in rows[start:]:
        if _opens_footnote(row):
            notes.append(Note(sheet, []))
        notes[-1].lines.append(joined(row))
    del rows[start:]
    return notes


def _opens_footnote(row: Row) -> bool:
    return len(row) <= 2 and _FOOTNOTE_MARK.match(row[0].text) is not None
