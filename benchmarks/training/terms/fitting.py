"""Fits a ranker's weights on labelled documents, starting from those that were set by hand."""

import json
from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from contract_assets.prescreen.ranking import WEIGHTS, Candidate, Ranker

_SMALLEST_WEIGHT = 0.005


class Example(NamedTuple):
    """One document's candidates for a term. If none is right, the right answer is to give no value."""

    candidates: Sequence[Candidate[Any]]
    right: Sequence[bool]
    weight: float = 1.0
    doubt: float = 0.0  # The chance that the label is wrong. It limits how far one example can pull.


def fit(ranker: Ranker[Any], examples: Sequence[Example], stiffness: float = 1.0) -> dict[str, float]:
    """The weights under which the right candidates are likeliest. `stiffness` holds them near `by_hand`."""
    names = sorted({n for e in examples for c in e.candidates for n, x in c.features.items() if x})
    columns = {name: column for column, name in enumerate(names)}
    rows, right, starts = [], [], []
    for example in examples:  # Each document's first row stands for "no value", and has no features.
        starts.append(len(rows))
        rows += [{}, *(candidate.features for candidate in example.candidates)]
        right += [not any(example.right), *example.right]
    cells = [(float(x), row, columns[n]) for row, each in enumerate(rows) for n, x in each.items() if x]
    values, *places = zip(*cells, strict=True)
    features = csr_matrix((values, tuple(places)), shape=(len(rows), len(names)))
    document = np.repeat(np.arange(len(starts)), np.diff([*starts, len(rows)]))
    prior = np.array([ranker.by_hand.get(name, 0.0) for name in names])
    counts, is_right = np.array([example.weight for example in examples]), np.array(right)
    doubts = np.array([log(example.doubt) if example.doubt else -np.inf for example in examples])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = features @ weights
        right_scores = np.where(is_right, scores, -np.inf)
        of_all, of_right = (np.logaddexp.reduceat(each, starts) for each in (scores, right_scores))
        of_label = np.logaddexp(of_right - of_all, doubts)
        pulls = counts * np.exp(of_right - of_all - of_label)
        surplus = np.exp(scores - of_all[document]) - np.exp(right_scores - of_right[document])
        moved = weights - prior
        gradient = features.T @ (surplus * pulls[document]) + stiffness * moved
        return -counts @ of_label + stiffness * (moved @ moved) / 2, gradient

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return ranker.by_hand | dict(zip(names, map(float, fitted), strict=True))


def save(ranker: Ranker[Any], weights: dict[str, float]) -> None:
    """Writes what fitting added to the weights that were set by hand."""
    added = {name: round(weights[name] - ranker.by_hand.get(name, 0), 3) for name in sorted(weights)}
    kept = {name: weight for name, weight in added.items() if abs(weight) >= _SMALLEST_WEIGHT}
    (WEIGHTS / f"{ranker.name}.json").write_text(
        json.dumps(kept, ensure_ascii=False, indent=0) + "\n", "utf-8"
    )
    vars(ranker).pop("weights", None)  # The rankers that rest on this one read its new weights.
