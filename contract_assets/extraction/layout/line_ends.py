"""Tells a line that wrapped from one that its author ended, by how it is drawn and the room left on it.

Writer stretches a justified line that wraps, and draws the space at which a flush-left line wraps.
A centred or flush-right line shows neither.
"""

from bisect import bisect_left
from itertools import pairwise
from operator import attrgetter

from contract_assets.extraction.layout.hyphens import SOFT_HYPHEN
from contract_assets.extraction.layout.runs import Run
from contract_assets.extraction.layout.sheet import Piece
from contract_assets.extraction.office.broken_lines import is_mere_space
from contract_assets.extraction.wording import (
    ADDRESS_WORD,
    NUMBERED_LINE,
    PARTY_BLOCK,
    RUNNING,
    ends_item,
    leads_on,
    starts_clause,
)

_BREAKS_AFTER = "-\u2010–—/"  # A line may wrap after these with no space.
_NEAR = 7  # Lines.


def ends_short(run: Run, line: Piece, after: Piece) -> bool:
    """Whether the next line's first word would have fitted on this one."""
    return _has_room(run.right - line.right, line, after)


def _has_room(room: float, line: Piece, after: Piece) -> bool:
    if room < line.size:
        return False
    word = after.text.find(" ", 3) % (len(after.text) + 1)
    letter = (after.right - after.left - after.stretch) / len(after.text)
    return room > (word + 1) * letter * 1.15 + 0.5 * line.size


def may_wrap(line: Piece) -> bool:
    """Whether a line looks unfinished, wherever its column ends."""
    if line.stretch or line.text[-1] == SOFT_HYPHEN:
        return True
    return (line.ends_in_space or line.ends_in_typed_hyphen) and not ends_item(line.text)


def has_wrapped(run: Run, lines: list[Piece], after: Piece, shift: float, space: float) -> bool:
    """Whether a paragraph with these lines goes on in the next, on a sheet that Writer drew.

    That line stands `shift` further right for being in another column, and `space` lower than is usual.
    """
    line = lines[-1]
    text, words = line.text, after.text
    if text[-1] == SOFT_HYPHEN or (line.ends_in_typed_hyphen and words[0].islower() and space < 0.5):
        return True
    if line.stretch:
        # A line that is broken by hand is stretched too, and so is one that wraps at a row of spaces.
        if space > 0.9:
            return words[0].islower() or leads_on(text)
        may_be_broken = _has_room(line.stretch - 4 * line.size, line, after) or (
            ends_item(text) and starts_clause(words)
        )
        return not may_be_broken or is_mere_space(text, words)
    if space > 1.2 or abs(line.size - after.size) > 0.12 * line.size:
        return False
    if space > 0.5:  # The paragraph may be set wider than the others.
        is_full = run.right - line.right < 0.8 or (line.ends_in_space and not ends_short(run, line, after))
        return (
            is_full
            and len(text) >= RUNNING
            and (
                leads_on(text) or (text[-1].isalpha() and _may_go_on(text, words) and not line.ends_in_space)
            )
        )
    indent = after.left - shift - line.left
    is_second = indent < 1 or NUMBERED_LINE.match(text) is not None
    is_set_alike = space < (0.15 if len(lines) > 1 or ends_item(text) else 0.5) and (
        abs(indent) < 1 if len(lines) > 1 else is_second
    )
    is_set_in = line.left > run.left + 4 * line.size
    if (is_set_in or not line.ends_in_space) and _is_centred_or_right(line, after, shift):
        return space < 0.3 and _centred_goes_on(run, line, after)
    if line.ends_in_space:
        return _wraps_at_space(run, lines, after, is_set_alike)
    return _wraps_unmarked(run, lines, after, is_set_alike)


def _is_centred_or_right(line: Piece, after: Piece, shift: float) -> bool:
    left, right = after.left - shift - line.left, after.right - shift - line.right
    return abs(left) > 0.5 and not after.stretch and (abs(left + right) < 1.2 or abs(right) < 0.6)


def _centred_goes_on(run: Run, line: Piece, after: Piece) -> bool:
    room = (run.wraps_at or run.right) - run.left - (line.right - line.left)
    if _has_room(room, line, after) or _opens_detail(line.text, after.text):
        return False
    return after.text[0].islower() or (line.bold == after.bold and not _opens_item(line.text, after.text))


def _wraps_at_space(run: Run, lines: list[Piece], after: Piece, is_set_alike: bool) -> bool:
    """Whether the space at a line's end is where it wrapped. Its author may equally have typed one."""
    line = lines[-1]
    text, words = line.text, after.text
    is_running = len(text) >= RUNNING and is_set_alike
    if words[0] == "_" and not text.strip("_,.;") and run.right - line.right > 4 * line.size:
        return False
    if (len(lines) > 1 and lines[-2].stretch) or (after.stretch and not words[0].islower()):
        # The paragraph is justified, and this line is not.
        is_cut = words[0].islower() and not ends_short(run, line, after)
        return (is_cut and _may_go_on(text, words)) or (_is_flush(run, line) and not _opens_item(text, words))
    if is_running and leads_on(text) and not starts_clause(words):
        return True
    if not _has_room((run.wraps_at or run.right) - line.right, line, after):
        if _may_go_on(text, words):
            return True
        return is_set_alike and not (
            _opens_item(text, words) or (_opens_detail(text, words) and not is_running)
        )
    if not _has_room(_edge(run, line, after) - line.right, line, after):
        return _may_go_on(text, words) and (is_set_alike or words[0].islower() or leads_on(text))
    # The paragraph may be set in from the right.
    own_edge = max(other.right for other in [*lines[-_NEAR:], after])
    is_unfinished = is_running and not (ends_item(text) or starts_clause(words))
    return (
        is_unfinished
        and (len(lines) > 1 or words[0].islower())
        and not _has_room(own_edge - line.right, line, after)
    )


