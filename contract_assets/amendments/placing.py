"""Finds in a contract the clause, the part of it or the words that a change names."""

import re
from typing import NamedTuple

from contract_assets.amendments.definitions import definitions_in
from contract_assets.amendments.models import Change, Portion
from contract_assets.amendments.targets import annex_at
from contract_assets.analysis.headings import opens_annex
from contract_assets.analysis.structure import Clause, cut_into_clauses, lineage
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.dates import find_dates
from contract_assets.language.folding import fold
from contract_assets.language.money import find_amounts
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan
from contract_assets.language.sentences import sentences_of
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message

_LEVEL = lazy(r"[^\W_]+")
_IN_CONTENTS = lazy(r"[\s.]\d{1,3}$")  # A line of the table of contents ends in a page's number.
_LONGEST_IN_CONTENTS = 150

Number = tuple[int | str, ...]


class UnplacedError(Exception):
    """A change cannot be applied. The argument is the `Message` that says why."""


class Located(NamedTuple):
    """A clause with all its sub-clauses."""

    start: int
    words_start: int  # Past the number.
    body_start: int  # Past the heading too.
    own_end: int  # Before the sub-clauses.
    end: int


def number_of(label: str) -> Number:
    """A key on which "5.2", "5(2)" and "V.2" agree."""
    first, *rest = _LEVEL.findall(label) or [""]
    roman = marker_at(f"{first}.") if first.isupper() else None
    levels = [roman.value[0] if roman and roman.is_decimal else first, *rest]
    number = tuple(int(level) if str(level).isdecimal() else str(level).lower() for level in levels)
    return number[:1] if number[1:] == (0,) else number


class Outline:
    """The clauses of a text, to be found by their numbers."""

    def __init__(self, text: DocumentText) -> None:
        self.text, self._clauses = text, cut_into_clauses(text)
        self._ends = [clause.end for clause in self._clauses]
        for index, clause in reversed(list(enumerate(self._clauses))):
            if clause.parent is not None:
                self._ends[clause.parent] = max(self._ends[clause.parent], self._ends[index])

    def find(self, change: Change) -> Located | None:
        """The clause that a change names, if there is one. Several of one number are an error."""
        if change.clause is None:
            return None
        if change.clause == change.annex:
            found = [at for at, each in enumerate(self._clauses) if self._annex_named(each) == change.annex]
        else:
            wanted = number_of(change.clause)
            found = [at for at, number in self._numbered(change.annex) if number == wanted]
        found = [at for at in found if not self._is_listed(at)] or found
        if len(found) > 1:
            raise UnplacedError(Message("amendments.several_clauses", clause=change.clause))
        return self._located(found[0]) if found else None

    def find_named(self, name: str, within: Located | None) -> Located:
        """The definition of a term, or else the clause with this heading."""
        scan, wanted = Scan(self.text), fold(name).text
        start, end = (within.start, within.end) if within else (0, len(scan.text))
        found = [
            Located(place.start, place.start, place.start, last, last)
            for term, place in definitions_in(scan, Place(start, end))
            if fold(term).text.rstrip(",.") == wanted and (last := self._definition_end(scan, place))
        ] or [
            self._located(at)
            for at, each in enumerate(self._clauses)
            if start <= each.start < end
            and fold(each.heading or "").text.rstrip(".:") == wanted
            and not self._is_listed(at)
        ]
        if len(found) != 1:
            raise UnplacedError(Message("amendments.no_name", name=name))
        return found[0]

    def _definition_end(self, scan: Scan, place: Place) -> int:
        """A definition takes its line with the items under it, or only its sentence if it opens no line."""
        line = self.text.paragraph_at(place.start)
        own = max(at for at, each in enumerate(self._clauses) if each.start <= place.start or not at)
        clause = self._located(own)
        if place.start not in (line.start, clause.words_start, clause.body_start):
            return min(place.end, scan.sentence(place.start).end)
        end = line.end
        for following in self.text.paragraphs[line.position + 1 :]:
            marker = marker_at(following.text)
            if following.start >= place.end or (marker and marker.is_decimal) or scan.text[end - 1] == ".":
                break
            end = following.end
        return min(end, place.end)

    def place_for(self, change: Change) -> int:
        """Where a new clause goes: after the one before it in the numbering. A new annex goes last."""
        if change.annex and change.clause == change.annex:
            return len(self.text.text)
        numbered = [(at, number) for at, number in self._numbered(change.annex) if not self._is_listed(at)]
        if change.clause is None:
            return max((self._ends[at] for at, _ in numbered), default=len(self.text.text))
        *above, own = wanted = number_of(change.clause)
        siblings = [
            (at, n[len(above)])
            for at, n in numbered
            if len(n) >= len(wanted) and list(n[: len(above)]) == above
        ]
        if earlier := [at for at, level in siblings if _precedes(level, own)]:
            return max(self._ends[at] for at in earlier)
        if parents := [at for at, number in numbered if list(number) == above]:
            return self._clauses[parents[-1]].end if siblings else self._ends[parents[-1]]
        raise UnplacedError(Message("amendments.no_place", clause=change.clause))

    def first_numbered(self) -> int:
        return next((clause.start for clause in self._clauses if clause.number), 0)

    def _numbered(self, annex: str | None) -> list[tuple[int, Number]]:
        return [
            (at, number_of(clause.number))
            for at, clause in enumerate(self._clauses)
            if clause.number and self._is_in(list(lineage(self._clauses, clause))[-1], annex)
        ]

    def _is_in(self, top: Clause, annex: str | None) -> bool:
        is_annex = not top.number and opens_annex(top.heading or "") and top.start > self.first_numbered()
        return self._annex_named(top) == annex if annex else not is_annex

    def _annex_named(self, clause: Clause) -> str | None:
        is_annex = not clause.number and clause.heading and opens_annex(clause.heading)
        return annex_at(Scan(clause.heading or ""), 0) if is_annex else None

    def _is_listed(self, at: int) -> bool:
        """Whether it is only a line of the contents, or of a list of annexes."""
        clause, end = self._clauses[at], self._ends[at]
        words = self.text.text[clause.start : end]
        return clause.body_start >= end or (
            len(words) < _LONGEST_IN_CONTENTS and bool(_IN_CONTENTS.search(words))
        )

    def _located(self, at: int) -> Located:
        clause = self._clauses[at]
        line = self.text.text[clause.start : clause.pieces[0].end]
        marker = marker_at(line) if clause.number else None
        return Located(
            clause.start,
            clause.start + (marker.end if marker else len(line)),
            clause.body_start,
            clause.end,
            self._ends[at],
        )


