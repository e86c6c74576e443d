"""The model engine: asks a model for a document's clauses and risks, with the prompt for its kind."""

from collections.abc import Sequence
from pathlib import Path

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.model.drafting import clauses_of
from contract_assets.analysis.model.parts import Part, passages_of
from contract_assets.analysis.model.prompts import Prompt, load_prompt
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.reading import Reader, Task
from contract_assets.analysis.model.replies import AnalysisReply, analysis_schema, most_clauses
from contract_assets.analysis.model.risks import findings_of
from contract_assets.analysis.model.terms import hints_of
from contract_assets.analysis.models import Answer, Mention, Question
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.text import one_line
from contract_assets.messages import Message

_NAMES = {Kind.CONTRACT: (), Kind.ISL: ("investor", "fund"), Kind.MSL: ("fund",)}
_REPLY_TOKENS = 50  # The size of one clause in a reply, with a short quote.


def find_clauses(question: Question, reader: Reader, rules_folder: Path | None = None) -> Answer:
    """Analyse one document. Pass a new `reader` each time, since it collects tokens and warnings."""
    prompt = load_prompt(question.kind, rules_folder)
    outline, quotes = cut_into_clauses(question.text), Quotes(question.text)
    replies = list(reader.read(passages_of(question.text, outline), task_for(question, prompt)))
    clauses = clauses_of(replies, question, outline, quotes)
    letter_end = question.terms.covering_letter_end if question.terms else 0
    findings = tuple(f for f in findings_of(replies, outline, quotes) if f.spans[0].start >= letter_end)
    mentions = {name: _mention(name, replies, quotes) for name in _NAMES[question.kind]}
    answer = Answer(
        engine="model",
        version=prompt.version,
        model=reader.model,
        clauses=clauses,
        findings=findings,
        investor=mentions.get("investor"),
        fund=mentions.get("fund"),
        tokens=reader.tokens,
    )
    if question.kind is not Kind.CONTRACT:
        from contract_assets.analysis.model.letters import with_letter_terms

        answer = with_letter_terms(answer, question, replies, quotes)
    warnings = sorted(reader.warnings)
    if quotes.rejected:
        warnings.append(Message("analysis.model_quotes_rejected", count=quotes.rejected))
    return answer.model_copy(update={"rejected_quotes": quotes.rejected, "warnings": tuple(warnings)})


def task_for(question: Question, prompt: Prompt) -> Task[AnalysisReply]:
    categories = question.catalogue.categories
    ids = [category.id for category in categories]
    catalogue = "\n".join(f"- {c.id}: {one_line(c.description or c.name)}" for c in categories)
    return Task(
        instructions=f"{prompt.text}\n\n# Catalogue\n\n{catalogue}",
        hints=hints_of(question.terms) if question.terms and question.kind is Kind.CONTRACT else {},
        shape=AnalysisReply,
        schema=lambda part: analysis_schema(ids, _NAMES[question.kind], len(part)),
        categories=ids,
        reply_tokens=_REPLY_TOKENS,
        is_full=_is_full,
    )


def _is_full(reply: AnalysisReply, part: Part) -> bool:
    """Whether the reply lists as many distinct clauses as the schema allows, so that some may be missing."""
    distinct = {(c.category, *(n for source in c.sources for n in source.paragraphs)) for c in reply.clauses}
    return len(distinct) == most_clauses(len(part))


def _mention(name: str, replies: Sequence[tuple[Part, AnalysisReply]], quotes: Quotes) -> Mention | None:
    """The first name that the model gave as `name` ("investor" or "fund") and that occurs in the text."""
    named = [quotes.name(source, part) for part, reply in replies if (source := getattr(reply, name))]
    return next((Mention(name=one_line(span.quote), spans=(span,)) for span in named if span), None)
