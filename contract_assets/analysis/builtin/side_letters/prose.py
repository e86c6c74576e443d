"""A side letter's text with wrapped lines joined and page headers and footers removed.

Offsets in this cleaned text, the prose, can be converted to spans of the document and back.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from contract_assets.language import clause_numbers
from contract_assets.language.clause_numbers import CITING, Style, marker_at
from contract_assets.language.page_numbers import PAGE_LABEL, is_page_number
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, Span

BULLET = lazy(f"{clause_numbers.BULLET} ")
MODAL = lazy(
    r"\b(?:shall|will|must|may|need|can(?:not)?|agrees?|undertakes?|confirms?|acknowledges?|represents?"
    r"|(?:is|are) entitled|(?:has|have) the right|вправе|обяз(?:ан[аы]?|у[ею]тся)|мо(?:жет|гут)"
    r"|получа[ею]т)\b"
)

# A page number with other words on its line ("Alder Fund III | Side Letter | Page 2"), or a page break.
_FOOTER = lazy(
    rf"(?i)(?:.{{0,90}}[-–—|,:·•\[] ?)?{PAGE_LABEL}(?: ?[-–—|·•\]].{{0,90}})?"
    r"|[^.]{0,70}\b(?:side letter|letter agreement|confidential)(?: ?[-–—|/])? \d{1,2}"
    r"|.{0,90}\bpage \d+ of \d+|[\W_]+|\W*(?:page break|continued(?: on next page| overleaf)?)\W*"
)
_RUNNING_HEAD = lazy(r"(?i:side letter\b|confidential\b)|(?:L\.?P|[IVX]{2,}|\b[VX])\b| [/|] ")
_LETTERHEAD_LINES = 8
_LONGEST_FURNITURE = 110
_CLOSED = lazy(r"[.:;!?][\"”»')\]]*$|; (?:and|or|и|или)$")
_LEFT_OPEN = lazy(r"(?:[,(-]|\b(?:the|of|to|an?|and|or|in|by|for|with|any|its|that|[вискоу]|на|по|для))$")
_CITES = lazy(rf"(?i)(?:{CITING}|\b(?:articles?|rules?|стать\w+))$")
_ENDING = 15  # Characters, within which these three patterns match.
_LABEL = lazy(r"(?i)(?:re|to|from|date|subject|attention|attn|by|name|title|fund|investor):|dear ")
# "Eligible: insurers", beneath a clause's heading.
ELIGIBILITY = lazy(r"(?i)[(\[]?(?:eligib\w+(?: \w+)?|appli\w+(?: to)?|available to|threshold|condition):")
# "Each Investor that:", above a list of tests.
LISTS_TESTS = lazy(
    r"(?i)\b(?:(?:each|any|every|an?|to) (?:limited )?(?:investor|partner|holder)s? (?:that|which|who)|if it)"
    r"(?: is| are| has| both| either)*:\s"
)
_SHORTEST_FULL_LINE = 48
_WIDEST_WRAP = 135


class Range(NamedTuple):
    """Offsets in the cleaned text. They differ from offsets in the document."""

    start: int
    end: int


class Line(NamedTuple):
    """A paragraph of the cleaned text, with its wrapped lines joined."""

    start: int
    end: int
    kind: ParagraphKind


class Prose:
    def __init__(self, document: DocumentText) -> None:
        self._document = document
        self._kept = _without_furniture(document.paragraphs)
        self._starts: list[int] = []
        self.lines: list[Line] = []
        is_wrapped = all(len(paragraph.text) <= _WIDEST_WRAP for paragraph in self._kept)
        parts, start = [], 0
        for index, paragraph in enumerate(self._kept):
            end = start + len(paragraph.text)
            runs_on = index > 0 and _runs_on(self._kept[index - 1], paragraph, is_wrapped)
            if runs_on:
                self.lines[-1] = self.lines[-1]._replace(end=end)
            else:
                self.lines.append(Line(start, end, paragraph.kind))
            parts += [" " if runs_on else "\n", paragraph.text]
            self._starts.append(start)
            start = end + 1
        self.text = "".join(parts[1:])

    def words(self, *ranges: Range | Line) -> str:
        return " ".join([self.text[part.start : part.end] for part in ranges])

    def spans(self, ranges: Iterable[Range]) -> tuple[Span, ...]:
        """Converts ranges to spans of the document, one for each paragraph that they touch."""
        places: list[tuple[int, int]] = []
        for start, end in sorted(ranges):
            for index in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
                paragraph = self._kept[index]
                shift = paragraph.start - self._starts[index]
                first, last = max(start + shift, paragraph.start), min(end + shift, paragraph.end)
                if places and first - places[-1][1] <= 1 and places[-1][0] >= paragraph.start:
                    places[-1] = (places[-1][0], max(last, places[-1][1]))
                elif first < last:
                    places.append((first, last))
        return tuple(self._document.span(*place) for place in places)

    def paragraphs_at(self, part: Range) -> list[Paragraph]:
        return self._kept[
            bisect_right(self._starts, part.start) - 1 : bisect_right(self._starts, part.end - 1)
        ]

    def ranges(self, spans: Iterable[Span]) -> list[Range]:
        """Converts spans of the document to ranges of the cleaned text, merging adjacent ones."""
        ranges: list[Range] = []
        for start, end in sorted((self._offset(span.start), self._offset(span.end)) for span in spans):
            if ranges and start <= ranges[-1].end + 1:
                ranges[-1] = Range(ranges[-1].start, max(end, ranges[-1].end))
            elif start < end:
                ranges.append(Range(start, end))
        return ranges

    def sentences(self, part: Range) -> Iterator[Range]:
        for start, end in sentences_of(self.text[part.start : part.end]):
            yield Range(part.start + start, part.start + end)

    def _offset(self, in_document: int) -> int:
        index = bisect_right(self._kept, in_document, key=lambda paragraph: paragraph.start) - 1
        if index < 0:
            return 0
        paragraph = self._kept[index]
        return self._starts[index] + min(in_document, paragraph.end) - paragraph.start


def _without_furniture(body: tuple[Paragraph, ...]) -> list[Paragraph]:
    """Drops notes, page numbers, and the running heads that repeat beside page numbers."""
    numbers = {
        index
        for index, paragraph in enumerate(body)
        if paragraph.kind is ParagraphKind.NOTE
        or (len(paragraph.text) <= _LONGEST_FURNITURE and _FOOTER.fullmatch(paragraph.text))
        or is_page_number(paragraph.text)
    }
    page_turns = {i for i, (one, other) in enumerate(pairwise(body)) if one.page != other.page}
    beside = {i + step for i in numbers for step in (-1, 1)} | page_turns | {i + 1 for i in page_turns}
    short = [i for i in beside - numbers if 0 <= i < len(body) and len(body[i].text) <= _LONGEST_FURNITURE]
    counts = Counter(body[i].text for i in short)
    heads = {
        i
        for i in short
        if (counts[body[i].text] > 1 and i >= _LETTERHEAD_LINES) or _is_running_head(body, i, numbers)
    }
    return [paragraph for index, paragraph in enumerate(body) if index not in numbers and index not in heads]


def _is_running_head(body: tuple[Paragraph, ...], index: int, numbers: set[int]) -> bool:
    """Whether a line beside a page number reads as the document's title, or cuts a sentence in two."""
    text = body[index].text
    following = next((body[i].text for i in range(index + 1, len(body)) if i not in numbers), "")
    capitals = sum(word[0].isupper() for word in text.split())
    is_title = text[0].isupper() and capitals > 0.7 * len(text.split()) and not _LEFT_OPEN.search(text)
    if not is_title or marker_at(text) or PART.match(text) or _CLOSED.search(text):
        return False
    is_beside_number = index >= _LETTERHEAD_LINES and not numbers.isdisjoint((index - 1, index + 1))
    cuts_sentence = following[:1].islower() and not marker_at(following)
    return cuts_sentence or (is_beside_number and bool(_RUNNING_HEAD.search(text)))


