"""Turns a model's replies into proposed clauses: checks their quotes and joins those split between parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from contract_assets.analysis.model.parts import Border, Part, Passage
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.replies import AnalysisReply, ClauseReply
from contract_assets.analysis.models import ProposedClause, Question
from contract_assets.analysis.structure import Clause, clause_number_at
from contract_assets.language.text import DocumentText, ParagraphKind, Span

# The model's own rating of its confidence, as a number. It is not calibrated, so even "high" stays modest.
_CONFIDENCE = {"high": 0.8, "medium": 0.6, "low": 0.4}


@dataclass
class _Draft:
    category: str
    confidence: float
    anchor: int  # Where its first quote starts.
    passages: list[Passage]


def clauses_of(
    replies: Iterable[tuple[Part, AnalysisReply]],
    question: Question,
    outline: Sequence[Clause],
    quotes: Quotes,
) -> tuple[ProposedClause, ...]:
    drafts: list[_Draft] = []
    last: Passage | None = None
    for part, reply in replies:
        body = [passage for passage in part if passage.kind is not ParagraphKind.NOTE]
        at_the_cut = {draft.category: draft for draft in drafts if last in draft.passages}
        for draft in _distinct(filter(None, (_grounded(clause, part, quotes) for clause in reply.clauses))):
            if _continues(draft, body[0]) and (begun := at_the_cut.pop(draft.category, None)):
                begun.passages += draft.passages
                begun.confidence = max(begun.confidence, draft.confidence)
            else:
                drafts.append(draft)
        last = body[-1] if body else last
    drafts.sort(key=lambda draft: (min(draft.passages).start, draft.anchor))
    return tuple(
        ProposedClause(
            category=draft.category,
            confidence=draft.confidence,
            spans=_spans(question.text, draft.passages),
            clause_number=clause_number_at(outline, draft.anchor),
        )
        for draft in drafts
    )


def _grounded(clause: ClauseReply, part: Part, quotes: Quotes) -> _Draft | None:
    """Builds a draft from the model's quotes that occur in the document's body. None if no quote does."""
    found = filter(None, (quotes.wording(source, part) for source in clause.sources))
    if not (located := [one for one in found if one.passages[0].kind is not ParagraphKind.NOTE]):
        return None
    passages = dict.fromkeys(passage for one in located for passage in one.passages)
    first = located[0]
    return _Draft(clause.category, _CONFIDENCE[clause.confidence], first.span.start, list(passages))


def _distinct(drafts: Iterable[_Draft]) -> Iterable[_Draft]:
    """Drop exact duplicates, keeping the most confident.

    Drafts that only overlap are all kept, since the tiers of a master letter share their opening words.
    """
    surest_last = sorted(drafts, key=lambda draft: draft.confidence)
    return {(draft.category, frozenset(draft.passages)): draft for draft in surest_last}.values()


def _continues(draft: _Draft, first: Passage) -> bool:
    """Whether the draft may continue a clause from the previous part. A table row never does."""
    is_inside = first.border >= Border.PARAGRAPHS and first.kind is not ParagraphKind.TABLE_ROW
    return is_inside and first in draft.passages


def _spans(text: DocumentText, passages: Sequence[Passage]) -> tuple[Span, ...]:
    """The passages as spans. Adjacent passages of one paragraph are merged."""
    spans = []
    for _, same in groupby(sorted(passages), key=lambda passage: passage.paragraph):
        first, *rest = same
        start, end = first.start, first.end
        for passage in rest:
            if passage.start > end + 1:
                spans.append(text.span(start, end))
                start = passage.start
            end = passage.end
        spans.append(text.span(start, end))
    return tuple(spans)
