"""The built-in engine for side letters: their clauses, parties and date."""

from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.builtin.side_letters.classifier import load_classifier
from contract_assets.analysis.builtin.side_letters.dating import find_date, find_restatement
from contract_assets.analysis.builtin.side_letters.labelling import (
    BOILERPLATE,
    OTHER,
    Labelled,
    Labeller,
)
from contract_assets.analysis.builtin.side_letters.outline import outline_of
from contract_assets.analysis.builtin.side_letters.parties import find_parties
from contract_assets.analysis.builtin.side_letters.prose import Prose
from contract_assets.analysis.builtin.side_letters.statements import clause_of, statements_of
from contract_assets.analysis.builtin.side_letters.terms import TermReader
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Catalogue, ProposedClause, Question

_KEYWORD_CONFIDENCE = 0.6  # A keyword shows the subject, and nothing has measured how well.
_HIGHEST_CONFIDENCE = 0.99


def find_clauses(question: Question) -> Answer:
    """One proposed clause for each clause of the letter, and for each tier of a clause that has tiers."""
    prose = Prose(question.text)
    nodes = outline_of(prose)
    statements = statements_of(prose, nodes)
    clauses = []
    for labelled in Labeller(prose).label(statements):
        whole = [statement.whole for statement in labelled.statements]
        if chosen := _in_catalogue(labelled, prose.words(*whole), question.catalogue):
            clauses.append(
                ProposedClause(
                    category=chosen[0],
                    confidence=round(min(chosen[1], _HIGHEST_CONFIDENCE), 2),
                    spans=prose.spans(whole),
                    clause_number=_number(labelled),
                )
            )
    clauses.sort(key=lambda clause: clause.spans[0].start)
    investors, fund = find_parties(prose, is_master=question.kind is Kind.MSL)
    return Answer(
        engine="builtin",
        version=load_classifier().version,
        clauses=TermReader(prose, nodes, question.kind, investors).read(clauses),
        investor=next(iter(investors), None),
        co_investors=tuple(investors[1:]),
        fund=fund,
        dated=find_date(prose, statements),
        restates=find_restatement(prose),
    )


def _in_catalogue(labelled: Labelled, words: str, catalogue: Catalogue) -> tuple[str, float] | None:
    """Maps a label to the user's catalogue, which may add or drop categories. None drops the clause."""
    added = [category for category in catalogue.categories if category.id not in cues.categories()]
    if added and not all(statement.is_formal for statement in labelled.statements):
        plain = cues.plain(words)
        for category in added:
            phrases = category.keywords or (category.name, category.name_ru)
            if any(phrase and cues.plain(phrase) in plain for phrase in phrases):
                return category.id, _KEYWORD_CONFIDENCE
    listed = {category.id for category in catalogue.categories}
    if labelled.category in listed:
        return labelled.category, labelled.confidence
    return (OTHER, labelled.confidence) if OTHER in listed and labelled.category != BOILERPLATE else None


def _number(labelled: Labelled) -> str | None:
    """The number to cite: the clause's, or a list item's if the other items got other categories."""
    first, last = labelled.statements[0], labelled.statements[-1]
    if first.is_formal:
        return None
    if first.node is last.node:
        return first.node.cited
    shared = next(node for node in clause_of(first.node).lineage() if node in last.node.lineage())
    return shared.cited or first.node.cited
