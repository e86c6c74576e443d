"""Reads the text and the bitmaps of EMF and WMF pictures, which is what pasting from Word or Excel makes."""

import io
import math
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import NamedTuple

from PIL import Image

from contract_assets.extraction import images
from contract_assets.extraction.decoding import WESTERN, detect_encoding
from contract_assets.extraction.wording import is_mid_sentence, paragraphs_of
from contract_assets.language.text import CELL_SEPARATOR, Block, ParagraphKind, one_line

_MOST_RECORDS = 200_000
_MOST_UNPACKED = 50 * 2**20
_MOST_BITMAPS = 20
_BITMAP_PIXELS = range(5_000, 50_000_000)  # A smaller one is a pattern or an icon.
_OUTLINES_OF_A_PHRASE = 40  # Filled curves. A picture with so many and no text may have its letters drawn.
_PLACEABLE_WMF = b"\xd7\xcd\xc6\x9a"
_WMF_STARTS = (b"\x01\0\x09\0", b"\x02\0\x09\0")

# Record types, from [MS-EMF], [MS-EMFPLUS] and [MS-WMF].
_EMF_TEXT_8, _EMF_TEXT_16, _EMF_SMALL_TEXT, _EMF_COMMENT, _EMF_MOVE = 83, 84, 108, 70, 27
_EMF_BITMAP_FIELDS = {76: 84, 77: 84, 80: 48, 81: 48, 114: 84}  # Where each record locates its bitmap.
_EMF_OUTLINES = (8, 62, 63, 91)
_PLUS_STRING = 0x401C
_WMF_TEXT, _WMF_EXTENDED_TEXT, _WMF_OUTLINES = 0x0521, 0x0A32, 0x0538
_WMF_BITMAP_STARTS = {0x0F43: 28, 0x0B41: 26, 0x0940: 22}
_GLYPH_NUMBERS, _NO_RECTANGLE, _ONE_BYTE, _TWO_STEPS, _HAS_RECTANGLE = 0x10, 0x100, 0x200, 0x2000, 0x6


class _Piece(NamedTuple):
    text: str | bytes
    x: float
    y: float
    width: float = 0  # 0 if the record does not tell.


@dataclass
class Metafile:
    blocks: list[Block] = field(default_factory=list)
    bitmaps: list[bytes] = field(default_factory=list)  # As PNG.
    has_unread_letters: bool = False
    outlines: int = 0


def read(data: bytes) -> Metafile | None:
    """What the picture draws, or None if it is no metafile."""
    if data.startswith(b"\x1f\x8b"):  # EMZ and WMZ.
        with suppress(zlib.error):
            data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, _MOST_UNPACKED)
    found = Metafile()
    if data[40:44] == b" EMF":
        source = _emf(data, found)
    elif data.startswith((_PLACEABLE_WMF, *_WMF_STARTS)):
        source = _wmf(data[22:] if data.startswith(_PLACEABLE_WMF) else data, found)
    else:
        return None
    if b"MathType" in data:  # A formula, whose signs are drawn font by font and not in their order.
        return Metafile(has_unread_letters=True)
    pieces: list[_Piece] = []
    try:
        pieces.extend(source)
    except struct.error:
        found.has_unread_letters = True
    found.blocks = _blocks(pieces)
    found.has_unread_letters |= not found.blocks and found.outlines >= _OUTLINES_OF_A_PHRASE
    return found


def _records(data: bytes, start: int, head: str, unit: int = 1) -> Iterator[tuple[int, bytes]]:
    """Each record's type and bytes. A WMF, whose unit is two bytes, gives the size before the type."""
    for _ in range(_MOST_RECORDS):
        if start + struct.calcsize(head) > len(data):
            return
        kind, size = struct.unpack_from(head, data, start)[:: 1 if unit == 1 else -1]
        if size * unit < struct.calcsize(head):
            return
        yield kind, data[start : start + size * unit]
        start += size * unit
    raise struct.error("Too many records.")


