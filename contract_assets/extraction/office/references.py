"""Brings the clause numbers in cross-references up to date, as a word processor does when it prints.

A reference may come before its clause, so a file that proves to have a stale one is read a second time.
"""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

Labels: TypeAlias = Mapping[str, str]  # The number of each bookmark's paragraph.

_TO_NUMBER = re.compile(r"\s*REF\s+(\S+).{0,80}?\\[nrw]", re.I)  # REF _Ref17 \r \h
_COUNTERS = ((re.compile(r"\d+"), "0"), (re.compile(r"\b[^\W\d]{1,4}\b"), "a"))
_AROUND = ". \t\u200e"


def bookmark_of(code: str) -> str | None:
    """The bookmark whose paragraph's number a field shows."""
    found = _TO_NUMBER.match(code)
    return found[1] if found else None


class References:
    def __init__(self, known: Labels | None) -> None:
        self._known = known
        self._labels: dict[str, str] = {}
        self._met: set[tuple[str, str]] = set()

    def note_clause(self, bookmarks: Iterable[str], label: str) -> None:
        self._labels.update(dict.fromkeys(bookmarks, label.strip(_AROUND)))

    def change(self, bookmark: str, shown: str) -> tuple[str, str] | None:
        """The stored number and the clause's own, if they are known to differ."""
        stored = shown.strip(_AROUND)
        self._met.add((bookmark, stored))
        actual = (self._known or {}).get(bookmark, "")
        return (stored, actual) if _is_stale(stored, actual) else None

    @property
    def for_second_reading(self) -> Labels | None:
        """The clauses' numbers, if this first reading gave some reference a wrong one."""
        is_stale = any(_is_stale(stored, self._labels.get(bookmark, "")) for bookmark, stored in self._met)
        return self._labels if is_stale and self._known is None else None


def _is_stale(stored: str, actual: str) -> bool:
    """Only a number of the same form counts: a reference to "4.2(b)" may rightly show just "(b)"."""
    return stored.lower() != actual.lower() and _form(stored) == _form(actual)


def _form(number: str) -> str:
    for counter, sign in _COUNTERS:
        number = counter.sub(sign, number)
    return number
