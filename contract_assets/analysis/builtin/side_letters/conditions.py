"""Reads which investors a master letter's clause applies to, from its words and the headings above it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from contract_assets.analysis.builtin.side_letters import logic
from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.limits import (
    NAMES_A_GROUP,
    LimitReader,
    Limits,
)
from contract_assets.analysis.builtin.side_letters.outline import Node, Role, is_sentence, node_at
from contract_assets.analysis.builtin.side_letters.prose import ELIGIBILITY, LISTS_TESTS, PART, Prose, Range
from contract_assets.analysis.builtin.side_letters.references import (
    CITED,
    THIS_CLAUSE,
    THIS_LETTER,
    numbers_in,
)
from contract_assets.analysis.builtin.side_letters.statements import statements_of
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.patterns import lazy

_ON_SCOPE = lazy(
    rf"(?i)(?:{THIS_CLAUSE}|^this|^it|^the \w+)[^.]{{0,40}}?\b(?:appl(?:y|ies)|available|conditional"
    rf"|limited to)"
    r"|^only|\beligib|только|не (?:примен|распростран)"
)
_SETS_SCOPE = lazy(
    r"(?i)(?:this (?P<scope>part|section|article|schedule|(?:master )?(?:side )?letter)"
    r"|the following|настоящ\w+ раздел\w*)"
    r"[^.]{0,60}?(?:appl|available|benefit|примен|распростран)"
)
# "Paragraphs 3 to 5 and 8 apply only to ..."
_SCOPES_NUMBERS = lazy(rf"(?i){CITED}(?: \w+){{0,5}}? (?:appl(?:y|ies)|available|применя\w+)")
_ADDS_AFFILIATES = lazy(
    r"(?i)(?!.*\bnot\b)(?=.*\baffiliat).*\b(?:(?:be|are|is) (?:aggregated|combined|added)"
    r"|treated as (?:one|a single))"
)
_THROUGHOUT = lazy(rf"(?i){THIS_LETTER}|\b(?:any|each|every|all) (?:\w+ )?(?:threshold|paragraph|test)")
_LONGEST_BARE_TITLE = 7  # Words.


class ConditionReader:
    def __init__(self, prose: Prose, nodes: list[Node]) -> None:
        self._prose, self._nodes = prose, nodes
        self.limits = LimitReader(prose)
        self.stated = cache(self.limits.stated)
        self._scopes: dict[Node, list[Limits]] = {}
        self._affiliates: dict[Node, Range] = {}  # Where a sentence of its own adds affiliates' commitments.
        self._read_scopes()

    def at(self, ranges: Sequence[Range], tier: Limits | None = None) -> Limits | None:
        """A clause's limits, or a tier's. What it leaves unsaid comes from the headings above it."""
        if not ranges:
            return None
        found = [tier, *self._on_scope(ranges)] if tier else self._own(ranges)
        path = list(node_at(self._nodes, ranges[-1 if tier else 0].start).lineage())
        for node in path:
            found += [outer for outer in self._scopes.get(node, ()) if _adds_to(outer, found)]
        if not found:
            return None
        test = logic.every(limits.test for limits in found)
        evidence = tuple(part for limits in found for part in limits.evidence)
        added = next((self._affiliates[node] for node in path if node in self._affiliates), None)
        if added and (grouped := logic.with_affiliates(test)) != test:
            return Limits(grouped, (*evidence, added))
        return Limits(test, evidence)

    def _own(self, ranges: Sequence[Range]) -> list[Limits]:
        """The limits of the first sentence, and of any later one about whom the clause applies to.

        A limit in any other sentence gives some investors an extra right, and does not restrict the clause.
        """
        found = []
        for sentence in self._sentences(ranges):
            is_heading = self._is_heading(sentence)
            if (limits := self.stated(sentence)) and not (is_heading and limits.test == logic.NOT_UNDERSTOOD):
                found = [limits]  # A sentence's own words are surer than its heading's.
            if found and limits and _is_of_one_item(self._prose, sentence, limits):
                found = [Limits(logic.every([limits.test, logic.NOT_UNDERSTOOD]), limits.evidence)]
            if not is_heading and (found or not self._prose.words(sentence).endswith(":")):
                break
        return list(dict.fromkeys([*found, *self._on_scope(ranges)]))

    def _is_heading(self, sentence: Range) -> bool:
        heading, words = node_at(self._nodes, sentence.start).heading, self._prose.words(sentence)
        is_titled = heading is not None and sentence.start < heading.end
        return not is_sentence(words) and (is_titled or len(words.split()) <= _LONGEST_BARE_TITLE)

    def _on_scope(self, ranges: Sequence[Range]) -> list[Limits]:
        sentences = (s for s in self._sentences(ranges) if _ON_SCOPE.search(self._prose.words(s)))
        own = (s for s in sentences if not _SCOPES_NUMBERS.search(self._prose.words(s)))
        return list(filter(None, map(self.stated, own)))

    def _sentences(self, ranges: Sequence[Range]) -> Iterator[Range]:
        """The sentences, with a list of tests joined to the words that open it."""
        for part in self._apart_from_headings(ranges):
            start = None
            for sentence in self._prose.sentences(part):
                whole = Range(sentence.start if start is None else start, sentence.end)
                words = self._prose.words(whole)
                goes_on = sentence.end < part.end and LISTS_TESTS.search(f"{words} ") and words[-1] != "."
                start = whole.start if goes_on else None
                if not goes_on:
                    yield whole

    def _apart_from_headings(self, ranges: Sequence[Range]) -> Iterator[Range]:
        """A heading on a line of its own has no full stop, and would run on into the first sentence."""
        for start, end in ranges:
            heading = node_at(self._nodes, start).heading
            below = self._prose.text[heading.end : end] if heading and start < heading.end else ""
            if heading and below.startswith("\n") and not ELIGIBILITY.match(below, 1):
                yield Range(start, heading.end)
                start = heading.end + 1
            yield Range(start, end)

    def _read_scopes(self) -> None:
        for words, listed in self.limits.lists:  # "To the investors listed in the Schedule"
            opening = takewhile(lambda it: it.is_formal, statements_of(self._prose, self._nodes))
            if any(words.search(self._prose.words(it.whole)) for it in opening):
                self._limit(self._nodes[0], listed)
        for node in self._nodes:
            if node.heading and _may_name_group(self._prose.words(node.heading)):
                limits = self.stated(node.heading, is_label=True)
                # "Cornerstone Investors" over a paragraph is its title, and "Other Investors" its subject.
                is_title = limits and limits.test == logic.NOT_UNDERSTOOD and node.paragraphs
                self._limit(node, None if is_title else limits)
            for sentence in self._sentences(node.paragraphs):
                self._read_scope(node, sentence)

    def _read_scope(self, node: Node, sentence: Range) -> None:
        words = self._prose.words(sentence)
        if "ffiliat" in words and _ADDS_AFFILIATES.match(words):
            is_general = _THROUGHOUT.search(words) or not (
                node.marker or (node.heading and node.role is Role.HEADED)
            )
            self._affiliates[self._nodes[0] if is_general else node] = sentence
        if ELIGIBILITY.match(words):
            self._limit(node, self.stated(sentence, is_label=True))
        elif found := _SCOPES_NUMBERS.search(words):
            listed = numbers_in(found["numbers"])
            for numbered in (other for other in self._nodes if other.number in listed):
                self._limit(numbered, self.stated(sentence))
        elif found := _SETS_SCOPE.search(words):
            self._limit(_scope_of(node, (found["scope"] or "").lower()), self.stated(sentence))
        elif (
            words.endswith(":") and node.role is not Role.LETTER and (node.marker or node.parent is not None)
        ):
            self._limit(node, self.stated(sentence))

    def _limit(self, node: Node, limits: Limits | None) -> None:
        if limits:
            self._scopes.setdefault(node, []).insert(0, limits)


def _is_of_one_item(prose: Prose, sentence: Range, limits: Limits) -> bool:
    """Whether a list's lead-in is for everybody, and only an item beneath it for some."""
    words = prose.words(sentence)
    lead_in, _, items = words.partition(":\n")
    is_in_lead_in = any(0 <= part.start - sentence.start < len(lead_in) for part in limits.evidence)
    return "\n" in items and not is_in_lead_in and not LISTS_TESTS.search(words) and " | " not in words


