"""Turns a protocol's rows into edits of the contract's text. Only our wordings and comments go into them."""

import re
from collections.abc import Mapping, Sequence

from contract_assets.analysis.headings import opens_annex, opens_signatures
from contract_assets.analysis.structure import Clause, cut_into_clauses, lineage
from contract_assets.exports.redline.edits import TextEdit
from contract_assets.features.negotiation.rules.places import Citation
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.language.clause_numbers import without_own_number
from contract_assets.language.text import DocumentText, ParagraphKind, Span

_NO_TERMS = re.compile(
    r"(?i)реквизит|рэквізіт|подписи|адреса|приложени|signatures|annexes|schedules|exhibits"
)


def edits_of(text: DocumentText, rows: Sequence[Row], comments: Mapping[str, str]) -> list[TextEdit]:
    """An edit for each row, in their order. `comments` are those for the other side, by a row's key."""
    edits = []
    for row in rows:
        ours, comment = row.point.ours, comments.get(row.key)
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
    terms: list[tuple[int, Clause]] = []
    for clause in clauses:
        above = list(lineage(clauses, clause))
        heading = above[-1].heading or ""
        if terms and terms[-1][1].number and above[-1].number is None and opens_annex(heading):
            break
        if not _NO_TERMS.search(heading) and (end := _last_statement(text, clause)) is not None:
            terms.append((end, clause))
    if not terms:
        body = [paragraph for paragraph in text.paragraphs if paragraph.kind is not ParagraphKind.NOTE]
        return (body or text.paragraphs)[-1].start, None
    after, last = next((term for term in reversed(terms) if term[1].number), terms[-1])
    numbered = [clause for clause in lineage(clauses, last) if clause.number and not clause.is_item]
    # A section whose heading has a line of its own gets the clause as one more paragraph.
    with_words = [clause for clause in numbered if clause.body_start < clause.pieces[0].end]
    return after, (with_words[-1].start if with_words else None)


def _last_statement(text: DocumentText, clause: Clause) -> int | None:
    """The start of the clause's last paragraph that reads as a term, and not as a detail or a signature."""
    found = None
    for piece in clause.pieces:
        paragraph = text.paragraphs[piece.paragraph]
        is_title = (
            len(paragraph.text) < 80 and piece.start > clause.start and _NO_TERMS.search(paragraph.text)
        )
        if opens_signatures(paragraph.text) or (is_title and not paragraph.text.endswith((".", ";"))):
            break
        is_statement = paragraph.text.endswith((".", ";")) and len(paragraph.text.split()) > 3
        if piece.end > clause.body_start and paragraph.kind is not ParagraphKind.TABLE_ROW and is_statement:
            found = piece.start
    return found
