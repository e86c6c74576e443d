"""Checks the playbook's wording against the words around it. What fails a check is left to a person."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from contract_assets.analysis.models import Finding
from contract_assets.features.negotiation.rules import doubt_signs as signs
from contract_assets.features.negotiation.rules.places import clause_around, index_at, places_in
from contract_assets.language.clause_numbers import NUMBER, REFERENCE
from contract_assets.language.folding import fold_case
from contract_assets.language.frozen import Frozen
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Span, one_line
from contract_assets.messages import Message

if TYPE_CHECKING:
    from contract_assets.analysis.reading.document import Reading
    from contract_assets.analysis.reading.statement import Statement

_REFERENCE, _NUMBER = lazy(REFERENCE), lazy(NUMBER)
_WORD = lazy(r"[^\W\d]{5,}")
_STEM = 5
_LONGEST_SENTENCE = 480  # In characters. A longer one is seldom about one thing.
_COMMON_SHARE = 0.06  # A word in a larger share of the sentences tells nothing of their subject.
_FEWEST_COMMON = 4
_SENTENCES_AFTER = 3
_SHARED_WORDS = 3


class Kind(StrEnum):
    OTHER_TERMS = "other_terms"  # The words that go also settle something else.
    LIST = "list"  # A whole sentence would stand in a list, or a list would lose all its items.
    LEFTOVER = "leftover"  # Words stay that go on from those that go.
    CITED = "cited"  # Another clause refers to the one that goes.
    APART = "apart"  # The wording points at their sentence, and cannot stand beside it.
    CONFLICT = "conflict"  # The contract, or another of our points, says the opposite.


class Doubt(Frozen):
    kind: Kind
    words: str = ""  # The contract's words to look at.

    @property
    def message(self) -> Message:
        words = one_line(self.words)
        return Message(f"negotiation.doubt_{self.kind}", words=words[:140] + "…" * (len(words) > 140))


class Surroundings:
    """A contract without the words that all our points together take out of it."""

    def __init__(self, text: DocumentText, gone: Sequence[Span]) -> None:
        self._text, self._gone = text, gone

    def doubts(self, finding: Finding, gone: Sequence[Span], *, is_in_place: bool) -> Iterator[Doubt]:
        """`gone` are the words that this finding takes out. Its wording may stand in place of its quote."""
        statements = [it for span in gone for it in self._reading.within(span.start, span.end)]
        if not (statements := list(dict.fromkeys(statements))):
            return
        quoted = self._reading.at(finding.spans[0].start) or statements[0]
        if quoted in statements and (words := self._other_terms(quoted, finding)):
            yield Doubt(kind=Kind.OTHER_TERMS, words=words)
        if self._is_an_item(quoted) if is_in_place else self._breaks_a_list(quoted):
            yield Doubt(kind=Kind.LIST)
        if left := self._leftover(statements):
            yield Doubt(kind=Kind.LEFTOVER, words=self._written(left))
        if citing := self._citing(gone):
            yield Doubt(kind=Kind.CITED, words=citing)

    def of_a_figure(self, finding: Finding) -> Iterator[Doubt]:
        """A period that we change may be stated again in its clause, or be that of instalments."""
        edit, quoted = finding.edits[0], self._reading.at(finding.edits[0].start)
        if not quoted or not (days := [it.days for it in quoted.lengths if it.place.start == edit.start]):
            return
        if signs.INSTALMENTS.search(self._written(quoted)):
            yield Doubt(kind=Kind.LEFTOVER, words=self._written(quoted))
        for each in self._reading.statements[quoted.number + 1 :][:_SENTENCES_AFTER]:
            is_repeated = each.clause is quoted.clause and days[0] in (it.days for it in each.lengths)
            if is_repeated and self._stays(*each.place):
                yield Doubt(kind=Kind.LEFTOVER, words=self._written(each))

    def against_losses(self) -> Iterator[Doubt]:
        """Words that stay, and that rule out losses on top of a penalty."""
        for found in signs.RULES_OUT_LOSSES.finditer(self._reading.scan.folded):
            if (statement := self._reading.at(found.start())) and self._stays(*found.span()):
                yield Doubt(kind=Kind.CONFLICT, words=self._written(statement))
                return

    def is_a_whole_item(self, span: Span) -> bool:
        """Whether the words open an item of a list, and nothing of its paragraph stays."""
        if not (statement := self._reading.at(span.start)) or not self._is_an_item(statement):
            return False
        beside = self._reading.within(
            self._reading.scan.line(span.start).start, self._reading.scan.line(span.end - 1).end
        )
        return not any(self._stays(*it.place) for it in beside if it.clause is statement.clause)

    @cached_property
    def _reading(self) -> "Reading":
        from contract_assets.analysis.reading.document import Reading  # Slow to load.

        return Reading(self._text, (), ())

    @cached_property
    def _common(self) -> set[str]:
        statements = self._reading.statements
        counts = Counter(stem for it in statements for stem in {word[:_STEM] for word in it.words})
        return {
            stem for stem, n in counts.items() if n > max(len(statements) * _COMMON_SHARE, _FEWEST_COMMON)
        }

    def _stems(self, words: str) -> set[str]:
        return {word[:_STEM] for word in _WORD.findall(fold_case(words))} - self._common

    def _written(self, statement: "Statement") -> str:
        return self._text.text[slice(*statement.place)]

    def _stays(self, start: int, end: int) -> bool:
        return not any(span.start < end and start < span.end for span in self._gone)

    def _other_terms(self, statement: "Statement", finding: Finding) -> str | None:
        """The part of a sentence that our wording is not about."""
        words, rule, wording = self._written(statement), finding.rule, finding.fallback_wording or ""
        ours = self._stems(wording)
        is_off_the_point = not all(subject.search(words) for subject in signs.SUBJECTS.get(rule, ()))
        if is_off_the_point or (statement.lengths and "__" in wording):
            return words
        has_a_sum = statement.amounts and rule not in signs.ABOUT_A_SUM
        if len(words) > _LONGEST_SENTENCE or has_a_sum or statement.is_definition or " | " in words:
            return words
        if (statement.lengths and rule in signs.ABOUT_NO_PERIOD) or signs.SETS_THE_DEAL.search(
            fold_case(words)
        ):
            return words
        if any(word in words.lower() for word in signs.ANOTHER_TERM.get(rule, ())):
            return words
        if inner := signs.INNER_NUMBER.search(words):
            return words[inner.start() + 2 :]
        for turn in signs.TURN.finditer(fold_case(words)):
            if words.count("(", 0, turn.start()) > words.count(")", 0, turn.start()):
                continue
            tail = self._stems(words[turn.end() :])
            if len(tail) > 2 and len(tail & ours) * 3 < len(tail):
                return words[turn.start() :].lstrip(",; ")
        return None

    def _is_an_item(self, statement: "Statement") -> bool:
        from contract_assets.analysis.reading.deeds import opens_with_infinitive

        words, start = self._written(statement), statement.place.start
        goes_on = words.endswith(";") and (
            statement.opener or self._stays(statement.place.end, statement.place.end + 2)
        )
        if goes_on or words[0].islower() or signs.OPENS_AN_ITEM.match(words):
            return True
        is_lead = not statement.earlier or self._text.text[start - 1] == "\n"
        if is_lead and statement.clause.is_item and signs.BEFORE_AN_ITEM.search(self._before(statement)):
            return True
        return is_lead and bool(statement.opener) and opens_with_infinitive(statement)

    def _before(self, statement: "Statement") -> str:
        return self._text.text[max(statement.clause.start - 8, 0) : statement.clause.start]

    def _breaks_a_list(self, statement: "Statement") -> bool:
        """Whether it goes as the last item that stayed, or leaves an "and" that joins nothing."""
        if signs.JOINS_ITEMS.search(self._before(statement)) and statement.clause.is_item:
            return True
        opener = statement.opener
        items = opener.items if opener and self._stays(*opener.place) else []
        return items[-1:] == [statement] and not any(self._stays(*item.place) for item in items)

    def _leftover(self, gone: Sequence["Statement"]) -> "Statement | None":
        """A sentence of the clause that points at those that go, or that is about the same thing."""
        theirs = self._stems(" ".join(map(self._written, gone)))
        for last in gone:
            earlier = " ".join(self._written(it) for it in last.earlier if self._stays(*it.place))
            if ahead := next((it for it in last.earlier if self._points_ahead(it)), None):
                return ahead
            named = theirs - self._stems(earlier)
            for each in self._reading.statements[last.number + 1 :][:_SENTENCES_AFTER]:
                is_beside = "\n" not in self._text.text[last.place.end : each.place.start]
                if each.clause is not last.clause or not (is_beside or last.clause.number):
                    break
                if not self._stays(*each.place) or (not is_beside and self._is_an_item(each)):
                    break
                words = self._written(each)
                is_next = each.number == last.number + 1
                folded = fold_case(words)
                goes_on = (
                    words[0].islower()
                    or signs.POINTS_BACK.match(folded)
                    or (is_beside and signs.NOT_NEUTRAL.search(folded))
                )
                shared = len(self._stems(words) & named)
                if (is_next and goes_on) or shared >= (1 if is_next and is_beside else _SHARED_WORDS):
                    return each
        return None

    def _points_ahead(self, statement: "Statement") -> bool:
        return self._stays(*statement.place) and bool(signs.POINTS_AHEAD.search(self._written(statement)))

    def _citing(self, gone: Sequence[Span]) -> str | None:
        """A sentence that stays and refers to a clause of which no words do."""
        places = places_in(self._text)
        clauses = {clause_around(self._text, places[index_at(places, span.start)]) for span in gone}
        lost = {
            clause.citation.number
            for clause in clauses
            if not clause.citation.annex
            and not any(
                self._stays(*it.place) and not it.is_heading
                for it in self._reading.within(clause.span.start, clause.span.end)
            )
        }
        cites = (found for number, found in self._references if number in lost)
        return next((self._text.text[max(at - 60, 0) : at + 60].partition(" ")[2] for at in cites), None)

    @cached_property
    def _references(self) -> list[tuple[str, int]]:
        folded = self._reading.scan.folded
        return [
            (number, found.start())
            for found in _REFERENCE.finditer(folded)
            if self._stays(*found.span()) and not signs.OF_ANOTHER_TEXT.match(folded, found.end())
            for number in _NUMBER.findall(found[0])
        ]
