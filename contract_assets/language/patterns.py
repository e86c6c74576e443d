"""Building regular expressions: from a list of words, and lazily, so that importing one costs nothing."""

import re
from collections.abc import Iterable
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # Kept on the instance, where later calls find it as quickly as on the pattern itself.
        value = self.__dict__[name] = getattr(re.compile(self._source, self._flags), name)
        return value


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    """Stands in for `re.compile`. Call the result's own methods: the functions of `re` do not take it."""
    return cast("re.Pattern[str]", _Lazy(source, flags))


def any_of(words: Iterable[str]) -> str:
    """A pattern that matches any of these words literally, and prefers the longest."""
    return (
        f"(?:{'|'.join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word)))) or '(?!)'})"
    )
