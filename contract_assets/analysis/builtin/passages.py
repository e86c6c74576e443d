"""Cuts clauses into passages, the units that are classified: a clause with its list, or part of one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from contract_assets.analysis.structure import Clause, Piece
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import DocumentText, ParagraphKind

LONGEST = 2500  # Characters, under a page. A longer clause is offered by items, paragraphs or sentences.
_LONGEST_LEAD_IN = 250
_SHORTEST_PARAGRAPH = 80  # A line shorter than this rarely stands alone.

_PHRASE_END = lazy(r"[;:] ")
_SPACE = lazy(" ")


class Passage(NamedTuple):
    pieces: tuple[Piece, ...]
    words: str  # The pieces' texts, joined by spaces.
    number: str | None
    headings: tuple[str, ...]  # The headings of its clause and of that clause's parents, nearest first.
    section: int  # Passages of one top-level section share this.

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end

    def part(self, start: int, end: int) -> "Passage":
        """Returns the stretch of this passage that `words[start:end]` covers."""
        pieces, offset = [], 0
        for piece in self.pieces:
            shift = piece.start - offset
            low, high = max(piece.start, start + shift), min(piece.end, end + shift)
            if low < high:
                pieces.append(Piece(piece.paragraph, low, high))
            offset += piece.end - piece.start + 1
        return Passage(tuple(pieces), self.words[start:end], self.number, self.headings, self.section)


def passages_of(text: DocumentText, clauses: Sequence[Clause]) -> list[Passage]:
    """Returns the passages in order. They hold all the clauses' text except stand-alone headings."""
    passages = []
    lead_in: list[Piece] = []
    settings = _settings(text, clauses)
    for group in _with_their_items(text, clauses):
        head = clauses[group.start]
        if len(group) == 1 and not head.has_body:
            continue
        pieces = lead_in + [piece for index in group for piece in clauses[index].pieces]
        has_children = group.stop < len(clauses) and clauses[group.stop].parent == group.start
        if has_children and _leads_in(text, head) and not lead_in and clauses[group.stop].has_body:
            lead_in = pieces
            continue
        lead_in = []
        number, above, section = settings[group.start]
        headings = (head.heading, *above) if head.heading else above
        is_whole = head.number is not None and sum([end - start for _, start, end in pieces]) <= LONGEST
        for part in [pieces] if is_whole else _parts(text, pieces, head.body_start):
            words = " ".join([text.text[start:end] for _, start, end in part])
            passages.append(Passage(tuple(part), words, number, headings, section))
    return passages


def _settings(text: DocumentText, clauses: Sequence[Clause]) -> list[tuple[str | None, tuple[str, ...], int]]:
    """For each clause: the number to cite, the headings above it, and the offset of its section."""
    settings: list[tuple[str | None, tuple[str, ...], int]] = []
    for clause in clauses:
        if clause.parent is None:
            settings.append((clause.number, (), clause.start))
        else:
            number, above, section = settings[clause.parent]
            heading = _heading_or_lead_in(text, clauses[clause.parent])
            settings.append((clause.number or number, (heading, *above) if heading else above, section))
    return settings


def _with_their_items(text: DocumentText, clauses: Sequence[Clause]) -> Iterator[range]:
    """Groups each clause's index with those of its list items, unless the group is too long."""
    first = 0
    while first < len(clauses):
        stop = first + 1
        while stop < len(clauses) and _is_item_beneath(text, clauses[stop], first):
            stop += 1
        if clauses[stop - 1].end - clauses[first].start > LONGEST:
            stop = first + 1
        yield range(first, stop)
        first = stop


def _is_item_beneath(text: DocumentText, clause: Clause, index: int) -> bool:
    """Whether a clause is a list item below clause `index`, or continues its parent's sentence."""
    if clause.parent is None or clause.parent < index:
        return False
    return clause.is_item or "a" <= text.text[clause.body_start : clause.body_start + 1] <= "z"


def _leads_in(text: DocumentText, clause: Clause) -> bool:
    """Whether a clause only introduces a list, as "The Supplier shall:" does."""
    return text.text[clause.end - 1] == ":" and clause.end - clause.body_start <= _LONGEST_LEAD_IN


def _heading_or_lead_in(text: DocumentText, clause: Clause) -> str | None:
    if clause.heading is None and _leads_in(text, clause):
        return text.text[clause.body_start : clause.end]
    return clause.heading


def _parts(text: DocumentText, pieces: list[Piece], body_start: int) -> Iterator[list[Piece]]:
    """Splits a clause into paragraphs, keeping each with the lines that finish its sentence or list."""
    part: list[Piece] = []
    size = 0
    for piece in (short for whole in pieces for short in _shortened(text, whole)):
        if part:
            length = piece.end - piece.start
            belongs = (
                part[-1].end <= body_start or size < _SHORTEST_PARAGRAPH or _runs_on(text, part[-1], piece)
            )
            # A sentence that a page break cut in two may run over the limit, rather than stay cut.
            if not belongs or size + length > LONGEST * (1.5 if text.text[piece.start].islower() else 1.1):
                yield part
                part, size = [], 0
        part.append(piece)
        size += piece.end - piece.start
    yield part


def _runs_on(text: DocumentText, before: Piece, piece: Piece) -> bool:
    if before.paragraph == piece.paragraph:
        return False
    kinds = {text.paragraphs[p.paragraph].kind is ParagraphKind.TABLE_ROW for p in (before, piece)}
    ends_sentence = text.text[before.start : before.end].rstrip('"”»)').endswith(".")
    return not ends_sentence or not text.text[piece.start].isupper() or kinds == {True}


def _shortened(text: DocumentText, piece: Piece) -> Iterator[Piece]:
    """Splits an overlong paragraph into parts of similar size, between sentences if possible."""
    start = piece.start
    while (left := piece.end - start) > LONGEST:
        words = text.text[start : start + LONGEST]
        even = left // -(-left // LONGEST)
        cuts = [cut for cut, _ in sentences_of(words) if cut > _SHORTEST_PARAGRAPH]
        for pattern in (_PHRASE_END, _SPACE):
            cuts = cuts or [found.end() for found in pattern.finditer(words, _SHORTEST_PARAGRAPH)]
        cut = min(cuts, key=lambda place: abs(place - even), default=LONGEST)
        yield Piece(piece.paragraph, start, start + len(words[:cut].rstrip()))
        start += cut
    yield Piece(piece.paragraph, start, piece.end)
