"""A party as a preamble names it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan

_BLANK = lazy(r"_{2,}|\.{4,}|…|^\W*$|[\[{<]|\bф\.? ?и\.? ?о\b|^\W?(?:наименование|enter |insert )")
_QUOTED = lazy(r'"([^"]{2,})')


class Named(NamedTuple):
    """`name` is None where a template leaves it blank. `clause` is what the preamble says of it."""

    name: Place | None
    role: Place | None
    clause: Place


def is_blank(name: str) -> bool:
    return bool(_BLANK.search(name))


def is_in_brackets(scan: Scan, last: Place, offset: int) -> bool:
    """Whether a bracket that opened after the last name is still open."""
    return scan.folded.count("(", last.end, offset) > scan.folded.count(")", last.end, offset)


def with_clause_ends(names: Sequence[Place], end: int) -> Iterator[tuple[Place, int]]:
    """What a preamble says of a party runs to the next one's name."""
    return zip(names, [*(name.start for name in names[1:]), end], strict=True)


def distinctive_part(name: str) -> str:
    """What of a folded name is repeated elsewhere: the innermost quoted words, or the surname."""
    if quoted := _QUOTED.findall(name):
        return str(quoted[-1].strip())
    words = name.split()
    return words[-3] if len(words) >= 3 and not name.isascii() else name
