"""Scores a side letter's clause by each category's cue patterns and vocabulary, both kept in YAML."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import Stemmer
from numpy.typing import NDArray

from contract_assets.analysis.builtin.side_letters.openings import PatternSet, at_word_start
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.folding import fold_case, fold_marks
from contract_assets.language.patterns import lazy

DATA = files("contract_assets.analysis") / "data" / "side_letters"
Scores = NDArray[np.float64]  # One for each category, in the order of `categories()`.

_GAP = r"(?:[^.;]|\.(?=\d)){0,80}?"
_PLAIN = {"-": " ", "u.s.": "us", "per cent.": "per cent"}
_WORD = lazy(r"[^\W\d_]{2,}|%")
_STEMMERS = {True: Stemmer.Stemmer("english"), False: Stemmer.Stemmer("russian")}
# What follows these words qualifies a right, and tends to name other categories' subjects.
_PROVISO = lazy(
    r"\b(?=[pouesкз])(?:provided(?:,| that| however)|other than|unless it|except|save (?:for|that)|excluding"
    r"|кроме|за исключением)\b[^.]*"
)
_OPENING_ENDS = lazy(r"[.:;] ")
_SHORTEST_OPENING = 60
_DECISIVE = 3
_SHARES = np.array([[0.6, 0.4, 0], [0, 0, 1]])  # Of the early cues, of all cues, and of the vocabulary.
_OUTRANKED = 0.45  # What is left of a category's evidence when one that outranks it has a decisive cue.


class _Cues(NamedTuple):
    categories: tuple[str, ...]
    headings: list[re.Pattern[str]]  # By category.
    outranks: NDArray[np.bool_]  # By the category that outranks, and the other.
    patterns: PatternSet  # The cues for a clause's body.
    meanings: list[tuple[int, int]]  # The category and the weight of each of those cues.
    categories_by_stem: dict[str, list[int]]


def plain(text: str) -> str:
    """Normalises case, quotes and hyphens. The cues and the classifier expect text in this form."""
    text = fold_marks(fold_case(text))
    for written, read in _PLAIN.items():
        text = text.replace(written, read)
    return text


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    american = re.sub(r"(?<=\w{3})is(?=e[sd]?$|ation|ing$)", "iz", word).replace("favour", "favor")
    return str(_STEMMERS[word.isascii()].stemWord(american))


def categories() -> tuple[str, ...]:
    """The ids of the built-in side-letter categories, in the order that all score arrays use."""
    return _cues().categories


def evidence(text: str) -> Scores:
    """Scores a normalised text for each category: one row by cue patterns, and one by vocabulary.

    Each further hit adds less than the one before, and cues count most in the opening, before any proviso.
    """
    text = " " + text
    granting = _PROVISO.sub("", text)
    end = _OPENING_ENDS.search(granting, _SHORTEST_OPENING)
    opening = granting[: end.start()] if end else granting
    cues = _cues()
    early, anywhere, words = ([0] * len(cues.categories) for _ in range(3))
    decided = []
    for index in cues.patterns.found_in(text):
        category, weight = cues.meanings[index]
        anywhere[category] += weight
        if cues.patterns.patterns[index].search(opening):
            early[category] += weight
            decided += [category] * (weight == _DECISIVE)
    for known in cues.categories_by_stem.keys() & map(stem, words_of(granting)):
        for category in cues.categories_by_stem[known]:
            words[category] += 1
    scores: Scores = _SHARES @ np.sqrt([early, anywhere, words])
    if decided:
        scores[:, cues.outranks[decided].any(axis=0)] *= _OUTRANKED
    return scores


def outranks() -> NDArray[np.bool_]:
    """A matrix: `[a, b]` is true if clauses of category a often use b's words in passing."""
    return _cues().outranks


def heading_hits(heading: str) -> list[bool]:
    """For each category, whether a `plain` heading names it."""
    return [bool(pattern.search(" " + heading)) for pattern in _cues().headings]


@cache
def _cues() -> _Cues:
    listed, vocabulary = (read_yaml((DATA / name).read_bytes()) for name in ("cues.yaml", "vocabulary.yaml"))
    body: list[tuple[int, int, str]] = []
    categories_by_stem: dict[str, list[int]] = {}
    for index, (category, entry) in enumerate(listed.items()):
        body += [(index, weight, cue) for weight in (3, 2, 1) for cue in entry.get(str(weight), ())]
        for known in set(map(stem, words_of(plain(vocabulary[category])))):
            categories_by_stem.setdefault(known, []).append(index)
    return _Cues(
        tuple(listed),
        [at_word_start(entry["headings"].replace("~", _GAP)) for entry in listed.values()],
        np.array([[other in entry.get("outranks", ()) for other in listed] for entry in listed.values()]),
        PatternSet([cue.replace("~", _GAP) for _, _, cue in body]),
        [(index, weight) for index, weight, _ in body],
        categories_by_stem,
    )
