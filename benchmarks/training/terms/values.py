"""Fits the rankers of the dates, the total, the currency and the clause flags, and cross-validates them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from zlib import crc32

from benchmarks.training.terms.fitting import Example, fit, save
from benchmarks.training.terms.labelled import WRITTEN, Labelled
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.fields import (
    contract_date,
    currency,
    end_date,
    has_arbitration,
    has_penalty_clause,
    has_termination_clause,
    start_date,
    total_amount,
)
from contract_assets.prescreen.ranking import Ranker

# In the order in which they rest on one another, each with how firmly it is held to its hand weights.
RANKERS: Sequence[tuple[Ranker[Any], float]] = (
    (contract_date.RANKER, 1.0),
    (start_date.RANKER, 1.0),
    (end_date.RANKER, 1.0),
    (total_amount.RANKER, 1.5),
    (currency.RANKER, 1.0),
    (has_penalty_clause.FLAG.ranker, 3.0),
    (has_termination_clause.FLAG.ranker, 3.0),
    (has_arbitration.FLAG.ranker, 3.0),
)
_FOLDS = 5
_FEWEST_SOURCES = 10  # A set with fewer is split by file.
_WRITTEN_WEIGHT = 2.0  # A written case's label is certain.


def fit_all(documents: Sequence[Labelled]) -> Iterator[str]:
    """Fits and saves each ranker, and yields a Markdown table of how it does on documents left out."""
    scans = [ContractScan(document.text) for document in documents]
    folds = _folds(documents)
    yield "| Field | Set | Documents | Proposed | Right | Wrong, of given |\n|---|---|---:|---:|---:|---:|"
    for ranker, stiffness in RANKERS:
        asked = [
            (document, fold, answers, _example(ranker, scan, document, answers))
            for document, scan, fold in zip(documents, scans, folds, strict=True)
            if (answers := _answers(ranker, scan, document))
        ]
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for left_out in range(_FOLDS):
            weights = fit(
                ranker, [e for _, fold, _, e in asked if fold != left_out and e.candidates], stiffness
            )
            for document, _, answers, example in (each for each in asked if each[1] == left_out):
                best = next(iter(ranker.rank(example.candidates, weights)), None)
                given = _text(best.value) if best and best.confidence >= ranker.least_confidence else None
                counts[document.set].update(
                    asked=1,
                    stated=answers[0] is not None,
                    proposed=answers[0] is not None and any(example.right),
                    right=given in answers,
                    given=given is not None,
                    wrong=given is not None and given not in answers,
                )
        for name, n in sorted(counts.items()):
            shares = f"{n['proposed']}/{n['stated']} | {n['right']}/{n['asked']} | {n['wrong']}/{n['given']}"
            yield f"| {ranker.name} | {name} | {n['asked']} | {shares} |"
        save(ranker, fit(ranker, [example for *_, example in asked if example.candidates], stiffness))
        vars(ranker).pop("weights", None)  # The rankers that rest on this one read its new weights.


def _answers(ranker: Ranker[Any], scan: ContractScan, document: Labelled) -> list[str | None] | None:
    if ranker is contract_date.RANKER and "contract_date" not in document.label:
        return _dates_of_making(scan, document)
    answers = document.answers(ranker.name) if scan.is_contract or "date" in ranker.name else None
    is_flag = ranker.name.startswith("has_")
    return [answer if answer == "True" else None for answer in answers] if answers and is_flag else answers


def _dates_of_making(scan: ContractScan, document: Labelled) -> list[str | None] | None:
    """No set labels the contract's own date. It is the start, unless the text states another one."""
    starts = document.answers("start_date")
    stated = {
        str(day.value)
        for day in start_date.stated_starts(scan)
        if day.is_plain or day.features["subject_term"]
    }
    if document.set == WRITTEN or not starts or (stated and set(starts) <= stated):
        return None
    return [start for start in starts if start not in stated]


def _example(
    ranker: Ranker[Any], scan: ContractScan, document: Labelled, answers: Sequence[str | None]
) -> Example:
    """Only the features that have a hand weight are fitted: with so few documents, others learn accidents."""
    candidates = [
        replace(c, features={name: x for name, x in c.features.items() if name in ranker.by_hand})
        for c in ranker.propose(scan)
    ]
    right = [answers[0] is not None and _text(candidate.value) in answers for candidate in candidates]
    return Example(candidates, right, _WRITTEN_WEIGHT if document.set == WRITTEN else 1.0)


def _text(value: Any) -> str:
    return str(getattr(value, "value", value))


def _folds(documents: Sequence[Labelled]) -> list[int]:
    """Each document's fold. Those of one source, or one filer, are in the same."""
    sources = Counter(name for name, _ in {(d.set, d.label.get("source")) for d in documents})
    groups = (
        d.label.get("source", "") if sources[d.set] >= _FEWEST_SOURCES else _filer(d.label["file"], d.set)
        for d in documents
    )
    return [crc32(group.encode()) % _FOLDS for group in groups]


def _filer(file: str, set_name: str) -> str:
    return file.partition("-")[2][:6] if set_name in ("cuad", "licences") else file
