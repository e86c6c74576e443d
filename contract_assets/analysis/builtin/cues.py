"""The words in data/cues.yaml that point to a category, and how many of them a text holds."""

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
_END = 0  # Stands among the parts that words meet, for the end of a sentence.
_PART_BITS, _CUE_BITS = 4, 16  # A part's number is its cue's, followed by its place in the cue.


class _Cues(NamedTuple):
    parts_by_stem: dict[str, list[int]]  # Has every beginning of a stem too, so that a search can stop early.
    categories: tuple[str, ...]  # From here on by cue.
    sizes: Indexes
    levels: Indexes


def cue_counts(rows: Indexes, parts: Indexes, height: int, categories: tuple[str, ...]) -> Floats:
    """How many different cues each row holds, by level, row and category, from `parts_met_by` its words."""
    cues = _cues()
    sentences = np.cumsum(parts == _END) + rows
    row_of = np.zeros(sentences.max(initial=0) + 1, np.intp)
    row_of[sentences] = rows
    met = distinct(sentences << (_CUE_BITS + _PART_BITS) | parts) >> _PART_BITS
    # In this order, a cue is whole where it stands as many times in a row as it has parts.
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
    """Each cue's column, or -1 if its category is none of these."""
    return np.array([categories.index(name) if name in categories else -1 for name in _cues().categories])


def parts_met_by(written: str) -> list[int]:
    """The parts of cues that a word meets, as it stands between spaces."""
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
