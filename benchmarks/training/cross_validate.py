"""Measure CUAD's categories, and the findings that rest on them, on filers that the model did not see.

    python -m benchmarks.training.cross_validate CUAD_FOLDER

Each of five folds is analysed with a model fitted to the other four. No weights are kept.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy.clauses import LabelledDocument, Tally, rates, read_labelled
from benchmarks.training.cuad_model import FOLDS, Trainer, corpus_of, fold_of
from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.builtin import weights
from contract_assets.analysis.builtin.contracts import find_clauses
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.models import Circumstances, Question

# The rules that CUAD labels, each under a category of the same name.
RULES = ("change_of_control", "exclusivity", "non_compete", "uncapped_liability")


def cross_validate(documents: Sequence[LabelledDocument], trainer: Trainer) -> dict[str, object]:
    """A rule's finding is right if the contract has a labelled clause of that name."""
    tally = Tally(frozenset(clause.category for document in documents for clause in document.clauses))
    findings: dict[str, Counter[str]] = {rule: Counter() for rule in RULES}
    for fold in range(FOLDS):
        unseen = weights.Weights(weights.BUNDLED.read_bytes())
        unseen.cuad = trainer.model(without=fold)
        for document in (document for document in documents if fold_of(document) == fold):
            text, kind = document.text, document.kind
            answer = find_clauses(Question(text, kind, load_catalogue(kind), None), unseen)
            tally.add(document, answer.clauses)
            raised = {finding.rule for finding in analyse(text, kind, None, Circumstances(), answer).findings}
            labelled = {clause.category for clause in document.clauses}
            for rule, counts in findings.items():
                is_right = rule in raised & labelled
                counts.update(drafts=rule in raised, clauses=rule in labelled, right=is_right, found=is_right)
    by_rule = {rule: rates(counts) for rule, counts in findings.items()}
    return {
        "clauses": tally.figures(),
        "findings": {**rates(sum(findings.values(), Counter())), "by_rule": by_rule},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    documents = list(read_labelled(parser.parse_args().folder))
    print(json.dumps(cross_validate(documents, Trainer(corpus_of(documents))), indent=1))


if __name__ == "__main__":
    main()
