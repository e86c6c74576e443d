"""Rebuilds the side-letter classifier's weights from the examples beside this file and the labelled letters.

    python -m benchmarks.training.side_letters.train

Prints the accuracy and calibration of five-fold cross-validation. The cues were written with sight of the
examples, so these figures flatter the engine: its real measure is a set of letters that it has not seen.
"""

import hashlib
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.builtin.side_letters.classifier import WEIGHTS, terms_of, vector_of
from contract_assets.analysis.builtin.vectors import softmax
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.text import one_line

EXAMPLES = Path(__file__).parent / "examples"
# Every set of letters but those named `-aside`, which are kept for measuring.
LETTERS = [
    Path(__file__).parents[2] / "corpus" / f"side-letters-{name}" / "gold.jsonl"
    for name in ("tuning", "blind", "second", "firms", "outside")
]
# Cues and vocabulary fit the examples better than they will fit new letters, so they get less weight.
DISCOUNT = 0.85


def read_examples() -> tuple[list[str], np.ndarray]:
    texts, labels = [], []
    for path in sorted(EXAMPLES.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("["):
                label = cues.categories().index(line.strip("[]"))
            elif line and not line.startswith("#"):
                texts.append(cues.plain(line))
                labels.append(label)
    for path in LETTERS:
        for letter in map(json.loads, path.read_text("utf-8").splitlines()):
            for clause in letter["clauses"]:
                texts.append(cues.plain(without_number(one_line(clause["text"]))))
                labels.append(cues.categories().index(clause["category"]))
    return texts, np.array(labels)


def fit(examples: list[Counter], labels: np.ndarray) -> tuple[dict[str, int], np.ndarray, LogisticRegression]:
    counts = Counter(term for terms in examples for term in terms)
    kept = sorted(term for term, count in counts.items() if count > 1 or " " not in term)
    columns = {term: column for column, term in enumerate(kept)}
    rarity = np.log(len(examples) / np.array([counts[term] for term in kept])) + 1
    model = LogisticRegression(C=20, class_weight="balanced", max_iter=500)
    return columns, rarity, model.fit(matrix(examples, columns, rarity), labels)


def matrix(examples: list[Counter], columns: dict[str, int], rarity: np.ndarray) -> csr_matrix:
    rows = np.zeros((len(examples), len(columns)))
    for row, terms in zip(rows, examples, strict=True):
        places, values = vector_of(terms, columns, rarity)
        row[places] = values
    return csr_matrix(rows)


def out_of_fold_scores(examples: list[Counter], labels: np.ndarray) -> np.ndarray:
    scores = np.zeros((len(labels), len(cues.categories())))
    for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(labels, labels):
        columns, rarity, model = fit([examples[i] for i in train], labels[train])
        scores[test] = model.decision_function(matrix([examples[i] for i in test], columns, rarity))
    return scores


def blend(by_terms: np.ndarray, evidence: np.ndarray, labels: np.ndarray) -> tuple[float, np.ndarray]:
    """Fits the weights of terms, cues and vocabulary by maximum likelihood on held-out examples."""

    def loss(weights: np.ndarray) -> float:
        shares = softmax(weights[0] * by_terms + weights[1:] @ evidence)
        return -np.log(shares[np.arange(len(labels)), labels]).mean()

    weights = minimize(loss, np.ones(3), method="Nelder-Mead").x
    return float(weights[0]), weights[1:] * DISCOUNT


def figures(scores: np.ndarray, labels: np.ndarray) -> dict[str, float]:
    right, confidence = scores.argmax(axis=1) == labels, softmax(scores).max(axis=1)
    tenths = np.minimum(confidence * 10, 9).astype(int)
    gap = sum(abs((right - confidence)[tenths == tenth].sum()) for tenth in range(10)) / len(labels)
    return {"accuracy": round(right.mean(), 3), "calibration_error": round(gap, 3)}


def main() -> None:
    texts, labels = read_examples()
    examples = [terms_of(text) for text in texts]
    by_terms, evidence = out_of_fold_scores(examples, labels), np.array([cues.evidence(t) for t in texts])
    term_weight, evidence_weights = blend(by_terms, evidence, labels)
    columns, rarity, model = fit(examples, labels)
    sources = [
        *sorted(EXAMPLES.glob("*.txt")),
        *LETTERS,
        cues.DATA / "cues.yaml",
        cues.DATA / "vocabulary.yaml",
    ]
    np.savez_compressed(
        str(WEIGHTS),
        version="side-letters-" + hashlib.sha256(b"".join(p.read_bytes() for p in sources)).hexdigest()[:8],
        categories=cues.categories(),
        terms=list(columns),
        rarity=rarity.astype(np.float16),
        weights=(term_weight * model.coef_.T).astype(np.float16),
        bias=term_weight * model.intercept_,
        evidence_weights=evidence_weights,
    )
    report = {
        "examples": len(texts),
        "terms_alone": figures(by_terms, labels)["accuracy"],
        "cues_alone": figures(evidence[:, 0], labels)["accuracy"],
        "vocabulary_alone": figures(evidence[:, 1], labels)["accuracy"],
        "blended": figures(term_weight * by_terms + evidence_weights @ evidence, labels),
        "weights": np.round([term_weight, *evidence_weights], 2).tolist(),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
