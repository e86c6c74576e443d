"""Cuts clauses into sentences, and finds the heading and the list opener that govern each."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from contract_assets.analysis.structure import Clause
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

_SHORTEST_WRAPPED_LINE = 50
_LONGEST_OPENER_WITHOUT_COLON = 45
_STEM = 5
_BULLET = lazy(r"[-•·*] ?|\(?\w{1,4}\) ")
# «в п. 3.1. Договора»: the stop is the number's, and the sentence goes on.
_CITES_THE_CONTRACT = lazy(r"\d\. (?:договора|контракта|дагавора)\b")
_WORD = lazy(r"[А-ЯЁа-яё]+")
_STEM_IN_MID_SENTENCE = lazy(rf" (?<=[а-яё,] )([А-ЯЁа-яё]{{1,{_STEM}}})")


class Sentence(NamedTuple):
    place: Place  # Without the clause's number.
    clause: Clause
    is_heading: bool
    heading: int | None  # The nearest heading above it, as an index into the sentences.
    opener: int | None  # The words that introduce its list, such as «Покупатель вправе:».


def cut_into_sentences(text: DocumentText, scan: Scan, clauses: Sequence[Clause]) -> list[Sentence]:
    """The headings and sentences of all clauses, in order. Headers, footers and footnotes are left out."""
    sentences: list[Sentence] = []
    handed_down: list[tuple[int | None, int | None]] = []  # What each clause gives its sub-clauses.
    for clause in clauses:
        heading, inherited = handed_down[clause.parent] if clause.parent is not None else (None, None)
        opener = None
        if clause.heading and (start := scan.text.find(clause.heading, clause.start, clause.end)) >= 0:
            place = Place(start, start + len(clause.heading))
            sentences.append(Sentence(place, clause, True, heading, inherited))
            if scan.folded[place.end : place.end + 1] == ":":
                opener = len(sentences) - 1
                sentences[-1] = sentences[-1]._replace(place=Place(start, place.end + 1))
            heading = len(sentences) - 1
        for place in _sentences_of(text, scan, clause):
            if opener is not None and not _is_item(scan, sentences[-1].place, place):
                opener = None
            sentences.append(Sentence(place, clause, False, heading, inherited if opener is None else opener))
            is_bare = place.end - clause.body_start <= _LONGEST_OPENER_WITHOUT_COLON
            last = scan.folded[place.end - 1]
            if last == ":" or (is_bare and place.end == clause.end and last.isalpha()):
                opener = len(sentences) - 1
        handed_down.append((heading, inherited if opener is None else opener))
    return sentences


def _is_item(scan: Scan, before: Place, place: Place) -> bool:
    """Whether a list goes on: after a colon or a semicolon, with a bullet, or with a small letter."""
    return (
        scan.folded[before.end - 1] in ":;"
        or scan.text[place.start].islower()
        or bool(_BULLET.match(scan.folded, place.start))
    )


def _sentences_of(text: DocumentText, scan: Scan, clause: Clause) -> Iterator[Place]:
    for start, end in _passages(text, clause):
        while start < end:
            if scan.folded[start] == " ":
                start += 1
                continue
            stop = max(min(scan.sentence(start).end, end), start + 1)
            while stop < end and _CITES_THE_CONTRACT.match(scan.folded, stop - 2, end):
                stop = max(min(scan.sentence(stop + 1).end, end), stop + 1)
            yield Place(start, stop)
            start = stop


def _passages(text: DocumentText, clause: Clause) -> list[Place]:
    """The paragraphs of a clause's body, joined where a line break fell inside a sentence."""
    passages: list[Place] = []
    for piece in clause.pieces:
        if piece.end <= clause.body_start:
            continue
        is_next = passages and passages[-1].end + 1 == piece.start
        if is_next and _runs_on(text, *text.paragraphs[piece.paragraph - 1 : piece.paragraph + 1]):
            passages[-1] = Place(passages[-1].start, piece.end)
        else:
            passages.append(Place(max(piece.start, clause.body_start), piece.end))
    return passages


def _runs_on(text: DocumentText, above: Paragraph, below: Paragraph) -> bool:
    if above.kind is not ParagraphKind.BODY or below.kind is not ParagraphKind.BODY:
        return False
    is_long, goes_on = len(above.text) >= _SHORTEST_WRAPPED_LINE, below.text[0].islower()
    if above.text[-1].isalnum() or above.text[-1] in ",%»":
        return goes_on or (is_long and not _opens_a_sentence(text, above, below))
    return above.text[-1] in ')"”-/' and is_long and (goes_on or below.text[0].isdigit())


def _opens_a_sentence(text: DocumentText, above: Paragraph, below: Paragraph) -> bool:
    """Whether only a stop is missing above: the next word has a capital that it has nowhere else."""
    if above.text[-1] == "," or not (word := _WORD.match(below.text)) or not word[0].istitle():
        return False
    stem, inner = word[0][:_STEM], _inner_words(text.text)
    return stem.lower() in inner and stem not in inner


@lru_cache(maxsize=1)
def _inner_words(text: str) -> frozenset[str]:
    """The stems of the Russian words that stand inside sentences."""
    return frozenset(_STEM_IN_MID_SENTENCE.findall(text))
