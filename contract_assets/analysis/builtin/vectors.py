"""Sparse vectors of hashed text features, and numpy code that runs small trained models on them."""

import zlib
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from contract_assets.language.word_cache import WordCache

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]
Keys = NDArray[np.uint32]
_Float = TypeVar("_Float", np.float32, np.float64)

_STRIP, _STRIPS_AT_ONCE = 32, 64  # So many rows of weights, as floats, stay in the processor's cache.


def key_of(word: str) -> int:
    return zlib.crc32(word.encode())


class Features(NamedTuple):
    """Feature occurrences as parallel arrays: the index of the text, and the feature's hash."""

    rows: Indexes
    keys: Keys

    def runs(self, length: int) -> "Features":
        """Builds n-grams: one feature for each `length` consecutive features of a text."""
        count = max(len(self.keys) - length + 1, 0)
        keys = np.full(count, length, np.uint32)
        for place in range(length):
            keys = mixed(keys, self.keys[place : place + count])
        within = self.rows[:count] == self.rows[length - 1 :]
        return Features(self.rows[:count][within], keys[within])

    def pairs(self, distance: int) -> "Features":
        """Builds one feature for each two that are `distance` apart in a text, whatever their order."""
        within = self.rows[:-distance] == self.rows[distance:]
        first, second = self.keys[:-distance][within], self.keys[distance:][within]
        return Features(
            self.rows[distance:][within], mixed(np.minimum(first, second), np.maximum(first, second))
        )


class WordCodes(WordCache[bytes]):
    """Maps each word to its integer codes, packed as bytes."""

    def __init__(self, codes_of: Callable[[str], Iterable[int]]) -> None:
        super().__init__(lambda word: array("q", codes_of(word)).tobytes())

    def packed(self, words: Iterable[str]) -> bytes:
        """Returns the words' codes as bytes, in order. Packed texts can be concatenated."""
        return b"".join(map(self.__getitem__, words))


def unpacked(texts: Sequence[bytes]) -> tuple[Indexes, Indexes]:
    """Unpacks texts into two parallel arrays: each code's text index, and the codes."""
    counts = np.fromiter(map(len, texts), np.intp, len(texts)) // 8
    return np.arange(len(texts)).repeat(counts), np.frombuffer(b"".join(texts), np.int64)


def mixed(first: Keys, second: Keys) -> Keys:
    """Combines two arrays of hashes into one. The 32-bit overflow is intended."""
    scrambled = first * np.uint32(0x9E3779B1)
    keys: Keys = (scrambled ^ (scrambled >> np.uint32(15))) + second
    return keys


def joined(*parts: Features) -> Features:
    return Features(np.concatenate([p.rows for p in parts]), np.concatenate([p.keys for p in parts]))


