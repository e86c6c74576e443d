"""Chooses the passages of a text that answer a search best, and marks the words in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from contract_assets.amendments.conformed import Sourced
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.frozen import Frozen
from contract_assets.language.search_keys import BREAK, PASSAGE_END, keys_of, located_keys
from contract_assets.language.search_terms import Search, Term, spaced
from contract_assets.language.text import Span
from contract_assets.messages import Message

_MOST_PASSAGES = 2
_MOST_HITS = 40  # Occurrences of each term that are considered.
_LEAD, _REACH = 80, 180  # An excerpt's characters before its first hit, and from it on.
Hit = tuple[int, int, int]  # Its start, its end, and the number of its term.


class Passage(Frozen):
    """Words of `document` for which it was found. A finding that a clause is missing has no `span`."""

    document: str
    span: Span | None
    hits: tuple[Span, ...] = ()  # The searched words within `span`.
    is_cut_before: bool = False  # Whether its paragraph has more words.
    is_cut_after: bool = False
    clause_number: str | None = None
    rule: str | None = None
    message: Message | None = None  # The rule's finding.
    category: str | None = None
    topic: str | None = None
    note: Message | None = None  # That an amendment brought or changed these words, or how sure a topic is.

    def noting(self, note: Message) -> "Passage":
        return self.model_copy(update={"note": note})

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The quote in pieces, each with whether it is marked, and with an ellipsis where it was cut."""
        if self.span:
            at, origin = 0, self.span.start
            yield "… " * self.is_cut_before, False
            for hit in self.hits:
                yield self.span.quote[at : hit.start - origin], False
                yield hit.quote, True
                at = hit.end - origin
            yield self.span.quote[at:] + " …" * self.is_cut_after, False


def best_passages(document_id: str, text: str, keys: str, search: Search) -> list[Passage]:
    """Those with the most terms first. `keys` are the text's in the index, which spares reading all of it."""
    pieces = text.split(PASSAGE_END)
    starts = [0, *accumulate(len(piece) + len(PASSAGE_END) for piece in pieces)]
    scores = Counter(at for term in search.wanted for at in _passages_with(keys, term))
    if len(search.wanted) > 1:  # Better still are the words side by side.
        scores.update(_passages_with(keys, (tuple(key for term in search.wanted for key in term[0]),)))
    best = sorted((at for at in scores if at < len(pieces)), key=lambda at: (-scores[at], at))
    found = (_hits(pieces[at], starts[at], search) for at in best[:_MOST_PASSAGES])
    return [_excerpt(document_id, text, hits) for hits in found if hits]


def new_passages(changes: Sequence[Sourced], search: Search) -> Iterator[Passage]:
    """The searched words in the last change that has them.

    A phrase may run from the contract's words into the new ones, so such a part counts if none has it whole.
    """
    singly = Search(tuple(((key,),) for term in search.wanted for key in term[0]))
    worded = [
        (key, words) for key, it in reversed(changes) for words in filter(None, (it.new, *it.spans[:1]))
    ]
    entered = [(key, words) for key, words in worded if _runs_into(search, keys_of(words.quote).split())]
    for asked, among in ((search, worded), (singly, entered)):
        for key, words in among:
            if found := best_passages(key, words.quote, keys_of(words.quote), asked):
                yield from (
                    _moved(each, words.start).noting(Message("search.new_words", id=key)) for each in found
                )
                return


def _runs_into(search: Search, keys: Sequence[str]) -> bool:
    """Whether a searched phrase may hold these keys whole, or their first or last ones."""
    return any(
        all(key == keys[at] for at, key in enumerate(phrase, start) if 0 <= at < len(keys))
        for term in search.wanted
        for phrase in term
        for start in (*range(1 - len(phrase), 0), *range(len(keys) - len(phrase) + 1, len(keys)))
    )


def _moved(passage: Passage, by: int) -> Passage:
    assert passage.span
    span, *hits = (
        Span(start=s.start + by, end=s.end + by, quote=s.quote) for s in (passage.span, *passage.hits)
    )
    return passage.model_copy(update={"span": span, "hits": tuple(hits)})


def _passages_with(keys: str, term: Term) -> set[int]:
    found = set()
    for phrase in term:
        passage, counted, needle = 0, 0, spaced(phrase)
        for _ in range(_MOST_HITS):
            if (at := keys.find(needle, counted)) < 0:
                break
            passage += keys.count(BREAK, counted, at)
            found.add(passage)
            counted = at + 1
    return found


def _hits(passage: str, origin: int, search: Search) -> list[Hit]:
    located = list(located_keys(passage))
    keys, hits = tuple(each.key for each in located), []
    for number, term in enumerate(search.wanted):
        for phrase in term:
            places = (
                at
                for at, key in enumerate(keys)
                if key == phrase[0] and keys[at : at + len(phrase)] == phrase
            )
            hits += [
                (origin + located[at].start, origin + located[at + len(phrase) - 1].end, number)
                for at in places
            ][:_MOST_HITS]
    return sorted(hits)


def _excerpt(document_id: str, text: str, hits: Sequence[Hit]) -> Passage:
    """Whole words around the hit that has the most terms after it, within its line."""
    first, last, _ = max(
        hits, key=lambda hit: len({term for at, _, term in hits if 0 <= at - hit[0] < _REACH})
    )
    line = start = text.rfind("\n", 0, first) + 1
    if first - start > 2 * _LEAD:
        start = text.find(" ", first - _LEAD, first) + 1 or first
    last = max(to for at, to, _ in hits if 0 <= at - first < _REACH)
    end = min(max(first + _REACH, last), len(text))
    if (line_end := text.find("\n", last, end + 1)) >= 0:
        end = line_end
    elif end < len(text):
        end = max(text.rfind(" ", last, end), last)
    marks: list[list[int]] = []
    for at, to, _ in hits:
        if marks and at <= marks[-1][1] + 1 and to <= end:
            marks[-1][1] = max(marks[-1][1], to)
        elif start <= at and to <= end:
            marks.append([at, to])
    marker = marker_at(text[line : line + 40].partition("\n")[0])
    return Passage(
        document=document_id,
        span=Span(start=start, end=end, quote=text[start:end]),
        hits=tuple(Span(start=at, end=to, quote=text[at:to]) for at, to in marks),
        is_cut_before=start > line,
        is_cut_after=text[end : end + 1] not in "\n",
        clause_number=marker.label if marker and marker.is_decimal else None,
    )
