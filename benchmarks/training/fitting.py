"""Fit vocabularies, networks and trees, in the forms that the engine reads."""

import warnings
from collections.abc import Mapping

import numpy as np
from scipy import sparse
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from contract_assets.analysis.builtin.vectors import Features, Forest, Network, Vectors, Vocabulary, sigmoid

Inputs = Mapping[str, sparse.csr_matrix]

_HARD_ROWS, _HARD_ROWS_PER_LABEL, _ONE_EASY_ROW_IN = 600, 6, 30


def common_keys(features: Features, sources: np.ndarray, least: int) -> tuple[np.ndarray, np.ndarray]:
    """Returns the features used by at least `least` sources, and their counts. `sources` is by row."""
    cells = np.sort(features.keys.astype(np.int64) << 24 | sources[features.rows])
    keys, counts = np.unique(cells[np.diff(cells, prepend=-1) > 0] >> 24, return_counts=True)
    return keys[counts >= least].astype(np.uint32), counts[counts >= least]


def fit_vocabulary(features: Features, sources: np.ndarray, least: int) -> Vocabulary:
    keys, _ = common_keys(features, sources, least)
    all_keys, rows = common_keys(features, np.arange(len(sources)), 1)
    rarity = np.log(len(sources) / (1 + rows[np.searchsorted(all_keys, keys)])) + 1
    return Vocabulary(keys, (np.round(rarity * 8) / 8).astype(np.float32))  # Rounded, it compresses.


def matrix_of(vectors: Vectors, vocabulary: Vocabulary) -> sparse.csr_matrix:
    return sparse.csr_matrix(vectors, shape=(len(vectors.bounds) - 1, len(vocabulary.keys)))


def stacked(inputs: Inputs, gains: Mapping[str, float]) -> sparse.csr_matrix:
    """Joins the named inputs side by side. A larger gain makes a model rely more on that input."""
    return sparse.hstack([inputs[name] * np.float32(gain) for name, gain in gains.items()], format="csr")


def network_of(
    inputs: Inputs,
    gains: Mapping[str, float],
    matrix: np.ndarray,
    bias: np.ndarray,
    output: np.ndarray | None = None,
) -> Network:
    """Converts weights that were fitted to `stacked` inputs into a `Network` with int8 weights."""
    widths = [inputs[name].shape[1] for name in gains]
    matrix = matrix * np.repeat(list(gains.values()), widths)[:, None]
    scale = np.maximum(np.abs(matrix).max(axis=0), 1e-9) / 63
    # Row by row in memory: the engine picks out rows, and numpy would copy any other layout each time.
    parts = np.split(np.round(matrix / scale).astype(np.int8, order="C"), np.cumsum(widths)[:-1])
    return Network(
        dict(zip(gains, parts, strict=True)), scale.astype(np.float32), bias.astype(np.float32), output
    )


def fit_margins(
    table: sparse.csr_matrix, labels: np.ndarray, guesses: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A support vector machine for each category, its margins stretched to about the scale of log-odds.

    Only rows near the margin matter to it, so it sees those that `guesses` rank highest and few others.
    """
    machine = LinearSVC(
        C=0.3, class_weight={False: 1, True: 3}, dual=True, tol=0.1, max_iter=25, random_state=0
    )
    fitted = []
    for column, guess in zip(labels.T, guesses.T, strict=True):
        kept = column | (np.arange(len(column)) % _ONE_EASY_ROW_IN == 0)
        kept[np.argsort(-guess)[: _HARD_ROWS + _HARD_ROWS_PER_LABEL * column.sum()]] = True
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # It is stopped early.
            machine.fit(table[kept], column[kept])
        fitted.append((machine.coef_[0], machine.intercept_[0]))
    matrix, bias = map(np.array, zip(*fitted, strict=True))
    return 5 * matrix.T, 5 * (bias + 0.1)


def fit_hidden_layer(table: sparse.csr_matrix, labels: np.ndarray, epochs: int) -> tuple[np.ndarray, ...]:
    """A network of one hidden layer, by AdaGrad: the first layer's weights and bias, and the output layer.

    Written out because scikit-learn's has no dropout, without which so few labels are soon learned by heart.
    """
    width, batch_size, rate = 64, 256, 0.1
    random = np.random.default_rng(0)
    matrix = random.normal(0, 0.01, (table.shape[1], width)).astype(np.float32)
    bias, output_bias = np.zeros(width, np.float32), np.full(labels.shape[1], -5, np.float32)
    output = random.normal(0, 0.1, (width, labels.shape[1])).astype(np.float32)
    matrix_squares = np.full(len(matrix), 0.01, np.float32)
    squares = [np.full_like(part, 0.001) for part in (bias, output, output_bias)]
    has_label = labels.any(axis=1)
    shown = np.where(has_label, 1, 0.3)  # Rows without a label are sampled, the hard ones more often.
    for _ in range(epochs):
        order = random.permutation(np.flatnonzero(random.random(len(shown)) < shown))
        thinned = table[order]
        thinned.data *= (random.random(thinned.nnz) < 0.5) * np.float32(2)
        thinned.eliminate_zeros()
        for first in range(0, len(order), batch_size):
            rows, batch = order[first : first + batch_size], thinned[first : first + batch_size]
            sums = batch @ matrix + bias
            gate = (sums > 0) * (random.random(sums.shape) < 0.7) / np.float32(0.7)
            hidden = sums * gate
            chances = sigmoid(hidden @ output + output_bias)
            shown[rows] = np.where(has_label[rows], 1, 0.15 + 4 * chances.max(axis=1))
            error = chances - labels[rows]
            hidden_error = (error @ output.T) * gate
            gradient = batch.T @ hidden_error
            matrix_squares += np.einsum("ij,ij->i", gradient, gradient) / width
            matrix -= gradient * (rate / np.sqrt(matrix_squares))[:, None]
            slopes = (hidden_error.sum(axis=0), hidden.T @ error, error.sum(axis=0))
            for part, square, slope in zip((bias, output, output_bias), squares, slopes, strict=True):
                square += slope * slope
                part -= rate * slope / np.sqrt(square)
    return matrix, bias, np.vstack([output, output_bias])


def fit_forest(table: np.ndarray, labels: np.ndarray) -> Forest:
    booster = GradientBoostingClassifier(
        n_estimators=200, learning_rate=0.06, max_depth=4, min_samples_leaf=30, max_features=0.2,
        subsample=0.5, init="zero", random_state=0,
    ).fit(table, labels)  # fmt: skip
    return forest_of(booster)


def forest_of(booster: GradientBoostingClassifier) -> Forest:
    depth, rate = booster.max_depth, booster.learning_rate
    features, thresholds, leaves = [], [], []
    for (estimator,) in booster.estimators_:
        tree, nodes = estimator.tree_, [0]
        for place in range(2**depth - 1):
            # A branch that ends early is carried down on both sides, which makes the tree full.
            node = nodes[place]
            is_leaf = tree.children_left[node] < 0
            nodes += [node, node] if is_leaf else [tree.children_left[node], tree.children_right[node]]
        splits = nodes[: 2**depth - 1]
        features.append(np.maximum(tree.feature[splits], 0))
        thresholds.append(tree.threshold[splits])
        leaves.append(rate * tree.value[nodes[2**depth - 1 :], 0, 0])
    return Forest(
        np.array(features, np.int16), np.array(thresholds, np.float32), np.array(leaves, np.float32)
    )
