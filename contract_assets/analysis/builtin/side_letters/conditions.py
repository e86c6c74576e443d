"""Reads which investors a master letter's clause applies to, from its words, tiers and headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS, is_of_type
from contract_assets.analysis.builtin.side_letters.limits import (
    MEMBER,
    NEGATED,
    Limits,
    either,
    sizes_in,
    types_in,
)
from contract_assets.analysis.builtin.side_letters.outline import Node, Role, is_sentence, node_at, outline_of
from contract_assets.analysis.builtin.side_letters.prose import ELIGIBILITY, MODAL, PART, Prose, Range
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.clause_numbers import CITING, without_number
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText, Span

_LONGEST_SENTENCE = 1500
# What follows describes other investors, as an MFN clause's carve-outs do.
_ABOUT_OTHERS = lazy(
    r"(?i)\b(?:terms?|rights?|provisions?|those|anything|benefits?|letters?)(?: \w+){0,3}? "
    rf"(?:given to|granted to|offered to|agreed with)|\bthose of|\b(?:an)?other {MEMBER}|"
    rf"(?:други|ины)\w+ {MEMBER}"
)

_QUOTED_TERM = r"[\"“«'‘](?P<term>[A-ZА-Я][^\"”»'’]{2,45})[\"”»'’]"
_DEFINITIONS = (
    lazy(rf"{_QUOTED_TERM},? (?:means|shall mean|is|are|refers to|означает|[—–-]) (?P<meaning>[^\n\"“«]+)"),
    lazy(rf"(?P<meaning>[^\n;()]{{10,300}})\([^()\"“«]{{0,25}}{_QUOTED_TERM}[^()]{{0,40}}\)"),
    lazy(
        rf"(?P<meaning>[^\n;\"“]{{10,300}}) (?:is|are) "
        rf"(?:an? |called |referred to as (?:an? )?)?{_QUOTED_TERM}"
    ),
    lazy(
        r"(?m)^(?:\S{1,4} )?(?P<term>(?:Tier|Class|Category|Band) \w+)(?: Investors?)?"
        r"(?::| \|| [-–—]| means) (?P<meaning>.+)"
    ),
)
# "Threshold Amount" means $35,000,000
_DEFINED_SUM = lazy(
    rf"{_QUOTED_TERM} (?:means|is|означает) (?P<sum>[^\n;\d]{{0,6}}\d[^\n;]{{0,24}}?)[.;]?(?m:$)"
)
_NAMES_A_GROUP = lazy(rf"(?i)\b(?:{MEMBER}|tier|class|category|band|plans?|entity|holders?)\b")
_TIER = lazy(r"(?i)(tier|class|category|band) (\w+)")
_ON_SCOPE = lazy(r"(?i)\b(?:appl(?:y|ies)|available|only|eligib|conditional|limited to|только|примен)")
_SETS_SCOPE = lazy(
    r"(?i)(?:this (?P<scope>part|section|article|schedule|(?:master )?(?:side )?letter)"
    r"|the following|настоящ\w+ раздел\w*)"
    r"[^.]{0,60}?(?:appl|available|benefit|примен|распростран)"
)
# "Paragraphs 3 to 5 and 8 apply only to ..."
_SCOPES_NUMBERS = lazy(
    rf"(?i){CITING} "
    r"(?P<numbers>\d[\d.]*(?:(?:,? and |, | to | through | и |[-–])\d[\d.]*)*)"
    r"(?: \w+){0,5}? (?:appl(?:y|ies)|available|применя\w+)"
)


def read_condition(text: DocumentText, spans: Sequence[Span]) -> Condition | None:
    """Reads the condition of the clause at these spans. Use `ConditionReader` for many clauses."""
    prose = Prose(text)
    return ConditionReader(prose, outline_of(prose)).at(prose.ranges(spans))


def applies_to(
    condition: Condition, amount: Decimal | None, currency: str | None, investor_type: str | None
) -> bool | None:
    """Whether a commitment meets a condition. None when the register does not say enough to tell."""
    verdicts: list[bool | None] = []
    low, high = condition.min_commitment, condition.max_commitment
    if low is not None or high is not None:
        if amount is None or condition.currency not in (None, currency):
            verdicts.append(None)
        else:
            verdicts.append(low is None or amount > low or (amount == low and condition.min_inclusive))
            verdicts.append(high is None or amount < high or (amount == high and condition.max_inclusive))
    if condition.investor_types:
        verdicts.append(is_of_type(investor_type or "", condition.investor_types))
    return False if False in verdicts else None if None in verdicts else True


class ConditionReader:
    def __init__(self, prose: Prose, nodes: list[Node]) -> None:
        self._prose, self._nodes = prose, nodes
        self._tiers: list[tuple[re.Pattern[str], Limits]] = []
        self._sums = {found["term"]: Range(*found.span("sum")) for found in _DEFINED_SUM.finditer(prose.text)}
        self._read_definitions()
        self._scopes: dict[Node, Limits] = {}
        self._owns: dict[tuple[Range, ...], Limits] = {}
        self._read_scopes()

    def at(self, ranges: Sequence[Range]) -> Condition | None:
        """Reads a clause's condition. What it leaves unsaid comes from the headings and parts above it."""
        if not ranges:
            return None
        limits = self._own(ranges)
        for node in node_at(self._nodes, ranges[0].start).lineage():
            limits = limits.within(self._scopes.get(node, Limits()))
        if not limits:
            return None
        lower, upper = limits.lower, limits.upper
        return Condition(
            min_commitment=lower.amount if lower else None,
            min_inclusive=lower.inclusive if lower else True,
            max_commitment=upper.amount if upper else None,
            max_inclusive=upper.inclusive if upper else False,
            currency=next((bound.currency for bound in (lower, upper) if bound and bound.currency), None),
            investor_types=limits.types,
            spans=self._prose.spans({*limits.size_evidence, *limits.type_evidence}),
        )

    def is_stated_in(self, part: Range) -> bool:
        """Whether a paragraph, an item of a list or a row states a condition of its own."""
        return bool(self._own([part]))

    def _own(self, ranges: Sequence[Range]) -> Limits:
        if (key := tuple(ranges)) not in self._owns:
            self._owns[key] = self._read_own(ranges)
        return self._owns[key]

    def _read_own(self, ranges: Sequence[Range]) -> Limits:
        """Reads limits from the first sentence, or from a later one about whom the clause applies to.

        A limit in any other sentence gives some investors an extra right, and does not restrict the clause.
        """
        is_first = True
        for sentence in self._sentences(ranges):
            words = self._prose.words(sentence)
            if (is_first or _ON_SCOPE.search(words)) and (limits := self._stated(sentence)):
                return limits
            is_first = is_first and not is_sentence(words)
        return Limits()

    def _sentences(self, ranges: Sequence[Range]) -> Iterator[Range]:
        return (sentence for part in ranges for sentence in self._prose.sentences(part))

    def _stated(self, place: Range, *, is_label: bool = False) -> Limits:
        """Reads the commitment sizes and investor types to which one sentence restricts a clause.

        `is_label` marks a heading or a definition, which needs no verb.
        """
        words = _ABOUT_OTHERS.split(self._prose.words(place)[:_LONGEST_SENTENCE], maxsplit=1)[0]
        is_row = " | " in words
        # Some patterns look at the sentence's first word ("Any bank", "No Investor"), so its number must go.
        if (bare := without_number(words))[:1].isupper():
            place, words = Range(place.start + len(words) - len(bare), place.end), bare
        sizes = sizes_in(words, place.start, is_label or is_row)
        types = list(types_in(words, is_label))
        evidence = tuple(Range(place.start + t.start(), place.start + t.end()) for t in types)
        typed = Limits(types=tuple(dict.fromkeys(str(t.lastgroup) for t in types)), type_evidence=evidence)
        tiers = self._tiers_named(words)
        return sizes.within(self._size_by_defined_sum(words)).within(tiers).within(typed)

    def _size_by_defined_sum(self, words: str) -> Limits:
        for term, place in self._sums.items():
            if term in words and (sizes := sizes_in(words.replace(term, self._prose.words(place)), 0, False)):
                return replace(sizes, size_evidence=(place,))
        return Limits()

    def _tiers_named(self, words: str) -> Limits:
        """The limits of the defined tiers that a sentence names, preferring those before its verb."""
        for stretch in (MODAL.split(words, maxsplit=1)[0], words) if self._tiers else ():
            named = [limits for term, limits in self._tiers if _names(term, stretch)]
            if named:
                return either(named)
        return Limits()

    def _read_definitions(self) -> None:
        known = set()
        for line in self._prose.lines:
            words = self._prose.words(line)
            # All but the last need a quoted term, and are slow to fail without one.
            patterns = _DEFINITIONS if re.search(_QUOTED_TERM, words) else _DEFINITIONS[-1:]
            for found in (found for pattern in patterns for found in pattern.finditer(words)):
                term = found["term"].removesuffix("s")
                if term in known or not _NAMES_A_GROUP.search(term) or term == "General Partner":
                    continue
                meaning = Range(line.start + found.start("meaning"), line.start + found.end("meaning"))
                sentences = list(self._prose.sentences(meaning))
                sentence = sentences[0] if found.start("term") < found.start("meaning") else sentences[-1]
                # A bare "Investor" is everybody, unless its definition plainly sets a size or a type.
                if limits := self._stated(sentence, is_label=" " in term):
                    known.add(term)
                    self._tiers.append((_pattern_of(term), limits))

    def _read_scopes(self) -> None:
        for node in self._nodes:
            if node.heading and _may_name_group(self._prose.words(node.heading)):
                self._limit(node, self._stated(node.heading, is_label=True))
            for sentence in self._sentences(node.paragraphs):
                words = self._prose.words(sentence)
                if ELIGIBILITY.match(words):
                    self._limit(node, self._stated(sentence, is_label=True))
                elif found := _SCOPES_NUMBERS.search(words):
                    for numbered in self._numbered(found["numbers"]):
                        self._limit(numbered, self._stated(sentence))
                elif found := _SETS_SCOPE.search(words):
                    self._limit(_scope_of(node, (found["scope"] or "").lower()), self._stated(sentence))
                elif words.endswith(":") and node.role is not Role.LETTER:
                    self._limit(node, self._stated(sentence))

    def _limit(self, node: Node, limits: Limits) -> None:
        self._scopes[node] = limits.within(self._scopes.get(node, Limits()))

    def _numbered(self, numbers: str) -> Iterator[Node]:
        listed = {number.rstrip(".") for number in re.findall(r"\d[\d.]*", numbers)}
        for first, last in re.findall(r"(?<![\d.])(\d{1,3})(?: to | through |[-–])(\d{1,3})\b", numbers):
            listed |= {str(number) for number in range(int(first), int(last))}
        return (node for node in self._nodes if node.number in listed)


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
    if _NAMES_A_GROUP.search(heading) or re.search(r"(?i)commit|обязательств|\d{2}", heading):
        return True
    title = PART.sub("", heading).lower()
    is_plural = re.search(r"(?<!record)s\b|[ыи]\b", title)
    rest = re.sub(
        r"\b(?:and|or|for|only|companies|institutions|entities|и)\b|\W", "", TYPE_WORDS.sub("", title)
    )
    return bool(is_plural) and not rest


def _pattern_of(term: str) -> re.Pattern[str]:
    if tier := _TIER.match(term):  # "Tier 1 and Tier 2 Investors", "Tiers 1 and 2"
        return re.compile(rf"(?i:{tier[1]})s? (?:\w+(?:,| and| or) )*{tier[2]}\b")
    if term.isascii():
        return re.compile(rf"\b{re.escape(term)}s?\b", re.IGNORECASE if " " in term else 0)
    return re.compile(r"(?i)\b" + " ".join(re.escape(word[:-2]) + r"\w{1,5}" for word in term.split()))


def _names(term: re.Pattern[str], words: str) -> bool:
    return any(not NEGATED.search(words, 0, found.start()) for found in term.finditer(words))
