"""Teach CUAD's categories as topics: `python -m benchmarks taught-topics CUAD_FOLDER [--tuning]`.

Half the filers are the archive. Each category that thirty contracts have is taught by ten of their clauses,
and then by twenty verdicts, five at a time, on the passages that it asks about. It is scored on the other
filers. A proposal is right, and a labelled clause found, when they share some text.

The method was chosen on every second category, which `--tuning` measures. The default is the others.
`--baseline` teaches plain TF-IDF in the same way.
"""

import argparse
import json
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.accuracy.clauses import LabelledDocument, rates, read_labelled
from benchmarks.split import filer_hash
from contract_assets.features.topics.queries.taught import SAMPLE, TAUGHT_SAMPLE
from contract_assets.features.topics.rules.learning import MOST_PROPOSED, PROPOSED, Lesson, Scored, learn
from contract_assets.features.topics.rules.passages import passages_of, span_of
from contract_assets.features.topics.rules.questions import worth_asking
from contract_assets.features.topics.rules.vectors import vectors_of
from contract_assets.language.search_keys import keys_of
from contract_assets.ledger.text_search import indexed_keys

EXAMPLES, ROUNDS, QUESTIONS, FEWEST_CONTRACTS = 10, 4, 5, 30


class Archive:
    """Documents whose passages are made into vectors once, for all the categories."""

    def __init__(self, documents: Sequence[LabelledDocument]) -> None:
        self.documents = documents
        self.keys = [indexed_keys(each.file, each.text.text) for each in documents]
        self.passages = [(at, each) for at, keys in enumerate(self.keys) for each in passages_of(keys)]
        self.vectors = vectors_of([passage.keys for _, passage in self.passages])

    def labels(self, at, category):
        return [each for each in self.documents[at].clauses if each.category == category and each.places]

    def place(self, row):
        at, passage = self.passages[row]
        return at, span_of(self.documents[at].text.text, passage)


class Product:
    """Learns from the teaching archive, and scores that and the other."""

    def __init__(self, ours: Archive, others: Archive) -> None:
        self.ours, self.others = ours, others

    def learn(self, lessons: Sequence[Lesson], sample: Sequence[int]) -> None:
        self.model = learn(tuple(lessons), tuple(self.ours.keys[at] for at in sample))

    def questions(self) -> Iterable[int]:
        sure = self.model.confidences(self.ours.vectors)
        pool = [Scored(passage, each) for (_, passage), each in zip(self.ours.passages, sure, strict=True)]
        return worth_asking(self.model, pool)

    def confidences(self) -> np.ndarray:
        return self.model.confidences(self.others.vectors)


class Baseline(Product):
    """Rocchio's method on TF-IDF of words and pairs, which did better than logistic regression on them.

    Its lines, before and after the first "no", are the best ones on the tuning categories.
    """

    def __init__(self, ours: Archive, others: Archive) -> None:
        super().__init__(ours, others)
        self.tfidf = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        self.our_rows = self.tfidf.fit_transform(each.keys for _, each in ours.passages)
        self.other_rows = self.tfidf.transform(each.keys for _, each in others.passages)

    def learn(self, lessons: Sequence[Lesson], sample: Sequence[int]) -> None:
        rows = self.tfidf.transform(keys_of(words) for words, _ in lessons)
        is_yes = np.array([verdict for _, verdict in lessons])
        centre = rows.T @ (is_yes / is_yes.sum() - 0.25 * ~is_yes / max((~is_yes).sum(), 1))
        self.weights = centre / (rows[is_yes] @ centre).mean() / (0.4 if is_yes.all() else 0.5)

    def questions(self) -> Iterable[int]:
        return abs(self.our_rows @ self.weights - 1).argsort()

    def confidences(self) -> np.ndarray:
        return self.other_rows @ self.weights * PROPOSED


