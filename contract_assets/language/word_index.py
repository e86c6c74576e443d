"""Finds in one pass all the words that documents are usually searched for, which beats a search for each.

It learns those words from the searches themselves. That affects only the speed: a word that the index lacks
is searched for on its own.
"""

from collections.abc import Iterable
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

_EXPECTED: set[str] = set()


def expect(words: Iterable[str]) -> None:
    """Have later indexes hold these words."""
    _EXPECTED.update(filter(None, words))


def index_words(folded: str) -> dict[str, list[int]]:
    """The offsets of each expected word, in order, as one `str.find` after another would give them."""
    words, automaton = _automaton(frozenset(_EXPECTED))
    index: dict[str, list[int]] = {word: [] for word in words}
    reached = [0] * len(words)
    for number, start, end in automaton.find_matches_as_indexes(folded, overlapping=True):
        if start >= reached[number]:  # In "____", the word "__" overlaps itself.
            index[words[number]].append(start)
            reached[number] = end
    return index


@lru_cache(maxsize=1)
def _automaton(expected: frozenset[str]) -> tuple[list[str], AhoCorasick]:
    words = list(expected)
    return words, AhoCorasick(words, implementation=Implementation.DFA)
