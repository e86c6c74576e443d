"""Puts a column's question to the model, and stores the answer if its quote is in the document."""

from contract_assets.features.grid.rules.answers import MOST_QUOTES
from contract_assets.features.grid.rules.models import Cell, Column, Kept, Quote, State
from contract_assets.features.grid.tables import grid_answers
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, facts, results
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass
from contract_assets.pipeline import model_calls
from contract_assets.pipeline.services import Services


def ask(services: Services, document_id: str, question: Column, asker: str) -> None:
    """A fault of the server is raised. One that is the document's is stored as the reason for "not read"."""
    with services.ledger.reading() as db:
        document, text = documents.get(db, document_id), results.load_extraction(db, document_id).text
    try:
        cell = _answer(services, document, text, question.name)
    except Failure as failure:
        if failure.failure_class is not FailureClass.PERMANENT:
            raise
        cell = Cell.not_read(failure.message)
    kept = Kept(cell=cell, text_digest=document.text_digest, model=services.settings.llm_model)
    with services.ledger.writing() as db:
        documents.get(db, document.id, lock=True)  # It may have been deleted meanwhile.
        facts.append(db, grid_answers, document.id, question.key.casefold(), kept, asker)


def _answer(services: Services, document: Document, text: DocumentText, question: str) -> Cell:
    found, dropped, warnings = model_calls.answer_question(services, document, text, question)
    if not found:
        return Cell.not_read(Message("grid.dropped")) if dropped else Cell.not_found(*warnings)
    found = found[:MOST_QUOTES]
    return Cell(
        state=State.FOUND,
        answer=Message.verbatim("; ".join(dict.fromkeys(each.answer for each in found))),
        quotes=tuple(
            Quote(document=document.id, span=it.span, clause_number=it.clause_number) for it in found
        ),
        notes=(Message("grid.by_model", model=str(services.settings.llm_model)), *warnings),
    )
