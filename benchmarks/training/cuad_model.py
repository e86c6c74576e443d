"""Train the models for CUAD's categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from benchmarks.clause_accuracy import LabelledDocument
from benchmarks.split import filer_hash
from benchmarks.training import fitting
from benchmarks.training.written import read_examples
from contract_assets.analysis.builtin.cuad import candidates_of, first_scores
from contract_assets.analysis.builtin.english import PASSAGE_INPUTS, Stems, features_of, stem_key, stems_of
from contract_assets.analysis.builtin.passages import Passage, passages_of
from contract_assets.analysis.builtin.vectors import Forest, Network, Vectors, Vocabulary, key_of
from contract_assets.analysis.builtin.weights import CuadModel, Lexicon
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.sentences import sentences_of

FOLDS = 5
_LEAST_DOCUMENTS = {"stems": 6, "phrases": 5, "terms": 6, "passage_terms": 6, "headings": 3}
_GAINS = {
    "linear": {"phrases": 0.37, "headings": 0.19},
    "sentence": {"terms": 0.42, "passage_terms": 0.15, "headings": 0.19},
    "passage": {"passage_terms": 0.38, "headings": 0.19},
}
_EASY = -5.0  # Log-odds below which a sentence without a label teaches the linear model little.


@dataclass
class Corpus:
    """All passages, those of the documents first and the written examples last, with their labels."""

    categories: tuple[str, ...]
    passages: list[Passage]
    bounds: list[int]  # Where each document's passages start, and where the last one's end.
    folds: np.ndarray  # By passage. The written examples are in none, so every model learns from them.
    passage_labels: np.ndarray
    sentence_labels: np.ndarray


def corpus_of(documents: Sequence[LabelledDocument]) -> Corpus:
    categories = tuple(sorted({clause.category for document in documents for clause in document.clauses}))
    passages, bounds, folds, by_passage, by_sentence = [], [0], [], [], []
    for document in documents:
        for passage in passages_of(document.text, cut_into_clauses(document.text)):
            near = [clause for clause in document.clauses if clause.touches(passage.start, passage.end)]
            passages.append(passage)
            folds.append(filer_hash(document.file) // 5 % FOLDS)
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


def train_trees(corpus: Corpus) -> tuple[Forest, np.ndarray]:
    """Fits the boosted trees, and returns them with the categories' traits.

    The trees learn from out-of-fold scores, by networks that never saw the passage's filer, as in real use.
    """
    encoded = _encode(corpus)
    unseen = np.zeros((4, *corpus.passage_labels.shape), np.float32)
    for fold in range(FOLDS):
        networks = _networks(corpus, encoded, corpus.folds != fold)
        scores = first_scores(encoded.stems, encoded.vectors, networks)
        unseen[:, corpus.folds == fold] = scores[:, corpus.folds == fold]
    traits = traits_of(corpus, unseen)
    return fitting.fit_forest(*evidence_of(corpus, unseen, traits)), traits


def train_cuad(corpus: Corpus, forest: Forest, traits: np.ndarray) -> CuadModel:
    encoded = _encode(corpus)
    networks = _networks(corpus, encoded, np.ones(len(corpus.passages), bool))
    return CuadModel(corpus.categories, encoded.lexicon, encoded.vocabularies, networks, forest, traits)


class _Encoded(NamedTuple):
    stems: Stems
    lexicon: Lexicon
    vocabularies: dict[str, Vocabulary]
    vectors: dict[str, Vectors]


def _encode(corpus: Corpus) -> _Encoded:
    stems = stems_of(corpus.passages)
    sources = np.searchsorted(corpus.bounds, np.arange(len(corpus.passages)), side="right")
    lexicon = _lexicon(stems, sources[stems.owners])
    vocabularies, vectors = {}, {}
    for name, features in features_of(stems, lexicon).items():
        row_sources = sources if name in PASSAGE_INPUTS else sources[stems.owners]
        vocabularies[name] = fitting.fit_vocabulary(features, row_sources, _LEAST_DOCUMENTS[name])
        vectors[name] = vocabularies[name].vectors(features, len(row_sources))
    return _Encoded(stems, lexicon, vocabularies, vectors)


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
    """Returns the trees' training table: a feature row and a label for each candidate of each document."""
    parts = []
    for start, end in pairwise(corpus.bounds):
        rows, columns, evidence = candidates_of(corpus.passages[start:end], scores[:, start:end], traits)
        parts.append((evidence, corpus.passage_labels[start + rows, columns]))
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
    stems = encoded.stems
    inputs = {name: fitting.matrix_of(v, encoded.vocabularies[name]) for name, v in encoded.vectors.items()}
    rows = np.flatnonzero(seen[stems.owners])
    by_sentence = {
        name: m[stems.owners[rows] if name in PASSAGE_INPUTS else rows] for name, m in inputs.items()
    }
    labels = corpus.sentence_labels[rows]

    table = fitting.stacked(by_sentence, _GAINS["sentence"])
    matrix, bias, output = sentence = fitting.fit_hidden_layer(table, labels, epochs=8)
    is_hard = (np.maximum(table @ matrix + bias, 0) @ output[:-1] + output[-1]).max(axis=1) > _EASY
    kept = is_hard | labels.any(axis=1) | (np.arange(len(rows)) % 10 == 0)
    linear = fitting.fit_margins(fitting.stacked(by_sentence, _GAINS["linear"])[kept], labels[kept])
    table = fitting.stacked(inputs, _GAINS["passage"])[seen]
    passage = fitting.fit_hidden_layer(table, corpus.passage_labels[seen], epochs=12)
    fitted = {"linear": linear, "sentence": sentence, "passage": passage}
    return {name: fitting.network_of(inputs, _GAINS[name], *parts) for name, parts in fitted.items()}
