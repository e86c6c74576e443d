"""Estimates the probability that an English passage belongs to each category of the CUAD data set.

Three small models score the sentences and passages. Boosted trees then weigh a passage's scores against those
of its neighbours, its section and the whole document.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from contract_assets.analysis.builtin.english import PASSAGE_INPUTS, Stems, stems_of, vectors_of
from contract_assets.analysis.builtin.passages import Passage
from contract_assets.analysis.builtin.vectors import Floats, Indexes, Network, Vectors, sigmoid
from contract_assets.analysis.builtin.weights import CuadModel

_HOPELESS = -4.3  # Log-odds below which a passage is not put to the trees.
_NO_NEIGHBOUR = -12.0
_BATCH = 500  # Passages scored at a time, which keeps memory flat.


class Candidates(NamedTuple):
    """The (passage, category) pairs that score high enough for the trees, with a feature row for each."""

    passages: Indexes
    categories: Indexes
    evidence: Floats


def chances_of(passages: Sequence[Passage], model: CuadModel) -> Floats:
    """Returns probabilities, with a row for each passage and a column for each category."""
    scores = []
    for first in range(0, len(passages), _BATCH):
        stems = stems_of(passages[first : first + _BATCH])
        scores.append(
            first_scores(stems, vectors_of(stems, model.lexicon, model.vocabularies), model.networks)
        )
    candidates = candidates_of(passages, np.concatenate(scores, axis=1), model.traits)
    chances = np.zeros((len(passages), len(model.categories)), np.float32)
    for first in range(0, len(candidates.evidence), _BATCH):
        batch = slice(first, first + _BATCH)
        scored = sigmoid(model.forest.scores(candidates.evidence[batch]))
        chances[candidates.passages[batch], candidates.categories[batch]] = scored
    return chances


def first_scores(stems: Stems, vectors: Mapping[str, Vectors], networks: Mapping[str, Network]) -> Floats:
    """Computes the first-stage scores, as an array indexed by scorer, passage and category.

    The four scorers are the linear and the sentence model (each by the passage's best sentence), the passage
    model, and the sum of the sentences' probabilities.
    """
    spread = dict.fromkeys(PASSAGE_INPUTS, stems.owners)
    linear = networks["linear"].scores(vectors, spread)
    sentence = networks["sentence"].scores(vectors, spread)
    firsts = np.searchsorted(stems.owners, np.arange(stems.passages))
    return np.stack(
        [
            np.maximum.reduceat(linear, firsts),
            np.maximum.reduceat(sentence, firsts),
            networks["passage"].scores(vectors),
            np.add.reduceat(sigmoid((linear + sentence) / 2), firsts),
        ]
    )


def candidates_of(passages: Sequence[Passage], scores: Floats, traits: Floats) -> Candidates:
    """Builds the trees' features for one document, from its passages' `first_scores`."""
    count = len(passages)
    blend = 0.45 * scores[0] + 0.25 * scores[1] + 0.3 * scores[2]
    chances = sigmoid(blend)
    padded = np.pad(blend, ((2, 2), (0, 0)), constant_values=_NO_NEIGHBOUR)
    ranked = np.sort(padded, axis=0)
    opens_section = np.diff([passage.section for passage in passages], prepend=-1) != 0
    starts, section = np.flatnonzero(opens_section), np.cumsum(opens_section) - 1
    rows, columns = np.nonzero(blend > _HOPELESS)
    by_pair = [
        blend,
        *scores,
        blend - ranked[-1],
        blend - blend.max(axis=1, keepdims=True),
        (-blend).argsort(axis=0, kind="stable").argsort(axis=0),
        padded[1:-3],
        padded[3:-1],
        np.maximum(padded[:-4], padded[4:]),
        np.maximum.reduceat(blend, starts)[section],
        (np.add.reduceat(chances, starts) / np.bincount(section)[:, None])[section],
    ]
    by_category = [ranked[-1], ranked[-2], chances.sum(axis=0), *traits.T]
    by_passage = [
        np.array([len(passage.words) for passage in passages]),
        np.arange(count) / count,
        blend.max(axis=1),
        chances.sum(axis=1),
        np.full(count, count),
        np.full(count, chances.sum() / count),
    ]
    evidence = [
        *(values[rows, columns] for values in by_pair),
        *(values[columns] for values in by_category),
        *(values[rows] for values in by_passage),
    ]
    return Candidates(rows, columns, np.column_stack(evidence).astype(np.float32))
