"""Multi-level lists, counted as Word counts them."""

import re
from dataclasses import dataclass, field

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
    restart_after: int | None = None  # Only this many top levels restart it; None is all above it.
    legal: bool = False  # Every counter in figures: "Article IV" is followed by "4.1".
    carrying: bool = False
    suffix: str = " "


_UNDEFINED = Level()


def placeholder(depth: int) -> str:
    """The mark for a level's counter in a template. Word reads "%10" as the first counter and a zero."""
    return f"%{depth + 1}" if depth < 9 else "%{10}"


@dataclass
class Counters:
    """The last number given at each level; None before the first, and after a restart."""

    values: list[int | None] = field(default_factory=lambda: [None] * LEVELS)


@dataclass
class NumberedList:
    """Levels over counters. Lists made from one definition share its counters, and so continue each other."""

    levels: dict[int, Level]
    counters: Counters = field(default_factory=Counters)
    restarts: dict[int, int] = field(default_factory=dict)  # Used once, by a level's first paragraph.

    def next_label(self, depth: int, *, russian: bool = False) -> str:
        """Count a paragraph at this depth (from 0), and give what stands before its text."""
        if not 0 <= depth < LEVELS:
            return ""
        self._count(depth)
        level = self.levels.get(depth, _UNDEFINED)
        if level.number_format == "bullet":
            return level.template[:_LONGEST_TEMPLATE] + " "

        def counter(found: re.Match[str]) -> str:
            shown_depth = int(found[1].strip("{}")) - 1
            shown, value = self.levels.get(shown_depth, _UNDEFINED), self.counters.values[shown_depth]
            if value is None or shown_depth > depth:
                return ""
            if level.legal and shown.number_format not in ("decimalZero", "none"):
                return str(value)
            return numeral(value, shown.number_format, russian=russian, carrying=shown.carrying)

        label = _PLACEHOLDER.sub(counter, level.template[:_LONGEST_TEMPLATE])
        # With no space set after it, a number is still kept from running into the first word.
        return label + (level.suffix or (" " if label[-1:].isalnum() else ""))

    def _count(self, depth: int) -> None:
        values = self.counters.values
        for above in range(depth):
            if values[above] is None:  # A skipped level counts as begun: 1.1 with no 1 is followed by 2.
                values[above] = self.levels.get(above, _UNDEFINED).start
        last = values[depth]
        following = self.levels.get(depth, _UNDEFINED).start if last is None else last + 1
        values[depth] = self.restarts.pop(depth, following)
        for below in range(depth + 1, LEVELS):
            if values[below] is not None:
                restart_after = self.levels.get(below, _UNDEFINED).restart_after
                if restart_after is None or depth < restart_after:
                    values[below] = None
