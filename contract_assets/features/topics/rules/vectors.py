"""Passages as sparse vectors of their words and pairs of words, in which the rare ones weigh more."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

_BITS = 20
_WORDS = 1 << _BITS  # Words are hashed below this number, and pairs above it.
FEATURES = 2 * _WORDS
_PAIR_WEIGHT = 0.6
_LEAST_LENGTH = 20  # Keeps a few matching words from making a short passage look like a whole clause.
_USUAL_LENGTH = 40
_FEWEST_PASSAGES = 2000
_CHANCE = 1 / 4000  # A feature that a smaller share of the passages has is mostly a name or a misprint.


class Vectors(NamedTuple):
    """One entry for each feature that a passage has, in the order of the passages."""

    size: int
    rows: np.ndarray
    features: np.ndarray
    values: np.ndarray

    def times(self, weights: np.ndarray) -> np.ndarray:
        return np.bincount(self.rows, self.values * weights[self.features], self.size)

    def dense(self, rows: np.ndarray, features: np.ndarray) -> np.ndarray:
        """A matrix of these passages and these features."""
        row_at, column_at = np.full(self.size, -1, np.int32), np.full(FEATURES, -1, np.int32)
        row_at[rows], column_at[features] = np.arange(len(rows)), np.arange(len(features))
        row, column = row_at[self.rows], column_at[self.features]
        kept = (row >= 0) & (column >= 0)
        matrix = np.zeros((len(rows), len(features)), np.float32)
        matrix[row[kept], column[kept]] = self.values[kept]
        return matrix

    def lengths(self) -> np.ndarray:
        lengths: np.ndarray = np.sqrt(np.bincount(self.rows, self.values**2, self.size) + 1e-9)
        return lengths

    def weighed(self, rarity: np.ndarray) -> "Vectors":
        """Lengths are evened out only halfway, since a topic is often one sentence of a long passage."""
        raw = self._replace(values=self.values * rarity[self.features])
        divisors = np.sqrt(np.hypot(raw.lengths(), _LEAST_LENGTH) * _USUAL_LENGTH)
        return self._replace(values=raw.values / divisors[self.rows])


@lru_cache(maxsize=2**17)
def _hash(key: str) -> int:
    """All figures count as one word."""
    return zlib.crc32(key.encode()) if key[0] > "9" else 1


def vectors_of(passages: Sequence[str]) -> Vectors:
    """Each passage is its search keys."""
    keys = [passage.split() for passage in passages]
    rows = np.repeat(np.arange(len(keys)), np.fromiter(map(len, keys), np.int64))
    words = np.fromiter(map(_hash, [key for own in keys for key in own]), np.int64, len(rows))
    pairs = (words[:-1] * 1_000_003 + words[1:]) % _WORDS + _WORDS
    cells = (rows * FEATURES + words % _WORDS, (rows[1:] * FEATURES + pairs)[rows[1:] == rows[:-1]])
    found, counts = np.unique(np.concatenate(cells), return_counts=True)
    return Vectors(len(keys), found >> (_BITS + 1), found & (FEATURES - 1), 1 + np.log(counts) / 2)


def rarity_in(vectors: Vectors) -> np.ndarray:
    """The inverse frequency of each feature. A small archive counts as if it had more, unlike passages."""
    having = np.bincount(vectors.features, minlength=FEATURES).astype(np.float32)
    rarity: np.ndarray = np.log(np.float32(max(vectors.size, _FEWEST_PASSAGES)) / (having + 2)).clip(0)
    rarity *= (having + 0.5) / (having + 0.5 + _CHANCE * vectors.size)
    rarity[_WORDS:] *= _PAIR_WEIGHT
    return rarity
