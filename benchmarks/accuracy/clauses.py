"""Measure an engine's drafts against a folder of documents with labelled clauses.

    python -m benchmarks clauses FOLDER [--held-out] [--weights FILE] [--mistakes]

Each line of the folder's gold.jsonl is {"file": ..., "clauses": [{"category": ..., "text": ...}]}, with an
optional "kind". A draft is right, and a labelled clause found, when they share a category and some text.
"""

import argparse
import json
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.split import filer_hash
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, ProposedClause, Question
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText

NOT_MEASURED = frozenset({"boilerplate", "other"})
WIDEST_DRAFT = 6000  # Characters. A draft that is wider points at nothing, and counts as wrong.
_ANCHOR = 60  # Letters at either end of a quote that still place it when a page's footer interrupts it.

Place = tuple[int, int]


@dataclass(frozen=True)
class LabelledClause:
    category: str
    quote: str
    places: tuple[Place, ...]  # Everywhere that the quote stands in the extracted text.

    def touches(self, start: int, end: int) -> bool:
        return any(start < high and low < end for low, high in self.places)


@dataclass(frozen=True)
class LabelledDocument:
    file: str
    kind: Kind
    text: DocumentText
    clauses: tuple[LabelledClause, ...]


def is_held_out(file: str) -> bool:
    return filer_hash(file) % 5 == 0


def read_labelled(folder: Path, wanted: Callable[[str], bool] = lambda _: True) -> Iterator[LabelledDocument]:
    with (folder / "gold.jsonl").open(encoding="utf-8") as lines:
        entries = [json.loads(line) for line in lines if line.strip()]
    for entry in entries:
        if "clauses" in entry and wanted(entry["file"]):
            text = extract((folder / entry["file"]).read_bytes()).text
            yield labelled(entry["file"], Kind(entry.get("kind", "contract")), text, entry["clauses"])


def labelled(file: str, kind: Kind, text: DocumentText, labels: Iterable[dict[str, str]]) -> LabelledDocument:
    """Place each label by its letters and digits alone, as extraction changes spacing and punctuation."""
    offsets = [offset for offset, char in enumerate(text.text) if char.isalnum()]
    skeleton = _skeleton(text.text)
    clauses = []
    for label in labels:
        quote = _skeleton(label["text"])
        starts = _starts(quote, skeleton) or _starts(quote[:_ANCHOR], skeleton)
        starts = starts or [max(s + _ANCHOR - len(quote), 0) for s in _starts(quote[-_ANCHOR:], skeleton)]
        places = tuple((offsets[s], offsets[min(s + len(quote), len(offsets)) - 1] + 1) for s in starts)
        clauses.append(LabelledClause(label["category"], label["text"], places))
    return LabelledDocument(file, kind, text, tuple(clauses))


def _skeleton(text: str) -> str:
    return "".join([char.lower()[0] for char in text if char.isalnum()])


def _starts(part: str, whole: str) -> list[int]:
    starts: list[int] = []
    while part and (start := whole.find(part, starts[-1] + len(part) if starts else 0)) >= 0:
        starts.append(start)
    return starts


@dataclass
class Tally:
    """What was drafted and what was labelled, over the categories that the labels use."""

    categories: frozenset[str]
    counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    verdicts: list[tuple[float, bool]] = field(default_factory=list)  # Each draft's confidence, and if right.
    widths: list[int] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)

    def add(self, document: LabelledDocument, drafts: Sequence[ProposedClause]) -> None:
        found: set[int] = set()
        for draft in (draft for draft in drafts if draft.category in self.categories):
            width = sum(span.end - span.start for span in draft.spans)
            hits = {
                index
                for index, clause in enumerate(document.clauses)
                if clause.category == draft.category
                and width <= WIDEST_DRAFT
                and any(clause.touches(span.start, span.end) for span in draft.spans)
            }
            found |= hits
            self.counts[draft.category].update(drafts=1, right=int(bool(hits)))
            self.verdicts.append((draft.confidence, bool(hits)))
            self.widths.append(width)
            if not hits:
                self.mistakes.append(f"{document.file}: wrong {draft.category}: {draft.spans[0].quote[:100]}")
        for index, clause in enumerate(document.clauses):
            if clause.category in self.categories:
                self.counts[clause.category].update(clauses=1, found=int(index in found))
                if index not in found:
                    self.mistakes.append(f"{document.file}: missed {clause.category}: {clause.quote[:100]}")

    def figures(self) -> dict[str, object]:
        bands = defaultdict(list)
        for confidence, right in self.verdicts:
            bands[min(int(confidence * 10), 9)].append((confidence, right))
        calibration = [
            {
                "drafts": len(band),
                "confidence": round(statistics.fmean(confidence for confidence, _ in band), 3),
                "right": round(statistics.fmean(right for _, right in band), 3),
            }
            for _, band in sorted(bands.items())
        ]
        gaps = sum(band["drafts"] * abs(band["confidence"] - band["right"]) for band in calibration)
        return {
            **rates(sum(self.counts.values(), Counter())),
            "median_draft_characters": statistics.median(self.widths or [0]),
            "calibration_error": round(gaps / max(len(self.verdicts), 1), 3),
            "calibration": calibration,
            "by_category": {category: rates(self.counts[category]) for category in sorted(self.counts)},
        }


def rates(counts: Counter[str]) -> dict[str, float]:
    precision = counts["right"] / counts["drafts"] if counts["drafts"] else 0.0
    recall = counts["found"] / counts["clauses"] if counts["clauses"] else 0.0
    f1 = statistics.harmonic_mean([precision, recall])
    return {
        "clauses": counts["clauses"],
        "drafts": counts["drafts"],
        "precision": round(precision, 3),
        "recall": round(recall, 3),
        "f1": round(f1, 3),
    }


def measure(documents: Sequence[LabelledDocument], engine: Callable[[Question], Answer]) -> Tally:
    tally = Tally(frozenset(c.category for document in documents for c in document.clauses) - NOT_MEASURED)
    for document in documents:
        answer = engine(Question(document.text, document.kind, load_catalogue(document.kind), None))
        tally.add(document, answer.clauses)
    return tally


def main() -> None:
    from contract_assets.analysis.builtin import weights
    from contract_assets.analysis.builtin.contracts import find_clauses

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--held-out", action="store_true", help="only the fifth of CUAD that is set aside")
    parser.add_argument("--weights", type=Path, default=weights.BUNDLED)
    parser.add_argument("--mistakes", action="store_true", help="list each mistake on stderr")
    args = parser.parse_args()
    documents = list(read_labelled(args.folder, is_held_out) if args.held_out else read_labelled(args.folder))
    tally = measure(documents, partial(find_clauses, weights=weights.load(args.weights)))
    if args.mistakes:
        print(*tally.mistakes, sep="\n", file=sys.stderr)
    print(json.dumps({"documents": len(documents), **tally.figures()}, indent=1))
