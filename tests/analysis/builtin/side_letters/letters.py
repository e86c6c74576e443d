"""Builds small side letters and asks the engine about them."""

from contract_assets.analysis.builtin.side_letters.engine import find_clauses
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Question
from contract_assets.language.text import DocumentText

PREAMBLE = 'The General Partner of Alder Fund III, L.P. (the "Fund") agrees as follows:'


def letter(*lines):
    return DocumentText.of_lines("\n".join([PREAMBLE, *lines]))


def answer_for(text, kind=Kind.ISL, catalogue=None):
    return find_clauses(Question(text, kind, catalogue or load_catalogue(kind), None))


def rights_in(*lines, kind=Kind.ISL):
    return [clause for clause in answer_for(letter(*lines), kind).clauses if clause.category != "boilerplate"]


def brief(condition):
    """Such as ">=50 <100 USD not(bank)", in millions. "?" if the condition is not understood."""
    if condition is None or not condition.is_understood:
        return condition and "?"
    low, high = condition.min_commitment, condition.max_commitment
    over, under = f">{'=' * condition.min_inclusive}", f"<{'=' * condition.max_inclusive}"
    within = {"and": condition.all_of, "or": condition.any_of, "not": condition.none_of}
    parts = [
        low and f"{over}{low / 10**6}",
        high and f"{under}{high / 10**6}",
        condition.currency,
        condition.min_share and f"{over}{condition.min_share}%",
        condition.largest and f"top{condition.largest}",
        condition.with_affiliates and "affiliates",
        condition.first_closing and "first",
        condition.closed_by and f"by {condition.closed_by}",
        condition.closed_from and f"from {condition.closed_from}",
        *condition.investor_types,
        *condition.investors,
        *(f"{word}({'; '.join(map(brief, tests))})" for word, tests in within.items() if tests),
    ]
    return " ".join(filter(None, parts))
