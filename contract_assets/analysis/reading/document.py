"""A contract read into statements."""

import weakref
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache

from contract_assets.analysis.reading.cutting import cut_into_sentences
from contract_assets.analysis.reading.lexicon import WORD, Index, OwnConcepts, lexicon_of
from contract_assets.analysis.reading.sides import read_sides
from contract_assets.analysis.reading.statement import Statement
from contract_assets.analysis.reading.subjects import Namings
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.money import Amount, find_amounts
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.values import Party

_LONGEST_OPENER = 10  # In words.


class Reading:
    """A contract's sides and statements. Get one from `read`, and keep it while its statements are in use."""

    def __init__(self, text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts) -> None:
        self.scan = scan = Scan(text)
        if scan.language not in ("en", None):
            # A bilingual contract is read in one of its halves, or everything would be said twice.
            scan.languages = tuple(key for key in scan.languages if key != "en")
        self.clauses = cut_into_clauses(text)
        self.sides = read_sides(scan, parties)
        self.namings = Namings(scan, self.sides).between
        sentences = cut_into_sentences(text, scan, self.clauses)
        words = (WORD.findall(scan.folded, *sentence.place) for sentence in sentences)
        self.index = Index(lexicon_of(scan.languages, own), words)
        # With no cycle, a reading is freed at once, which is far cheaper than the garbage collector's search.
        whole = weakref.proxy(self)
        self.statements = [Statement(whole, n, sentence) for n, sentence in enumerate(sentences)]
        self._starts = [sentence.place.start for sentence in sentences]

    @cached_property
    def amounts(self) -> list[Amount]:
        return self.scan.shared(find_amounts)

    def saying(self, *concepts: str) -> Iterator[Statement]:
        """The statements and headings that have any of these concepts, in order."""
        return map(self.statements.__getitem__, self.index.having(concepts))

    def at(self, offset: int) -> Statement | None:
        """The statement or heading at an offset."""
        index = bisect_right(self._starts, offset) - 1
        return self.statements[index] if index >= 0 and offset < self.statements[index].place.end else None

    def within(self, start: int, end: int) -> list[Statement]:
        """The statements and headings that overlap a range of the text."""
        first = max(bisect_right(self._starts, start) - 1, 0)
        return [s for s in self.statements[first : bisect_left(self._starts, end)] if s.place.end > start]

    def last_opener_before(self, statement: Statement) -> Statement | None:
        """The nearest short line that gives rights or duties, for a list whose numbering does not show it."""
        index = bisect_left(self._openers, statement.number)
        section = statement.heading.number if statement.heading else 0
        return (
            self.statements[self._openers[index - 1]]
            if index and self._openers[index - 1] >= section
            else None
        )

    @cached_property
    def _openers(self) -> list[int]:
        return [
            statement.number
            for statement in self.saying("may", "must", "must_not", "rights", "duties")
            if (statement.is_heading or self.scan.folded[statement.place.end - 1] not in ".;")
            and len(statement.words) <= _LONGEST_OPENER
        ]


@lru_cache(maxsize=1)  # The playbook and what follows it ask for the same text in turn.
def _read(text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts) -> Reading:
    return Reading(text, parties, own)


def read(text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts = ()) -> Reading:
    """Reads a contract. `parties` are the prescreen's, and `own` are the concepts of a user's playbook."""
    return _read(text, parties, own)
