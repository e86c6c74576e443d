"""What the way in which LibreOffice draws a line tells about its text."""

from itertools import pairwise
from operator import attrgetter

from contract_assets.extraction.layout.sheet import Piece, Row, joined
from contract_assets.extraction.pdf.content import Content
from contract_assets.extraction.pdf.lines import Line

_NARROW = 12  # Font sizes. Only in a narrow cell do people break a word by hand.


def with_blanks_closed(row: Row) -> Row:
    """Joins the pieces of a line that has underlined spaces. Those are drawn twice, which cuts the line."""
    closed = row[:1]
    for before, piece in pairwise(row):
        if _are_one_line(before, piece):
            closed[-1] = joined([closed[-1], piece])
        else:
            closed.append(piece)
    return closed


def _are_one_line(before: Piece, piece: Piece) -> bool:
    if not (isinstance(before, Line) and isinstance(piece, Line)):
        return False
    return piece.drawn == before.drawn + 2 and piece.area[0] < before.area[2] - 1


def mark_typed_hyphens(content: Content, lines: list[Line]) -> None:
    """Marks the short lines that end in their author's hyphen. One that LibreOffice adds is drawn apart."""
    if not any(line.text[-1] == "-" for line in lines):
        return
    in_turn = pairwise(sorted(lines, key=attrgetter("drawn")))
    ended = [line for line, after in in_turn if line.text[-1] == "-" and _may_cut_a_word(line, after)]
    if not ended:
        return
    drawn = [content.placed(area) for kind, area in content.page.get_bboxlog() if kind == "fill-text"]
    for line in ended:
        line.ends_in_typed_hyphen = not any(
            line.right - line.size < left < line.right and top < line.baseline and line.top < bottom
            for left, top, _, bottom in drawn
        )


def _may_cut_a_word(line: Line, after: Line) -> bool:
    is_narrow = line.right - line.left < _NARROW * line.size and not line.ends_in_space
    letters = line.text[-4:-1] + after.text[:2]
    return is_narrow and letters.isalpha() and letters.islower()
