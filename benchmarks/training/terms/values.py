"""Fits the rankers of the dates, the total, the currency and the clause flags, and cross-validates them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from benchmarks.training.terms.fitting import Example, fit, save
from benchmarks.training.terms.labelled import FOLDS, WRITTEN, Labelled
from benchmarks.training.terms.outcomes import Outcome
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
from contract_assets.prescreen.ranking import Features, Ranker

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
_WRITTEN_WEIGHT = 2.0  # A written case's label is certain.


def fit_all(documents: Sequence[Labelled]) -> Iterator[Outcome]:
    """Fits and saves each ranker, and yields how it does on documents left out."""
    for ranker, stiffness in RANKERS:
        asked = [
            (document, answers, _example(ranker, document, answers))
            for document in documents
            if (answers := _answers(ranker, document))
        ]
        for left_out in range(FOLDS):
            weights = fit(ranker, [example for of, _, example in asked if of.fold != left_out], stiffness)
            for document, answers, example in asked:
                if document.fold == left_out and ranker is not contract_date.RANKER:
                    yield _outcome(ranker, weights, document, answers, example)
        save(ranker, fit(ranker, [example for *_, example in asked], stiffness))


def _outcome(
    ranker: Ranker[Any], weights: Features, of: Labelled, answers: Sequence[str | None], example: Example
) -> Outcome:
    best = next(iter(ranker.rank(example.candidates, weights)), None)
    value, confidence = (_text(best.value), best.confidence or 0) if best else (None, 0)
    return Outcome(
        of.set,
        ranker.name,
        of.label["file"],
        value,
        confidence,
        is_given=confidence >= ranker.least_confidence,
        value_is_right=value in answers,
        null_is_right=None in answers,
        was_proposed=any(example.right),
    )


def _answers(ranker: Ranker[Any], document: Labelled) -> list[str | None] | None:
    if ranker is contract_date.RANKER and "contract_date" not in document.label:
        return _dates_of_making(document)
    answers = document.answers(ranker.name)
    if not answers or not ("date" in ranker.name or document.scan.is_contract):
        return None
    is_flag = ranker.name.startswith("has_")
    return [answer if answer == "True" else None for answer in answers] if is_flag else answers


def _dates_of_making(document: Labelled) -> list[str | None] | None:
    """No set labels the contract's own date. It is the start, unless the text states another one."""
    if document.set == WRITTEN or not (starts := document.answers("start_date")):
        return None
    stated = {
        str(day.value)
        for day in start_date.stated_starts(document.scan)
        if day.is_plain or day.features["subject_term"]
    }
    if stated and set(starts) <= stated:
        return None
    return [start for start in starts if start not in stated]


def _example(ranker: Ranker[Any], document: Labelled, answers: Sequence[str | None]) -> Example:
    """Only the features that have a hand weight are fitted: with so few documents, others learn accidents."""
    candidates = [
        replace(c, features={name: x for name, x in c.features.items() if name in ranker.by_hand})
        for c in ranker.propose(document.scan)
    ]
    right = [answers[0] is not None and _text(candidate.value) in answers for candidate in candidates]
    return Example(candidates, right, _WRITTEN_WEIGHT if document.set == WRITTEN else 1.0)


def _text(value: Any) -> str:
    return str(getattr(value, "value", value))
