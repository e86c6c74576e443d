"""Counts cues in a text: the word stems in data/cues.yaml that point to a clause category.

A cue may have several parts, joined by `+`, which must all occur in one sentence.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from contract_assets.analysis.builtin.vectors import Floats, Indexes, distinct
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import ends_statement

FILE = Path(__file__).parent.parent / "data" / "cues.yaml"
LEVELS = ("heading", "strong", "weak")

_WORD = lazy(r"[a-zа-я]+|__")
_END = 0  # The part code that marks the end of a sentence.
_PART_BITS, _CUE_BITS = 4, 16  # A part's number is its cue's, followed by its place in the cue.


class _Cues(NamedTuple):
    parts_by_stem: dict[str, list[int]]  # Has every beginning of a stem too, so that a search can stop early.
    categories: tuple[str, ...]  # This field and the next two are indexed by cue.
    sizes: Indexes
    levels: Indexes


def cue_counts(rows: Indexes, parts: Indexes, height: int, categories: tuple[str, ...]) -> Floats:
    """Counts the distinct cues in each text, as an array indexed by cue strength, text and category.

    `parts` are codes from `parts_met_by`, `rows` is each code's text, and `height` is the number of texts.
    """
    cues = _cues()
    sentences = np.cumsum(parts == _END) + rows
    row_of = np.zeros(sentences.max(initial=0) + 1, np.intp)
    row_of[sentences] = rows
    met = distinct(sentences << (_CUE_BITS + _PART_BITS) | parts) >> _PART_BITS
    # The codes are sorted, so a cue is complete where it repeats as many times as it has parts.
    last = np.arange(len(met)) + cues.sizes.take(met % 2**_CUE_BITS) - 1
    whole = met.compress(np.append(met, -1).take(last, mode="clip") == met)
    rows, found = np.divmod(
        distinct(row_of[whole >> _CUE_BITS] << _CUE_BITS | whole % 2**_CUE_BITS), 2**_CUE_BITS
    )
    counts = np.zeros((len(LEVELS), height, len(categories) + 1), np.float32)
    np.add.at(counts, (cues.levels[found], rows, _columns(categories)[found]), np.float32(1))
    return counts[:, :, :-1]


@cache
def _columns(categories: tuple[str, ...]) -> Indexes:
    """Maps each cue to its category's index in `categories`, or to -1 if that is not listed."""
    return np.array([categories.index(name) if name in categories else -1 for name in _cues().categories])


def parts_met_by(written: str) -> list[int]:
    """Returns the codes of the cue parts that a word starts with, and `_END` if it ends a sentence."""
    parts_by_stem, met = _cues().parts_by_stem, list[int]()
    for word in _WORD.findall(fold_case(written)):
        word += "."
        for length in range(2, len(word) + 1):
            if (parts := parts_by_stem.get(word[:length])) is None:
                break
            met += parts
    return [*met, _END] if ends_statement(written) else met


@cache
def _cues() -> _Cues:
    parts_by_stem: dict[str, list[int]] = defaultdict(list)
    table = [("", 1, 0)]  # The first cue is `_END`, of no category.
    for category, levels in read_yaml(FILE.read_bytes()).items():
        for level, cues in levels.items():
            for parts in (cue.split("+") for cue in dict.fromkeys(fold_case(cues).split())):
                for number, part in enumerate(parts, len(table) << _PART_BITS):
                    for stem in part.split("/"):
                        parts_by_stem[stem].append(number)
                table.append((category, len(parts), LEVELS.index(level)))
    beginnings = {stem[:length] for stem in parts_by_stem for length in range(2, len(stem))}
    names, sizes, levels = zip(*table, strict=True)
    return _Cues({stem: [] for stem in beginnings} | parts_by_stem, names, np.array(sizes), np.array(levels))
