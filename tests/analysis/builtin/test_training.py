"""What training fits is what the engine computes, and the scorer counts what it says."""

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier

from benchmarks.accuracy.clauses import labelled, measure
from benchmarks.training import fitting
from benchmarks.training.written import read_examples
from contract_assets.analysis.builtin import weights
from contract_assets.analysis.builtin.vectors import Features
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, ProposedClause
from contract_assets.language.text import DocumentText
from tests.every import every


def test_the_exported_trees_score_as_scikit_learn_does():
    table = np.random.default_rng(0).integers(0, 9, (300, 4)).astype(np.float32)
    labels = (table[:, 0] > 3) & (table[:, 2] < 6)
    booster = GradientBoostingClassifier(n_estimators=20, max_depth=4, init="zero").fit(table, labels)
    assert fitting.forest_of(booster).scores(table) == pytest.approx(
        booster.decision_function(table), abs=1e-4
    )


def test_a_network_rounded_to_bytes_scores_as_it_was_fitted():
    random = np.random.default_rng(0)
    features = Features(np.sort(random.integers(0, 20, 400)), random.integers(0, 50, 400).astype(np.uint32))
    vocabulary = fitting.fit_vocabulary(features, np.arange(21), least=2)
    vectors = vocabulary.vectors(features, 21)
    inputs, gains = {"words": fitting.matrix_of(vectors, vocabulary)}, {"words": 0.4}
    matrix, bias = random.normal(size=(len(vocabulary.keys), 3)), random.normal(size=3)
    scores = fitting.network_of(inputs, gains, matrix, bias).scores({"words": vectors})
    assert scores == pytest.approx(fitting.stacked(inputs, gains) @ matrix + bias, abs=0.05)


def test_a_passages_vector_from_its_sentences_is_that_of_all_its_features():
    random = np.random.default_rng(0)
    features = Features(np.sort(random.integers(0, 11, 90)), random.integers(0, 40, 90).astype(np.uint32))
    vocabulary, owners = fitting.fit_vocabulary(features, np.arange(12), least=2), np.arange(12) // 3
    merged = vocabulary.merged(vocabulary.vectors(features, 12), owners)
    whole = vocabulary.vectors(Features(owners[features.rows], features.keys), 4)
    assert every(np.array_equal(ours, theirs) for ours, theirs in zip(merged, whole, strict=True))


def test_weights_survive_saving(tmp_path):
    ours = weights.load()
    weights.save(tmp_path / "again.npz", ours.cuad, ours.english, ours.cyrillic)
    with np.load(weights.BUNDLED) as before, np.load(tmp_path / "again.npz") as after:
        assert set(before) == set(after)
        assert every(np.array_equal(before[name], after[name]) for name in before)


@pytest.mark.parametrize("name", ["ru", "be", "en", "en-cuad"])
def test_written_examples_use_the_catalogues_ids(name):
    assert (
        set()
        < set(read_examples(name))
        <= {category.id for category in load_catalogue(Kind.CONTRACT).categories}
    )


def test_the_scorer_needs_both_the_place_and_the_category():
    text = DocumentText.of_lines("Pay in May.\nShip in June.\nSigned by both.")
    labels = [("payment", "PAY  in may"), ("delivery", "Ship in June"), ("delivery", "Not in the text")]
    document = labelled("a.txt", Kind.CONTRACT, text, [{"category": c, "text": t} for c, t in labels])
    drafts = tuple(
        ProposedClause(category=category, confidence=0.9, spans=(text.paragraphs[position].span,))
        for category, position in [("payment", 0), ("payment", 1), ("boilerplate", 2)]
    )
    figures = measure([document], lambda _: Answer(engine="test", version="1", clauses=drafts)).figures()
    assert [figures[name] for name in ("precision", "recall", "f1", "calibration_error")] == [
        0.5,
        0.333,
        0.4,
        0.4,
    ]
