"""Learns a topic from a few verdicts, by ridge regression on words and pairs of words.

The archive's passages that are most like the examples stand in for the missing "no"s, with a small weight.
Ridge regression tells cheaply what each passage would have scored had it been left out. Those scores show
which stand-ins are really of the topic, and where the line between yes and no lies.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from contract_assets.features.topics.rules.passages import Passage, passages_of
from contract_assets.features.topics.rules.vectors import FEATURES, Vectors, rarity_in, vectors_of
from contract_assets.language.search_keys import BREAK, keys_of

PROPOSED = 0.4  # The least confidence at which a passage is proposed.
MOST_PROPOSED = 3  # In one document.
_LEAST_KEPT, _SUREST = 0.1, 0.97
_CONFIDENCE_SLOPE = 3  # Gentler than `_STEEPNESS`, since unseen contracts hold surprises.
_PASSAGES_SAMPLED = 150  # From one document.
_STAND_INS, _STAND_IN_WEIGHT, _NO_WEIGHT = 400, 0.15, 1e-3
_MOST_FEATURES = 6000
_COPY = 0.6  # A stand-in whose cosine to an example is higher counts as a yes from the start.
_LEAST_SETTING = 30  # Characters of keys. Fewer are just a number or a heading.
_ROUNDS = 3
# Scores are measured against a typical example's. The line is expected here, and verdicts move it.
_LINE, _LINE_SPREAD, _STEEPNESS = 0.87, 0.1, 7
_LINES = np.linspace(0.4, 1.5, 56)

Lesson = tuple[str, bool]  # A passage's words, and whether they are about the topic.


class Scored(NamedTuple):
    passage: Passage
    confidence: float


class Model(NamedTuple):
    rarity: np.ndarray
    weights: np.ndarray
    line: float

    def confidences(self, vectors: Vectors) -> np.ndarray:
        scores = vectors.weighed(self.rarity).times(self.weights)
        odds_against = (_SUREST / PROPOSED - 1) * np.exp(_CONFIDENCE_SLOPE * (self.line - scores))
        sure: np.ndarray = _SUREST / (1 + odds_against)
        return sure

    def score(self, stored_keys: str) -> list[Scored]:
        """A document's passages that are not hopeless, the likeliest first."""
        passages = passages_of(stored_keys)
        sure = self.confidences(vectors_of([each.keys for each in passages]))
        kept = np.argsort(-sure, kind="stable")[: np.count_nonzero(sure >= _LEAST_KEPT)]
        return [Scored(passages[at], float(sure[at])) for at in kept]


@lru_cache(maxsize=2)
def _ordinary(sample: tuple[str, ...]) -> tuple[list[str], Vectors, np.ndarray]:
    """The sample's passages, their vectors with each wording once, and how rare each feature is."""
    documents = [[each.keys for each in passages_of(keys)] for keys in sample]
    wordings = dict.fromkeys(keys for own in documents for keys in own[:: 1 + len(own) // _PASSAGES_SAMPLED])
    rarity = rarity_in(vectors := vectors_of(list(wordings)))
    return [keys for own in documents for keys in own], vectors.weighed(rarity), rarity


def _with_setting(keys: str, passages: list[str]) -> str:
    """A marked sentence is learnt with the passage around it, since passages are what is scored."""
    around = next((each for each in passages if keys in each), "")
    return keys + around if len(around) > len(keys) + _LEAST_SETTING else keys


def learn(lessons: tuple[Lesson, ...], sample: tuple[str, ...]) -> Model:
    """`sample` is the stored keys of some of the archive's documents. Without a yes, nothing is proposed."""
    passages, ordinary, rarity = _ordinary(sample)
    said = {keys_of(words).replace(BREAK, ""): verdict for words, verdict in lessons}
    is_yes, weights = np.array(list(said.values()), bool), np.zeros(FEATURES, np.float32)
    if not is_yes.any():
        return Model(rarity, weights, np.inf)
    judged = vectors_of([_with_setting(keys, passages) if said[keys] else keys for keys in said]).weighed(
        rarity
    )
    features, examples = np.unique(judged.features[is_yes[judged.rows]], return_counts=True)
    most = np.argsort(-examples * rarity[features], kind="stable")[:_MOST_FEATURES]
    features, examples = features[most], examples[most]
    known = judged.dense(np.arange(judged.size), features)
    weights[features] = known[is_yes].mean(axis=0)
    nearest = np.argsort(-ordinary.times(weights), kind="stable")[:_STAND_INS]
    unknown = ordinary.dense(nearest, features)
    lengths = np.outer(_lengths(ordinary)[nearest], _lengths(judged))
    cosines = unknown @ known.T / lengths
    is_copy = (cosines.max(axis=1, initial=0) > _COPY) & is_yes[cosines.argmax(axis=1)]
    # What several examples share is the topic. What only one has is that contract's own.
    stress = np.sqrt(examples, dtype=np.float32)
    stress *= np.linalg.norm(known[is_yes]) / (np.linalg.norm(known[is_yes] * stress) + 1e-9)
    fitted, line = _fit(np.vstack([known, unknown]) * stress, is_yes, is_copy)
    weights[features] = fitted * stress
    return Model(rarity, weights, line)


def _lengths(vectors: Vectors) -> np.ndarray:
    lengths: np.ndarray = np.sqrt(np.bincount(vectors.rows, vectors.values**2, vectors.size) + 1e-9)
    return lengths


def _fit(rows: np.ndarray, is_yes: np.ndarray, is_copy: np.ndarray) -> tuple[np.ndarray, float]:
    """The judged rows come first. Returns weights by which a typical example scores 1, and the line."""
    judged, products = len(is_yes), rows @ rows.T
    targets = np.concatenate([is_yes, is_copy]).astype(np.float32)
    usual = np.concatenate([np.ones(judged), np.full(len(is_copy), _STAND_IN_WEIGHT)]).astype(np.float32)
    trust = usual
    for _ in range(_ROUNDS):
        inverse = np.linalg.inv(products + np.diag(1 / trust))
        shares = inverse @ targets
        left_out = targets - shares / np.diag(inverse)
        # One example has no other to be scored by, and near copies score each other too well.
        seen = max(float((products[:judged][is_yes] @ shares).mean()), 1e-6)
        typical = float(np.clip(left_out[:judged][is_yes].mean(), 0.45 * seen, 0.75 * seen))
        targets[judged:] = is_copy | (left_out[judged:] > typical)
        trust = np.where((targets == 0) & (left_out < 0), np.float32(_NO_WEIGHT), usual)
    return shares @ rows / typical, _line_between(left_out[:judged] / typical, is_yes)


def _line_between(scores: np.ndarray, is_yes: np.ndarray) -> float:
    """The likeliest line, given the verdicts on passages with these scores."""
    margins = np.where(is_yes, 1, -1) * _STEEPNESS * (scores - _LINES[:, None])
    cost = np.logaddexp(0, -margins).sum(axis=1) + ((_LINES - _LINE) / _LINE_SPREAD) ** 2 / 2
    return float(_LINES[cost.argmin()])
