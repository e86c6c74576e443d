"""Cuts a document's text into clauses, by their numbers and headings."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from contract_assets.analysis.headings import heading_of, opens_annex, opens_signatures
from contract_assets.language.clause_numbers import CITING, DIVISION, Marker, Style, follows, marker_at
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind, Span

_LETTERS = (Style.LETTER, Style.DOTTED_LETTER)


class Piece(NamedTuple):
    """The part of one paragraph that belongs to a clause. Usually that is the whole paragraph."""

    paragraph: int
    start: int
    end: int


class Clause(NamedTuple):
    """One clause of a document, without its sub-clauses. Those point to it through `parent`."""

    number: str | None  # "5.2" or "5.2(a)". None for a preamble, an annex or a clause with only a heading.
    heading: str | None  # On a line of its own, or before the clause's first sentence.
    parent: int | None  # An index into the document's clauses.
    pieces: tuple[Piece, ...]
    start: int
    body_start: int  # Past the number and the heading. Equals `end` when there is nothing more.
    end: int
    is_item: bool = False  # Whether it is a list item, such as (a) or (iv).
    resumes_at: int | None = None  # In a list's last item: where the text around the list goes on.

    @property
    def has_body(self) -> bool:
        return self.body_start < self.end

    def spans(self, text: DocumentText) -> tuple[Span, ...]:
        """The clause's text as one span for each paragraph, which leaves out page footers between them."""
        return tuple(text.span(piece.start, piece.end) for piece in self.pieces)


@lru_cache(maxsize=1)  # The engine and the playbook ask for the same text in turn.
def cut_into_clauses(text: DocumentText) -> tuple[Clause, ...]:
    """Returns the clauses in order. All text except headers, footers and footnotes is in exactly one."""
    outline = _Outline()
    for paragraph in text.paragraphs:
        if paragraph.kind is not ParagraphKind.NOTE:
            outline.read(paragraph)
    return tuple(map(_OpenClause.closed, outline.clauses))


def clause_at(clauses: Sequence[Clause], offset: int) -> Clause | None:
    index = bisect_right(clauses, offset, key=attrgetter("start")) - 1
    if index >= 0 and offset < clauses[index].end:
        return clauses[index]
    return None


def clause_number_at(clauses: Sequence[Clause], offset: int) -> str | None:
    """The number that a lawyer would cite for this offset: the clause's own, or its nearest parent's."""
    clause = clause_at(clauses, offset)
    if clause is None:
        return None
    own = [c for c in lineage(clauses, clause) if c.resumes_at is None or offset < c.resumes_at]
    return next((c.number for c in own if c.number), None)


def lineage(clauses: Sequence[Clause], clause: Clause) -> Iterator[Clause]:
    """Yields the clause, then its parent, and so on up to its top-level section."""
    yield clause
    while clause.parent is not None:
        clause = clauses[clause.parent]
        yield clause


# The end of a sentence or of a heading in capitals, before something that may be a clause's number.
_INLINE_NUMBER = lazy(
    r" (?=[-\dA-ZА-Я])(?:(?<=[.:;] )|(?<=[.:;][\"”»)] )|(?<=[A-ZА-Я]{3} ))(?:-?\d{1,3}-? )??"
    rf"(?=(?:{DIVISION} )?[\dIVX]{{1,4}}[. ])"
)
# A caption that lost its line: after a page's number, and before a title in capitals.
_INLINE_ANNEX = lazy(
    r"[0-9](?<![\w.][0-9]{2})(?<![^\d -][0-9])-? (?P<caption>(?=[A-Z])"
    r"(?i:annex|exhibit|schedule|appendix) [A-H1-9]) [A-Z]{4}"
)
# "п. 5.2", "SECTION 5.2": a reference to a clause, though a full stop or capitals come before the number.
_REFERENCE = lazy(rf"(?i)(?:{CITING}|\b(?:ст|ч|арт|no|sec|art|cl|para|articles?|and|exhibit))\.? $")


@dataclass(slots=True)
class _OpenClause:
    marker: Marker | None
    number: str | None
    heading: str | None
    parent: int | None
    body_start: int
    is_annex: bool = False
    resumes_at: int | None = None
    pieces: list[Piece] = field(default_factory=list)

    @property
    def has_body(self) -> bool:
        return self.body_start < self.pieces[-1].end

    @property
    def may_end_a_list(self) -> bool:
        is_item = self.marker is not None and not self.marker.is_decimal and self.marker.value > (1,)
        return is_item and not self.heading

    def closed(self) -> Clause:
        is_item = self.marker is not None and not self.marker.is_decimal
        pieces, start, end = tuple(self.pieces), self.pieces[0].start, self.pieces[-1].end
        body_start = min(self.body_start, end)
        return Clause(
            self.number, self.heading, self.parent, pieces, start, body_start, end, is_item, self.resumes_at
        )


