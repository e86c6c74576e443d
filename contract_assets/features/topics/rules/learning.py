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

PROPOSED = 0.3  # The least confidence at which a passage is proposed.
MOST_PROPOSED = 3  # In one document.
_LEAST_KEPT, _SUREST, _CONFIDENCE_SLOPE = 0.04, 0.97, 3.2
_PASSAGES_SAMPLED = 150  # From one document.
_STAND_INS = 400
_YES_WEIGHT, _NO_WEIGHT, _STAND_IN_WEIGHT, _SETTLED_WEIGHT = 2, 1.5, 0.18, 1e-3
_MOST_FEATURES, _FEWEST_STAND_INS = 8000, 5  # A feature that no judged passage has needs so many stand-ins.
_STRESS = 0.45  # A feature counts by this power of the number of examples that have it.
_COPY = 0.6  # A stand-in whose cosine to an example is higher counts as a yes from the start.
_LEAST_SETTING = 30  # Characters of keys. Fewer are just a number or a heading.
_ROUNDS = 4
# A stand-in counts as half a yes at this multiple of a typical example's score, and as more or less near it.
_HALF_A_YES, _YES_SLOPE = 1.15, 3.3
_LEAST_LINE, _LINE_SHARE = 0.04, 0.61  # The line between yes and no rises with a typical example's score.

Lesson = tuple[str, bool]  # A passage's words, and whether they are about the topic.


class Scored(NamedTuple):
    passage: Passage
    confidence: float


class Model(NamedTuple):
    rarity: np.ndarray
    weights: np.ndarray  # By them, a passage that is only just proposed scores 1.
    features: np.ndarray  # Those that have a weight.
    stress: np.ndarray  # How much each of those says of the topic.

    def confidences(self, vectors: Vectors) -> np.ndarray:
        scores = vectors.weighed(self.rarity).times(self.weights)
        odds_against = (_SUREST / PROPOSED - 1) * np.exp(_CONFIDENCE_SLOPE * (1 - scores))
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


@lru_cache(maxsize=4)
def learn(lessons: tuple[Lesson, ...], sample: tuple[str, ...]) -> Model:
    """`sample` is the stored keys of some of the archive's documents. Without a yes, nothing is proposed."""
    passages, ordinary, rarity = _ordinary(sample)
    said = {keys_of(words).replace(BREAK, ""): verdict for words, verdict in lessons}
    is_yes, weights = np.array(list(said.values()), bool), np.zeros(FEATURES, np.float32)
    if not is_yes.any():
        return Model(rarity, weights, np.arange(0), np.ones(0))
    wordings = [_with_setting(keys, passages) if said[keys] else keys for keys in said]
    judged = vectors_of(wordings).weighed(rarity)
    of_yes = is_yes[judged.rows]
    examples = np.bincount(judged.features[of_yes], minlength=FEATURES)  # How many have each feature.
    centre = np.bincount(judged.features[of_yes], judged.values[of_yes], FEATURES)
    nearest = np.argsort(-ordinary.times(centre * np.sqrt(examples)), kind="stable")[:_STAND_INS]
    common, counts = np.unique(ordinary.features[np.isin(ordinary.rows, nearest)], return_counts=True)
    features = np.union1d(judged.features, common[counts >= _FEWEST_STAND_INS])
    most = np.argsort(-(examples[features] + 0.5) * rarity[features], kind="stable")[:_MOST_FEATURES]
    features = features[most]
    known, unknown = judged.dense(np.arange(judged.size), features), ordinary.dense(nearest, features)
    cosines = unknown @ known.T / np.outer(ordinary.lengths()[nearest], judged.lengths())
    is_copy = (cosines.max(axis=1, initial=0) > _COPY) & is_yes[cosines.argmax(axis=1)]
    # What several examples share is the topic. What only one has is that contract's own.
    stress = examples[features].clip(1).astype(np.float32) ** _STRESS
    stress *= np.linalg.norm(known[is_yes]) / (np.linalg.norm(known[is_yes] * stress) + 1e-9)
    weights[features] = _fit(np.vstack([known, unknown]) * stress, is_yes, is_copy) * stress
    return Model(rarity, weights, features, stress)


def _fit(rows: np.ndarray, is_yes: np.ndarray, is_copy: np.ndarray) -> np.ndarray:
    """The judged rows come first. Returns weights by which a passage on the line scores 1."""
    judged, products = len(is_yes), rows @ rows.T
    targets = np.concatenate([is_yes, is_copy]).astype(np.float32)
    trust = usual = np.full(len(rows), _STAND_IN_WEIGHT, np.float32)
    usual[:judged] = np.where(is_yes, _YES_WEIGHT, _NO_WEIGHT)
    for _ in range(_ROUNDS):
        inverse = np.linalg.inv(products + np.diag(1 / trust))
        shares = inverse @ targets
        left_out = targets - shares / np.diag(inverse)
        seen = max(float((products[:judged][is_yes] @ shares).mean()), 1e-6)
        # Near copies score each other too well, and one example has no other to be scored by.
        typical = float(np.clip(left_out[:judged][is_yes].mean(), 0.2 * seen, 0.75 * seen))
        half_a_yes = _HALF_A_YES * max(typical, 0.45 * seen)
        targets[judged:] = (0.5 + _YES_SLOPE * (left_out[judged:] - half_a_yes)).clip(is_copy, 1)
        # A "no" that scores below zero is right already, and must not be pulled up to it.
        trust = np.where((targets == 0) & (left_out < 0), np.float32(_SETTLED_WEIGHT), usual)
    weights: np.ndarray = shares @ rows / (_LEAST_LINE + _LINE_SHARE * typical)
    return weights
