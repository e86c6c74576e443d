"""Breaks an edit into steps that each concern one paragraph of the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from contract_assets.exports.redline.differences import paired
from contract_assets.exports.redline.edits import TextEdit
from contract_assets.language.clause_numbers import BULLET, marker_at
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, one_line

_BULLET = re.compile(rf"{BULLET} ")
_BORDER = re.compile(r" ?\| ?")


class Rewording(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int
    words: str


class Removal(NamedTuple):
    paragraph: Paragraph


class Addition(NamedTuple):
    paragraph: Paragraph | None  # The one that it follows.
    words: str
    numbered: bool = False
    like: Paragraph | None = None


Step: TypeAlias = Rewording | Removal | Addition


def steps_of(text: DocumentText, edit: TextEdit) -> list[Step]:
    lines = [line for line in map(one_line, edit.words.splitlines()) if line]
    if edit.end is None:
        after = None if edit.start < 0 else text.paragraph_at(edit.start)
        like = None if edit.like is None else text.paragraph_at(edit.like)
        return [Addition(after, line, edit.numbered and not at, like) for at, line in enumerate(lines)]
    first, last = text.paragraph_at(edit.start), text.paragraph_at(max(edit.end - 1, edit.start))
    if lines:  # In mid-sentence, a space at the edge is a part of the wording.
        lines[0] = " " * (edit.words[0] == " " and edit.start > first.start) + lines[0]
        lines[-1] += " " * (edit.words[-1] == " " and edit.end < last.end)
    olds = [
        Rewording(paragraph, max(edit.start, paragraph.start), min(edit.end, paragraph.end), "")
        for paragraph in text.paragraphs[first.position : last.position + 1]
        # A page's footer may stand between two paragraphs of a clause.
        if paragraph.kind is not ParagraphKind.NOTE or paragraph in (first, last)
    ]
    pairs = paired([text.text[old.start : old.end] for old in olds], lines) if lines else {}
    steps: list[Step] = []
    for at, old in enumerate(olds):
        if at not in pairs:
            is_whole = old.start <= old.paragraph.start + number_length(old.paragraph.text)
            steps.append(Removal(old.paragraph) if is_whole and old.end == old.paragraph.end else old)
            continue
        until = min((other for other in pairs.values() if other > pairs[at]), default=len(lines))
        own, *added = lines[pairs[at] : until]
        if old.end < old.paragraph.end:  # Their paragraph goes on, so ours become lines of it.
            own, added = "\n".join([own, *added]), []
        steps += _in_cells(text, old._replace(words=own))
        steps += (Addition(old.paragraph, line) for line in added)
    return steps


def number_length(words: str) -> int:
    """How many characters the number or the bullet takes that opens a paragraph."""
    if marker := marker_at(words):
        return marker.end
    return bullet.end() if (bullet := _BULLET.match(words)) else 0


def cells_of(words: str) -> list[str]:
    return _BORDER.split(words)


def _in_cells(text: DocumentText, step: Rewording) -> Iterator[Step]:
    """A table's row is reworded cell by cell. If its cells no longer match, the row is replaced."""
    if step.paragraph.kind is not ParagraphKind.TABLE_ROW:
        yield step
        return
    quoted = text.text[step.start : step.end]
    old, new = cells_of(quoted), cells_of(step.words)
    if len(old) != len(new) or any(words and not cell for cell, words in zip(old, new, strict=True)):
        around = text.text[step.paragraph.start : step.start], text.text[step.end : step.paragraph.end]
        yield Removal(step.paragraph)
        yield Addition(step.paragraph, step.words.join(around), like=step.paragraph)
        return
    starts = [0, *(border.end() for border in _BORDER.finditer(quoted))]
    for start, cell, words in zip(starts, old, new, strict=True):
        if cell != words:
            yield Rewording(step.paragraph, step.start + start, step.start + start + len(cell), words)
