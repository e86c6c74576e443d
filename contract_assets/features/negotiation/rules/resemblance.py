"""How much two texts share, by their runs of three words, and the few marks by which an index finds that."""

import re
import zlib

import numpy as np
from numpy.typing import NDArray

MARKS = 16
_WORD = re.compile(r"[^\W\d_]+")  # Without figures, which a renumbering changes throughout.
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], dtype=np.uint64)

Phrases = NDArray[np.uint64]


def phrases_of(text: str) -> Phrases:
    """The distinct hashes in rising order, each small enough for any database's integer."""
    words = _WORD.findall(text.lower().replace("ё", "е"))
    codes = np.fromiter(map(zlib.crc32, map(str.encode, words)), np.uint64, len(words))
    mixed = codes[:-2] * _MIXERS[0] + codes[1:-1] * _MIXERS[1] + codes[2:] * _MIXERS[2]
    return np.unique(mixed >> np.uint64(2))


def marks_of(phrases: Phrases) -> list[int]:
    """The smallest hashes are a fair sample, and the same sample in any text that has those phrases."""
    return [int(mark) for mark in phrases[:MARKS]]


def resemblance(these: Phrases, those: Phrases) -> float:
    shared = len(np.intersect1d(these, those, assume_unique=True))
    return 2 * shared / (len(these) + len(those)) if shared else 0.0