def _emf(data: bytes, found: Metafile) -> Iterator[_Piece]:
    newer: list[_Piece] = []  # EMF+ text, which a file for old and new programs holds in both forms.
    has_text, pen = False, (0, 0)
    for kind, record in _records(data, 0, "<II"):
        if kind in (_EMF_TEXT_8, _EMF_TEXT_16):
            x, y, count, start, options, steps_at = struct.unpack_from("<iiIII16xI", record, 36)
            found.has_unread_letters |= bool(options & _GLYPH_NUMBERS)
            if not options & _GLYPH_NUMBERS and count:
                stride = 2 if options & _TWO_STEPS else 1
                steps = struct.unpack_from(f"<{count * stride}i", record, steps_at) if steps_at else ()
                has_text = True
                text = _letters(record, start, count, wide=kind == _EMF_TEXT_16)
                x, y = (x, y) if x or y else pen
                yield _Piece(text, x, y, sum(steps[::stride]))
        elif kind == _EMF_SMALL_TEXT:
            x, y, count, options = struct.unpack_from("<iiII", record, 8)
            has_text = True
            start = 36 if options & _NO_RECTANGLE else 52
            yield _Piece(_letters(record, start, count, wide=not options & _ONE_BYTE), x, y)
        elif kind == _EMF_MOVE:
            pen = struct.unpack_from("<ii", record, 8)
        elif kind == _EMF_COMMENT and record[12:16] == b"EMF+":
            for plus_kind, plus in _records(record, 16, "<H2xI"):
                if plus_kind == _PLUS_STRING:
                    count, x, y = struct.unpack_from("<Iff", plus, 20)
                    newer.append(_Piece(_letters(plus, 40, count, wide=True), x, y))
        elif kind in _EMF_BITMAP_FIELDS:
            head, head_size, bits, size = struct.unpack_from("<4I", record, _EMF_BITMAP_FIELDS[kind])
            _add_bitmap(record[head : head + head_size] + record[bits : bits + size], found)
        found.outlines += kind in _EMF_OUTLINES
    yield from () if has_text else newer


def _letters(record: bytes, start: int, count: int, *, wide: bool) -> str | bytes:
    return record[start : start + 2 * count].decode("utf-16-le", "ignore") if wide else record[start:][:count]


def _wmf(data: bytes, found: Metafile) -> Iterator[_Piece]:
    for kind, record in _records(data, 18, "<IH", 2):
        if kind == _WMF_TEXT:
            [count] = struct.unpack_from("<H", record, 6)
            y, x = struct.unpack_from("<hh", record, 8 + count + count % 2)
            yield _Piece(record[8 : 8 + count], x, y)
        elif kind == _WMF_EXTENDED_TEXT:
            y, x, count, options = struct.unpack_from("<hhHH", record, 6)
            start = 22 if options & _HAS_RECTANGLE else 14
            steps = islice(struct.iter_unpack("<h", record[start + count + count % 2 :]), count)
            yield _Piece(record[start : start + count], x, y, sum(step for (step,) in steps))
        elif kind in _WMF_BITMAP_STARTS:
            _add_bitmap(record[_WMF_BITMAP_STARTS[kind] :], found)
        found.outlines += kind == _WMF_OUTLINES


def _add_bitmap(bitmap: bytes, found: Metafile) -> None:
    with suppress(*images.DAMAGE):
        image = Image.open(io.BytesIO(bitmap), formats=("DIB",))
        if image.width * image.height < _BITMAP_PIXELS.start:
            return
        if image.width * image.height not in _BITMAP_PIXELS or len(found.bitmaps) == _MOST_BITMAPS:
            found.has_unread_letters = True
            return
        image.convert("RGB").save(saved := io.BytesIO(), "PNG", compress_level=1)
        found.bitmaps.append(saved.getvalue())


def _blocks(pieces: list[_Piece]) -> list[Block]:
    """The lines in the order in which they are drawn. Wide gaps in a line divide it into a row's cells."""
    narrow = b" ".join(piece.text for piece in pieces if isinstance(piece.text, bytes))
    codec = WESTERN if narrow.isascii() else detect_encoding(narrow, (WESTERN, "cp1251")).encoding
    lines: list[str] = []
    for before, piece in pairwise([_Piece("", 0, math.inf), *pieces]):
        text = piece.text if isinstance(piece.text, str) else piece.text.decode(codec, "replace")
        letter = before.width / max(len(before.text), 1)
        if not lines or abs(piece.y - before.y) > letter / 2 or piece.x < before.x:
            lines.append(text)
        elif not letter:
            lines[-1] += text if lines[-1].endswith(" ") or len(before.text) == 1 else CELL_SEPARATOR + text
        else:
            gap = (piece.x - before.x - before.width) / letter
            lines[-1] += (CELL_SEPARATOR if gap > 1.5 else " " if gap > 0.3 else "") + text
    shown = [line for line in (one_line(line).strip("| ") for line in lines) if line]
    texts = paragraphs_of(
        shown, lambda above, line: CELL_SEPARATOR not in above + line and is_mid_sentence(above, line)
    )
    return [
        Block(text, ParagraphKind.TABLE_ROW if CELL_SEPARATOR in text else ParagraphKind.BODY)
        for text in texts
    ]
