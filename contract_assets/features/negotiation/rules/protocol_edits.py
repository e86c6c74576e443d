"""Turns a protocol's rows into edits of the contract's text. Only our wordings and comments go into them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from contract_assets.analysis.headings import opens_annex, opens_signatures
from contract_assets.analysis.structure import Clause, cut_into_clauses, lineage
from contract_assets.exports.redline.edits import TextEdit
from contract_assets.features.negotiation.rules.citations import Citation
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.language.clause_numbers import follows, marker_at, without_own_number
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, Span

_DETAILS = re.compile(r"(?i)реквизиты|рэквізіты|подписи сторон|адреса сторон|signatures")
_ANNEXES = re.compile(r"(?i)приложени|дадатк|annexes|schedules|exhibits")
_VERB = re.compile(r"(?i)[еаяюуи]т(?:ся)?\b|ны\b|\b(?:shall|is|are|may)\b")  # «указаны», «являются»
_LONGEST_TITLE = 80


def edits_of(text: DocumentText, rows: Sequence[Row], comments: Mapping[str, str]) -> list[TextEdit]:
    """An edit for each row, in their order. `comments` are those for the other side, by a row's key."""
    edits = []
    for row in rows:
        ours, comment = row.point.ours, comments.get(row.key)
        if request := row.point.renumbering:
            ours, comment = row.point.words, f"{request}.\n{comment or ''}".strip()
        if row.span is None:
            after, sibling = _end_of(row.after, row.point.after) if row.after else end_of_terms(text)
            ours = f"{row.point.number}. {ours}" if row.point.number else ours
            edits.append(TextEdit.insert(after, ours, comment, numbered=sibling is not None, like=sibling))
        elif row.point.is_struck:
            edits.append(TextEdit.delete(row.span.start, row.span.end, comment))
        else:
            number = row.point.citation.number if row.point.citation else None
            is_repeated = number and not row.span.quote.startswith(number)
            words = without_own_number(ours, number) if is_repeated else ours
            edits.append(TextEdit.replace(row.span.start, row.span.end, words or ours, comment))
    return edits


def _end_of(span: Span, cited: Citation | None) -> tuple[int, int | None]:
    return span.end - 1, span.start if cited and cited.number else None


def end_of_terms(text: DocumentText) -> tuple[int, int | None]:
    """Where a clause that the contract lacks goes: before the details, the signatures and the annexes.

    Returns an offset in the paragraph that it follows, and one in any clause that it is numbered like.
    """
    clauses = cut_into_clauses(text)
    terms = list(_terms(text, clauses))
    if not terms:
        body = [paragraph for paragraph in text.paragraphs if paragraph.kind is not ParagraphKind.NOTE]
        return (body or text.paragraphs)[-1].start, None
    after, last = next((term for term in reversed(terms) if term[1].number), terms[-1])
    numbered = [clause for clause in lineage(clauses, last) if clause.number and not clause.is_item]
    # A section whose heading has a line of its own gets the clause as one more paragraph.
    with_words = [clause for clause in numbered if clause.body_start < clause.pieces[0].end]
    # «Статья 9. Срок. Споры» is all heading.
    with_words = [it for it in with_words if not text.text[it.pieces[0].end - 1].isalpha()] or with_words
    return after, (with_words[-1].start if with_words else None)


def _terms(text: DocumentText, clauses: Sequence[Clause]) -> Iterator[tuple[int, Clause]]:
    """The clauses that state terms, each with the start of its last paragraph that does."""
    last: tuple[int, ...] = ()
    has_begun = is_past_the_end = False  # A table of contents also names the signatures and the annexes.
    for clause in clauses:
        marker = marker_at(text.text[clause.start : clause.pieces[0].end]) if clause.number else None
        if marker and marker.is_decimal:
            if is_past_the_end and not follows(marker.value, last):  # An annex numbers its clauses afresh.
                return
            last, is_past_the_end = marker.value, False
        top = list(lineage(clauses, clause))[-1]
        heading, paragraphs = top.heading or "", [text.paragraphs[piece.paragraph] for piece in clause.pieces]
        own = list(takewhile(lambda paragraph: not _opens_details(paragraph.text), paragraphs))
        ends = [p.start for p in own if p.end > clause.body_start and _is_statement(p)]
        is_past_the_end |= has_begun and clause is top and top.number is None and opens_annex(heading)
        if ends and not (
            is_past_the_end or _opens_details(heading) or (top.number and _ANNEXES.search(heading))
        ):
            has_begun |= clause.number is not None
            yield ends[-1], clause
        is_past_the_end |= has_begun and len(own) < len(paragraphs)


def _opens_details(words: str) -> bool:
    """Whether a paragraph is the title of the parties' details, or a line that only they would have."""
    is_title = len(words) < _LONGEST_TITLE and _DETAILS.search(words) and not _VERB.search(words)
    return bool(is_title) or opens_signatures(words)


def _is_statement(paragraph: Paragraph) -> bool:
    words = paragraph.text
    lacks_only_a_stop = len(words) > _LONGEST_TITLE and words[-1].isalnum() and bool(_VERB.search(words))
    is_ended = lacks_only_a_stop or (words.endswith((".", ";")) and len(words.split()) > 3)
    return is_ended and paragraph.kind is not ParagraphKind.TABLE_ROW
