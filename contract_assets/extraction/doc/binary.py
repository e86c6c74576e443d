"""Finds a DOC's text, and the properties of its paragraphs and characters, as [MS-DOC] lays them out.

Damage to the file shows as `struct.error` or `LookupError`.
"""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

DEPTH, LIST, LONG_PROPERTIES, OBJECT = 0x260A, 0x460B, 0x6646, 0x6A03  # The properties that matter here.
_TABLE_LAYOUT = 0xD608
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # By a property's top three bits. 0: the operand states its size.
_CHARACTER_PAGES, _PARAGRAPH_PAGES, _PIECES = 12, 13, 33  # The tables' numbers in the file's header.
_PAGE = 512
_ONE_BYTE_TEXT = 0x40000000
_BODY_LENGTH_AT = 76

Properties = dict[int, int]


@dataclass(frozen=True)
class Binary:
    main: bytes
    tables: bytes
    extras: bytes

    def place(self, table: int) -> tuple[int, int]:
        start, size = struct.unpack_from("<II", self.main, 154 + 8 * table)
        return start, size

    def table(self, table: int) -> bytes:
        start, size = self.place(table)
        return self.tables[start : start + size]

    def marks(self, signs: str, *, of_paragraphs: bool) -> Iterator[tuple[str, bytes]]:
        """Each of these signs with the text since the one before, and its stored properties.

        Paragraphs are taken from the body only, and characters from text boxes and notes too.
        """
        runs = sorted(self._runs(of_paragraphs))
        ends, stretch, carried = [end for end, _ in runs], re.compile(f"[^{signs}]*+[{signs}]"), ""
        body: int = struct.unpack_from("<I", self.main, _BODY_LENGTH_AT)[0]
        for text, start, width in self._pieces(
            min(body, len(self.main)) if of_paragraphs else len(self.main)
        ):
            done = 0
            while found := stretch.match(text, done):
                yield carried + found[0], runs[bisect_right(ends, start + width * (found.end() - 1))][1]
                carried, done = "", found.end()
            carried += text[done:]

    def _runs(self, of_paragraphs: bool) -> Iterator[tuple[int, bytes]]:
        """Where each run of one formatting ends in the main stream, with its properties."""
        table = self.table(_PARAGRAPH_PAGES if of_paragraphs else _CHARACTER_PAGES)
        count = (len(table) - 4) // 8
        for number in {
            stored & 0x3FFFFF for stored in struct.unpack_from(f"<{count}I", table, 4 * count + 4)
        }:
            page = self.main[number * _PAGE : (number + 1) * _PAGE]
            runs = page[_PAGE - 1]
            for index, end in enumerate(struct.unpack_from(f"<{runs}I", page, 4)):
                at = 2 * page[4 * runs + 4 + (13 if of_paragraphs else 1) * index]
                start, size = at + 1, page[at]
                if of_paragraphs:
                    start, size = (at + 1, 2 * size - 1) if size else (at + 2, 2 * page[at + 1])
                yield end, page[start : start + size] if at else b""

    def _pieces(self, left: int) -> Iterator[tuple[str, int, int]]:
        """The first `left` characters in pieces, each with its place and the bytes that a character takes."""
        table, at = self.table(_PIECES), 0
        while table[at] == 1:
            at += 3 + struct.unpack_from("<H", table, at + 1)[0]
        count = (struct.unpack_from("<I", table, at + 1)[0] - 4) // 12
        bounds = struct.unpack_from(f"<{count + 1}I", table, at + 5)
        for index in range(count):
            [start] = struct.unpack_from("<I", table, at + 5 + 4 * (count + 1) + 8 * index + 2)
            length = min(max(bounds[index + 1] - bounds[index], 0), left)
            left -= length
            if start & _ONE_BYTE_TEXT:
                start = (start - _ONE_BYTE_TEXT) // 2
                yield self.main[start : start + length].decode("cp1252", "replace"), start, 1
            else:  # Unit by unit, so that a character's index gives its place.
                yield "".join(map(chr, struct.unpack_from(f"<{length}H", self.main, start))), start, 2


def values(stored: bytes) -> Properties:
    found, at = {}, 0
    while at + 2 < len(stored):
        [code] = struct.unpack_from("<H", stored, at)
        size = _OPERAND_SIZES[code >> 13]
        if not size:
            size = 1 + int.from_bytes(stored[at + 2 : at + (4 if code == _TABLE_LAYOUT else 3)], "little")
        if code in (DEPTH, LIST, LONG_PROPERTIES, OBJECT):
            found[code] = int.from_bytes(stored[at + 2 : at + 2 + size], "little")
        at += 2 + size
    return found
