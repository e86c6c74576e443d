"""Writes all that the machine makes of the labelled sets, to prove that a change moved nothing.

    python -m benchmarks snapshots BEFORE [--data FOLDER] [SET ...]
    python -m benchmarks snapshots AFTER [--data FOLDER] [SET ...]
    diff -r BEFORE AFTER

A document gets one file: its text, terms, analysis and proposed obligations, without times and versions.
"""

import argparse
import json
from pathlib import Path

import yaml

from benchmarks.accuracy.readings import Reading
from benchmarks.floors import FLOORS, labelled_sets
from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.rules.proposing import life_as_signed, propose

_CHANGING = {"processing_ms", "extractor_version", "version", "catalogue_version", "playbook_version"}


def snapshot(reading: Reading) -> dict[str, object]:
    extraction, terms, report = reading.extraction, reading.terms, reading.report
    if not (extraction and terms and report):
        return {"error": reading.error}
    life = life_as_signed(terms) if reading.kind is Kind.CONTRACT else None
    return {
        "paragraphs": [f"{each.kind} {each.page} {each.text}" for each in extraction.text.paragraphs],
        "extraction": extraction.facts.model_dump(mode="json", exclude=_CHANGING),
        "kind": reading.kind,
        "prescreen": terms.model_dump(mode="json", exclude=_CHANGING),
        "analysis": report.model_dump(mode="json", exclude=_CHANGING),
        "obligations": [
            proposal.model_dump(mode="json")
            for proposal in propose(extraction.text, reading.kind, terms, life)
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--data", type=Path)
    arguments = parser.parse_intermixed_args()
    for each in labelled_sets(yaml.safe_load(FLOORS.read_bytes()), arguments.data, arguments.sets):
        (folder := arguments.folder / each.name).mkdir(parents=True, exist_ok=True)
        for reading in each.read():
            content = json.dumps(snapshot(reading), ensure_ascii=False, indent=1)
            (folder / f"{reading.label['file']}.json").write_text(content + "\n", encoding="utf-8")
