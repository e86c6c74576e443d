"""Reads which list each paragraph of a DOC is in, and the lists' levels, as [MS-DOC] lays them out."""

import re
import struct
from typing import NamedTuple

from contract_assets.extraction.doc.binary import DEPTH, LIST, LONG_PROPERTIES, Binary, Properties, values
from contract_assets.extraction.office.lists import LEVELS, Counters, Level, NumberedList, placeholder
from contract_assets.extraction.office.numerals import FORMATS_BY_CODE
from contract_assets.extraction.office.styles import DEEPEST_INHERITANCE

_STYLES, _LISTS, _LIST_USES = 1, 73, 74  # The tables' numbers in the file's header.
_COUNTER = re.compile(r"[\x00-\x08]")


class Item(NamedTuple):
    """A paragraph of the body that is in a list."""

    text: str  # With its field codes, and its deleted and hidden words.
    numbered: NumberedList
    depth: int


class ListReader:
    def __init__(self, file: Binary) -> None:
        self._file = file

    def items(self) -> list[Item]:
        if not (lists := self._lists()):
            return []
        styles, items = self._styles(), []
        for text, stored in self._file.marks("\r\x07", of_paragraphs=True):
            style, stated = self._properties(stored)
            for _ in range(DEEPEST_INHERITANCE):
                style, inherited = styles.get(style, (-1, {}))
                stated = inherited | stated
            number = stated.get(LIST, 0)
            if numbered := lists.get(min(number, 0x10000 - number)):  # It may be stored negated.
                items.append(Item(text, numbered, stated.get(DEPTH, 0)))
        return items

    def _lists(self) -> dict[int, NumberedList]:
        """The lists by the numbers that paragraphs use. Those with one definition share their counters."""
        (start, size), uses = self._file.place(_LISTS), self._file.table(_LIST_USES)
        if not size or not uses:
            return {}
        [count] = struct.unpack_from("<H", self._file.tables, start)
        at = start + 2 + 28 * count
        definitions: dict[int, tuple[dict[int, Level], Counters]] = {}
        for identifier, flags in struct.iter_unpack("<I22xBx", self._file.tables[start + 2 : at]):
            levels: dict[int, Level] = {}
            for depth in range(1 if flags & 1 else 9):
                levels[depth], at = _level(self._file.tables, at)
            definitions[identifier] = levels, {}
        [count] = struct.unpack_from("<I", uses)
        at = 4 + 16 * count
        lists = {}
        for number, (identifier, overrides) in enumerate(struct.iter_unpack("<I8xB3x", uses[4:at]), 1):
            levels, counters = definitions.get(identifier, ({}, {}))
            lists[number] = numbered = NumberedList(dict(levels), counters)
            at += 4
            for _ in range(overrides):
                first, flags = struct.unpack_from("<iB", uses, at)
                depth, restarts, has_level = flags & 0x0F, flags & 0x10, flags & 0x20
                at += 8
                if has_level:
                    numbered.levels[depth], at = _level(uses, at)
                    first = numbered.levels[depth].start
                numbered.restart(depth, first if restarts else -1)
        return {number: numbered for number, numbered in lists.items() if numbered.levels}

    def _styles(self) -> dict[int, tuple[int, Properties]]:
        """Each paragraph style's parent and properties."""
        table, styles = self._file.table(_STYLES), {}
        head, count, fixed = struct.unpack_from("<3H", table)
        at = 2 + head
        for number in range(count):
            [size] = struct.unpack_from("<H", table, at)
            style, at = table[at + 2 : at + 2 + size], at + 2 + size + size % 2
            if size and style[2] & 0x0F == 1:
                start = fixed + 4 + 2 * struct.unpack_from("<H", style, fixed)[0]  # After its name.
                [length] = struct.unpack_from("<H", style, start)
                parent = struct.unpack_from("<H", style, 2)[0] >> 4
                styles[number] = parent, self._properties(style[start + 2 : start + 2 + length])[1]
        return styles

    def _properties(self, stored: bytes) -> tuple[int, Properties]:
        """A paragraph's style, and its list and depth if it states them."""
        stated = values(stored[2:])
        if (at := stated.get(LONG_PROPERTIES)) is not None:
            [size] = struct.unpack_from("<H", self._file.extras, at)
            stated = values(self._file.extras[at + 2 : at + 2 + size])
        return int.from_bytes(stored[:2], "little"), stated


def _level(table: bytes, at: int) -> tuple[Level, int]:
    """A list's level, and where it ends."""
    start, code, flags, follower, looks, indents, restart_after = struct.unpack_from(
        "<iBB9xB8x3Bx", table, at
    )
    at += 28 + looks + indents
    end = at + 2 + 2 * struct.unpack_from("<H", table, at)[0]
    template = table[at + 2 : end].decode("utf-16-le", "ignore")
    level = Level(
        template=_COUNTER.sub(lambda found: placeholder(ord(found[0])), template),
        number_format=FORMATS_BY_CODE.get(code, "decimal"),
        start=min(max(start, 0), 0x7FFF),
        restart_after=restart_after if flags & 0x08 else LEVELS,
        legal=bool(flags & 0x04),
        suffix="" if follower == 2 else " ",
    )
    return level, end
