"""Builds a document's report: an engine's clauses, plus playbook findings or register matches."""

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.coverage import coverage_of
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Circumstances, Question, Report
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms

# Raise it when the code or the weights change what a report says: stored reports then show as stale.
ANALYSIS_VERSION = "10"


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
    report = Report(
        **dict(answer),
        coverage=coverage_of(text, answer.clauses),
        catalogue_version=question.catalogue.version,
    )
    if kind is Kind.CONTRACT:
        return _with_findings(report, text, terms, circumstances)
    from contract_assets.analysis.register_matching import match_register

    return report.model_copy(update=dict(match_register(answer, circumstances)))


def assess_again(
    report: Report, text: DocumentText, terms: Terms | None, circumstances: Circumstances
) -> Report:
    """A contract's report with the playbook applied anew. The engine's clauses and risks stay."""
    return _with_findings(without_playbook(report), text, terms, circumstances)


def without_playbook(report: Report) -> Report:
    """The report with only the findings and warnings that a model gave."""

    def is_models(warning: Message) -> bool:  # The first release stored warnings without a code.
        return warning.code.startswith("analysis.model_") if warning.code else report.engine == "model"

    own = {
        "findings": tuple(finding for finding in report.findings if finding.rule.startswith("model.")),
        "warnings": tuple(filter(is_models, report.warnings)),
    }
    return report.model_copy(update=own)


def _with_findings(
    report: Report, text: DocumentText, terms: Terms | None, circumstances: Circumstances
) -> Report:
    """Adds the playbook's findings, warnings, checklist and version to a report."""
    from contract_assets.analysis.playbook.findings import assess, gravest_first
    from contract_assets.analysis.playbook.loading import load_playbook
    from contract_assets.prescreen.terms import read_terms

    playbook = load_playbook(circumstances.rules_folder)
    terms = terms or read_terms(text)
    assessment = assess(text, terms, playbook, circumstances.our_side, report.clauses)
    added = {
        "findings": gravest_first(assessment.findings + report.findings),
        "warnings": report.warnings + assessment.warnings,
        "checklist": assessment.checklist,
        "sides": assessment.sides,
        "playbook_version": playbook.version,
    }
    return report.model_copy(update=added)


def builtin_engine(question: Question) -> Answer:
    if question.kind is Kind.CONTRACT:
        from contract_assets.analysis.builtin import contracts

        return contracts.find_clauses(question)
    from contract_assets.analysis.builtin.side_letters import engine

    return engine.find_clauses(question)
