"""Chooses what to ask: doubtful passages that are like many other doubtful ones, and unlike each other."""

from collections.abc import Iterator, Sequence

import numpy as np

from contract_assets.features.topics.rules.learning import Model, Scored
from contract_assets.features.topics.rules.vectors import vectors_of

MOST_DOUBTFUL = 0.4  # A confidence.
_DOUBT_SPREAD = 0.15
_CANDIDATES = 150
_NOISE = 0.8  # Keeps one verdict from settling a wording for good.


def worth_asking(model: Model, pool: Sequence[Scored]) -> Iterator[int]:
    """Places in the pool. Each is the passage whose verdict would settle most of the doubt that is left."""
    distances = np.array([abs(each.confidence - MOST_DOUBTFUL) for each in pool])
    nearest = np.argsort(distances, kind="stable")[:_CANDIDATES]
    doubt = np.exp(-((distances[nearest] / _DOUBT_SPREAD) ** 2) / 2)
    vectors = vectors_of([pool[at].passage.keys for at in nearest]).weighed(model.rarity)
    rows = vectors.dense(np.arange(vectors.size), model.features) * model.stress
    likeness, is_open = rows @ rows.T, np.ones(len(nearest), bool)
    while is_open.any():
        own = np.diag(likeness)
        settled = doubt * (likeness**2 @ doubt - own**2 * doubt) / (own + _NOISE)
        best = np.where(is_open, settled, -np.inf).argmax()
        yield int(nearest[best])
        likeness = likeness - np.outer(likeness[best], likeness[best]) / (own[best] + _NOISE)
        is_open[best], doubt[best] = False, 0
