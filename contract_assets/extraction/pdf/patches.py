"""Finds the patches of a typed PDF page whose print is not text: pictures, and letters drawn as shapes.

A logo, a letterhead, a seal or a signature is no such patch.
"""

from typing import TYPE_CHECKING

from contract_assets.extraction.figures import is_for_signing
from contract_assets.extraction.layout.sheet import Piece, Sheet, joined
from contract_assets.extraction.pdf.content import Area, Content, lightness
from contract_assets.extraction.wording import starts_clause

if TYPE_CHECKING:
    from contract_assets.extraction.pdf.ink import Print

_MARGIN = 0.06  # A share of the page's height, at its top and bottom, where no clause stands.
_LETTERHEAD = 0.16
_SHORTEST = 4  # Points: the height of small print.
_FEWEST_LETTERS = 7  # In a patch that stands by itself.
_LONGEST_LOGO = 28  # Letters.
_MOST_PATCHES = 30  # A page with more is looked at as one.


def patches_of(content: Content, sheet: Sheet, letterhead: list[Area]) -> tuple[list[Area], set[Area]]:
    """The page's patches and its ornaments. `letterhead` gathers those of the first page's head."""
    shapes = [
        shape.area
        for shape in content.shapes
        if not shape.is_box
        and lightness(shape.colour, shape.alpha) < 0.7
        and not (shape.is_stroked and shape.area[3] - shape.area[1] > 30)
    ]
    if not shapes and not content.pictures:
        return [], set()
    pieces = [piece for row in sheet.rows for piece in row]
    top = min((piece.top for piece in pieces), default=sheet.height)
    pictures = gathered(content.pictures)
    ornaments = {area for area in pictures if min(area[2] - area[0], area[3] - area[1]) > 2 * _SHORTEST}
    areas = [area for area in _in_rows(gathered(shapes), pieces) + pictures if _has_room(area, sheet, top)]
    areas = [_clear_of_letterhead(area, sheet, pieces) for area in areas if area not in letterhead]
    if not areas:
        return [], ornaments
    if len(areas) > _MOST_PATCHES:
        areas = [_union(areas)]
    from contract_assets.extraction.pdf.ink import print_in

    patches = []
    for area in gathered(areas):
        ink = print_in(content, area, sheet)
        if ink and _has_room(ink.area, sheet, top) and _is_text(ink, sheet, top):
            patches.append(ink.area)
            ornaments = {other for other in ornaments if not _are_near(other, ink.area)}
            continue
        if ink and ink.letters and not any(_are_near(other, area) for other in ornaments):
            ornaments.add(area)
        if sheet.number == 1 and area[3] < _LETTERHEAD * sheet.height:
            letterhead.append(area)
    return patches, ornaments


def _clear_of_letterhead(area: Area, sheet: Sheet, pieces: list[Piece]) -> Area:
    """A picture behind the whole page is stationery, whose head and foot are not the contract's."""
    left, top, right, bottom = area
    if not pieces or bottom - top < 0.9 * sheet.height:
        return area
    top = min(pieces[0].top, _LETTERHEAD * sheet.height)
    return left, top, right, max(pieces[-1].bottom, (1 - 2 * _MARGIN) * sheet.height)


def _is_text(ink: "Print", sheet: Sheet, text_top: float) -> bool:
    pieces = [piece for row in sheet.rows for piece in row]
    left, _, right, bottom = ink.area
    if ink.is_one_line and any(_is_beside(ink, piece) for piece in pieces):
        return ink.letters >= 2
    if ink.is_plain and ink.is_one_line and ink.letters >= 3 and _is_between_clauses(ink.area, sheet):
        return True
    is_flush = any(abs(piece.left - left) < 2 * piece.size for piece in pieces)
    is_at_head = bottom < _LETTERHEAD * sheet.height or ink.area[1] < text_top + 24
    if (is_at_head and right - left < 0.2 * sheet.width) or (
        sheet.number == 1 and bottom < min(text_top + 2, _LETTERHEAD * sheet.height)
    ):
        is_centred = abs(left + right - sheet.width) < 0.12 * sheet.width
        is_title = is_centred and ink.is_one_line and ink.letters >= 2 * _FEWEST_LETTERS
        return ink.is_plain and (is_title or _is_phrase(ink) or (is_flush and ink.letters >= _LONGEST_LOGO))
    if ink.is_plain:
        is_logo = right - left < 0.2 * sheet.width and ink.is_one_line and bottom - ink.area[1] > 16
        is_low = ink.is_one_line and bottom - ink.area[1] < 16
        return not is_logo and ink.letters >= (_FEWEST_LETTERS if is_flush or is_low else 2 * _FEWEST_LETTERS)
    is_line = is_flush and ink.is_one_line and bottom - ink.area[1] < 16
    return not ink.is_stamp and ink.letters >= (_FEWEST_LETTERS if is_line else _LONGEST_LOGO)


