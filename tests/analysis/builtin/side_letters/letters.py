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
