"""Where a preamble names a party, as the Russian and English readers both report it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from contract_assets.language.scan import Place, Scan


class Named(NamedTuple):
    """A party's places in the text. `name` is None for a template's blank; `clause` describes the party."""

    name: Place | None
    role: Place | None
    clause: Place


def is_in_brackets(scan: Scan, last: Place, offset: int) -> bool:
    """Whether a bracket that opened after the last name is still open."""
    return scan.folded.count("(", last.end, offset) > scan.folded.count(")", last.end, offset)


def with_clause_ends(names: Sequence[Place], end: int) -> Iterator[tuple[Place, int]]:
    """Each name with the end of its description, which runs up to the next name."""
    return zip(names, [*(name.start for name in names[1:]), end], strict=True)
