"""Cuts a document's stored search keys into passages, and finds places in its text."""

from collections.abc import Sequence
from typing import NamedTuple

from contract_assets.analysis.structure import Clause, lineage
from contract_assets.language.patterns import lazy
from contract_assets.language.search_keys import BREAK, PASSAGE_END, located_keys
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import Span, one_line

LONGEST_EXAMPLE = 6000  # Characters.
_FEWEST_KEYS, _MOST_KEYS = 8, 400
_SENTENCE_REACH = 400  # A cut moves by so many characters at most, to stand between sentences.
_LONGEST_HEADING = 50
_OFFSETS = lazy(r"([0-9]{1,9})-([0-9]{1,9})")


class Passage(NamedTuple):
    """The text between two `PASSAGE_END`s, or one of the equal pieces of a long such part."""

    part: int
    piece: int
    pieces: int
    keys: str  # With those of a heading that stands before it.


def passages_of(stored_keys: str) -> list[Passage]:
    """Parts of a few words are not passages. The last two parts of stored keys are not of the text."""
    found, heading = [], ""
    for part, keys in enumerate(stored_keys.split(BREAK)[:-2]):
        count = keys.count(" ") - 1
        if count < _FEWEST_KEYS:
            heading = keys
            continue
        if count <= _MOST_KEYS:
            found.append(Passage(part, 0, 1, heading + keys))
        else:
            words, pieces = keys.split(), -(-count // _MOST_KEYS)
            for piece in range(pieces):
                own = words[count * piece // pieces : count * (piece + 1) // pieces]
                found.append(Passage(part, piece, pieces, " ".join(own)))
        heading = ""
    return found


def span_of(text: str, passage: Passage) -> Span:
    *before, words = text.split(PASSAGE_END, passage.part + 1)[: passage.part + 1]
    offset = sum(map(len, before)) + len(before) * len(PASSAGE_END)
    start, end = (_cut(words, piece, passage.pieces) for piece in (passage.piece, passage.piece + 1))
    return _trimmed(text, offset + start, offset + end + (end == len(words)))


def _cut(words: str, piece: int, pieces: int) -> int:
    """Where a piece starts."""
    if piece in (0, pieces):
        return piece and len(words)
    starts = [key.start for key in located_keys(words)]
    exact = starts[len(starts) * piece // pieces]
    low = max(exact - _SENTENCE_REACH, 0)
    near = [low + start for start, _ in sentences_of(words[low : exact + _SENTENCE_REACH])[1:]]
    return min(near, key=lambda start: abs(start - exact), default=exact)


def _trimmed(text: str, start: int, end: int) -> Span:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return Span(start=start, end=start + len(words.strip()), quote=words.strip())


def past_headings(span: Span) -> int:
    """Where the first line that is longer than a heading starts. Its number is the one to cite."""
    lines = span.quote.split("\n")
    first = next((at for at, line in enumerate(lines) if len(line) > _LONGEST_HEADING), len(lines) - 1)
    return span.start + sum(len(line) + 1 for line in lines[:first])


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def place_in(text: str, span: Span) -> Span | None:
    """Where judged words stand, even if the text was read again since."""
    if span.matches(text):
        return span
    start = text.find(span.quote)
    return None if start < 0 else _trimmed(text, start, start + len(span.quote))


def find_place(text: str, clauses: Sequence[Clause], place: str) -> Span | None:
    """START-END, the one clause of this number, or the sentences that hold words which stand only once."""
    place = one_line(place)
    if offsets := _OFFSETS.fullmatch(place):
        start, end = map(int, offsets.groups())
        return _trimmed(text, start, end) if start < end <= len(text) else None
    number = place.removeprefix("§").strip().rstrip(".")
    if numbered := [clause for clause in clauses if clause.number == number]:
        end = max(clause.end for clause in clauses if numbered[0] in lineage(clauses, clause))
        return _trimmed(text, numbered[0].start, end) if len(numbered) == 1 else None
    line = text.replace("\n", " ")
    start = line.find(place)
    if not place or start < 0 or line.find(place, start + 1) >= 0:
        return None
    low, high = text.rfind("\n", 0, start) + 1, (text + "\n").find("\n", start + len(place))
    sentences = [(low + first, low + last) for first, last in sentences_of(text[low:high])]
    touched = [(first, last) for first, last in sentences if first < start + len(place) and start < last]
    return _trimmed(text, touched[0][0], touched[-1][1])
