"""Measures the built-in engine on a folder of side letters: clauses, kind, parties and terms.

    python -m benchmarks.training.side_letters.measure FOLDER

The kind is recognised from the text, as it is for a user, so a letter taken for a contract loses its clauses.
Mistakes go to stderr.
"""

import json
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

from benchmarks.accuracy.clauses import NOT_MEASURED, LabelledDocument, Tally, read_labelled
from contract_assets.analysis.builtin.side_letters.engine import find_clauses
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Question
from contract_assets.analysis.recognition import recognise_kind
from contract_assets.language.names import name_key

# The labels' names for traits and rates, and the fields that hold them.
_TRAITS = {name: name for name in ("personal", "lapses_on_transfer", "lapses_on_default", "not_electable")}
_TRAITS |= {"not_disclosed": "not_disclosable"}
_RATES = {"fee": ("fee_rate", 1), "cut": ("fee_reduction", 100), "carry": ("carry_rate", 1)}


def _terms_right(letter: LabelledDocument, label: dict, answer: Answer) -> Counter[str]:
    """Counts right dates, addressees and restatements, and the traits and rates found, missed and extra."""
    named = {name_key(mention.name) for mention in answer.co_investors}
    counts = Counter(
        date=int((answer.dated and str(answer.dated.value)) == label["date"]),
        other_investors=int(named == set(map(name_key, label["other_investors"]))),
        restates=int(bool(answer.restates) == label["restates"]),
    )
    for clause, own in zip(letter.clauses, label["clauses"], strict=True):
        if clause.category in NOT_MEASURED:
            continue
        drafts = [d for d in answer.clauses if any(clause.touches(s.start, s.end) for s in d.spans)]
        read = [draft.traits for draft in drafts if draft.traits]
        wanted = {*label["traits"], *own.get("traits", ())} - {"status"}  # The label names no type.
        wanted |= {(name, Decimal(value)) for name, value in map(str.split, own.get("rates", ()))}
        found = {name for name, field in _TRAITS.items() if any(getattr(traits, field) for traits in read)}
        found |= {"burden" for traits in read if traits.goes_with or traits.is_burden}
        found |= {
            (name, value / scale)
            for name, (field, scale) in _RATES.items()
            for traits in read
            if (value := getattr(traits, field)) is not None
        }
        for verdict, names in (("missed", wanted - found), ("extra", found - wanted)):
            for name in names:
                print(f"{letter.file}: {verdict} {name}: {clause.quote[:60]!r}", file=sys.stderr)
        counts.update(traits_found=len(found & wanted), missed=len(wanted - found), extra=len(found - wanted))
    return counts


def main(folder: Path) -> None:
    lines = (folder / "gold.jsonl").read_text("utf-8").splitlines()
    labels = {entry["file"]: entry for entry in map(json.loads, filter(None, lines))}
    letters = list(read_labelled(folder))
    tally = Tally(frozenset(c.category for letter in letters for c in letter.clauses) - NOT_MEASURED)
    right: Counter[str] = Counter()
    for letter in letters:
        kind = recognise_kind(letter.text)
        right["kind"] += kind is letter.kind
        if kind is Kind.CONTRACT:
            tally.add(letter, ())
            continue
        answer = find_clauses(Question(letter.text, kind, load_catalogue(kind), None))
        tally.add(letter, answer.clauses)
        for role, mention in (("investor", answer.investor), ("fund", answer.fund)):
            wanted = labels[letter.file].get(role) or ""
            right[role] += name_key(mention.name if mention else "") == name_key(wanted)
        if "date" in (label := labels[letter.file]):
            right.update(_terms_right(letter, label, answer))
    print(*tally.mistakes, sep="\n", file=sys.stderr)
    print(json.dumps({"letters": len(letters), "right": right, **tally.figures()}, indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
