"""The stages' calls to a language model. Unless a setting names a model, its client is not even imported."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from contract_assets.analysis.analyse import without_playbook
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Question, Tokens
from contract_assets.extraction.models import Extraction
from contract_assets.language.text import DocumentText
from contract_assets.ledger import counters, progress, results
from contract_assets.ledger.answers import StoredAnswers
from contract_assets.ledger.counters import Count
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message
from contract_assets.messages.failures import MODEL_OUTAGES, Failure, FailureClass
from contract_assets.pipeline.services import Services
from contract_assets.prescreen.models import Decision, PrescreenResult, Terms
from contract_assets.settings import Settings, load_settings

if TYPE_CHECKING:
    from contract_assets.analysis.model.questions import Answers
    from contract_assets.analysis.model.reading import AnswerCache, Reader
    from contract_assets.analysis.model.server import Server

_opening = threading.Lock()


def answer(
    services: Services, document: Document, text: DocumentText, terms: Terms | None
) -> tuple[Answer | None, list[Count]]:
    """The model's analysis and its token counters. The analysis is None if the built-in engine is to work.

    A model is asked only about a document that was sent to it. Otherwise its earlier answer stands, if any.
    """
    settings = services.settings
    if not (settings.llm_model and progress.is_sent(document)):
        return _earlier_answer(services, document), []
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.model.engine import find_clauses

    kind = document.kind or Kind.CONTRACT
    question = Question(text, kind, load_catalogue(kind, settings.rules_folder), terms)
    with _reading(services, document, settings.llm_model) as reader:
        return find_clauses(question, reader, settings.rules_folder), _counts(reader.tokens)


def _earlier_answer(services: Services, document: Document) -> Answer | None:
    """The model's part of the current report, unless a contract has become a letter or the reverse."""
    if document.report_id is None:
        return None
    with services.ledger.reading() as db:
        report = results.load_report(db, document) if results.is_by_model(db, document) else None
    if report is None or (report.playbook_version is None) != (document.kind in (Kind.ISL, Kind.MSL)):
        return None
    own = without_playbook(report)
    return Answer(**{name: getattr(own, name) for name in Answer.model_fields})


def fill_terms(
    services: Services, document: Document, extraction: Extraction, result: PrescreenResult
) -> tuple[PrescreenResult, list[Count]]:
    """Ask a model for the terms that the prescreen missed. Returns the rerouted result and token counters."""
    settings = services.settings
    if not settings.prescreen_model or document.kind in (Kind.ISL, Kind.MSL):
        return result, []
    from contract_assets.analysis.model import terms
    from contract_assets.prescreen.screen import conclude

    # A contract that may be approved is not sent: a value from a model could only prevent that.
    if result.routing_decision is Decision.AUTO_APPROVE or not terms.missed_fields(result):
        return result, []
    with _reading(services, document, settings.prescreen_model) as reader:
        try:
            filled = terms.fill_terms(extraction.text, result, reader, settings.rules_folder)
            result = conclude(filled, settings.routing, result.processing_ms)
        except Failure as failure:
            if failure.failure_class is not FailureClass.PERMANENT:
                raise
            # The patterns' result is whole without the model, so the document does not fail for it.
            reason = Message("pipeline.model_filled_nothing", code=failure.code)
            result = result.model_copy(update={"reasons": (*result.reasons, reason)})
        return result, _counts(reader.tokens)


def answer_question(services: Services, document: Document, text: DocumentText, question: str) -> "Answers":
    """Put a person's question about one document to the model that analyses."""
    from contract_assets.analysis.model import questions

    with _reading(services, document, str(services.settings.llm_model)) as reader:
        answers = questions.answer(text, question, reader, services.settings.rules_folder)
    with services.ledger.writing() as db:
        counters.add(db, _counts(reader.tokens))
    return answers


def check(settings: Settings) -> str:
    """For `contracts doctor`: try each configured model on a made-up sentence. May raise `Failure`."""
    said = [] if settings.llm_model else [Message("pipeline.builtin_analyses")]
    if not (settings.llm_model or settings.prescreen_model):
        return Message("pipeline.no_model_set")
    from contract_assets.analysis.model import trial

    for model, job, attempt in (
        (settings.llm_model, Message("pipeline.job_analyses"), trial.try_analysis),
        (settings.prescreen_model, Message("pipeline.job_fills"), trial.try_filling),
    ):
        if model:
            attempt(reader := _reader(settings, model), settings.rules_folder)
            said.append(
                Message(
                    "pipeline.model_works",
                    model=model,
                    place=reader.server.place,
                    job=job,
                    tokens=reader.context(),
                )
            )
    return Message.joined(said, "; ")


def engine_from_settings(settings: Settings | None = None) -> Callable[[Question], Answer]:
    """The engine that the settings (by default, the environment's) choose, with no ledger and no cache."""
    chosen = settings or load_settings()
    if not (model := chosen.llm_model):
        from contract_assets.analysis.analyse import builtin_engine

        return builtin_engine
    from contract_assets.analysis.model.engine import find_clauses

    return lambda question: find_clauses(question, _reader(chosen, model), chosen.rules_folder)


@contextmanager
def _reading(services: Services, document: Document, model: str) -> Iterator["Reader"]:
    """A reader with the cache and outage checks. If the stage fails, the tokens spent are still counted."""
    from contract_assets.analysis.model.outages import OutageCheck

    reader = _reader(services.settings, model, StoredAnswers(services.ledger, document.id))
    reader.outages = OutageCheck(last_server_fault(document))
    try:
        yield reader
    except Failure:
        if spent := _counts(reader.tokens):
            with suppress(Failure), services.ledger.writing() as db:
                counters.add(db, spent)
        raise


def last_server_fault(document: Document) -> Failure | None:
    """The model server's fault that ended the document's previous attempt, if one did."""
    failure_class, code, message = document.error_class, document.error_code, document.error_message
    if failure_class and code and message and code in MODEL_OUTAGES:
        return Failure(failure_class, code, message)
    return None


def _reader(settings: Settings, model: str, cache: "AnswerCache | None" = None) -> "Reader":
    from contract_assets.analysis.model.reading import Reader

    with _opening:
        server = _server(settings.llm_base_url, settings.llm_api_key, settings.llm_seconds)
    return Reader(server, model, settings.llm_context_tokens, cache)


@lru_cache(maxsize=4)
def _server(base_url: str | None, api_key: str | None, seconds: float) -> "Server":
    from contract_assets.analysis.model.server import Server

    return Server(base_url, api_key, seconds)


def _counts(tokens: Tokens) -> list[Count]:
    spent = {"prompt": tokens.prompt, "completion": tokens.completion}
    return [counters.count("model_tokens", number, kind=kind) for kind, number in spent.items() if number]
