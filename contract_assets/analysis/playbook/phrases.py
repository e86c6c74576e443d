"""The phrases of a wording rule: plain words, `*` for any ending, and `...` for a few words between."""

import re
from collections.abc import Iterator
from functools import lru_cache

from contract_assets.language.folding import fold

_GAP = "..."
_MOST_GAPS = 2  # Each gap multiplies the ways in which a match can fail.
_FEW_WORDS = r"(?:[^ ]{1,40} ){0,6}?"


def check_phrases(phrases: tuple[str, ...]) -> None:
    for phrase in phrases:
        words = phrase.replace("…", _GAP).split()
        if not any(map(str.isalnum, phrase)) or _GAP in (words[0], words[-1]):
            raise ValueError(f"the phrase {phrase!r} must start and end with a word")
        if any("*" in word[:-1] or word == "*" for word in words):
            raise ValueError(f"in the phrase {phrase!r}, * may only end a word")
        if words.count(_GAP) > _MOST_GAPS:
            raise ValueError(f"the phrase {phrase!r} has more than {_MOST_GAPS} gaps")


def find_phrases(phrases: tuple[str, ...], folded: str, start: int, end: int) -> Iterator[int]:
    """Where the phrases begin, one phrase after another. A pattern runs only where its first word stands."""
    for phrase in phrases:
        opening = _opening(phrase)
        offset = folded.find(opening, start, end)
        while offset >= 0:
            if not folded[offset - 1 : offset].isalnum() and _pattern(phrase).match(folded, offset, end):
                yield offset
            offset = folded.find(opening, offset + len(opening), end)


def has_phrase(phrases: tuple[str, ...], folded: str, start: int, end: int) -> bool:
    return next(find_phrases(phrases, folded, start, end), None) is not None


def _words(phrase: str) -> list[str]:
    return fold(phrase.replace("…", _GAP)).text.split()


@lru_cache(maxsize=4096)
def _opening(phrase: str) -> str:
    """The first word, and the second too after one as common as «в» or "to"."""
    first, second, *_ = (*_words(phrase), _GAP)
    is_common = len(first) <= 2 and first.isalpha() and second != _GAP
    return (f"{first} {second}" if is_common else first).rstrip("*")


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    parts = [
        _FEW_WORDS if word == _GAP else re.escape(word.rstrip("*")) + r"\w*+" * word.endswith("*") + ",? "
        for word in _words(phrase)
    ]
    return re.compile("".join(parts).removesuffix(",? ") + r"(?!\w)")
