"""Reads which list each paragraph of a DOC is in, and the lists' levels, as [MS-DOC] lays them out."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.extraction.office.lists import LEVELS, Counters, Level, NumberedList, placeholder
from contract_assets.extraction.office.numerals import FORMATS_BY_CODE
from contract_assets.extraction.office.styles import DEEPEST_INHERITANCE

# The tables' numbers in the file's header.
_STYLES, _PARAGRAPH_PAGES, _PIECES, _LISTS, _LIST_USES = 1, 13, 33, 73, 74
_DEPTH, _LIST, _LONG_PROPERTIES, _TABLE_LAYOUT = 0x260A, 0x460B, 0x6646, 0xD608
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # By a property's top three bits. 0: the operand states its size.
_PAGE = 512
_ONE_BYTE_TEXT = 0x40000000
_PARAGRAPH = re.compile("[^\r\x07]*+[\r\x07]")
_COUNTER = re.compile(r"[\x00-\x08]")

_Properties = dict[int, int]


class Item(NamedTuple):
    """A paragraph of the body that is in a list."""

    text: str  # With its field codes, and its deleted and hidden words.
    numbered: NumberedList
    depth: int


class ListReader:
    """Damage to the file shows as `struct.error` or `LookupError`."""

    def __init__(self, main: bytes, tables: bytes, extras: bytes) -> None:
        self._main, self._tables, self._extras = main, tables, extras

    def items(self) -> list[Item]:
        if not (lists := self._lists()):
            return []
        styles, runs = self._styles(), sorted(self._paragraph_runs())
        ends = [end for end, _ in runs]
        items = []
        for text, position in self._paragraphs():
            style, stated = self._properties(runs[bisect_right(ends, position)][1])
            for _ in range(DEEPEST_INHERITANCE):
                style, inherited = styles.get(style, (-1, {}))
                stated = inherited | stated
            number = stated.get(_LIST, 0)
            if numbered := lists.get(min(number, 0x10000 - number)):  # It may be stored negated.
                items.append(Item(text, numbered, stated.get(_DEPTH, 0)))
        return items

    def _place(self, table: int) -> tuple[int, int]:
        start, size = struct.unpack_from("<II", self._main, 154 + 8 * table)
        return start, size

    def _table(self, table: int) -> bytes:
        start, size = self._place(table)
        return self._tables[start : start + size]

    def _lists(self) -> dict[int, NumberedList]:
        """The lists by the numbers that paragraphs use. Those with one definition share their counters."""
        (start, size), uses = self._place(_LISTS), self._table(_LIST_USES)
        if not size or not uses:
            return {}
        [count] = struct.unpack_from("<H", self._tables, start)
        at = start + 2 + 28 * count
        definitions: dict[int, tuple[dict[int, Level], Counters]] = {}
        for identifier, flags in struct.iter_unpack("<I22xBx", self._tables[start + 2 : at]):
            levels: dict[int, Level] = {}
            for depth in range(1 if flags & 1 else 9):
                levels[depth], at = _level(self._tables, at)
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

    def _styles(self) -> dict[int, tuple[int, _Properties]]:
        """Each paragraph style's parent and properties."""
        table, styles = self._table(_STYLES), {}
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

    def _paragraph_runs(self) -> Iterator[tuple[int, bytes]]:
        """Where each paragraph's text ends in the main stream, with its style and properties."""
        table = self._table(_PARAGRAPH_PAGES)
        count = (len(table) - 4) // 8
        for number in set(struct.unpack_from(f"<{count}I", table, 4 * count + 4)):
            page = self._main[(number & 0x3FFFFF) * _PAGE :][:_PAGE]
            runs = page[_PAGE - 1]
            for index, end in enumerate(struct.unpack_from(f"<{runs}I", page, 4)):
                at = 2 * page[4 * runs + 4 + 13 * index]
                start, size = (at + 1, 2 * page[at] - 1) if page[at] else (at + 2, 2 * page[at + 1])
                yield end, page[start : start + size] if at else b""

    def _paragraphs(self) -> Iterator[tuple[str, int]]:
        """Each paragraph of the body, and where its closing mark is in the main stream."""
        table, at = self._table(_PIECES), 0
        while table[at] == 1:
            at += 3 + struct.unpack_from("<H", table, at + 1)[0]
        count = (struct.unpack_from("<I", table, at + 1)[0] - 4) // 12
        bounds = struct.unpack_from(f"<{count + 1}I", table, at + 5)
        left, carried = min(struct.unpack_from("<I", self._main, 76)[0], len(self._main)), ""
        for index in range(count):
            [start] = struct.unpack_from("<I", table, at + 5 + 4 * (count + 1) + 8 * index + 2)
            length = min(max(bounds[index + 1] - bounds[index], 0), left)
            left -= length
            if start & _ONE_BYTE_TEXT:
                start, width = (start - _ONE_BYTE_TEXT) // 2, 1
                text = self._main[start : start + length].decode("cp1252", "replace")
            else:  # Unit by unit, so that a character's index gives its place.
                width, text = 2, "".join(map(chr, struct.unpack_from(f"<{length}H", self._main, start)))
            done = 0
            while found := _PARAGRAPH.match(text, done):
                yield carried + found[0], start + width * (found.end() - 1)
                carried, done = "", found.end()
            carried += text[done:]

    def _properties(self, stored: bytes) -> tuple[int, _Properties]:
        """A paragraph's style, and its list and depth if it states them."""
        stated = _values(stored[2:])
        if (at := stated.get(_LONG_PROPERTIES)) is not None:
            [size] = struct.unpack_from("<H", self._extras, at)
            stated = _values(self._extras[at + 2 : at + 2 + size])
        return int.from_bytes(stored[:2], "little"), stated


def _values(stored: bytes) -> _Properties:
    values, at = {}, 0
    while at + 2 < len(stored):
        [code] = struct.unpack_from("<H", stored, at)
        size = _OPERAND_SIZES[code >> 13]
        if not size:
            size = 1 + int.from_bytes(stored[at + 2 : at + (4 if code == _TABLE_LAYOUT else 3)], "little")
        if code in (_DEPTH, _LIST, _LONG_PROPERTIES):
            values[code] = int.from_bytes(stored[at + 2 : at + 2 + size], "little")
        at += 2 + size
    return values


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
