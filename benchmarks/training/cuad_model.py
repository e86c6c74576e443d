"""Train the models for CUAD's categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy import sparse

from benchmarks.accuracy.clauses import LabelledDocument
from benchmarks.split import filer_hash
from benchmarks.training import fitting
from benchmarks.training.written import read_examples
from contract_assets.analysis.builtin.cuad import candidates_of, first_scores
from contract_assets.analysis.builtin.english import (
    PASSAGE_INPUTS,
    Stems,
    features_of,
    stem_key,
    stems_of,
    vectors_of,
)
from contract_assets.analysis.builtin.passages import Passage, passages_of
from contract_assets.analysis.builtin.vectors import Network, Vocabulary, key_of
from contract_assets.analysis.builtin.weights import CuadModel, Lexicon
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.sentences import sentences_of

FOLDS = 5
_LEAST_DOCUMENTS = {"stems": 6, "phrases": 7, "terms": 6, "headings": 3}
_GAINS = {
    "linear": {"phrases": 0.37, "headings": 0.19},
    "sentence": {"terms": 0.42, "passage_terms": 0.15, "headings": 0.19},
    "passage": {"passage_phrases": 0.35, "headings": 0.19},
}


@dataclass
class Corpus:
    """All passages, those of the documents first and the written examples last, with their labels."""

    categories: tuple[str, ...]
    passages: list[Passage]
    bounds: list[int]  # Where each document's passages start, and where the last one's end.
    folds: np.ndarray  # By passage. The written examples are in none, so every model learns from them.
    passage_labels: np.ndarray
    sentence_labels: np.ndarray


def fold_of(document: LabelledDocument) -> int:
    """The same for all contracts of one filer, and unrelated to the fifth that is set aside."""
    return filer_hash(document.file) // 5 % FOLDS


def corpus_of(documents: Sequence[LabelledDocument]) -> Corpus:
    categories = tuple(sorted({clause.category for document in documents for clause in document.clauses}))
    passages, bounds, folds, by_passage, by_sentence = [], [0], [], [], []
    for document in documents:
        for passage in passages_of(document.text, cut_into_clauses(document.text)):
            near = [clause for clause in document.clauses if clause.touches(passage.start, passage.end)]
            passages.append(passage)
            folds.append(fold_of(document))
            by_passage.append({clause.category for clause in near})
            for start, end in sentences_of(passage.words):
                # A label that only grazes a sentence's edge is not about that sentence.
                margin = min(20, (end - start) // 3)
                core = passage.part(start + margin, end - margin).pieces if near else ()
                by_sentence.append({c.category for c in near if any(c.touches(p.start, p.end) for p in core)})
        bounds.append(len(passages))
    for category, examples in read_examples("en-cuad").items():
        for words in examples.clauses:
            passages.append(Passage((), words, None, (), 0))
            folds.append(-1)
            by_passage.append({category})
            by_sentence += [{category}] * len(sentences_of(words))
    tables = (
        np.array([[c in row for c in categories] for row in rows]) for rows in (by_passage, by_sentence)
    )
    return Corpus(categories, passages, bounds, np.array(folds), *tables)


class Trainer:
    """Fits models to one corpus.

    The trees learn from out-of-fold scores, by networks that never saw the passage's filer, as in real use.
    """

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._encoded = corpus, _encode(corpus)
        self._networks = [_networks(corpus, self._encoded, corpus.folds != fold) for fold in range(FOLDS)]
        unseen = np.zeros((4, *corpus.passage_labels.shape), np.float32)
        for fold, networks in enumerate(self._networks):
            rows = np.flatnonzero(corpus.folds == fold)
            stems = stems_of([corpus.passages[row] for row in rows])
            vectors = vectors_of(stems, self._encoded.lexicon, self._encoded.vocabularies)
            unseen[:, rows] = first_scores(stems, vectors, networks)
        self._traits = traits_of(corpus, unseen)
        self._evidence, self._labels, self._folds = evidence_of(corpus, unseen, self._traits)

    def model(self, without: int | None = None) -> CuadModel:
        """The model of all the documents, or of all but one fold of their filers."""
        corpus, encoded, seen = self._corpus, self._encoded, self._folds != without
        everything = np.ones(len(corpus.passages), bool)
        networks = _networks(corpus, encoded, everything) if without is None else self._networks[without]
        forest = fitting.fit_forest(self._evidence[seen], self._labels[seen])
        return CuadModel(
            corpus.categories, encoded.lexicon, encoded.vocabularies, networks, forest, self._traits
        )


class _Encoded(NamedTuple):
    stems: Stems
    lexicon: Lexicon
    vocabularies: dict[str, Vocabulary]
    inputs: fitting.Inputs


def _encode(corpus: Corpus) -> _Encoded:
    stems = stems_of(corpus.passages)
    sources = np.searchsorted(corpus.bounds, np.arange(len(corpus.passages)), side="right")
    lexicon = _lexicon(stems, sources[stems.owners])
    vocabularies = {
        name: fitting.fit_vocabulary(
            features, sources if name in PASSAGE_INPUTS else sources[stems.owners], _LEAST_DOCUMENTS[name]
        )
        for name, features in features_of(stems, lexicon).items()
    }
    inputs = {
        name: fitting.matrix_of(vectors, vocabularies[name.removeprefix("passage_")])
        for name, vectors in vectors_of(stems, lexicon, vocabularies).items()
    }
    return _Encoded(stems, lexicon, vocabularies, inputs)


def traits_of(corpus: Corpus, scores: np.ndarray) -> np.ndarray:
    """For each category: how common it is, how often a document repeats it, and how well it is scored."""
    labels = corpus.passage_labels
    per_document = np.add.reduceat(labels.astype(int), corpus.bounds[:-1])
    likely = scores[0] > -2
    return np.column_stack(
        [
            labels.sum(axis=0),
            labels.sum(axis=0) / (per_document > 0).sum(axis=0),
            (labels & likely).sum(axis=0) / labels.sum(axis=0),
            (labels & likely).sum(axis=0) / np.maximum(likely.sum(axis=0), 1),
        ]
    ).astype(np.float32)


def evidence_of(corpus: Corpus, scores: np.ndarray, traits: np.ndarray) -> tuple[np.ndarray, ...]:
    """Returns the trees' training table: the features, label and fold of each candidate."""
    parts = []
    for start, end in pairwise(corpus.bounds):
        rows, columns, evidence = candidates_of(corpus.passages[start:end], scores[:, start:end], traits)
        parts.append((evidence, corpus.passage_labels[start + rows, columns], corpus.folds[start + rows]))
    return tuple(map(np.concatenate, zip(*parts, strict=True)))


