"""A contract read into statements."""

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
    """A contract's sides and statements. Get one from `read`."""

    def __init__(self, text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts) -> None:
        self.scan = scan = Scan(text)
        if scan.language not in ("en", None):
            # A bilingual contract is read in one of its halves, or everything would be said twice.
            scan.languages = tuple(key for key in scan.languages if key != "en")
        self.clauses = cut_into_clauses(text)
        self.sides = read_sides(scan, parties)
        self.namings = Namings(scan, self.sides).between
        sentences = cut_into_sentences(text, scan, self.clauses)
        words = [WORD.findall(scan.folded, *sentence.place) for sentence in sentences]
        self.index = Index(lexicon_of(scan.languages, own), words)
        self.statements = [Statement(self, n, sentence, words[n]) for n, sentence in enumerate(sentences)]
        self._saying: dict[tuple[str, ...], list[int]] = {}
        self._starts = [sentence.place.start for sentence in sentences]

    @cached_property
    def amounts(self) -> list[Amount]:
        return find_amounts(self.scan)

    def saying(self, *concepts: str) -> Iterator[Statement]:
        """The statements and headings that have any of these concepts, in order."""
        if concepts not in self._saying:
            self._saying[concepts] = sorted(set().union(*map(self.index.candidates, concepts)))
        return (self.statements[n] for n in self._saying[concepts] if self.index.has(concepts, n))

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
        concepts = ("may", "must", "must_not", "rights", "duties")
        return [
            statement.number
            for statement in self.statements
            if len(statement.words) <= _LONGEST_OPENER
            and (statement.is_heading or self.scan.folded[statement.place.end - 1] not in ".;")
            and statement.has(*concepts)
        ]


@lru_cache(maxsize=1)  # The playbook and what follows it ask for the same text in turn.
def _read(text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts) -> Reading:
    return Reading(text, parties, own)


def read(text: DocumentText, parties: tuple[Party, ...], own: OwnConcepts = ()) -> Reading:
    """Reads a contract. `parties` are the prescreen's, and `own` are the concepts of a user's playbook."""
    return _read(text, parties, own)
