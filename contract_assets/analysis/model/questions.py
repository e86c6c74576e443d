"""Asks a model a person's question about a document, and keeps only answers whose quotes are in it."""

import json
from pathlib import Path
from typing import NamedTuple

from contract_assets.analysis.model.parts import passages_of
from contract_assets.analysis.model.prompts import load_prompt
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.reading import Reader, Task
from contract_assets.analysis.model.replies import LONGEST_QUOTE, QuestionReply, terms_schema
from contract_assets.analysis.structure import clause_number_at, cut_into_clauses
from contract_assets.language.text import DocumentText, Span, one_line
from contract_assets.messages import Message


class Answered(NamedTuple):
    answer: str
    span: Span
    clause_number: str | None


class Answers(NamedTuple):
    found: list[Answered]  # One at most for each part of the document.
    dropped: int  # Answers without a true quote.
    warnings: list[Message]


def answer(text: DocumentText, question: str, reader: Reader, rules_folder: Path | None) -> Answers:
    prompt = load_prompt("question", rules_folder).text
    instructions = f"{prompt}\n\n# The question\n\n{json.dumps(question, ensure_ascii=False)}"
    task = Task(instructions, {}, QuestionReply, lambda _: terms_schema(["answer"]))
    clauses, quotes, found = cut_into_clauses(text), Quotes(text), []
    for part, reply in reader.read(passages_of(text, clauses), task):
        said = one_line(reply.answer.value)[:LONGEST_QUOTE] if reply.answer else ""
        if reply.answer and said and (place := quotes.wording(reply.answer, part)):
            found.append(Answered(said, place.span, clause_number_at(clauses, place.span.start)))
    return Answers(found, quotes.rejected, sorted(reader.warnings))
