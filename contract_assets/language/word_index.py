"""Finds the words that begin with any of many prefixes in one pass, which beats a search for each."""

import re
from functools import lru_cache
from itertools import groupby

from contract_assets.language.patterns import any_of

PREFIX = 4  # The length of every prefix, in characters.


def index_words(folded: str, prefixes: frozenset[str]) -> dict[str, list[int]]:
    """The offsets of each prefix, wherever no Russian or English letter stands before it."""
    index: dict[str, list[int]] = {prefix: [] for prefix in prefixes}
    if prefixes:
        for found in _pattern(prefixes).finditer(" " + folded):
            index[found[1]].append(found.start())
    return index


@lru_cache(maxsize=16)
def _pattern(prefixes: frozenset[str]) -> re.Pattern[str]:
    by_initial = groupby(sorted(prefixes), key=lambda prefix: prefix[0])
    choice = "|".join(re.escape(initial) + any_of(p[1:] for p in same) for initial, same in by_initial)
    return re.compile(f"[^а-яa-z](?=({choice}))")