def _precedes(level: int | str, other: int | str) -> bool:
    if isinstance(level, int) or isinstance(other, int):
        return isinstance(level, int) and isinstance(other, int) and level < other
    return level < other or set(level + other) <= set("ivx")


def find_portion(text: str, clause: Located, portion: Portion, label: str) -> Place:
    """Some sentences or paragraphs of a clause."""
    start = clause.body_start + text.startswith("\n", clause.body_start)
    body = text[start : clause.end]
    parts = sentences_of(body) if portion.of_sentences else [line.span() for line in re.finditer(r".+", body)]
    first, last = (index - 1 if index > 0 else len(parts) + index for index in (portion.first, portion.last))
    if not 0 <= first <= last < len(parts):
        raise UnplacedError(Message("amendments.no_portion", clause=label))
    return Place(start + parts[first][0], start + parts[last][1])


def find_words(text: str, within: Place, words: str) -> list[Place]:
    """Each occurrence of whole words, in any case. A date or a sum may be spelled otherwise."""
    stretch, wanted = text[slice(*within)], fold(words).text.strip()
    pattern = " ?".join(map(re.escape, wanted.split()))
    opens = r"(?<!\d[ .,])(?<!\w)" if wanted[:1].isdigit() else r"(?<!\w)" * wanted[:1].isalpha()
    closes = r"(?!\w|[.,]\d| \d{3}\b)" if wanted[-1:].isdigit() else r"(?!\w)" * wanted[-1:].isalpha()
    found = [each.span() for each in re.finditer(opens + pattern + closes, fold(stretch).text) if wanted]
    for finder in (find_dates, find_amounts):
        named = finder(words)
        if not found and len(named) == 1 and named[0].end - named[0].start >= len(wanted) - 1:
            found = [(each.start, each.end) for each in finder(stretch) if each.value == named[0].value]
    if not found:
        raise UnplacedError(Message("amendments.no_words", words=" ".join(words.split())[:200]))
    return [Place(within.start + start, within.start + end) for start, end in found]
