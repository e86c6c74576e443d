"""Builds regular expressions from lists of words, and compiles them lazily to keep imports fast."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # Cache the attribute on the instance, so that later uses bypass `__getattr__`.
        value = self.__dict__[name] = getattr(re.compile(self._source, self._flags), name)
        return value


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but on first use. Call the result's methods: `re.search(result, …)` fails."""
    return cast("re.Pattern[str]", _Lazy(source, flags))


def after_any(words: Iterable[str], frame: str = "...") -> str:
    """A regex look-behind for any of these words. `frame` is a pattern with `...` for the word."""
    by_length = groupby(sorted(words, key=len), key=len)  # One look-behind can have only one width.
    return f"(?:{'|'.join('(?<=' + frame.replace('...', any_of(same), 1) + ')' for _, same in by_length)})"


def any_of(words: Iterable[str]) -> str:
    """A pattern that matches any of these words literally, and prefers the longest."""
    return (
        f"(?:{'|'.join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word)))) or '(?!)'})"
    )
