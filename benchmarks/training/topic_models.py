"""Train the models for the ordinary categories: one for Russian and Belarusian, one for English."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from benchmarks.accuracy.clauses import LabelledDocument, read_labelled
from benchmarks.training import fitting
from benchmarks.training.cuad_model import Corpus
from benchmarks.training.written import Examples, read_examples
from contract_assets.analysis.builtin.passages import passages_of
from contract_assets.analysis.builtin.topics import (
    CYRILLIC,
    ENGLISH,
    Headed,
    topic_evidence,
    topic_features,
)
from contract_assets.analysis.builtin.vectors import WordCodes, softmax
from contract_assets.analysis.builtin.weights import TopicModel
from contract_assets.analysis.structure import cut_into_clauses


class Example(NamedTuple):
    words: str
    headings: tuple[str, ...]
    section: int = 0


Row = tuple[Example, str | None]  # A text, and its category if it has one.

LABELLED = Path(__file__).parent / "labelled"
_GAINS = {"words": 0.45, "headings": 0.2}
_FOLDS = 4
_VARIANTS = 6
_MOST_PER_CATEGORY, _MOST_OTHERS = 250, 1500


def train_cyrillic() -> TopicModel:
    """Fits the Russian and Belarusian model to the written examples and the contracts in labelled/."""
    chance = random.Random(0)
    written = [row for name in ("ru", "be") for row in _variants(read_examples(name), chance)]
    labelled = [_labelled_rows(document) for document in read_labelled(LABELLED)]

    def fit(seen: Sequence[list[Row]]) -> TopicModel:
        rows = [(text, category) for document in seen for text, category in document if category]
        thinned = [(_thinned(text, chance), category) for text, category in rows * 3]
        return _fit(written + rows + thinned, script=CYRILLIC, least=2)

    folds = [
        (fit([d for i, d in enumerate(labelled) if i % _FOLDS != f]), labelled[f::_FOLDS])
        for f in range(_FOLDS)
    ]
    return replace(fit(labelled), mixture=_mixture(folds, script=CYRILLIC))


def train_english(corpus: Corpus) -> TopicModel:
    """Fits the English model to the written examples and to CUAD's passages, labelled by heading."""
    chance, examples = random.Random(0), read_examples("en")
    written = list(_variants(examples, chance)) * 2
    documents = list(_rows_by_heading(corpus, examples, chance))

    def fit(seen: Sequence[list[Row]]) -> TopicModel:
        rows = list(written)
        for category in (*examples, "other"):
            found = [row for document in seen for row in document if row[1] == category]
            rows += chance.sample(
                found, min(len(found), _MOST_OTHERS if category == "other" else _MOST_PER_CATEGORY)
            )
        return _fit(rows, script=ENGLISH, least=6)

    aside = len(documents) // _FOLDS
    return replace(
        fit(documents), mixture=_mixture([(fit(documents[aside:]), documents[:aside])], script=ENGLISH)
    )


def _labelled_rows(document: LabelledDocument) -> list[Row]:
    rows: list[Row] = []
    for passage in passages_of(document.text, cut_into_clauses(document.text)):
        labels = (c.category for c in document.clauses if c.touches(passage.start, passage.end))
        category = next((label for label in labels if label != "other"), None)
        rows.append((Example(passage.words, passage.headings, passage.section), category))
    return rows


def _variants(examples: dict[str, Examples], chance: random.Random) -> Iterator[Row]:
    """Augments the examples: drops some words, and adds a matching heading, a wrong one or none."""
    any_heading = [heading for group in examples.values() for heading in group.headings]
    for category, group in examples.items():
        for clause in group.clauses * _VARIANTS:
            pool = chance.choices([group.headings, any_heading], [6, 1])[0]
            yield _thinned(Example(clause, (chance.choice(pool),)), chance), category


def _thinned(text: Example, chance: random.Random) -> Example:
    words = " ".join(word for word in text.words.split() if chance.random() < 0.7)
    return Example(words, text.headings if chance.random() < 0.7 else ())


def _rows_by_heading(
    corpus: Corpus, examples: dict[str, Examples], chance: random.Random
) -> Iterator[list[Row]]:
    """Labels each passage by its heading: the one category it names, or `other` if it names none."""
    named: dict[str, str | None] = {}
    for category, group in examples.items():
        for heading in map(str.lower, group.headings):
            named[heading] = None if heading in named else category
    hint = re.compile("|".join(map(re.escape, named)))
    for start, end in pairwise(corpus.bounds):
        rows: list[Row] = []
        for passage in corpus.passages[start:end]:
            text, category = Example(passage.words, passage.headings, passage.section), None
            if passage.headings and len(passage.words) > 60:
                category = named.get(passage.headings[0].lower())
                category = category or (
                    None if hint.search(" ".join(passage.headings[:2]).lower()) else "other"
                )
                # Half lose their heading, or the model would learn nothing but the rule that labelled them.
                if chance.random() < 0.5:
                    text = Example(passage.words.replace(passage.headings[0], "", 1), (), passage.section)
            rows.append((text, category))
        yield rows


def _packed(rows: Sequence[Row], script: WordCodes) -> list[Headed]:
    return [Headed(script.packed(text.words.split(" ")), text.headings, text.section) for text, _ in rows]


def _fit(rows: Sequence[Row], *, script: WordCodes, least: int) -> TopicModel:
    vocabularies, inputs = {}, {}
    for name, features in topic_features(_packed(rows, script), script).items():
        vocabularies[name] = fitting.fit_vocabulary(features, np.arange(len(rows)), least)
        inputs[name] = fitting.matrix_of(vocabularies[name].vectors(features, len(rows)), vocabularies[name])
    # No bias, and rare categories weighted up: how common each is comes in through the mixture.
    counts = Counter(category for _, category in rows)
    emphasis = {category: (len(rows) / len(counts) / count) ** 0.5 for category, count in counts.items()}
    model = LogisticRegression(
        C=5, solver="saga", tol=0.02, fit_intercept=False, class_weight=emphasis, random_state=0
    )
    model.fit(fitting.stacked(inputs, _GAINS), [category for _, category in rows])
    network = fitting.network_of(inputs, _GAINS, model.coef_.T, np.zeros(len(counts)))
    commonness = -2 * np.log([emphasis[category] for category in model.classes_], dtype=np.float32)
    return TopicModel(
        tuple(model.classes_.tolist()), vocabularies, network, commonness, np.zeros(0, np.float32)
    )


def _mixture(folds: Sequence[tuple[TopicModel, Sequence[list[Row]]]], *, script: WordCodes) -> np.ndarray:
    """Fits the weight of each kind of evidence on held-out documents, which calibrates the confidence."""
    tables, answers = [], []
    for model, documents in folds:
        for rows in documents:
            known = [index for index, (_, category) in enumerate(rows) if category in model.categories]
            tables.append(topic_evidence(_packed(rows, script), model, script)[:, known])
            answers += [model.categories.index(rows[index][1]) for index in known]
    evidence = np.concatenate(tables, axis=1).astype(np.float64)
    truth = np.eye(evidence.shape[2])[answers]

    def loss(mixture: np.ndarray) -> tuple[float, np.ndarray]:
        chances = softmax(np.einsum("k,kij->ij", mixture, evidence))
        slope = np.einsum("ij,kij->k", chances - truth, evidence)
        return -np.log(chances[truth > 0]).sum() + mixture @ mixture, slope + 2 * mixture

    return minimize(loss, np.full(len(evidence), 0.5), jac=True, method="L-BFGS-B").x.astype(np.float32)
