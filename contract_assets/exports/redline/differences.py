"""The exact differences between two wordings, in whole words, and between two lists of paragraphs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

NOTE_MARK = re.compile(r"\[\w{1,5}\]")  # How a reference to a footnote stands in the text.
_GROUPED = r"\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)"  # 1 500 000,00
_FIGURE = r"\d+(?:[.,]\d+)*"  # 0,5  5.2.1  02.03.2026
_TOKEN = re.compile(rf"{NOTE_MARK.pattern}|{_GROUPED}|{_FIGURE}|[^\W\d_]+|_+|\S")
_LONGEST_BRIDGE = 1  # Two changes with only «и» or a comma between them are one.
_LEAST_KEPT = 0.25  # A wording that keeps less than this share of the letters is replaced in one piece.


class Difference(NamedTuple):
    """A range of the old wording, and the words that take its place."""

    start: int
    end: int
    words: str


def differences(old: str, new: str) -> list[Difference]:
    """Making them all turns `old` into `new`, to the last space."""
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    blocks = Indel.opcodes([token[0] for token in before], [token[0] for token in after]).as_matching_blocks()
    kept: list[tuple[re.Match[str], re.Match[str]]] = []
    shared = sum(len(token[0]) for first, _, size in blocks for token in before[first : first + size])
    is_rewritten = shared < _LEAST_KEPT * min(len(old), len(new))
    for first, twin, size in blocks:
        words = "".join(token[0] for token in before[first : first + size])
        is_inner = first + twin > 0 and (first + size, twin + size) != (len(before), len(after))
        is_bridge = is_rewritten or (len(words) <= _LONGEST_BRIDGE and not words.isdigit())
        if not (is_inner and is_bridge) or NOTE_MARK.search(words):
            kept += zip(before[first : first + size], after[twin : twin + size], strict=True)
    found, old_at, new_at = [], 0, 0
    for one, other in [*((a.span(), b.span()) for a, b in kept), ((len(old), 0), (len(new), 0))]:
        if old[old_at : one[0]] != new[new_at : other[0]]:
            found.append(_trimmed(old, old_at, one[0], new[new_at : other[0]]))
        old_at, new_at = one[1], other[1]
    return found


def _trimmed(old: str, start: int, end: int, words: str) -> Difference:
    """Leaves out the spaces that both wordings have at the edges."""
    if start < end and old[start] == " " == words[:1]:
        start, words = start + 1, words[1:]
    if start < end and old[end - 1] == " " == words[-1:]:
        end, words = end - 1, words[:-1]
    return Difference(start, end, words)


def paired(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """The new paragraph that each old one becomes. The first two are a pair, and all stay in order."""
    if len(old) > len(new):
        return {one: other for other, one in paired(new, old).items()}
    pairs, reached = {0: 0}, 0
    for at in range(1, len(old)):
        room = range(reached + 1, len(new) - (len(old) - at) + 1)
        pairs[at] = reached = max(room, key=lambda other: Indel.normalized_similarity(old[at], new[other]))
    return pairs
