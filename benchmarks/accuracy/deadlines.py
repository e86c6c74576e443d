"""Scores the proposed obligations against labelled deadlines, and an amendment's changes against its labels.

    python -m benchmarks deadlines LABELS DATA [--mistakes]

LABELS has a JSON line for each contract: its `file`, and `deadlines`. Each has a `quote`, a `clause`,
an `actor` (a role, "both", "either" or null), a `kind`, a `due` date or null, and perhaps `due_also` (other
right dates) and `unsure`. The file is looked for in DATA/SET/, by the last two parts of its path.

A deadline is found if a proposal's words for its time overlap the quote. One proposal finds one deadline.
Unsure labels count only towards wrong dates. A date is flagged if it is provisional or has an open question.

An amendment's line has `amends_date` and `changes` instead. Each has a `quote`, a `clause` or null, and an
`action`: one of the record's, `replace_clause`, or `other` for one that need only be shown.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from contract_assets.amendments.models import Action, Change
from contract_assets.amendments.placing import number_of
from contract_assets.amendments.reading import read_family
from contract_assets.analysis.kinds import Kind
from contract_assets.extraction.extract import extract
from contract_assets.features.calendar.rules.models import EACH_PARTY, LAST_DAY, Proposal, Rhythm
from contract_assets.features.calendar.rules.occurrences import occurrences
from contract_assets.features.calendar.rules.proposing import life_as_signed, propose
from contract_assets.language.folding import fold
from contract_assets.language.text import DocumentText, one_line
from contract_assets.prescreen.terms import read_terms

Label = dict[str, Any]


def paired(
    text: DocumentText, labels: Sequence[Label], proposals: Sequence[Proposal]
) -> Iterator[tuple[Label, Proposal | None]]:
    folded, free = fold(text.text).text, list(proposals)
    for label in sorted(labels, key=lambda label: bool(label.get("unsure"))):
        places = [said.span() for said in re.finditer(re.escape(fold(one_line(label["quote"])).text), folded)]
        fitting = [
            proposal
            for proposal in free
            for span in proposal.evidence.get("when") or proposal.evidence.get("what", ())
            if any(start < span.end and span.start < end for start, end in places)
        ]
        found = min(fitting, key=lambda each: each.clause_number != label["clause"], default=None)
        free = [proposal for proposal in free if proposal is not found]
        yield label, found


def has_right_actor(label: Label, proposal: Proposal) -> bool:
    meant = EACH_PARTY if label["actor"] in ("both", "either") else label["actor"]
    return fold(meant).text in fold(proposal.duty.debtor or "").text


def wrong_date(label: Label, proposal: Proposal) -> str | None:
    """The date that would reach the calendar unflagged, if the label does not allow it."""
    found, right = occurrences(proposal.duty, LAST_DAY)[:24], {label["due"], *label.get("due_also", ())}
    if not found or found[0].provisional:
        return None
    if proposal.duty.rhythm is Rhythm.RECURRING and label["kind"] == "recurring":
        return None if not label["due"] or right & {str(each.due) for each in found} else str(found[0].due)
    return None if str(found[0].due) in right else str(found[0].due)


def score(
    text: DocumentText, labels: Sequence[Label], proposals: Sequence[Proposal]
) -> Iterator[tuple[str, str]]:
    """Each thing to count, with a line to print if it is a mistake."""
    pairs = list(paired(text, labels, proposals))
    for label, proposal in pairs:
        words = f"{label['clause']} «{label['quote']}»"
        if proposal and (day := wrong_date(label, proposal)):
            yield "wrong", f"wrong date {day}, not {label['due']}: {words}"
        if label.get("unsure"):
            continue
        for group in ("all", *(["stated"] if label["kind"] == "stated_date" else [])):
            yield group, ""
            yield (f"{group} found", "") if proposal else ("", f"missed ({group}): {words}")
        if proposal and label["actor"]:
            yield "actors", ""
            fault = f"actor {proposal.duty.debtor}, not {label['actor']}: {words}"
            yield ("actors found", "") if has_right_actor(label, proposal) else ("", fault)
    for proposal in proposals:
        yield "proposals", ""
        if any(proposal is found for _, found in pairs):
            yield "proposals found", ""
        else:
            when = " ".join(span.quote for span in proposal.evidence.get("when", ()))
            yield "", f"not labelled: {proposal.clause_number} {proposal.duty.nature} «{when}»"


def score_changes(text: DocumentText, labelled: Label) -> Iterator[tuple[str, str]]:
    """A change answers to a label if their words overlap. A false item is a sentence that changes nothing."""
    reading, folded = read_family(text, read_terms(text)), fold(text.text).text
    day, met = reading.base and reading.base.date and str(reading.base.date), set[Change]()
    yield "base", ""
    yield ("base found", "") if day == labelled["amends_date"] else ("", f"the base's date is {day}")
    for label in labelled["changes"]:
        quote, kind = fold(one_line(label["quote"])).text, "other" if label["action"] == "other" else "change"
        places = [said.span() for said in re.finditer(re.escape(quote), folded)]
        near = [
            c for c in reading.changes if any(a < c.spans[0].end and c.spans[0].start < b for a, b in places)
        ]
        right = [each for each in near if kind == "other" or is_as_labelled(each, label)]
        met.update(right, (each for each in near if each.action is Action.NOT_UNDERSTOOD))
        read = [f"{each.action} {each.clause}" for each in near]
        yield kind, ""
        yield (f"{kind} found", "") if right else ("", f"{label['action']} {label['clause']} is {read}")
    for change in (each for each in reading.changes if each not in met):
        name = "false items" if change.action is Action.NOT_UNDERSTOOD else "wrong readings"
        yield name, f"{name}: {change.action} {change.clause} «{one_line(change.spans[0].quote)[:80]}»"


def is_as_labelled(change: Change, label: Label) -> bool:
    if change.action != label["action"].removesuffix("_clause"):
        return False
    if change.action in (Action.EXTEND, Action.TERMINATE, Action.PARTY):
        return True
    named = {number_of(each) for each in (change.clause, change.annex) if each}
    listed = re.split(", | and ", label["clause"] or "")
    return any(number_of(each) in named for each in listed) if label["clause"] else not named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labels", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--mistakes", action="store_true")
    arguments, counts = parser.parse_args(), Counter[str]()
    for line in filter(str.strip, arguments.labels.read_text("utf-8").split("\n")):
        labelled = json.loads(line)
        path = arguments.data.joinpath(*Path(labelled["file"]).parts[-2:])
        path = path if path.exists() else path.with_suffix("")  # A label may name the file's text, NAME.txt.
        text = extract(path.read_bytes()).text
        if "changes" in labelled:
            scored = score_changes(text, labelled)
        else:
            terms = read_terms(text)
            proposals = propose(text, Kind.CONTRACT, terms, life_as_signed(terms))
            scored = score(text, labelled["deadlines"], proposals)
        for name, mistake in scored:
            counts[name] += 1
            if mistake and arguments.mistakes:
                print(f"{path.name[:20]}: {mistake}")
    for title, name in (
        ("Recall", "all"),
        ("Recall of those with a stated date", "stated"),
        ("Right actors among those found", "actors"),
        ("Proposals that are labelled", "proposals"),
        ("Right dates of the base", "base"),
        ("Changes with the right action and clause", "change"),
        ("Other changes that are shown", "other"),
    ):
        if total := counts[name]:
            print(f"{title}: {counts[f'{name} found'] / total:.3f} ({counts[f'{name} found']} of {total})")
    if counts["all"]:
        print(f"Wrong dates that are not flagged: {counts['wrong']}")
    if counts["base"]:
        print(f"Wrong readings: {counts['wrong readings']}. False items: {counts['false items']}")
