"""Counts the paragraphs that drafts cover, so that a reviewer sees what the engine left out."""

from bisect import bisect_right
from collections.abc import Sequence

from contract_assets.analysis.headings import is_heading
from contract_assets.analysis.models import Coverage, ProposedClause
from contract_assets.language.text import DocumentText, ParagraphKind


def coverage_of(text: DocumentText, clauses: Sequence[ProposedClause]) -> Coverage:
    """A paragraph is covered when a draft's span touches it.

    Headings, notes and lines without a letter hold no term, so they count only when a draft touches them.
    """
    covered: set[int] = set()
    starts = [paragraph.start for paragraph in text.paragraphs]
    for clause in clauses:
        for span in clause.spans:
            # A span that opens with a line feed does not touch the paragraph before it.
            first, last = bisect_right(starts, span.start + 1) - 1, bisect_right(starts, span.end - 1)
            covered.update(range(first, last))
    uncovered = tuple(
        paragraph.position
        for paragraph in text.paragraphs
        if paragraph.position not in covered
        and paragraph.kind is not ParagraphKind.NOTE
        and any(map(str.isalpha, paragraph.text))
        and not is_heading(paragraph)
    )
    return Coverage(
        paragraphs=len(covered) + len(uncovered),
        covered=len(covered),
        uncovered=len(uncovered),
        uncovered_paragraphs=uncovered,
    )
