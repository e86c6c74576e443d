"""Teach CUAD's categories as topics: `python -m benchmarks.topic_accuracy CUAD_FOLDER [--tuning]`.

Half the filers are the archive. Each category that thirty contracts have is taught by ten of their clauses,
and then by twenty verdicts, five at a time, on the passages of which it is least sure. It is scored on the
other filers. A proposal is right, and a labelled clause found, when they share some text.

The method was chosen on every second category, which `--tuning` measures. The default is the others.
"""

import argparse
import json
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.clause_accuracy import LabelledDocument, rates, read_labelled
from benchmarks.split import filer_hash
from contract_assets.features.topics.queries.taught import SAMPLE, TAUGHT_SAMPLE
from contract_assets.features.topics.rules.learning import MOST_PROPOSED, PROPOSED, Model, learn
from contract_assets.features.topics.rules.passages import passages_of, span_of
from contract_assets.features.topics.rules.vectors import vectors_of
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


def teach(archive: Archive, category: str, seed: int) -> tuple[Model, Model]:
    """The topic after its examples, and after the verdicts."""
    luck, everyone = random.Random(seed), range(len(archive.documents))
    having = luck.sample([at for at in everyone if archive.labels(at, category)], EXAMPLES)
    sample = {*luck.sample(everyone, min(SAMPLE, len(everyone))), *having[:TAUGHT_SAMPLE]}
    keys = tuple(archive.keys[at] for at in sorted(sample))
    marked = {at: luck.choice(archive.labels(at, category)) for at in having}
    lessons, asked = [(clause.quote, True) for clause in marked.values()], set()
    first = model = learn(tuple(lessons), keys)
    for _ in range(ROUNDS):
        enough = len(lessons) + QUESTIONS
        for row in abs(model.confidences(archive.vectors) - PROPOSED).argsort():
            at, span = archive.place(row)
            if span.quote not in asked and not (at in marked and marked[at].touches(span.start, span.end)):
                asked.add(span.quote)
                is_right = any(each.touches(span.start, span.end) for each in archive.labels(at, category))
                lessons.append((span.quote, is_right))
            if len(lessons) == enough:
                break
        model = learn(tuple(lessons), keys)
    return first, model


def score(archive: Archive, category: str, model: Model, sureness: list) -> tuple[Counter, Counter]:
    """Counts of clauses, and of contracts. Adds each proposal's confidence, and if it is right, to a list."""
    confidences, proposed = model.confidences(archive.vectors), {}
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


def measure(documents: Sequence[LabelledDocument], *, tuning: bool, seeds: int) -> dict[str, object]:
    having = Counter(name for each in documents for name in {clause.category for clause in each.clauses})
    categories = sorted(name for name in having if having[name] >= FEWEST_CONTRACTS)[not tuning :: 2]
    ours, others = (Archive([d for d in documents if filer_hash(d.file) % 2 == half]) for half in (0, 1))
    runs, sureness = {}, []
    for category in categories:
        for seed in range(seeds):
            first, last = teach(ours, category, seed)
            counts = (score(others, category, first, [])[0], *score(others, category, last, sureness))
            runs.setdefault(category, []).append(counts)

    def mean(own, which):
        return round(statistics.mean(rates(each[which])["f1"] or 0 for each in own), 3)

    everything = [each for own in runs.values() for each in own]
    bands = {f"{low}0-{low + 1}0%": [r for s, r in sureness if int(s * 10) == low] for low in range(4, 10)}
    return {
        "mean_f1_from_examples_alone": mean(everything, 0),
        "mean_f1": mean(everything, 1),
        "pooled": rates(sum((each[1] for each in everything), Counter())),
        "mean_f1_by_contract": mean(everything, 2),
        "right_by_confidence": {band: round(statistics.mean(own), 2) for band, own in bands.items() if own},
        "f1_by_category": {category: mean(own, 1) for category, own in runs.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--seeds", type=int, default=3, help="How often each category is taught.")
    given = parser.parse_args()
    print(
        json.dumps(
            measure(list(read_labelled(given.folder)), tuning=given.tuning, seeds=given.seeds), indent=1
        )
    )


if __name__ == "__main__":
    main()
