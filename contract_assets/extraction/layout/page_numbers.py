"""Tells the numbers of pages from the figures that stand alone on a line."""

import re

from contract_assets.extraction.layout.sheet import Piece, Sheet

_PAGE_WORD = r"(?:page|p\.|стр\.?|страница|с\.|лист|старонка)"
_OF = r"(?:\s*(?:of|из|з|/)\s*\d{1,4})?"
_FOLIO = r"(?:[A-Z]{1,2}\s?-\s?)?\d{1,3}|(?-i:[ivx]{1,5})"  # 7  A-7  vii
_PAGE_NUMBER = re.compile(  # "7", "- 7 -", "Стр. 7 из 12", "7 | Page"
    rf"[-–—\[(\s]*(?:{_PAGE_WORD}\s*)?(?:{_FOLIO}){_OF}(?:\s*[|│]\s*P\s?a\s?g\s?e)?[-–—\])\s]*|<PAGE>\s*\d*",
    re.I,
)
COUNTED_PAGE = re.compile(rf"\b{_PAGE_WORD}\s*\d{{1,4}}{_OF}", re.I)
_BARE = re.compile(rf"(?:[A-Z]{{1,2}}\s?-\s?)?(\d{{1,3}}){_OF}", re.I)  # May as well be a quantity or a code.
_SHORTEST_PAGE = 30  # Font sizes. A reprint on longer paper may have two pages on a sheet.
_REACH = 2  # Sheets, and numbers. A title page or a full-page picture bears none.


class PageNumbers:
    """A bare figure numbers a page when it is its sheet's own, or counts on from one about a page away."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._figures = {
            sheet.number: {
                int(figure[0]): row[0].baseline
                for row in sheet.rows
                if len(row) == 1 and _is_shaped(row[0]) and (figure := re.search(r"\d{1,3}", row[0].text))
            }
            for sheet in sheets
        }

    def is_number(self, line: Piece, sheet: Sheet) -> bool:
        if not _is_shaped(line):
            return False
        bare = _BARE.fullmatch(line.text)
        return not bare or line.text == str(sheet.number) or self._counts_on(int(bare[1]), line, sheet)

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


def _is_shaped(line: Piece) -> bool:
    return len(line.text) < 40 and _PAGE_NUMBER.fullmatch(line.text) is not None