def distinct(numbers: Indexes) -> Indexes:
    """Sorts and removes duplicates, several times faster than `np.unique`. It uses 32 bits if it can."""
    ordered = np.sort(numbers.astype(np.int32) if numbers.max(initial=0) < 2**31 else numbers)
    is_new = np.ones(len(ordered), np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    return ordered.compress(is_new).astype(np.intp)


class KeyIndex:
    """Looks up hashes in a sorted array. A table of their leading bits is faster than binary search."""

    def __init__(self, known: Keys) -> None:
        bits = len(known).bit_length() + 2
        self._shift = 32 - bits
        gaps = np.diff(known >> self._shift, prepend=-1, append=2**bits - 1)
        self._starts = np.arange(len(known) + 1, dtype=np.int32).repeat(gaps)
        self._known = np.append(known, np.uint32(2**32 - 1))  # No search runs past this.

    def find(self, keys: Keys) -> tuple[Indexes, NDArray[np.bool_]]:
        """Returns each key's index in the sorted array, and whether the key is there at all."""
        places = self._starts.take(keys >> self._shift).astype(np.intp)
        behind = np.flatnonzero(self._known.take(places) < keys)
        while len(behind):
            places[behind] += 1
            behind = behind.compress(self._known.take(places.take(behind)) < keys.take(behind))
        np.minimum(places, len(self._known) - 2, out=places)
        return places, self._known.take(places) == keys


class Vectors(NamedTuple):
    """Compressed sparse rows: row i has `values[bounds[i]:bounds[i + 1]]`."""

    values: Floats
    columns: Indexes
    bounds: Indexes

    def times(self, matrix: NDArray[np.int8]) -> Floats:
        """Multiplies by a dense matrix. Rows are padded to equal strips, so that numpy can batch them."""
        strips = (self.bounds[1:] - self.bounds[:-1]) // _STRIP + 1
        firsts, count = strips.cumsum() - strips, strips.sum()
        shifts = (firsts * _STRIP - self.bounds[:-1]).repeat(self.bounds[1:] - self.bounds[:-1])
        places = shifts + np.arange(len(shifts))
        values, columns = np.zeros((count, 1, _STRIP), np.float32), np.zeros((count, _STRIP), np.intp)
        values.ravel()[places], columns.ravel()[places] = self.values, self.columns
        products = np.empty((count, 1, matrix.shape[1]), np.float32)
        for first in range(0, count, _STRIPS_AT_ONCE):
            some = slice(first, first + _STRIPS_AT_ONCE)
            np.matmul(values[some], matrix.take(columns[some], axis=0).astype(np.float32), out=products[some])
        product: Floats = np.add.reduceat(products[:, 0], firsts)
        return product


@dataclass(frozen=True)
class Vocabulary:
    """The feature hashes that a model knows, each with its inverse document frequency."""

    keys: Keys
    rarity: Floats

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    def vectors(self, features: Features, height: int) -> Vectors:
        """Builds `height` sparse rows from the known features. A repeated feature counts once."""
        places, known = self._index.find(features.keys)
        return self._vectors(features.rows.compress(known), places.compress(known), height)

    def merged(self, vectors: Vectors, owners: Indexes) -> Vectors:
        """Joins the rows that have one owner, as a passage's sentences do. `owners` is in order."""
        return self._vectors(owners.repeat(np.diff(vectors.bounds)), vectors.columns, int(owners[-1]) + 1)

    def _vectors(self, rows: Indexes, columns: Indexes, height: int) -> Vectors:
        bits = len(self.keys).bit_length()
        cells = distinct(rows << bits | columns)
        rows, columns = cells >> bits, cells & (2**bits - 1)
        values = self.rarity.take(columns)
        # Rows are only partly normalised, so that a long sentence does not drown one telling phrase.
        lengths = np.bincount(rows, values * values, height) ** 0.375
        return Vectors(
            (values / lengths.take(rows)).astype(np.float32),
            columns,
            rows.searchsorted(np.arange(height + 1)),
        )


@dataclass(frozen=True)
class Network:
    """A linear model over named inputs, or with `output` a network of one hidden layer."""

    inputs: Mapping[str, NDArray[np.int8]]
    scale: Floats  # Converts the int8 weights back to floats, by column.
    bias: Floats
    output: Floats | None = None  # The last row is the bias.

    def scores(self, vectors: Mapping[str, Vectors], spread: Mapping[str, Indexes] | None = None) -> Floats:
        """Scores each row. `spread` maps an input's rows to the output's, as from passages to sentences."""
        total: Floats = self.bias
        for name, matrix in self.inputs.items():
            product = vectors[name].times(matrix) * self.scale
            total = total + (product[spread[name]] if spread and name in spread else product)
        if self.output is None:
            return total
        # Not `@`: for so small a product, the BLAS library's threads cost more than they save.
        scores: Floats = np.einsum("ij,jk->ik", np.maximum(total, 0), self.output[:-1]) + self.output[-1]
        return scores


@dataclass(frozen=True)
class Forest:
    """Boosted trees of one depth, each a full binary tree whose node n has the children 2n+1 and 2n+2."""

    features: NDArray[np.int16]
    thresholds: Floats
    leaves: Floats

    def scores(self, table: Floats) -> Floats:
        trees, splits = self.features.shape
        roots, rows = np.arange(trees) * splits, np.arange(len(table))[:, None] * table.shape[1]
        nodes = np.zeros((len(table), trees), np.intp)
        for _ in range(splits.bit_length()):
            places = roots + nodes
            nodes = (
                2 * nodes + 1 + (table.take(rows + self.features.take(places)) > self.thresholds.take(places))
            )
        total: Floats = self.leaves[np.arange(trees), nodes - splits].sum(axis=1)
        return total


def softmax(scores: NDArray[_Float]) -> NDArray[_Float]:
    odds: NDArray[_Float] = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def sigmoid(scores: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(scores, -30, 30))), np.float32)
