"""Brings the clause numbers in cross-references up to date, as a word processor does when it prints.

A reference may come before its clause, so a file is read a second time if one proves to have been wrong.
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
        self._foreseen: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        self._met: set[tuple[str, str, str]] = set()  # A bookmark, the stored number and the one given.

    def foresee(self, bookmarks: Iterable[str], label: str) -> None:
        """Note the number that a clause will probably have."""
        self._foreseen.update(dict.fromkeys(bookmarks, label.strip(_AROUND)))

    def note_clause(self, bookmarks: Iterable[str], label: str) -> None:
        self._labels.update(dict.fromkeys(bookmarks, label.strip(_AROUND)))

    def change(self, bookmark: str, shown: str) -> tuple[str, str] | None:
        """The stored number and the clause's own, if they are known to differ."""
        stored = shown.strip(_AROUND)
        given = _current(stored, (self._foreseen if self._known is None else self._known).get(bookmark, ""))
        self._met.add((bookmark, stored, given))
        return (stored, given) if given != stored else None

    @property
    def for_second_reading(self) -> Labels | None:
        """The clauses' numbers, if this first reading gave some reference a wrong one."""
        is_wrong = any(
            given != _current(stored, self._labels.get(name, "")) for name, stored, given in self._met
        )
        return self._labels if is_wrong and self._known is None else None


def _current(stored: str, actual: str) -> str:
    """Only a number of the same form counts: a reference to "4.2(b)" may rightly show just "(b)"."""
    return actual if stored.lower() != actual.lower() and _form(stored) == _form(actual) else stored


def _form(number: str) -> str:
    for counter, sign in _COUNTERS:
        number = counter.sub(sign, number)
    return number
