"""Remembers what was worked out for each word. A look-up costs about half of what `lru_cache`'s does."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_WORDS = 40_000  # At about 250 bytes a word.
_LONGEST_WORD = 40


class WordCache(dict[str, T]):
    """Maps any word to `work(word)`. It starts afresh when it is full."""

    def __init__(self, work: Callable[[str], T]) -> None:
        self._work = work

    def __missing__(self, word: str) -> T:
        result = self._work(word)
        if len(self) >= _MOST_WORDS:
            self.clear()
        if len(word) <= _LONGEST_WORD:
            self[word] = result
        return result
