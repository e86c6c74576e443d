"""Fits the parties' rankers, writes their weights, and prints how they do under cross-validation.

Usage: python -m benchmarks.training.terms.parties FOLDER

FOLDER holds a folder for each labelled set, with its gold.jsonl. Our own corpus and written cases are added.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from rapidfuzz.fuzz import ratio

from benchmarks.terms_accuracy import CORPUS
from benchmarks.training.terms.fitting import Example, fit, save
from contract_assets.extraction.extract import extract
from contract_assets.language.names import split_name
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.parties import choice
from contract_assets.prescreen.parties.mention import Mention
from contract_assets.prescreen.ranking import Features, Ranker
from tests.prescreen.party_cases import party_cases

WRITTEN = "written"
_STIFFNESS = {choice.ENGLISH: 0.6, choice.RUSSIAN: 3.0}
_WRITTEN_WEIGHT = 3.0  # A written case's label is certain.
_FOLDS = 5
_PASSES = 2  # What a round is asked depends on what the weights chose in the rounds before it.
_FEWEST_SOURCES = 10  # A set with fewer is split by its first party, so that one company is in one fold.
# Labels often run on past the name: 'Oak Inc. d/b/a Oaks', 'Oak Inc. "Seller"'.
_AFTER_THE_NAME = re.compile(
    r"(?i),? (?:[df]/?[bk]/?a|doing business|formerly|including|on behalf|and (?:all of )?its|a subsidiary)"
    r'|(?<=[a-z.]) ?"'
)
_THIRD_PARTY = re.compile(r"с третьей стороны|\(3\) ")
_QUOTED = re.compile(r'[«"“](.+)[»"”]')


class Document(NamedTuple):
    set: str
    scan: ContractScan
    parties: list[str]
    group: str  # Documents of one group are in one fold.
    names_all: bool = True  # False if the label names only the first two of more parties.


def document(set_name: str, text: DocumentText, label: dict[str, Any], by_source: bool) -> Document | None:
    """A labelled document, or None if its label does not surely name its parties."""
    is_unsure = {"parties", "party_a", "party_b"} & set(label.get("unsure", ()))
    if is_unsure or not (label.get("parties") or "party_a" in label):
        return None
    parties = list(filter(None, label.get("parties") or (label["party_a"], label["party_b"])))
    names_all = "parties" in label or not _THIRD_PARTY.search(text.text, 0, 3000)
    group = label["source"] if by_source else "".join(parties[:1])[:6].lower()
    return Document(set_name, ContractScan(text), parties, group, names_all)


def labelled(folder: Path) -> Iterator[Document]:
    for gold in (*sorted(folder.glob("*/gold.jsonl")), *sorted(CORPUS.glob("contracts-*/gold.jsonl"))):
        labels = [json.loads(line) for line in gold.read_text("utf-8").split("\n") if line.strip()]
        by_source = len({label.get("source") for label in labels}) >= _FEWEST_SOURCES
        for label in (each for each in labels if each.keys() & {"parties", "party_a"}):
            text = extract((gold.parent / label["file"]).read_bytes()).text
            if found := document(gold.parent.name, text, label, by_source):
                yield found


def written() -> Iterator[Document]:
    for case in party_cases():
        scan = ContractScan(DocumentText.of_lines(case.text))
        yield Document(WRITTEN, scan, list(filter(None, case.parties)), case.text)


@cache
def _spellings(name: str) -> set[str]:
    quoted = _QUOTED.search(name) if not name.isascii() else None
    names = (_AFTER_THE_NAME.split(name)[0], re.sub(r"\(.*?\)", "", name), quoted[1] if quoted else name)
    return {"".join((*part.words, *part.numbers, *sorted(part.vehicle))) for part in map(split_name, names)}


@cache
def _is_same(name: str, label: str) -> bool:
    return any(ratio(one, other) >= 90 for one in _spellings(name) for other in _spellings(label))


def is_party(mention: Mention, of: Document) -> bool:
    if of.set == WRITTEN:
        return mention.name in of.parties
    is_whole = not mention.features.get("inside a longer name")  # A label may shorten the legal form.
    return is_whole and any(_is_same(mention.name, label) for label in of.parties)


def _right_mentions(mentions: Sequence[Mention], of: Document) -> set[Mention]:
    """The mentions that name a party. Of several that overlap, only those that are nearest to the label."""
    nearness = {
        mention: max(ratio(mention.name.lower(), label.lower()) for label in of.parties)
        + 100 * bool(mention.form)
        for mention in mentions
        if is_party(mention, of)
    }
    return {
        one for one in nearness if not any(one.overlaps(o) and nearness[o] > nearness[one] for o in nearness)
    }


def _examples(of: Document, weights: Features) -> Iterator[Example]:
    """One example for each round, given the right parties that these weights like best."""
    mentions, ranker = of.scan.once(choice.find_mentions), choice.ranker_for(of.scan)
    chosen: list[Mention] = []
    parties = _right_mentions(mentions, of)
    while (of.names_all or len(chosen) < 2) and (candidates := choice.candidates(of.scan, mentions, chosen)):
        right = [len(chosen) < len(of.parties) and each.value in parties for each in candidates]
        yield Example(candidates, right, _WRITTEN_WEIGHT if of.set == WRITTEN else 1.0)
        if not any(right):
            return
        best = ranker.rank(
            [each for each, is_right in zip(candidates, right, strict=True) if is_right], weights
        )
        chosen.append(best[0].value)


def _fitted(ranker: Ranker[Mention], examples: Sequence[list[Example]]) -> dict[str, float]:
    return fit(ranker, [example for each in examples for example in each], _STIFFNESS[ranker])


def fit_all(documents: Sequence[Document]) -> Iterator[str]:
    """Fits and saves both rankers, and yields Markdown tables of how they do on documents left out."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    bands: dict[float, list[tuple[float, bool]]] = defaultdict(list)
    for ranker in _STIFFNESS:
        own = [each for each in documents if choice.ranker_for(each.scan) is ranker]
        weights = ranker.by_hand
        for _ in range(_PASSES):
            examples = [list(_examples(each, weights)) for each in own]
            weights = _fitted(ranker, examples)
        save(ranker, weights)
        folds = [crc32(each.group.encode()) % _FOLDS for each in own]
        for left_out in range(_FOLDS):
            weights = _fitted(
                ranker, [e for e, fold in zip(examples, folds, strict=True) if fold != left_out]
            )
            for each in (d for d, fold in zip(own, folds, strict=True) if fold == left_out):
                for confidence, is_right in _judged(each, weights, counts[f"{ranker.name} | {each.set}"]):
                    bands[min(int(confidence * 10), 9) / 10].append((confidence, is_right))
    yield "| Ranker | Set | Parties | Proposed | Found | Wrong, of those given |"
    yield "|---|---|---:|---:|---:|---:|"
    for name, n in sorted(counts.items()):
        wrong = f"{n['given'] - n['right']}/{n['given']}"
        yield f"| {name} | {n['stated']} | {n['proposed']} | {n['right']} | {wrong} |"
    yield "\n| Mean confidence | Right | Names |\n|---:|---:|---:|"
    for _, band in sorted(bands.items()):
        confidence, right = (sum(column) / len(band) for column in zip(*band, strict=True))
        yield f"| {confidence:.2f} | {right:.2f} | {len(band)} |"


def _judged(of: Document, weights: Features, counts: Counter[str]) -> list[tuple[float, bool]]:
    """The confidence of the first two parties that these weights choose, and whether each is right."""
    given = [ranking[0] for ranking in choice.choose(of.scan, weights).parties[:2]]
    judged = [(each.confidence or 0, is_party(each.value, of)) for each in given]
    mentions, stated = of.scan.once(choice.find_mentions), min(len(of.parties), 2)
    proposed = sum(any(_is_same(mention.name, label) for mention in mentions) for label in of.parties)
    right = min(sum(is_right for _, is_right in judged), stated)
    counts.update(stated=stated, proposed=min(proposed, stated), given=len(given), right=right)
    return judged


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not any(folder.glob("*/gold.jsonl")):
        parser.error(f"{folder} holds no labelled set: no folder in it has a gold.jsonl")
    print(*fit_all([*labelled(folder), *written()]), sep="\n")