class _Outline:
    """Reads paragraphs in order, and keeps the path from the current section down to the current clause."""

    def __init__(self) -> None:
        self.clauses: list[_OpenClause] = []
        self._path: list[int] = []
        self._last_decimal: tuple[int, ...] = ()
        self._has_stopped = False  # Whether the last words read end with a full stop.

    def read(self, paragraph: Paragraph) -> None:
        caption = _INLINE_ANNEX.search(paragraph.text) if self.clauses and paragraph.text[0] < "А" else None
        stop = caption.start("caption") - 1 if caption else len(paragraph.text)
        marker = self._opening_marker(paragraph)
        if marker and marker.is_decimal:
            self._last_decimal = marker.value
        start = 0
        for found in _INLINE_NUMBER.finditer(paragraph.text, marker.end if marker else 0, stop):
            if following := self._inline_marker(paragraph.text, found.end()):
                self._add(paragraph, start, found.end() - 1, marker)
                start, marker, self._last_decimal = found.end(), following, following.value
        self._add(paragraph, start, stop, marker)
        if caption:
            self._add(paragraph, stop + 1, caption.end("caption"), None)
            self._add(paragraph, caption.end("caption") + 1, len(paragraph.text), None)

    def _opening_marker(self, paragraph: Paragraph) -> Marker | None:
        marker = marker_at(paragraph.text)
        if marker and not marker.is_decimal:  # (i) is a letter after (h), else a Roman numeral.
            open_markers = [above for index in self._path if (above := self.clauses[index].marker)]
            last_letter = next((m.value[0] for m in open_markers if m.style in _LETTERS), 0)
            return marker_at(paragraph.text, last_letter=last_letter)
        if marker is None or follows(marker.value, self._last_decimal):
            return marker
        # Out of sequence, it may be a table's row, an address, a sum or a reference that a line break split.
        words = paragraph.text[marker.end :]
        has_stop = paragraph.text[: marker.end].rstrip().endswith(".")
        if paragraph.kind is ParagraphKind.TABLE_ROW and len(marker.value) == 1:
            return None
        if marker.word or has_stop or paragraph.kind is ParagraphKind.HEADING:
            return marker
        return marker if len(marker.value) > 1 and not words[:1].islower() else None

    def _inline_marker(self, line: str, position: int) -> Marker | None:
        """Reads a clause number in mid-paragraph. It must be next in sequence and precede a capital."""
        marker = marker_at(line, position)
        if not (marker and marker.is_decimal and follows(marker.value, self._last_decimal)):
            return None
        first = line[marker.end : marker.end + 1]
        opens_a_clause = (
            (first.isupper() or first in ('"', "“", "«"))
            and (marker.word or "." in line[position : marker.end])
            and not _REFERENCE.search(line, max(position - 10, 0), position)
        )
        return marker if opens_a_clause else None

    def _add(self, paragraph: Paragraph, start: int, end: int, marker: Marker | None) -> None:
        words_start = min(marker.end, end) if marker else start
        words = paragraph.text[words_start:end]
        heading, length = heading_of(words, marker, paragraph.kind)
        body_start = paragraph.start + words_start + length
        current = self.clauses[-1] if self.clauses else None
        if marker:
            self._open_numbered(marker, heading, body_start)
        elif current and opens_annex(words):
            self._path.clear()
            self._last_decimal = ()
            self._open(_OpenClause(None, None, words, None, paragraph.start + end, is_annex=True))
        elif current and heading and not current.heading and not current.has_body:
            current.heading, current.body_start = heading, body_start  # "ARTICLE 5", then "PAYMENT".
        elif current and current.number and current.has_body and opens_signatures(words):
            self._open_unnumbered(None, paragraph.start, is_run_in=False)
        elif heading or current is None:
            self._open_unnumbered(heading, body_start, is_run_in=length < len(words))
        elif current.may_end_a_list and self._has_stopped and words[:1].isupper():
            current.resumes_at = current.resumes_at or paragraph.start
        self._has_stopped = words.endswith(".")
        self.clauses[-1].pieces.append(
            Piece(paragraph.position, paragraph.start + start, paragraph.start + end)
        )

    def _open_numbered(self, marker: Marker, heading: str | None, body_start: int) -> None:
        if marker.is_decimal:
            self._close_until_parent_of(marker, is_section=len(marker.value) == 1 and heading is not None)
            article = self.clauses[self._path[-1]].marker if self._path else None
            is_relative = article and article.counts_afresh and len(marker.value) == 1 and not marker.word
            number = f"{article.label}({marker.label})" if article and is_relative else marker.label
        else:
            for depth, index in enumerate(self._path):
                if (sibling := self.clauses[index].marker) and sibling.style is marker.style:
                    if marker.value > sibling.value:  # The list goes on, so those words were the item's own.
                        self.clauses[index].resumes_at = None
                    del self._path[depth:]
                    break
            above = next((n for i in reversed(self._path) if (n := self.clauses[i].number)), "")
            number = f"{above}({marker.label})"
        self._open(_OpenClause(marker, number, heading, None, body_start))
        if (parent := self.clauses[-1].parent) is not None:
            self.clauses[parent].resumes_at = None

    def _close_until_parent_of(self, marker: Marker, is_section: bool) -> None:
        while self._path:
            above = self.clauses[self._path[-1]]
            if above.is_annex or (above.marker and _contains(above.marker, marker)):
                return
            # A heading without a number stands above numbered clauses, but not above numbered sections.
            if above.marker is None and above.heading and above.parent is None and not is_section:
                return
            self._path.pop()

    def _open_unnumbered(self, heading: str | None, body_start: int, is_run_in: bool) -> None:
        """Starts a clause with no number: a new section, or for a run-in heading a sub-clause."""
        while self._path and not (above := self.clauses[self._path[-1]]).is_annex:
            if is_run_in and above.marker and above.marker.is_decimal:
                break
            self._path.pop()
        self._open(_OpenClause(None, None, heading, None, body_start))

    def _open(self, clause: _OpenClause) -> None:
        clause.parent = self._path[-1] if self._path else None
        self._path.append(len(self.clauses))
        self.clauses.append(clause)


def _contains(above: Marker, marker: Marker) -> bool:
    if not above.is_decimal:
        return False
    if len(above.value) < len(marker.value):
        return marker.value[: len(above.value)] == above.value
    if len(above.value) > 1 or len(marker.value) > 1:
        return False
    # "Article 2" and "II. Payment" hold plainly numbered paragraphs, and "Chapter II" holds articles.
    if marker.word:
        return above.rank < marker.rank
    return marker.label[0].isdigit() and (bool(above.word) or not above.label[0].isdigit())
