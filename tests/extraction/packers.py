"""Writes 7z and RAR archives. No free program writes RAR, so these follow the format's description."""

import io
import struct
import zlib

import py7zr


def seven_zip(files, **options):
    file = io.BytesIO()
    with py7zr.SevenZipFile(file, "w", **options) as archive:
        for number, (name, data) in enumerate(files.items()):
            archive.writestr(data, str(number))
            archive.header.files_info.files[-1]["filename"] = name  # py7zr would refuse an odd one.
    return file.getvalue()


def _literals(data, symbols):
    """Bits of a Huffman table that gives each of the first 257 symbols nine bits, and then of the data."""
    lengths = "".join("0001" if length in (0, 9) else "0000" for length in range(20))
    return lengths + "1" * 257 + "0" * (symbols - 257) + "".join(f"{byte:09b}" for byte in data)


def _bytes(bits):
    return int(bits + "0" * (-len(bits) % 8), 2).to_bytes(-(-len(bits) // 8))


def rar4(files, *, packed=True, solid=False, locked=False, flags=0):
    def block(kind, flags, body):
        head = struct.pack("<BHH", kind, flags, len(body) + 7) + body
        return struct.pack("<H", zlib.crc32(head) & 0xFFFF) + head

    archive = b"Rar!\x1a\x07\0" + block(0x73, 8 * solid, bytes(6))
    for number, (name, data) in enumerate(files.items()):
        # The stream ends in symbol 256, with "the file ends, and the next has a table of its own".
        content = _bytes("00" + _literals(data, 404) + "100000000" + "01") + bytes(4) if packed else data
        raw = name.encode("cp866")
        fields = (len(content), len(data), 2, zlib.crc32(data), 0x5A210000, 29, 0x33 if packed else 0x30)
        header = struct.pack("<IIBIIBBHI", *fields, len(raw), 0x20) + raw
        archive += block(0x74, 0x8000 | flags | 4 * locked | 0x10 * (solid and number > 0), header) + content
    return archive + block(0x7B, 0x4000, b"")


def _number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)


def rar5(files, *, packed=True, solid=False):
    def block(*fields, tail=b""):
        body = b"".join(map(_number, fields)) + tail
        head = _number(len(body)) + body
        return struct.pack("<I", zlib.crc32(head)) + head

    archive = b"Rar!\x1a\x07\x01\0" + block(1, 0, 4 * solid)
    for number, (name, data) in enumerate(files.items()):
        content = data
        if packed:
            stream = _bytes(bits := _literals(data, 430))
            flags, size = 0xC0 | 2 << 3 | (len(bits) - 1) % 8, len(stream).to_bytes(3, "little")
            content = bytes([flags, 0x5A ^ flags ^ size[0] ^ size[1] ^ size[2]]) + size + stream
        method = (3 << 7 | 3 << 10) * packed | 0x40 * (solid and number > 0)
        tail = struct.pack("<I", zlib.crc32(data)) + _number(method) + b"\0"
        tail += _number(len(name.encode())) + name.encode()
        archive += block(2, 2, len(content), 4, len(data), 0x20, tail=tail) + content
    return archive + block(5, 0, 0)
