"""The labelled documents that the terms' rankers are fitted on."""

import json
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.terms_accuracy import CORPUS
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText
from tests.prescreen.written import written_cases

WRITTEN = "written"


class Labelled(NamedTuple):
    """A document, the name of its set, and its line of that set's gold.jsonl."""

    set: str
    text: DocumentText
    label: dict[str, Any]

    def answers(self, field: str) -> list[str | None] | None:
        """The right values of a field as text, None standing for no value. None if the label does not say."""
        if field not in self.label or field in self.label.get("unsure", ()):
            return None
        values = [self.label[field], *self.label.get(f"{field}_also", ())]
        if field == "total_amount":
            values = [value and f"{Decimal(value):.2f}" for value in values]
        return [None if value is None else str(value) for value in values]


def labelled(folder: Path) -> Iterator[Labelled]:
    """The contracts of every set under a folder, then those of our own corpus and the written cases."""
    for gold in (*sorted(folder.glob("*/gold.jsonl")), *sorted(CORPUS.glob("contracts-*/gold.jsonl"))):
        for label in map(json.loads, filter(str.strip, gold.read_text("utf-8").split("\n"))):
            if label.get("is_contract") is not False and {"start_date", "total_amount"} & label.keys():
                yield Labelled(
                    gold.parent.name, extract((gold.parent / label["file"]).read_bytes()).text, label
                )
    yield from written()


def written() -> Iterator[Labelled]:
    for clause, text, right in written_cases():
        yield Labelled(WRITTEN, DocumentText.of_lines(text), {"file": clause, **right})
