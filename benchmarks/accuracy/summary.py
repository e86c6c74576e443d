"""`make eval`: terms and clauses against labels. Clauses are found by the engine that the settings choose."""

import argparse
from dataclasses import replace
from pathlib import Path

from benchmarks.accuracy import clauses as clause_accuracy
from benchmarks.accuracy import terms as terms_accuracy
from benchmarks.shared.inputs import CORPUS
from benchmarks.shared.table import print_columns
from contract_assets.analysis.recognition import recognise_kind
from contract_assets.pipeline.model_calls import engine_from_settings


def clause_figures(folder: Path) -> dict[str, object]:
    """The kind is recognised from the text, as it is for a user."""
    documents = [replace(d, kind=recognise_kind(d.text)) for d in clause_accuracy.read_labelled(folder)]
    figures = clause_accuracy.measure(documents, engine_from_settings()).figures()
    return {"documents": len(documents), **{name: figures[name] for name in ("precision", "recall", "f1")}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cuad", type=Path, help="a folder of CUAD's contracts with a gold.jsonl")
    cuad = [folder] if (folder := parser.parse_args().cuad) else []
    print("The rules and weights were tuned on these sets; docs/measurements.md has the blind figures.\n")
    contracts, letters = sorted(CORPUS.glob("contracts-*")), sorted(CORPUS.glob("side-letters-*"))
    print_columns(
        {each.name: terms_accuracy.column(terms_accuracy.measure(each)) for each in contracts + cuad}
    )
    print()
    print_columns({each.name: clause_figures(each) for each in letters + cuad})
