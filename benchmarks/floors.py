"""`make floors`: fails if a figure of accuracy has fallen below the one in floors.yaml.

    python -m benchmarks.floors [--data FOLDER] [--update] [SET ...]

The sets under `corpus` are the project's own. Those under `data` are real documents that it may not
ship; they are scored where `--data` names their folder. `--update` writes today's figures as the floors.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from benchmarks.accuracy import clauses as clause_accuracy
from benchmarks.accuracy import terms as terms_accuracy
from benchmarks.accuracy.readings import Label, Reading, read_set, were_read
from contract_assets.analysis.kinds import Kind

FLOORS = Path(__file__).with_name("floors.yaml")
# Lower is better.
CEILINGS = ("unread", "terms_wrong", "unsafe_approvals", "harmless_held", "ungrounded", "false_risks")
_OTHER_TERMS = ("document_form", "governing_law", "auto_renewal")
_RULES_THAT_ARE_CATEGORIES = {"change_of_control", "exclusivity", "non_compete", "uncapped_liability"}
_HEADER = "# What `make floors` holds each set to. Counts, unless they have decimals.\n"

Figures = dict[str, float]


class LabelledSet(NamedTuple):
    name: str
    labels: Path
    entry: dict[str, Any]  # Its part of floors.yaml.

    def read(self) -> list[Reading]:
        return read_set(self.labels, scans=self.entry.get("scans", False))


def labelled_sets(floors: dict[str, Any], data: Path | None, names: Sequence[str]) -> Iterator[LabelledSet]:
    for group, folder in (("corpus", terms_accuracy.CORPUS), ("data", data)):
        for name, entry in floors[group].items():
            if folder and (name in names or not names):
                yield LabelledSet(name, folder / entry.get("labels", f"{name}/gold.jsonl"), entry)


def figures_of(readings: Sequence[Reading]) -> Figures:
    first = readings[0].label
    if "contains" in first or "error" in first:
        return {"texts_right": sum(map(_text_is_right, readings))}
    if "risks" in first:
        return _risks(readings)
    unread = sum(reading.error is not None for reading in readings)
    return {"documents": len(readings), "unread": unread, **_terms(readings), **_clauses(readings)}


def shortfalls(figures: Figures, floors: Figures) -> list[str]:
    return [
        f"{name} is {figures.get(name)}, and was {floor}"
        for name, floor in floors.items()
        if name not in figures or (figures[name] > floor if name in CEILINGS else figures[name] < floor)
    ]


def _text_is_right(reading: Reading) -> bool:
    """The expected passages stand in their order, and the forbidden ones nowhere."""
    label = reading.label
    if not reading.extraction or "error" in label:
        return reading.error == label.get("error")
    text = rest = _words(reading.extraction.text.text)
    for passage in map(_words, label.get("contains", ())):
        if passage not in rest:
            return False
        rest = rest[rest.index(passage) + 1 :]
    return not any(_words(passage) in text for passage in label.get("lacks", ()))


def _words(text: str) -> str:
    return " ".join(text.replace("|", "").casefold().split())


def _terms(readings: Sequence[Reading]) -> Figures:
    tally, others = terms_accuracy.Tally(), Counter[str]()
    for label, extraction, terms, _ in were_read(readings):
        tally.add(label, extraction.text, terms)
        for name in _OTHER_TERMS:
            if label.get(name) is not None and name not in label.get("unsure", ()):
                others[f"{name}_right"] += _agrees(label, name, getattr(terms, name))
    figures: Figures = {"unsafe_approvals": tally.unsafe, "ungrounded": tally.ungrounded, **others}
    if any(reading.label.get("approve") for reading in readings):
        figures["harmless_held"] = tally.harmless_held
    if tally.checks:
        figures["terms_right"] = sum(check.right for check in tally.checks)
        figures["terms_wrong"] = sum(check.given is not None and not check.right for check in tally.checks)
    return figures


def _agrees(label: Label, name: str, given: Any) -> bool:
    if name == "auto_renewal":
        return bool(given) == label[name]
    if name == "governing_law":
        return bool(given) and (given.lower() in label[name].lower() or label[name].lower() in given.lower())
    return given in (label[name], *label.get(f"{name}_also", ()))


def _clauses(readings: Sequence[Reading]) -> Figures:
    if "clauses" not in readings[0].label:
        return {}
    categories = {clause["category"] for reading in readings for clause in reading.label["clauses"]}
    tally, rules = clause_accuracy.Tally(frozenset(categories - clause_accuracy.NOT_MEASURED)), Counter[str]()
    for label, extraction, _, report in were_read(readings):
        kind = Kind(label.get("kind", "contract"))
        tally.add(
            clause_accuracy.labelled(label["file"], kind, extraction.text, label["clauses"]), report.clauses
        )
        raised = {finding.rule for finding in report.findings} & _RULES_THAT_ARE_CATEGORIES
        labelled = {clause["category"] for clause in label["clauses"]} & _RULES_THAT_ARE_CATEGORIES
        rules.update(either=len(raised) + len(labelled), both=len(raised & labelled))
    figures: Figures = {"clauses_f1": float(str(tally.figures()["f1"]))}
    return figures | (
        {"findings_f1": round(2 * rules["both"] / rules["either"], 3)} if rules["either"] else {}
    )


def _risks(readings: Sequence[Reading]) -> Figures:
    found = false = 0
    for label, _, _, report in were_read(readings):
        raised = {finding.rule for finding in report.findings}
        found += len(raised & {risk["rule"] for risk in label["risks"]})
        false += len(raised & set(label["not_risks"]))
    return {"risks_found": found, "false_risks": false}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--update", action="store_true")
    arguments = parser.parse_args()
    floors, fallen = yaml.safe_load(FLOORS.read_bytes()), []
    for each in labelled_sets(floors, arguments.data, arguments.sets):
        figures = figures_of(each.read())
        print(f"{each.name}: {', '.join(f'{name} {value}' for name, value in figures.items())}", flush=True)
        fallen += [f"{each.name}: {fall}" for fall in shortfalls(figures, each.entry["floors"])]
        each.entry["floors"] = figures
    for line in fallen:
        print(f"FALLEN {line}", file=sys.stderr)
    if arguments.update:
        FLOORS.write_text(
            _HEADER + yaml.safe_dump(floors, sort_keys=False, default_flow_style=None, width=200)
        )
        return 0
    return int(bool(fallen))


if __name__ == "__main__":
    sys.exit(main())
