"""Finds the words that only their turn tells from the text: they are drawn after all of it.

A table's cell is drawn with its row, but a text box or an added remark comes last.
"""

from operator import attrgetter

from contract_assets.extraction.figures import is_for_signing
from contract_assets.extraction.pdf.asides import holds
from contract_assets.extraction.pdf.comments import REMARK, stacks
from contract_assets.extraction.pdf.content import Content, is_grey
from contract_assets.extraction.pdf.lines import Line, Lines

_DRAWN = attrgetter("drawn")
_RUNNING = 0.42  # A share of the page's width. So long a line is running text.
_MOST_REMARKS = 4  # More are a column of a table, unless they are worded as remarks.


def added_remarks(content: Content, lines: Lines, usual: Line) -> list[list[Line]]:
    """The remarks beside the running text: in a margin, or on a sticker after the end of a sentence."""
    width = content.width
    prose = [line for line in lines.all if line.right - line.left > _RUNNING * width]
    if len(prose) < 3:
        return []
    last = max(prose, key=_DRAWN).drawn
    beside = lines.between(prose[0].top, prose[-1].baseline - 1)
    if not (late := [line for line in beside if line.drawn > last]):
        return []
    left, right = min(line.left for line in prose), max(line.right for line in prose)
    on_left = [line for line in beside if line.right < left and not line.text.isdecimal()]
    on_right = [line for line in beside if line.left > right - 2 * usual.size and line.right > right + 5]
    found = []
    for side in (on_left, [line for line in on_right if not line.text.isdecimal()]):
        groups = stacks(side) if all(line.drawn > last for line in side) else []
        found += [
            group
            for group in groups
            if _is_worded_as_remark(group)
            or (len(groups) <= _MOST_REMARKS and _is_jotting(group, lines, width))
        ]
    inner = [
        line for line in late if left < line.left < right - 2 * usual.size and not line.is_set_like(usual)
    ]
    return found + [group for group in stacks(inner) if _is_sticker(group, lines, content)]


def _text(group: list[Line]) -> str:
    return " ".join(line.text for line in group)


def _is_worded_as_remark(group: list[Line]) -> bool:
    text = _text(group)
    return bool(REMARK.match(text)) and not text.endswith(":") and not is_for_signing(text)


def _line_before(line: Line, lines: Lines) -> str:
    row = lines.between(line.baseline - 0.6 * line.size, line.baseline + 0.6 * line.size)
    before = [other for other in row if other.right <= line.left]
    return max(before, key=attrgetter("right")).text if before else ""


def _is_jotting(group: list[Line], lines: Lines, width: float) -> bool:
    """Whether words in a margin are no value of a form, place to sign, sum or side heading."""
    first, text = group[0], _text(group)
    if is_for_signing(text) or sum(map(str.isalpha, text)) < max(6, 0.4 * len(text)):
        return False
    if first.left < width / 2:
        return first.left < 0.07 * width and not first.bold and text.count(" ") > 1
    return " " in text and not _line_before(first, lines).endswith((":", "_", "..."))


def _is_sticker(group: list[Line], lines: Lines, content: Content) -> bool:
    first = group[0]
    if not _line_before(first, lines).endswith((".", ";")) or sum(map(str.isalpha, _text(group))) < 3:
        return False
    return (not is_grey(first.colour) and _is_worded_as_remark(group)) or any(
        not is_grey(shape.colour)
        and first.drawn - 1 <= shape.after <= group[-1].drawn + 1
        and shape.area[2] - shape.area[0] < content.width / 2
        and holds(shape.area, first)
        for shape in content.shapes
    )


def inset(lines: Lines) -> list[Line]:
    """The lines of a text box that a sentence flows around."""
    last = max(lines.all, key=_DRAWN, default=None)
    if last is None or last is lines.all[-1]:
        return []
    by_turn = {line.drawn: line for line in lines.all}
    box = [last]
    while (
        (above := by_turn.get(box[0].drawn - 1))
        and abs(above.left - last.left) < 1
        and 0 < box[0].baseline - above.baseline < 1.7 * last.size
    ):
        box.insert(0, above)
    if len(box) < 2 or not box[0].text[0].isupper():
        return []
    for host in lines.between(box[0].top, last.bottom):
        rest = by_turn.get(host.drawn + 1)
        is_cut_short = host.right < last.left and host.text.count(" ") > 3 and "__" not in host.text
        if is_cut_short and rest and rest not in box and rest.text[0].islower():
            is_below = rest.baseline > last.bottom and rest.left < last.left < rest.right - 4 * rest.size
            if is_below or (rest.left > last.right and abs(rest.baseline - host.baseline) < 1):
                return box
    return []