def _is_phrase(ink: "Print") -> bool:
    """Whether the print is one line of more words than a logo has. Spaced letters are no words."""
    return ink.is_one_line and ink.words >= 4 and ink.letters >= 2.5 * ink.words


def _is_between_clauses(area: Area, sheet: Sheet) -> bool:
    """Whether an area takes a line of its own, right under running text and with more below."""
    above = [row for row in sheet.rows if row[0].baseline < area[3]]
    if not above or len(above) == len(sheet.rows):
        return False
    before, after = joined(above[-1]), joined(sheet.rows[len(above)])
    return (
        0 < area[1] - before.baseline < 2.5 * before.size
        and after.top - area[3] < 3 * before.size
        and area[3] - area[1] < 1.5 * before.size
        and before.text.endswith((".", ":"))
        and not is_for_signing(before.text)
        and not is_for_signing(after.text[:25])
        and (starts_clause(after.text) or after.text.count(" ") > 5)
    )


def _has_room(area: Area, sheet: Sheet, text_top: float) -> bool:
    """Whether words of the contract could be in an area of this size and place."""
    left, top, right, bottom = area
    width, height = right - left, bottom - top
    is_emblem = (
        width < 0.25 * sheet.width
        and height > 26
        and (
            bottom < max(_LETTERHEAD * sheet.height, text_top)
            or (width < 2 * height and not _is_in_column(area, sheet))
        )
    )
    is_header = height < 24 and width > 5 * height and top > 0.025 * sheet.height and sheet.number == 1
    in_margin = top > (1 - _MARGIN) * sheet.height or (
        bottom < min(_MARGIN * sheet.height, text_top) and not is_header
    )
    return height >= _SHORTEST and width > max(1.1 * min(height, 12), 8) and not is_emblem and not in_margin


def _is_in_column(area: Area, sheet: Sheet) -> bool:
    """Whether an area starts at the text's margin under a clause, where no seal is put."""
    above = [row[0] for row in sheet.rows if row[0].baseline < area[1] + 2]
    is_clause = bool(above) and above[-1].text.endswith((".", ":")) and above[-1].text.count(" ") > 3
    return is_clause and abs(above[-1].left - area[0]) < 3 * above[-1].size


def _is_beside(ink: "Print", piece: Piece) -> bool:
    """Whether the ink is as high as a line, and goes on from this piece of it or fills a cell in its row."""
    left, top, right, bottom = ink.area
    is_near = left < piece.right + piece.size and piece.left - piece.size < right
    return (
        bottom - top < 1.4 * piece.size
        and piece.top < (top + bottom) / 2 < piece.bottom
        and (is_near or (ink.is_plain and piece.right < left))
        and (ink.is_plain or "__" not in piece.text)
    )


def gathered(areas: list[Area]) -> list[Area]:
    """Joins the areas that are as near as the letters of a line, or the lines of a paragraph."""
    for _ in range(2):  # An area that has grown may reach another.
        groups: list[Area] = []
        for area in sorted(areas, key=lambda area: (area[1] // 8, area[0])):
            near = [group for group in groups[-40:] if _are_near(group, area)]
            for group in near:
                groups.remove(group)
            groups.append(_union([area, *near]))
        areas = groups
    return areas


def _in_rows(areas: list[Area], pieces: list[Piece]) -> list[Area]:
    """Joins the areas that are level with each other and with no typed text: a drawn table's cells."""
    rows: list[Area] = []
    for area in sorted(areas, key=lambda area: area[1]):
        is_level = bool(rows) and abs(rows[-1][1] - area[1]) < 4 and abs(rows[-1][3] - area[3]) < 4
        if is_level and not any(area[1] < piece.baseline < area[3] + 3 for piece in pieces):
            area = _union([rows.pop(), area])
        rows.append(area)
    return rows


def _are_near(one: Area, other: Area) -> bool:
    return (
        one[0] < other[2] + 14 and other[0] < one[2] + 14 and one[1] < other[3] + 9 and other[1] < one[3] + 9
    )


def _union(areas: list[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
