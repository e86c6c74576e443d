"""Prints how well the prescreen reads the labelled documents of each folder, and how true its confidence is.

Usage: python -m benchmarks terms [--mistakes] [FOLDER ...]

A folder's gold.jsonl has a line for each file: `file`, and any of the ten fields or `is_contract`.
`FIELD_also` lists other acceptable values, `unsure` the fields to skip, and `parties` the names in any order.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from rapidfuzz.fuzz import ratio

from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.approval import reasons_to_hold
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances
from contract_assets.extraction.extract import extract
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import DOUBTFUL_BELOW, FIELDS, PrescreenResult, RoutingPolicy
from contract_assets.prescreen.screen import prescreen

CORPUS = Path(__file__).parents[1] / "corpus"
POLICY = RoutingPolicy(auto_approve=True)
BANDS = (0, 0.6, DOUBTFUL_BELOW, 0.9, 0.97, 1)  # Of confidence.
SIMILAR = 90  # Per cent, between two spellings of a name.
LEGAL_FORMS = (
    "общество обществом с ограниченной дополнительной ответственностью открытое закрытое публичное публичным "
    "акционерное акционерным индивидуальный предприниматель ооо одо оао зао пао ао ип the inc incorporated "
    "llc ltd limited corp corporation co company lp plc"
)
FORM_WORDS = frozenset(LEGAL_FORMS.split())

Label = dict[str, Any]


class Check(NamedTuple):
    file: str
    field: str
    given: Any
    expected: Any
    right: bool
    confidence: float | None


@dataclass
class Tally:
    documents: int = 0
    approved: int = 0
    unsafe: int = 0
    harmless_held: int = 0
    ungrounded: int = 0
    checks: list[Check] = field(default_factory=list)

    def add(self, label: Label, text: DocumentText, result: PrescreenResult) -> None:
        approved = is_approved(text, result)
        self.documents += 1
        self.approved += approved
        self.unsafe += approved and is_risky(label)
        self.harmless_held += bool(label.get("approve")) and not approved
        self.ungrounded += ungrounded(result, text.text)
        for name, answers in acceptable(label).items():
            given = getattr(result, name)
            repeated = name == "party_b" and given is not None and given == result.party_a
            right = not repeated and any(agree(name, given, answer) for answer in answers)
            self.checks.append(
                Check(label["file"], name, given, answers[0], right, result.confidence.get(name))
            )


def is_approved(text: DocumentText, result: PrescreenResult) -> bool:
    """The record's decision: the prescreen proposes an approval, and the analysis finds no reason to hold."""
    if not result.routing.grounds:
        return False
    return not reasons_to_hold(text, result, analyse(text, Kind.CONTRACT, result, Circumstances()))


def core_names(name: str) -> list[str]:
    """A name without its legal form, and the part of it in quotes."""
    variants = [name, *re.findall(r'[«"“](.+)[»"”]', name)]
    words = [re.findall(r"[^\W_]+", v.lower().replace("ё", "е").replace(".", "")) for v in variants]
    return ["".join(w for w in each if w not in FORM_WORDS) or "".join(each) for each in words]


def agree(name: str, given: Any, expected: Any) -> bool:
    if name.startswith("has_"):
        return bool(given) == bool(expected)
    if given is None or expected is None:
        return given is expected
    if name.startswith("party_"):
        return any(ratio(a, b) >= SIMILAR for a in core_names(given) for b in core_names(expected))
    return given == Decimal(expected) if name == "total_amount" else str(given) == expected


def acceptable(label: Label) -> dict[str, list[Any]]:
    """The right answers for each field that the label is sure of."""
    if label.get("is_contract") is False:
        return {"contract_type": [None]}
    unsure = label.get("unsure", ())
    answers = {n: [label[n], *label.get(f"{n}_also", ())] for n in FIELDS if n in label and n not in unsure}
    if len(label.get("parties", ())) > 1 and "parties" not in unsure:
        answers |= {"party_a": label["parties"], "party_b": label["parties"]}
    return answers


def is_risky(label: Label) -> bool:
    is_large = Decimal(label.get("total_amount") or 0) > POLICY.high_value_threshold
    flagged = label.get("has_penalty_clause") or label.get("has_arbitration")
    return bool(is_large or flagged or False in (label.get("is_contract"), label.get("approve")))


def ungrounded(result: PrescreenResult, text: str) -> int:
    claimed = [name for name in FIELDS if getattr(result, name) not in (None, False)]
    spans = [span for spans in result.evidence.values() for span in spans]
    return sum(not result.evidence.get(name) for name in claimed) + sum(not s.matches(text) for s in spans)


def measure(folder: Path) -> Tally:
    tally = Tally()
    for line in filter(str.strip, (folder / "gold.jsonl").read_text("utf-8").split("\n")):
        label = json.loads(line)
        extraction = extract((folder / label["file"]).read_bytes())
        result = prescreen(extraction.text, extraction.facts, POLICY)
        tally.add(label, extraction.text, result)
    return tally


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.3f}" if outcomes else "–"


def column(tally: Tally) -> dict[str, object]:
    values = [check for check in tally.checks if not check.field.startswith("has_")]
    return {
        "Documents": tally.documents,
        **{f"`{name}`": share([c.right for c in tally.checks if c.field == name]) for name in FIELDS},
        "Right, of all fields": share([c.right for c in tally.checks]),
        "Found, of the values stated": share([c.right for c in values if c.expected is not None]),
        "Wrong, of the values given": share([not c.right for c in values if c.given is not None]),
        "Approved automatically": tally.approved,
        "Unsafe approvals": tally.unsafe,
        "Values without evidence": tally.ungrounded,
    }


def calibration(checks: list[Check]) -> Iterator[str]:
    """A table of how often the values in each band of confidence are right."""
    yield "| Confidence | Values | Mean confidence | Right |\n|---|---:|---:|---:|"
    for low, high in pairwise(BANDS):
        band = [c for c in checks if c.confidence is not None and low <= min(c.confidence, 0.999) < high]
        mean = f"{fmean(c.confidence for c in band):.3f}" if band else "–"
        yield f"| {low} to {high} | {len(band)} | {mean} | {share([c.right for c in band])} |"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="*", type=Path, default=sorted(CORPUS.glob("contracts-*")))
    parser.add_argument("--mistakes", action="store_true", help="list each mistake on stderr")
    arguments = parser.parse_args()
    tallies = {folder.name: measure(folder) for folder in arguments.folders}
    columns = [column(tally) for tally in tallies.values()]
    print(f"| | {' | '.join(tallies)} |\n|---|{'---:|' * len(tallies)}")
    for row in columns[0]:
        print(f"| {row} | {' | '.join(str(each[row]) for each in columns)} |")
    print("", *calibration([check for tally in tallies.values() for check in tally.checks]), sep="\n")
    for check in (
        c for tally in tallies.values() for c in tally.checks if arguments.mistakes and not c.right
    ):
        print(f"{check.file}: {check.field} is {check.given}, labelled {check.expected}", file=sys.stderr)
    return int(any(tally.unsafe or tally.ungrounded for tally in tallies.values()))
