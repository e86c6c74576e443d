"""Builds a document's report: an engine's clauses, plus playbook findings or register matches."""

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.coverage import coverage_of
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Circumstances, Question, Report
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms

# Raise it when the code or the weights change what a report says: stored reports then show as stale.
ANALYSIS_VERSION = "3"


def analyse(
    text: DocumentText,
    kind: Kind,
    terms: Terms | None,
    circumstances: Circumstances,
    answer: Answer | None = None,
) -> Report:
    """Analyses a document. Pass the model engine's `answer`, or None to run the built-in engine."""
    question = Question(text, kind, load_catalogue(kind, circumstances.rules_folder), terms)
    answer = answer or builtin_engine(question)
    if kind is Kind.CONTRACT:
        answer, playbook_version = _with_findings(answer, question, circumstances)
    else:
        from contract_assets.analysis.register_matching import match_register

        answer, playbook_version = match_register(answer, circumstances), None
    return Report(
        **dict(answer),
        coverage=coverage_of(text, answer.clauses),
        catalogue_version=question.catalogue.version,
        playbook_version=playbook_version,
    )


def _with_findings(answer: Answer, question: Question, circumstances: Circumstances) -> tuple[Answer, str]:
    """Adds the playbook's findings and warnings to an answer. Also returns the playbook's version."""
    from contract_assets.analysis.playbook.findings import assess, gravest_first
    from contract_assets.analysis.playbook.loading import load_playbook
    from contract_assets.prescreen.terms import read_terms

    playbook = load_playbook(circumstances.rules_folder)
    terms = question.terms or read_terms(question.text)
    findings, warnings = assess(question.text, terms, playbook, circumstances.our_side, answer.clauses)
    added = {"findings": gravest_first(findings + answer.findings), "warnings": answer.warnings + warnings}
    return answer.model_copy(update=added), playbook.version


def builtin_engine(question: Question) -> Answer:
    if question.kind is Kind.CONTRACT:
        from contract_assets.analysis.builtin import contracts

        return contracts.find_clauses(question)
    from contract_assets.analysis.builtin.side_letters import engine

    return engine.find_clauses(question)