def _adds_to(outer: Limits, inner: Sequence[Limits]) -> bool:
    """Whether limits from above say something new. A clause's own size or type overrules theirs."""
    if not outer.test.is_understood or outer.test.first_closing or outer.test.any_of:
        return outer not in inner
    parts = [part for limits in inner for part in limits.test.parts()]
    if logic.is_sized(outer.test) and not outer.test.investor_types:
        return not any(map(logic.is_sized, parts))
    if outer.test == Condition(investor_types=outer.test.investor_types):
        excluded = [no for part in parts for no in part.none_of]
        return not any(part.investor_types and part not in excluded for part in parts)
    return outer not in inner


def _scope_of(node: Node, scope: str) -> Node:
    """The outline node that "this Part" or "this letter" refers to, when said inside `node`."""
    path = list(node.lineage())
    if scope.endswith("letter"):
        return path[-1]
    if scope in ("part", "schedule", "article"):
        return next((above for above in path if above.role is Role.PART), node)
    return node.parent if scope == "section" and node.parent and node.parent.marker else node


def _may_name_group(heading: str) -> bool:
    """Whether a heading names a group of investors ("Insurers"), not a subject ("Insurance")."""
    if NAMES_A_GROUP.search(heading) or re.search(r"(?i)commit|обязательств|\d{2}", heading):
        return True
    title = PART.sub("", heading).lower()
    is_plural = re.search(r"(?<!record)s\b|[ыи]\b", title)
    rest = re.sub(
        r"\b(?:and|or|for|only|companies|institutions|entities|и)\b|\W", "", TYPE_WORDS.sub("", title)
    )
    return bool(is_plural) and not rest
