"""The labelled documents that the rankers are fitted on."""

import json
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from benchmarks.accuracy.terms import CORPUS, Label
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan
from tests.prescreen.party_cases import party_cases
from tests.prescreen.written import written_cases

WRITTEN = "written"
FOLDS = 5
_FEWEST_SOURCES = 10  # A set with fewer is split by its first party, so that one company is in one fold.
_FITTED = {"parties", "party_a", "start_date", "total_amount"}


class Labelled(NamedTuple):
    """A document, the name of its set, its label, and the fold of cross-validation that leaves it out."""

    set: str
    scan: ContractScan
    label: Label
    fold: int

    def answers(self, field: str) -> list[str | None] | None:
        """The right values of a field as text, None standing for no value. None if the label does not say."""
        if field not in self.label or field in self.label.get("unsure", ()):
            return None
        values = [self.label[field], *self.label.get(f"{field}_also", ())]
        if field == "total_amount":
            values = [value and f"{Decimal(value):.2f}" for value in values]
        return [None if value is None else str(value) for value in values]


def labelled(folder: Path, more: Sequence[tuple[str, Path]] = ()) -> list[Labelled]:
    """The contracts of every set under a folder, then those of our own corpus and the written cases.

    `more` has files of further labels, each with the name of its set. Sets of traps stay out, as a check.
    """
    sets = {gold.parent: _lines(gold) for gold in sorted(folder.glob("*/gold.jsonl"))}
    if not sets:
        raise ValueError(f"{folder} holds no labelled set: no folder in it has a gold.jsonl")
    for name, path in more:
        by_file = {label["file"]: label for label in sets.get(folder / name, ())}
        for label in _lines(path):
            if label["file"] not in by_file:
                raise ValueError(f"{path} labels {label['file']}, which {folder / name}/gold.jsonl lacks")
            by_file[label["file"]].update(label)
    sets |= {gold.parent: _lines(gold) for gold in sorted(CORPUS.glob("contracts-*/gold.jsonl"))}
    real = (_read(path, labels) for path, labels in sets.items() if not path.name.endswith("-traps"))
    return [*(document for each in real for document in each), *_written()]


def _lines(path: Path) -> list[Label]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def _read(folder: Path, labels: Sequence[Label]) -> Iterator[Labelled]:
    by_source = len({label.get("source") for label in labels}) >= _FEWEST_SOURCES
    for label in labels:
        if label.get("is_contract") is not False and _FITTED & label.keys():
            party = next(iter(label.get("parties", ())), label.get("party_a")) or label["file"]
            scan = ContractScan(extract((folder / label["file"]).read_bytes()).text)
            yield Labelled(folder.name, scan, label, _fold(label["source"] if by_source else party[:6]))


def _written() -> Iterator[Labelled]:
    cases = [(text, {"file": clause, **right}) for clause, text, right in written_cases()]
    cases += [(case.text, {"file": case.text, "parties": case.parties}) for case in party_cases()]
    for text, label in cases:
        yield Labelled(WRITTEN, ContractScan(DocumentText.of_lines(text)), label, _fold(label["file"]))


def _fold(group: str) -> int:
    return crc32(group.lower().encode()) % FOLDS
