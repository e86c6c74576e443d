"""Finding a model's quote in the paragraphs that it named. What is kept is our slice, never its words."""

from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.model.parts import Part, Passage
from contract_assets.analysis.model.replies import LONGEST_QUOTE, Source
from contract_assets.language.folding import QUOTE_MARKS, fold, fold_letters
from contract_assets.language.names import is_blank
from contract_assets.language.roles import is_role
from contract_assets.language.text import DocumentText, ParagraphKind, Span, one_line

_SHORTEST_PROOF = 8  # Letters and digits. "the" stands in any paragraph, and proves no reading of it.


class Located(NamedTuple):
    span: Span
    passages: tuple[Passage, ...]  # The unbroken run of named ones that holds the span.


class Quotes:
    """Grounds one document's quotes, and counts those that it cannot."""

    def __init__(self, text: DocumentText) -> None:
        self._text = text
        self.rejected = 0

    def wording(self, source: Source, part: Part) -> Located | None:
        """Words that stand for a clause or a risk, widened to whole words: a server may cut a quote short."""
        wanted = folded(source.quote)
        is_proof = sum(map(str.isalnum, wanted)) >= _SHORTEST_PROOF
        for start, end, run in _occurrences(source, part):
            if is_proof or any(folded(passage.text) == wanted for passage in run):
                return Located(self._text.span(*self._whole_words(start, end)), run)
        self.rejected += 1
        return None

    def value(self, source: Source, part: Part) -> Span | None:
        """Words that state a name, a sum or a date. They may not start or stop inside a word."""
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
        """With the other half of a pair of quote marks that it holds: ООО «Ромашка»."""
        text = self._text.text
        inner = [at for at in range(start, end) if text[at] in QUOTE_MARKS]
        if inner and not text[inner[0] + 1].isalnum() and start and text[start - 1] in QUOTE_MARKS:
            start -= 1
        if inner and not text[inner[-1] - 1].isalnum():
            while text[end : end + 1] in QUOTE_MARKS:
                end += 1
        return self._text.span(start, end)


def folded(words: str) -> str:
    """Without what a model may get wrong and still be quoting: white space, quote marks, case, ё, і and ў."""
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
    """The named passages that follow one another. A page's footer breaks no run, and is one of its own."""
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
