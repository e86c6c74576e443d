"""Measuring how much two texts share, by their three-word phrases.

A text's "marks" are the smallest hashes of its phrases (a MinHash sketch). Similar texts share marks, so
an index of marks finds them.
"""

import re
import zlib

import numpy as np
from numpy.typing import NDArray

from contract_assets.language.folding import fold_case

_MARKS = 16
_WORD = re.compile(r"[^\W\d_]+")  # Figures are ignored, because a renumbering changes them throughout.
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], dtype=np.uint64)

Phrases = NDArray[np.uint64]


def phrases_of(text: str) -> Phrases:
    """The sorted, distinct hashes of a text's phrases. Each fits a signed 64-bit column."""
    words = _WORD.findall(fold_case(text))
    codes = np.fromiter(map(zlib.crc32, map(str.encode, words)), np.uint64, len(words))
    mixed = codes[:-2] * _MIXERS[0] + codes[1:-1] * _MIXERS[1] + codes[2:] * _MIXERS[2]
    return np.unique(mixed >> np.uint64(2))


def marks_of(phrases: Phrases) -> list[int]:
    return [int(mark) for mark in phrases[:_MARKS]]


def resemblance(these: Phrases, those: Phrases) -> float:
    shared = len(np.intersect1d(these, those, assume_unique=True))
    return 2 * shared / (len(these) + len(those)) if shared else 0.0
