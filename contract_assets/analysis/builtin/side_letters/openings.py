"""Searches a text for many patterns at once, trying each one only at the words that it can start with."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from contract_assets.language.patterns import lazy

_BEFORE_WORD = r"""[ ("'/]"""  # Searched several times faster than \b.
_WORD_START = lazy(rf"{_BEFORE_WORD}(\w*)")
_PATTERN_TOKEN = lazy(r"\\.|\[[^\]]*\]|.")
_REQUIRED_LETTERS = lazy(r"(?:\w(?![?*{]))*")
_LONGEST_OPENING = 12


def at_word_start(source: str) -> re.Pattern[str]:
    """A pattern that matches only at the start of a word. Put a space before the text that it searches."""
    return lazy(f"{_BEFORE_WORD}(?:{source})")


class PatternSet:
    """Case-sensitive patterns that match at the start of a word, indexed by their first letters."""

    def __init__(self, sources: Sequence[str]) -> None:
        self.patterns = [at_word_start(source) for source in sources]
        self._by_opening: dict[str, set[int]] = {}
        for index, source in enumerate(sources):
            for opening in _openings(source):
                self._by_opening.setdefault(opening[:_LONGEST_OPENING], set()).add(index)
        self._candidates = lru_cache(maxsize=20_000)(self._starting_with)

    def found_in(self, text: str) -> set[int]:
        """The indexes of the patterns that match somewhere in a text."""
        return {
            index
            for word in _WORD_START.finditer(text)
            for index in self._candidates(word[1][:_LONGEST_OPENING])
            if self.patterns[index].match(text, word.start())
        }

    def _starting_with(self, word: str) -> tuple[int, ...]:
        return tuple({i for size in range(len(word) + 1) for i in self._by_opening.get(word[:size], ())})


def _openings(source: str) -> Iterator[str]:
    """The letters that a match can start with: "(?:cut|lower) fee" gives "cut" and "lower". "" means any."""
    for alternative in _alternatives(source):
        if alternative.startswith("(?:"):
            group = "|".join(_alternatives(alternative[3:]))
            rest = alternative[len(group) + 4 :]
            yield from _openings(group)
            if rest.startswith(("?", "*", "{")):  # The group may be left out.
                yield from _openings(rest[1:]) if rest[0] != "{" else [""]
        elif letters := _REQUIRED_LETTERS.match(alternative):
            yield letters[0]


def _alternatives(source: str) -> list[str]:
    """A pattern split at its outermost `|` signs, up to the first bracket that it did not open."""
    alternatives, depth = [""], 0
    for token in _PATTERN_TOKEN.findall(source):
        depth += (token == "(") - (token == ")")
        if depth < 0:
            break
        if token == "|" and not depth:
            alternatives.append("")
        else:
            alternatives[-1] += token
    return alternatives
