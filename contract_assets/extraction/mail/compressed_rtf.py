"""The compression of Outlook's RTF body (MS-OXRTFCP)."""

import struct
import zlib

from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_length

# The format fixes these 207 bytes as the dictionary's first content.
_PRELUDE = (
    rb"{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor "
    rb"MS Sans SerifSymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0"
    b"\r\n"
    rb"\par \pard\plain\f0\fs20\b\i\u\tab\tx"
)
_WINDOW = 4096
_HEADER = struct.Struct("<II4sI")  # Packed size, unpacked size, method, checksum.


def decompress(packed: bytes, limits: Limits) -> bytes | None:
    """The RTF, or None when it is damaged."""
    if len(packed) < _HEADER.size:
        return None
    packed_size, size, method, checksum = _HEADER.unpack_from(packed)
    content = packed[_HEADER.size : packed_size + 4]
    if method == b"MELA":
        return packed[_HEADER.size :][:size]
    if method != b"LZFu" or zlib.crc32(content, 0xFFFFFFFF) ^ 0xFFFFFFFF != checksum:
        return None
    check_length(min(size, 9 * len(content)), limits)
    # A window of zeros comes first, so that a position in the ring is a distance back from the end.
    out = bytearray(_WINDOW) + _PRELUDE
    start, at = len(out), 0
    while at < len(content) and len(out) - start < size:
        flags = content[at]
        at += 1
        for bit in range(8):
            if not flags >> bit & 1:
                out += content[at : at + 1]
                at += 1
                continue
            position, length = divmod(int.from_bytes(content[at : at + 2], "big"), 16)
            at += 2
            distance, length = (len(out) - position) % _WINDOW, length + 2
            if distance == 0:
                return bytes(out[start : start + size])
            piece = out[-distance:] if distance <= length else out[-distance : length - distance]
            out += (piece * (length // len(piece) + 1))[:length]
    return bytes(out[start : start + size])
