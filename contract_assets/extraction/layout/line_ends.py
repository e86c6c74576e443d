"""Tells a line that wrapped from one that its author ended, by the room left on it."""

from bisect import bisect_left
from itertools import pairwise
from operator import attrgetter

from contract_assets.extraction.layout.order import Run
from contract_assets.extraction.layout.sheet import Piece
from contract_assets.extraction.wording import (
    ADDRESS_WORD,
    NUMBERED_LINE,
    PARTY_BLOCK,
    RUNNING,
    ends_item,
    leads_on,
    starts_clause,
)

_BREAKS_AFTER = "-\u00ad\u2010–—/"  # A line may wrap after these with no space.
_MOST_COMPARED = 200  # Lines.
_NEAR = 7


def ends_short(run: Run, line: Piece, after: Piece) -> bool:
    """Whether the next line's first word would have fitted on this one."""
    return _has_room(run.right - line.right, line, after)


def _has_room(room: float, line: Piece, after: Piece) -> bool:
    if room < line.size:
        return False
    word = after.text.find(" ", 3) % (len(after.text) + 1)
    letter = (after.right - after.left) / len(after.text)
    return room > (word + 1) * letter * 1.15 + 0.5 * line.size


def has_wrapped(run: Run, line: Piece, after: Piece) -> bool | None:
    """Whether a line has wrapped, on a sheet that keeps the spaces at its lines' ends. None if unclear.

    A line that is set flush left keeps the space at which it wrapped. A justified or centred one does not.
    """
    text = line.text
    if (
        after.text[0] == "_"
        and (text[-1] == ":" or not text.strip("_,.;"))
        and line.right < run.right - 4 * line.size
    ):
        return False
    if line.ends_in_space:
        return True if _wraps_at_space(run, line, after) else None
    right = run.wraps_at or run.right
    room, inset = right - line.right, line.left - run.left
    if (room < line.size and inset <= 4 * line.size) or (" " in text and leads_on(text)):
        return None
    if inset > 4 * line.size:
        is_heading = text.isupper() and after.text.isupper() and text[-1].isalpha()
        return (
            None if is_heading or not _has_room(room + inset * (len(text) < RUNNING), line, after) else False
        )
    is_running = len(text) >= RUNNING and (room < 0.2 * (right - run.left) or not after.text[0].islower())
    if is_running:  # It may be justified, and set in from the right.
        return None
    if "__" not in text and not (len(text) >= RUNNING and ends_item(text)) and _is_flush(run, line):
        return True if run.wraps_at and _may_go_on(text, after.text) else None
    if _has_room(room, line, after):
        return False
    is_flush_left = abs(line.left - after.left) < min(0.5 * line.size, 0.5 * abs(line.right - after.right))
    return False if is_flush_left and text[-1] not in _BREAKS_AFTER and " " in text else None


def _wraps_at_space(run: Run, line: Piece, after: Piece) -> bool:
    """Whether the space at a line's end is where it wrapped. Its author may equally have typed one."""
    if not _may_go_on(line.text, after.text):
        return False
    right = run.right
    if run.wraps_at:  # Only the next column's start is known, and the cell ends somewhat before it.
        widest = max(other.right for other in run.lines[:_MOST_COMPARED] or [line])
        right = max(widest, run.left + 0.85 * (run.wraps_at - run.left))
    return not _has_room(right - line.right, line, after) or _is_in_narrow_cell(run, line, after)


def _is_in_narrow_cell(run: Run, line: Piece, after: Piece) -> bool:
    """Whether several lines around wrap at one edge, as in an unruled cell beside an empty one."""
    at = bisect_left(run.lines, line.baseline, key=attrgetter("baseline"))
    right = max((other.right for other in run.lines[at : at + _NEAR]), default=run.right)
    full = [
        above
        for above, below in pairwise(run.lines[max(at - _NEAR, 0) : at + _NEAR])
        if above.ends_in_space and len(above.text) > 20 and above.right <= right
        if not _has_room(right - above.right, above, below)
    ]
    return len(full) > 1 and not _has_room(right - line.right, line, after) and len(line.text) > 20


def _may_go_on(text: str, after: str) -> bool:
    if ADDRESS_WORD.search(text[-6:]) and not text[-4:-2].strip().isdigit():  # But «2026 г.» is a date.
        return True
    if ends_item(text) or text.endswith(" /") or NUMBERED_LINE.match(after) or starts_clause(after):
        return False
    opens_detail = text[-1].isdigit() and ("@" in after or after.split()[0][-1] == ":")
    return text[-1] == "_" or not (PARTY_BLOCK.match(after) or opens_detail)


def _is_flush(run: Run, line: Piece) -> bool:
    """Whether another long line ends just where this one does, as in a justified paragraph."""
    return len(line.text) > 25 and any(
        abs(other.right - line.right) < 0.08 * line.size and other.text != line.text
        for other in run.lines[:_MOST_COMPARED]
    )
