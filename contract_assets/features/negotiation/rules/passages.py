"""Cutting a text into passages, the paragraph-sized units that a comparison aligns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from contract_assets.analysis.structure import Clause, cut_into_clauses, lineage
from contract_assets.features.negotiation.rules.words import stems_of, tokens_of
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.text import DocumentText, ParagraphKind, Span


@dataclass(frozen=True, slots=True)
class Passage:
    number: str | None  # The number of its clause, or else of the nearest enclosing clause.
    opens_clause: bool  # Whether the passage starts with that number.
    span: Span  # Includes the number.
    words: str  # Excludes the number.
    tokens: tuple[str, ...]
    stems: tuple[str, ...]
    is_note: bool = False


def passages_of(text: DocumentText) -> list[Passage]:
    """The clauses, then each distinct footnote, header and footer. Page numbers are left out,
    and so are reviewers' comments.
    """
    clauses = cut_into_clauses(text)
    found = [passage for clause in clauses for passage in _of_clause(text, clauses, clause)]
    notes = {
        p.text: p.span for p in reversed(text.paragraphs) if p.kind is ParagraphKind.NOTE and not p.is_comment
    }
    return found + [
        Passage(None, False, span, span.quote, tokens_of(span.quote), stems_of(span.quote), is_note=True)
        for span in sorted(notes.values(), key=lambda span: span.start)
        if not is_page_number(span.quote)
    ]


def _of_clause(text: DocumentText, clauses: Sequence[Clause], clause: Clause) -> Iterator[Passage]:
    number = next((above.number for above in lineage(clauses, clause) if above.number), None)
    for place, span in enumerate(clause.spans(text)):
        opens_clause = place == 0 and clause.number is not None
        words = without_number(span.quote) if opens_clause else span.quote
        # A heading's capitals are often a style, which one format keeps and another applies.
        is_heading = span.end <= clause.body_start
        tokens = tokens_of(words.lower() if is_heading else words)
        yield Passage(number, opens_clause, span, words, tokens, stems_of(words))
