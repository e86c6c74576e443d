"""Measures the built-in engine on a folder of side letters: clauses, kind, investor and fund.

    python -m benchmarks.training.side_letters.measure FOLDER

The kind is recognised from the text, as it is for a user, so a letter taken for a contract loses its clauses.
Mistakes go to stderr.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.clause_accuracy import NOT_MEASURED, Tally, read_labelled
from contract_assets.analysis.builtin.side_letters.engine import find_clauses
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Question
from contract_assets.analysis.recognition import recognise_kind
from contract_assets.language.names import name_key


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
    print(*tally.mistakes, sep="\n", file=sys.stderr)
    print(json.dumps({"letters": len(letters), "right": right, **tally.figures()}, indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
