"""The entry point: a contract's file and a list of edits become a DOCX with tracked changes."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence

from contract_assets.exports.redline.clean_copy import clean_copy
from contract_assets.exports.redline.edits import CannotPlace, Redline, Report, TextEdit, Unplaced
from contract_assets.exports.redline.marking import Marking
from contract_assets.exports.redline.packing import WordFile
from contract_assets.exports.redline.steps import steps_of
from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.extract import document_in
from contract_assets.extraction.models import Extraction, Limits
from contract_assets.language.text import DocumentText, one_line
from contract_assets.messages import Message, in_language

_LONGEST_QUOTE = 120


def write_redline(
    data: bytes | None, extraction: Extraction, edits: Sequence[TextEdit], author: str, limits: Limits
) -> Redline:
    """`extraction` is what was read from `data`, which only a DOCX needs to give.

    Of two edits of the same words, the first is made.
    """
    text, theirs = extraction.text, their_file(data, limits) if data else None
    file = theirs or WordFile(clean_copy(text), limits)
    marking = Marking(file.markup, text, one_line(author), limits)
    unplaced: list[Unplaced] = []
    taken: list[tuple[int, int]] = []  # In order.
    changes, comments = 0, []
    for position, edit in enumerate(edits):
        remarks, marked = [edit.comment or ""], []
        try:
            _check(edit, text, taken, is_their_file=theirs is not None)
            marked = marking.make(steps_of(text, edit))
            if edit.end is not None:
                insort(taken, (edit.start, edit.end))
        except CannotPlace as refusal:
            quote = "" if edit.end is None else text.text[max(edit.start, 0) : edit.end]
            unplaced.append(Unplaced(edit=position, theirs=quote, ours=edit.words, reason=refusal.reason))
            remarks.insert(0, _proposal(unplaced[-1], text))
        changes += bool(marked)
        if remark := "\n".join(remarks).strip():
            comments.append((marking.range_for_comment(marked, edit.start), remark))
    renumbered = marking.finish()
    for elements, remark in comments:
        file.comment(elements, remark, marking.tracker)
    marking.tracker.keep_paragraphs_apart()
    cautions = [*_of_the_source(extraction, theirs), *map(_caution, unplaced)]
    if renumbered:
        old, new = (number.rstrip(".") for number in renumbered[0])
        cautions.append(Message("exports.renumbered", old=old, new=new))
    report = Report(
        is_their_file=theirs is not None, changes=changes, unplaced=tuple(unplaced), cautions=tuple(cautions)
    )
    return Redline(file.saved(marking.tracker.changed), report)


def their_file(data: bytes, limits: Limits) -> WordFile | None:
    data, _ = document_in(data, limits)
    file = WordFile(data, limits) if flavour_of(data) is Flavour.DOCX else None
    return file if file and file.is_plain else None


def _check(edit: TextEdit, text: DocumentText, taken: list[tuple[int, int]], *, is_their_file: bool) -> None:
    if edit.end is None:
        if edit.is_note and is_their_file:
            raise CannotPlace(Message("exports.new_note"))
    elif not 0 <= edit.start <= edit.end <= len(text.text):
        raise CannotPlace(Message("exports.not_typed"))
    elif (before := bisect_left(taken, (edit.end,))) and edit.start < taken[before - 1][1]:
        raise CannotPlace(Message("exports.overlaps"))


def _proposal(unplaced: Unplaced, text: DocumentText) -> str:
    """An edit put as a comment for the other side, in the contract's language."""
    code = "add" if not unplaced.theirs else "replace" if unplaced.ours else "delete"
    words = {name: getattr(unplaced, name) for name in ("theirs", "ours") if getattr(unplaced, name)}
    is_cyrillic = sum("а" <= letter <= "я" for letter in text.text) > len(text.text) / 10
    return in_language(Message(f"exports.proposal_{code}", **words), "ru" if is_cyrillic else "en")


def _caution(unplaced: Unplaced) -> Message:
    words = one_line(unplaced.theirs or unplaced.ours)
    quote = words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + "…"
    return Message("exports.unplaced", words=quote, reason=unplaced.reason)


def _of_the_source(extraction: Extraction, theirs: WordFile | None) -> Iterator[Message]:
    facts = extraction.facts
    if theirs:
        if theirs.is_protected:
            yield Message("exports.protected")
        if any(paragraph.is_comment for paragraph in extraction.text.paragraphs):
            yield Message("exports.holds_comments")
        return
    yield Message("exports.clean_copy", format=facts.format.upper())
    if facts.ocr_pages:
        yield Message("exports.read_by_ocr")
    if facts.unread_pages or facts.unread_places:
        yield Message("exports.partly_unread")
