"""What the way in which LibreOffice Writer draws a line tells about its text.

Writer draws a line in portions. A new one starts at a tab, a cell, a change of type or a hyphen of its own,
and never at a space, however far justification has stretched it.
"""

import re
from collections import Counter, defaultdict
from functools import cached_property
from operator import attrgetter

from contract_assets.extraction.layout.hyphens import SOFT_HYPHEN
from contract_assets.extraction.layout.sheet import Piece, joined
from contract_assets.extraction.pdf.content import Content
from contract_assets.extraction.pdf.lines import Line
from contract_assets.extraction.wording import ADDRESS_WORD, RUNNING

_NUMBER = rb"-?\d{1,5}+(?:\.\d{1,6}+)?+"
_ACTUAL_TEXT = rb"/Span<<.{0,99}\nBDC\n"
_PORTION = re.compile(rb"BT\n(?:%s)?+(?:(?:%s ){4})?+(%s) (%s) T[dm]" % (_ACTUAL_TEXT, *[_NUMBER] * 3))
_LEVELS = 20  # Baselines are told apart to this fraction of a point.
_LEAST_STRETCH = 0.2  # Points for each space. Rounding adds less.
_DENSE = 0.62  # Font sizes for each character. A line that is broken by hand is often set wider.
_FEWEST_FLUSH = 4  # Lines that end alike, and so show the edge of justified text.
_WORD_GAP = 0.35  # Font sizes.


class _Portions:
    """Where a page's portions start. Few pages need them."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def has_start(self, line: Line, left: float, right: float) -> bool:
        """Whether one starts between these points of a line's baseline, or nothing is known of it."""
        starts = self._starts.get(round(_LEVELS * line.baseline))
        return starts is None or any(left < start < right for start in starts)

    @cached_property
    def _starts(self) -> dict[int, list[float]]:
        found = defaultdict(list)
        for x, y in _PORTION.findall(self._content.page.read_contents()):
            found[round(_LEVELS * (self._content.height - float(y)))].append(float(x))
        return found


def as_written(content: Content, lines: list[Line]) -> list[Piece]:
    """The lines made whole, with their stretch and their hyphens marked."""
    portions, document = _Portions(content), content.page.parent
    # In a tagged PDF a justified line keeps its last space too.
    is_tagged = document.xref_get_key(content.page.xref, "StructParents")[0] != "null"
    lines = _with_signs_in_place(content, sorted(lines, key=attrgetter("drawn")))
    ragged = 0 if is_tagged else sum([line.ends_in_space and line.text[-1].isalpha() for line in lines])
    ends = Counter([round(line.right) for line in lines])
    edge = max(ends, key=ends.__getitem__) if max(ends.values()) >= max(_FEWEST_FLUSH, ragged) else 0
    pieces: list[Piece] = []
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        line.typed_indent = line.left - line.area[0]
        if (is_tagged or not line.ends_in_space) and " " in line.text:
            known = _plain_stretch(before, line, after, edge, content.height) if after else None
            line.stretch = _measured_stretch(content, line) if known is None else known
        if line.text[-1] == "-" and not line.ends_in_space:
            is_apart = portions.has_start(line, line.right - line.size / 2, line.right - 1)
            _mark_hyphen(content, line, after, is_apart=is_apart)
        if before and before.left < line.left and abs(before.baseline - line.baseline) < 0.3 * line.size:
            pieces[-1:] = _linked(pieces[-1], before, line, portions)
        else:
            pieces.append(line)
    return pieces


def _with_signs_in_place(content: Content, lines: list[Line]) -> list[Line]:
    """Signs that a font lacks, such as "₽" or "☐", are drawn in another after the rest of their portion."""
    placed = lines[:1]
    for line in lines[1:]:
        at = len(placed)
        while at and abs(placed[at - 1].baseline - line.baseline) < 0.1 and placed[at - 1].left > line.left:
            at -= 1
        host = placed[at - 1]
        is_inside = at and line.right < host.right and abs(host.baseline - line.baseline) < 0.1
        if not (is_inside and _put_into(content, host, line)):
            placed.insert(at, line)
    return placed