def _runs_on(before: Paragraph, line: Paragraph, is_wrapped: bool) -> bool:
    if ParagraphKind.TABLE_ROW in (before.kind, line.kind) or " | " in line.text or BULLET.match(line.text):
        return False
    is_closed = bool(_CLOSED.search(before.text, len(before.text) - _ENDING))
    if marker := marker_at(line.text):
        if is_closed or line.kind is ParagraphKind.HEADING:
            return False
        # "Section" / "5.2 of the Agreement" and "thirty" / "(30) days" are one sentence, cut before a number.
        cites = _CITES.search(before.text, len(before.text) - _ENDING)
        counts = marker.style in (Style.DECIMAL, Style.DIGIT) and line.text[marker.end :][:1].islower()
        return bool(
            cites or (marker.word and _LEFT_OPEN.search(before.text, len(before.text) - _ENDING))
        ) or (counts and not before.text.endswith((",", " and", " or")))
    if not is_wrapped and PART.match(line.text) and not _LEFT_OPEN.search(before.text[-_ENDING:]):
        return False
    if line.text[0].islower():
        return not before.text.endswith(":") and not line.text.startswith(("c/o", "г. "))
    if is_closed or ParagraphKind.HEADING in (before.kind, line.kind) or _LABEL.match(line.text):
        return False
    if len(before.text) < _SHORTEST_FULL_LINE or _LABEL.match(before.text) or ELIGIBILITY.match(before.text):
        return False
    lower = sum(word.islower() for word in before.text.split())
    is_sentence = lower >= 3 and (is_wrapped or len(before.text) > _WIDEST_WRAP or MODAL.search(before.text))
    return bool(
        _LEFT_OPEN.search(before.text, len(before.text) - _ENDING)
        or (is_sentence and not PART.match(before.text))
    )


# "Part B: Large investors", "Schedule 2", "Раздел II."
PART = lazy(
    r"(?:(?i:part|item|schedule|annex|appendix|exhibit|раздел|часть|приложение) (?:№ ?)?"
    r"(?:[A-ZА-Я]|[IVX]+|\d+|One|Two|Three)"
    r"|(?i:section) [A-H]|(?i:article) [IVX]+|(?i:schedule|annex|appendix)(?=$|:))(?=$|[.:]| [-–—(A-ZА-Я])"
)
