"""Finds the options of a form whose boxes are not ticked. Their words are not the document's own."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan

_EMPTY = r"☐|⬜|\[[ _]?\]"
_EMPTY_OR_BULLET = r"[□▢◻❏❑❒○◯]|\( \)"  # Only a tick nearby shows that these are boxes.
_TICKED = r"[☒☑⊠✓✔✗✘✅◉■▣]|\[ ?[xхv+✓✔] ?\]|\([xхv+]\)"
_BOX = lazy(rf"(?P<empty>{_EMPTY})|(?P<maybe>{_EMPTY_OR_BULLET})|(?P<ticked>{_TICKED})")
_ANY_EMPTY = (*"☐⬜□▢◻❏❑❒○◯", "[ ]", "[]", "[_]", "( )")
_ONLY_A_NUMBER = lazy(r"[\W\d]*(?:\w\) ?)?")  # What may stand before the box that opens a line.
_ONLY_MARKS = lazy(r"\W*")
_NO = lazy(r"\W*(?:нет|не|no|not applicable|не (?:применяется|предусмотрен\w?))\W*")
_NEARBY = 600  # Characters between the boxes of one choice.


class Unticked(NamedTuple):
    """An option that was not chosen, with its box."""

    place: Place
    is_left_open: bool  # No other option near it was chosen either.


class _Box(NamedTuple):
    start: int
    end: int
    kind: str | None


def unticked_options(scan: Scan) -> list[Unticked]:
    """The unticked options, in the order of the text."""
    if not any(mark in scan.folded for mark in _ANY_EMPTY):
        return []
    boxes = [_Box(*box.span(), box.lastgroup) for box in _BOX.finditer(scan.folded)]
    ticks = [box.start for box in boxes if box.kind == "ticked"]
    found = []
    for line, in_line in groupby(boxes, key=lambda box: scan.line(box.start)):
        row = list(in_line)
        for box, option in zip(row, _options(scan, line, row), strict=True):
            is_open = bisect_left(ticks, box.start - _NEARBY) == bisect_left(ticks, box.end + _NEARBY)
            if box.kind == "ticked":
                if _NO.fullmatch(scan.folded, box.end, option.end):  # «Арбитраж: ☐ да ☒ нет»
                    found.append(Unticked(Place(line.start, row[0].start), False))
            elif not is_open or _is_surely_a_box(scan, box, line):
                found.append(Unticked(option, is_open))
    return sorted(option for option in found if option.place.start < option.place.end)


def without(folded: str, options: Sequence[Unticked]) -> str:
    """The text with spaces in place of these options, so that every offset stays."""
    parts, reached = [], 0
    for start, end in (option.place for option in options):
        start, end = max(start, reached), max(end, reached)
        parts += [folded[reached:start], " " * (end - start)]
        reached = end
    return "".join([*parts, folded[reached:]])


def _is_surely_a_box(scan: Scan, box: _Box, line: Place) -> bool:
    """Within a sentence, "[ ]" is a blank for a value, as in "dated [ ], 2026"."""
    if box.kind != "empty" or scan.folded[box.start] != "[":
        return box.kind == "empty"
    return bool(_ONLY_A_NUMBER.fullmatch(scan.folded, line.start, box.start)) and (
        scan.folded[box.end : box.end + 4].lstrip(" |")[:1].isalpha()
    )


def _options(scan: Scan, line: Place, row: Sequence[_Box]) -> Iterator[Place]:
    """The words of each box in a line: after it, or before it if the line ends in a box."""
    opens = _ONLY_A_NUMBER.fullmatch(scan.folded, line.start, row[0].start)
    closes = _ONLY_MARKS.fullmatch(scan.folded, row[-1].end, line.end)
    if closes and not opens:
        label = scan.folded.rfind(":", line.start, row[0].start - 3) + 1 or line.start
        yield from map(Place, [label, *(box.end for box in row)], [box.end for box in row])
        return
    if closes and len(row) == 1:  # The box has a line to itself.
        end = scan.line(min(line.end + 1, len(scan.text))).end
    else:
        end = line.end if opens else min(line.end, _sentence_end(scan, row[-1].end))
    goes_on = _BOX.match(scan.folded, end + 1)  # Then its stop would cut the next option from the question.
    end -= scan.folded[end - 1] in ".;" and not goes_on
    yield from map(Place, [box.start for box in row], [*(box.start for box in row[1:]), end])


def _sentence_end(scan: Scan, offset: int) -> int:
    return scan.sentence(min(offset + 1, len(scan.text) - 1)).end