def _put_into(content: Content, host: Line, signs: Line) -> bool:
    """Write signs into the gap that a line has left for them. Returns whether it could."""
    chars = [char for span in content.spelled_lines[host.drawn]["spans"] for char in span["chars"]]
    after = [char for char in chars if char["origin"][0] > signs.right - 1]
    tail = "".join(char["c"] for char in after).rstrip()
    if not tail or not host.text.endswith(tail):
        return False
    head = host.text[: -len(tail)]
    is_gap_marked = len(after) < len(chars) and chars[-len(after) - 1]["synthetic"]
    host.text = f"{head.removesuffix(' ') if is_gap_marked else head}{signs.text}{tail}"
    return True


def _plain_stretch(before: Line | None, line: Line, after: Line, edge: float, height: float) -> float | None:
    """A line's stretch if its neighbours leave no doubt, since measuring is slow."""
    drop = (after.baseline - line.baseline) / line.size
    if 0.3 < drop < 3 and after.left < line.right < after.right - 1:
        return 0
    if drop < 0.3 and line.baseline < 0.8 * height and not line.ends_in_space:
        return 0  # It ends its cell.
    if abs(line.right - edge) < 1:
        is_dense = RUNNING < len(line.text) > (line.right - line.left) / (_DENSE * line.size)
        return _LEAST_STRETCH if is_dense and line.text[-1] not in ".;:" else None
    is_ragged = abs(line.right - after.right) > 1 and not (before and abs(line.right - before.right) < 1)
    is_ended = line.text[-1] in ".;:" and drop > 1.3 and not after.text[0].islower()
    return 0 if is_ragged and is_ended and not ADDRESS_WORD.search(line.text[-6:]) else None


def _measured_stretch(content: Content, line: Line) -> float:
    stretch = content.stretch_of_spaces(line.drawn)
    return stretch * (len(line.text.split()) - 1) if stretch > _LEAST_STRETCH else 0


def _mark_hyphen(content: Content, line: Line, after: Line | None, *, is_apart: bool) -> None:
    """Tell the author's hyphen from Writer's, which is drawn apart and may be stretched off its word."""
    head = line.text[:-1]
    if is_apart and head.endswith(" "):
        chars = [char for span in content.spelled_lines[line.drawn]["spans"] for char in span["chars"]]
        head = head[:-1] if len(chars) > 1 and chars[-2]["synthetic"] else head
    letters = head[-2:] + (after.text[:2] if after and after.baseline < line.baseline + 3 * line.size else "")
    if is_apart and head and letters.isalpha() and (letters[1:].islower() or letters.isupper()):
        line.text = head + SOFT_HYPHEN
    else:
        line.ends_in_typed_hyphen = line.text[-2:-1].isalnum()


def _linked(left: Piece, before: Line, line: Line, portions: _Portions) -> list[Piece]:
    """Two pieces on one baseline, made one unless they may be two cells. `before` is the end of `left`."""
    gap = line.area[0] - before.area[2]
    is_stretched = False
    if gap > _WORD_GAP * line.size:
        has_space = before.ends_in_space or line.typed_indent > 0 or line.drawn > before.drawn + 1
        # Where the type changes at a stretched space, the gap is no wider than the line's other ones.
        is_stretched = has_space and (
            gap < left.stretch + 1 or not portions.has_start(line, before.area[2] - 1, line.area[0] + 0.5)
        )
        if not is_stretched:
            return [left, line]
    whole = joined([left, line])
    if gap > 0.05 * line.size:
        whole.text = f"{left.text} {line.text}"
    if is_stretched:
        whole.stretch += left.stretch + gap
    return [whole]
