"""Finds in one pass all the words that documents are usually searched for, which beats a search for each.

It learns those words from the searches themselves. That affects only the speed: a word that the index lacks
is searched for on its own.
"""

from collections.abc import Iterable
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

_EXPECTED: dict[tuple[str, ...], frozenset[str]] = {}  # By a document's languages.


def expect(words: Iterable[str], languages: tuple[str, ...]) -> None:
    """Have later indexes hold these words. Marks are left out, as a run such as "____" overlaps itself."""
    known = _EXPECTED.get(languages, frozenset())
    _EXPECTED[languages] = known.union(word for word in words if word[:1].isalpha())


def index_words(folded: str, languages: tuple[str, ...]) -> dict[str, list[int]]:
    """The offsets of each expected word, in order. They may be inside a longer word."""
    words, automaton = _automaton(_EXPECTED.get(languages, frozenset()))
    offsets: list[list[int]] = [[] for _ in words]
    for word, start, _ in automaton.find_matches_as_indexes(folded, overlapping=True):
        offsets[word].append(start)
    return dict(zip(words, offsets, strict=True))


@lru_cache(maxsize=8)
def _automaton(expected: frozenset[str]) -> tuple[list[str], AhoCorasick]:
    words = list(expected)
    return words, AhoCorasick(words, implementation=Implementation.DFA)
