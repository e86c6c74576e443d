"""Turns a comparison into the edits that make the new version of the old one."""

from collections.abc import Iterator, Sequence

from contract_assets.exports.redline.edits import BEFORE_ALL, TextEdit
from contract_assets.features.negotiation.rules.models import ClauseChange, Status, Wording
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.text import DocumentText, ParagraphKind


def edits_between(old: DocumentText, new: DocumentText, changes: Sequence[ClauseChange]) -> list[TextEdit]:
    """A moved clause is deleted and inserted. What the comparison takes for the same stays as it was."""
    edits: list[TextEdit] = []
    after = BEFORE_ALL
    for change in changes:
        is_note = change.new is not None and _is_note(new, change.new)
        if change.old and change.new and not change.moved:
            edits += _in_place(change, change.old, change.new, is_note=_is_note(old, change.old))
        else:
            edits += (
                TextEdit.delete(span.start, span.end) for span in (change.old.spans if change.old else ())
            )
            edits += [TextEdit.insert(after, _words(change.new), is_note=is_note)] if change.new else []
        if change.old and not change.moved and not _is_note(old, change.old):
            after = change.old.spans[-1].start
    return edits


def _in_place(change: ClauseChange, old: Wording, new: Wording, *, is_note: bool) -> Iterator[TextEdit]:
    first, words = old.spans[0], _words(new)
    if change.status is Status.CHANGED:
        yield TextEdit.replace(first.start, old.spans[-1].end, words)
        return
    was, now = (marker.end if (marker := marker_at(quote)) else 0 for quote in (first.quote, words))
    if not is_note and first.quote[:was].split() != words[:now].split():
        yield TextEdit.replace(first.start, first.end, words[:now] + first.quote[was:])


def _words(wording: Wording) -> str:
    return "\n".join(span.quote for span in wording.spans)


def _is_note(text: DocumentText, wording: Wording) -> bool:
    return text.paragraph_at(wording.spans[0].start).kind is ParagraphKind.NOTE