def _lexicon(stems: Stems, sources: np.ndarray) -> Lexicon:
    listed = yaml.load((Path(__file__).parent / "word-classes.yaml").read_bytes(), yaml.BaseLoader)
    classes: dict[int, int] = {}
    for name, words in listed.items():
        for word in words.split():
            classes.setdefault(stem_key(word), key_of(f"class {name}"))
    common, _ = fitting.common_keys(stems.of_sentences, sources, _LEAST_DOCUMENTS["stems"])
    keys = sorted({*common.tolist(), *classes})
    return Lexicon(np.array(keys, np.uint32), np.array([classes.get(key, 0) for key in keys], np.uint32))


def _networks(corpus: Corpus, encoded: _Encoded, seen: np.ndarray) -> dict[str, Network]:
    """Fits the linear, sentence and passage models to the passages marked in `seen`."""
    inputs, owners = encoded.inputs, encoded.stems.owners
    rows = np.flatnonzero(seen[owners])
    labels = corpus.sentence_labels[rows]

    def by_sentence(model: str) -> sparse.csr_matrix:
        spread = {
            name: inputs[name][owners[rows] if name in PASSAGE_INPUTS else rows] for name in _GAINS[model]
        }
        return fitting.stacked(spread, _GAINS[model])

    table = by_sentence("sentence")
    matrix, bias, output = sentence = fitting.fit_hidden_layer(table, labels, epochs=8)
    guesses = np.maximum(table @ matrix + bias, 0) @ output[:-1] + output[-1]
    linear = fitting.fit_margins(by_sentence("linear"), labels, guesses)
    passage = fitting.fit_margins(
        fitting.stacked(inputs, _GAINS["passage"])[seen],
        corpus.passage_labels[seen],
        np.maximum.reduceat(guesses, np.flatnonzero(np.diff(owners[rows], prepend=-1))),
    )
    fitted = {"linear": linear, "sentence": sentence, "passage": passage}
    return {name: fitting.network_of(inputs, _GAINS[name], *parts) for name, parts in fitted.items()}
