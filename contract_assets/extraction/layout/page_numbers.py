"""Tells page numbers from other figures that stand alone on a line."""

import re
from collections import defaultdict

from contract_assets.extraction.layout.sheet import Piece, Row, Sheet
from contract_assets.language.page_numbers import bare_page_number, is_page_number

_SHORTEST_PAGE = 30  # Font sizes. A reprint on longer paper may have two pages on a sheet.
_REACH = 2  # How many pages or numbers a count may skip: a title page or a picture has no number.


def drop_side_numbers(sheets: list[Sheet]) -> None:
    """Drop the page numbers that stand in a side margin: in one place on each page, and in step with them."""
    places: defaultdict[tuple[int, int, int], list[tuple[Sheet, Row, Piece]]] = defaultdict(list)
    for sheet in sheets:
        for row in sheet.rows:
            for piece in row if len(row) == 1 else (row[0], row[-1]):
                if len(piece.text) < 4 and piece.text.isdecimal() and _is_clear_of_text(piece, sheet):
                    place = round(piece.baseline), round(piece.left / 20), int(piece.text) - sheet.number
                    places[place].append((sheet, row, piece))
    for found in places.values():
        for sheet, row, piece in found if len(found) > max(1, len(sheets) / 2) else ():
            row[:] = [other for other in row if other is not piece]
            sheet.rows = [row for row in sheet.rows if row]


def _is_clear_of_text(piece: Piece, sheet: Sheet) -> bool:
    if 0.1 < piece.left / sheet.width < 0.9 or not 0.12 < piece.baseline / sheet.height < 0.88:
        return False
    return not any(
        other.left < piece.right and piece.left < other.right
        for row in sheet.rows
        for other in row
        if other is not piece
    )


class PageNumbers:
    """A bare figure is a page number if it matches its sheet, or continues the count of a nearby page."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._figures = {
            sheet.number: {
                int(figure[0]): row[0].baseline
                for row in sheet.rows
                if len(row) == 1
                and is_page_number(row[0].text)
                and (figure := re.search(r"\d{1,3}", row[0].text))
            }
            for sheet in sheets
        }

    def is_number(self, line: Piece, sheet: Sheet) -> bool:
        if not is_page_number(line.text):
            return False
        bare = bare_page_number(line.text)
        return bare is None or line.text == str(sheet.number) or self._counts_on(bare, line, sheet)

    def drop_inner(self, sheet: Sheet) -> None:
        """Drop the numbers of an earlier pagination, which a reprint carries in the middle of its pages."""
        rows = sheet.rows
        for index in range(len(rows) - 2, 0, -1):
            piece = rows[index][0]
            if len(piece.text) < 16 and len(rows[index]) == 1 and self.is_number(piece, sheet):
                above, below = rows[index - 1], rows[index + 1]
                gap = min(piece.baseline - above[0].baseline, below[0].baseline - piece.baseline)
                in_table = any(rule.start < piece.baseline < rule.end for rule in sheet.verticals)
                is_label = piece.text[0] in "([" or (below[0].text.isupper() and gap < 2.5 * piece.size)
                if piece.text[0] == "<" or (gap > 1.9 * piece.size and not in_table and not is_label):
                    del rows[index]

    def _counts_on(self, figure: int, line: Piece, sheet: Sheet) -> bool:
        own = self._figures[sheet.number]
        if any(
            step * (own.get(figure + step, line.baseline) - line.baseline) > _SHORTEST_PAGE * line.size
            for step in (-1, 1)
        ):
            return True
        return any(
            figure + direction * numbers in self._figures.get(sheet.number + direction * sheets, ())
            for direction in (-1, 1)
            for sheets in range(1, _REACH + 1)
            for numbers in range(1, _REACH + 1)
        )
