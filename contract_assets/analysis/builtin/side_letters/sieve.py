"""Rules out, from a text's words alone, most of the patterns that cannot match it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from re import _parser  # type: ignore[attr-defined]  # The only reader of exactly the syntax `re` accepts.
from typing import Any

import numpy as np

from contract_assets.analysis.builtin.vectors import WordCodes

_SHORTEST_PIECE = 3


class Sieve:
    """For case-sensitive patterns. It may pass one that does not match, and never stops one that does."""

    def __init__(self, patterns: Iterable[str]) -> None:
        # Each pattern's needs are numbered in a run. The run opens with a need that is always met.
        self._needs_by_piece: dict[str, list[int]] = {}
        firsts, count = [], 0
        for pattern in patterns:
            firsts.append(count)
            for need in set(_needs(_parser.parse(pattern))):
                count += 1
                for piece in need:
                    self._needs_by_piece.setdefault(piece, []).append(count)
            count += 1
        self._firsts, self._always = np.array(firsts), np.isin(np.arange(count), firsts)
        self._longest = max(map(len, self._needs_by_piece), default=0)
        self._words = WordCodes(self._needs_met_by)

    def passing(self, text: str) -> list[int]:
        """The places of the patterns that may match."""
        met = self._always.copy()
        met[np.frombuffer(self._words.packed(text.split(" ")), np.int64)] = True
        return list(np.logical_and.reduceat(met, self._firsts).nonzero()[0].tolist())

    def _needs_met_by(self, word: str) -> list[int]:
        sizes = range(_SHORTEST_PIECE, min(len(word), self._longest) + 1)
        pieces = [word[at : at + size] for size in sizes for at in range(len(word) - size + 1)]
        return [
            need for piece in self._needs_by_piece.keys() & pieces for need in self._needs_by_piece[piece]
        ]


def _needs(sequence: Any) -> Iterator[frozenset[str]]:
    """Sets of word pieces such that a match holds one of each: "(?:cut|lower) fee" has two sets."""
    for operator, items in groupby(sequence, key=lambda item: item[0]):
        values = [value for _, value in items]
        if operator is _parser.LITERAL:
            pieces = "".join(map(chr, values)).split(" ")
            yield from (frozenset([piece]) for piece in pieces if len(piece) >= _SHORTEST_PIECE)
        elif operator is _parser.BRANCH:
            for _, branches in values:
                options = [sorted(_needs(branch), key=_commonness) for branch in branches]
                if all(options):
                    yield frozenset().union(*(needs[0] for needs in options))
                    yield frozenset().union(*(needs[:2][-1] for needs in options))


def _commonness(need: frozenset[str]) -> float:
    return sum(0.5 ** len(piece) for piece in need)
