"""Multi-level lists, counted as Word counts them."""

import re
from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace

from contract_assets.extraction.office.numerals import numeral

LEVELS = 10  # Word has nine, OpenDocument ten.
_LONGEST_TEMPLATE = 255
_PLACEHOLDER = re.compile(r"%([1-9]|\{10\})")


@dataclass(frozen=True, slots=True)
class Level:
    """How one level is numbered. In `template`, %1 stands for the first level's counter: "%1.%2."."""

    template: str = ""
    number_format: str = "decimal"
    start: int = 1
    restart_after: int = LEVELS  # Only an item of this many top levels restarts its count.
    legal: bool = False  # Show all counters as digits: "Article IV" is followed by "4.1".
    carrying: bool = False  # After z come aa, ab, ac, instead of aa, bb, cc.
    suffix: str = " "


_UNDEFINED = Level()
# The last number given at each depth. A level has none before its first item, and after a restart.
Counters = dict[int, int]


def placeholder(depth: int) -> str:
    """The mark for a level's counter in a template. Word reads "%10" as the first counter and a zero."""
    return f"%{depth + 1}" if depth < 9 else "%{10}"


@dataclass
class NumberedList:
    """A list's levels and counters. Lists with one definition share counters, so they number on."""

    levels: MutableMapping[int, Level]
    counters: Counters = field(default_factory=dict)
    restarts: dict[int, int] = field(default_factory=dict)  # The next number, by depth. Each is used once.

    def next_label(self, depth: int, *, russian: bool = False) -> str:
        """Count a paragraph at this depth (from 0), and return its number or bullet."""
        if not 0 <= depth < LEVELS:
            return ""
        self._count(depth)
        level = self.levels.get(depth, _UNDEFINED)
        if level.number_format == "bullet":
            return level.template[:_LONGEST_TEMPLATE] + " "

        def counter(found: re.Match[str]) -> str:
            shown_depth = int(found[1].strip("{}")) - 1
            shown, value = self.levels.get(shown_depth, _UNDEFINED), self.counters.get(shown_depth)
            if value is None or shown_depth > depth:
                return ""
            if level.legal and shown.number_format not in ("decimalZero", "none"):
                return str(value)
            return numeral(value, shown.number_format, russian=russian, carrying=shown.carrying)

        label = _PLACEHOLDER.sub(counter, level.template[:_LONGEST_TEMPLATE])
        # Even if the level asks for no space, a number must not run into the first word.
        return label + (level.suffix or (" " if label[-1:].isalnum() else ""))

    def _count(self, depth: int) -> None:
        counters = self.counters
        for above in range(depth):  # A skipped level counts as begun: 1.1 with no 1 is followed by 2.
            counters.setdefault(above, self.levels.get(above, _UNDEFINED).start)
        following = counters[depth] + 1 if depth in counters else self.levels.get(depth, _UNDEFINED).start
        counters[depth] = self.restarts.pop(depth, following)
        for below in [counted for counted in counters if counted > depth]:
            if depth < self.levels.get(below, _UNDEFINED).restart_after:
                del counters[below]

    def restart(self, depth: int, start: int) -> None:
        """Make a level count from `start`, even where it would continue another list. -1 changes nothing."""
        if start >= 0 and depth in self.levels:
            self.restarts[depth] = start
            self.levels[depth] = replace(self.levels[depth], start=start)
