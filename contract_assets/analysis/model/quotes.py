"""Finds a model's quotes in the paragraphs that it cited. We keep the document's words, never the model's."""

from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.model.parts import Part, Passage
from contract_assets.analysis.model.replies import LONGEST_QUOTE, Source
from contract_assets.language.folding import QUOTE_MARKS, fold, fold_letters
from contract_assets.language.names import is_blank
from contract_assets.language.roles import is_role
from contract_assets.language.text import DocumentText, ParagraphKind, Span, one_line

_SHORTEST_PROOF = 8  # Letters and digits. A shorter quote, such as "the", could match any paragraph.


class Located(NamedTuple):
    span: Span
    passages: tuple[Passage, ...]  # The consecutive cited passages that hold the span.


class Quotes:
    """Locates a model's quotes in one document, and counts in `rejected` those that are not there."""

    def __init__(self, text: DocumentText) -> None:
        self._text = text
        self.rejected = 0

    def wording(self, source: Source, part: Part) -> Located | None:
        """Find the quote for a clause or a risk. Widen it to whole words, as a server may truncate it."""
        wanted = folded(source.quote)
        is_proof = sum(map(str.isalnum, wanted)) >= _SHORTEST_PROOF
        for start, end, run in _occurrences(source, part):
            if is_proof or any(folded(passage.text) == wanted for passage in run):
                return Located(self._text.span(*self._whole_words(start, end)), run)
        self.rejected += 1
        return None

    def value(self, source: Source, part: Part) -> Span | None:
        """Find the quote for a name, a sum or a date. It must start and end at word boundaries."""
        for start, end, _ in _occurrences(source, part):
            if self._whole_words(start, end) == (start, end):
                return self._with_marks(start, end)
        self.rejected += 1
        return None

    def name(self, source: Source, part: Part) -> Span | None:
        """Find a party's name. A role such as "Buyer", a blank or a whole sentence is not a name."""
        span = self.value(source, part)
        if span is None or len(span.quote) > LONGEST_QUOTE or span.quote == span.quote.lower():
            return None
        return None if is_role(span.quote) or is_blank(fold(span.quote).text) else span

    def _whole_words(self, start: int, end: int) -> tuple[int, int]:
        text = self._text.text
        while start and text[start - 1 : start + 1].isalnum():
            start -= 1
        while end < len(text) and text[end - 1 : end + 1].isalnum():
            end += 1
        return start, end

    def _with_marks(self, start: int, end: int) -> Span:
        """The span, widened to close any quotation marks that are open in it, as in ООО «Ромашка»."""
        text = self._text.text
        inner = [at for at in range(start, end) if text[at] in QUOTE_MARKS]
        if inner and not text[inner[0] + 1].isalnum() and start and text[start - 1] in QUOTE_MARKS:
            start -= 1
        if inner and not text[inner[-1] - 1].isalnum():
            while text[end : end + 1] in QUOTE_MARKS:
                end += 1
        return self._text.span(start, end)


def folded(words: str) -> str:
    """Normalise a quote for comparison, ignoring white space, quotation marks, case, ё, і and ў."""
    return "".join(map(_fold, one_line(words)))


def _fold(char: str) -> str:
    return "" if char == " " or char in QUOTE_MARKS else fold_letters(char.casefold())


def _occurrences(source: Source, part: Part) -> Iterator[tuple[int, int, tuple[Passage, ...]]]:
    if not (wanted := folded(source.quote)):
        return
    for run in _runs(source, part):
        chars = [
            (offset, kept)
            for passage in run
            for offset, char in enumerate(passage.text, passage.start)
            for kept in _fold(char)
        ]
        words = "".join(kept for _, kept in chars)
        at = words.find(wanted)
        while at >= 0:
            yield chars[at][0], chars[at + len(wanted) - 1][0] + 1, run
            at = words.find(wanted, at + 1)


def _runs(source: Source, part: Part) -> list[tuple[Passage, ...]]:
    """Group the cited passages into consecutive runs. A note or footer is a separate run, and splits none."""
    named = set(source.paragraphs)
    body: list[list[Passage]] = [[]]
    notes = []
    for number, passage in enumerate(part, 1):
        if passage.kind is ParagraphKind.NOTE:
            notes += [[passage]] if number in named else []
        elif number in named:
            body[-1].append(passage)
        else:
            body.append([])
    return [tuple(run) for run in (*body, *notes) if run]