def teach(learner: Product, category: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The confidences of the other archive's passages after the examples, and after the verdicts."""
    archive = learner.ours
    luck, everyone = random.Random(seed), range(len(archive.documents))
    having = luck.sample([at for at in everyone if archive.labels(at, category)], EXAMPLES)
    sample = sorted({*luck.sample(everyone, min(SAMPLE, len(everyone))), *having[:TAUGHT_SAMPLE]})
    marked = {at: luck.choice(archive.labels(at, category)) for at in having}
    lessons, asked = [(clause.quote, True) for clause in marked.values()], set()
    learner.learn(lessons, sample)
    first = learner.confidences()
    for _ in range(ROUNDS):
        enough = len(lessons) + QUESTIONS
        for row in learner.questions():
            at, span = archive.place(row)
            if span.quote not in asked and not (at in marked and marked[at].touches(span.start, span.end)):
                asked.add(span.quote)
                is_right = any(each.touches(span.start, span.end) for each in archive.labels(at, category))
                lessons.append((span.quote, is_right))
            if len(lessons) == enough:
                break
        learner.learn(lessons, sample)
    return first, learner.confidences()


def score(
    archive: Archive, category: str, confidences: np.ndarray, sureness: list
) -> tuple[Counter, Counter]:
    """Counts of clauses, and of contracts. Adds each proposal's confidence, and if it is right, to a list."""
    proposed = {}
    for row in (-confidences).argsort()[: (confidences >= PROPOSED).sum()]:
        at, span = archive.place(row)
        proposed.setdefault(at, []).append((span, float(confidences[row])))
    clauses, contracts = Counter(), Counter()
    for at in range(len(archive.documents)):
        labels, own = archive.labels(at, category), proposed.get(at, [])[:MOST_PROPOSED]
        hits = [{each for each in labels if each.touches(span.start, span.end)} for span, _ in own]
        right, found = sum(map(bool, hits)), len(set().union(*hits))
        clauses.update(drafts=len(own), right=right, clauses=len(set(labels)), found=found)
        contracts.update(drafts=bool(own), right=bool(right), clauses=bool(labels), found=bool(right))
        sureness += [(sure, bool(hit)) for (_, sure), hit in zip(own, hits, strict=True)]
    return clauses, contracts


def measure(learner: Product, categories: Sequence[str], seeds: int) -> dict[str, object]:
    others = learner.others
    runs, sureness = {}, []
    for category in categories:
        for seed in range(seeds):
            first, last = teach(learner, category, seed)
            counts = (score(others, category, first, [])[0], *score(others, category, last, sureness))
            runs.setdefault(category, []).append(counts)

    def mean(own, which):
        return round(statistics.mean(rates(each[which])["f1"] or 0 for each in own), 3)

    everything = [each for own in runs.values() for each in own]
    bands = {f"{low}0-{low + 1}0%": [r for s, r in sureness if int(s * 10) == low] for low in range(3, 10)}
    return {
        "mean_f1_from_examples_alone": mean(everything, 0),
        "mean_f1": mean(everything, 1),
        "pooled": rates(sum((each[1] for each in everything), Counter())),
        "mean_f1_by_contract": mean(everything, 2),
        "right_by_confidence": {band: round(statistics.mean(own), 2) for band, own in bands.items() if own},
        "f1_by_category": {category: mean(own, 1) for category, own in runs.items()},
    }


def parser_of(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--baseline", dest="learner", action="store_const", const=Baseline, default=Product)
    parser.add_argument("--seeds", type=int, default=3, help="How often each category is taught.")
    return parser


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true")
    given = parser.parse_args()
    documents = list(read_labelled(given.folder))
    having = Counter(name for each in documents for name in {clause.category for clause in each.clauses})
    categories = sorted(name for name in having if having[name] >= FEWEST_CONTRACTS)[not given.tuning :: 2]
    halves = (Archive([d for d in documents if filer_hash(d.file) % 2 == half]) for half in (0, 1))
    print(json.dumps(measure(given.learner(*halves), categories, given.seeds), indent=1))