def _wraps_unmarked(run: Run, lines: list[Piece], after: Piece, is_set_alike: bool) -> bool:
    """Whether a line wrapped that is neither stretched nor ends in a space: it just fits, or is one word."""
    line = lines[-1]
    text, words = line.text, after.text
    if text[-1] in ".;:" and run.right - line.right > line.size and not ADDRESS_WORD.search(text[-6:]):
        return False
    room, most = _edge(run, line, after) - line.right, (run.wraps_at or run.right) - line.right
    if text[-1] == "_":
        return most < 0.6 * line.size and words[0] == "_" and "/" not in words
    if _opens_item(text, words) or ("__" in text and text[-1] in "/,."):
        return False
    if text[-1] in _BREAKS_AFTER:
        return not (text.endswith(" /") or _has_room(room, line, after))
    is_justified = bool(after.stretch or (len(lines) > 1 and lines[-2].stretch))
    is_flush = _is_flush(run, line) or most < (0.8 if is_justified else 0.3 * line.size)
    if ends_item(text) or not _may_go_on(text, words):
        return is_flush and is_set_alike and len(text) > 25 and not _opens_detail(text, words)
    if is_flush or _has_room(room, line, after):
        return is_flush
    is_mid_phrase = leads_on(text) or (text[-1].isalpha() and words[0].islower())
    if " " not in text:
        return is_justified or (is_mid_phrase and "." not in text and not text.isupper())
    return is_mid_phrase and room < line.size


def _edge(run: Run, line: Piece, after: Piece) -> float:
    """How far right a line could have gone. Lines around may show the edge of a cell beside an empty one."""
    # Of an unruled cell only the next column's start is known, and it may end somewhat before that.
    edge = max(run.right, run.left + 0.85 * (run.wraps_at - run.left)) if run.wraps_at else run.right
    may_be_cut = line.ends_in_space or " " not in line.text or line.text[-1] in _BREAKS_AFTER
    if len(run.lines) < 4 or not may_be_cut:
        return edge
    at = bisect_left(run.lines, line.baseline, key=attrgetter("baseline"))
    right = max((other.right for other in run.lines[at : at + _NEAR]), default=run.right)
    if right > run.right - 2 * line.size:
        return edge
    full = [
        above
        for above, below in pairwise(run.lines[max(at - _NEAR, 0) : at + _NEAR])
        if (above.ends_in_space or above.stretch) and above.right <= right + 1
        if not (_has_room(right - above.right, above, below) or ends_item(above.text))
        if above.stretch or not (below.text[0].isupper() or below.text[0] == "_")
    ]
    middle = (run.left + run.right) / 2
    is_left_half = right < middle + 3 * line.size and line.ends_in_space and line.text[-1].isalpha()
    if len(full) > 1:
        return right
    return max(right, middle - 2 * line.size) if is_left_half and not run.wraps_at else edge


def _is_flush(run: Run, line: Piece) -> bool:
    """Whether a stretched line nearby ends just where this one does."""
    at = bisect_left(run.lines, line.baseline, key=attrgetter("baseline"))
    return any(
        other.stretch and abs(other.right - line.right) < 1 for other in run.lines[max(at - 2, 0) : at + 3]
    )


def _may_go_on(text: str, after: str) -> bool:
    if ADDRESS_WORD.search(text[-6:]) and not text[-4:-2].strip().isdigit():  # But «2026 г.» is a date.
        return True
    if after.startswith("г.") and text[-1] in '0123456789_"»,':
        return True
    return not (
        ends_item(text) or NUMBERED_LINE.match(after) or starts_clause(after) or _opens_detail(text, after)
    )


def _opens_item(text: str, after: str) -> bool:
    """Whether a line opens a clause or a list's item. A dash or a figure may as well be in mid-sentence."""
    if after[0] == "•":
        return True
    if not starts_clause(after) or leads_on(text):
        return False
    return ends_item(text) or text[:2] == after[:2] or after[0] not in "-–—("


def _opens_detail(text: str, after: str) -> bool:
    """Whether a line opens one of a party's details, or a place to sign."""
    if after[0] == "_":
        return (
            text[-1] not in "_/,"
            and not PARTY_BLOCK.fullmatch(text[-3:])
            and "/" not in text[-5:]
            and (bool(after.strip("_,.;")) or text[-1] == ":")
        )
    if text[-1] == "," or leads_on(text):
        return False
    is_labelled = ":" in after[:25] and (after[0].isupper() or text[-1].isdigit())
    return bool(PARTY_BLOCK.match(after)) or is_labelled or (text[-1].isdigit() and "@" in after)
