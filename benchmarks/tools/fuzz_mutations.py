"""Ways of damaging a file, for `fuzz`."""

import copy
import random
import re
import struct
import zlib

from lxml import etree

from tests.extraction.samples import zipped
from tests.extraction.word_builders import unzipped

SIGNS = [b"\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\n", b"\n" * 7, b"\xd0", b"9" * 30, b"=?"]
SIGNS += [b"&#xD800;", *(bytes([sign]) for sign in b"<>{}|*\\\"';=\t\f\r")]
ODD_VALUES = [
    "",
    "0",
    "-1",
    "1",
    "9",
    "10",
    "70000",
    "9" * 11,
    "9" * 5000,
    "²",
    "x",
    "%9%10%",
    "true",
    "../..",
]
PDF_NUMBERS = [b"0", b"-1", b"1", b".0001", b"90", b"9999", b"2147483647", b"9" * 20, b"null", b"[]"]
RTF_TOKEN = re.compile(rb"\\[a-zA-Z]+-?\d* ?|\\'..|\\.|[{}]|[^\\{}]+", re.DOTALL)


def mutate(seed: bytes, chance: random.Random) -> bytes:
    data = bytearray(seed)
    keeps_length = chance.random() < 0.5  # A shifted container fails at once, and tests little.
    for _ in range(chance.choice([1, 1, 2, 4, 16])):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(seed))
        piece = chance.choice([chance.randbytes(1), chance.choice(SIGNS), seed[other : other + 40], b""])
        data[at : at + (len(piece) if keeps_length else chance.choice([0, 0, 1, 30, len(data)]))] = piece
    return bytes(data)


def mutate_package(seed: bytes, chance: random.Random) -> bytes:
    """Mostly changes to a part's tree: damage to the zip or to the syntax stops at the door."""
    way = chance.random()
    if way < 0.1:
        return mutate(seed, chance)
    parts = unzipped(seed)
    names = [name for name in parts if name.endswith((".xml", ".rels"))]
    name = chance.choice(names + [name for name in names if re.search(r"(document|content)\.xml$", name)] * 8)
    if way < 0.12:
        del parts[name]
    else:
        parts[name] = mutate(parts[name], chance) if way < 0.2 else mutate_tree(parts[name], chance)
    return zipped(parts)


def mutate_7z(seed: bytes, chance: random.Random) -> bytes:
    """The header's checksums are mended, or nearly every change would stop at them."""
    data = mutate(seed, chance).ljust(32, b"\0")
    start, size = struct.unpack_from("<QQ", data, 12)
    fields = data[12:28] + struct.pack("<I", zlib.crc32(data[32 + start : 32 + start + size]))
    return data[:8] + struct.pack("<I", zlib.crc32(fields)) + fields + data[32:]


def mutate_tree(xml: bytes, chance: random.Random) -> bytes:
    root = etree.fromstring(xml)
    elements = list(root.iter("*"))
    for _ in range(chance.choice([1, 3, 10, 40])):
        element, other, way = chance.choice(elements), chance.choice(elements), chance.randrange(6)
        parent = element.getparent()
        if way == 0:
            element.tag = other.tag
        elif way == 1 and len(other) < 20:
            element.insert(chance.randint(0, len(element)), copy.deepcopy(other))
        elif way == 2 and parent is not None:
            parent.remove(element)
        elif way == 3 and parent is not None:
            parent[parent.index(element) : parent.index(element) + 1] = list(element)
        elif element.keys():
            element.set(chance.choice(element.keys()), chance.choice(ODD_VALUES + other.values() * 4))
    return etree.tostring(root)


def mutate_rtf(seed: bytes, chance: random.Random) -> bytes:
    if chance.random() < 0.2:
        return mutate(seed, chance)
    tokens = RTF_TOKEN.findall(seed)
    for _ in range(chance.choice([1, 3, 10, 40])):
        at, other = chance.randrange(2, len(tokens)), chance.choice(tokens)
        if (tokens[at] in b"{}" or other in b"{}") and chance.random() < 0.9:
            continue  # A brace out of place makes the whole file corrupt, and tests little.
        renumbered = re.sub(rb"-?\d+", chance.choice(ODD_VALUES).encode(), tokens[at])
        tokens[at] = chance.choice([other, other + tokens[at], renumbered, b" "])
    return b"".join(tokens)


def mutate_pages(data: bytes, chance: random.Random) -> bytes:
    """A PDF or an image. The first bytes, and a PDF's numbers, are hit most often."""
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        at = chance.randrange(min(len(data), chance.choice([200, len(data), len(data)])) + 1)
        numbers = list(re.finditer(rb"\d+", data))
        kind = chance.random()
        if kind < 0.45 and numbers and data.startswith(b"%PDF"):
            number = chance.choice(numbers)
            data = data[: number.start()] + chance.choice(PDF_NUMBERS) + data[number.end() :]
        elif kind < 0.85:
            data = data[:at] + chance.randbytes(1) + data[at + 1 :]
        elif kind < 0.96:
            data = data[:at] + data[at + chance.randrange(200) :]
        else:
            data = data[:at]
    return data
