"""Tells whether a page's first table row is the end of the row that the page before broke off."""

from contract_assets.extraction.layout.line_ends import ends_short, may_wrap
from contract_assets.extraction.layout.runs import Run
from contract_assets.extraction.wording import NUMBERED_LINE, ends_item, leads_on

_TALL = 15  # Lines. So tall a row seldom ends just where its page does.
_FOOT = 0.85  # Of the page's height.


def is_rest_of(row: list[list[Run]], rest: list[Run]) -> bool:
    """`row` is the cells of the row before, each with a run on every page that it reaches."""
    if len(row) != len(rest):
        return False
    ends = [cell[-1] for cell in row]
    is_alone = sum(bool(more.lines) for more in rest) == 1
    if any(_is_cut(end, more, is_alone) for end, more in zip(ends, rest, strict=True)):
        return True
    # A cell that is empty on both pages shows nothing.
    has_gaps = any(cell[0].lines and not more.lines for cell, more in zip(row, rest, strict=True))
    if len(row) == 2 and (
        (has_gaps and all(len(cell[0].lines) > 2 for cell in row))
        or any(len(end.lines) > _TALL and end.lines[-1].baseline > _FOOT * end.sheet.height for end in ends)
    ):
        return True
    opening = rest[0].lines
    if opening and (NUMBERED_LINE.match(opening[0].text) or opening[0].text.isdigit()):
        return False
    for end, more in zip(ends, rest, strict=True):
        above = end.lines
        if not above or not more.lines or (more is not rest[0] and opening and len(above) < 3):
            continue
        is_ended = ends_item(above[-1].text) or (
            end.sheet.is_in_order and ends_short(end, above[-1], more.lines[0])
        )
        if more.lines[0].text[0].islower() and not is_ended:
            return True
        if leads_on(above[-1].text) or (has_gaps and len(above) > 1):
            return True
    # Two languages, broken off where both happen to end a sentence or to go on with a capital.
    return len(row) == 2 and all(
        len(lines := cell[0].lines) > 1 and lines[0].text[0].isdigit() and NUMBERED_LINE.match(lines[0].text)
        for cell in row
    )


def _is_cut(end: Run, more: Run, is_alone: bool) -> bool:
    """Whether the way in which a cell's last line is drawn shows that it wraps."""
    if not (end.sheet.is_in_order and end.lines and more.lines):
        return False
    line, after = end.lines[-1], more.lines[0]
    may_go_on = is_alone or (after.text[0].islower() and len(end.lines) > 1)
    return bool(line.stretch) or (may_go_on and may_wrap(line) and not ends_short(end, line, after))
