"""Finds the quoted stretches of a text. Quotes may nest, and drafters often fail to close them."""

from collections.abc import Iterator
from itertools import islice

from contract_assets.amendments.targets import is_a_name
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan

MASK = "\x01"
_MARKS_AHEAD = 30
_MARK = lazy('[«»“”„"]')
_AFTER_A_CLOSE = lazy(r"[.;,]{0,2}(?:\n|$)")


def find_quotes(scan: Scan, start: int, end: int) -> list[Place]:
    """The words within each outermost pair of marks."""
    closed: list[Place] = []
    opened: list[int] = []
    for at, opens in _marks(scan.text, start, end):
        if opens:
            opened.append(at + 1)
        elif opened:
            first = opened.pop()
            # «Поставщик — ООО «Ромашка». One mark closes both.
            is_last = _AFTER_A_CLOSE.match(scan.text, at + 1) and _stays_open(scan.text, at + 1, end)
            if opened and is_last and "\n" not in scan.text[opened[-1] : first]:
                first, at = opened.pop(), at + 1
            while closed and closed[-1].start > first:
                closed.pop()
            closed.append(Place(first, at))
    return [
        quote
        for quote in closed
        if scan.text[slice(*quote)].strip() and not is_a_name(scan.folded[slice(*quote)])
    ]


def masked(folded: str, quotes: list[Place]) -> str:
    """A copy of the text in which no pattern can match quoted words."""
    pieces, at = [], 0
    for start, end in quotes:
        pieces += [folded[at:start], MASK * (end - start)]
        at = end
    return "".join(pieces) + folded[at:]


def _marks(text: str, start: int, end: int) -> Iterator[tuple[int, bool]]:
    """Each mark, and whether it opens. Only guillemets show that by their shape in every language."""
    for mark in _MARK.finditer(text, start, end):
        at = mark.start()
        follows_a_gap = (
            at == 0 or text[at - 1] in ' \n([«"' or (text[at - 1] == ":" and text[at + 1 : at + 2].isalnum())
        )
        opens = follows_a_gap and text[at + 1 : at + 2] not in ("", "\n", " ") and text[at - 1 : at] != '"'
        yield at, mark[0] in "«„" or (mark[0] in '“"' and opens)


def _stays_open(text: str, start: int, end: int) -> bool:
    """Whether no later mark is left over to close an outer quote."""
    depth = 0
    for _, opens in islice(_marks(text, start, end), _MARKS_AHEAD):
        if (depth := depth + (1 if opens else -1)) < 0:
            return False
    return True
